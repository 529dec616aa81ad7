//! What a puzzle is: its symbols, its clues and its solutions. Every other folder builds on this.

mod bounds;
mod category;
mod clue;
mod expression;
mod fact;
mod kind;
mod puzzle;
mod quantity;
pub(crate) mod quoting;
mod scale;
mod solution;
mod symbol;
mod text;
mod values;

pub(crate) use bounds::Bounds;
pub(crate) use category::{call_name, written_call_name};
pub(crate) use clue::{Clue, Rule};
pub(crate) use expression::{Atom, Condition, Junction, Operator, Relation, Term};
pub(crate) use fact::Fact;
pub(crate) use kind::{Kind, at_most_twice};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{Category, Group};
pub(crate) use quantity::{
    Amount, Dimension, Fraction, Measure, Notation, Quantity, greatest_common_divisor,
    number_in_words, read_ordinal,
};
pub(crate) use scale::{Reliance, Scale, rows_more_ordered_than_first};
pub use solution::Solution;
pub(crate) use symbol::{BySymbol, CategoryId, Placement, Position, Shape, Symbol};
pub(crate) use text::is_spoiler;
pub(crate) use values::{Affixes, FixedPoint, Values, first_number, is_amount};
