//! What a rule has to say in an explanation, from the [`Tips`] of its kind.

use super::entry::Rule;
use super::form::{Cells, Form};
use super::table::TIPS;
use super::tips::{Narrowing, Tips};
use crate::model::Cell;

impl Rule<'_> {
    /// Whether it marks cells that have nothing to do with each other, as `odd:` does.
    pub fn is_of_marks(self) -> bool {
        matches!(self.entry.form(), Some(Form::Cells(_, Cells::Each)))
    }

    pub fn account(self, narrowing: &Narrowing<'_>) -> Option<Vec<String>> {
        Some(self.tips()?.account?(self, narrowing))
    }

    pub fn name_of_part(self, cells: &[Cell]) -> Option<&'static str> {
        (self.tips()?.name_of_part)(self, cells)
    }

    pub fn remark(self) -> Option<String> {
        (self.tips()?.remark)(self)
    }

    pub(super) fn digits_in_demand(self) -> Vec<usize> {
        self.tips().map(|tips| (tips.digits_in_demand)(self)).unwrap_or_default()
    }

    fn tips(self) -> Option<&'static Tips> {
        TIPS.iter().find(|tips| tips.entry == self.entry)
    }
}
