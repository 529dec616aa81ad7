//! Finds the cells that each character of an answer's picture stands on.

use std::collections::BTreeMap;

use super::flaw::Flaw;
use crate::lattice::{Cell, Lattice};
use crate::model::Puzzle;
use crate::model::words::place;
use crate::read::{Layout, Mark};

/// What a board's own picture has. Each stands for a place that no piece covers.
const EMPTY: [char; 3] = ['.', '#', '?'];

/// The cells of each letter or digit of `text`, all of which are on the board.
pub(super) fn cells_by_character(
    puzzle: &Puzzle,
    text: &str,
) -> Result<BTreeMap<char, Vec<Cell>>, Flaw> {
    let lines: Vec<&str> =
        text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    let mut layout =
        Layout::of(&lines, 0).map_err(|fault| Flaw::Unreadable(fault.message().to_owned()))?;
    let is_piece = |mark: &&Mark<'_>| mark.character.is_alphanumeric();
    let is_foreign = |mark: &&Mark<'_>| !is_piece(mark) && !EMPTY.contains(&mark.character);
    if let Some(mark) = layout.marks.iter().find(is_foreign) {
        let reason = format!("`{}` has no meaning in the picture of a packing", mark.character);
        return Err(Flaw::Unreadable(reason));
    }
    align(&mut layout, puzzle);

    let mut cells: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
    for &Mark { cell, character, .. } in layout.marks.iter().filter(is_piece) {
        if puzzle.board.id(cell).is_none() {
            let place = place(puzzle.lattice, cell);
            return Err(Flaw::Wrong(format!("`{character}` is off the board at {place}")));
        }
        cells.entry(character).or_default().push(cell);
    }
    Ok(cells)
}

/// Gives each mark the column that it has in the board's picture.
fn align(layout: &mut Layout<'_>, puzzle: &Puzzle) {
    let board = &puzzle.board;
    let columns = || layout.marks.iter().map(|mark| mark.cell.column);
    let is_spaced = puzzle.lattice != Lattice::Hex
        && columns().all(|column| column % 2 == 0)
        && columns().any(|column| column as usize >= board.frame().columns);
    // Where the board has no cell in its first columns, spaces may stand for them.
    let bare_columns = board.ids().map(|id| board.cell(id).column).min().unwrap_or_default();
    let is_edge_marked = layout.marks.iter().any(|it| it.cell.column == 0 && it.character == '.');
    let shift =
        if is_edge_marked { 0 } else { bare_columns.min(layout.margin.chars().count() as i32) };
    for Mark { cell, .. } in &mut layout.marks {
        cell.column = if is_spaced { cell.column / 2 } else { cell.column + shift };
    }
}
