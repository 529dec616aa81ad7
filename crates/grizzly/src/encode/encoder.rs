//! The variables that place symbols, and the grid's own rules on them.

use foldhash::HashMap;

use super::constraints::{Added, Constraints, Literal, TooLarge, Variable};
use super::groups::Group;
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
    pub fn new(puzzle: &'p Puzzle, groups: &[Group]) -> Result<Self, TooLarge> {
        let mut constraints = Constraints::default();
        let mut positions = Vec::new();
        for group in groups {
            let variable = constraints.variable(group.starts.len())?;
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

    /// Says that `symbol` is in `position`.
    pub fn at(&self, symbol: Symbol, position: Position) -> Literal {
        let PositionVariable { variable, offset } = self.positions[symbol];
        match position.number().checked_sub(offset) {
            Some(value) if value < self.constraints.size(variable) => variable.is(value),
            // Its group would not fit there, so this never holds.
            _ => variable.among([]),
        }
    }

    /// Says that `symbol` is in one of the `wanted` positions.
    pub fn within(&self, symbol: Symbol, wanted: impl Fn(Position) -> bool) -> Literal {
        let PositionVariable { variable, offset } = self.positions[symbol];
        let values = 0..self.constraints.size(variable);
        variable.among(values.filter(|value| wanted(Position::new(offset + value))))
    }
}
