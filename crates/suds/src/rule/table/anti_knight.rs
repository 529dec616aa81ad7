//! `variant: anti-knight`. Cells a knight's move apart differ.

use crate::constraint::{Constraints, Pair};
use crate::model::{Figure, Geometry, Grid, Offset};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["anti-knight"],
    syntax: Syntax::Variant(Variant::AntiKnight, || Box::new(AntiKnight)),
    statement: "Cells a chess knight’s move apart are different.",
    treats_digits_alike: true,
};

/// The moves that go down. The others join the same cells from the other end.
const MOVES: [Offset; 4] = [
    Offset { down: 1, right: -2 },
    Offset { down: 1, right: 2 },
    Offset { down: 2, right: -1 },
    Offset { down: 2, right: 1 },
];

#[derive(Debug)]
struct AntiKnight;

impl Rule for AntiKnight {
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String> {
        Repeat::a_move_apart("knight", &MOVES, grid, geometry)
    }

    fn lower(&self, constraints: &mut Constraints) {
        for cells in constraints.geometry.cells_apart(&MOVES) {
            constraints.add_pair(Pair { cells, relation: "a knight's move apart" });
        }
    }

    fn figures(&self, _: Geometry) -> Vec<Figure> {
        Vec::new()
    }
}
