//! A matrix in the making, and the limits on its size.
//!
//! A variable is a required column, with a row for each of its values. A constraint is one more
//! column across those rows, so it adds no row for the search to choose.

use std::iter;

use dlx_core::Matrix;

use super::literal::{Literal, Variable};

/// The most 1s in a puzzle's matrix. It bounds the memory and time that compiling can take.
pub(super) const MAX_ONES: usize = 1 << 25;
/// The most rows. A search takes some 330 bytes for each, so this many stay within 3 GB.
pub(super) const MAX_ROWS: usize = 1 << 23;

/// The matrix would pass a limit.
pub(super) struct TooLarge;

/// The outcome of adding a constraint.
pub(super) type Added = Result<(), TooLarge>;

/// How many of a column's rows a solution takes.
#[derive(Clone, Copy)]
pub(super) enum Multiplicity {
    /// At most one, or any number that agree in colour.
    Optional,
    Between {
        min: u32,
        max: u32,
    },
}

impl Multiplicity {
    pub const ONCE: Self = Self::Between { min: 1, max: 1 };
}

/// No number passes [`MAX_ONES`], so each fits 32 bits.
struct One {
    row: u32,
    constraint: u32,
}

/// Sorts by row first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ColouredOne {
    row: u32,
    constraint: u32,
    colour: u32,
}

#[derive(Default)]
pub(super) struct Draft {
    variables: Vec<Variable>,
    /// For each variable, the row of its first value.
    first_rows: Vec<usize>,
    /// For each row, whether it is left out of the matrix.
    banned: Vec<bool>,
    /// One for each constraint.
    multiplicities: Vec<Multiplicity>,
    /// Those of the constraints. The variables' own columns are added at the end.
    ones: Vec<One>,
    coloured_ones: Vec<ColouredOne>,
    /// How many more 1s it may have.
    room: usize,
    /// Whether constraints are only counted, and not kept.
    is_dry_run: bool,
}

impl Draft {
    /// A draft that may grow to `limit` 1s.
    pub fn new(limit: usize) -> Self {
        Self { room: limit, ..Self::default() }
    }

    /// A draft that only finds out whether a matrix is within the limits, in little memory.
    pub fn dry_run() -> Self {
        Self { is_dry_run: true, ..Self::new(MAX_ONES) }
    }

    /// A new variable with `size` values.
    pub fn variable(&mut self, size: usize) -> Result<Variable, TooLarge> {
        self.spend(size)?;
        if self.banned.len() + size > MAX_ROWS {
            return Err(TooLarge);
        }
        let variable = Variable { number: self.variables.len(), size };
        self.variables.push(variable);
        self.first_rows.push(self.banned.len());
        self.banned.resize(self.banned.len() + size, false);
        Ok(variable)
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    /// Fails unless so many more 1s would fit.
    pub fn check_room(&self, ones: usize) -> Added {
        if ones > self.room { Err(TooLarge) } else { Ok(()) }
    }

    /// Counts work against the limit.
    pub fn spend(&mut self, ones: usize) -> Added {
        self.check_room(ones)?;
        self.room -= ones;
        Ok(())
    }

    /// The rows that make each of `literals` hold.
    pub fn rows_of(&self, literals: &[Literal]) -> Vec<usize> {
        let mut rows = Vec::with_capacity(literals.iter().map(Literal::true_count).sum());
        for literal in literals {
            let first = self.first_rows[literal.variable.number];
            for run in literal.runs() {
                rows.extend(first + run.start..first + run.end);
            }
        }
        rows
    }

    pub fn ban(&mut self, row: usize) {
        self.banned[row] = true;
    }

    pub fn is_banned(&self, row: usize) -> bool {
        self.banned[row]
    }

    /// Asks that as many of `literals` hold as `multiplicity` says. They share no row.
    pub fn add_constraint(&mut self, literals: &[Literal], multiplicity: Multiplicity) -> Added {
        self.add_column(&self.rows_of(literals), multiplicity)
    }

    pub fn add_column(&mut self, rows: &[usize], multiplicity: Multiplicity) -> Added {
        self.spend(1 + rows.len())?;
        if self.is_dry_run {
            return Ok(());
        }
        let constraint = self.multiplicities.len() as u32;
        self.multiplicities.push(multiplicity);
        self.ones.extend(rows.iter().map(|&row| One { row: row as u32, constraint }));
        Ok(())
    }

    /// Asks that `image` have the value that `map` gives for the value of `source`.
    pub fn project(
        &mut self,
        source: Variable,
        image: Variable,
        map: impl Fn(usize) -> usize,
    ) -> Added {
        self.spend(source.size + image.size)?;
        if self.is_dry_run {
            return Ok(());
        }
        self.colour(source, map);
        self.colour(image, |value| value);
        self.multiplicities.push(Multiplicity::Optional);
        Ok(())
    }

    /// Gives each row of `variable` a colour in the next constraint.
    fn colour(&mut self, variable: Variable, colour_of: impl Fn(usize) -> usize) {
        let constraint = self.multiplicities.len() as u32;
        for value in 0..variable.size {
            let row = (self.first_rows[variable.number] + value) as u32;
            let colour = colour_of(value) as u32;
            self.coloured_ones.push(ColouredOne { row, constraint, colour });
        }
    }

    /// The matrix, in which the variables' columns come first. `each_row` is told the variable and
    /// the value that each of its rows stands for.
    pub fn finish(
        mut self,
        mut each_row: impl FnMut(Variable, usize),
    ) -> Result<Matrix, dlx_core::Error> {
        let mut matrix = self.empty_matrix()?;
        let column_of = |constraint: u32| self.variables.len() + constraint as usize;
        let by_row = ByRow::new(self.ones, self.banned.len());
        self.coloured_ones.sort_unstable();
        for (&variable, first_row) in self.variables.iter().zip(self.first_rows) {
            for (value, row) in (first_row..first_row + variable.size).enumerate() {
                if self.banned[row] {
                    continue;
                }
                let columns = by_row.constraints(row).iter().copied().map(column_of);
                let added = matrix.add_row(iter::once(variable.number).chain(columns))?;
                for one in coloured_ones_in(&self.coloured_ones, row as u32) {
                    matrix.set_coloured(added, column_of(one.constraint), one.colour)?;
                }
                each_row(variable, value);
            }
        }
        Ok(matrix)
    }

    /// All the columns, and no row.
    fn empty_matrix(&self) -> Result<Matrix, dlx_core::Error> {
        let mut matrix = Matrix::new();
        let first_constraint = self.variables.len();
        // Mentioning the last variable's column makes all before it, even those with no row.
        matrix.set_bounds(first_constraint - 1, 1..=1)?;
        for (column, multiplicity) in (first_constraint..).zip(&self.multiplicities) {
            match *multiplicity {
                Multiplicity::Between { min, max } => matrix.set_bounds(column, min..=max)?,
                Multiplicity::Optional => matrix.mark_optional(column)?,
            }
        }
        Ok(matrix)
    }
}

fn coloured_ones_in(sorted: &[ColouredOne], row: u32) -> impl Iterator<Item = &ColouredOne> {
    let start = sorted.partition_point(|one| one.row < row);
    sorted[start..].iter().take_while(move |one| one.row == row)
}

/// The constraints of each row, one row after another.
struct ByRow {
    constraints: Vec<u32>,
    /// Where each row's start, and then where the last row's end.
    starts: Vec<u32>,
}

impl ByRow {
    /// A counting sort.
    fn new(ones: Vec<One>, rows: usize) -> Self {
        let mut starts = vec![0; rows + 1];
        for one in &ones {
            starts[one.row as usize] += 1;
        }
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        // Each row is filled from its end, which leaves its entry at its start.
        let mut constraints = vec![0; ones.len()];
        for one in ones.iter().rev() {
            let start = &mut starts[one.row as usize];
            *start -= 1;
            constraints[*start as usize] = one.constraint;
        }
        Self { constraints, starts }
    }

    fn constraints(&self, row: usize) -> &[u32] {
        &self.constraints[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
