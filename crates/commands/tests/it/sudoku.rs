//! The commands of `suds`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use commands::sudoku::{
    Batch, Bulk, Check, Explain, Format, Generate, Hint, Judged, Line, Prepared, Reading, Solve,
    Verify,
};
use commands::{Error, Level, Record, Request, Status, Verifiable};
use suds::{Puzzle, Reader, Symmetry};

use crate::hosts::{json, listed, patient, stopped};

const UNIQUE: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
const TWO_WAYS: &str =
    "54617.9.379364.5.1128935674659784312412369857387251496861523749975416238234897165";

fn small(level: Level, count: Option<u64>) -> Generate {
    Generate {
        count,
        seed: 1,
        levels: vec![level],
        givens: None,
        technique: None,
        symmetry: Symmetry::None,
        size: Some(4),
        shape: None,
        rules: Vec::new(),
        variants: Vec::new(),
        format: Format::Line,
        solutions: false,
        steps: false,
    }
}

#[test]
fn the_kernel_changes_no_answer() {
    let clash = format!("55{}", ".".repeat(79));
    let solve = Solve { format: Format::Line, ..Solve::default() };
    for (text, solutions) in [(UNIQUE, 1), (TWO_WAYS, 2), (&clash, 0)] {
        let puzzle = Puzzle::parse(text).unwrap();
        let records = Reader::new().read(text);
        let by_kernel = || Prepared::all(&records, &patient()).next().unwrap();
        let answers = [&by_kernel as &dyn Fn() -> Prepared, &Prepared::default].map(|prepared| {
            let count = solve.count(&puzzle, prepared(), &patient());
            assert_eq!(count.solutions, solutions);
            let grids = listed(|sink| {
                assert_eq!(solve.list(&puzzle, prepared(), &patient(), sink).solutions, solutions);
            });
            (grids, count.remark())
        });
        assert_eq!(answers[0], answers[1]);
    }
}

#[test]
fn each_record_gets_its_own_preparation() {
    // Neither the bad record nor the small grid goes to the kernel. There are several chunks.
    let small = "..1..4...3.....2";
    let text = format!("{}\n{TWO_WAYS}\n{small}\n{UNIQUE}\n", &UNIQUE[..70]).repeat(300);
    let records = Reader::new().read(&text);
    let solve = Solve { format: Format::Line, ..Solve::default() };
    let host = patient();
    let mut counts = Vec::new();
    for (record, prepared) in records.iter().zip(Prepared::all(&records, &host)) {
        if let Ok(puzzle) = &record.puzzle {
            counts.push(solve.count(puzzle, prepared, &host).solutions.to_u64().unwrap());
        }
    }
    assert_eq!(counts, [2, 1, 1].repeat(300));
}

#[test]
fn a_batch_has_a_line_for_each_record() {
    let text = format!("{TWO_WAYS}\n{}\n55{}\n", &UNIQUE[..70], ".".repeat(79));
    let mut lines = Vec::new();
    let keep = |line: Line<Judged>| lines.push((json(&line), line.status()));
    Batch.run(&Reader::new().read(&text), &patient(), keep).unwrap();
    assert!(lines[0].0.starts_with(r#"{"status":"multiple","solution":"54617"#));
    let invalid =
        r#"{"status":"invalid","line":2,"error":"found 70 cells, but a 9×9 sudoku has 81"}"#;
    assert_eq!(lines[1], (invalid.to_owned(), Status::Invalid));
    let none = r#"{"status":"none","solution":null,"line":3}"#;
    assert_eq!(lines[2], (none.to_owned(), Status::Solved));
}

#[test]
fn reasoning_heeds_its_host() {
    let puzzle = Puzzle::parse(UNIQUE).unwrap();
    let error = Some(Error::Stopped { so_far: "no answer".to_owned() });
    assert_eq!(Explain::default().run(&puzzle, &stopped()).err(), error);
    assert_eq!(Hint::default().run(&puzzle, &stopped()).err(), error);
    assert_eq!(Check.run(&puzzle, &stopped()).err(), error);
}

#[test]
fn new_puzzles_all_differ() {
    let mut texts = Vec::new();
    let ended = small(Level::Easy, Some(300)).run(&patient(), |puzzle| {
        texts.push(puzzle.to_text());
        ControlFlow::Continue(())
    });
    assert_eq!(ended, Ok(()));
    assert_eq!(texts.len(), 300);
    assert_eq!(HashSet::<&String>::from_iter(&texts).len(), 300);
}

#[test]
fn generating_says_why_it_ended_early() {
    let first_only = small(Level::Easy, None).run(&patient(), |_| ControlFlow::Break(()));
    assert_eq!(first_only, Err(Error::Stopped { so_far: "1 puzzle".to_owned() }));
    let too_hard = small(Level::Expert, Some(1)).run(&patient(), |_| ControlFlow::Continue(()));
    let reason = "found no puzzle at level expert; try another level, size or symmetry";
    assert_eq!(too_hard, Err(Error::Refused(reason.to_owned())));
}

#[test]
fn the_quick_way_to_read_a_line_agrees_with_the_reader() {
    let zeros = UNIQUE.replace('.', "0");
    let mixed = UNIQUE.replacen('.', "0", 1);
    let two = format!("{UNIQUE}\n{TWO_WAYS}");
    for text in [UNIQUE, &format!("{UNIQUE} \n"), &zeros, &mixed, &UNIQUE[1..], &two, ""] {
        assert_eq!(Reading::default().one(text), Puzzle::parse(text), "{text}");
    }
    let with_diagonals = Reading { variants: vec!["x".parse().unwrap()], shape: None };
    assert!(!with_diagonals.one(UNIQUE).unwrap().is_classic());
}

#[test]
fn a_text_may_repeat_its_answer_but_not_hedge() {
    let verify = Verify(Reader::new().read("..1..4...3.....2").remove(0));
    let test = |text: &str| verify.test_only(&Reader::new().of_answers().read(text)).to_text();
    assert_eq!(test("3214142323414132"), "right\n");
    assert_eq!(test("3214142323414132\nThat is:\n3214142323414132"), "right\n");
    assert_eq!(
        test("3214142323414132\n3214142323414123"),
        "invalid\tline 2: a second answer starts here, but one was expected\n"
    );
}
