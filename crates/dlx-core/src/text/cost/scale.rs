//! Keeps a matrix's costs whole, by multiplying them all by one power of ten.

use super::decimal::{Decimal, shifted};
use crate::diagnostic::Diagnostic;
use crate::matrix::{Matrix, Row};
use crate::text::lines::at;

/// The least power of ten that makes the costs so far whole.
#[derive(Clone, Debug)]
pub struct Scale<'t> {
    text: &'t str,
    places: u32,
    /// The first cost to need so many places, as it is written.
    finest: &'t str,
    /// The greatest cost, scaled. If it fits, they all do.
    greatest: u64,
    greatest_text: &'t str,
}

impl<'t> Scale<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, places: 0, finest: "", greatest: 0, greatest_text: "" }
    }

    pub fn places(&self) -> u32 {
        self.places
    }

    /// Only the places, for a matrix that is to get no more costs.
    pub fn detached(&self) -> Scale<'static> {
        Scale { places: self.places, ..Scale::new("") }
    }

    /// Gives `row` the `cost` that is `written` in this part of the text.
    pub fn put(
        &mut self,
        matrix: &mut Matrix,
        row: Row,
        cost: Decimal,
        written: &'t str,
    ) -> Result<(), Diagnostic> {
        if cost.places() > self.places {
            self.refine(matrix, cost.places(), written)?;
        }
        let scaled = cost.scaled(self.places).ok_or_else(|| self.overflow(written, written))?;
        if scaled > self.greatest {
            self.greatest = scaled;
            self.greatest_text = written;
        }
        matrix.put_cost(row, Some(scaled));
        Ok(())
    }

    /// Scales the earlier costs again. Places are few, so this is seldom done.
    fn refine(
        &mut self,
        matrix: &mut Matrix,
        places: u32,
        written: &'t str,
    ) -> Result<(), Diagnostic> {
        let zeros = places - self.places;
        self.places = places;
        self.finest = written;
        let greatest = shifted(self.greatest, zeros);
        self.greatest = greatest.ok_or_else(|| self.overflow(written, self.greatest_text))?;
        for row in matrix.rows.keys() {
            let cost = matrix.rows[row].cost.and_then(|cost| shifted(cost, zeros));
            matrix.put_cost(row, cost);
        }
        Ok(())
    }

    fn overflow(&self, place: &str, large: &str) -> Diagnostic {
        let message = format!(
            "the cost `{large}` is too large to be held to as many decimal places as `{}`",
            self.finest
        );
        let help = format!(
            "round the costs to fewer places; they are held exactly, in up to {} digits",
            u64::MAX.ilog10()
        );
        at(self.text, place, message).with_help(help)
    }
}
