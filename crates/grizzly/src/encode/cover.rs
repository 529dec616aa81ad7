//! A compiled puzzle, and the way back from the matrix's rows to its solution.

use dlx_core::{Diagnostic, Matrix};

use super::constraints::Constraints;
use super::draft::{Draft, MAX_ONES, MAX_ROWS, TooLarge};
use super::encoder::Encoder;
use super::groups::{Group, find_groups};
use crate::model::{Clue, Placement, Position, Puzzle, Rule, Solution};

/// A matrix of up to this many 1s is built at once, with the clauses that are fastest to search. A
/// 15×15 puzzle has a tenth as many, and a try that fails wastes only some milliseconds.
const SMALL_MATRIX: usize = 1 << 20;

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    puzzle: &'p Puzzle,
    matrix: Matrix,
    /// Each group's column has the group's index.
    groups: Vec<Group>,
    /// What the first rows do. The rest belong to helper variables, and place nothing.
    group_rows: Vec<GroupRow>,
    /// The variables' columns are followed by one for each category and position.
    variable_count: usize,
}

/// A row that places a group.
struct GroupRow {
    group: u32,
    /// The position number of the group's leftmost symbol.
    start: u32,
}

impl Puzzle {
    /// Compiles the puzzle. Fails, naming the clue, if the matrix would be too large.
    pub fn cover(&self) -> Result<Cover<'_>, Diagnostic> {
        let clues: Vec<&Clue> = self.clues.iter().collect();
        self.cover_of(&clues)
    }

    /// Compiles the puzzle with only `clues`.
    pub(crate) fn cover_of(&self, clues: &[&Clue]) -> Result<Cover<'_>, Diagnostic> {
        let groups = find_groups(self.shape(), clues);
        let encode = |constraints| self.encode(&groups, clues, constraints);
        let draft = encode(Constraints::direct(Draft::new(SMALL_MATRIX))).or_else(|_| {
            encode(Constraints::compact(Draft::dry_run()))?;
            encode(Constraints::compact(Draft::new(MAX_ONES)))
        })?;
        let variable_count = draft.variable_count();
        // The groups are the first variables, so their rows come first too.
        let mut group_rows = Vec::new();
        let matrix = draft.finish(|variable, value| {
            if let Some(group) = groups.get(variable.number) {
                let start = (group.starts.start + value) as u32;
                group_rows.push(GroupRow { group: variable.number as u32, start });
            }
        });
        let matrix = matrix.map_err(|_| grid_too_large())?;
        Ok(Cover { puzzle: self, matrix, groups, group_rows, variable_count })
    }

    /// Adds the grid's own rules and `clues` to `constraints`, which are empty.
    fn encode(
        &self,
        groups: &[Group],
        clues: &[&Clue],
        constraints: Constraints,
    ) -> Result<Draft, Diagnostic> {
        let mut encoder =
            Encoder::new(self, groups, constraints).map_err(|TooLarge| grid_too_large())?;
        for clue in clues {
            let added = match &clue.rule {
                Rule::Basic(kind, symbols) => encoder.require_basic(*kind, symbols),
                Rule::Condition(condition) => encoder.require(condition),
            };
            added.map_err(|TooLarge| clue_too_large(clue))?;
        }
        Ok(encoder.constraints.draft)
    }
}

fn grid_too_large() -> Diagnostic {
    Diagnostic::new(0..0, "this grid is too large to compile").with_help(limits())
}

fn clue_too_large(clue: &Clue) -> Diagnostic {
    let message = "this makes the puzzle too large to compile";
    Diagnostic::new(clue.span.clone(), message).with_help(limits())
}

fn limits() -> String {
    format!("the limit for a matrix is {MAX_ROWS} rows and {MAX_ONES} ones; try `--alg=brute`")
}

impl Cover<'_> {
    /// The matrix. Each of its solutions is one solution of the puzzle.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The puzzle's solution for a solution of the matrix.
    pub fn solution(&self, rows: &[usize]) -> Solution {
        Solution::new(self.puzzle, &self.placement(rows))
    }

    pub(crate) fn placement(&self, rows: &[usize]) -> Placement {
        let mut placement = Placement::filled(self.puzzle.shape(), Position::FIRST);
        for row in rows.iter().filter_map(|&row| self.group_rows.get(row)) {
            for member in &self.groups[row.group as usize].members {
                placement[member.symbol] = Position::new(row.start as usize + member.offset);
            }
        }
        placement
    }

    /// A copy of the matrix for people to read: a symbol's column is named after it, and
    /// `row2@3` is the second category's place in the third position.
    pub fn named_matrix(&self) -> Matrix {
        let mut matrix = self.matrix.clone();
        let cells = (self.variable_count..).zip(self.cell_names());
        let groups = self.groups.iter().map(|group| self.group_name(group)).enumerate();
        for (column, name) in cells.chain(groups) {
            // If two names come out the same, the second column keeps its number instead.
            matrix.name_column(column, &name).ok();
        }
        matrix
    }

    /// A name for each category and position.
    fn cell_names(&self) -> Vec<String> {
        let shape = self.puzzle.shape();
        let mut names = Vec::new();
        for row in 1..=shape.height {
            for position in 1..=shape.width {
                names.push(format!("row{row}@{position}"));
            }
        }
        names
    }

    /// The group's symbols, without the characters that are syntax in a matrix's text.
    fn group_name(&self, group: &Group) -> String {
        let words: Vec<&str> =
            group.members.iter().map(|member| self.puzzle.word(member.symbol)).collect();
        words.join("+").replace(|c: char| c.is_whitespace() || c == ':' || c == '|', "_")
    }
}
