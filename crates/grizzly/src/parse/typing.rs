//! Builds a `?` clue's tree, and checks all that can be known without solving: that numbers and
//! conditions are not mixed, that values mean what they seem to, and that arithmetic cannot fail.
//!
//! After a fault it carries on with a stand-in, so that one run reports every fault.

use std::cell::RefCell;

use super::fault::{Fault, MAX_FAULTS};
use super::field::Field;
use super::symbols::Symbols;
use crate::model::quoting::quoted;
use crate::model::values::{MAX_DIGITS, decimal};
use crate::model::{Bounds, Condition, Junction, Operator, Relation, Term, abs_bounds};

/// No value may reach this, so sums and differences of two never overflow.
const LIMIT: i128 = 10_i128.pow(36);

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

pub(super) struct Number {
    /// The value times ten to the power `places`.
    term: Term,
    places: u32,
    bounds: Bounds,
}

pub(super) struct Typer<'s, 't> {
    pub symbols: &'s Symbols,
    pub faults: RefCell<Vec<Fault<'t>>>,
    pub warnings: RefCell<Vec<Fault<'t>>>,
}

type Rest<'t, T> = Vec<((&'t str, T), Typed<'t>)>;

impl<'t> Typer<'_, 't> {
    pub fn fault(&self, place: &'t str, message: impl Into<String>, help: impl Into<String>) {
        self.faults.borrow_mut().push(Fault::new(place, message, help));
    }

    pub fn is_row(&self, name: &str) -> bool {
        self.symbols.row_named(name).is_some()
    }

    pub fn literal(&self, source: &'t str) -> Typed<'t> {
        let number = decimal(source).map(|(digits, places)| Number {
            term: Term::Constant(digits),
            places,
            bounds: [digits; 2],
        });
        if number.is_none() {
            self.fault(
                source,
                "this number is too long",
                format!("to rule out overflow, the limit is {MAX_DIGITS} digits"),
            );
        }
        Typed { source, value: number.map_or(Value::Faulty, Value::Number) }
    }

    /// `row(symbol)`, or a bare symbol.
    pub fn entry(&self, source: &'t str, row: Option<&Field<'t>>, symbol: &Field<'t>) -> Typed<'t> {
        if self.faults.borrow().len() >= MAX_FAULTS {
            return Typed { source, value: Value::Faulty };
        }
        let category = row.map_or(Ok(0), |row| self.symbols.find_row(row));
        let report = |found: Result<usize, Fault<'t>>| {
            found.map_err(|fault| self.faults.borrow_mut().push(fault)).ok()
        };
        let number =
            report(category).zip(report(self.symbols.find(symbol))).map(|(category, symbol)| {
                let values = &self.symbols.categories[category].values;
                Number {
                    term: Term::Entry { category, symbol },
                    places: values.places,
                    bounds: values.bounds(),
                }
            });
        Typed { source, value: number.map_or(Value::Faulty, Value::Number) }
    }

    pub fn condition(&self, typed: Typed<'t>) -> Condition {
        match typed.value {
            Value::Truth(condition) => return condition,
            Value::Number(_) => self.fault(
                typed.source,
                "this is a number, but a condition is needed",
                "compare it with something, as in `Ann = Ben + 1`",
            ),
            Value::Faulty => {}
        }
        Condition::Join(Junction::And, Vec::new())
    }

    fn number(&self, typed: Typed<'t>) -> Option<Number> {
        match typed.value {
            Value::Number(number) => return Some(number),
            Value::Truth(_) => self.fault(
                typed.source,
                "this is a condition, but a number is needed",
                "`count(condition)` is 1 if it holds, and else 0",
            ),
            Value::Faulty => {}
        }
        None
    }

    /// A number that arithmetic may be done on.
    fn operand(&self, typed: Typed<'t>) -> Option<Number> {
        let (source, number) = (typed.source, self.number(typed)?);
        self.doubted(&number)
            .inspect(|&category| self.refuse_doubt(source, category, "do arithmetic on"))
            .is_none()
            .then_some(number)
    }

    fn doubted(&self, number: &Number) -> Option<usize> {
        let Term::Entry { category, .. } = number.term else { return None };
        self.symbols.categories[category].values.in_doubt.then_some(category)
    }

    fn refuse_doubt(&self, place: &'t str, category: usize, doing: &str) {
        let words = &self.symbols.categories[category].words;
        let sample = words.iter().take(6).map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
        let message = format!(
            "cannot {doing} this: the values of {} are in doubt",
            self.symbols.describe_row(category)
        );
        let help = format!(
            "`{sample}` are not numbers with the same text before and after; write them so, or compare them only with each other"
        );
        self.fault(place, message, help);
    }

    pub fn not(&self, source: &'t str, inner: Typed<'t>) -> Typed<'t> {
        Typed { source, value: Value::Truth(Condition::Not(Box::new(self.condition(inner)))) }
    }

    pub fn join(&self, source: &'t str, junction: Junction, parts: Vec<Typed<'t>>) -> Typed<'t> {
        let parts = parts.into_iter().map(|part| self.condition(part)).collect();
        Typed { source, value: Value::Truth(Condition::Join(junction, parts)) }
    }

    pub fn count(&self, source: &'t str, parts: Vec<Typed<'t>>) -> Typed<'t> {
        let bounds = [0, parts.len() as i128];
        let term = Term::Count(parts.into_iter().map(|part| self.condition(part)).collect());
        Typed { source, value: Value::Number(Number { term, places: 0, bounds }) }
    }

    pub fn abs(&self, source: &'t str, mut arguments: Vec<Typed<'t>>) -> Typed<'t> {
        if arguments.len() > 1 {
            self.fault(source, "`abs` takes one number", "for a distance, write `abs(a - b)`");
        }
        let abs = |inner: Number| Number {
            term: Term::Abs(Box::new(inner.term)),
            places: inner.places,
            bounds: abs_bounds(inner.bounds),
        };
        Typed {
            source,
            value: self
                .operand(arguments.swap_remove(0))
                .map(abs)
                .map_or(Value::Faulty, Value::Number),
        }
    }

    pub fn fold(&self, source: &'t str, first: Typed<'t>, rest: Rest<'t, Operator>) -> Typed<'t> {
        let mut result = self.operand(first);
        for ((_, operator), typed) in rest {
            let (place, right) = (typed.source, self.operand(typed));
            if operator == Operator::Remainder
                && right.as_ref().is_some_and(|right| self.can_be_zero(right))
            {
                self.fault(
                    place,
                    "this can be zero, and there is no remainder by zero",
                    "what follows `%` must never be 0",
                );
            }
            result = result
                .zip(right)
                .and_then(|(left, right)| self.or_overflow(source, left.apply(operator, right)));
        }
        Typed { source, value: result.map_or(Value::Faulty, Value::Number) }
    }

    fn or_overflow<T>(&self, source: &'t str, result: Option<T>) -> Option<T> {
        if result.is_none() {
            self.fault(
                source,
                "this could overflow",
                "the limit for any value is 36 digits, decimal places included",
            );
        }
        result
    }

    /// Bounds alone would refuse the distance between two symbols of one row, which is never 0.
    fn can_be_zero(&self, number: &Number) -> bool {
        let width = self.symbols.categories[0].words.len();
        let term = if let Term::Abs(inner) = &number.term { inner } else { &number.term };
        let never = match term {
            Term::Entry { category, .. } => {
                !self.symbols.categories[*category].values.scaled.contains(&0)
            }
            Term::Fold(first, rest) => matches!((&**first, &rest[..]),
                (Term::Entry { category: c, symbol: a }, [(Operator::Subtract, Term::Entry { category: d, symbol: b })])
                    if c == d && a != b && a / width == b / width),
            _ => false,
        };
        !never && number.bounds[0] <= 0 && number.bounds[1] >= 0
    }

    pub fn compare(
        &self,
        source: &'t str,
        first: Typed<'t>,
        rest: Rest<'t, Relation>,
    ) -> Typed<'t> {
        let (relations, operands): (Vec<_>, Vec<_>) =
            rest.into_iter().map(|((_, relation), typed)| (relation, typed)).unzip();
        let sides: Vec<_> = std::iter::once(first)
            .chain(operands)
            .map(|typed| Some((typed.source, self.number(typed)?)))
            .collect();
        let Some(sides) = sides.into_iter().collect::<Option<Vec<_>>>() else {
            return Typed { source, value: Value::Faulty };
        };
        for (pair, &relation) in sides.windows(2).zip(&relations) {
            self.check_sides(&pair[0], &pair[1], relation);
            self.check_sides(&pair[1], &pair[0], relation);
        }
        let places = sides.iter().map(|(_, number)| number.places).max().unwrap_or(0);
        let terms = sides
            .into_iter()
            .map(|(_, number)| Some(number.scaled_to(places)?.term))
            .collect::<Option<Vec<_>>>();
        let compare = |mut terms: Vec<Term>| {
            Value::Truth(Condition::Compare(
                terms.remove(0),
                relations.into_iter().zip(terms).collect(),
            ))
        };
        Typed { source, value: self.or_overflow(source, terms).map_or(Value::Faulty, compare) }
    }

    /// Catches comparisons that cannot mean what they seem to.
    fn check_sides(
        &self,
        (text, number): &(&'t str, Number),
        (other_text, other): &(&'t str, Number),
        relation: Relation,
    ) {
        let Term::Entry { category, .. } = number.term else { return };
        let (width, values) =
            (self.symbols.categories[0].words.len(), &self.symbols.categories[category].values);
        if let Term::Constant(constant) = other.term
            && category == 0
            && !text.ends_with(')')
            && let Some(row) = self.symbols.later_row_with(other_text)
        {
            let scale = |value: i128, places: u32| value.saturating_mul(10_i128.pow(places));
            let (constant, [low, high]) = (
                scale(constant, values.places),
                values.bounds().map(|bound| scale(bound, other.places)),
            );
            let is_value =
                values.scaled.iter().any(|&value| scale(value, other.places) == constant);
            if !is_value
                && (matches!(relation, Relation::Equal | Relation::Unequal)
                    || !(low..=high).contains(&constant))
            {
                let named = self.symbols.categories[row]
                    .name
                    .as_ref()
                    .map(|name| format!("`{}({text}) = {other_text}` or ", quoted(name)));
                let help = format!(
                    "`{text}` alone is a value of the first row; write {}`{text} = \"{other_text}\"`",
                    named.unwrap_or_default()
                );
                return self.fault(
                    other_text,
                    format!(
                        "{other_text} is in {}, not in the first",
                        self.symbols.describe_row(row)
                    ),
                    help,
                );
            }
        }
        if values.in_doubt && self.doubted(other) != Some(category) {
            self.refuse_doubt(text, category, "compare a number with");
        } else if let Term::Entry { category: 0, symbol } = other.term
            && category > 0
            && symbol / width == category
            && !other_text.ends_with(')')
        {
            let name =
                quoted(self.symbols.categories[category].name.as_deref().unwrap_or_default());
            let help = format!("for its own value, write `{name}({other_text})`");
            self.warnings.borrow_mut().push(Fault::new(
                other_text,
                format!("`{other_text}` alone is a value of the first row"),
                help,
            ));
        }
    }
}

impl Number {
    fn scaled_to(self, places: u32) -> Option<Self> {
        let factor = 10_i128.checked_pow(places - self.places)?;
        let factor = Self {
            term: Term::Constant(factor),
            places: places - self.places,
            bounds: [factor; 2],
        };
        if factor.places == 0 { Some(self) } else { self.apply(Operator::Multiply, factor) }
    }

    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let places = if operator == Operator::Multiply {
            self.places + other.places
        } else {
            self.places.max(other.places)
        };
        let (left, right) = if operator == Operator::Multiply {
            (self, other)
        } else {
            (self.scaled_to(places)?, other.scaled_to(places)?)
        };
        let bounds = operator
            .bounds(left.bounds, right.bounds)
            .filter(|&[low, high]| -LIMIT < low && high < LIMIT && places <= 36)?;
        let term = match left.term {
            Term::Fold(first, mut rest) => Term::Fold(first, {
                rest.push((operator, right.term));
                rest
            }),
            term => Term::Fold(Box::new(term), vec![(operator, right.term)]),
        };
        Some(Self { term, places, bounds })
    }
}
