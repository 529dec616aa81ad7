//! A square of digits.

use std::fmt;

use crate::rules::Digit;

/// A square of digits, perhaps with blanks. It prints as a line for each row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) size: usize,
    pub(crate) digits: Vec<Digit>,
}

impl Grid {
    /// The digits, row by row, counted from 1. A blank is 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The whole grid on one line, with no line end.
    pub fn to_line(&self) -> String {
        self.digits.iter().map(|&digit| self.symbol(digit)).collect()
    }

    pub(crate) fn symbol(&self, digit: Digit) -> char {
        if digit == 0 { '.' } else { char::from(b'0' + digit) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.to_line();
        (0..self.size).try_for_each(|row| writeln!(f, "{}", &line[row * self.size..][..self.size]))
    }
}
