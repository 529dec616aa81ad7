//! Puzzles that are written on one line, alone or among other fields.

use super::{candidates, pairing, spread};
use crate::model::{CLASSIC_CELLS, CLASSIC_SIZE, Shape};
use crate::read::settings::Purpose;
use crate::read::sheet::cells::{self, SMALLEST_CELLS};
use crate::read::sheet::{Puzzles, Sheet, cell_count, cut};
use crate::text::{BLANKS, Line, ReadError, Token, is_digit_or_dot};

/// About three quarters of a classic puzzle. Text this long is taken for a whole puzzle that has
/// lost some cells. Shorter text may be a frame, or a piece of a puzzle, such as 40 of its 81
/// cells.
pub(crate) const NEARLY_A_PUZZLE: usize = 60;
/// The characters of a 4×4 puzzle.
pub(crate) const SHORTEST_PUZZLE: usize = SMALLEST_CELLS;
/// A word longer than this is no row of any grid, even one with two cells too many.
const LONGEST_ROW: usize = Shape::MAX_SIZE + 2;

/// Why a field is not a puzzle. It becomes an error only if that is wanted, since an error has a
/// copy of the text round its place.
enum Fault<'l> {
    CellCount(usize),
    Symbol { cell: Token<'l>, size: usize },
    Other(ReadError),
}

/// A field that is nearly a puzzle.
struct NearMiss<'l> {
    field: Token<'l>,
    fault: Fault<'l>,
}

/// The puzzles on a line, which may be none. An error is a field that is nearly a puzzle.
pub(crate) fn read(line: &Line, sizes: &[usize], purpose: Purpose) -> Puzzles {
    if line.ascii.len() < SHORTEST_PUZZLE {
        return Ok(Vec::new());
    }
    let mut sheets = Vec::new();
    let mut near_miss = None;
    for field in line.words_with_entries().filter(may_be_puzzle) {
        match read_field(field, sizes) {
            Ok(found) => sheets.extend(found),
            Err(fault) if near_miss.is_none() && resembles_puzzle(field) => {
                near_miss = Some(NearMiss { field, fault });
            }
            Err(_) => {}
        }
    }
    // Beside a larger grid, a smaller one is an id.
    let size = sheets.iter().map(|sheet| sheet.givens.size()).max().unwrap_or(0);
    sheets.retain(|sheet| sheet.givens.size() == size);

    let is_the_puzzle = |near_miss: &mut NearMiss<'_>| {
        let rest_are_ids = 2 * size * size < near_miss.field.text.len();
        let rest_are_solutions = sheets.iter().all(Sheet::is_full);
        rest_are_ids || rest_are_solutions
    };
    if let Some(near_miss) = near_miss.take_if(is_the_puzzle) {
        return near_miss.read_as_piece(sizes).ok_or_else(|| near_miss.into_error(sizes));
    }
    match sheets.first_mut() {
        Some(first) => candidates::apply_hodoku_deletions(line, first)?,
        None => sheets = spread::read(line, sizes)?,
    }
    if purpose == Purpose::Puzzles {
        sheets.iter().try_for_each(Sheet::check_not_region_map)?;
        return Ok(pairing::without_solutions(sheets));
    }
    // A shorter field may be a hash.
    let unread = near_miss
        .filter(|near_miss| sheets.len() == 1 && 2 * near_miss.field.text.len() > size * size);
    pairing::with_answer(line, sheets, unread.map(|near_miss| near_miss.into_error(sizes)))
}

/// The error for a line that is just a puzzle, but for one symbol that no such puzzle has. [`read`]
/// passes over a line that is short enough to be a row.
pub(crate) fn wrong_symbol(line: &Line, sizes: &[usize]) -> Option<ReadError> {
    let near_miss = NearMiss::of_whole(line, sizes)?;
    matches!(near_miss.fault, Fault::Symbol { .. }).then(|| near_miss.into_error(sizes))
}

/// Likewise, where every symbol fits but they can be read in two ways.
pub(crate) fn unclear_symbols(line: &Line, sizes: &[usize]) -> Option<ReadError> {
    let near_miss = NearMiss::of_whole(line, sizes)?;
    matches!(near_miss.fault, Fault::Other(_)).then(|| near_miss.into_error(sizes))
}

impl<'l> NearMiss<'l> {
    fn of_whole(line: &'l Line, sizes: &[usize]) -> Option<Self> {
        let mut words = line.words_with_entries();
        let field = words.next().filter(may_be_puzzle)?;
        if words.next().is_some() {
            return None;
        }
        read_field(field, sizes).err().map(|fault| Self { field, fault })
    }

    /// A puzzle may be written in a few pieces, but an id must not fill up a short one.
    fn read_as_piece(&self, sizes: &[usize]) -> Option<Vec<Sheet>> {
        if self.field.text.len() >= NEARLY_A_PUZZLE || !sizes.contains(&CLASSIC_SIZE) {
            return None;
        }
        cell_count::read_digits_and_dots(std::slice::from_ref(self.field.line))
    }

    fn into_error(self, sizes: &[usize]) -> ReadError {
        match self.fault {
            Fault::CellCount(count) => cell_count::wrong_count(self.field, count, sizes),
            Fault::Symbol { cell, size } => {
                cell.error(format!("`{}` is not a symbol of a {size}×{size} grid", cell.written()))
            }
            Fault::Other(error) => error,
        }
    }
}

/// Rules and frames can have the length of a puzzle too.
fn may_be_puzzle(word: &Token<'_>) -> bool {
    word.text.len() >= SHORTEST_PUZZLE
        && (word.text.iter().any(u8::is_ascii_alphanumeric) || word.text.iter().all(|&c| c == b'.'))
}

/// As opposed to a row, a hash or a long name: over a third is blanks, or over nine tenths digits.
/// A hash in hex is about a sixteenth zeros and five eighths digits.
fn resembles_puzzle(field: Token<'_>) -> bool {
    let length = field.text.len();
    if length <= LONGEST_ROW {
        return false;
    }
    let blanks = field.text.iter().filter(|c| BLANKS.contains(c) || b"0xX".contains(c)).count();
    let digits = field.text.iter().filter(|c| c.is_ascii_digit()).count();
    let is_over_a_third_blank = 3 * blanks > length;
    let is_over_nine_tenths_digits = 10 * digits > 9 * length;
    is_over_a_third_blank || is_over_nine_tenths_digits
}

fn read_field<'l>(field: Token<'l>, sizes: &[usize]) -> Result<Vec<Sheet>, Fault<'l>> {
    if let Some(sheet) = sizes.iter().find_map(|&size| candidates::read_sukaku(field, size)) {
        return Ok(vec![sheet]);
    }
    let cells: Vec<_> = cut::single_cells(field).collect();
    let size = match sizes.iter().find(|&size| size * size == cells.len()) {
        Some(&size) => size,
        None if sizes.contains(&CLASSIC_SIZE) && is_joined_classics(field) => CLASSIC_SIZE,
        None => return Err(Fault::CellCount(cells.len())),
    };
    // Sixteen letters are likelier to be a word of prose.
    let is_in_letters = cells.len() > SMALLEST_CELLS && cells::all_fit(&cells, size);
    if !is_in_letters && let Some(&cell) = cells.iter().find(|&&cell| !cells::fits(cell, size)) {
        return Err(Fault::Symbol { cell, size });
    }
    cells::read_all(&cells, size).map_err(Fault::Other)
}

/// Whether it is several classic puzzles with nothing between them.
fn is_joined_classics(field: Token<'_>) -> bool {
    field.text.len().is_multiple_of(CLASSIC_CELLS) && field.text.iter().all(|&c| is_digit_or_dot(c))
}
