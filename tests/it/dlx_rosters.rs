//! A table with names and decimal costs is answered in its own words.

use crate::run::{fixture, output, output_with_code, run};

#[test]
fn messages_use_the_headings_and_the_names() {
    let uncovered = "who,Mon early,Mon 18:00\nAnn,1,0\n";
    let reason = "too few rows cover column `Mon 18:00`";
    run("dlx", uncovered).code(1).stderr(predicates::str::contains(reason));
    assert!(output_with_code("dlx check", uncovered, 1).contains(reason));

    let report = output("dlx check", "who,a,b\nAnn,1,0\nBen,0,1\n");
    assert!(report.contains("The only solution has rows `Ann`, `Ben`."), "{report}");
    let report = output_with_code("dlx check", "who,a,b\nAnn,1,0\nAnn,0,1\nCy,1,1\n", 1);
    assert!(report.contains("rows 0 (`Ann`), 1 (`Ann`) where another has row `Cy`"), "{report}");

    let line = "dlx verify fixtures/roster.csv --answer -";
    assert_eq!(
        output_with_code(line, "0 2\n0 0\n0\n", 1),
        "wrong\tcolumn `Mon early` is covered more than once, by rows `Ann mornings` and `Cy Monday`\n\
         wrong\trow `Ann mornings` is used twice\n\
         incomplete\tcolumn `Mon late` is not covered\n"
    );
}

#[test]
fn the_roster_has_one_cheapest_cover() {
    let two = output("dlx --min-cost -n 2 --json", fixture("roster.csv"));
    let totals: Vec<&str> = two.lines().flat_map(|line| line.rsplit(':').next()).collect();
    assert_eq!(totals, ["451.05}", "453.25}"]);
}

#[test]
fn a_solution_is_given_by_its_names() {
    let table = "who,a,b,cost\nAnn,1,0,1.25\n\"Ben, Jr\",0,1,1.75\nCy,1,1,4\n";
    assert_eq!(output("dlx --format names", table), "Ann\nBen, Jr\n\nCy\n");
    assert_eq!(
        output("dlx --min-cost --json", table),
        "{\"solution\":[0,1],\"names\":[\"Ann\",\"Ben, Jr\"],\"cost\":3.00}\n"
    );
}

#[test]
fn names_are_refused_where_a_row_has_none() {
    for (problem, words) in [
        ("a b\na\nb\n", "column of names"),
        ("a,b\n1,0\n0,1\n", "column of names"),
        (",a,b\nAnn,1,0\n,0,1\n", "row 1 has none"),
    ] {
        for command in ["dlx", "dlx sample", "dlx verify --answer fixtures/roster.csv"] {
            let result = run(&format!("{command} --format names"), problem).code(2).stdout("");
            result.stderr(predicates::str::contains(words));
        }
    }
}
