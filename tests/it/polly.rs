//! `polly`: flags in place of a file, round trips through `verify` and `dlx`, samples and drawings.

use std::collections::{BTreeMap, BTreeSet};

use predicates::str::contains;
use roxmltree::{Document, ParsingOptions};

use crate::run::{fixture, json_lines, output, run};

const FIXTURES: [&str; 4] = ["calendar.pol", "honeycomb.pol", "scott.pol", "steps.pol"];

#[test]
fn the_fixtures_have_their_counts() {
    let counts = FIXTURES.map(|name| output(&format!("polly --count fixtures/{name}"), ""));
    assert_eq!(counts, ["7\n", "5\n", "65\n", "1173\n"]);
    run("polly --count fixtures/mutilated.pol", "")
        .code(1)
        .stdout("0\n")
        .stderr(contains("32 X and 30 o"));
}

#[test]
fn flags_stand_for_a_file_or_add_to_one() {
    let whole = output("polly", "pieces: pentominoes\nboard: 3x20");
    assert_eq!(whole.split("\n\n").count(), 2);
    assert_eq!(output("polly --pieces pentominoes --board 3x20", "unread"), whole);
    assert_eq!(output("polly --board 3x20", "pieces: pentominoes"), whole);
    assert_eq!(
        output("polly --pieces pentominoes:FILNPT --pieces pentominoes:UVWXYZ -", "board: 3x20"),
        whole
    );
    run("polly --board 3x20 fixtures/scott.pol", "").code(2).stderr(contains("from --board"));
}

#[test]
fn a_file_may_be_saved_in_any_way() {
    let text = fixture("honeycomb.pol");
    let expected = output("polly", text.clone());
    let utf_16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output("polly", utf_16), expected);
    for saved in
        [text.replace('\n', " \r\n"), text.replace(' ', "\u{a0}"), format!("```\n{text}```\n")]
    {
        assert_eq!(output("polly", saved), expected);
    }
}

#[test]
fn whatever_is_printed_is_right() {
    let formats = ["--json", "--format=plain", "--format=blocks", "--format=svg", "--format=html"];
    let puzzles = FIXTURES.map(|name| format!("fixtures/{name}"));
    let triangles = "--pieces hexiamonds --board 6x6";
    for puzzle in puzzles.iter().map(String::as_str).chain([triangles]) {
        for format in formats {
            let printed = output(&format!("polly -n 4 {format} --color always {puzzle}"), "");
            let findings = output(&format!("polly verify {puzzle} --answer -"), printed);
            assert_eq!(findings, "right\n".repeat(4), "{puzzle} {format}");
        }
    }
}

#[test]
fn json_may_be_spread_over_lines() {
    let records = json_lines(&output("polly -n 2 --json fixtures/steps.pol", ""));
    let spread = format!("{:#}\n{:#}\n\n{}", records[0], records[1], records[0]["solution"]);
    assert_eq!(output("polly verify fixtures/steps.pol --answer -", spread), "right\n".repeat(3));
}

#[test]
fn records_may_stand_in_one_array() {
    let records = json_lines(&output("polly -n 2 --json fixtures/steps.pol", ""));
    let array = format!("{:#}", serde_json::Value::from(records));
    assert_eq!(output("polly verify fixtures/steps.pol --answer -", array), "right\n".repeat(2));
}

#[test]
fn the_examples_of_a_check_are_answers() {
    let report = run("polly check --json fixtures/steps.pol", "").get_output().stdout.clone();
    assert_eq!(output("polly verify fixtures/steps.pol --answer -", report), "right\n".repeat(2));
}

#[test]
fn no_answer_is_passed_over_because_of_markup_before_it() {
    let verify = "polly verify --pieces dominoes --board 1x2 --answer -";
    let drawn =
        |format| output(&format!("polly --format {format}"), "pieces: dominoes\nboard: 1x2");
    let cases = [
        (drawn("svg"), "right"),
        (drawn("html"), "right"),
        ("<oops>\n".to_owned(), "invalid"),
        ("<svg><path/></svg>".to_owned(), "invalid"),
    ];
    for (markup, expected) in cases {
        let printed = run(verify, format!("{markup}\nIII\n")).get_output().stdout.clone();
        let printed = String::from_utf8(printed).unwrap();
        let verdicts = printed.lines().map(|line| line.split('\t').next().unwrap());
        assert_eq!(Vec::from_iter(verdicts), [expected, "wrong"], "{markup}");
    }
}

#[test]
fn the_emitted_matrix_has_every_image() {
    for name in FIXTURES {
        let matrix = output(&format!("polly --emit-dlx fixtures/{name}"), "");
        assert_eq!(
            output("dlx --count", matrix),
            output(&format!("polly --count --all fixtures/{name}"), "")
        );
    }
    let odd_names = "piece r0c0: 1x1\npiece a|b x0-1: 1x1\npiece // x0-2: 1x1\nboard:\n#?";
    assert_eq!(
        output("dlx --count", output("polly --emit-dlx", odd_names)),
        output("polly --count --all", odd_names)
    );
}

#[test]
fn threads_and_engines_find_the_same_packings() {
    let listed = |flags: &str| output(&format!("polly --json {flags} fixtures/scott.pol"), "");
    assert_eq!(listed("-j 1"), listed("-j 3"));
    let every_image = |engine: &str| -> BTreeSet<String> {
        let printed =
            output(&format!("polly --json --all --engine {engine} fixtures/honeycomb.pol"), "");
        printed.lines().map(str::to_owned).collect()
    };
    assert_eq!(every_image("auto").len(), 42);
    for engine in ["links", "bits", "learn"] {
        assert_eq!(every_image(engine), every_image("auto"), "{engine}");
    }
}

#[test]
fn a_sample_is_uniform_over_classes_or_over_all_packings() {
    // Of the five tilings, the one with four upright dominoes is alone in its class.
    let upright_share = |flags: &str| {
        let printed = output(
            &format!("polly sample -n 2000 --seed 1{flags}"),
            "pieces: dominoes any\nboard: 2x4",
        );
        let mut tally: BTreeMap<bool, usize> = BTreeMap::new();
        for picture in printed.split("\n\n") {
            *tally.entry(picture[..4] == picture[5..9]).or_default() += 1;
        }
        tally[&true]
    };
    assert!((440..560).contains(&upright_share("")));
    assert!((345..455).contains(&upright_share(" --all")));
}

#[test]
fn names_stay_text_in_every_format() {
    const NAME: &str = "<b>&\"é";
    let puzzle = format!("piece {NAME} x2: 1x2\nboard: 1x4");
    assert_eq!(
        json_lines(&output("polly --json", puzzle.clone()))[0]["solution"][0]["piece"],
        NAME
    );
    for command in ["polly", "polly draw --solutions --title <i>"] {
        for format in ["svg", "html"] {
            let drawing = output(&format!("{command} --format {format}"), puzzle.clone());
            let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
            let document = Document::parse_with_options(&drawing, options).unwrap();
            assert!(document.descendants().any(|node| node.text() == Some(NAME)), "{drawing}");
            assert!(
                !document
                    .descendants()
                    .any(|node| node.has_tag_name("b") || node.has_tag_name("i"))
            );
        }
    }
}

#[test]
fn a_booklet_says_whether_pieces_may_be_turned_over() {
    for format in ["svg", "html"] {
        let command = format!("polly draw --format {format}");
        run(&command, "pieces: one-sided-tetrominoes\nboard: 4x7")
            .stdout(contains("not turned over"));
    }
}

#[test]
fn a_drawing_has_the_cells_and_the_outline_of_each_piece() {
    let drawing = output("polly -n 1 --format svg fixtures/scott.pol", "");
    let document = Document::parse(&drawing).unwrap();
    let paths = document.descendants().filter(|node| node.has_tag_name("path"));
    let (outlines, fills): (Vec<_>, Vec<_>) =
        paths.partition(|path| path.attribute("fill") == Some("none"));
    let strokes =
        |path: &roxmltree::Node<'_, '_>| path.attribute("d").unwrap().matches('M').count();
    assert_eq!(Vec::from_iter(fills.iter().map(strokes)), [5; 12]);
    // Only the P, which is fifth, has a shorter edge than twelve.
    assert_eq!(
        Vec::from_iter(outlines.iter().map(strokes)),
        [12, 12, 12, 12, 10, 12, 12, 12, 12, 12, 12, 12]
    );
}
