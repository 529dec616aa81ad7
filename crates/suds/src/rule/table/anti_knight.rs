//! `variant: anti-knight`. Cells a knight's move apart differ.

use crate::constraint::Constraints;
use crate::model::Offset;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["anti-knight"],
    noun: "anti-knight rule",
    syntax: Syntax::Variant(Variant::AntiKnight),
    statement: |_| "Cells a chess knight’s move apart are different.".to_owned(),
    treats_digits_alike: true,
    objection: None,
    demand: |_| "forbids equal digits a knight's move apart".to_owned(),
    breach: |rule, grid| Repeat::a_move_apart("knight", &MOVES, grid, rule.geometry),
    lower,
    figures: |_| Vec::new(),
    sampler: Sampler::WholeGrid,
};

/// The moves that go down. The others join the same cells from the other end.
const MOVES: [Offset; 4] = [
    Offset { down: 1, right: -2 },
    Offset { down: 1, right: 2 },
    Offset { down: 2, right: -1 },
    Offset { down: 2, right: 1 },
];

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in rule.geometry.cells_apart(&MOVES) {
        constraints.separate(cells, "a knight's move apart");
    }
}
