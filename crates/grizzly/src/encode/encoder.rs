//! The variables that place symbols, and the grid's own rules on them.

use std::ops::Range;

use foldhash::HashMap;

use super::constraints::Constraints;
use super::draft::{Added, TooLarge};
use super::groups::Group;
use super::literal::{Literal, Variable};
use crate::model::{Atom, BySymbol, Position, Puzzle, Shape, Symbol};

/// A puzzle that is being compiled. Its clues are added in `basic.rs` and `condition.rs`.
pub(super) struct Encoder<'p> {
    pub puzzle: &'p Puzzle,
    pub shape: Shape,
    pub constraints: Constraints,
    pub positions: BySymbol<PositionVariable>,
    /// The helper variables for `row(symbol)`.
    pub partners: HashMap<Atom, Variable>,
}

/// A symbol's position number is `offset` more than the value of its group's `variable`.
#[derive(Clone, Copy)]
pub(super) struct PositionVariable {
    pub variable: Variable,
    pub offset: usize,
}

impl<'p> Encoder<'p> {
    /// Starts with the grid's own rules: one position to a symbol, and one symbol of a category to
    /// a position.
    pub fn new(
        puzzle: &'p Puzzle,
        groups: &[Group],
        mut constraints: Constraints,
    ) -> Result<Self, TooLarge> {
        let mut positions = Vec::new();
        for group in groups {
            let variable = constraints.draft.variable(group.starts.len())?;
            for member in &group.members {
                let offset = group.starts.start + member.offset;
                positions.push((member.symbol, PositionVariable { variable, offset }));
            }
        }
        positions.sort_unstable_by_key(|&(symbol, _)| symbol);
        let mut encoder = Self {
            puzzle,
            shape: puzzle.shape(),
            constraints,
            positions: positions.into_iter().map(|(_, position)| position).collect(),
            partners: HashMap::default(),
        };
        encoder.fill_each_position()?;
        Ok(encoder)
    }

    fn fill_each_position(&mut self) -> Added {
        for category in self.shape.categories() {
            for position in self.shape.positions() {
                let symbols = self.shape.members(category);
                let literals: Vec<_> = symbols.map(|symbol| self.at(symbol, position)).collect();
                self.constraints.exactly_one(&literals)?;
            }
        }
        Ok(())
    }

    /// Says that `symbol` is in `position`. That never holds where its group would not fit.
    pub fn at(&self, symbol: Symbol, position: Position) -> Literal {
        let PositionVariable { variable, offset } = self.positions[symbol];
        variable.among(position.number().checked_sub(offset))
    }

    /// Says that `symbol` is to the right of `origin` by one of `distances`, which ascend.
    pub fn right_of(
        &self,
        symbol: Symbol,
        origin: Position,
        distances: impl Iterator<Item = Range<isize>>,
    ) -> Literal {
        let PositionVariable { variable, offset } = self.positions[symbol];
        let value_at =
            |distance| origin.number().saturating_add_signed(distance).saturating_sub(offset);
        variable.within(distances.map(|range| value_at(range.start)..value_at(range.end)))
    }
}
