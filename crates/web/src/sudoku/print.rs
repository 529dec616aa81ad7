//! Booklets of sudokus.

use commands::sudoku;
use suds::Puzzle;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::generate::SudokuRecipe;
use super::source::{Source, read_all};
use crate::booklet::{self, Booklet, BookletOptions};
use crate::fault::Reply;
use crate::job::Job;
use crate::text::clean;

#[wasm_bindgen(js_name = printSudoku)]
pub fn print_sudoku(source: Ts<Source>, options: Ts<BookletOptions>) -> Reply<Booklet> {
    print(&[source.to_rust()?.read()?], options.to_rust()?)
}

/// All the puzzles of a text.
#[wasm_bindgen(js_name = printSudokus)]
pub fn print_sudokus(text: &str, options: Ts<BookletOptions>) -> Reply<Booklet> {
    print(&read_all(&clean(text)?.text)?, options.to_rust()?)
}

#[wasm_bindgen(js_name = printNewSudokus)]
pub fn print_new_sudokus(
    recipe: Ts<SudokuRecipe>,
    count: usize,
    options: Ts<BookletOptions>,
) -> Reply<Booklet> {
    booklet::check_count(count)?;
    let mut booklet = sudoku::Booklet::new(options.to_rust()?.into());
    recipe.to_rust()?.make(count, |new| booklet.add_new(&new))?;
    booklet::finish(booklet.into_document(), Vec::new())
}

fn print(puzzles: &[Puzzle], options: BookletOptions) -> Reply<Booklet> {
    booklet::check_count(puzzles.len())?;
    let job = Job::new();
    let mut booklet = sudoku::Booklet::new(options.into());
    let mut remarks = Vec::new();
    for puzzle in puzzles {
        let grade = sudoku::grade(puzzle, &job)?;
        let number = booklet.add(puzzle, &grade);
        remarks.extend(grade.remark(number));
        job.report_puzzles(number, puzzles.len());
    }
    booklet::finish(booklet.into_document(), remarks)
}
