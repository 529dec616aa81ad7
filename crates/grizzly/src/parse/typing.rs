//! Gives a `?` clue its meaning, and checks all that can be known without solving: that numbers and
//! conditions are not mixed, that values mean what they seem to, and that arithmetic cannot fail.
//!
//! After a fault it carries on with a stand-in, so that one run reports every fault.

use super::comparison::{Comparison, Mention, Side};
use super::fault::{Fault, MAX_FAULTS};
use super::field::Field;
use super::number::{MAX_VALUE_DIGITS, Number};
use super::pitfalls;
use super::sense::{NamedRows, Quotes, Sense, unlisted_amount};
use super::symbols::SymbolTable;
use super::syntax::{Chain, Form, Node};
use super::warnings::Warnings;
use crate::model::{CategoryId, Condition, Decimal, Junction, Operator, Relation, Term};

pub(super) struct Typer<'s, 't> {
    pub symbols: &'s SymbolTable,
    pub faults: &'s mut Vec<Fault<'t>>,
    pub warnings: &'s mut Warnings<'t>,
}

/// Conditions.
impl<'t> Typer<'_, 't> {
    /// What `node` says, where a condition is needed.
    pub fn condition(&mut self, node: &Node<'t>) -> Condition {
        let condition = match &*node.form {
            Form::Compare(chain) => self.compare(node.source, chain),
            Form::Not(inner) => Some(self.condition(inner).negated()),
            Form::Join(chain) => Some(self.join(chain)),
            Form::Implication { premise, conclusion } => {
                let parts = vec![self.condition(premise).negated(), self.condition(conclusion)];
                Some(Condition::Join(Junction::Or, parts))
            }
            _ => {
                if self.number(node, &[]).is_some() {
                    let message = "this is a number, but a condition is needed";
                    let help = "compare it with something, as in `Ann = Ben + 1`";
                    self.report(Fault::new(node.source, message, help));
                }
                None
            }
        };
        condition.unwrap_or(Condition::all(Vec::new()))
    }

    fn join(&mut self, chain: &Chain<'t, Junction>) -> Condition {
        let junction = chain.operations[0].operator;
        if let Some(other) = chain.operations.iter().find(|other| other.operator != junction) {
            let help = "put parentheses round the part that comes first";
            self.report(Fault::new(other.source, "`or` and `xor` are mixed here", help));
        }
        Condition::Join(junction, chain.operands().map(|part| self.condition(part)).collect())
    }

    fn compare(&mut self, source: &'t str, chain: &Chain<'t, Relation>) -> Option<Condition> {
        let mut rows = Vec::new();
        for operand in chain.operands() {
            self.find_named_rows(operand, &mut rows);
        }
        // A bare symbol is a value of the first row already, and is fit to be compared with one.
        let is_plain =
            |side: &Node<'t>| matches!(*side.form, Form::Entry { .. } | Form::Literal(_));
        let mut rows_of_amounts = rows.clone();
        if chain.operands().all(is_plain) {
            rows_of_amounts.retain(|&row| row != CategoryId::FIRST);
        }
        let sides: Vec<_> =
            chain.operands().map(|operand| self.number(operand, &rows_of_amounts)).collect();
        let sides: Vec<Side<'t>> = sides.into_iter().collect::<Option<_>>()?;
        let relations = chain.operations.iter().map(|operation| operation.operator);
        for (pair, relation) in sides.windows(2).zip(relations.clone()) {
            let comparison =
                Comparison { left: &pair[0], relation, right: &pair[1], named_rows: &rows };
            match pitfalls::comparison_fault(self.symbols, &comparison) {
                Some(fault) => self.report(fault),
                None => self.warnings.check_comparison(self.symbols, &comparison),
            }
        }
        let mut terms = self.unless_overflow(source, scaled_alike(sides))?;
        let first = terms.remove(0);
        Some(Condition::Compare(first, relations.zip(terms).collect()))
    }

    fn find_named_rows(&self, node: &Node<'t>, rows: &mut Vec<CategoryId>) {
        match &*node.form {
            Form::Entry { row: Some(row), .. } => {
                let row = self.symbols.row_named(&row.word);
                rows.extend(row.filter(|row| !rows.contains(row)));
            }
            Form::Abs(arguments) => self.find_named_rows(&arguments[0], rows),
            Form::Arithmetic(chain) => {
                for operand in chain.operands() {
                    self.find_named_rows(operand, rows);
                }
            }
            _ => {}
        }
    }
}

/// Numbers. `None` stands for one whose fault has been reported.
impl<'t> Typer<'_, 't> {
    /// What `node` says, where a number is needed.
    fn number(&mut self, node: &Node<'t>, rows: &NamedRows) -> Option<Side<'t>> {
        let source = node.source;
        let without_mentions = |number| Side { source, number, mentions: Vec::new() };
        match &*node.form {
            Form::Literal(digits) => self.literal(digits).map(without_mentions),
            Form::Entry { row, symbol } => self.entry(source, row.as_ref(), symbol, rows),
            Form::Abs(arguments) => self.abs(source, arguments, rows),
            Form::Arithmetic(chain) => self.arithmetic(source, chain, rows),
            Form::Count(arguments) => {
                let conditions = arguments.iter().map(|argument| self.condition(argument));
                Some(without_mentions(Number::count(conditions.collect())))
            }
            _ => {
                self.condition(node);
                let message = "this is a condition, but a number is needed";
                let help = "`count(condition)` is 1 if it holds, and else 0";
                self.report(Fault::new(source, message, help));
                None
            }
        }
    }

    fn literal(&mut self, digits: &'t str) -> Option<Number> {
        let decimal = Decimal::parse(digits);
        if decimal.is_none() {
            let help = format!("to rule out overflow, the limit is {} digits", Decimal::MAX_DIGITS);
            self.report(Fault::new(digits, "this number is too long", help));
        }
        decimal.map(Number::constant)
    }

    /// `row(symbol)`, or a bare symbol.
    fn entry(
        &mut self,
        source: &'t str,
        row: Option<&Field<'t>>,
        field: &Field<'t>,
        rows: &NamedRows,
    ) -> Option<Side<'t>> {
        // Each unknown word costs a search for the nearest, and no more would be shown.
        if self.faults.len() >= MAX_FAULTS {
            return None;
        }
        if row.is_none()
            && let Some(fault) = unlisted_amount(self.symbols, field, rows)
        {
            self.report(fault);
            return None;
        }
        let row = row.map(|row| self.ok_or_report(self.symbols.find_row(row)));
        let symbol = self.ok_or_report(self.symbols.find(field))?;
        let sense = if row.is_some() {
            Sense::Explicit
        } else {
            Sense::of(self.symbols, field, symbol, rows)
        };
        let row = match sense {
            Sense::Explicit => row.flatten()?,
            Sense::Entry | Sense::Amount(_) => self.symbols.shape().category_of(symbol),
            Sense::Place => CategoryId::FIRST,
        };

        let values = &self.symbols.category(row).values;
        let term = Term::Entry { category: row, symbol };
        let number = Number { term, places: values.places, bounds: values.bounds() };
        let quotes = Quotes::of(field);
        let mention = Mention { source, symbol, row, sense, quotes, sign: 1, is_multiplied: false };
        Some(Side { source, number, mentions: vec![mention] })
    }

    fn abs(
        &mut self,
        source: &'t str,
        arguments: &[Node<'t>],
        rows: &NamedRows,
    ) -> Option<Side<'t>> {
        if arguments.len() > 1 {
            let help = "for a distance, write `abs(a - b)`";
            self.report(Fault::new(source, "`abs` takes one number", help));
        }
        let inner = self.operand(&arguments[0], rows)?;
        Some(Side { source, number: inner.number.abs(), mentions: inner.mentions })
    }

    fn arithmetic(
        &mut self,
        source: &'t str,
        chain: &Chain<'t, Operator>,
        rows: &NamedRows,
    ) -> Option<Side<'t>> {
        let mut result = self.operand(&chain.first, rows);
        for operation in &chain.operations {
            let right = match operation.operator {
                Operator::Remainder => self.divisor(&operation.operand, rows),
                _ => self.operand(&operation.operand, rows),
            };
            result = match (result, right) {
                (Some(left), Some(right)) => self.apply(source, left, operation.operator, right),
                _ => None,
            };
        }
        let mut result = result?;
        if chain.operations.iter().any(|operation| operation.operator == Operator::Multiply) {
            for mention in &mut result.mentions {
                mention.is_multiplied = true;
            }
        }
        Some(result)
    }

    fn apply(
        &mut self,
        source: &'t str,
        left: Side<'t>,
        operator: Operator,
        right: Side<'t>,
    ) -> Option<Side<'t>> {
        let number = self.unless_overflow(source, left.number.apply(operator, right.number))?;
        let sign = if operator == Operator::Subtract { -1 } else { 1 };
        let mut mentions = left.mentions;
        for mention in right.mentions {
            mentions.push(Mention { sign: sign * mention.sign, ..mention });
        }
        Some(Side { source, number, mentions })
    }

    /// A number that arithmetic may be done on.
    fn operand(&mut self, node: &Node<'t>, rows: &NamedRows) -> Option<Side<'t>> {
        let operand = self.number(node, rows)?;
        if let Some(row) = pitfalls::doubted_row(self.symbols, &operand.number) {
            self.report(pitfalls::doubt_fault(self.symbols, node.source, row, "do arithmetic on"));
            return None;
        }
        Some(operand)
    }

    /// What follows `%`.
    fn divisor(&mut self, node: &Node<'t>, rows: &NamedRows) -> Option<Side<'t>> {
        let divisor = self.operand(node, rows)?;
        if pitfalls::can_be_zero(self.symbols, &divisor.number) {
            let message = "this can be zero, and there is no remainder by zero";
            self.report(Fault::new(node.source, message, "what follows `%` must never be 0"));
        }
        Some(divisor)
    }
}

/// Faults.
impl<'t> Typer<'_, 't> {
    /// Reports a `result` of `None` as an overflow in `source`.
    fn unless_overflow<T>(&mut self, source: &'t str, result: Option<T>) -> Option<T> {
        if result.is_none() {
            let help = format!(
                "the limit for any value is {MAX_VALUE_DIGITS} digits, decimal places included"
            );
            self.report(Fault::new(source, "this could overflow", help));
        }
        result
    }

    fn ok_or_report<T>(&mut self, result: Result<T, Fault<'t>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(fault) => {
                self.report(fault);
                None
            }
        }
    }

    fn report(&mut self, fault: Fault<'t>) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }
}

/// The terms of `sides`, all with the same decimal places. `None` if that could overflow.
fn scaled_alike(sides: Vec<Side<'_>>) -> Option<Vec<Term>> {
    let places = sides.iter().map(|side| side.number.places).max().unwrap_or(0);
    sides.into_iter().map(|side| Some(side.number.scaled_to(places)?.term)).collect()
}
