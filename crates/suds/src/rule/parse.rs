//! Reads the words of a rule's line as its arguments.

use super::arguments::Arguments;
use super::direction::{DIAGONALS, SIDES, first_seen};
use super::form::{Cells, Form, Number};
use crate::model::{Cell, Geometry, Offset, or_list};
use crate::text::{ReadError, Token};

/// Enough for a line to pass through every cell of the largest grid, and to cross itself.
const MOST_CELLS: usize = 1000;

/// A cell's name as it is written: from 1, and perhaps outside the grid.
pub(crate) struct Coordinates {
    row: usize,
    column: usize,
}

impl Coordinates {
    /// The steps along rows and columns from this cell to `other`.
    pub fn distance(&self, other: &Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

/// The row and column in a word such as `r1c2` or `R1C2`.
pub(crate) fn cell_coordinates(word: Token<'_>) -> Option<Coordinates> {
    if !word.text.first()?.eq_ignore_ascii_case(&b'r') {
        return None;
    }
    let letter_c = word.text.iter().position(|letter| letter.eq_ignore_ascii_case(&b'c'))?;
    let row = word.part(1..letter_c).number()?;
    let column = word.part(letter_c + 1..word.text.len()).number()?;
    Some(Coordinates { row, column })
}

/// The words of one line that are still to be read.
pub(super) struct Parser<'l> {
    /// The word before the colon. An error about the line as a whole points here.
    pub key: Token<'l>,
    pub words: &'l [Token<'l>],
    pub geometry: Geometry,
}

impl<'l> Parser<'l> {
    pub fn arguments(mut self, form: Form) -> Result<Arguments, ReadError> {
        let arguments = match form {
            Form::Cells(number, cells) => {
                let number = self.leading_number(number)?;
                Arguments { number, ..Arguments::on(self.cells(cells)?) }
            }
            Form::Digits => {
                let numbers = self.digits()?;
                Arguments { numbers, ..Arguments::on(self.cells(Cells::Set)?) }
            }
            Form::Diagonal => {
                let number = Some(self.number()?);
                let first = self.cell()?;
                let direction = self.direction(&DIAGONALS)?;
                Arguments { number, ..Arguments::looking(self.geometry, first, direction) }
            }
            Form::Side => {
                let number = Some(self.number()?);
                let direction = self.direction(&SIDES)?;
                let line = self.up_to_size("row or column")?;
                let first = first_seen(self.geometry, direction, line - 1);
                Arguments { number, ..Arguments::looking(self.geometry, first, direction) }
            }
            Form::Labels => Arguments { numbers: self.regions()?, ..Arguments::default() },
        };
        match self.words.first() {
            Some(extra) => Err(extra.error(format!("`{}` is one word too many", extra.written()))),
            None => Ok(arguments),
        }
    }

    /// `wanted` is what the word should be, such as `a cell`.
    fn word(&mut self, wanted: &str) -> Result<Token<'l>, ReadError> {
        let word = self.words.split_off_first();
        word.copied().ok_or_else(|| self.key.error(format!("this rule lacks {wanted}")))
    }

    fn is_at_cell(&self) -> bool {
        self.words.first().is_some_and(|&word| cell_coordinates(word).is_some())
    }

    fn number(&mut self) -> Result<usize, ReadError> {
        let word = self.word("a number")?;
        let message = || format!("`{}` is not a number from 0 to 9999", word.written());
        word.number().ok_or_else(|| word.error(message()))
    }

    fn leading_number(&mut self, kind: Number) -> Result<Option<usize>, ReadError> {
        let starts_with_figure =
            |word: &&Token<'_>| word.text.iter().take(1).any(u8::is_ascii_digit);
        match (kind, self.words.first().filter(starts_with_figure)) {
            (Number::Required, _) => self.number().map(Some),
            (Number::None, _) | (_, None) => Ok(None),
            (Number::Optional, Some(_)) => Ok(Some(self.number()?).filter(|&number| number != 0)),
            (Number::Default(of_size), Some(word)) => match self.number()? {
                0 => Err(word.error("this number must be at least 1")),
                number => Ok((number != of_size(self.geometry.size)).then_some(number)),
            },
        }
    }

    /// A number from 1 to the size of the grid, which stands for a `noun`.
    fn up_to_size(&mut self, noun: &str) -> Result<usize, ReadError> {
        let size = self.geometry.size;
        let word = self.word(&format!("a {noun}"))?;
        let number = word.number().filter(|number| (1..=size).contains(number));
        let message = || format!("`{}` is not a {noun} from 1 to {size}", word.written());
        number.ok_or_else(|| word.error(message()))
    }

    /// Those before the first cell, in ascending order. There is at least one.
    fn digits(&mut self) -> Result<Vec<usize>, ReadError> {
        let mut digits = vec![self.up_to_size("digit")?];
        while !self.words.is_empty() && !self.is_at_cell() {
            digits.push(self.up_to_size("digit")?);
        }
        digits.sort_unstable();
        Ok(digits)
    }

    fn direction(&mut self, choices: &[(&str, Offset)]) -> Result<Offset, ReadError> {
        let wanted = or_list(choices.iter().map(|(name, _)| format!("`{name}`")));
        let word = self.word(&wanted)?;
        match choices.iter().find(|(name, _)| word.is(name)) {
            Some(&(_, direction)) => Ok(direction),
            None => Err(word.error(format!("`{}` is not {wanted}", word.written()))),
        }
    }

    fn cell(&mut self) -> Result<Cell, ReadError> {
        let word = self.word("a cell")?;
        let Some(Coordinates { row, column }) = cell_coordinates(word) else {
            return Err(word.error(format!("`{}` is not a cell", word.written())));
        };
        let size = self.geometry.size;
        let inside = 1..=size;
        if !inside.contains(&row) || !inside.contains(&column) {
            return Err(word.error(format!("{} is outside the {size}×{size} grid", word.written())));
        }
        Ok(self.geometry.cell(row - 1, column - 1))
    }

    /// All the words that are left.
    fn cells(&mut self, kind: Cells) -> Result<Vec<Cell>, ReadError> {
        if let Some(extra) = self.words.get(MOST_CELLS) {
            return Err(extra.error(format!("a rule is limited to {MOST_CELLS} cells")));
        }
        let must_differ = matches!(kind, Cells::Two | Cells::Set);
        let mut cells = vec![self.cell()?];
        while let Some(word) = self.words.first() {
            let cell = self.cell()?;
            if must_differ && cells.contains(&cell) {
                return Err(word.error(format!("{} is in this rule already", word.written())));
            }
            cells.push(cell);
        }
        let count = cells.len();
        let miscount = |needed| self.key.error(format!("this rule needs {needed}, not {count}"));
        match kind {
            Cells::AtLeast(fewest) if count < fewest => {
                return Err(miscount(format!("at least {fewest} cells")));
            }
            Cells::Two if count != 2 => return Err(miscount("2 cells".to_owned())),
            Cells::Set => cells.sort_unstable(),
            _ => {}
        }
        Ok(cells)
    }

    /// The region of each cell. They count from 0, in the order of their first cells.
    fn regions(&mut self) -> Result<Vec<usize>, ReadError> {
        let size = self.geometry.size;
        let labels = self.labels()?;
        let names: Vec<String> = labels.iter().map(Token::written).collect();
        let mut distinct: Vec<&String> = Vec::new();
        for (name, label) in names.iter().zip(&labels) {
            if distinct.contains(&name) {
                continue;
            }
            let cells = names.iter().filter(|&other| other == name).count();
            if cells != size {
                let message =
                    format!("region `{name}` has {cells} cells, but each must have {size}");
                return Err(label.error(message));
            }
            distinct.push(name);
        }
        let region =
            |name| distinct.iter().position(|&other| other == name).expect("it was listed");
        Ok(names.iter().map(region).collect())
    }

    /// A label is a word if there is one for each cell, and else a character.
    fn labels(&mut self) -> Result<Vec<Token<'l>>, ReadError> {
        let words = std::mem::take(&mut self.words);
        let cells = self.geometry.cell_count();
        if words.len() == cells {
            return Ok(words.to_vec());
        }
        let labels: Vec<_> = words.iter().flat_map(|word| word.characters()).collect();
        if labels.len() != cells {
            let found = labels.len();
            let message = format!("found {found} region labels, but the grid has {cells} cells");
            let help = "write a letter or digit for each cell, row by row";
            return Err(self.key.error(message).with_help(help));
        }
        Ok(labels)
    }
}
