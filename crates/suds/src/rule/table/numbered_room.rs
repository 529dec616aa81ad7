//! `numbered-room:`, a digit, a side and a row or column. That is its Xth digit, where X is the
//! first.

use super::indexers::Pointer;
use super::outside;
use crate::model::Frame;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;
use crate::rule::tips::Tips;

pub(super) const ENTRY: Entry = Entry {
    names: &["numbered-room", "numbered-rooms"],
    noun: "numbered-room clue",
    syntax: Syntax::line(Form::Side, "7 bottom 4"),
    statement: |_| {
        "A number in a diamond outside the grid is the Xth digit from there, where X is the \
                first digit."
            .to_owned()
    },
    treats_digits_alike: false,
    objection: Some(outside::objection),
    demand: |rule| format!("makes the Xth digit {}, X being the first", rule.number()),
    breach: |rule, grid| pointer(rule).breach(rule, grid),
    lower: |rule, constraints| pointer(rule).lower(constraints),
    figures: |rule| outside::figures(rule, Frame::Diamond),
    sampler: Sampler::Sides,
};

pub(super) const TIPS: Tips =
    Tips { digits_in_demand: |rule| vec![rule.number()], ..Tips::of(&ENTRY) };

fn pointer(rule: Rule<'_>) -> Pointer {
    Pointer { cell: rule.cells[0], line: rule.cells.to_vec(), digit: rule.number() }
}
