//! The numbers of a `?` clue. `None` stands for one whose fault has been reported.

use super::Typer;
use crate::model::{Bounds, CategoryId, FixedPoint, Fraction, Operator, Symbol, Term};
use crate::parse::comparison::{Mention, Side, Stated};
use crate::parse::fault::Fault;
use crate::parse::field::Field;
use crate::parse::frame::Frame;
use crate::parse::number::Number;
use crate::parse::sense::{Quotes, Sense, unlisted_amount};
use crate::parse::syntax::{Chain, Form, Node};
use crate::parse::{pitfalls, units};

impl<'t> Typer<'_, 't> {
    /// What `node` says, where a number is needed.
    pub(super) fn number(&mut self, node: &Node<'t>, frame: &Frame) -> Option<Side<'t>> {
        let source = node.source;
        match &*node.form {
            Form::Literal(digits) => Some(Side::bare(source, self.literal(digits)?)),
            Form::Entry { row: None, symbol } => self.bare_word(source, symbol, frame),
            Form::Entry { row: Some(row), symbol } => self.entry(source, Some(row), symbol, frame),
            Form::Value { row, symbol } => self.value(source, row.as_ref(), symbol, frame),
            Form::Abs(arguments) => self.abs(source, arguments, frame),
            Form::Arithmetic(chain) => self.arithmetic(source, chain, frame),
            Form::Count(arguments) => {
                let conditions = arguments.iter().map(|argument| self.condition(argument));
                Some(Side::bare(source, Number::count(conditions.collect())))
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
        let decimal = FixedPoint::parse(digits);
        if decimal.is_none() {
            let help =
                format!("to rule out overflow, the limit is {} digits", FixedPoint::MAX_DIGITS);
            self.report(Fault::new(digits, "this number is too long", help));
        }
        decimal.map(Number::constant)
    }

    /// A quantity, or a symbol with no row round it.
    fn bare_word(&mut self, source: &'t str, field: &Field<'t>, frame: &Frame) -> Option<Side<'t>> {
        self.refuse_group(field)?;
        if let Some(quantity) = frame.quantity(field) {
            let quantities = vec![Stated { source, quantity, sign: 1 }];
            return Some(Side {
                quantities,
                ..Side::new(source, Number::fraction(quantity.count))
            });
        }
        if let Some(count) = frame.places(field) {
            return Some(Side::new(source, Number::fraction(count)));
        }
        let fault = units::misfit(self.symbols, field, frame);
        if let Some(fault) =
            fault.or_else(|| unlisted_amount(self.symbols, field, &frame.named_rows))
        {
            self.report(fault);
            return None;
        }
        let symbol = self.symbol(field)?;
        let sense = Sense::of(self.symbols, field, symbol, &frame.rows_of_amounts);
        let row = match sense {
            Sense::Entry | Sense::Amount(_) => self.symbols.shape().category_of(symbol),
            Sense::Explicit | Sense::Place => CategoryId::FIRST,
        };
        self.side_of(Mention::new(source, symbol, row, sense, Quotes::of(field)), frame)
    }

    /// `row(symbol)`. With no `row`, it is of the first.
    fn entry(
        &mut self,
        source: &'t str,
        row: Option<&Field<'t>>,
        field: &Field<'t>,
        frame: &Frame,
    ) -> Option<Side<'t>> {
        let row = row.map_or(Some(CategoryId::FIRST), |row| self.row(row));
        let symbol = self.symbol(field)?;
        self.side_of(Mention::new(source, symbol, row?, Sense::Explicit, Quotes::of(field)), frame)
    }

    /// `value(row(symbol))`. The frame has seen it, so the entry is real if it can be.
    fn value(
        &mut self,
        source: &'t str,
        row: Option<&Field<'t>>,
        field: &Field<'t>,
        frame: &Frame,
    ) -> Option<Side<'t>> {
        let side = self.entry(source, row, field, frame)?;
        let row = side.mentions[0].row;
        let category = self.symbols.category(row);
        if category.measure.is_none() && !category.values.is_exact {
            self.report(units::no_real_values(self.symbols, source, row));
            return None;
        }
        Some(side)
    }

    /// The value of one entry: real if the frame asks for that, and else as written.
    fn side_of(&mut self, mention: Mention<'t>, frame: &Frame) -> Option<Side<'t>> {
        let Mention { source, symbol, row, .. } = mention;
        let category = self.symbols.category(row);
        let wants_real = frame.unit_row.is_some() || frame.valued_rows.contains(&row);
        let Some(measure) = category.measure.as_ref().filter(|_| wants_real) else {
            let number = Number {
                term: Term::Entry { category: row, symbol },
                denominator: 10_i128.pow(category.values.places),
                bounds: category.values.bounds(),
            };
            return Some(Side { mentions: vec![mention], ..Side::new(source, number) });
        };
        let mut number = Number {
            term: Term::Real { category: row, symbol },
            denominator: measure.whole.denominator,
            bounds: Bounds::of(measure.whole.numerators.iter().copied()),
        };
        let ratio = frame.unit_row.and_then(|unit_row| self.symbols.unit_ratio(row, unit_row));
        if let Some(ratio) = ratio.filter(|&ratio| ratio != Fraction::ONE) {
            let converted = number.apply(Operator::Multiply, Number::fraction(ratio));
            number = self.unless_overflow(source, converted)?;
        }
        let mentions = vec![Mention { is_real: true, ..mention }];
        Some(Side { mentions, ..Side::new(source, number) })
    }

    fn row(&mut self, field: &Field<'t>) -> Option<CategoryId> {
        self.look_up(|symbols| symbols.find_row(field))
    }

    pub(super) fn symbol(&mut self, field: &Field<'t>) -> Option<Symbol> {
        self.refuse_group(field)?;
        self.look_up(|symbols| symbols.find(field))
    }

    fn abs(&mut self, source: &'t str, arguments: &[Node<'t>], frame: &Frame) -> Option<Side<'t>> {
        if arguments.len() > 1 {
            let help = "for a distance, write `abs(a - b)`";
            self.report(Fault::new(source, "`abs` takes one number", help));
        }
        let inner = self.operand(&arguments[0], frame)?;
        Some(Side { source, number: inner.number.abs(), ..inner })
    }

    fn arithmetic(
        &mut self,
        source: &'t str,
        chain: &Chain<'t, Operator>,
        frame: &Frame,
    ) -> Option<Side<'t>> {
        let mut result = self.operand(&chain.first, frame);
        for operation in &chain.operations {
            let right = match operation.operator {
                Operator::Remainder => self.divisor(&operation.operand, frame),
                _ => self.operand(&operation.operand, frame),
            };
            result = match (result, right) {
                (Some(left), Some(right)) => {
                    self.unless_overflow(source, left.apply(operation.operator, right, source))
                }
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

    /// A number that arithmetic may be done on.
    fn operand(&mut self, node: &Node<'t>, frame: &Frame) -> Option<Side<'t>> {
        let operand = self.number(node, frame)?;
        if let Some(row) = pitfalls::doubted_row(self.symbols, &operand.number) {
            if !frame.has_unknown_word {
                let action = "do arithmetic on";
                self.report(pitfalls::doubt_fault(self.symbols, node.source, row, action));
            }
            return None;
        }
        Some(operand)
    }

    /// What follows `%`.
    fn divisor(&mut self, node: &Node<'t>, frame: &Frame) -> Option<Side<'t>> {
        let divisor = self.operand(node, frame)?;
        if pitfalls::can_be_zero(self.symbols, &divisor.number) {
            let message = "this can be zero, and there is no remainder by zero";
            self.report(Fault::new(node.source, message, "what follows `%` must never be 0"));
        }
        Some(divisor)
    }
}
