//! `dlx verify` reads back all that `dlx` prints, and names the rule that an answer breaks.

use std::io::{BufRead, BufReader, Write};

use tempfile::NamedTempFile;

use crate::run::{fixture, output, output_with_code, piped, queens};

fn saved(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

#[track_caller]
fn verify(problem: &str, answers: &str, code: i32) -> String {
    let file = saved(answers);
    output_with_code(&format!("dlx verify --answer {}", file.path().display()), problem, code)
}

#[test]
fn whatever_dlx_prints_is_right() {
    for problem in [
        &queens(5),
        &fixture("crews.dlx"),
        "2|a\na\na\na |1\n",
        "0:2|a\na\na\n",
        "#1 #2\n#1\n#2 // last\n#1 #2\n",
        "0 1 2 3\n0 1\n0 2\n1 3\n2 3\n",
        "1 0 1\n0 1 0\n1 1 0\n0 0 1\n",
        "110\n001\n001\n",
        "who,a,b\nAnn,1,\nBen,,1\nCy,1,1\n",
        "a\tb\n\t1\n1\t\n",
        "| a | b |\n|---|---|\n| 1 | 0 |\n| 0 | 1 |\n",
        "row,a,b,cost\n#1,1,,3\n#2,,1,4\n#3,1,1,5\n",
        "[[1 0\n  1]\n [0 1\n  0]]\n",
        "{{1, 0}, {0, 1}}",
        "1:|a :|b\na |1.5\na b |.25 |1e-03\nb\n",
        "a\tb\tc\tcost\n1\t\t1\t2,5\n\t1\t\t2,5\n1\t1\t\t2,5\n\t\t1\t2,5\n",
        "who;a;b;cost\nAnn;1;;1.200,50 €\nBen;;1;3,0 €\n",
        "who,a,b,cost\n\"Ann; Jr\",1,,\"$1,200.50\"\nBen,,1,$3\n",
    ] {
        let count = output("dlx --count", problem).trim().parse().unwrap();
        for flags in
            ["solve", "--format rows", "--json", "--min-cost -n 0", "--min-cost -n 0 --json"]
        {
            let answers = output(&format!("dlx {flags}"), problem);
            assert_eq!(verify(problem, &answers, 0), "right\n".repeat(count), "{problem}{flags}");
        }
    }
}

#[test]
fn a_finding_names_the_rule() {
    let problem = "a 2|b | s\na b s:red |1\nb s:blue |2\nb |4\na s\ns\nb s\n";
    for (answer, finding) in [
        ("0 3", "wrong\tcolumn `a` is covered more than once, by rows 0 and 3"),
        ("1 2 5", "wrong\tcolumn `b` is covered more than twice, by rows 1, 2 and 5"),
        ("0 1", "wrong\tcolumn `s` has the colour `red` in row 0 and the colour `blue` in row 1"),
        ("3 1", "wrong\tcolumn `s` has no colour in row 3 and the colour `blue` in row 1"),
        ("3 5", "wrong\tcolumn `s` is covered more than once, by rows 3 and 5"),
        ("0 2 2", "wrong\trow 2 is used twice"),
        ("b\nb |4", "wrong\trow 2 is used twice"),
        ("0 6", "wrong\tthere is no row 6: the problem has 6 rows, from 0"),
        ("s:red b a\nb |3", "wrong\tthere is no row `b |3`"),
        ("4", "wrong\trow 4 has no required column, so it is never chosen"),
        (r#"{"solution":[0,2],"cost":4}"#, "wrong\tthe rows cost 5, not 4"),
        ("2", "incomplete\tcolumn `a` is not covered"),
        ("[0]", "incomplete\tcolumn `b` is covered once, not twice"),
    ] {
        assert_eq!(verify(problem, answer, 1), format!("{finding}\n"));
    }
}

#[test]
fn a_claimed_cost_is_tested_exactly() {
    let problem = "a b\na |12.50\nb |.25\n";
    let claim = |cost: &str| format!(r#"{{"solution":[0,1],"cost": {cost} }}"#);
    for cost in ["12.75", "12.750", "1.275e1", "1275E-2", "null"] {
        assert_eq!(verify(problem, &claim(cost), 0), "right\n", "{cost}");
    }
    for cost in ["1275", "12.7", "12.75000000000000000001", "0"] {
        let finding = format!("wrong\tthe rows cost 12.75, not {cost}\n");
        assert_eq!(verify(problem, &claim(cost), 1), finding);
    }
    for cost in ["-12.75", "\"12.75\""] {
        assert!(verify(problem, &claim(cost), 2).contains("not a cost"), "{cost}");
    }
}

#[test]
fn a_row_s_decimal_cost_may_be_spelt_in_any_way() {
    let knuth = "a b\na |12.50\nb |.25\n";
    assert_eq!(verify(knuth, "a |12.5\nb |0.250\n", 0), "right\n");
    assert!(verify(knuth, "a |125\nb\n", 1).starts_with("wrong"));
    let table = "who;a;b;cost\nAnn;1;;12,50\nBen;;1;3\n";
    assert_eq!(verify(table, "Ann,1,0,12.5\nBen,0,1,\"3,00\"\n", 0), "right\n");
    assert!(verify(table, "Ann;1;0;12,55\nBen;0;1;3\n", 1).starts_with("wrong"));
}

#[test]
fn an_answer_may_be_the_names_of_its_rows() {
    let roster = fixture("roster.csv");
    for problem in [&roster, "who,a,b\n#1,1,0\n#2,0,1\n\"# 3\",1,1\n", "id,a,b\n17,1,0\n23,0,1\n"] {
        let count = output("dlx --count", problem).trim().parse().unwrap();
        let answers = output("dlx --format names", problem);
        assert_eq!(verify(problem, &answers, 0), "right\n".repeat(count), "{problem}");
    }
    let table = "who,a,b\nAnn,1,0\nBen,0,1\nCy,1,1\nCy,1,0\n";
    for (answer, code, finding) in [
        ("# Mine.\n Ben\n\"Ann\"\n", 0, "right"),
        ("Anne\nBen\n", 1, "wrong\tno row is named `Anne`"),
        ("Ann\nAnn\n", 1, "wrong\trow `Ann` is used twice"),
        ("Ann\n", 1, "incomplete\tcolumn `b` is not covered"),
        ("Cy\n", 2, "invalid\tline 1: `Cy` is the name of 2 rows"),
        (r#"{"solution":[0,1],"names":["Ann","Cy"]}"#, 1, "wrong\tthe `names` are not"),
    ] {
        let findings = verify(table, answer, code);
        assert!(findings.starts_with(finding), "{answer}: {findings}");
    }
}

#[test]
fn rows_that_are_named_by_numbers_are_not_guessed_at() {
    let table = "#,a,b,c\n1,1,0,0\n2,0,1,1\n3,1,1,1\n";
    assert_eq!(verify(table, "2\n0 1\n", 0), "right\nright\n");
    assert_eq!(verify(table, "2\n", 0), "right\n");
    assert!(verify(table, "1\n2\n", 2).contains("--format names"));
    let file = saved(table);
    let line = format!("dlx verify {} --answer - --format names", file.path().display());
    assert_eq!(output(&line, "1\n2\n"), "right\n");
}

#[test]
fn a_row_with_its_cost_left_off_is_whichever_is_free() {
    assert_eq!(verify("2|a\na |1\na |2\n", "a\na |1\n", 0), "right\n");
}

#[test]
fn a_table_s_rows_may_be_spelt_in_any_way() {
    let bare = "1 0 1\n0 1 0\n1 1 0\n0 0 1\n";
    let named = "who,a,b,c,cost\nAnn,1,,1,2\nBen,,1,,3\nCy,1,1,,4\n";
    for problem in [bare, named] {
        for answer in [
            "1,0,1\n0,1,0\n",
            "[1, 0, 1]\n[0, 1, 0]\n",
            "101\n010\n",
            "True;False;True\n0.0;1.0;0.0\n",
            "| 1 | | 1 |\n| | 1 | |\n",
        ] {
            assert_eq!(verify(problem, answer, 0), "right\n", "{answer}");
        }
        assert_eq!(verify(problem, "1,1,1\n", 1), "wrong\tthere is no row `1,1,1`\n");
    }
    assert_eq!(verify(named, "Ann,1,0,1,2\n\"Ben\" 0 1 0 3.0\n", 0), "right\n");
    assert!(verify(named, "Ben,1,0,1,2\n", 1).starts_with("wrong\tthere is no row"));
    assert!(verify(named, "Ann,1,0,1\nBen,0,1,0\n", 2).starts_with("invalid"));
    for answer in ["1,0\n0,1\n", "1 0\n0 1\n"] {
        assert!(verify("a,b\n1,1\n1,0\n0,1\n", answer, 2).contains("--format"), "{answer}");
    }
}

#[test]
fn a_row_may_have_a_comment_after_it() {
    assert_eq!(verify("a b | x\na x:1 # r\nb\n", "a x:1 # r\nb //s\n", 0), "right\n");
    assert_eq!(verify("1 0 1\n0 1 0\n", "1 0 1 # r\n0 1 0\n", 0), "right\n");
    assert_eq!(verify("#1 #2\n#1\n#2\n", "#1 # r\n#2\n", 0), "right\n");
    assert!(verify("#1 #2\n#1\n#2\n", "#1 #3\n#2\n", 1).starts_with("wrong"));
}

#[test]
fn what_is_no_answer_is_invalid() {
    for answers in ["", "\n\n", "# None.\n", "no solution\n", "0 -1\n", "{\"solution\":[0,\n"] {
        assert!(verify("a b\na\nb\n", answers, 2).starts_with("invalid\tline 1: "), "{answers}");
    }
    let findings = verify("a b\na\nb\n", "0 1\nwhat\n1 0\n", 2);
    assert_eq!(findings, "right\ninvalid\tline 2: `what` is not a row's number\nright\n");
}

#[test]
fn row_numbers_among_rows_are_named_as_such() {
    let findings = verify("a b\na\nb\n", "a\nb\n\n0 1\n", 2);
    assert!(findings.starts_with("right\ninvalid\tline 4: `0 1` is a list of"), "{findings}");
}

#[test]
fn a_record_may_be_spread_over_lines() {
    let record = "{\n  \"solution\": [\n    0,\n    1\n  ]\n}\n";
    let list = "[\n  0,\n  1\n]\n";
    assert_eq!(verify("a b\na\nb\n", &[record, list, record].concat(), 0), "right\n".repeat(3));
    let findings = verify("a b\na\nb\n", &format!("{{\n  \"solution\": [\n{record}"), 2);
    let words: Vec<_> = findings.lines().flat_map(|line| line.split('\t').next()).collect();
    assert_eq!(words, ["invalid", "right"]);
}

#[test]
fn an_over_long_line_spoils_only_its_own_answer() {
    let long = "0".repeat(17 << 20);
    for answers in [format!("0 1\n{long}\n1 0\n"), format!("a\nb\n\na\n{long}\nb\n\nb\na\n")] {
        let findings = verify("a b\na\nb\n", &answers, 2);
        let words: Vec<_> = findings.lines().flat_map(|line| line.split('\t').next()).collect();
        assert_eq!(words, ["right", "invalid", "right"]);
        assert!(findings.contains("16 MiB"), "{findings}");
    }
}

#[test]
fn names_that_could_be_numbers_are_not_guessed_at() {
    let problem = "0 1\n0\n0 1\n";
    assert!(verify(problem, "0 1\n", 2).contains("--format"));
    let file = saved(problem);
    let line = format!("dlx verify {} --answer - --format", file.path().display());
    assert_eq!(output(&format!("{line} text"), "0 1\n"), "right\n");
    assert!(output_with_code(&format!("{line} rows"), "0 1\n", 1).starts_with("wrong"));
}

#[test]
fn each_answer_is_tested_as_it_comes() {
    let file = saved("a b\na\nb\n");
    let line = format!("dlx verify {} --answer -", file.path().display());
    let mut child = piped(&line).spawn().unwrap();
    let mut answers = child.stdin.take().unwrap();
    let mut findings = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        answers.write_all(b"0 1\n").unwrap();
        assert_eq!(findings.next().unwrap().unwrap(), "right");
    }
    drop(answers);
    assert!(child.wait().unwrap().success());
}

#[test]
fn answers_may_stand_in_a_code_fence() {
    assert_eq!(verify("a b\na\nb\n", "```text\n0 1\n```\n", 0), "right\n");
}
