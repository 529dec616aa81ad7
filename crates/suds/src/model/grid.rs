//! A square of digits, and the symbols that it is written in.

use std::fmt;

use tinyvec::TinyVec;

use super::candidate::Placement;
use super::cell::{Cell, PerCell};
use super::digits::{BLANK, Digit, Digits};

/// The size of nearly all puzzles.
pub(crate) const CLASSIC_SIZE: usize = 9;
/// A grid of up to this many cells is kept without an allocation.
pub(crate) const CLASSIC_CELLS: usize = CLASSIC_SIZE * CLASSIC_SIZE;

/// A square of digits, perhaps with blanks. It prints as a line for each row, in the symbols that
/// its puzzle was written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: u8,
    pub(crate) symbols: Symbols,
    pub(crate) digits: TinyVec<[Digit; CLASSIC_CELLS]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// A run of `0-9A-Z` that starts at this index: 0 for `0-F`, 1 for `1-9A-G`, 10 for `A-P`.
    Characters { first: u8, lower_case: bool },
    /// Any letters, in the order of the alphabet. `set` has a bit for each, with `A` the lowest. It
    /// is kept as bytes, which need no padding in a [`Grid`].
    Word { set: [u8; 4], lower_case: bool },
    /// Decimal numbers, with a space between them.
    Numbers,
}

impl Symbols {
    /// `1-9`, and then letters.
    pub const USUAL: Self = Self::Characters { first: 1, lower_case: false };
    /// Capital letters from `A`.
    pub const LETTERS: Self = Self::Characters { first: Self::FIRST_LETTER, lower_case: false };
    /// The index of `A` in `0-9A-Z`.
    pub const FIRST_LETTER: u8 = 10;

    /// The digit, up to `size`, that has this name in either case.
    fn digit_named(self, name: &str, size: u8) -> Option<Digit> {
        (1..=size).find(|&digit| self.name(digit).eq_ignore_ascii_case(name))
    }

    /// The symbol of the digit with this value, if a grid of this size has one and it is not that
    /// number.
    pub fn other_name(self, value: usize, size: usize) -> Option<String> {
        let name = (1..=size).contains(&value).then(|| self.name(value as Digit))?;
        (name != value.to_string()).then_some(name)
    }

    /// A blank is `.`.
    pub fn name(self, digit: Digit) -> String {
        const NUMERALS_AND_LETTERS: u32 = 36;
        if digit == BLANK {
            return ".".to_owned();
        }
        match self {
            Self::Numbers => digit.to_string(),
            Self::Word { set, lower_case } => {
                let letter =
                    Digits::from_bits(u32::from_le_bytes(set)).iter().nth(usize::from(digit) - 1);
                let alphabet = Self::Characters { first: Self::FIRST_LETTER, lower_case };
                letter.map_or("?".to_owned(), |letter| alphabet.name(letter))
            }
            Self::Characters { first, lower_case } => {
                let index = u32::from(first) + u32::from(digit) - 1;
                let symbol = char::from_digit(index, NUMERALS_AND_LETTERS).unwrap_or('?');
                let symbol = if lower_case { symbol } else { symbol.to_ascii_uppercase() };
                symbol.to_string()
            }
        }
    }
}

impl Grid {
    pub(crate) fn blank(size: usize, symbols: Symbols) -> Self {
        let mut digits = TinyVec::new();
        digits.resize(size * size, BLANK);
        Self { size: size as u8, symbols, digits }
    }

    /// A 9×9 grid in the usual symbols.
    #[inline]
    pub(crate) fn classic(digits: [Digit; CLASSIC_CELLS]) -> Self {
        Self { size: CLASSIC_SIZE as u8, symbols: Symbols::USUAL, digits: digits.into() }
    }

    /// A 9×9 grid in the symbols of this one.
    #[inline]
    pub(crate) fn with_classic(&self, digits: [Digit; CLASSIC_CELLS]) -> Self {
        Self { digits: digits.into(), ..*self }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        usize::from(self.size)
    }

    /// The digits, row by row, counted from 1 whatever their symbols. A blank is 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The whole grid on one line, with no line end.
    pub fn to_line(&self) -> String {
        self.text(&self.digits)
    }

    /// Appends [`to_line`](Self::to_line) to a buffer.
    pub fn write_line(&self, out: &mut Vec<u8>) {
        // A batch prints millions of classic grids, so those are written without a string.
        if self.symbols == Symbols::USUAL
            && let Ok(mut line) = <[Digit; CLASSIC_CELLS]>::try_from(&self.digits[..])
        {
            for digit in &mut line {
                *digit = if *digit == BLANK { b'.' } else { b'0' + *digit };
            }
            out.extend_from_slice(&line);
        } else {
            out.extend(self.to_line().bytes());
        }
    }

    pub(crate) fn get(&self, cell: Cell) -> Digit {
        self.digits[cell.index()]
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell.index()] = digit;
    }

    /// The cells that are not blank, with their digits.
    pub(crate) fn placements(&self) -> impl Iterator<Item = Placement> {
        let filled = self.digits.iter().enumerate().filter(|&(_, &digit)| digit != BLANK);
        filled.map(|(index, &digit)| Placement { cell: Cell(index), digit })
    }

    /// Each digit of a full grid as a set.
    pub(crate) fn to_sets(&self) -> PerCell<Digits> {
        self.digits.iter().map(|&digit| Digits::only(digit)).collect()
    }

    /// Whether this has every digit that `other` has.
    pub(crate) fn extends(&self, other: &Self) -> bool {
        if self.size != other.size {
            return false;
        }
        // There is no early exit, so that the loop can use vector instructions.
        let mut keeps_all = true;
        for (&mine, &theirs) in self.digits.iter().zip(other.digits.iter()) {
            keeps_all &= (theirs == BLANK) | (mine == theirs);
        }
        keeps_all
    }

    /// Whether this has every digit that `other` has, and more.
    pub(crate) fn adds_to(&self, other: &Self) -> bool {
        let respelt = self.respelt(other.symbols);
        respelt.extends(other) && respelt.digits != other.digits
    }

    /// The number of cells that are not blank.
    pub(crate) fn filled(&self) -> usize {
        self.digits.iter().filter(|&&digit| digit != BLANK).count()
    }

    /// The grid with its blanks filled from `entries`, which has a digit for every cell or none.
    pub(crate) fn with_entries(&self, entries: &[Digit]) -> Self {
        let mut grid = self.clone();
        for (digit, &entry) in grid.digits.iter_mut().zip(entries) {
            if *digit == BLANK {
                *digit = entry;
            }
        }
        grid
    }

    /// For each cell, the digit that this adds to `givens`. `None` if it changes one of them.
    pub(crate) fn entries_beyond(&self, givens: &Self) -> Option<Vec<Digit>> {
        if self.size != givens.size {
            return None;
        }
        let mut entries = Vec::new();
        for (&given, &digit) in givens.digits.iter().zip(&self.respelt(givens.symbols).digits) {
            if given == BLANK {
                entries.push(digit);
            } else if digit == given || digit == BLANK {
                entries.push(BLANK);
            } else {
                return None;
            }
        }
        Some(entries)
    }

    /// The same text, read in the symbols of its puzzle. By itself a grid may not show them: the
    /// zeros of a solution in `0-8` pass for blanks. If it has other symbols, their order counts.
    pub(crate) fn respelt(&self, symbols: Symbols) -> Self {
        let mut grid = Self { symbols, ..self.clone() };
        if symbols == self.symbols {
            return grid;
        }
        let size = self.size;
        let digit_of = |name: &str| symbols.digit_named(name, size);
        let blanks_are_zeros = self.digits.len() - self.filled() == self.size();
        let blank = digit_of("0").filter(|_| blanks_are_zeros).unwrap_or(BLANK);
        let mut meanings = vec![Some(blank)];
        meanings.extend((1..=size).map(|digit| digit_of(&self.symbols.name(digit))));
        if let Some(digits) =
            self.digits.iter().map(|&digit| meanings[usize::from(digit)]).collect()
        {
            grid.digits = digits;
        }
        grid
    }

    /// Pencil marks that were read with this grid, as [`respelt`](Self::respelt) would read them.
    pub(crate) fn respelt_marks(&self, marks: &[Digits], symbols: Symbols) -> Vec<Digits> {
        let all = Digits::up_to(self.size());
        let meaning = |digit| symbols.digit_named(&self.symbols.name(digit), self.size);
        // A cell that was left blank has every digit, in any symbols.
        let respell = |&digits: &Digits| -> Option<Digits> {
            if digits == all { Some(all) } else { digits.iter().map(meaning).collect() }
        };
        marks.iter().map(respell).collect::<Option<_>>().unwrap_or_else(|| marks.to_vec())
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.digits.contains(&BLANK)
    }

    fn text(&self, digits: &[Digit]) -> String {
        let names: Vec<String> = digits.iter().map(|&digit| self.symbols.name(digit)).collect();
        let separator = if self.symbols == Symbols::Numbers { " " } else { "" };
        names.join(separator)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.digits.chunks(self.size()) {
            writeln!(f, "{}", self.text(row))?;
        }
        Ok(())
    }
}
