//! Gives a link its meaning, as a claim about the values of one row.

use rust_decimal::Decimal;

use super::extent::{Along, Extent, Operand};
use super::link::{Direction, Link, LinkKind, gap};
use super::noun::Nouns;
use crate::english::lexicon::{
    BETWEEN, Class, Degree, NEAR, Property, QUANTITY, SEQUENCE, UPWARDS, is_past, is_plural,
};
use crate::english::read::axis::{Axis, Evidence, is_suggested};
use crate::english::read::claim::{Claim, Gap, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Individual, Joiner, Reader};
use crate::english::read::token::{Token, Tokens, before};
use crate::model::{Amount, Dimension, Relation, Symbol};

/// A link, with all that surrounds it.
pub(crate) struct Comparison<'t> {
    pub link: Link<'t>,
    pub subject: Tokens<'t>,
    /// The words of its predicate that come before it.
    pub lead: Tokens<'t>,
    pub object: Tokens<'t>,
}

impl<'t> Comparison<'t> {
    pub fn evidence(&self) -> Evidence<'t> {
        use LinkKind::{AtLeast, Between, Beyond, Near, Than, Times};
        let scale = match self.link.kind {
            Beyond(way) | Than(way) | AtLeast(way) | Times(way, _) => way.scale,
            Near => &NEAR,
            Between => &BETWEEN,
        };
        let mut evidence = Evidence::new(scale, self.link.place);
        evidence.amount = self.link.amount.zip(self.link.size());
        evidence.is_exact = self.link.bound == Relation::Equal;
        evidence.attached.clone_from(&self.link.nouns);
        evidence.nearby = self.lead.iter().filter(|word| word.is_content()).collect();
        // The noun of "the 5-year-old" or "with a speed of 90" only says who is meant.
        let has_no_value = |side: &Tokens<'_>| !side.iter().any(|word| word.class == Class::Value);
        let sides = [self.subject, self.object].into_iter().filter(has_no_value);
        evidence.distant = sides.flatten().filter(|word| word.is_content()).collect();
        evidence.distant.extend(self.object.last().filter(|word| word.is("list")));
        evidence
    }

    /// Moves the gap of "older than Ben by 3 years" from the object to the link.
    fn take_trailing_gap(&mut self) {
        if self.link.has_direction()
            && self.link.amount.is_none()
            && let Some(by) = self.object.iter().rposition(|word| word.is("by"))
            && let Ok(([], gap)) = gap(&self.object[by + 1..])
        {
            self.link = self.link.clone().with_gap(gap);
            self.object = &self.object[..by];
        }
    }

    /// The evidence, if the object is a value, as in "before noon" or "over 30 years old".
    fn evidence_with_point(
        &self,
        is_identifier: impl Fn(&Token<'_>) -> bool,
    ) -> Option<Evidence<'t>> {
        let [point, nouns @ ..] = self.object else { return None };
        // `Prop 50` is a name, though its row has numbers.
        let is_name = point.amount.is_none() && is_identifier(point);
        let is_point = point.class == Class::Value && point.ordinal.is_none() && !is_name;
        if !is_point || !nouns.iter().all(Token::is_content) {
            return None;
        }
        let mut evidence = self.evidence();
        evidence.point = Some(point);
        let is_general = evidence.scale.is(&QUANTITY) || evidence.scale.is(&UPWARDS);
        for word in nouns {
            match word.grade(Degree::Plain) {
                Some(adjective) if adjective.is_up && is_general => {
                    evidence.scale = adjective.scale
                }
                Some(_) => {}
                None => evidence.attached.push(word),
            }
        }
        Some(evidence)
    }

    /// Fails on a word that would make the link mean something else.
    fn check_words(&self, is_negated: bool) -> Outcome<'t, ()> {
        let link = &self.link;
        // No two are equally old, so only "not as old as" and "at least as old as" say anything.
        if link.place.is("as so") && !is_negated {
            return Err(Problem::unaccounted(link.place));
        }
        // "A smidgen less" is some amount that is not known.
        if let [.., article, noun] = self.lead
            && article.is("a an")
            && link.has_direction()
            && link.amount.is_none()
            && !link.is_vague
            && noun.class == Class::Open
            && !noun.is_attested
            && Property::suggested_by(&noun.stem).is_empty()
        {
            return Err(Problem::unaccounted(noun));
        }
        // In "more junior than", the word after `more` could turn the comparison round.
        let is_more = matches!(link.kind, LinkKind::Than(way) if way.scale.is(&QUANTITY));
        let words = Vec::from_iter(link.nouns.iter().take_while(|word| word.is_content()));
        let is_noun = |word: &Token<'_>| {
            is_plural(&word.word)
                || !word.rows.is_empty()
                || !Property::suggested_by(&word.stem).is_empty()
        };
        match words.first() {
            Some(first)
                if is_more && link.amount.is_none() && !words.iter().any(|word| is_noun(word)) =>
            {
                Err(Problem::unaccounted(first))
            }
            _ => Ok(()),
        }
    }

    pub fn extent(&self, along: &Along<'_, 't>) -> Outcome<'t, Extent> {
        let link = &self.link;
        let Some(amount) = link.size() else { return self.implied_extent(along) };
        // "Two houses left" counts them, but "a number 2 higher" does not.
        let is_by_number = matches!(link.kind, LinkKind::Than(way) if !way.scale.is(&SEQUENCE));
        let counts_places = along.row.property.is_none_or(|own| own == Property::Place);
        if counts_places
            && !is_by_number
            && amount.number.is_integer()
            && let Ok(count) = usize::try_from(amount.number)
        {
            return along.steps(link.bound, count);
        }
        if let Some(difference) = along.row.difference(&amount) {
            return Ok(Extent::Value(link.bound, difference));
        }
        let months = along.row.months_apart(&amount).filter(|_| link.bound == Relation::Equal);
        months.map(Extent::Months).ok_or(Problem::UNPARSED)
    }

    /// "*The day* after" is one day, and "*the house* left of" is the very next.
    fn implied_extent(&self, along: &Along<'_, 't>) -> Outcome<'t, Extent> {
        let row = along.row;
        let mut is_direct = self.link.is_direct;
        if let (LinkKind::Beyond(_), [earlier @ .., article, noun]) = (self.link.kind, self.lead)
            && article.is("the")
            && !is_plural(&noun.word)
        {
            let is_part_of_day = noun.is("night morning afternoon evening");
            let unit = Amount::one(if is_part_of_day { "day" } else { &noun.word })
                .filter(|unit| unit.dimensions().all(|own| own != Dimension::Rank));
            if let Some(one) = unit.and_then(|unit| row.difference(&unit)) {
                return Ok(Extent::Value(Relation::Equal, one));
            }
            // In "left the house before Ben", the house is no place in a row.
            let is_a_place =
                earlier.last().is_none_or(|word| word.is_copula() || word.is("in on at"));
            is_direct |= is_a_place && (noun.rows.contains(&row.id) || is_suggested(row, &[noun]));
        }
        if is_direct { along.steps(Relation::Equal, 1) } else { Ok(Extent::Any) }
    }
}

impl Reader<'_> {
    /// What `comparison` says of `subject`.
    pub fn compare<'t>(
        &self,
        subject: Symbol,
        mut comparison: Comparison<'t>,
        is_negated: bool,
    ) -> Outcome<'t, Reading> {
        comparison.take_trailing_gap();
        comparison.check_words(is_negated)?;
        if matches!(comparison.link.kind, LinkKind::Between) {
            return self.between(subject, &comparison);
        }
        let is_identifier = |word: &Token<'_>| {
            word.symbols.iter().any(|&own| self.setting.row_of(own).is_of_identifiers())
        };
        if let Some(evidence) = comparison.evidence_with_point(is_identifier) {
            let axis = self.axis(&evidence)?;
            let value = axis.row.value_of(&comparison.object[0]).ok_or(Problem::UNPARSED)?;
            return self
                .relate(subject, Operand::Value(value), axis, &comparison)
                .map(Reading::from);
        }

        let Nouns { joiner, members, given } = self.object_of_link(comparison.object)?;
        let axis = self.axis(&comparison.evidence())?;
        // "Leaves before the Comet arrives" sets one row against another.
        if let Some(verb) =
            comparison.object.last().filter(|last| last.is_finite() || is_past(&last.word))
            && self.setting.any_is_ordered(&verb.rows)
            && !verb.rows.contains(&axis.row.id)
            && !comparison.object.iter().any(|word| word.class == Class::Value)
        {
            return Err(Problem::unaccounted(verb));
        }
        let mut items = Vec::new();
        for member in members {
            items.push(
                self.relate(subject, Operand::Symbol(member.symbol), axis, &comparison)?.into(),
            );
        }
        let joiner = match joiner {
            Joiner::And if is_negated && items.len() > 1 => {
                return Err(Problem::negated_and(comparison.object));
            }
            Joiner::EitherOr if is_negated => Joiner::Or,
            joiner => joiner,
        };
        Ok(self.join(joiner, items, comparison.object.first())?.granting(&given))
    }

    /// It may be a clause that says who, as in "before Bo made the stew".
    fn object_of_link<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        self.nouns(words).or_else(|problem| {
            let is_plain = !words.iter().any(|word| word.class == Class::Logical);
            let Some(Ok(clause)) = is_plain.then(|| self.clause(words, None)) else {
                return Err(problem);
            };
            let [subject, _] = clause.claim.pair().ok_or(problem)?;
            Ok(Nouns {
                joiner: Joiner::And,
                members: vec![Individual::thing(subject)],
                given: vec![clause.into_claim()],
            })
        })
    }

    fn relate<'t>(
        &self,
        subject: Symbol,
        object: Operand,
        axis: Axis<'_>,
        comparison: &Comparison<'t>,
    ) -> Outcome<'t, Claim> {
        let link = &comparison.link;
        let along = Along { reader: self, row: axis.row, place: link.place };
        let pair = [Operand::Symbol(subject), object];
        let is_greater = |way: Direction| way.is_up == axis.rises;
        let greater_first = |way| if is_greater(way) { pair } else { [pair[1], pair[0]] };
        match link.kind {
            LinkKind::Beyond(way) | LinkKind::Than(way) => match comparison.extent(&along)? {
                Extent::Any => {
                    along.claim(pair, if is_greater(way) { Gap::Greater } else { Gap::Less })
                }
                extent => along.exceeds(greater_first(way), extent),
            },
            LinkKind::AtLeast(way) => {
                along.claim(greater_first(way), Gap::Difference(Relation::AtLeast, Decimal::ZERO))
            }
            LinkKind::Times(way, factor)
                if way.is_up && axis.rises && axis.row.is(Property::is_amount) =>
            {
                along.claim(pair, Gap::Times(factor))
            }
            LinkKind::Near => along.apart(pair, comparison.extent(&along)?),
            LinkKind::Times(..) | LinkKind::Between => Err(Problem::unaccounted(link.place)),
        }
    }

    fn between<'t>(&self, subject: Symbol, comparison: &Comparison<'t>) -> Outcome<'t, Reading> {
        let link = &comparison.link;
        let ordered = before("in that|this order", comparison.object);
        let object = ordered.unwrap_or(comparison.object);
        let ends = self.all_of(object)?;
        let [a, b] = ends.symbols()[..] else { return Err(Problem::unaccounted(link.place)) };
        let mut evidence = comparison.evidence();
        evidence.point =
            object.first().filter(|first| first.class == Class::Value && first.ordinal.is_none());
        let row = self.axis(&evidence)?.row;
        if evidence.point.is_some() && row.property != Some(Property::Place) {
            return Err(Problem::meaning(
                link.place,
                "`between` two values may or may not include them",
            ));
        }
        let next = |higher, lower| Claim::Compare(row.id, [higher, lower], Gap::Next);
        let rising = |low, high| match link.is_direct {
            true => Claim::all(vec![next(subject, low), next(high, subject)]),
            false => Claim::Ascending(row.id, [low, subject, high]),
        };
        let mut ways = vec![rising(a, b)];
        if ordered.is_none() {
            ways.push(rising(b, a));
        }
        Ok(Reading { claim: Claim::any(ways), given: ends.given })
    }
}
