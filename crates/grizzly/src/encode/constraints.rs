//! Variables and constraints, as the rows and columns of an exact cover.
//!
//! A variable is a required column, with a row for each of its values. A constraint is one more
//! column across those rows, so it adds no row for the search to choose.

use std::ops::Range;

use dlx_core::Matrix;

/// The most 1s in a puzzle's matrix.
pub const MAX_ONES: usize = 1 << 25;

/// The matrix would pass [`MAX_ONES`].
pub struct TooLarge;

pub type Added = Result<(), TooLarge>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable(usize);

/// Says that a variable has one of some values, or that it has none of them.
#[derive(Clone, Debug)]
pub struct Literal {
    variable: Variable,
    /// Ascending. Values are numbered from 0.
    values: Vec<usize>,
    negated: bool,
}

impl std::ops::Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { negated: !self.negated, ..self }
    }
}

impl Variable {
    /// Says that the variable has one of `values`, which ascend.
    pub fn among(self, values: impl IntoIterator<Item = usize>) -> Literal {
        Literal { variable: self, values: values.into_iter().collect(), negated: false }
    }

    /// Variables are numbered from 0 as they are made.
    pub fn number(self) -> usize {
        self.0
    }

    pub fn is(self, value: usize) -> Literal {
        self.among([value])
    }
}

#[derive(Default)]
pub struct Model {
    /// The rows of each variable.
    variables: Vec<Range<usize>>,
    /// For each row, its columns. The variables' own columns are added at the end.
    rows: Vec<Vec<usize>>,
    banned: Vec<bool>,
    /// The bounds of each constraint's column; `None` for at most one.
    bounds: Vec<Option<(u32, u32)>>,
    /// The coloured 1s: row, constraint and colour.
    colours: Vec<(usize, usize, u32)>,
    ones: usize,
}

impl Model {
    pub fn variable(&mut self, values: usize) -> Result<Variable, TooLarge> {
        self.spend(values)?;
        let rows = self.rows.len()..self.rows.len() + values;
        self.rows.resize(rows.end, Vec::new());
        self.banned.resize(rows.end, false);
        self.variables.push(rows);
        Ok(Variable(self.variables.len() - 1))
    }

    pub fn variables(&self) -> usize {
        self.variables.len()
    }

    /// The number of values that `variable` has.
    pub fn size(&self, variable: Variable) -> usize {
        self.variables[variable.0].len()
    }

    pub fn forbid(&mut self, literal: &Literal) {
        for row in self.rows_of(literal) {
            self.banned[row] = true;
        }
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) -> Added {
        let rows = self.distinct_rows(literals);
        let one_variable = literals.iter().all(|literal| literal.variable == literals[0].variable);
        if rows.len() < 2 || one_variable { Ok(()) } else { self.column(rows, None) }
    }

    pub fn exactly_one(&mut self, literals: &[Literal]) -> Added {
        let rows = self.distinct_rows(literals);
        self.column(rows, Some((1, 1)))
    }

    /// Asks that at least one of `literals` hold.
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Literal>) -> Added {
        let mut literals = self.one_for_each_variable(literals.into_iter().collect());
        if literals.iter().any(|literal| self.count(literal) == self.size(literal.variable)) {
            return Ok(());
        }
        literals.retain(|literal| self.count(literal) > 0);
        let ones: usize = literals.iter().map(|literal| self.count(literal)).sum();
        let zeros =
            literals.iter().map(|literal| self.size(literal.variable)).sum::<usize>() - ones;
        let length = literals.len() as u32;
        if length == 0 || (length > 2 && ones <= zeros) {
            let rows = literals.iter().flat_map(|literal| self.rows_of(literal)).collect();
            return self.column(rows, Some((1, length.max(1))));
        }
        // Each variable has one value, so "not all of them fail" says the same.
        let failures: Vec<Literal> = literals.into_iter().map(|literal| !literal).collect();
        if let [only] = &failures[..] {
            self.forbid(only);
            return Ok(());
        }
        let rows = failures.iter().flat_map(|literal| self.rows_of(literal)).collect();
        self.column(rows, (length > 2).then_some((0, length - 1)))
    }

    /// Asks that `image` have the value that `map` gives for the value of `source`.
    pub fn project(
        &mut self,
        source: Variable,
        image: Variable,
        map: impl Fn(usize) -> usize,
    ) -> Added {
        let column = self.bounds.len();
        self.spend(self.size(source) + self.size(image))?;
        self.bounds.push(None);
        let sources =
            self.variables[source.0].clone().enumerate().map(|(value, row)| (row, map(value)));
        let images = self.variables[image.0].clone().zip(0..);
        self.colours
            .extend(sources.chain(images).map(|(row, colour)| (row, column, colour as u32)));
        Ok(())
    }

    /// The matrix, and the (variable, value) of each of its rows. The variables' columns come first.
    pub fn finish(mut self) -> Result<(Matrix, Vec<(Variable, usize)>), dlx_core::Error> {
        let (mut matrix, mut meanings) = (Matrix::new(), Vec::new());
        let first = self.variables.len();
        matrix.set_bounds(first - 1, 1..=1)?;
        for (column, bounds) in (first..).zip(&self.bounds) {
            match *bounds {
                Some((min, max)) => matrix.set_bounds(column, min..=max)?,
                None => matrix.mark_optional(column)?,
            }
        }
        self.colours.sort_unstable();
        for (variable, rows) in self.variables.iter().enumerate() {
            for (value, row) in rows.clone().enumerate().filter(|&(_, row)| !self.banned[row]) {
                matrix.add_row(
                    std::iter::once(variable).chain(self.rows[row].iter().map(|c| first + c)),
                )?;
                let coloured =
                    self.colours[self.colours.partition_point(|one| one.0 < row)..].iter();
                for &(_, column, colour) in coloured.take_while(|one| one.0 == row) {
                    matrix.set_coloured(meanings.len(), first + column, colour)?;
                }
                meanings.push((Variable(variable), value));
            }
        }
        Ok((matrix, meanings))
    }

    /// The rows of `literals`. One that two of them share would count twice, so it is banned.
    fn distinct_rows(&mut self, literals: &[Literal]) -> Vec<usize> {
        let mut rows: Vec<usize> =
            literals.iter().flat_map(|literal| self.rows_of(literal)).collect();
        rows.sort_unstable();
        for pair in rows.windows(2).filter(|pair| pair[0] == pair[1]) {
            self.banned[pair[0]] = true;
        }
        rows.retain(|&row| !self.banned[row]);
        rows
    }

    /// Joins the literals of each variable with "or".
    fn one_for_each_variable(&self, mut literals: Vec<Literal>) -> Vec<Literal> {
        literals.sort_by_key(|literal| literal.variable);
        literals.dedup_by(|next, kept| {
            let same = next.variable == kept.variable;
            if same {
                let mut values = [self.values_of(kept), self.values_of(next)].concat();
                values.sort_unstable();
                values.dedup();
                *kept = kept.variable.among(values);
            }
            same
        });
        literals
    }

    fn count(&self, literal: &Literal) -> usize {
        let listed = literal.values.len();
        if literal.negated { self.size(literal.variable) - listed } else { listed }
    }

    fn values_of(&self, literal: &Literal) -> Vec<usize> {
        if !literal.negated {
            return literal.values.clone();
        }
        let mut listed = literal.values.iter().copied().peekable();
        (0..self.size(literal.variable))
            .filter(|value| listed.next_if_eq(value).is_none())
            .collect()
    }

    fn rows_of(&self, literal: &Literal) -> impl Iterator<Item = usize> + use<> {
        let first = self.variables[literal.variable.0].start;
        self.values_of(literal).into_iter().map(move |value| first + value)
    }

    fn column(&mut self, rows: Vec<usize>, bounds: Option<(u32, u32)>) -> Added {
        self.spend(1 + rows.len())?;
        for row in rows {
            self.rows[row].push(self.bounds.len());
        }
        self.bounds.push(bounds);
        Ok(())
    }

    /// Counts work against the limit.
    pub fn spend(&mut self, ones: usize) -> Added {
        self.ones = self.ones.saturating_add(ones);
        if self.ones > MAX_ONES { Err(TooLarge) } else { Ok(()) }
    }
}
