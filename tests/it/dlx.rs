//! `dlx` and its commands.

use predicates::str::contains;

use crate::run::{fixture, json, output, queens, run};

#[test]
fn solutions_are_listed_and_counted() {
    let knuth = "A B C D E F G\nC E F\nA D G\nB C F\nA D\nB G\nD E G\n";
    assert_eq!(output("dlx", knuth), "C E F\nA D\nB G\n");
    assert_eq!(output("dlx --format rows", knuth), "0 3 4\n");
    assert_eq!(json("dlx --json", knuth)["solution"], serde_json::json!([0, 3, 4]));
    assert_eq!(output("dlx --count", "1,0\n0,1\n1,1\n"), "2\n");
    assert_eq!(output("dlx --count", "2:3|A\nA\nA\nA\nA\n"), "10\n");
    run("dlx --count", queens(3)).code(1).stdout("0\n").stderr(contains("no solution"));
    run("dlx", "A B\nA C\n").code(2).stderr(contains("<stdin>:2:3"));
}

#[test]
fn output_is_the_same_for_any_threads_and_instructions() {
    let expected = output("dlx -j1", queens(10));
    assert_eq!(expected.split("\n\n").count(), 724);
    assert!(
        ["-j3", "--simd avx2", "--simd portable"]
            .iter()
            .all(|flags| output(&format!("dlx {flags}"), queens(10)) == expected)
    );
}

#[test]
fn counts_are_exact_past_64_bits() {
    let names: Vec<String> = (0..70).map(|index| format!("c{index}")).collect();
    assert_eq!(
        output("dlx --count", format!("{0}\n{1}\n{1}\n", names.join(" "), names.join("\n"))),
        format!("{}\n", 1u128 << 70)
    );
}

#[test]
fn costs_samples_and_estimates() {
    assert_eq!(output("dlx --min-cost -n 2 --format rows", fixture("crews.dlx")), "1 2 5\n0 3 4\n");
    let all = output("dlx --format rows", queens(6));
    let drawn = output("dlx sample -n 60 --seed 1 --format rows", queens(6));
    assert!(
        drawn.lines().all(|one| all.contains(one)) && all.lines().all(|one| drawn.contains(one))
    );
    assert!(output("dlx estimate --seed 1", queens(8)).contains("solutions"));
}
