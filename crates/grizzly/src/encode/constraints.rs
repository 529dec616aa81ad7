//! Variables and constraints, as the rows and columns of an exact cover.
//!
//! A variable is a required column, with a row for each of its values. A constraint is one more
//! column across those rows, so it adds no row for the search to choose.

use std::iter;
use std::ops::Range;

use dlx_core::Matrix;

/// The most 1s in a puzzle's matrix. It bounds the memory and time that compiling can take.
pub(super) const MAX_ONES: usize = 1 << 25;

/// The matrix would pass [`MAX_ONES`].
pub(super) struct TooLarge;

/// The outcome of adding a constraint.
pub(super) type Added = Result<(), TooLarge>;

/// It takes one of its values, which are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Variable(usize);

impl Variable {
    /// Variables are numbered from 0 as they are made.
    pub fn number(self) -> usize {
        self.0
    }

    /// Says that the variable has `value`.
    pub fn is(self, value: usize) -> Literal {
        self.among([value])
    }

    /// Says that the variable has one of `values`, which ascend.
    pub fn among(self, values: impl IntoIterator<Item = usize>) -> Literal {
        Literal { variable: self, values: values.into_iter().collect(), negated: false }
    }
}

/// Says that a variable has one of some values, or that it has none of them.
#[derive(Clone, Debug)]
pub(super) struct Literal {
    variable: Variable,
    /// Ascending.
    values: Vec<usize>,
    negated: bool,
}

impl std::ops::Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { negated: !self.negated, ..self }
    }
}

/// What a row of the finished matrix stands for.
pub(super) struct Assignment {
    pub variable: Variable,
    pub value: usize,
}

/// How many of a column's rows a solution takes.
#[derive(Clone, Copy)]
enum Multiplicity {
    /// At most one, or any number that agree in colour.
    Optional,
    Between {
        min: u32,
        max: u32,
    },
}

/// Sorts by row first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ColouredOne {
    row: usize,
    constraint: usize,
    colour: u32,
}

/// A matrix in the making.
#[derive(Default)]
pub(super) struct Constraints {
    /// The rows of each variable.
    variables: Vec<Range<usize>>,
    /// For each row, its constraints. The variables' own columns are added at the end.
    rows: Vec<Vec<usize>>,
    /// For each row, whether it is left out of the matrix.
    banned: Vec<bool>,
    /// One for each constraint.
    multiplicities: Vec<Multiplicity>,
    coloured_ones: Vec<ColouredOne>,
    /// How much of [`MAX_ONES`] is spent.
    ones: usize,
}

impl Constraints {
    /// A new variable with `size` values.
    pub fn variable(&mut self, size: usize) -> Result<Variable, TooLarge> {
        self.spend(size)?;
        let rows = self.rows.len()..self.rows.len() + size;
        self.rows.resize(rows.end, Vec::new());
        self.banned.resize(rows.end, false);
        self.variables.push(rows);
        Ok(Variable(self.variables.len() - 1))
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    /// The number of values that `variable` has.
    pub fn size(&self, variable: Variable) -> usize {
        self.variables[variable.0].len()
    }

    /// Counts work against the limit.
    pub fn spend(&mut self, ones: usize) -> Added {
        self.ones = self.ones.saturating_add(ones);
        if self.ones > MAX_ONES { Err(TooLarge) } else { Ok(()) }
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) -> Added {
        let rows = self.ban_shared_rows(literals);
        let is_one_variable =
            literals.iter().all(|literal| literal.variable == literals[0].variable);
        if rows.len() < 2 || is_one_variable {
            return Ok(());
        }
        self.add_column(rows, Multiplicity::Optional)
    }

    pub fn exactly_one(&mut self, literals: &[Literal]) -> Added {
        let rows = self.ban_shared_rows(literals);
        self.add_column(rows, Multiplicity::Between { min: 1, max: 1 })
    }

    /// Asks that at least one of `literals` hold.
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Literal>) -> Added {
        let mut literals = self.merge_by_variable(literals.into_iter().collect());
        let always_holds = |literal| self.row_count(literal) == self.size(literal.variable);
        if literals.iter().any(always_holds) {
            return Ok(());
        }
        literals.retain(|literal| self.row_count(literal) > 0);

        // Each variable has one value, so "not all of them fail" says the same. That form takes a
        // ban for one literal and an optional column for two. Past that, the smaller column wins.
        let true_rows: usize = literals.iter().map(|literal| self.row_count(literal)).sum();
        let all_rows: usize = literals.iter().map(|literal| self.size(literal.variable)).sum();
        let false_rows = all_rows - true_rows;
        if literals.is_empty() || (literals.len() > 2 && true_rows <= false_rows) {
            self.at_least_one(&literals)
        } else {
            let failures: Vec<Literal> = literals.into_iter().map(|literal| !literal).collect();
            self.not_all(&failures)
        }
    }

    /// The literals are of different variables. With none, the column can never be covered.
    fn at_least_one(&mut self, literals: &[Literal]) -> Added {
        let max = literals.len().max(1) as u32;
        self.add_column(self.all_rows_of(literals), Multiplicity::Between { min: 1, max })
    }

    /// The literals are of different variables, and there is at least one.
    fn not_all(&mut self, literals: &[Literal]) -> Added {
        let multiplicity = match literals {
            [only] => {
                self.ban(only);
                return Ok(());
            }
            [_, _] => Multiplicity::Optional,
            _ => Multiplicity::Between { min: 0, max: literals.len() as u32 - 1 },
        };
        self.add_column(self.all_rows_of(literals), multiplicity)
    }

    /// Asks that `image` have the value that `map` gives for the value of `source`.
    pub fn project(
        &mut self,
        source: Variable,
        image: Variable,
        map: impl Fn(usize) -> usize,
    ) -> Added {
        self.spend(self.size(source) + self.size(image))?;
        let constraint = self.multiplicities.len();
        self.multiplicities.push(Multiplicity::Optional);
        for (value, row) in self.variables[source.0].clone().enumerate() {
            self.coloured_ones.push(ColouredOne { row, constraint, colour: map(value) as u32 });
        }
        for (value, row) in self.variables[image.0].clone().enumerate() {
            self.coloured_ones.push(ColouredOne { row, constraint, colour: value as u32 });
        }
        Ok(())
    }

    /// The matrix, and what each of its rows stands for. The variables' columns come first.
    pub fn finish(mut self) -> Result<(Matrix, Vec<Assignment>), dlx_core::Error> {
        let mut matrix = self.empty_matrix()?;
        let mut assignments = Vec::new();
        let first_constraint = self.variables.len();
        self.coloured_ones.sort_unstable();
        for (variable, rows) in self.variables.iter().enumerate() {
            for (value, row) in rows.clone().enumerate() {
                if self.banned[row] {
                    continue;
                }
                let columns = self.rows[row].iter().map(|constraint| first_constraint + constraint);
                matrix.add_row(iter::once(variable).chain(columns))?;
                for one in self.coloured_ones_in(row) {
                    let column = first_constraint + one.constraint;
                    matrix.set_coloured(assignments.len(), column, one.colour)?;
                }
                assignments.push(Assignment { variable: Variable(variable), value });
            }
        }
        Ok((matrix, assignments))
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

    /// The coloured 1s must have been sorted.
    fn coloured_ones_in(&self, row: usize) -> impl Iterator<Item = &ColouredOne> {
        let start = self.coloured_ones.partition_point(|one| one.row < row);
        self.coloured_ones[start..].iter().take_while(move |one| one.row == row)
    }

    fn add_column(&mut self, rows: Vec<usize>, multiplicity: Multiplicity) -> Added {
        self.spend(1 + rows.len())?;
        let constraint = self.multiplicities.len();
        for row in rows {
            self.rows[row].push(constraint);
        }
        self.multiplicities.push(multiplicity);
        Ok(())
    }

    fn ban(&mut self, literal: &Literal) {
        for row in self.rows_of(literal) {
            self.banned[row] = true;
        }
    }

    /// Bans each row that two of `literals` share, since it would count twice. Returns their rows
    /// that are still allowed.
    fn ban_shared_rows(&mut self, literals: &[Literal]) -> Vec<usize> {
        let mut rows = self.all_rows_of(literals);
        rows.sort_unstable();
        for pair in rows.windows(2) {
            if pair[0] == pair[1] {
                self.banned[pair[0]] = true;
            }
        }
        rows.retain(|&row| !self.banned[row]);
        rows
    }

    /// Joins the literals of each variable with "or".
    fn merge_by_variable(&self, mut literals: Vec<Literal>) -> Vec<Literal> {
        literals.sort_by_key(|literal| literal.variable);
        literals.dedup_by(|next, kept| {
            if next.variable != kept.variable {
                return false;
            }
            *kept = self.either(kept, next);
            true
        });
        literals
    }

    /// For two literals of one variable.
    fn either(&self, a: &Literal, b: &Literal) -> Literal {
        let mut values = [self.values_of(a), self.values_of(b)].concat();
        values.sort_unstable();
        values.dedup();
        a.variable.among(values)
    }

    /// The number of rows that make `literal` hold.
    fn row_count(&self, literal: &Literal) -> usize {
        let listed = literal.values.len();
        if literal.negated { self.size(literal.variable) - listed } else { listed }
    }

    /// The values that make `literal` hold, ascending.
    fn values_of(&self, literal: &Literal) -> Vec<usize> {
        if !literal.negated {
            return literal.values.clone();
        }
        let mut others = Vec::with_capacity(self.row_count(literal));
        let mut next = 0;
        for &listed in &literal.values {
            others.extend(next..listed);
            next = listed + 1;
        }
        others.extend(next..self.size(literal.variable));
        others
    }

    fn rows_of(&self, literal: &Literal) -> impl Iterator<Item = usize> + use<> {
        let first = self.variables[literal.variable.0].start;
        self.values_of(literal).into_iter().map(move |value| first + value)
    }

    fn all_rows_of(&self, literals: &[Literal]) -> Vec<usize> {
        literals.iter().flat_map(|literal| self.rows_of(literal)).collect()
    }
}
