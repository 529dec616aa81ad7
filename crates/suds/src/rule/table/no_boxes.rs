//! `variant: no-boxes`. Only rows and columns hold every digit.

use crate::rule::entry::{Entry, Syntax};
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["no-boxes"],
    noun: "no-boxes rule",
    syntax: Syntax::Variant(Variant::NoBoxes),
    statement: |_| "There are no boxes.".to_owned(),
    treats_digits_alike: true,
    objection: None,
    demand: |_| "allows repeats in a box".to_owned(),
    breach: |_, _| None,
    lower: |_, constraints| constraints.remove_boxes(),
    figures: |_| Vec::new(),
    sampler: Sampler::WholeGrid,
};
