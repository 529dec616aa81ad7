//! Gives a link its meaning, as a claim about values of one row.

use rust_decimal::Decimal;

use super::axis::{Axis, Evidence};
use super::claim::{Claim, Gap, Reading};
use super::link::{Direction, Link, LinkKind};
use super::noun::Nouns;
use super::problem::{Outcome, Problem};
use super::reader::{Joiner, Reader};
use super::rows::Row;
use super::scan::{difference_in, value_in};
use super::token::{Token, Tokens, before};
use crate::english::lexicon::{
    BETWEEN, Class, Degree, NEAR, Property, QUANTITY, SEQUENCE, UPWARDS, is_plural,
};
use crate::model::{Amount, Dimension, Relation, Symbol};

/// A link, with all that surrounds it.
pub(super) struct Comparison<'t> {
    pub link: Link<'t>,
    /// The words of its predicate that come before it.
    pub lead: Tokens<'t>,
    /// Those of the subject and the object.
    pub sides: [Tokens<'t>; 2],
}

/// How far apart two things are said to be.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    Any,
    /// Entries of the row, in their order.
    Steps(Relation, usize),
    Value(Relation, Decimal),
}

/// What a symbol is compared with.
#[derive(Clone, Copy)]
enum Operand {
    Symbol(Symbol),
    Value(Decimal),
}

impl<'t> Comparison<'t> {
    pub fn evidence(&self) -> Evidence<'t> {
        let scale = match self.link.kind {
            LinkKind::Beyond(way)
            | LinkKind::Than(way)
            | LinkKind::AtLeast(way)
            | LinkKind::Times(way, _) => way.scale,
            LinkKind::Near => &NEAR,
            LinkKind::Between => &BETWEEN,
        };
        let mut evidence = Evidence::new(scale, self.link.place);
        evidence.amount = self.link.amount.zip(self.link.size());
        evidence.attached.clone_from(&self.link.nouns);
        evidence.nearby = self.lead.iter().filter(|token| token.is_content()).collect();
        for side in self.sides {
            // The noun of "the 5-year-old" or "with a speed of 90" only says who is meant.
            if !side.iter().any(|token| token.class == Class::Value) {
                evidence.distant.extend(side.iter().filter(|token| token.is_content()));
            } else {
                evidence.distant.extend(side.last().filter(|token| token.is("list")));
            }
        }
        evidence
    }

    /// The noun of "*the day* after" or "in *the house* left of", which means the very next.
    fn definite_noun(&self) -> Option<&'t Token<'t>> {
        let [earlier @ .., article, noun] = self.lead else { return None };
        let is_plain = matches!(self.link.kind, LinkKind::Beyond(_)) && self.link.amount.is_none();
        let is_place = earlier.last().is_none_or(|word| word.is_copula() || word.is("in on at"));
        let is_unit = Amount::one(&noun.word).is_some();
        (is_plain && article.is("the") && !is_plural(&noun.word) && (is_unit || is_place))
            .then_some(noun)
    }
}

impl Reader<'_> {
    /// What `comparison` says of `subject`. Its object is the second of its sides.
    pub fn compare<'t>(
        &self,
        subject: Symbol,
        mut comparison: Comparison<'t>,
        is_negated: bool,
    ) -> Outcome<'t, Reading> {
        let mut object = comparison.sides[1];
        // "Older than Ben by 3 years".
        if let (LinkKind::Than(_) | LinkKind::Beyond(_), None) =
            (comparison.link.kind, comparison.link.amount)
            && let Some(by) = object.iter().rposition(|token| token.is("by"))
            && let [amount, nouns @ ..] = &object[by + 1..]
            && amount.class == Class::Value
            && nouns.iter().all(Token::is_content)
        {
            comparison.link.amount = Some(amount);
            comparison.link.nouns.extend(nouns);
            object = &object[..by];
            comparison.sides[1] = object;
        }
        self.check_nouns(&comparison.link)?;
        // No two are equally old, so only "not as old as" and "at least as old as" say anything.
        if comparison.link.place.is("as so") && !is_negated {
            return Err(Problem::unaccounted(comparison.link.place));
        }
        if matches!(comparison.link.kind, LinkKind::Between) {
            return self.between(subject, &comparison);
        }
        if let [point, nouns @ ..] = object
            && point.class == Class::Value
            && point.ordinal.is_none()
            && nouns.iter().all(Token::is_content)
        {
            let mut evidence = comparison.evidence();
            evidence.point = Some(point);
            // "Over 30 years old" is by age, and "at least 5 feet tall" by height.
            let adjective =
                nouns.iter().find_map(|word| word.grade(Degree::Plain)).filter(|grade| grade.is_up);
            if evidence.scale.is(&QUANTITY) || evidence.scale.is(&UPWARDS) {
                evidence.scale = adjective.map_or(evidence.scale, |grade| grade.scale);
            }
            evidence
                .attached
                .extend(nouns.iter().filter(|word| word.grade(Degree::Plain).is_none()));
            let axis = self.axis(&evidence)?;
            let value = value_in(axis.row, point).ok_or(Problem::UNPARSED)?;
            return Ok(self.relate(subject, Operand::Value(value), axis, &comparison)?.into());
        }

        let Nouns { joiner, members, given } = self.nouns(object)?;
        let axis = self.axis(&comparison.evidence())?;
        let relate = |member: &super::reader::Individual| {
            self.relate(subject, Operand::Symbol(member.symbol), axis, &comparison)
                .map(Reading::from)
        };
        let items = members.iter().map(relate).collect::<Outcome<'t, Vec<_>>>()?;
        let joiner = match joiner {
            Joiner::And if is_negated && items.len() > 1 => return Err(self.negated_and(object)),
            Joiner::EitherOr if is_negated => Joiner::Or,
            joiner => joiner,
        };
        Ok(self.join(joiner, items, object.first())?.granting(&given))
    }

    pub fn negated_and<'t>(&self, words: Tokens<'t>) -> Problem<'t> {
        let message =
            "`not` may deny each of these or only all of them together; write `or` to deny each";
        let place = words.iter().find(|token| token.is("and")).or(words.first());
        place.map_or(Problem::UNPARSED, |place| Problem::meaning(place, message))
    }

    /// In "more junior than", the word after `more` could turn the comparison round.
    fn check_nouns<'t>(&self, link: &Link<'t>) -> Outcome<'t, ()> {
        let is_bare_more = matches!(link.kind, LinkKind::Than(way) if way.scale.is(&QUANTITY))
            && link.amount.is_none();
        let mut nouns = link.nouns.iter().take_while(|token| token.is_content()).peekable();
        let first = nouns.peek().copied().filter(|_| is_bare_more);
        let is_known = |noun: &&Token<'_>| {
            is_plural(&noun.word)
                || !noun.rows.is_empty()
                || !Property::suggested_by(&noun.stem).is_empty()
        };
        match first {
            Some(word) if !nouns.any(is_known) => Err(Problem::unaccounted(word)),
            _ => Ok(()),
        }
    }

    fn relate<'t>(
        &self,
        subject: Symbol,
        object: Operand,
        axis: Axis<'_>,
        comparison: &Comparison<'t>,
    ) -> Outcome<'t, Claim> {
        let link = &comparison.link;
        let row = axis.row;
        let subject = Operand::Symbol(subject);
        let greater_first = |way: Direction| {
            if way.is_up == axis.rises { [subject, object] } else { [object, subject] }
        };
        let claim = |pair, gap| self.gap_claim(row, pair, gap, link.place);
        match link.kind {
            LinkKind::Beyond(way) | LinkKind::Than(way) => {
                let pair = greater_first(way);
                match self.extent(row, comparison)? {
                    Extent::Any if way.is_up == axis.rises => {
                        claim([subject, object], Gap::Greater)
                    }
                    Extent::Any => claim([subject, object], Gap::Less),
                    Extent::Steps(Relation::Equal, 1) => claim(pair, Gap::Next),
                    extent => {
                        let (relation, amount) = self.in_values(row, extent, link.place)?;
                        let limit = claim(pair, Gap::Difference(relation, amount))?;
                        let is_upper_limit = matches!(relation, Relation::AtMost | Relation::Less);
                        Ok(if is_upper_limit {
                            Claim::all(vec![claim(pair, Gap::Greater)?, limit])
                        } else {
                            limit
                        })
                    }
                }
            }
            LinkKind::AtLeast(way) => {
                let [greater, lesser] = greater_first(way);
                claim([greater, lesser], Gap::Difference(Relation::AtLeast, Decimal::ZERO))
            }
            LinkKind::Times(way, factor)
                if way.is_up && axis.rises && row.property.is_some_and(Property::is_amount) =>
            {
                claim([subject, object], Gap::Times(factor))
            }
            LinkKind::Near => {
                let extent = match self.extent(row, comparison)? {
                    Extent::Any => self.steps(row, Relation::Equal, 1, link.place)?,
                    extent => extent,
                };
                claim([subject, object], self.distance(row, extent, link.place)?)
            }
            LinkKind::Times(..) | LinkKind::Between => Err(Problem::unaccounted(link.place)),
        }
    }

    /// That two symbols are so far apart, in either direction.
    pub fn apart<'t>(
        &self,
        pair: [Symbol; 2],
        row: &Row<'_>,
        extent: Extent,
        place: &'t Token<'t>,
    ) -> Outcome<'t, Claim> {
        self.gap_claim(row, pair.map(Operand::Symbol), self.distance(row, extent, place)?, place)
    }

    fn distance<'t>(
        &self,
        row: &Row<'_>,
        extent: Extent,
        place: &'t Token<'t>,
    ) -> Outcome<'t, Gap> {
        if let Extent::Steps(Relation::Equal, 1) = extent {
            return Ok(Gap::Neighbours);
        }
        let (relation, amount) = self.in_values(row, extent, place)?;
        Ok(Gap::Distance(relation, amount))
    }

    pub fn extent<'t>(&self, row: &Row<'_>, comparison: &Comparison<'t>) -> Outcome<'t, Extent> {
        let link = &comparison.link;
        let Some(token) = link.amount else {
            let noun = comparison.definite_noun();
            let unit = noun
                .and_then(|noun| Amount::one(&noun.word))
                .filter(|unit| !unit.dimensions().any(|own| own == Dimension::Rank));
            if let Some(one) = unit.and_then(|unit| difference_in(row, &unit)) {
                return Ok(Extent::Value(Relation::Equal, one));
            }
            let is_of_row = |noun: &Token<'_>| {
                noun.rows.contains(&row.id)
                    || row
                        .property
                        .is_some_and(|own| Property::suggested_by(&noun.stem).contains(&own))
            };
            let is_direct = link.is_direct || noun.is_some_and(is_of_row);
            return if is_direct {
                self.steps(row, Relation::Equal, 1, link.place)
            } else {
                Ok(Extent::Any)
            };
        };
        let amount = link.size().ok_or(Problem::UNPARSED)?;
        let counts_places = row.property.is_none_or(|own| own == Property::Place)
            && !matches!(link.kind, LinkKind::Than(way) if !way.scale.is(&SEQUENCE));
        match usize::try_from(amount.number) {
            Ok(count) if counts_places && amount.number.is_integer() => {
                self.steps(row, link.bound, count, token)
            }
            _ => {
                Ok(Extent::Value(link.bound, difference_in(row, &amount).ok_or(Problem::UNPARSED)?))
            }
        }
    }

    /// In seats `1 2 4 5`, it is open whether 2 is next to 4.
    pub fn steps<'t>(
        &self,
        row: &Row<'_>,
        relation: Relation,
        count: usize,
        place: &'t Token<'t>,
    ) -> Outcome<'t, Extent> {
        let mut options = vec![Extent::Steps(relation, count)];
        let has_neighbours =
            row.values.iter().any(|value| row.values.contains(&(value + Decimal::ONE)));
        if has_neighbours
            && row.step().is_none()
            && row.property.is_some_and(|own| {
                own != Property::Time && own != Property::Year && !own.is_amount()
            })
        {
            options.push(Extent::Value(relation, count.into()));
        }
        self.choose(options, Some(place), |_| {
            format!("the numbers of {} have gaps, which may or may not count", row.describe())
        })
    }

    fn in_values<'t>(
        &self,
        row: &Row<'_>,
        extent: Extent,
        place: &'t Token<'t>,
    ) -> Outcome<'t, (Relation, Decimal)> {
        match (extent, row.step()) {
            (Extent::Value(relation, amount), _) => Ok((relation, amount)),
            (Extent::Steps(relation, count), Some(step)) => {
                Ok((relation, step.saturating_mul(count.into())))
            }
            _ => Err(Problem::meaning(
                place,
                format!(
                    "the entries of {} are not evenly spaced, so they cannot be counted off",
                    row.describe()
                ),
            )),
        }
    }

    /// Where one side is a value of the row itself, the claim is just a list of the values that fit.
    fn gap_claim<'t>(
        &self,
        row: &Row<'_>,
        pair: [Operand; 2],
        gap: Gap,
        place: &'t Token<'t>,
    ) -> Outcome<'t, Claim> {
        let shape = self.setting.puzzle.shape();
        let known = |operand| match operand {
            Operand::Value(value) => Some(value),
            Operand::Symbol(symbol) => {
                (shape.category_of(symbol) == row.id).then(|| row.values[shape.index_of(symbol)])
            }
        };
        let fitting = |fits: &dyn Fn(Decimal) -> bool| {
            Vec::from_iter(
                shape
                    .members(row.id)
                    .zip(&row.values)
                    .filter(|&(_, &value)| fits(value))
                    .map(|(symbol, _)| symbol),
            )
        };
        let (symbol, entries) = match (pair, pair.map(known)) {
            ([Operand::Symbol(a), _], [_, Some(b)]) => {
                (a, fitting(&|value| holds(row, gap, value, b)))
            }
            ([_, Operand::Symbol(b)], [Some(a), _]) => {
                (b, fitting(&|value| holds(row, gap, a, value)))
            }
            ([Operand::Symbol(a), Operand::Symbol(b)], _)
                if a != b
                    && row
                        .values
                        .iter()
                        .any(|&own| !fitting(&|value| holds(row, gap, own, value)).is_empty()) =>
            {
                return Ok(Claim::Compare(row.id, [a, b], gap));
            }
            _ => (Symbol::FIRST, Vec::new()),
        };
        if entries.is_empty() {
            return Err(Problem::meaning(
                place,
                format!("no entries of {} are related in this way", row.describe()),
            ));
        }
        Ok(Claim::among(symbol, entries))
    }

    fn between<'t>(&self, subject: Symbol, comparison: &Comparison<'t>) -> Outcome<'t, Reading> {
        let place = comparison.link.place;
        let ordered = before("in that order", comparison.sides[1]);
        let object = ordered.unwrap_or(comparison.sides[1]);
        let Nouns { joiner: Joiner::And, members, given } = self.noun_list(object)? else {
            return Err(Problem::UNPARSED);
        };
        let [a, b] = members[..] else { return Err(Problem::unaccounted(place)) };
        let [a, b] = [a.symbol, b.symbol];
        let mut evidence = comparison.evidence();
        evidence.point =
            object.first().filter(|first| first.class == Class::Value && first.ordinal.is_none());
        let row = self.axis(&evidence)?.row;
        if evidence.point.is_some() && row.property != Some(Property::Place) {
            return Err(Problem::meaning(
                place,
                "`between` two values may or may not include them",
            ));
        }
        let rising = |[low, middle, high]: [Symbol; 3]| {
            if !comparison.link.is_direct {
                return Claim::Ascending(row.id, [low, middle, high]);
            }
            Claim::all(vec![
                Claim::Compare(row.id, [middle, low], Gap::Next),
                Claim::Compare(row.id, [high, middle], Gap::Next),
            ])
        };
        let mut ways = vec![rising([a, subject, b])];
        if ordered.is_none() {
            ways.push(rising([b, subject, a]));
        }
        Ok(Reading { claim: Claim::any(ways), given })
    }
}

/// Whether `gap` is true of two values of the row.
pub(super) fn holds(row: &Row<'_>, gap: Gap, a: Decimal, b: Decimal) -> bool {
    let is_next = |high: Decimal, low: Decimal| {
        low < high && !row.values.iter().any(|&own| low < own && own < high)
    };
    let stands = |size: Decimal, relation, amount: Decimal| match relation {
        Relation::Equal => size == amount,
        Relation::Unequal => size != amount,
        Relation::Less => size < amount,
        Relation::AtMost => size <= amount,
        Relation::Greater => size > amount,
        Relation::AtLeast => size >= amount,
    };
    match gap {
        Gap::Greater => a > b,
        Gap::Less => a < b,
        Gap::Difference(relation, amount) => stands(a.saturating_sub(b), relation, amount),
        Gap::Distance(relation, amount) => stands(a.saturating_sub(b).abs(), relation, amount),
        Gap::Times(factor) => b.checked_mul(factor) == Some(a),
        Gap::Next => is_next(a, b),
        Gap::Neighbours => is_next(a, b) || is_next(b, a),
    }
}
