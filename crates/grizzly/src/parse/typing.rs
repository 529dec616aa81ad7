//! Builds a `?` clue's tree, and checks all that can be known without solving: that numbers and
//! conditions are not mixed, that values mean what they seem to, and that arithmetic cannot fail.
//!
//! After a fault it carries on with a stand-in, so that one run reports every fault.

use std::cell::RefCell;

use super::fault::{Fault, MAX_FAULTS};
use super::field::Field;
use super::number::{MAX_VALUE_DIGITS, Number};
use super::pitfalls::{self, Side};
use super::symbols::SymbolTable;
use crate::model::{CategoryId, Condition, Decimal, Junction, Operator, Relation, Term};

/// Part of an expression, with its text.
pub(super) struct Typed<'t> {
    pub source: &'t str,
    pub value: Value,
}

pub(super) enum Value {
    Number(Number),
    Truth(Condition),
    /// Stands for something that has been reported.
    Faulty,
}

impl<'t> Typed<'t> {
    fn number(source: &'t str, number: Option<Number>) -> Self {
        Self { source, value: number.map_or(Value::Faulty, Value::Number) }
    }

    fn truth(source: &'t str, condition: Condition) -> Self {
        Self { source, value: Value::Truth(condition) }
    }

    fn faulty(source: &'t str) -> Self {
        Self { source, value: Value::Faulty }
    }
}

/// Two or more operands, with operators of one precedence between them.
pub(super) struct Chain<'t, T> {
    pub source: &'t str,
    pub first: Typed<'t>,
    pub operations: Vec<Operation<'t, T>>,
}

/// An operator, and the operand on its right.
pub(super) struct Operation<'t, T> {
    /// The operator as written.
    pub source: &'t str,
    pub operator: T,
    pub operand: Typed<'t>,
}

/// Its lists are in cells, because several of nom's closures hold it at once.
pub(super) struct Typer<'s, 't> {
    symbols: &'s SymbolTable,
    pub faults: RefCell<Vec<Fault<'t>>>,
    pub warnings: RefCell<Vec<Fault<'t>>>,
}

impl<'s, 't> Typer<'s, 't> {
    /// `faults` are those of the lines before.
    pub fn new(symbols: &'s SymbolTable, faults: Vec<Fault<'t>>) -> Self {
        Self { symbols, faults: RefCell::new(faults), warnings: RefCell::default() }
    }

    pub fn is_row(&self, name: &str) -> bool {
        self.symbols.row_named(name).is_some()
    }

    pub fn literal(&self, source: &'t str) -> Typed<'t> {
        let decimal = Decimal::parse(source);
        if decimal.is_none() {
            let help = format!("to rule out overflow, the limit is {} digits", Decimal::MAX_DIGITS);
            self.report(Fault::new(source, "this number is too long", help));
        }
        Typed::number(source, decimal.map(Number::constant))
    }

    /// `row(symbol)`, or a bare symbol.
    pub fn entry(&self, source: &'t str, row: Option<&Field<'t>>, symbol: &Field<'t>) -> Typed<'t> {
        // Each unknown word costs a search for the nearest, and no more would be shown.
        if self.faults.borrow().len() >= MAX_FAULTS {
            return Typed::faulty(source);
        }
        let category = match row {
            Some(row) => self.ok_or_report(self.symbols.find_row(row)),
            None => Some(CategoryId::FIRST),
        };
        let symbol = self.ok_or_report(self.symbols.find(symbol));
        let (Some(category), Some(symbol)) = (category, symbol) else {
            return Typed::faulty(source);
        };
        let values = &self.symbols.category(category).values;
        let term = Term::Entry { category, symbol };
        Typed::number(source, Some(Number { term, places: values.places, bounds: values.bounds() }))
    }

    pub fn not(&self, source: &'t str, inner: Typed<'t>) -> Typed<'t> {
        Typed::truth(source, self.condition(inner).negated())
    }

    pub fn implication(
        &self,
        source: &'t str,
        premise: Typed<'t>,
        conclusion: Typed<'t>,
    ) -> Typed<'t> {
        let premise = self.condition(premise);
        let conclusion = self.condition(conclusion);
        Typed::truth(source, Condition::Join(Junction::Or, vec![premise.negated(), conclusion]))
    }

    pub fn join(&self, chain: Chain<'t, Junction>) -> Typed<'t> {
        let junction = chain.operations[0].operator;
        if let Some(other) = chain.operations.iter().find(|other| other.operator != junction) {
            let help = "put parentheses round the part that comes first";
            self.report(Fault::new(other.source, "`or` and `xor` are mixed here", help));
        }
        let mut parts = vec![self.condition(chain.first)];
        for operation in chain.operations {
            parts.push(self.condition(operation.operand));
        }
        Typed::truth(chain.source, Condition::Join(junction, parts))
    }

    pub fn count(&self, source: &'t str, arguments: Vec<Typed<'t>>) -> Typed<'t> {
        let mut conditions = Vec::new();
        for argument in arguments {
            conditions.push(self.condition(argument));
        }
        Typed::number(source, Some(Number::count(conditions)))
    }

    /// There is at least one argument.
    pub fn abs(&self, source: &'t str, mut arguments: Vec<Typed<'t>>) -> Typed<'t> {
        if arguments.len() > 1 {
            let help = "for a distance, write `abs(a - b)`";
            self.report(Fault::new(source, "`abs` takes one number", help));
        }
        let inner = self.operand(arguments.swap_remove(0));
        Typed::number(source, inner.map(Number::abs))
    }

    pub fn arithmetic(&self, chain: Chain<'t, Operator>) -> Typed<'t> {
        let mut result = self.operand(chain.first);
        for Operation { operator, operand, .. } in chain.operations {
            let right = match operator {
                Operator::Remainder => self.divisor(operand),
                _ => self.operand(operand),
            };
            result = match (result, right) {
                (Some(left), Some(right)) => {
                    self.unless_overflow(chain.source, left.apply(operator, right))
                }
                _ => None,
            };
        }
        Typed::number(chain.source, result)
    }

    pub fn compare(&self, chain: Chain<'t, Relation>) -> Typed<'t> {
        let mut sides = vec![self.side(chain.first)];
        let mut relations = Vec::new();
        for operation in chain.operations {
            sides.push(self.side(operation.operand));
            relations.push(operation.operator);
        }
        let Some(sides) = sides.into_iter().collect::<Option<Vec<Side<'t>>>>() else {
            return Typed::faulty(chain.source);
        };
        for (pair, &relation) in sides.windows(2).zip(&relations) {
            self.check_side(&pair[0], relation, &pair[1]);
            self.check_side(&pair[1], relation, &pair[0]);
        }
        let Some(mut terms) = self.unless_overflow(chain.source, scaled_alike(sides)) else {
            return Typed::faulty(chain.source);
        };
        let first = terms.remove(0);
        let rest = relations.into_iter().zip(terms).collect();
        Typed::truth(chain.source, Condition::Compare(first, rest))
    }

    fn check_side(&self, side: &Side<'t>, relation: Relation, other: &Side<'t>) {
        if let Some(fault) = pitfalls::comparison_fault(self.symbols, side, relation, other) {
            self.report(fault);
        } else if let Some(warning) = pitfalls::comparison_warning(self.symbols, side, other) {
            self.warnings.borrow_mut().push(warning);
        }
    }

    /// What `typed` says, where a condition is needed.
    pub fn condition(&self, typed: Typed<'t>) -> Condition {
        let stand_in = Condition::all(Vec::new());
        match typed.value {
            Value::Truth(condition) => condition,
            Value::Number(_) => {
                let message = "this is a number, but a condition is needed";
                let help = "compare it with something, as in `Ann = Ben + 1`";
                self.report(Fault::new(typed.source, message, help));
                stand_in
            }
            Value::Faulty => stand_in,
        }
    }

    /// What `typed` says, where a number is needed.
    fn number(&self, typed: Typed<'t>) -> Option<Number> {
        match typed.value {
            Value::Number(number) => Some(number),
            Value::Truth(_) => {
                let message = "this is a condition, but a number is needed";
                let help = "`count(condition)` is 1 if it holds, and else 0";
                self.report(Fault::new(typed.source, message, help));
                None
            }
            Value::Faulty => None,
        }
    }

    fn side(&self, typed: Typed<'t>) -> Option<Side<'t>> {
        let source = typed.source;
        Some(Side { source, number: self.number(typed)? })
    }

    /// A number that arithmetic may be done on.
    fn operand(&self, typed: Typed<'t>) -> Option<Number> {
        let source = typed.source;
        let number = self.number(typed)?;
        if let Some(category) = pitfalls::doubted_row(self.symbols, &number) {
            self.report(pitfalls::doubt_fault(self.symbols, source, category, "do arithmetic on"));
            return None;
        }
        Some(number)
    }

    /// What follows `%`.
    fn divisor(&self, typed: Typed<'t>) -> Option<Number> {
        let source = typed.source;
        let number = self.operand(typed)?;
        if pitfalls::can_be_zero(self.symbols, &number) {
            let message = "this can be zero, and there is no remainder by zero";
            self.report(Fault::new(source, message, "what follows `%` must never be 0"));
        }
        Some(number)
    }

    /// Reports a `result` of `None` as an overflow in `source`.
    fn unless_overflow<T>(&self, source: &'t str, result: Option<T>) -> Option<T> {
        if result.is_none() {
            let help = format!(
                "the limit for any value is {MAX_VALUE_DIGITS} digits, decimal places included"
            );
            self.report(Fault::new(source, "this could overflow", help));
        }
        result
    }

    fn ok_or_report<T>(&self, result: Result<T, Fault<'t>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(fault) => {
                self.report(fault);
                None
            }
        }
    }

    fn report(&self, fault: Fault<'t>) {
        self.faults.borrow_mut().push(fault);
    }
}

/// The terms of `sides`, all with the same decimal places. `None` if that could overflow.
fn scaled_alike(sides: Vec<Side<'_>>) -> Option<Vec<Term>> {
    let places = sides.iter().map(|side| side.number.places).max().unwrap_or(0);
    sides.into_iter().map(|side| Some(side.number.scaled_to(places)?.term)).collect()
}
