//! Booklets of logic puzzles.

use commands::grid;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::generate::LogicRecipe;
use super::read::{Read, entries};
use crate::booklet::{self, Booklet, BookletOptions};
use crate::fault::Reply;
use crate::job::Job;

/// All the puzzles of a text.
#[wasm_bindgen(js_name = printLogic)]
pub fn print_logic(text: &str, options: Ts<BookletOptions>) -> Reply<Booklet> {
    let entries = entries(text)?;
    let count = entries.len();
    booklet::check_count(count)?;
    let job = Job::new();
    let mut booklet = grid::Booklet::new(options.to_rust()?.into());
    let mut remarks = Vec::new();
    for entry in entries {
        let read = Read::of(entry)?;
        let grade = grid::grade(&read.puzzle, &job).map_err(|error| read.fault(error))?;
        let number = booklet.add(&read.puzzle, &grade);
        remarks.extend(grade.remark(number));
        job.report_puzzles(number, count);
    }
    booklet::finish(booklet.into_document(), remarks)
}

#[wasm_bindgen(js_name = printNewLogic)]
pub fn print_new_logic(
    recipe: Ts<LogicRecipe>,
    count: usize,
    options: Ts<BookletOptions>,
) -> Reply<Booklet> {
    booklet::check_count(count)?;
    let mut booklet = grid::Booklet::new(options.to_rust()?.into());
    recipe.to_rust()?.make(count, |new| booklet.add_new(&new))?;
    booklet::finish(booklet.into_document(), Vec::new())
}
