//! How far apart two things are said to be, and the claim that this makes about a row's values.

use rust_decimal::Decimal;

use crate::english::lexicon::Property;
use crate::english::read::claim::{Claim, Gap};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::setting::Row;
use crate::english::read::token::Token;
use crate::model::{Relation, Symbol};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    Any,
    /// Entries of the row, in their order.
    Steps(Relation, usize),
    Value(Relation, Decimal),
    /// Between the months of two dates.
    Months(Decimal),
}

impl Extent {
    pub const ONE_STEP: Self = Self::Steps(Relation::Equal, 1);
}

/// One side of a comparison.
#[derive(Clone, Copy)]
pub(crate) enum Operand {
    Symbol(Symbol),
    Value(Decimal),
}

/// A row that is being compared, and the word to point at if that cannot be done.
pub(crate) struct Along<'r, 't> {
    pub reader: &'r Reader<'r>,
    pub row: &'r Row<'r>,
    pub place: &'t Token<'t>,
}

impl<'t> Along<'_, 't> {
    /// So many entries. In seats `1 2 4 5`, it is open whether 2 is next to 4.
    pub fn steps(&self, relation: Relation, count: usize) -> Outcome<'t, Extent> {
        use Property::{Level, Order, Place, Rank};
        let row = self.row;
        let mut options = vec![Extent::Steps(relation, count)];
        let is_numbered = row.is(|own| matches!(own, Place | Level | Rank | Order));
        if is_numbered && row.step().is_none() && row.has_difference(Decimal::ONE) {
            options.push(Extent::Value(relation, count.into()));
        }
        self.reader.choose(options, Some(self.place), |_| {
            format!("the numbers of {} have gaps, which may or may not count", row.describe())
        })
    }

    /// That the first of `pair` is greater by `extent`.
    pub fn exceeds(&self, pair: [Operand; 2], extent: Extent) -> Outcome<'t, Claim> {
        if extent == Extent::ONE_STEP {
            return self.claim(pair, Gap::Next);
        }
        if let (Extent::Months(count), [Operand::Symbol(later), Operand::Symbol(earlier)]) =
            (extent, pair)
        {
            return self.months_after(later, earlier, count);
        }
        let (relation, amount) = self.in_values(extent)?;
        let limit = self.claim(pair, Gap::Difference(relation, amount))?;
        if matches!(relation, Relation::AtMost | Relation::Less) {
            return Ok(Claim::all(vec![self.claim(pair, Gap::Greater)?, limit]));
        }
        Ok(limit)
    }

    /// That the two are `extent` apart, in either direction. With no extent, they are neighbours.
    pub fn apart(&self, pair: [Operand; 2], extent: Extent) -> Outcome<'t, Claim> {
        let extent = if extent == Extent::Any { self.steps(Relation::Equal, 1)? } else { extent };
        if extent == Extent::ONE_STEP {
            return self.claim(pair, Gap::Neighbours);
        }
        let (relation, amount) = self.in_values(extent)?;
        self.claim(pair, Gap::Distance(relation, amount))
    }

    /// A birthday on May 18 is a month after one on April 13. No amount says that, so the pairs are
    /// listed.
    fn months_after(&self, later: Symbol, earlier: Symbol, count: Decimal) -> Outcome<'t, Claim> {
        let months = self.row.months().ok_or(Problem::UNPARSED)?.values;
        let entries = || self.reader.setting.puzzle.shape().members(self.row.id).zip(&months);
        let mut ways = Vec::new();
        for (first, &month) in entries() {
            if let Some((second, _)) = entries().find(|&(_, &own)| own - month == count) {
                ways.push(Claim::All(vec![
                    Claim::among(earlier, vec![first]),
                    Claim::among(later, vec![second]),
                ]));
            }
        }
        if ways.is_empty() { Err(self.impossible()) } else { Ok(Claim::any(ways)) }
    }

    fn impossible(&self) -> Problem<'t> {
        let row = self.row.describe();
        Problem::meaning(self.place, format!("no entries of {row} are related in this way"))
    }

    fn in_values(&self, extent: Extent) -> Outcome<'t, (Relation, Decimal)> {
        match (extent, self.row.step()) {
            (Extent::Value(relation, amount), _) => Ok((relation, amount)),
            (Extent::Steps(relation, count), Some(step)) => {
                Ok((relation, step.saturating_mul(count.into())))
            }
            _ => {
                let row = self.row.describe();
                let message =
                    format!("the entries of {row} are uneven, so they cannot be counted off");
                Err(Problem::meaning(self.place, message))
            }
        }
    }

    /// Where one side's value is known, the claim is just a list of the entries that fit the other.
    pub fn claim(&self, pair: [Operand; 2], gap: Gap) -> Outcome<'t, Claim> {
        let fits = |a, b| gap.holds(a, b, &self.row.values);
        let claim = match (pair, pair.map(|operand| self.known_value(operand))) {
            ([Operand::Symbol(a), _], [_, Some(b)]) => self.among(a, |value| fits(value, b)),
            ([_, Operand::Symbol(b)], [Some(a), _]) => self.among(b, |value| fits(a, value)),
            ([Operand::Symbol(a), Operand::Symbol(b)], _) => {
                let values = &self.row.values;
                let can_hold = values.iter().any(|&a| values.iter().any(|&b| fits(a, b)));
                (can_hold && a != b).then_some(Claim::Compare(self.row.id, [a, b], gap))
            }
            _ => None,
        };
        claim.ok_or_else(|| self.impossible())
    }

    fn known_value(&self, operand: Operand) -> Option<Decimal> {
        let shape = self.reader.setting.puzzle.shape();
        match operand {
            Operand::Value(value) => Some(value),
            Operand::Symbol(own) => self.row.has(own).then(|| self.row.values[shape.index_of(own)]),
        }
    }

    /// That `symbol` goes with an entry whose value `fits`, if there is any.
    fn among(&self, symbol: Symbol, fits: impl Fn(Decimal) -> bool) -> Option<Claim> {
        let members = self.reader.setting.puzzle.shape().members(self.row.id);
        let fitting = members.zip(&self.row.values).filter(|&(_, &value)| fits(value));
        let entries = Vec::from_iter(fitting.map(|(entry, _)| entry));
        (!entries.is_empty()).then(|| Claim::among(symbol, entries))
    }
}
