//! Compiles a puzzle to an exact cover.
//!
//! A row puts a symbol in a position. Clues are columns across those rows, since every extra row is
//! one more thing for the search to guess. The few helper variables that there are follow from the
//! symbols' positions, so the matrix has exactly as many solutions as the puzzle.

mod basic;
mod condition;
mod constraints;
mod groups;

use std::ops::Range;

use dlx_core::{Diagnostic, Matrix};
use foldhash::HashMap;

use crate::model::Atom;
use crate::model::Puzzle;
use crate::model::Solution;
use crate::model::{Clue, Rule, Symbol};
use constraints::{Added, Assignment, Constraints, Literal, MAX_ONES, TooLarge, Variable};
use groups::Group;

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    puzzle: &'p Puzzle,
    matrix: Matrix,
    groups: Vec<Group>,
    /// For each row that places symbols, its group and the position of the group's leftmost.
    placements: Vec<(usize, usize)>,
    /// The variables' columns are followed by one for each category and position.
    variables: usize,
}

impl Puzzle {
    /// Compiles the puzzle. Fails, naming the clue, if the matrix would be too large.
    pub fn cover(&self) -> Result<Cover<'_>, Diagnostic> {
        self.cover_of(&self.clues.iter().collect::<Vec<_>>())
    }

    /// Compiles the puzzle with only `clues`.
    pub(crate) fn cover_of(&self, clues: &[&Clue]) -> Result<Cover<'_>, Diagnostic> {
        let too_large = |span: Range<usize>| {
            let help =
                format!("a puzzle's matrix holds at most {MAX_ONES} ones; try `--alg=brute`");
            Diagnostic::new(span, "this makes the puzzle too large to compile").with_help(help)
        };
        let groups = groups::groups(self, clues.iter().map(|clue| &clue.rule));
        let mut encoder = Encoder::new(self, &groups).map_err(|TooLarge| too_large(0..0))?;
        for clue in clues {
            encoder.rule(&clue.rule).map_err(|TooLarge| too_large(clue.span.clone()))?;
        }
        let variables = encoder.constraints.variable_count();
        let (matrix, meanings) = encoder.constraints.finish().map_err(|_| too_large(0..0))?;
        let placements = (meanings.iter())
            .map_while(|Assignment { variable, value }| {
                Some((variable.number(), groups.get(variable.number())?.starts.start + value))
            })
            .collect();
        Ok(Cover { puzzle: self, matrix, groups, placements, variables })
    }
}

impl Cover<'_> {
    /// The matrix. Each of its solutions is one solution of the puzzle.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The puzzle's solution for a solution of the matrix.
    pub fn solution(&self, rows: &[usize]) -> Solution {
        Solution::new(self.puzzle, &self.positions(rows))
    }

    /// The position of each symbol.
    pub(crate) fn positions(&self, rows: &[usize]) -> Vec<usize> {
        let mut positions = vec![0; self.puzzle.symbols().len()];
        for &(group, start) in rows.iter().filter_map(|&row| self.placements.get(row)) {
            for &(symbol, offset) in &self.groups[group].members {
                positions[symbol] = start + offset;
            }
        }
        positions
    }

    /// A copy of the matrix for people to read: a symbol's column is named after it, and
    /// `row2@3` is the second category's place in the third position.
    pub fn named_matrix(&self) -> Matrix {
        let mut matrix = self.matrix.clone();
        let (width, first) = (self.puzzle.positions(), self.variables);
        let places = self
            .puzzle
            .symbols()
            .map(|s| (first + s, format!("row{}@{}", s / width + 1, s % width + 1)));
        let groups = self.groups.iter().map(|group| {
            let words: Vec<_> =
                group.members.iter().map(|&(symbol, _)| self.puzzle.word(symbol)).collect();
            words.join("+").replace(|c: char| c.is_whitespace() || c == ':' || c == '|', "_")
        });
        for (column, name) in places.chain(groups.enumerate()) {
            // If two names come out the same, the second column keeps its number instead.
            matrix.name_column(column, &name).ok();
        }
        matrix
    }
}

struct Encoder<'p> {
    puzzle: &'p Puzzle,
    constraints: Constraints,
    /// For each symbol, its group's variable and the position that the variable's value 0 gives it.
    seats: Vec<(Variable, usize)>,
    /// The helper variables for `row(symbol)`.
    partners: HashMap<Atom, Variable>,
}

impl<'p> Encoder<'p> {
    /// Starts with the grid's own rules: one position to a symbol, one symbol of a category to a position.
    fn new(puzzle: &'p Puzzle, groups: &[Group]) -> Result<Self, TooLarge> {
        let (mut constraints, mut seats) = (Constraints::default(), Vec::new());
        for group in groups {
            let variable = constraints.variable(group.starts.len())?;
            seats.extend(
                group
                    .members
                    .iter()
                    .map(|&(symbol, offset)| (symbol, variable, group.starts.start + offset)),
            );
        }
        seats.sort_unstable();
        let seats = seats.into_iter().map(|(_, variable, first)| (variable, first)).collect();
        let mut encoder = Self { puzzle, constraints, seats, partners: HashMap::default() };
        for first in puzzle.symbols().step_by(puzzle.positions()) {
            for position in encoder.positions() {
                let literals: Vec<_> =
                    encoder.positions().map(|index| encoder.at(first + index, position)).collect();
                encoder.constraints.exactly_one(&literals)?;
            }
        }
        Ok(encoder)
    }

    fn rule(&mut self, rule: &Rule) -> Added {
        match rule {
            Rule::Basic(kind, symbols) => self.basic(*kind, symbols),
            Rule::Condition(condition) => self.require(condition),
        }
    }

    fn positions(&self) -> Range<usize> {
        0..self.puzzle.positions()
    }

    /// Says that `symbol` is in `position`.
    fn at(&self, symbol: Symbol, position: usize) -> Literal {
        let (variable, first) = self.seats[symbol];
        variable.among(
            position.checked_sub(first).filter(|&value| value < self.constraints.size(variable)),
        )
    }

    /// Says that `symbol` is in one of the `wanted` positions.
    fn within(&self, symbol: Symbol, wanted: impl Fn(usize) -> bool) -> Literal {
        let (variable, first) = self.seats[symbol];
        variable.among((0..self.constraints.size(variable)).filter(|value| wanted(first + value)))
    }
}
