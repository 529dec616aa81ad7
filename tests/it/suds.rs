//! `suds` and its commands.

use std::io::{BufRead, BufReader, Write};

use predicates::str::{contains, starts_with};
use serde_json::json;

use crate::run::{
    PLATINUM, SOLVED, assert_short, fixture, json, output, output_with_code, piped, run,
};

/// It has 2,718 solutions.
const LOOSE: &str =
    "31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...";

#[test]
fn every_engine_gives_the_solution_and_the_count() {
    for engine in ["auto", "links", "bits", "learn"] {
        let suds = format!("suds --engine {engine}");
        let solution = output(&format!("{suds} --format line"), fixture("platinum.sud"));
        assert_eq!(solution, format!("{SOLVED}\n"));
        assert_eq!(output(&format!("{suds} --count"), LOOSE), "2718\n");
    }
    assert_eq!(json("suds --json", PLATINUM)["solution"], SOLVED);
    assert_eq!(output("dlx --count", output("suds --emit-dlx", LOOSE)), "2718\n");
    assert_eq!(output("suds --count -n 70000", ".".repeat(81)), "70000\n");
}

/// What a command prints, which must be the same on any threads and instructions.
#[track_caller]
fn steady_output(command: &str, input: &str, code: i32) -> String {
    let expected = output_with_code(&format!("{command} -j1"), input, code);
    for flags in ["-j3", "-j2 --simd avx2", "--simd portable"] {
        let printed = output_with_code(&format!("{command} {flags}"), input, code);
        assert!(printed == expected, "{command} {flags}");
    }
    expected
}

#[test]
fn output_is_the_same_for_any_threads_and_instructions() {
    let grids = |text: String| text.split("\n\n").count();
    assert_eq!(grids(steady_output("suds", LOOSE, 0)), 2718);
    assert_eq!(grids(steady_output("suds generate -n 30 --seed 2", "", 0)), 30);
    assert_eq!(
        grids(steady_output("suds generate --size 6 --variant x -n 30 --seed 2", "", 0)),
        30
    );

    let mut many = output("suds generate -n 300 --seed 1 --level hard --format line -j1", "");
    many += &format!("{LOOSE}\n").repeat(2000);
    assert_eq!(steady_output("suds batch", &many, 0).lines().count(), 2300);
    assert_eq!(steady_output("suds rate", &many, 1).lines().count(), 2300);
}

#[test]
fn new_puzzles_have_the_number_of_givens_asked_for() {
    for flags in ["", " --level easy", " --level hard --symmetry mirror"] {
        let command = format!("suds generate -n 3 --givens 40 --seed 1 --format line{flags}");
        let puzzles = steady_output(&command, "", 0);
        let blanks: Vec<usize> = puzzles.lines().map(|line| line.matches('.').count()).collect();
        assert_eq!(blanks, [41; 3]);
    }
}

#[test]
fn puzzles_with_placed_rules_read_back_from_every_text_format() {
    for format in ["--format grid", "--format line", "--format boxed", "--format link", "--json"] {
        for rules in ["killer", "jigsaw,kropki,sandwich"] {
            let command = format!("suds generate --size 6 -n 3 --seed 1 --rules {rules} {format}");
            assert_eq!(output("suds --count", output(&command, "")), "1\n".repeat(3), "{command}");
        }
    }
    steady_output("suds generate --size 6 -n 24 --seed 1 --rules killer", "", 0);
}

#[test]
fn a_4x4_needs_no_level() {
    let puzzles = output("suds generate --size 4 -n 5 --seed 1 --format line", "");
    assert_eq!(output("suds --count", puzzles), "1\n".repeat(5));
}

#[test]
fn no_solution_and_bad_input_have_their_codes() {
    let clash = format!(".44{}", ".".repeat(78));
    run("suds", clash).code(1).stdout("").stderr(contains("no solution: r1c2 and r1c3"));
    run("suds --count", PLATINUM.replacen('.', "5", 1)).code(1).stdout("0\n");
    run("suds", &PLATINUM[1..])
        .code(2)
        .stdout("")
        .stderr(contains("80 cells"))
        .stderr(contains("<stdin>:1:1"));
    run("suds --format line", format!("{PLATINUM}\n{}\n{PLATINUM}", &PLATINUM[9..]))
        .code(2)
        .stdout(format!("{SOLVED}\n{SOLVED}\n"));
    run("suds --variant x batch", PLATINUM).code(2).stderr(contains("cannot stand before"));
    run("suds generate --size 4 --level expert", "")
        .code(2)
        .stdout("")
        .stderr(contains("no puzzle at level expert"));
}

#[test]
fn a_batch_goes_on_past_a_bad_record() {
    let input = format!("{PLATINUM}\n{}\n55{}\n", &PLATINUM[..70], ".".repeat(79));
    let invalid = "invalid\tline 2: found 70 cells, but a 9×9 sudoku has 81";
    run("suds batch", input).code(2).stdout(format!("unique\t{SOLVED}\n{invalid}\nnone\n"));
    run("suds batch", "").success().stdout("");
    run("suds rate", LOOSE).code(1).stdout(format!("multiple\t-\t{LOOSE}\n"));
}

#[test]
fn a_batch_answers_each_line_before_the_next_is_sent() {
    let mut child = piped("suds batch -j2").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..200 {
        writeln!(input, "{PLATINUM}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert_eq!(answer, format!("unique\t{SOLVED}"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn platinum_blonde_is_explained_in_400_short_lines() {
    let text = output("suds -v", PLATINUM);
    assert_short(&text, 400);
    let solution = output("suds", PLATINUM);
    assert!(text.ends_with(&format!("\n\n{solution}")), "{text}");
    assert!(output("suds -vv", PLATINUM).len() > 2 * text.len());

    let record = json("suds -v --json", PLATINUM);
    assert_eq!(record["steps"][0]["place"], json!([[9, 3, 5]]));
    let mut grid: Vec<char> = PLATINUM.chars().collect();
    for step in record["steps"].as_array().unwrap() {
        let placed: Vec<[usize; 3]> = serde_json::from_value(step["place"].clone()).unwrap();
        for [row, column, digit] in placed {
            grid[9 * (row - 1) + column - 1] = char::from(b'0' + digit as u8);
        }
    }
    assert_eq!(String::from_iter(grid), SOLVED);
}

#[test]
fn a_trace_tells_of_dead_ends_on_the_way_to_the_solution() {
    let trace = output("suds --trace --format line", PLATINUM);
    let solutions: Vec<&str> = trace.lines().filter(|&line| line == SOLVED).collect();
    assert_eq!(solutions.len(), 1);
    let (before, _) = trace.split_once(SOLVED).unwrap();
    assert!(before.contains("dead end"));
}

#[test]
fn the_digits_in_red_are_those_that_a_step_eliminates() {
    let puzzle = fixture("skyscraper.sud");
    let record = json("suds hint --json", &puzzle);
    let step = &record["steps"][0];
    assert_eq!(step["technique"], "skyscraper");
    let eliminated: Vec<[u32; 3]> = serde_json::from_value(step["eliminate"].clone()).unwrap();
    let expected: Vec<u32> = eliminated.iter().map(|&[_, _, digit]| digit).collect();

    let text = output("suds -v --color always", puzzle);
    // The key's sample is in red too, but has no digit.
    let first_digit = |red: &str| red.chars().next().unwrap().to_digit(10);
    let in_red: Vec<u32> = text.split("\x1b[31m-").skip(1).filter_map(first_digit).collect();
    assert_eq!(in_red, expected);
}

#[test]
fn a_hint_names_a_wrong_entry() {
    run("suds hint", format!("+5{}", &PLATINUM[1..])).success().stdout(contains("r1c1=5 is wrong"));
}

#[test]
fn a_check_names_the_open_cells() {
    run("suds check", PLATINUM).success().stdout(starts_with("unique\n"));
    let two_solutions =
        "54617.9.379364.5.1128935674659784312412369857387251496861523749975416238234897165";
    run("suds check", two_solutions)
        .code(1)
        .stdout(starts_with("multiple\nIt has 2 solutions"))
        .stdout(contains("4 cells: r1c6 r1c8 r2c6 r2c8\n"));
}
