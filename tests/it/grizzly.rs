//! `grizzly` and its commands.

use predicates::str::{contains, starts_with};

use crate::run::{fixture, json, output, run};

const FIXTURES: [&str; 6] =
    ["zebra.gr", "bakery.gr", "cousins.gr", "dinner.gr", "regatta.gr", "school-run.gr"];

#[test]
fn every_fixture_has_one_solution_by_every_method() {
    for name in FIXTURES {
        let (text, expected) = (fixture(name), output("grizzly --alg=brute", fixture(name)));
        assert!(!expected.contains("\n\n"), "{name}");
        for flags in
            ["--alg=per_col_dlx", "--engine links", "--engine bits", "--engine learn", "-v"]
        {
            assert!(
                output(&format!("grizzly {flags}"), &*text).ends_with(&expected),
                "{name} {flags}"
            );
        }
        assert_eq!(output("dlx --count", output("grizzly --emit-dlx", text)), "1\n");
    }
}

#[test]
fn several_files_are_reported_in_order() {
    let each = FIXTURES.map(|name| output("grizzly", fixture(name))).join("\n");
    let paths = FIXTURES.map(|name| format!("fixtures/{name}")).join(" ");
    for flags in ["-j1", "-j4", "--alg=brute"] {
        assert_eq!(
            output(&format!("grizzly {flags} {paths} {paths}"), ""),
            format!("{each}\n{each}")
        );
    }
    assert_eq!(
        output("grizzly --count fixtures/zebra.gr -", "a b c d e f\nu v w x y z\n%%"),
        "1\n720\n"
    );
}

#[test]
fn the_zebra_puzzle_is_explained_in_150_short_lines() {
    let text = output("grizzly -v", fixture("zebra.gr"));
    assert!(text.lines().count() <= 150 && text.lines().all(|line| line.chars().count() <= 100));
    assert!(text.contains("The Spaniard owns the dog") && text.contains("Japanese zebra"));
    assert_eq!(
        json("grizzly -v --json", &fixture("zebra.gr"))["steps"][0]["clues"],
        serde_json::json!([9])
    );
}

#[test]
fn a_slip_is_found() {
    let text = "Ann Ben\nharp oboe\n%%\n= Ann harp\n! Ben harp\n= Ben harp # a slip\n";
    run("grizzly", text)
        .code(1)
        .stdout("")
        .stderr(contains("no solution"))
        .stderr(contains("grizzly check"));
    run("grizzly check", text)
        .code(1)
        .stdout(starts_with("none\n"))
        .stdout(contains("line 6: = Ben harp  # a slip"));
    assert_eq!(json("grizzly check --json", text)["droppable"], serde_json::json!([6]));
    run("grizzly", "Ann Ben\nharp oboe\n%%\n= Anne harp\n? Ben = 2 +\n")
        .code(2)
        .stderr(contains(":4:3"))
        .stderr(contains(":5:12"));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads() {
    let dataset = output("grizzly generate -n 8 --seed 1 --json -j1", "");
    assert_eq!(output("grizzly generate -n 8 --seed 1 --json -j3 --simd portable", ""), dataset);
    for record in
        dataset.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
    {
        assert_eq!(
            json("grizzly --json", record["puzzle"].as_str().unwrap())["solution"],
            record["solution"]
        );
    }
    assert!(
        output("grizzly generate - --clues =,!", "Ann Ben Cy\nharp oboe tuba\n")
            .starts_with("Ann Ben Cy\nharp oboe tuba\n%%\n")
    );
    run("grizzly generate --rows 2 --columns 2 --level expert", "")
        .code(2)
        .stderr(contains("level expert"));
}
