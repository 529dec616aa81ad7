//! Decides which row a comparison is about, and which way it runs.

use super::problem::{Outcome, Problem};
use super::reader::Reader;
use super::rows::Row;
use super::scan::{difference_in, value_in};
use super::token::Token;
use crate::english::lexicon::{
    Class, Fit, NEAR, Property, QUANTITY, SEQUENCE, SIDEWAYS, Scale, Sign, UPWARDS, is_person_noun,
    stem,
};
use crate::model::{Amount, CategoryId};

/// All that a sentence has to say which row is meant.
pub(super) struct Evidence<'t> {
    pub scale: &'static Scale,
    /// The word that compares.
    pub place: &'t Token<'t>,
    /// "*2 days* before".
    pub amount: Option<(&'t Token<'t>, Amount)>,
    /// "before *noon*".
    pub point: Option<&'t Token<'t>>,
    /// The nouns of the comparison itself: "2 more *gold medals*".
    pub attached: Vec<&'t Token<'t>>,
    /// The rest of its predicate: "*has a wingspan* 4 inches shorter".
    pub nearby: Vec<&'t Token<'t>>,
    /// Words of the things compared: "Ann's *age* is greater".
    pub distant: Vec<&'t Token<'t>>,
}

/// A row, as a scale runs along it.
#[derive(Clone, Copy)]
pub(super) struct Axis<'s> {
    pub row: &'s Row<'s>,
    /// Whether its values rise going up the scale.
    pub rises: bool,
}

#[derive(Clone, Copy)]
struct Candidate<'s> {
    row: &'s Row<'s>,
    property: Property,
    fit: Fit,
    sign: Sign,
}

/// Keeps the `items` with the highest score.
pub(super) fn keep_best<T, S: Ord>(items: &mut Vec<T>, score: impl Fn(&T) -> S) {
    if let Some(best) = items.iter().map(&score).max() {
        items.retain(|item| score(item) == best);
    }
}

/// How many of `words` are in the row's name.
pub(super) fn times_named(row: &Row<'_>, words: &[&Token<'_>]) -> usize {
    words.iter().filter(|word| word.rows.contains(&row.id)).count()
}

/// Whether one of `words` speaks of a property, as `paid` does of money.
pub(super) fn is_suggested(property: Property, words: &[&Token<'_>]) -> bool {
    words
        .iter()
        .any(|word| word.is_content() && Property::suggested_by(&word.stem).contains(&property))
}

impl<'t> Evidence<'t> {
    pub fn new(scale: &'static Scale, place: &'t Token<'t>) -> Self {
        let [attached, nearby, distant] = Default::default();
        Self { scale, place, amount: None, point: None, attached, nearby, distant }
    }

    fn close_words(&self) -> Vec<&'t Token<'t>> {
        [&self.attached[..], &self.nearby[..]].concat()
    }

    fn mentions(&self, words: &str) -> bool {
        self.attached.iter().chain(&self.nearby).chain(&self.distant).any(|word| word.is(words))
    }

    fn has_unit(&self) -> bool {
        self.amount.map(|(_, amount)| amount).is_some_and(|amount| amount.has_unit())
    }

    /// Whether its amount and its point could be of the row.
    fn values_fit(&self, row: &Row<'_>) -> bool {
        let amount = self.amount.map(|(_, amount)| amount);
        amount.is_none_or(|amount| difference_in(row, &amount).is_some())
            && self.point.is_none_or(|point| value_in(row, point).is_some())
    }

    /// Whether the row is named outright, or by the unit of a value.
    fn points_to(&self, candidate: &Candidate<'_>) -> bool {
        let Candidate { row, property, .. } = *candidate;
        let is_bare = |point: &Token<'_>| point.amount.is_some_and(|amount| !amount.has_unit());
        times_named(row, &self.close_words()) > 0
            || (property.is_amount() && times_named(row, &self.distant) > 0)
            || self.has_unit()
            || self.point.is_some_and(|point| !is_bare(point))
    }
}

impl<'s> Reader<'s> {
    pub fn axis<'t>(&self, evidence: &Evidence<'t>) -> Outcome<'t, Axis<'s>> {
        let first_row = self.setting.row(CategoryId::FIRST);
        let is_of_list = evidence.mentions("list")
            && evidence.scale.sense(Property::Place).is_some_and(|(fit, _)| fit == Fit::Usual);
        if is_of_list && first_row.measure().is_none() {
            return Ok(Axis { row: first_row, rises: true });
        }
        let mut candidates = self.candidates(evidence);
        self.narrow(&mut candidates, evidence);
        if candidates.is_empty() {
            return Err(self.no_row(evidence));
        }
        let word = evidence.place.text;
        let chosen = self.choose(candidates, Some(evidence.place), |candidates| {
            let rows = Vec::from_iter(candidates.iter().map(|candidate| candidate.row.describe()));
            format!("`{word}` could be about {}", rows.join(" or "))
        })?;
        if is_of_list && !(chosen.row.id == first_row.id && first_row.values.is_sorted()) {
            let message = "the list may be the first row as it is written, or go by some values";
            return Err(Problem::meaning(evidence.place, message));
        }
        self.check_against_words(&chosen, evidence)?;
        let directions = match self.sign(&chosen, evidence) {
            Sign::Rises => vec![true],
            Sign::Falls => vec![false],
            Sign::Unclear => vec![true, false],
        };
        let rises = self.choose(directions, Some(evidence.place), |_| {
            format!(
                "`{word}` could mean a greater value of {} or a smaller one",
                chosen.row.describe()
            )
        })?;
        Ok(Axis { row: chosen.row, rises })
    }

    /// The rows that the scale suits, and that nothing rules out.
    fn candidates(&self, evidence: &Evidence<'_>) -> Vec<Candidate<'s>> {
        let scale = evidence.scale;
        let words = evidence.close_words();
        let is_by_number = evidence.mentions("number numbered");
        let candidate = |row: &'s Row<'s>| {
            let property = row.property?;
            let is_numbered = is_by_number
                && matches!(property, Property::Place | Property::Order | Property::Level);
            let as_number = scale.sense(Property::Count).filter(|_| {
                is_numbered && scale.sense(property).is_none_or(|(fit, _)| fit != Fit::Usual)
            });
            let (fit, sign) = as_number.or(scale.sense(property))?;
            Some(Candidate { row, property, fit, sign })
        };
        // Any verb may stand beside these, so it takes more than a verb to stretch them.
        let is_general = [&QUANTITY, &UPWARDS, &NEAR, &SIDEWAYS].iter().any(|own| scale.is(own));
        let is_called_for = |candidate: &Candidate<'_>| {
            candidate.fit < Fit::IfNamed
                || evidence.points_to(candidate)
                || (!is_general && self.is_hinted(candidate, &words))
        };
        // In "Ann bought her house before Ben", `before` is no place.
        let has_verb =
            evidence.nearby.iter().any(|word| word.class == Class::Verb && word.rows.is_empty());
        let is_about_place = |candidate: &Candidate<'_>| {
            let verbs =
                Vec::from_iter(evidence.nearby.iter().copied().filter(|word| word.rows.is_empty()));
            !has_verb
                || candidate.row.category.name.is_none()
                || is_suggested(Property::Place, &verbs)
                || is_suggested(Property::Place, &evidence.attached)
                || times_named(candidate.row, &evidence.attached) > 0
        };
        let mut candidates = Vec::from_iter(self.setting.rows.iter().filter_map(candidate));
        candidates
            .retain(|candidate| evidence.values_fit(candidate.row) && is_called_for(candidate));
        candidates.retain(|candidate| {
            !scale.is(&SEQUENCE)
                || candidate.property != Property::Place
                || is_about_place(candidate)
        });
        candidates
    }

    fn is_hinted(&self, candidate: &Candidate<'_>, words: &[&Token<'_>]) -> bool {
        is_suggested(candidate.property, words) || self.times_used(candidate.row, words) > 0
    }

    /// How many of `words` the puzzle uses elsewhere with the row's values.
    pub fn times_used(&self, row: &Row<'_>, words: &[&Token<'_>]) -> usize {
        words.iter().filter(|word| self.setting.is_used_with(word, row.id)).count()
    }

    /// Applies each kind of evidence in turn, from the most telling.
    fn narrow(&self, candidates: &mut Vec<Candidate<'s>>, evidence: &Evidence<'_>) {
        let words = evidence.close_words();
        let has_noun = |row: &Row<'_>, nouns: &str| {
            nouns.split(' ').any(|noun| row.stems.contains(&stem(noun)))
        };
        let speaks_of_price =
            words.iter().any(|word| word.is("cost costs paid pay pays spent sold sells"));
        let speaks_of_birth = words.iter().any(|word| word.is("born"));
        let spans_point = |row: &Row<'_>| {
            evidence.point.and_then(|point| value_in(row, point)).is_some_and(|point| {
                row.values.iter().any(|&own| own <= point)
                    && row.values.iter().any(|&own| own >= point)
            })
        };
        let amount = evidence.amount.map(|(_, amount)| amount).filter(|amount| amount.has_unit());
        let has_that_unit = |row: &Row<'_>| {
            amount.zip(row.measure()).is_some_and(|(amount, own)| own.difference(&amount).is_some())
        };

        keep_best(candidates, |candidate| times_named(candidate.row, &evidence.attached));
        keep_best(candidates, |candidate| has_that_unit(candidate.row));
        keep_best(candidates, |candidate| times_named(candidate.row, &evidence.nearby));
        keep_best(candidates, |candidate| is_suggested(candidate.property, &evidence.attached));
        keep_best(candidates, |candidate| self.times_used(candidate.row, &evidence.attached));
        keep_best(candidates, |candidate| {
            speaks_of_birth && has_noun(candidate.row, "age birth born birthday birthdate")
        });
        keep_best(candidates, |candidate| self.is_hinted(candidate, &evidence.nearby));
        keep_best(candidates, |candidate| self.times_used(candidate.row, &evidence.nearby) > 0);
        keep_best(candidates, |candidate| {
            candidate.property.is_amount() && times_named(candidate.row, &evidence.distant) > 0
        });
        keep_best(candidates, |candidate| std::cmp::Reverse(candidate.fit));
        keep_best(candidates, |candidate| has_noun(candidate.row, evidence.scale.nouns));
        keep_best(candidates, |candidate| speaks_of_price && has_noun(candidate.row, "price cost"));
        keep_best(candidates, |candidate| spans_point(candidate.row));
    }

    /// The only row that is left may still not be the one that the words speak of.
    fn check_against_words<'t>(
        &self,
        chosen: &Candidate<'_>,
        evidence: &Evidence<'t>,
    ) -> Outcome<'t, ()> {
        let Candidate { row, property, .. } = *chosen;
        let is_about_quantity = evidence.scale.is(&QUANTITY) || evidence.scale.is(&UPWARDS);
        if self.setting.is_circular
            && matches!(property, Property::Place | Property::Order)
            && !is_about_quantity
        {
            let message = "the story has a circle, where the first place is next to the last";
            return Err(Problem::meaning(evidence.place, message));
        }
        if evidence.has_unit()
            || times_named(row, &evidence.close_words()) > 0
            || self.is_hinted(chosen, &evidence.attached)
        {
            return Ok(());
        }
        let could_be_anything =
            matches!(property, Property::Count | Property::Size | Property::Unknown)
                || row.category.name.is_none();
        let is_counted = is_about_quantity || evidence.amount.is_some();
        let is_at_odds = |noun: &&&Token<'_>| {
            let counts_places =
                !property.is_amount() && (noun.is("people") || is_person_noun(&noun.stem));
            let names_another = !noun.rows.is_empty()
                && (is_about_quantity
                    || noun.rows.iter().any(|&other| self.setting.row(other).property.is_some()));
            noun.is_content()
                && !noun.is("number numbered amount total sum")
                && !counts_places
                && (names_another || (is_counted && !could_be_anything))
        };
        let is_of_another_property = |verb: &&&Token<'_>| {
            is_about_quantity
                && !could_be_anything
                && verb.is_content()
                && !Property::suggested_by(&verb.stem).is_empty()
                && !self.is_hinted(chosen, &evidence.nearby)
        };
        let stray = evidence
            .attached
            .iter()
            .find(is_at_odds)
            .or(evidence.nearby.iter().find(is_of_another_property));
        stray.map_or(Ok(()), |word| {
            Err(Problem::meaning(
                word,
                format!("no row has values that `{}` could be about", word.text),
            ))
        })
    }

    fn sign(&self, chosen: &Candidate<'_>, evidence: &Evidence<'_>) -> Sign {
        let row = chosen.row;
        let counts_back = ["ago", "bc", "bce"].iter().any(|word| row.stems.contains(&stem(word)));
        if counts_back && evidence.scale.is(&SEQUENCE) {
            return Sign::Falls;
        }
        // In `3 2 1`, left may be by the numbers or as they are written.
        let is_out_of_order = row.id == CategoryId::FIRST && !row.values.is_sorted();
        if counts_back && !chosen.property.is_amount()
            || (is_out_of_order && evidence.scale.is(&SIDEWAYS))
        {
            Sign::Unclear
        } else {
            chosen.sign
        }
    }

    fn no_row<'t>(&self, evidence: &Evidence<'t>) -> Problem<'t> {
        let misfit = evidence.amount.map(|(token, _)| token).or(evidence.point);
        let suits =
            |row: &Row<'_>| row.property.is_some_and(|own| evidence.scale.sense(own).is_some());
        let word = evidence.place.text;
        match misfit.filter(|_| self.setting.rows.iter().any(suits)) {
            Some(value) => Problem::meaning(
                value,
                format!("no row that `{word}` could be about has values like `{}`", value.text),
            ),
            None => Problem::meaning(
                evidence.place,
                format!("no row has values that `{word}` could be about"),
            ),
        }
    }
}
