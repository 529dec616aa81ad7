//! Gives a `?` clue its meaning, and checks all that can be known without solving: that numbers and
//! conditions are not mixed, that values mean what they seem to, and that arithmetic cannot fail.
//!
//! After a fault it carries on with a stand-in, so that one run reports every fault.

use super::comparison::{Comparison, Mention, Side, Stated};
use super::fault::{Fault, MAX_FAULTS};
use super::field::Field;
use super::frame::Frame;
use super::groups::{self, Groups};
use super::number::{MAX_VALUE_DIGITS, Number, least_common_multiple};
use super::sense::{Quotes, Sense, unlisted_amount};
use super::symbols::SymbolTable;
use super::syntax::{Chain, Form, Node};
use super::warnings::Warnings;
use super::{pitfalls, units};
use crate::model::{
    Bounds, CategoryId, Condition, Decimal, Fraction, Group, Junction, Kind, Operator, Relation,
    Symbol, Term,
};

pub(super) struct Typer<'s, 't> {
    pub symbols: &'s SymbolTable,
    pub groups: &'s Groups,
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
                if self.number(node, &Frame::default()).is_some() {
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
        if let Some(test) = self.group_test(chain) {
            let symbol = self.symbol(test.symbol)?;
            let rule = groups::rule(test.kind, &[symbol], &[test.group], source);
            return self.look_up(|_| rule).map(|rule| rule.condition());
        }
        let frame = Frame::of(self.symbols, chain);
        let sides: Vec<_> = chain.operands().map(|operand| self.number(operand, &frame)).collect();
        let sides: Vec<Side<'t>> = sides.into_iter().collect::<Option<_>>()?;
        let relations = chain.operations.iter().map(|operation| operation.operator);
        for (pair, relation) in sides.windows(2).zip(relations.clone()) {
            let comparison = Comparison {
                left: &pair[0],
                relation,
                right: &pair[1],
                named_rows: &frame.named_rows,
            };
            let fault = units::comparison_fault(self.symbols, &comparison, &frame);
            match fault.or_else(|| pitfalls::comparison_fault(self.symbols, &comparison)) {
                Some(fault) => self.report(fault),
                None => self.warnings.check_comparison(self.symbols, &comparison),
            }
        }
        let mut terms = self.unless_overflow(source, scaled_alike(sides))?;
        let first = terms.remove(0);
        Some(Condition::Compare(first, relations.zip(terms).collect()))
    }
}

/// `cat = girl` or `cat != girl`, either way round.
struct GroupTest<'n, 't> {
    symbol: &'n Field<'t>,
    kind: Kind,
    group: &'n Group,
}

/// Groups.
impl<'s, 't> Typer<'s, 't> {
    fn group_test<'n>(&self, chain: &'n Chain<'t, Relation>) -> Option<GroupTest<'n, 't>>
    where
        's: 'n,
    {
        let [link] = &chain.operations[..] else { return None };
        let kind = match link.operator {
            Relation::Equal => Kind::Together,
            Relation::Unequal => Kind::Apart,
            _ => return None,
        };
        let Form::Entry { row: None, symbol: left } = &*chain.first.form else { return None };
        let Form::Entry { row: None, symbol: right } = &*link.operand.form else { return None };
        match (self.group(left), self.group(right)) {
            (None, Some(group)) => Some(GroupTest { symbol: left, kind, group }),
            (Some(group), None) => Some(GroupTest { symbol: right, kind, group }),
            _ => None,
        }
    }

    fn group(&self, field: &Field<'_>) -> Option<&'s Group> {
        self.groups.named(field).filter(|_| !self.symbols.knows(field))
    }

    /// Reports a group that stands where a value is needed.
    fn refuse_group(&mut self, field: &Field<'t>) -> Option<()> {
        if self.group(field).is_none() {
            return Some(());
        }
        let name = field.source;
        let message = format!("`{name}` is a group, which has no one column or value");
        let help =
            format!("write `a = {name}` or `a != {name}`, of one symbol; or name its members");
        self.report(Fault::new(name, message, help));
        None
    }
}

/// Numbers. `None` stands for one whose fault has been reported.
impl<'t> Typer<'_, 't> {
    /// What `node` says, where a number is needed.
    fn number(&mut self, node: &Node<'t>, frame: &Frame) -> Option<Side<'t>> {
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
        let decimal = Decimal::parse(digits);
        if decimal.is_none() {
            let help = format!("to rule out overflow, the limit is {} digits", Decimal::MAX_DIGITS);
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

    fn symbol(&mut self, field: &Field<'t>) -> Option<Symbol> {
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

    fn look_up<T>(&mut self, find: impl FnOnce(&SymbolTable) -> Result<T, Fault<'t>>) -> Option<T> {
        // Each unknown word costs a search for the nearest, and no more would be shown.
        if self.faults.len() >= MAX_FAULTS {
            return None;
        }
        match find(self.symbols) {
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

/// The terms of `sides`, all over one denominator. `None` if that could overflow.
fn scaled_alike(sides: Vec<Side<'_>>) -> Option<Vec<Term>> {
    let mut denominators = sides.iter().map(|side| side.number.denominator);
    let common = denominators.try_fold(1, least_common_multiple)?;
    sides.into_iter().map(|side| Some(side.number.scaled_to(common)?.term)).collect()
}
