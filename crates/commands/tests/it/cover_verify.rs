//! Answers to exact-cover problems, in each format, against a naive reading of the rules.

use commands::Finding;
use commands::cover::{Format, Verifier};
use dlx_core::Document;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The required columns are named by numbers, so that a row's text is like a list of rows.
const HEADER: &str = "0 1:2|1 | s";
/// A row has one of each of these. They are few, so that rows are often equal.
const REQUIRED: [&str; 3] = ["0", "1", "1 0"];
const SHARED: [&str; 4] = ["", " s", " s:x", " s:y"];
const COSTS: [&str; 3] = ["", " |1", " |2"];

fn row() -> impl Strategy<Value = String> {
    (0..REQUIRED.len(), 0..SHARED.len(), 0..COSTS.len())
        .prop_map(|(names, shared, cost)| [REQUIRED[names], SHARED[shared], COSTS[cost]].concat())
}

fn naive(rows: &[&str]) -> &'static str {
    let words = || rows.iter().flat_map(|row| row.split(' '));
    let times = |name: &str| words().filter(|&word| word == name).count();
    let uses = words().filter(|word| word.starts_with('s')).count();
    let is_shared_rightly = uses <= 1 || uses == times("s:x") || uses == times("s:y");
    if times("0") > 1 || times("1") > 2 || !is_shared_rightly {
        "wrong"
    } else if times("0") == 0 || times("1") == 0 {
        "incomplete"
    } else {
        "right"
    }
}

fn findings(document: &Document<'_>, format: Option<Format>, answers: &str) -> Vec<&'static str> {
    let mut verifier = Verifier::new(document, format);
    let mut findings: Vec<_> = answers.lines().flat_map(|line| verifier.push(line)).collect();
    findings.extend(verifier.finish());
    let word = |finding: &Finding| match finding {
        Finding::Right => "right",
        Finding::Wrong { .. } => "wrong",
        Finding::Incomplete { .. } => "incomplete",
        Finding::Invalid { .. } => "invalid",
    };
    findings.iter().map(|verified| word(&verified.finding)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_gets_the_naive_finding(
        rows in vec(row(), 6),
        answers in vec(proptest::sample::subsequence(vec![0, 1, 2, 3, 4, 5], 1..4).prop_shuffle(), 1..4),
    ) {
        let problem = format!("{HEADER}\n{}", rows.join("\n"));
        let document = Document::parse(&problem).unwrap();
        let mut expected = Vec::new();
        let mut text = String::new();
        let mut numbers = String::new();
        let mut json = String::new();
        for answer in &answers {
            let chosen: Vec<&str> = answer.iter().map(|&row: &usize| rows[row].as_str()).collect();
            expected.push(naive(&chosen));
            text += &format!("{}\n\n", chosen.join("\n"));
            numbers += &format!("{answer:?}\n").replace(['[', ',', ']'], "");
            json += &format!("{{\"solution\":{answer:?}}}\n");
        }
        prop_assert_eq!(&findings(&document, None, &json), &expected);
        for (format, written) in [(Format::Text, &text), (Format::Rows, &numbers)] {
            prop_assert_eq!(&findings(&document, Some(format), written), &expected);
            // Unless it is told the format, it may decline, but may not guess wrongly.
            let guessed = findings(&document, None, written);
            prop_assert!(guessed == expected || guessed == ["invalid"], "{guessed:?}\n{written}");
        }
    }
}

#[test]
fn a_row_may_have_line_breaks_in_a_quoted_cell() {
    let ben = "\"Ben\n\n# \"\"B\"\", Jr\",0,1";
    let table = format!("who,a,b\n5\" nail,1,0\n{ben}\n");
    let document = Document::parse(&table).unwrap();
    let answers = format!("5\" nail,1,0\n{ben}\n\n{ben}\n");
    for format in [None, Some(Format::Text)] {
        assert_eq!(findings(&document, format, &answers), ["right", "incomplete"]);
    }
}
