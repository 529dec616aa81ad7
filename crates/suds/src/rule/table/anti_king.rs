//! `variant: anti-king`. Cells a king's move apart differ.

use crate::constraint::{Constraints, Pair};
use crate::model::{Figure, Geometry, Grid, Offset};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["anti-king"],
    syntax: Syntax::Variant(Variant::AntiKing, || Box::new(AntiKing)),
    statement: "Cells that touch, even at a corner, are different.",
    treats_digits_alike: true,
};

/// The diagonal moves that go down. Those that go up join the same cells from the other end, and
/// the straight ones stay in a row or a column.
const MOVES: [Offset; 2] = [Offset { down: 1, right: -1 }, Offset { down: 1, right: 1 }];

#[derive(Debug)]
struct AntiKing;

impl Rule for AntiKing {
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String> {
        Repeat::a_move_apart("king", &MOVES, grid, geometry)
    }

    fn lower(&self, constraints: &mut Constraints) {
        for cells in constraints.geometry.cells_apart(&MOVES) {
            constraints.add_pair(Pair { cells, relation: "a king's move apart" });
        }
    }

    fn figures(&self, _: Geometry) -> Vec<Figure> {
        Vec::new()
    }
}
