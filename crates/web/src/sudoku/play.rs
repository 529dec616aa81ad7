//! Shows a game as it stands, and writes in it for the player.

use serde::Serialize;
use suds::{Flaw, GridPlace, KeyEntry};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::source::{Notes, Source};
use crate::fault::Reply;
use crate::worker::sent;

/// All that the page shows of a game. Cells count from 0, row by row.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SudokuView {
    title: Option<String>,
    /// How each digit is written, from 1.
    symbols: Vec<String>,
    rules: Vec<Rule>,
    warnings: Vec<String>,
    /// In SVG.
    picture: String,
    /// Where the cells are in any picture of this puzzle, in shares of its width.
    left: f64,
    top: f64,
    side: f64,
    /// For each cell, those that cannot hold the same digit.
    peers: Vec<Vec<usize>>,
    /// The cells whose digit is also in a peer.
    repeats: Vec<usize>,
    is_solved: bool,
    /// The rule that the grid breaks, if it is full.
    flaw: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Rule {
    sentence: String,
    /// How it is drawn, in SVG.
    sample: Option<String>,
}

#[wasm_bindgen(js_name = viewSudoku)]
pub fn view_sudoku(source: Ts<Source>, notes: Ts<Notes>) -> Reply<SudokuView> {
    let puzzle = source.to_rust()?.read()?;
    let sheet = notes.to_rust()?.on(&puzzle)?;
    let grid = sheet.grid();
    let flaw = puzzle.verify(grid).err();
    let is_full = !grid.digits().contains(&0);
    let GridPlace { left, top, side } = puzzle.grid_place();
    let rule = |KeyEntry { sentence, sample, .. }| Rule { sentence, sample };
    Ok(sent(&SudokuView {
        title: puzzle.title().map(str::to_owned),
        symbols: (1..).take(grid.size()).map(|digit| puzzle.symbol(digit)).collect(),
        rules: puzzle.key().into_iter().map(rule).collect(),
        warnings: puzzle.warnings().to_vec(),
        picture: puzzle.picture_to_svg(&sheet.picture()),
        left,
        top,
        side,
        peers: puzzle.peers(),
        repeats: sheet.repeats(),
        is_solved: flaw.is_none(),
        flaw: flaw.as_ref().filter(|_| is_full).map(Flaw::to_string),
    }))
}

#[wasm_bindgen(js_name = fillPencilMarks)]
pub fn fill_pencil_marks(source: Ts<Source>, notes: Ts<Notes>) -> Reply<Notes> {
    let puzzle = source.to_rust()?.read()?;
    let mut sheet = notes.to_rust()?.on(&puzzle)?;
    sheet.fill_marks();
    Ok(sent(&Notes::of(&sheet)))
}
