//! `?` clues as constraints, in a size that is polynomial in the clue's.
//!
//! Any part of an expression that depends on at most two variables is tabulated. Most clues are one
//! such table, and need no helper. Where a third variable comes in, a table is first replaced by a
//! helper variable that holds its value.

use super::Encoder;
use super::constraints::{Added, Literal, TooLarge, Variable};
use crate::model::Symbol;
use crate::model::{Condition, Junction, Operator, Relation, Term};

/// A function of up to two variables. A condition's values are 0 and 1.
#[derive(Clone)]
struct Table {
    /// Each variable, with its number of values.
    axes: Vec<(Variable, usize)>,
    /// The last axis runs fastest.
    values: Vec<i128>,
}

impl Table {
    fn constant(value: i128) -> Self {
        Self { axes: Vec::new(), values: vec![value] }
    }

    fn map(mut self, change: impl Fn(i128) -> i128) -> Self {
        self.values.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    /// The value where the variables of `axes`, which include this table's, have these values.
    fn at(&self, axes: &[(Variable, usize)], point: [usize; 2]) -> i128 {
        self.values[self
            .axes
            .iter()
            .fold(0, |index, axis| index * axis.1 + point[usize::from(*axis != axes[0])])]
    }
}

impl Encoder<'_> {
    pub(super) fn require(&mut self, condition: &Condition) -> Added {
        match condition {
            Condition::Join(Junction::And, parts) => {
                parts.iter().try_for_each(|part| self.require(part))
            }
            Condition::Compare(first, rest) => self
                .comparisons(first, rest)?
                .iter()
                .try_for_each(|table| self.require_table(table)),
            _ => {
                let table = self.truth(condition)?;
                self.require_table(&table)
            }
        }
    }

    fn require_table(&mut self, table: &Table) -> Added {
        if table.axes.len() < 2 {
            let holds = table.axes.first().map(|&(variable, size)| {
                variable.among((0..size).filter(|&value| table.values[value] == 1))
            });
            return if holds.is_none() && table.values[0] == 1 {
                Ok(())
            } else {
                self.constraints.clause(holds)
            };
        }
        self.supports(table, 1, None)
    }

    /// Asks that a table of two variables have `value`, `unless` something else holds.
    fn supports(&mut self, table: &Table, value: i128, unless: Option<Literal>) -> Added {
        for (this, other) in [(0, 1), (1, 0)] {
            for own in 0..table.axes[this].1 {
                let fits = |&partner: &usize| {
                    table.at(&table.axes, if this == 0 { [own, partner] } else { [partner, own] })
                        == value
                };
                let partners = table.axes[other].0.among((0..table.axes[other].1).filter(fits));
                self.constraints.clause(
                    [!table.axes[this].0.is(own), partners].into_iter().chain(unless.clone()),
                )?;
            }
        }
        Ok(())
    }

    fn truth(&mut self, condition: &Condition) -> Result<Table, TooLarge> {
        let (junction, parts) = match condition {
            Condition::Not(inner) => return Ok(self.truth(inner)?.map(|value| 1 - value)),
            Condition::Compare(first, rest) => (Junction::And, self.comparisons(first, rest)?),
            Condition::Join(junction, parts) => {
                (*junction, parts.iter().map(|part| self.truth(part)).collect::<Result<_, _>>()?)
            }
        };
        let join = |a, b| match junction {
            Junction::And => a & b,
            Junction::Or => a | b,
            Junction::Xor => a ^ b,
        };
        parts
            .into_iter()
            .try_fold(Table::constant((junction == Junction::And).into()), |all, part| {
                self.combine(all, part, join)
            })
    }

    fn comparisons(
        &mut self,
        first: &Term,
        rest: &[(Relation, Term)],
    ) -> Result<Vec<Table>, TooLarge> {
        let (mut left, mut tables) = (self.term(first)?, Vec::new());
        for (relation, term) in rest {
            let right = self.term(term)?;
            let holds = |a: i128, b: i128| match relation {
                Relation::Equal => a == b,
                Relation::Unequal => a != b,
                Relation::Less => a < b,
                Relation::AtMost => a <= b,
                Relation::Greater => a > b,
                Relation::AtLeast => a >= b,
            };
            tables.push(self.combine(
                std::mem::replace(&mut left, right.clone()),
                right,
                |a, b| holds(a, b).into(),
            )?);
        }
        Ok(tables)
    }

    fn term(&mut self, term: &Term) -> Result<Table, TooLarge> {
        match term {
            Term::Constant(value) => Ok(Table::constant(*value)),
            Term::Position(symbol) => self.partner(*symbol, 0),
            Term::Entry { category, symbol } => {
                let values = &self.puzzle.categories[*category].values.scaled;
                Ok(self.partner(*symbol, *category)?.map(|index| values[index as usize]))
            }
            Term::Abs(inner) => Ok(self.term(inner)?.map(i128::abs)),
            Term::Count(parts) => parts.iter().try_fold(Table::constant(0), |count, part| {
                let part = self.truth(part)?;
                self.combine(count, part, |a, b| a + b)
            }),
            Term::Fold(first, rest) => {
                rest.iter().try_fold(self.term(first)?, |left, (operator, right)| {
                    let right = self.term(right)?;
                    self.combine(left, right, |a, b| match operator {
                        Operator::Add => a + b,
                        Operator::Subtract => a - b,
                        Operator::Multiply => a * b,
                        // Only where the grid's own rules are broken can `b` be 0.
                        Operator::Remainder => a.checked_rem_euclid(b).unwrap_or(0),
                    })
                })
            }
        }
    }

    /// The index of the entry of `category` that shares a position with `symbol`.
    fn partner(&mut self, symbol: Symbol, category: usize) -> Result<Table, TooLarge> {
        let (width, (seat, first)) = (self.puzzle.positions(), self.seats[symbol]);
        let indices = |variable, first: usize, size: usize| Table {
            axes: vec![(variable, size)],
            values: (first as i128..).take(size).collect(),
        };
        if category == self.puzzle.category_of(symbol) {
            return Ok(Table::constant((symbol % width) as i128));
        } else if category == 0 {
            return Ok(indices(seat, first, self.constraints.size(seat)));
        } else if let Some(&known) = self.partners.get(&(symbol, category)) {
            return Ok(indices(known, 0, width));
        }
        let variable = self.constraints.variable(width)?;
        self.partners.insert((symbol, category), variable);
        for (index, position) in
            self.positions().flat_map(|index| (0..width).map(move |position| (index, position)))
        {
            // Any two of these give the third.
            let facts = [
                variable.is(index),
                self.at(symbol, position),
                self.at(category * width + index, position),
            ];
            for third in 0..3 {
                self.constraints.clause(
                    facts
                        .iter()
                        .enumerate()
                        .map(|(at, fact)| if at == third { fact.clone() } else { !fact.clone() }),
                )?;
            }
        }
        Ok(indices(variable, 0, width))
    }

    fn combine(
        &mut self,
        mut left: Table,
        mut right: Table,
        join: impl Fn(i128, i128) -> i128,
    ) -> Result<Table, TooLarge> {
        loop {
            let mut axes = left.axes.clone();
            axes.extend(right.axes.iter().filter(|axis| !left.axes.contains(axis)));
            if axes.len() <= 2 {
                let [height, width] = [0, 1].map(|at| axes.get(at).map_or(1, |axis| axis.1));
                self.constraints.spend(height.saturating_mul(width))?;
                let points = (0..height).flat_map(|a| (0..width).map(move |b| [a, b]));
                let values = points
                    .map(|point| join(left.at(&axes, point), right.at(&axes, point)))
                    .collect();
                return Ok(Table { axes, values });
            }
            let wide = if left.axes.len() == 2 { &mut left } else { &mut right };
            *wide = self.helper(wide)?;
        }
    }

    /// A table of one new variable that equals a table of two.
    fn helper(&mut self, table: &Table) -> Result<Table, TooLarge> {
        let mut values = table.values.clone();
        values.sort_unstable();
        values.dedup();
        let result = self.constraints.variable(values.len())?;
        if values.len() <= 2 {
            (0..values.len()).try_for_each(|index| {
                self.supports(table, values[index], Some(!result.is(index)))
            })?;
        } else {
            // Clauses would be cubic. Instead a row for each pair of values agrees with all three by colour.
            let (pair, width) = (self.constraints.variable(table.values.len())?, table.axes[1].1);
            self.constraints.project(pair, table.axes[0].0, |index| index / width)?;
            self.constraints.project(pair, table.axes[1].0, |index| index % width)?;
            self.constraints.project(pair, result, |index| {
                values.partition_point(|&value| value < table.values[index])
            })?;
        }
        Ok(Table { axes: vec![(result, values.len())], values })
    }
}
