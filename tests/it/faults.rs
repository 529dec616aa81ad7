//! Runs that end early, outputs that fail, and inputs that are no puzzles.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::thread;

use assert_cmd::assert::OutputAssertExt;
use predicates::str::{contains, ends_with};

use crate::run::{PLATINUM, numbered, output, output_with_code, piped, queens, run};

/// A command that would print for ever.
struct Endless {
    command: String,
    input: String,
}

impl Endless {
    fn new(command: &str, input: &str) -> Self {
        Self { command: command.to_owned(), input: input.to_owned() }
    }

    /// Starts the command, and waits for its first byte.
    fn start(&self) -> Child {
        let mut child = piped(&self.command).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(self.input.as_bytes()).unwrap();
        drop(stdin);
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child
    }
}

fn endless_searches() -> Vec<Endless> {
    let empty_sudoku = ".".repeat(81);
    let rows = ["s0_", "s1_", "s2_"].map(|prefix| numbered(prefix, 40));
    let grid_without_clues = rows.join("\n") + "\n%%";
    let tilings = "pieces: pentominoes x0-5\nboard: 10x12";
    let mut searches = vec![Endless::new("grizzly --alg=brute", &grid_without_clues)];
    for engine in ["auto", "links", "bits", "learn"] {
        searches.push(Endless::new(&format!("suds --engine {engine}"), &empty_sudoku));
        searches.push(Endless::new(&format!("grizzly --engine {engine}"), &grid_without_clues));
        searches.push(Endless::new(&format!("dlx --engine {engine}"), &queens(20)));
        searches.push(Endless::new(&format!("polly --engine {engine}"), tilings));
    }
    searches
}

fn endless_commands() -> Vec<Endless> {
    let mut commands = endless_searches();
    commands.push(Endless::new("suds generate -n 0", ""));
    commands.push(Endless::new("grizzly generate -n 0", ""));
    commands
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for endless in endless_commands() {
        let mut child = endless.start();
        drop(child.stdout.take());
        let result = child.wait_with_output().unwrap();
        result.assert().append_context("command", endless.command).success().stderr("");
    }
}

/// Answers are read much faster than they are tested, so some are always waiting.
#[test]
fn a_closed_pipe_ends_the_test_of_endless_answers() {
    for (tool, puzzle) in [
        ("dlx", "queens8.dlx"),
        ("grizzly", "zebra.gr"),
        ("polly", "calendar.pol"),
        ("suds", "platinum.sud"),
    ] {
        let answers = output(&format!("{tool} -n 1 --json fixtures/{puzzle}"), "").repeat(100);
        let command = format!("{tool} verify -j 2 fixtures/{puzzle} --answer -");
        let mut child = piped(&command).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let feeder = thread::spawn(move || while stdin.write_all(answers.as_bytes()).is_ok() {});
        // By then the threads have started.
        let findings = BufReader::new(child.stdout.take().unwrap()).lines().take(5000);
        assert_eq!(findings.filter(|line| line.as_ref().unwrap() == "right").count(), 5000);
        let result = child.wait_with_output().unwrap();
        result.assert().append_context("command", command).success().stderr("");
        feeder.join().unwrap();
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found() {
    for endless in endless_commands() {
        let child = endless.start();
        let interrupt = format!("kill -INT {}", child.id());
        std::process::Command::new("sh").args(["-c", &interrupt]).assert().success();
        let result = child.wait_with_output().unwrap();
        result
            .assert()
            .append_context("command", endless.command)
            .code(130)
            .stdout(ends_with("\n"))
            .stderr(contains("interrupted"));
    }
}

#[test]
fn a_timeout_prints_no_partial_count() {
    for Endless { command, input } in endless_searches() {
        run(&format!("{command} --count --timeout 0.05"), input)
            .code(3)
            .stdout("")
            .stderr(contains("timed out"));
    }
}

#[test]
fn a_shard_that_times_out_has_a_record_with_no_count() {
    let printed = output_with_code("dlx --count --shard 0/2 --timeout 0.05", queens(20), 3);
    let record: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(record["finished"], false);
    assert_eq!(record.get("count"), Some(&serde_json::Value::Null));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for command in [
        "suds fixtures/platinum.sud",
        "suds batch fixtures/three.txt",
        "suds generate -n 0",
        "grizzly -v fixtures/zebra.gr",
        "polly fixtures/calendar.pol",
        "dlx fixtures/queens8.dlx",
        "dlx --man",
    ] {
        let full_disk = std::fs::File::create("/dev/full").unwrap();
        piped(command).stdout(full_disk).assert().code(2).stderr(contains("cannot write"));
    }
}

#[test]
fn a_bad_file_does_not_end_the_run() {
    let start_of_a_program = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03";
    for (command, good) in [
        ("suds", "platinum.sud"),
        ("suds batch", "three.txt"),
        ("grizzly", "zebra.gr"),
        ("polly", "calendar.pol"),
        ("dlx --count", "queens8.dlx"),
    ] {
        let expected = output(&format!("{command} fixtures/{good}"), "");
        assert_ne!(expected, "");
        for (bad, words) in [
            ("no-such-file", "cannot read no-such-file"),
            ("fixtures", "cannot read fixtures"),
            ("-", "not plain text"),
        ] {
            run(&format!("{command} {bad} fixtures/{good}"), start_of_a_program)
                .code(2)
                .stdout(expected.clone())
                .stderr(contains(words));
        }
    }
}

#[test]
fn limits_are_named() {
    let one_row = |symbols| numbered("s", symbols) + "\n%%";
    let deep_clue = format!("a b\n%%\n? {}", "not ".repeat(100_000));
    run("grizzly", one_row(300)).code(2).stderr(contains("the limit is 256"));
    run("grizzly -v", one_row(40)).code(2).stderr(contains("32 rows of 32"));
    run("grizzly", deep_clue).code(2).stderr(contains("64 levels"));
    run("polly --pieces soma --board 50x50x50", "").code(2).stderr(contains("65536 cells"));
    run("suds --box 6x6", PLATINUM).code(2).stderr(contains("25 cells"));
    run("suds batch", "1".repeat(17 << 20)).code(2).stdout(contains("16 MiB"));
}

#[test]
fn an_error_in_json_has_only_its_place_in_the_file() {
    run("dlx verify fixtures/queens8.dlx --answer -", "{\"solution\":[1]}\n{\"solution\":x}\n")
        .stdout(contains("line 2: this is not a solution in JSON: expected value\n"));
    run("suds", "\n\n{\"size\":4,\"grid\":[[{\"a\":1e999}]]}\n")
        .stderr(contains("cannot read this JSON: number out of range\n"));
    run("polly verify fixtures/scott.pol --answer -", "[{\"piece\":\"éé\",\"cells\":x}]")
        .stdout(contains("line 1, column 24"));
}
