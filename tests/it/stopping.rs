//! Every phase of a run ends when the clock or a signal says so.
//!
//! Nothing here is timed: each run would go on for ever, or far longer than any test, if it did not.

use std::io::Write;
use std::process::{Child, Command, Output};

use assert_cmd::assert::OutputAssertExt;
use predicates::str::{contains, starts_with};

use crate::run::{numbered, output, piped, queens, run};

const READERS: [&str; 6] = ["dlx", "dlx merge", "grizzly", "polly", "suds", "suds batch"];

/// Starts a command, and gives it the whole of its input.
fn start(mut command: Command, input: &str) -> Child {
    let mut child = command.spawn().unwrap();
    // A run that has timed out takes no more.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child
}

/// Waits for the end of a run, neither ending its input nor reading its output until then.
fn left_alone(mut child: Child) -> Output {
    let _open_input = child.stdin.take();
    child.wait().unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_timeout_ends_a_wait_for_input() {
    let children = READERS.map(|tool| piped(&format!("{tool} --timeout 0.05")).spawn().unwrap());
    for child in children {
        left_alone(child).assert().code(3).stdout("").stderr(contains("timed out"));
    }
}

#[test]
fn a_timeout_keeps_the_answers_before_a_wait_for_input() {
    let child = piped("dlx --count --timeout 2 fixtures/queens8.dlx -").spawn().unwrap();
    left_alone(child).assert().code(3).stdout("92\n");
}

#[test]
fn a_timeout_keeps_a_drawing_whole() {
    let row = |name| numbered(name, 12) + "\n";
    let open_grid = ["a", "b", "c"].map(row).concat() + "%%\n";
    let runs = [
        ("suds generate -n 100000000 --solutions", Some("")),
        ("grizzly generate -n 100000000", Some("")),
        ("grizzly -n 0", Some(&open_grid)),
        ("grizzly fixtures/zebra.gr -", None),
        ("polly fixtures/calendar.pol -", None),
    ];
    for (command, input) in runs {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut command = piped(&format!("{command} --format svg --timeout 1.5"));
        command.stdout(file.reopen().unwrap());
        let child = match input {
            Some(input) => start(command, input),
            None => command.spawn().unwrap(),
        };
        left_alone(child).assert().code(3);
        let drawing = std::fs::read_to_string(file.path()).unwrap();
        assert!(drawing.starts_with("<svg ") && drawing.ends_with("</svg>\n"));
    }
}

#[test]
fn a_timeout_ends_a_drawing_that_nobody_reads() {
    let child = start(piped("suds generate -n 100000000 --format svg --timeout 1"), "");
    left_alone(child).assert().code(3);
}

#[test]
fn a_timeout_ends_work_on_a_large_input() {
    const COLUMNS: usize = 200_000;
    let mut chain = format!("{}| {}\n", numbered("c", COLUMNS), numbered("d", COLUMNS + 1));
    for column in 0..COLUMNS {
        chain += &format!("c{column} d{column} |1\nc{column} d{} |2\n", column + 1);
    }
    let symbols = |row| numbered(&format!("s{row}x"), 256) + "\n";
    // It is within the limit, since a refusal might come before the timeout is noticed.
    let grid = (0..64).map(symbols).collect::<String>() + "%%\n";
    let tilings = "pieces: hexominoes any\nboard: 120x120".to_owned();
    let long_file = "a\n".repeat(10_000_000);
    for (command, input) in [
        ("dlx --count", &chain),
        ("dlx --min-cost", &chain),
        ("dlx estimate", &chain),
        ("dlx sample", &chain),
        ("dlx --count", &long_file),
        ("grizzly --count", &grid),
        ("polly --count", &tilings),
    ] {
        let child = start(piped(&format!("{command} --timeout 0.001")), input);
        left_alone(child).assert().append_context("command", command).code(3).stdout("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_timeout_ends_a_blocked_output_between_two_solutions() {
    let result = left_alone(start(piped("dlx --timeout 1"), &queens(16)));
    let printed = String::from_utf8(result.stdout.clone()).unwrap();
    for solution in printed.split_terminator("\n\n") {
        assert_eq!(solution.trim().lines().count(), 16);
    }
    result.assert().code(3).stderr(contains("timed out"));
}

#[test]
fn a_timeout_ends_a_blocked_standard_error() {
    let mut command = piped("dlx --timeout 0.5");
    command.args(["?"; 5000]);
    let result = left_alone(command.spawn().unwrap());
    assert_eq!(result.status.code(), Some(3));
}

#[test]
fn a_run_that_ends_in_time_does_not_wait_for_its_timeout() {
    assert_eq!(output("dlx --count --timeout 1e6", queens(8)), "92\n");
}

#[test]
fn a_thousand_threads_give_the_same_count() {
    assert_eq!(output("dlx --count -j 1000", queens(12)), "14200\n");
}

#[test]
fn the_choice_of_colour_reaches_help_and_usage_errors() {
    const ESCAPE: &str = "\x1b[";
    run("dlx --help --color always", "").success().stdout(contains(ESCAPE));
    run("suds hint --bogus --color=always", "").code(2).stderr(contains(ESCAPE));
    let forced = |line| piped(line).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").assert();
    forced("grizzly --color never --help")
        .stdout(starts_with("Solves"))
        .stdout(contains("\nUsage"));
    forced("dlx --bogus --color never").stderr(starts_with("error: "));
}

#[cfg(target_os = "linux")]
#[test]
fn help_on_a_full_disk_fails() {
    for command in ["dlx --help", "dlx help merge", "grizzly -h", "suds --version"] {
        let full_disk = std::fs::File::create("/dev/full").unwrap();
        piped(command).stdout(full_disk).assert().code(2).stderr(contains("cannot write"));
    }
}

#[cfg(unix)]
mod signals {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use predicates::str::ends_with;
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::run::binary;
    use crate::terminal;

    /// More than a pipe holds. Once it has been written, the tool is reading, with its handlers set.
    fn padding() -> String {
        "\n".repeat(1 << 20)
    }

    fn send(child: &Child, signal: Signal) {
        kill_process(Pid::from_child(child), signal).unwrap();
    }

    fn waiting_for_input(mut command: Command) -> Child {
        let mut child = command.spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(padding().as_bytes()).unwrap();
        child
    }

    #[test]
    fn ctrl_c_ends_a_wait_for_input() {
        let children = READERS.map(|tool| waiting_for_input(piped(tool)));
        for child in &children {
            send(child, Signal::INT);
        }
        for child in children {
            left_alone(child).assert().code(130).stdout("").stderr(contains("interrupted"));
        }
    }

    #[test]
    fn an_input_that_ctrl_c_cuts_short_gets_no_answer() {
        let mut child = waiting_for_input(piped("dlx --count"));
        child.stdin.as_mut().unwrap().write_all(b"a\na\n").unwrap();
        send(&child, Signal::INT);
        child.wait_with_output().unwrap().assert().code(130).stdout("");
    }

    #[test]
    fn ctrl_c_ends_a_blocked_output() {
        let mut child = start(piped("dlx"), &queens(20));
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        send(&child, Signal::INT);
        left_alone(child).assert().code(130).stdout(ends_with("\n"));
    }

    #[test]
    fn on_a_terminal_ctrl_c_ends_the_run_by_the_signal() {
        let (_screen, device) = terminal::open();
        let mut command = piped("dlx --count fixtures/queens8.dlx -");
        command.stderr(device);
        let child = waiting_for_input(command);
        send(&child, Signal::INT);
        let result = left_alone(child);
        assert_eq!(result.status.signal(), Some(Signal::INT.as_raw()));
        assert_eq!(result.stdout, b"92\n");
    }

    #[test]
    fn signals_that_the_parent_ignores_are_ignored() {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap '' INT TERM; exec "$0" --count"#]).arg(binary("dlx"));
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = waiting_for_input(shell);
        send(&child, Signal::INT);
        send(&child, Signal::TERM);
        child.stdin.as_mut().unwrap().write_all(queens(8).as_bytes()).unwrap();
        child.wait_with_output().unwrap().assert().success().stdout("92\n");
    }

    #[test]
    fn sigterm_leaves_a_record_that_merge_calls_unfinished() {
        // A row with no required column brings a warning, which shows that the problem is read.
        let mut child = start(piped("dlx --count --shard 0/2"), &(queens(24) + "a0\n"));
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        send(&child, Signal::TERM);
        let result = left_alone(child);
        assert_eq!(result.status.signal(), Some(Signal::TERM.as_raw()));
        run("dlx merge", result.stdout).code(2).stderr(contains("shard 0 is unfinished"));
    }
}
