//! `?` clues as constraints, in a size that is polynomial in the clue's.
//!
//! Any part of an expression that depends on at most two variables is tabulated. Most clues are one
//! such table, and need no helper. Where a third variable comes in, a table is first replaced by a
//! helper variable that holds its value.

use std::collections::BTreeSet;

use super::draft::{Added, TooLarge};
use super::encoder::{Encoder, PositionVariable};
use super::literal::{Literal, Variable};
use super::table::{FALSE, MAX_AXES, TRUE, Table};
use crate::model::{Atom, CategoryId, Condition, Junction, Operator, Relation, Term};

/// A helper is tied to its table by clauses if it has at most this many values, as a condition's
/// has. The clauses for each value are as large as the table, so for many they would be cubic.
const MAX_VALUES_BY_CLAUSES: usize = 2;

impl Encoder<'_> {
    pub(super) fn require(&mut self, condition: &Condition) -> Added {
        match condition {
            Condition::Join(Junction::And, parts) => {
                for part in parts {
                    self.require(part)?;
                }
            }
            Condition::Compare(first, rest) => {
                self.each_link(first, rest, |encoder, link| encoder.require_table(&link))?;
            }
            _ => {
                let table = self.tabulate_condition(condition)?;
                self.require_table(&table)?;
            }
        }
        Ok(())
    }

    fn require_table(&mut self, table: &Table) -> Added {
        match table.axes[..] {
            [] if table.values[0] == TRUE => Ok(()),
            // The empty clause never holds.
            [] => self.constraints.clause([]),
            [axis] => {
                let allowed = (0..axis.size).filter(|&value| table.values[value] == TRUE);
                self.constraints.clause([axis.among(allowed)])
            }
            _ => self.require_value(table, TRUE, None),
        }
    }

    /// Asks that a table of two variables have the value `wanted`, `unless` something else holds.
    /// This is the support encoding: each value of one variable needs a fitting one of the other.
    fn require_value(&mut self, table: &Table, wanted: i128, unless: Option<Literal>) -> Added {
        let first = table.axes[0];
        let second = table.axes[1];
        let fits = |a: usize, b: usize| table.at(&table.axes, [a, b]) == wanted;
        for a in 0..first.size {
            let support = second.among((0..second.size).filter(|&b| fits(a, b)));
            let literals = [!first.is(a), support];
            self.constraints.clause(literals.into_iter().chain(unless.clone()))?;
        }
        for b in 0..second.size {
            let support = first.among((0..first.size).filter(|&a| fits(a, b)));
            let literals = [!second.is(b), support];
            self.constraints.clause(literals.into_iter().chain(unless.clone()))?;
        }
        Ok(())
    }

    fn tabulate_condition(&mut self, condition: &Condition) -> Result<Table, TooLarge> {
        match condition {
            Condition::Not(inner) => Ok(self.tabulate_condition(inner)?.map(|truth| TRUE - truth)),
            Condition::Compare(first, rest) => {
                let mut joined = Table::constant(TRUE);
                self.each_link(first, rest, |encoder, link| {
                    joined = encoder.join(joined.clone(), Junction::And, link)?;
                    Ok(())
                })?;
                Ok(joined)
            }
            Condition::Join(junction, parts) => {
                let of_no_parts = if *junction == Junction::And { TRUE } else { FALSE };
                let mut joined = Table::constant(of_no_parts);
                for part in parts {
                    let part = self.tabulate_condition(part)?;
                    joined = self.join(joined, *junction, part)?;
                }
                Ok(joined)
            }
        }
    }

    fn join(&mut self, left: Table, junction: Junction, right: Table) -> Result<Table, TooLarge> {
        self.combine(left, right, |a, b| match junction {
            Junction::And => a & b,
            Junction::Or => a | b,
            Junction::Xor => a ^ b,
        })
    }

    /// Hands `each` the table of each link of a chain such as `a < b < c`, one at a time.
    fn each_link(
        &mut self,
        first: &Term,
        rest: &[(Relation, Term)],
        mut each: impl FnMut(&mut Self, Table) -> Added,
    ) -> Added {
        let mut left = self.tabulate_term(first)?;
        for (relation, term) in rest {
            let right = self.tabulate_term(term)?;
            let truth = |a, b| if relation.holds(a, b) { TRUE } else { FALSE };
            let link = self.combine(left, right.clone(), truth)?;
            each(self, link)?;
            left = right;
        }
        Ok(())
    }

    fn tabulate_term(&mut self, term: &Term) -> Result<Table, TooLarge> {
        match term {
            &Term::Constant(value) => Ok(Table::constant(value)),
            &Term::Position(symbol) => self.tabulate_atom(Atom::position_of(symbol)),
            &Term::Entry { category, symbol } => {
                let values = &self.puzzle.category(category).values.scaled;
                let indices = self.tabulate_atom(Atom { symbol, category })?;
                Ok(indices.map(|index| values[index as usize]))
            }
            &Term::Real { category, symbol } => {
                let values = self.puzzle.category(category).real_values();
                let indices = self.tabulate_atom(Atom { symbol, category })?;
                Ok(indices.map(|index| values[index as usize]))
            }
            Term::Abs(inner) => Ok(self.tabulate_term(inner)?.map(i128::abs)),
            Term::Count(parts) => {
                let mut count = Table::constant(0);
                for part in parts {
                    let truth = self.tabulate_condition(part)?;
                    count = self.combine(count, truth, |count, truth| count + truth)?;
                }
                Ok(count)
            }
            Term::Fold(first, rest) => {
                let mut result = self.tabulate_term(first)?;
                for (operator, term) in rest {
                    let right = self.tabulate_term(term)?;
                    result = self.combine(result, right, |a, b| calculate(a, *operator, b))?;
                }
                Ok(result)
            }
        }
    }

    /// The index of the entry of the atom's category that shares a position with its symbol.
    fn tabulate_atom(&mut self, atom: Atom) -> Result<Table, TooLarge> {
        if atom.category == self.shape.category_of(atom.symbol) {
            return Ok(Table::constant(self.shape.index_of(atom.symbol) as i128));
        }
        if atom.category == CategoryId::FIRST {
            let PositionVariable { variable, offset } = self.positions[atom.symbol];
            return Ok(Table::of_variable(variable, offset));
        }
        let variable = match self.partners.get(&atom) {
            Some(&known) => known,
            None => self.add_partner_variable(atom)?,
        };
        Ok(Table::of_variable(variable, 0))
    }

    fn add_partner_variable(&mut self, atom: Atom) -> Result<Variable, TooLarge> {
        let variable = self.constraints.draft.variable(self.shape.width)?;
        self.partners.insert(atom, variable);
        for (index, partner) in self.shape.members(atom.category).enumerate() {
            for position in self.shape.positions() {
                let is_partner = variable.is(index);
                let symbol_is_there = self.at(atom.symbol, position);
                let partner_is_there = self.at(partner, position);
                self.any_two_imply_the_third([is_partner, symbol_is_there, partner_is_there])?;
            }
        }
        Ok(variable)
    }

    fn any_two_imply_the_third(&mut self, [a, b, c]: [Literal; 3]) -> Added {
        self.constraints.clause([a.clone(), !b.clone(), !c.clone()])?;
        self.constraints.clause([!a.clone(), b.clone(), !c.clone()])?;
        self.constraints.clause([!a, !b, c])
    }

    /// The table of `operation` on two tables, with helpers where it would have too many axes.
    fn combine(
        &mut self,
        mut left: Table,
        mut right: Table,
        operation: impl Fn(i128, i128) -> i128,
    ) -> Result<Table, TooLarge> {
        let mut axes = left.axes_with(&right);
        while axes.len() > MAX_AXES {
            if left.axes.len() == MAX_AXES {
                left = self.add_helper(&left)?;
            } else {
                right = self.add_helper(&right)?;
            }
            axes = left.axes_with(&right);
        }
        let size = axes.iter().map(|axis| axis.size).fold(1, usize::saturating_mul);
        // Putting a table to use takes about as many 1s again, so one that leaves no room for that
        // is not worked out.
        self.constraints.draft.check_room(size.saturating_mul(2))?;
        self.constraints.draft.spend(size)?;
        Ok(Table::combined(axes, &left, &right, operation))
    }

    /// A table of one new variable that equals a table of two.
    fn add_helper(&mut self, table: &Table) -> Result<Table, TooLarge> {
        let mut distinct = BTreeSet::new();
        distinct.extend(&table.values);
        let values: Vec<i128> = distinct.into_iter().collect();
        let helper = self.constraints.draft.variable(values.len())?;
        if values.len() <= MAX_VALUES_BY_CLAUSES {
            for (index, &value) in values.iter().enumerate() {
                self.require_value(table, value, Some(!helper.is(index)))?;
            }
        } else {
            // A row for each cell of the table agrees with all three variables by colour.
            let cell = self.constraints.draft.variable(table.values.len())?;
            let width = table.axes[1].size;
            let rank = |cell: usize| values.partition_point(|&value| value < table.values[cell]);
            self.constraints.draft.project(cell, table.axes[0], |cell| cell / width)?;
            self.constraints.draft.project(cell, table.axes[1], |cell| cell % width)?;
            self.constraints.draft.project(cell, helper, rank)?;
        }
        Ok(Table { axes: vec![helper], values })
    }
}

fn calculate(a: i128, operator: Operator, b: i128) -> i128 {
    match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        // Only where the grid's own rules are broken can `b` be 0.
        Operator::Remainder => a.checked_rem_euclid(b).unwrap_or(0),
    }
}
