//! `suds` and its commands.

use std::io::{BufRead, BufReader, Write};

use predicates::str::{contains, starts_with};

use crate::run::{PLATINUM, SOLVED, fixture, json, output, piped, run};

const LOOSE: &str =
    "31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...";

#[test]
fn every_engine_gives_the_solution_and_the_count() {
    for engine in ["auto", "links", "bits", "learn"] {
        assert_eq!(
            output(&format!("suds --engine {engine} --format line"), fixture("platinum.sud")),
            format!("{SOLVED}\n")
        );
        assert_eq!(output(&format!("suds --engine {engine} --count"), LOOSE), "2718\n");
    }
    assert_eq!(json("suds --json", PLATINUM)["solution"], SOLVED);
    assert_eq!(output("dlx --count", output("suds --emit-dlx", LOOSE)), "2718\n");
    assert_eq!(output("suds --count -n 70000", ".".repeat(81)), "70000\n");
}

#[test]
fn output_is_the_same_for_any_threads_and_instructions() {
    let many = output("suds generate -n 300 --seed 1 --level hard --format line -j1", "")
        + &format!("{LOOSE}\n").repeat(2000);
    for (command, input) in [
        ("suds", LOOSE),
        ("suds batch", &many),
        ("suds rate", &many),
        ("suds generate -n 30 --seed 2", ""),
        ("suds generate --size 6 --variant x -n 30 --seed 2", ""),
    ] {
        let printed =
            |flags: &str| run(&format!("{command} {flags}"), input).get_output().stdout.clone();
        let expected = printed("-j1");
        assert!(
            !expected.is_empty()
                && ["-j3", "-j2 --simd avx2", "--simd portable"]
                    .iter()
                    .all(|flags| printed(flags) == expected),
            "{command}"
        );
    }
}

#[test]
fn no_solution_and_bad_input_have_their_codes() {
    run("suds", format!(".44{}", ".".repeat(78)))
        .code(1)
        .stdout("")
        .stderr(contains("no solution: r1c2 and r1c3"));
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
    run("suds generate --size 4 --level expert", "").code(2).stderr(contains("level expert"));
}

#[test]
fn a_batch_goes_on_past_a_bad_record() {
    let input = format!("{PLATINUM}\n{}\n55{}\n", &PLATINUM[..70], ".".repeat(79));
    run("suds batch", input).code(2).stdout(format!(
        "unique\t{SOLVED}\ninvalid\tline 2: found 70 cells, but a 9×9 sudoku has 81\nnone\n"
    ));
    run("suds batch", "").success().stdout("");
    run("suds rate", LOOSE).code(1).stdout(format!("multiple\t-\t{LOOSE}\n"));
}

#[test]
fn a_batch_answers_each_line_before_the_next_is_sent() {
    let mut child = piped("suds batch -j2").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..200 {
        writeln!(input, "{PLATINUM}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("unique\t{SOLVED}"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn platinum_blonde_is_explained_in_400_short_lines() {
    let text = output("suds -v", PLATINUM);
    assert!(
        text.lines().count() <= 400
            && text.lines().all(|line| line.chars().count() <= 100)
            && text.ends_with("475916238\n")
    );
    assert!(output("suds -vv", PLATINUM).len() > 2 * text.len());
    assert_eq!(
        json("suds -v --json", PLATINUM)["steps"][0]["place"],
        serde_json::json!([[9, 3, 5]])
    );
    assert!(output("suds --trace", PLATINUM).contains("dead end"));
    assert!(output("suds -v --color always", fixture("skyscraper.sud")).contains("\x1b[31m"));
}

#[test]
fn hints_and_checks() {
    run("suds hint", format!("+5{}", &PLATINUM[1..])).success().stdout(contains("r1c1=5 is wrong"));
    run("suds check", PLATINUM).success().stdout(starts_with("unique\n"));
    run(
        "suds check",
        "54617.9.379364.5.1128935674659784312412369857387251496861523749975416238234897165",
    )
    .code(1)
    .stdout(contains("r1c6 r1c8 r2c6 r2c8"));
    assert_eq!(
        output("suds generate -n 7 --seed 1 --solutions --format svg", "").matches("<g ").count(),
        14
    );
}
