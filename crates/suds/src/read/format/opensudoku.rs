//! The games that OpenSudoku exports. After a line with a version, each cell is its value, its
//! notes, and whether the player may edit it: `5|-|0|`.

use crate::model::{BLANK, CLASSIC_CELLS, CLASSIC_SIZE, Digit, Grid};
use crate::read::sheet::Sheet;

/// Later versions have two kinds of notes.
const FIELDS_OF_CELL: [usize; 2] = [3, 4];

/// The game in `data`, if it is one. A player's notes are not taken for pencil marks, since they
/// need not be complete.
pub(super) fn read(data: &str, line: usize) -> Option<Sheet> {
    let cells = data.split_whitespace().last()?.strip_suffix('|')?;
    let fields: Vec<&str> = cells.split('|').collect();
    let width = FIELDS_OF_CELL.into_iter().find(|width| width * CLASSIC_CELLS == fields.len())?;
    let mut givens = [BLANK; CLASSIC_CELLS];
    let mut entries = vec![BLANK; CLASSIC_CELLS];
    for (cell, fields) in fields.chunks(width).enumerate() {
        let digit = fields[0].parse().ok().filter(|&digit| digit <= CLASSIC_SIZE as Digit)?;
        match fields[width - 1] {
            "0" => givens[cell] = digit,
            "1" => entries[cell] = digit,
            _ => return None,
        }
    }
    let mut sheet = Sheet::new(line, Grid::classic(givens));
    if entries.iter().any(|&entry| entry != BLANK) {
        sheet.notes.entries = entries;
    }
    Some(sheet)
}
