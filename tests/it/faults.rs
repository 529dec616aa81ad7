//! Runs that end early, outputs that fail, and inputs that are no puzzles.

use std::io::{Read, Write};
use std::process::Child;

use predicates::str::contains;

use crate::run::{PLATINUM, piped, queens, run};

/// Commands that would print for ever, with their input.
fn endless() -> Vec<(String, String)> {
    let grid = (0..3)
        .map(|row| (0..40).map(|index| format!("s{row}_{index} ")).collect::<String>() + "\n")
        .collect::<String>()
        + "%%";
    let searches = [("suds", ".".repeat(81)), ("grizzly", grid.clone()), ("dlx", queens(20))];
    let engines = searches.iter().flat_map(|(tool, input)| {
        ["auto", "links", "bits", "learn"]
            .map(|engine| (format!("{tool} --engine {engine}"), input.clone()))
    });
    let others = [
        ("grizzly --alg=brute", &grid[..]),
        ("suds generate -n 0", ""),
        ("grizzly generate -n 0", ""),
    ];
    engines.chain(others.map(|(command, input)| (command.to_owned(), input.to_owned()))).collect()
}

/// Starts a command, and waits for its first byte.
fn started(command: &str, input: &str) -> Child {
    let mut child = piped(command).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for (command, input) in endless() {
        let mut child = started(&command, &input);
        drop(child.stdout.take());
        let result = child.wait_with_output().unwrap();
        assert!(result.status.success() && result.stderr.is_empty(), "{command}: {result:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found() {
    for (command, input) in endless() {
        let child = started(&command, &input);
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let result = child.wait_with_output().unwrap();
        let said = String::from_utf8_lossy(&result.stderr);
        assert!(
            result.status.code() == Some(130)
                && said.contains("interrupted")
                && result.stdout.ends_with(b"\n"),
            "{command}: {said}"
        );
    }
}

#[test]
fn a_timeout_prints_no_partial_count() {
    for (command, input) in endless().into_iter().filter(|(_, input)| !input.is_empty()) {
        run(&format!("{command} --count --timeout 0.05"), input)
            .code(3)
            .stdout("")
            .stderr(contains("timed out"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for command in [
        "suds fixtures/platinum.sud",
        "suds batch fixtures/three.txt",
        "suds generate -n 0",
        "grizzly -v fixtures/zebra.gr",
        "dlx fixtures/queens8.dlx",
        "dlx --man",
    ] {
        let result =
            piped(command).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert!(
            result.status.code() == Some(2)
                && String::from_utf8_lossy(&result.stderr).contains("cannot write"),
            "{command}: {result:?}"
        );
    }
}

#[test]
fn a_bad_file_does_not_end_the_run() {
    for (command, good) in [
        ("suds", "platinum.sud"),
        ("suds batch", "three.txt"),
        ("grizzly", "zebra.gr"),
        ("dlx --count", "queens8.dlx"),
    ] {
        let expected = run(&format!("{command} fixtures/{good}"), "").get_output().stdout.clone();
        for (bad, words) in [
            ("no-such-file", "no-such-file"),
            ("fixtures", "cannot read fixtures"),
            ("-", "not plain text"),
        ] {
            run(
                &format!("{command} {bad} fixtures/{good}"),
                b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03".as_slice(),
            )
            .code(2)
            .stdout(expected.clone())
            .stderr(contains(words));
        }
    }
}

#[test]
fn limits_are_named() {
    let wide = (0..300).map(|index| format!("s{index} ")).collect::<String>();
    run("grizzly", format!("{wide}\n%%")).code(2).stderr(contains("the limit is 256"));
    run("grizzly -v", format!("{}\n%%", &wide[..150])).code(2).stderr(contains("32"));
    run("grizzly", format!("a b\n%%\n? {}", "not ".repeat(100_000)))
        .code(2)
        .stderr(contains("64 levels"));
    run("suds --box 6x6", PLATINUM).code(2).stderr(contains("25"));
    run("suds batch", "1".repeat(17 << 20)).code(2).stderr(contains("16 MiB"));
}
