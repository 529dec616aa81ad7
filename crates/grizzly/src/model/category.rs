//! What a row offers to `?` clues: its name, its real values and its quantities.

use std::borrow::Cow;

use super::puzzle::{Category, Puzzle};
use super::quantity::Quantity;
use super::quoting::{in_quotes, is_syntax, quoted};
use super::symbol::CategoryId;

impl Category {
    /// What [`Term::Real`](super::Term::Real) is for each entry. It is empty without a measure.
    pub fn real_values(&self) -> &[i128] {
        self.measure.as_ref().map_or(&[], |measure| &measure.whole.numerators)
    }

    /// Whether bare numbers go by its real values: so for `$4 $6`, but not for `March May`.
    pub fn shows_real_values(&self) -> bool {
        let Some(measure) = &self.measure else { return false };
        let one = 10_i128.pow(self.values.places);
        let agree = |(&written, &real): (&i128, &i128)| {
            let scaled = written.checked_mul(measure.whole.denominator);
            scaled.is_some() && scaled == real.checked_mul(one)
        };
        self.values.scaled.iter().zip(self.real_values()).all(agree)
    }

    /// Whether a clue may do arithmetic on its entries with bare numbers, and get real values.
    pub fn has_plain_real_values(&self) -> bool {
        self.shows_real_values() && !self.values.in_doubt
    }

    /// What `text` is beside its real values, if anything.
    pub fn quantity(&self, text: &str) -> Option<Quantity> {
        self.measure.as_ref()?.quantity(text, self.name.as_deref())
    }
}

/// What a `?` clue calls one of `rows`: its name, or else `row2`. If another row has that name, it
/// is `row2_`.
pub(crate) fn call_name(rows: &[Category], row: CategoryId) -> Cow<'_, str> {
    if let Some(name) = rows[row.number()].name.as_deref().filter(|name| !name.is_empty()) {
        return name.into();
    }
    let mut name = format!("row{}", row.number() + 1);
    while rows.iter().any(|other| other.name.as_ref() == Some(&name)) {
        name.push('_');
    }
    name.into()
}

/// The [`call_name`], as it is written before `(`.
pub(crate) fn written_call_name(rows: &[Category], row: CategoryId) -> String {
    let name = call_name(rows, row);
    let needs_quotes = is_syntax(&name) || name == "abs" || name.starts_with('#');
    if needs_quotes { in_quotes(&name) } else { quoted(&name).into_owned() }
}

impl Puzzle {
    /// A row as a `?` clue writes it before `(`.
    pub(crate) fn row_in_expression(&self, row: CategoryId) -> String {
        written_call_name(&self.categories, row)
    }
}
