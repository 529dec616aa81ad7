//! `dlx` and its commands.

use std::collections::BTreeSet;

use predicates::str::contains;
use serde_json::json;

use crate::run::{fixture, json, numbered, output, queens, run};

#[test]
fn solutions_are_listed_and_counted() {
    let knuth = "A B C D E F G\nC E F\nA D G\nB C F\nA D\nB G\nD E G\n";
    assert_eq!(output("dlx", knuth), "C E F\nA D\nB G\n");
    assert_eq!(output("dlx --format rows", knuth), "0 3 4\n");
    assert_eq!(json("dlx --json", knuth)["solution"], json!([0, 3, 4]));
    assert_eq!(output("dlx --count", "1,0\n0,1\n1,1\n"), "2\n");
    assert_eq!(output("dlx --count", "2:3|A\nA\nA\nA\nA\n"), "10\n");
    run("dlx --count", queens(3)).code(1).stdout("0\n").stderr(contains("no solution"));
    run("dlx", "A B\nA C\n").code(2).stdout("").stderr(contains("<stdin>:2:3"));
}

#[test]
fn output_is_the_same_for_any_threads_and_instructions() {
    let expected = output("dlx -j1", queens(10));
    let different: BTreeSet<&str> = expected.trim_end().split("\n\n").collect();
    assert_eq!(expected.split("\n\n").count(), 724);
    assert_eq!(different.len(), 724);
    for flags in ["-j3", "--simd avx2", "--simd portable"] {
        assert!(output(&format!("dlx {flags}"), queens(10)) == expected, "{flags}");
    }
}

#[test]
fn counts_are_exact_past_64_bits() {
    let columns = numbered("c", 70);
    let a_row_for_each = columns.replace(' ', "\n");
    let text = format!("{columns}\n{a_row_for_each}{a_row_for_each}");
    assert_eq!(output("dlx --count", text), format!("{}\n", 1_u128 << 70));
}

#[test]
fn the_cheapest_solutions_come_first() {
    assert_eq!(output("dlx --min-cost -n 2 --format rows", fixture("crews.dlx")), "1 2 5\n0 3 4\n");
}

#[test]
fn enough_samples_draw_every_solution_and_nothing_else() {
    let all = output("dlx --format rows", queens(6));
    let drawn = output("dlx sample -n 60 --seed 1 --format rows", queens(6));
    assert_eq!(drawn.lines().count(), 60);
    assert_eq!(BTreeSet::from_iter(drawn.lines()), BTreeSet::from_iter(all.lines()));
}

#[test]
fn an_estimate_is_near_the_truth_and_the_same_in_both_formats() {
    let command = "dlx estimate --probes 20000 --seed 1";
    let record = json(&format!("{command} --json"), &queens(8));
    let mean = record["solutions"]["mean"].as_f64().unwrap();
    let error = record["solutions"]["error"].as_f64().unwrap();
    assert!((mean - 92.0).abs() < 4.0 * error, "{record}");
    assert!(error < 5.0, "{record}");
    assert_eq!(record["probes"], 20_000);

    let line = format!("\nsolutions  {mean:.0} ± {error:.2}\n");
    run(command, queens(8)).success().stdout(contains(line));
}
