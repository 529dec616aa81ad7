//! Reads a sudoku from text.

use dlx_core::Diagnostic;

use crate::rules::Rules;
use crate::{Grid, Puzzle};

impl Puzzle {
    /// Reads 81 cells, ignoring all but digits and dots. `0` and `.` are blanks.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let cells: Vec<_> =
            text.bytes().enumerate().filter(|&(_, c)| c == b'.' || c.is_ascii_digit()).collect();
        if cells.len() != 81 {
            let span = cells.get(81).or(cells.last()).map_or(0..0, |&(at, _)| at..at + 1);
            let error = Diagnostic::new(span, format!("there are {} cells, not 81", cells.len()));
            return Err(
                error.with_help("write a digit for each given, and `.` or `0` for each blank")
            );
        }
        let digits = cells.iter().map(|&(_, c)| c.saturating_sub(b'0')).collect();
        Ok(Self { rules: Rules::boxed(3, 3), givens: Grid { size: 9, digits } })
    }
}
