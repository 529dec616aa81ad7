//! Makes a sheet of a puzzle that is translated from f-puzzles.

use super::keyed::starts_rule;
use super::sizing::notes_size;
use super::written::Sheet;
use crate::fpuzzles::{Translated, Translation};
use crate::text::{Line, ReadError};

/// The puzzle starts on line `number`, and `line_of` says where each rule stands.
pub(crate) fn sheet(
    translation: Translation,
    number: usize,
    line_of: impl Fn(&Translated) -> usize,
) -> Result<Sheet, ReadError> {
    let mut sheet = Sheet { notes: translation.notes, ..Sheet::new(number, translation.givens) };
    for rule in &translation.rules {
        // An error shows the rule line, so its comment says where that came from.
        let line = Line::new(line_of(rule), &format!("{}  # from {}", rule.line, rule.origin()));
        if !starts_rule(&line) && !notes_size(&line) {
            return Err(line.trimmed().error("this is not a rule line"));
        }
        sheet.rules.add(line);
    }
    Ok(sheet)
}
