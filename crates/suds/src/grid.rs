//! A square of digits, and the symbols that it is written in.

use std::fmt;

use smallvec::SmallVec;

use crate::rules::Digit;

/// A square of digits, perhaps with blanks. It prints as a line for each row, in the symbols that
/// its puzzle was written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: u8,
    pub(crate) symbols: Symbols,
    pub(crate) digits: SmallVec<[Digit; 81]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// A run of `0-9A-Z` that starts at this index: 0 for `0-F`, 1 for `1-9A-G`, 10 for `A-P`.
    Characters { first: u8, lower_case: bool },
    /// Decimal numbers, with a space between them.
    Numbers,
}

impl Symbols {
    pub const USUAL: Self = Self::Characters { first: 1, lower_case: false };

    /// A blank is `.`.
    pub fn name(self, digit: Digit) -> String {
        match self {
            _ if digit == 0 => ".".to_owned(),
            Self::Numbers => digit.to_string(),
            Self::Characters { first, lower_case } => {
                let symbol = char::from_digit(u32::from(first + digit - 1), 36).unwrap_or('?');
                if lower_case { symbol } else { symbol.to_ascii_uppercase() }.to_string()
            }
        }
    }
}

impl Grid {
    pub(crate) fn new(size: usize, symbols: Symbols, digits: SmallVec<[Digit; 81]>) -> Self {
        Self { size: size as u8, symbols, digits }
    }

    /// A 9×9 grid in the symbols of this one.
    #[inline]
    pub(crate) fn with_classic(&self, digits: [Digit; 81]) -> Self {
        Self { digits: SmallVec::from_buf(digits), ..*self }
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
        if let (Ok(mut line), Symbols::USUAL) =
            (<[Digit; 81]>::try_from(&self.digits[..]), self.symbols)
        {
            line.iter_mut()
                .for_each(|digit| *digit = if *digit == 0 { b'.' } else { b'0' + *digit });
            out.extend_from_slice(&line);
        } else {
            out.extend(self.to_line().bytes());
        }
    }

    /// Whether this has every digit that `other` has.
    pub(crate) fn extends(&self, other: &Self) -> bool {
        let keeps = |(&mine, &theirs): (&Digit, &Digit)| (theirs == 0) | (mine == theirs);
        self.size == other.size
            && self.digits.iter().zip(&other.digits).fold(true, |all, pair| all & keeps(pair))
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    fn text(&self, digits: &[Digit]) -> String {
        let names: Vec<String> = digits.iter().map(|&digit| self.symbols.name(digit)).collect();
        names.join(if self.symbols == Symbols::Numbers { " " } else { "" })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.chunks(self.size()).try_for_each(|row| writeln!(f, "{}", self.text(row)))
    }
}
