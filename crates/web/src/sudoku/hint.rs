//! Hints and proofs, as slides.

use commands::Request;
use commands::html::escaped;
use commands::sudoku::{Explain, Hint, Illustrated, Nested, step_in_html};
use serde::Serialize;
use suds::{Picture, Puzzle, Reach, Step, Worksheet};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::glossary::meaning;
use super::source::{Notes, Source, cell_at, filled_in};
use crate::fault::Reply;
use crate::job::Job;
use crate::wording::for_page;
use crate::worker::sent;

/// One step, or the words that end a proof.
#[derive(Serialize, Tsify)]
pub struct SudokuSlide {
    technique: Option<&'static str>,
    /// What that technique is, in any puzzle.
    meaning: Option<&'static str>,
    /// In HTML.
    words: String,
    /// In SVG.
    picture: String,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SudokuHint {
    /// The player has gone wrong.
    Mistake { is_in_marks: bool, slide: SudokuSlide, mended: Notes },
    /// Only the last slide changes the grid. Any before it are about the digits of a cage.
    Steps {
        slides: Vec<SudokuSlide>,
        /// The picture of the last without its result.
        pattern: String,
        applied: Notes,
    },
    /// There is nothing to write down: the grid is full, or logic has ended, or these slides show
    /// that the puzzle has no solution.
    Remark { slides: Vec<SudokuSlide> },
}

#[derive(Serialize, Tsify)]
pub struct SudokuProof {
    slides: Vec<SudokuSlide>,
}

#[wasm_bindgen(js_name = hintAtSudoku)]
pub fn hint_at_sudoku(source: Ts<Source>, notes: Ts<Notes>) -> Reply<SudokuHint> {
    let puzzle = source.to_rust()?.read()?;
    let sheet = notes.to_rust()?.on(&puzzle)?;
    let hinted = Hint { reach: Reach::Step }.run_on(&puzzle, &sheet.attempt(), &Job::new())?;
    let chapter = hinted.chapter();
    let words = chapter.last_words().unwrap_or_default();
    let remark = |picture: &Picture| SudokuSlide::of_words(&puzzle, words, picture);
    let cell = |row, column| cell_at(&puzzle, row, column);
    let mut mended = Notes::of(&sheet);
    let hint = match &hinted.advice.hint {
        suds::Hint::WrongEntry(entry) => {
            mended.entries[cell(entry.row, entry.column)] = 0;
            let slide = remark(&hinted.advice.picture);
            SudokuHint::Mistake { is_in_marks: false, slide, mended }
        }
        &suds::Hint::WrongMarks(row, column) => {
            let mut refilled = sheet.clone();
            refilled.fill_marks();
            mended.marks[cell(row, column)] = refilled.marks()[cell(row, column)];
            let slide = remark(&hinted.advice.picture);
            SudokuHint::Mistake { is_in_marks: true, slide, mended }
        }
        suds::Hint::Next(next) if next.verdict == suds::Verdict::None => {
            SudokuHint::Remark { slides: SudokuSlide::of_each(&puzzle, &next.steps) }
        }
        suds::Hint::Next(next) if !next.steps.is_empty() => by_degrees(&puzzle, sheet, &next.steps),
        _ => SudokuHint::Remark { slides: vec![remark(&sheet.picture())] },
    };
    Ok(sent(&hint))
}

/// There is at least one step.
fn by_degrees(puzzle: &Puzzle, mut sheet: Worksheet<'_>, steps: &[Step]) -> SudokuHint {
    let slide = |step| SudokuSlide::of_step(puzzle, step, &sheet.picture_of(step));
    let slides = steps.iter().map(slide).collect();
    let pattern = sheet.picture_of(&steps[steps.len() - 1]).without_result();
    for step in steps {
        sheet.apply(step);
    }
    let pattern = puzzle.picture_to_svg(&pattern);
    SudokuHint::Steps { slides, pattern, applied: Notes::of(&sheet) }
}

/// The proof from the givens.
#[wasm_bindgen(js_name = proveSudoku)]
pub fn prove_sudoku(source: Ts<Source>) -> Reply<SudokuProof> {
    let puzzle = source.to_rust()?.read()?;
    let explained = Explain::default().run(&puzzle, &Job::new())?;
    let mut slides = SudokuSlide::of_each(&puzzle, &explained.explanation.steps);
    if let Some(words) = explained.chapter().last_words() {
        let reached = filled_in(&puzzle, &explained.explanation.reached);
        slides.push(SudokuSlide::of_words(&puzzle, words, &reached.picture()));
    }
    Ok(sent(&SudokuProof { slides }))
}

impl SudokuSlide {
    fn of_step(puzzle: &Puzzle, step: &Step, picture: &Picture) -> Self {
        let technique = step.rating.technique();
        Self {
            technique: Some(technique),
            meaning: meaning(technique),
            words: for_page(&step_in_html(step, Nested::Folded)),
            picture: puzzle.picture_to_svg(picture),
        }
    }

    fn of_each(puzzle: &Puzzle, steps: &[Step]) -> Vec<Self> {
        steps.iter().map(|step| Self::of_step(puzzle, step, &step.picture)).collect()
    }

    fn of_words(puzzle: &Puzzle, words: &str, picture: &Picture) -> Self {
        let words = format!("<p>{}</p>", escaped(words));
        Self { technique: None, meaning: None, words, picture: puzzle.picture_to_svg(picture) }
    }
}
