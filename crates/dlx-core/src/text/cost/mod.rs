//! Costs as people write them, and as the whole numbers that a matrix holds.

mod decimal;
mod notation;
mod scale;

pub(super) use decimal::{Decimal, Fault};
pub(super) use notation::{DecimalMark, read};
pub(super) use scale::Scale;
