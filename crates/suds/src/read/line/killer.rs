//! The two forms in which killers are passed round on one line.
//!
//! In the first, each of 81 characters heads a cage and gives its sum, or points to a neighbour in
//! the same cage. In the second, JSudoku's, each of 81 numbers is a sum and a cage's id.

use std::collections::BTreeMap;

use crate::model::{CLASSIC_CELLS, CLASSIC_SIZE, Cell, Geometry, Grid, Offset, Shape, Symbols};
use crate::read::sheet::Sheet;
use crate::text::{Line, ReadError, Token};

/// What follows the boxes in the second form, without and with both diagonals.
const PLAIN: &[u8] = b"::k:";
const WITH_DIAGONALS: &[u8] = b":d:k:";
/// A number of the second form is so many times the sum, plus the id.
const IDS: usize = 256;

/// The characters for the sums from 0 to 45.
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// The pointers that no grid of givens has.
const ARROWS: &[u8] = b"<>^`";
/// A line that has lost or gained no more characters than a row has is still meant as a killer.
const MOST_SLIPS: usize = CLASSIC_SIZE;
/// Published killers have over 40 arrows. A word with so many is meant as one, whatever its faults.
const MANY_ARROWS: usize = 20;

struct Cage {
    /// It is 0 if there is none.
    sum: usize,
    cells: Vec<Cell>,
}

/// Each cage, by its head or its id.
type Cages = BTreeMap<usize, Cage>;

/// The puzzle in a word, or why it cannot be had. `None` if the word is no killer.
pub(super) fn read(word: Token<'_>) -> Option<Result<Sheet, ReadError>> {
    let colon = word.text.iter().position(|&c| c == b':');
    if let Some(colon) = colon
        && let Some(flags) =
            [PLAIN, WITH_DIAGONALS].into_iter().find(|flags| word.text[colon..].starts_with(flags))
    {
        return Some(read_numbered(word, colon, flags));
    }
    if word.text.len().abs_diff(CLASSIC_CELLS) > MOST_SLIPS {
        return None;
    }
    let arrows = word.text.iter().filter(|c| ARROWS.contains(c)).count();
    if arrows >= MANY_ARROWS && word.text.iter().any(u8::is_ascii_alphanumeric) {
        return Some(read_pointers(word));
    }
    // One stray character among digits is a slip in a classic puzzle.
    let pointers = arrows + word.text.iter().filter(|&&c| c == b'v').count();
    let has_letter = word.text.iter().any(u8::is_ascii_uppercase);
    let may_be_killer = pointers > 1 || (pointers == 1 && has_letter);
    if !may_be_killer {
        return None;
    }
    read_pointers(word).ok().map(Ok)
}

fn read_pointers(word: Token<'_>) -> Result<Sheet, ReadError> {
    if word.text.len() != CLASSIC_CELLS {
        let message =
            format!("this killer has {} characters, but needs {CLASSIC_CELLS}", word.text.len());
        return Err(word.error(message));
    }
    let mut cages = Cages::new();
    for cell in geometry().cells() {
        let head = head_of(cell, word)?.index();
        let Some(sum) = SUMS.iter().position(|&c| c == word.text[head]) else {
            let character = word.part(head..head + 1);
            let message =
                format!("`{}` is neither a cage's sum nor a pointer", character.written());
            let help = "a sum is `0-9`, `A-Z` for 10 to 35, or `a-j` for 36 to 45";
            return Err(character.error(message).with_help(help));
        };
        let cage = cages.entry(head).or_insert(Cage { sum, cells: Vec::new() });
        cage.cells.push(cell);
    }
    cages.retain(|_, cage| cage.sum > 0 || cage.cells.len() > 1);
    Ok(sheet(&cages, word.line.number))
}

/// The cell at which the pointers from `start` end.
fn head_of(start: Cell, word: Token<'_>) -> Result<Cell, ReadError> {
    let error = |cell: Cell, fault: &str| {
        let pointer = word.part(cell.index()..cell.index() + 1);
        pointer.error(format!("the pointer in {} {fault}", geometry().cell_name(cell)))
    };
    let mut cell = start;
    for _ in 0..CLASSIC_CELLS {
        let Some(offset) = pointer(word.text[cell.index()]) else { return Ok(cell) };
        cell = geometry().step(cell, offset).ok_or_else(|| error(cell, "leads out of the grid"))?;
    }
    Err(error(start, "leads round in a circle, and to no sum"))
}

fn pointer(character: u8) -> Option<Offset> {
    let (down, right) = match character {
        b'<' => (0, -1),
        b'>' => (0, 1),
        b'^' => (-1, 0),
        b'v' => (1, 0),
        b'`' => (-1, -1),
        b'\'' => (-1, 1),
        b',' => (1, -1),
        b'.' => (1, 1),
        _ => return None,
    };
    Some(Offset { down, right })
}

/// The word's `flags` start at `colon`.
fn read_numbered(word: Token<'_>, colon: usize, flags: &[u8]) -> Result<Sheet, ReadError> {
    let boxes = word.part(0..colon);
    if !boxes.is("3x3") {
        return Err(boxes.error("a killer in this form is read only with boxes of 3x3"));
    }
    let list = word.part(colon + flags.len()..word.text.len());
    let numbers: Vec<_> =
        list.split(|c| c == b':').filter(|number| !number.text.is_empty()).collect();
    if numbers.len() != CLASSIC_CELLS {
        let message =
            format!("this killer has {} numbers, but needs {CLASSIC_CELLS}", numbers.len());
        return Err(word.error(message));
    }
    let mut cages = Cages::new();
    for (cell, token) in geometry().cells().zip(numbers) {
        let Ok(number) = String::from_utf8_lossy(token.text).parse::<usize>() else {
            return Err(token.error(format!("`{}` is not a number", token.written())));
        };
        let sum = number / IDS;
        let id = number % IDS;
        if sum == 0 {
            continue;
        }
        let cage = cages.entry(id).or_insert(Cage { sum, cells: Vec::new() });
        if cage.sum != sum {
            let message = format!("cage {id} has the sum {sum} here, but {} before", cage.sum);
            return Err(token.error(message));
        }
        cage.cells.push(cell);
    }
    let mut sheet = sheet(&cages, word.line.number);
    if flags == WITH_DIAGONALS {
        sheet.rules.add(Line::new(sheet.line, "variant: x"));
    }
    Ok(sheet)
}

/// An empty grid under a `cage:` line for each.
fn sheet(cages: &Cages, number: usize) -> Sheet {
    let mut sheet = Sheet::new(number, Grid::blank(CLASSIC_SIZE, Symbols::USUAL));
    for Cage { sum, cells } in cages.values() {
        let sum = if *sum == 0 { String::new() } else { format!(" {sum}") };
        let names: Vec<String> = cells.iter().map(|&cell| geometry().cell_name(cell)).collect();
        sheet.rules.add(Line::new(number, &format!("cage:{sum} {}", names.join(" "))));
    }
    sheet
}

fn geometry() -> Geometry {
    Geometry::new(Shape::CLASSIC)
}
