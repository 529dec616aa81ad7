//! A cell that may hold only some digits.

use crate::model::{Cell, Digits};

#[derive(Clone, Debug)]
pub(crate) struct Restriction {
    pub cell: Cell,
    pub digits: Digits,
}
