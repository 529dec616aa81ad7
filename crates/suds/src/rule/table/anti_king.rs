//! `variant: anti-king`. Cells a king's move apart differ.

use crate::constraint::Constraints;
use crate::model::Offset;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["anti-king"],
    noun: "anti-king rule",
    syntax: Syntax::Variant(Variant::AntiKing),
    statement: |_| "Cells that touch, even at a corner, are different.".to_owned(),
    treats_digits_alike: true,
    objection: None,
    demand: |_| "forbids equal digits a king's move apart".to_owned(),
    breach: |rule, grid| Repeat::a_move_apart("king", &MOVES, grid, rule.geometry),
    lower,
    figures: |_| Vec::new(),
    sampler: Sampler::WholeGrid,
};

/// The diagonal moves that go down. Those that go up join the same cells from the other end, and
/// the straight ones stay in a row or a column.
const MOVES: [Offset; 2] = [Offset { down: 1, right: -1 }, Offset { down: 1, right: 1 }];

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in rule.geometry.cells_apart(&MOVES) {
        constraints.separate(cells, "a king's move apart");
    }
}
