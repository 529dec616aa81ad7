//! Decides which row a comparison is about, and which way it runs. Only the words decide: the
//! solutions that a reading would give are never looked at.

mod direction;
mod evidence;

use std::cmp::Reverse;

pub(super) use evidence::{Evidence, is_suggested, keep_best, times_named};

use super::problem::{Outcome, Problem};
use super::reader::Reader;
use super::setting::Row;
use super::token::Token;
use crate::english::lexicon::{
    ADVANCE, Class, Fit, NEAR, Property, QUANTITY, SEQUENCE, SIDEWAYS, Sign, UPWARDS,
    is_person_noun, is_plural,
};
use crate::model::{CategoryId, Notation};

/// A row, as a scale runs along it.
#[derive(Clone, Copy)]
pub(crate) struct Axis<'s> {
    pub row: &'s Row<'s>,
    /// Whether its values rise going up the scale.
    pub rises: bool,
}

#[derive(Clone, Copy)]
struct Candidate<'s> {
    row: &'s Row<'s>,
    fit: Fit,
    sign: Sign,
}

impl<'s> Reader<'s> {
    pub fn axis<'t>(&self, evidence: &Evidence<'t>) -> Outcome<'t, Axis<'s>> {
        let first_row = self.setting.row(CategoryId::FIRST);
        let suits_places = matches!(evidence.scale.sense(Property::Place), Some((Fit::Usual, _)));
        let is_of_list = evidence.has("list") && suits_places;
        if is_of_list && first_row.measure().is_none() {
            return Ok(Axis { row: first_row, rises: true });
        }

        let rows = self.setting.rows.iter();
        let mut candidates = Vec::from_iter(rows.filter_map(|row| candidate(row, evidence)));
        candidates.retain(|candidate| self.is_called_for(candidate, evidence));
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
        self.check_against_words(chosen.row, evidence)?;

        let directions = match direction::sign(self.setting, chosen.row, chosen.sign, evidence) {
            Sign::Rises => vec![true],
            Sign::Falls => vec![false],
            Sign::Unclear => vec![true, false],
        };
        let rises = self.choose(directions, Some(evidence.place), |_| {
            let row = chosen.row.describe();
            format!("`{word}` could mean a greater value of {row} or a smaller one")
        })?;
        Ok(Axis { row: chosen.row, rises })
    }

    /// How many of `words` the puzzle uses elsewhere with the row's values.
    pub fn times_used(&self, row: &Row<'_>, words: &[&Token<'_>]) -> usize {
        words.iter().filter(|word| self.setting.usage.has_word_with(word, row.id)).count()
    }

    fn is_hinted(&self, row: &Row<'_>, words: &[&Token<'_>]) -> bool {
        is_suggested(row, words) || self.times_used(row, words) > 0
    }

    fn is_called_for(&self, candidate: &Candidate<'_>, evidence: &Evidence<'_>) -> bool {
        let row = candidate.row;
        if !evidence.values_fit(row) || is_no_sequence_of_places(row, evidence) {
            return false;
        }
        // Any verb may stand beside these, so it takes more than a verb to stretch them.
        let general = [&QUANTITY, &UPWARDS, &NEAR, &SIDEWAYS];
        let is_general = general.iter().any(|scale| evidence.scale.is(scale));
        candidate.fit < Fit::IfNamed
            || evidence.points_to(row)
            || row.is_called(evidence.scale.nouns)
            || self.setting.usage.has_scale_with(evidence.scale, row.id)
            || (!is_general && self.is_hinted(row, &evidence.close_words()))
    }

    /// Applies each kind of evidence in turn, from the most telling.
    fn narrow(&self, candidates: &mut Vec<Candidate<'s>>, evidence: &Evidence<'_>) {
        let Evidence { attached, nearby, scale, .. } = evidence;
        let has_verb = |verbs| nearby.iter().any(|word| word.is(verbs));
        let counts_things =
            attached.iter().any(|noun| is_plural(&noun.word)) && !evidence.has_unit();
        let has_no_unit =
            |row: &Row<'_>| row.measure().is_some_and(|own| own.dimension().is_none());

        // "An earlier flight" is not by the flights' numbers, if there are times.
        let is_by_sequence =
            (scale.is(&SEQUENCE) || scale.is(&ADVANCE)) && evidence.amount.is_none();
        if is_by_sequence && candidates.iter().any(|own| own.fit == Fit::Usual) {
            candidates.retain(|own| own.row.property != Some(Property::Count));
        }
        keep_best(candidates, |own| times_named(own.row, attached));
        keep_best(candidates, |own| evidence.size().is_some_and(|size| own.row.converts(&size)));
        keep_best(candidates, |own| times_named(own.row, nearby));
        keep_best(candidates, |own| is_suggested(own.row, attached));
        keep_best(candidates, |own| self.times_used(own.row, attached));
        keep_best(candidates, |own| counts_things && has_no_unit(own.row));
        keep_best(candidates, |own| {
            has_verb("born") && own.row.is_called("age birth born birthday")
        });
        keep_best(candidates, |own| self.is_hinted(own.row, nearby));
        keep_best(candidates, |own| self.times_used(own.row, nearby) > 0);
        keep_best(candidates, |own| evidence.names_from_afar(own.row));
        keep_best(candidates, |own| Reverse(own.fit));
        keep_best(candidates, |own| own.row.is_called(scale.nouns));
        keep_best(candidates, |own| {
            has_verb("cost costs paid pay pays spent sold sells")
                && own.row.is_called("price cost fare fee bill")
        });
        keep_best(candidates, |own| evidence.is_in_range(own.row));
        // Of two things on different days, the one on the earlier day is earlier, at whatever hour.
        if candidates.first().is_some_and(|own| {
            own.row.id == CategoryId::FIRST && own.row.is_called("day date month")
        }) {
            keep_best(candidates, |own| own.row.notation() != Some(Notation::Clock));
        }
        keep_best(candidates, |own| self.setting.usage.has_scale_with(scale, own.row.id));
    }

    /// The only row that is left may still not be the one that the words speak of.
    fn check_against_words<'t>(&self, row: &Row<'_>, evidence: &Evidence<'t>) -> Outcome<'t, ()> {
        let is_of_places = row.is(|own| matches!(own, Property::Place | Property::Order));
        if self.setting.is_circular && is_of_places && !is_about_quantity(evidence) {
            let message = "the story has a circle, where the first place is next to the last";
            return Err(Problem::meaning(evidence.place, message));
        }
        // Whoever saved more paid less.
        let is_remainder = |word: &&Token<'_>| {
            word.is("save saves saved saving savings change discount refund remaining")
                && !word.is_attested
        };
        if let Some(word) = evidence.close_words().into_iter().find(is_remainder) {
            return Err(no_values_for(word));
        }
        let is_confirmed = evidence.has_unit()
            || times_named(row, &evidence.close_words()) > 0
            || self.is_hinted(row, &evidence.attached);
        if is_confirmed {
            return Ok(());
        }
        let noun = evidence.attached.iter().find(|noun| self.is_at_odds(noun, row, evidence));
        let is_sure = is_about_quantity(evidence) && !could_be_anything(row);
        let speaks_of_other = |verb: &&&Token<'_>| {
            // Verbs of the other properties, such as `take` and `run`, have too many uses.
            [Property::Money, Property::Weight, Property::Age]
                .into_iter()
                .any(|own| verb.suggests(own))
                || verb.is("score scores scored")
        };
        let verb = evidence.nearby.iter().find(speaks_of_other);
        match noun.or(verb.filter(|_| is_sure && !self.is_hinted(row, &evidence.nearby))) {
            Some(word) => Err(no_values_for(word)),
            None => Ok(()),
        }
    }

    /// "More *mistakes*" is no score, and "two *floors* above" is no house.
    fn is_at_odds(&self, noun: &Token<'_>, row: &Row<'_>, evidence: &Evidence<'_>) -> bool {
        let is_people = noun.is("people") || is_person_noun(&noun.stem);
        let counts_places = is_people && !row.is(Property::is_amount);
        if !noun.is_content() || noun.is("number numbered amount total sum") || counts_places {
            return false;
        }
        if is_about_quantity(evidence) {
            return !noun.rows.is_empty() || !could_be_anything(row);
        }
        // In "an earlier flight", the flights' numbers are only their names.
        let is_another_order =
            |&other: &CategoryId| self.setting.row(other).is(|own| own != Property::Count);
        noun.rows.iter().any(is_another_order)
            || (evidence.amount.is_some() && !could_be_anything(row))
    }

    fn no_row<'t>(&self, evidence: &Evidence<'t>) -> Problem<'t> {
        let suits = |row: &Row<'_>| row.is(|property| evidence.scale.sense(property).is_some());
        let value = evidence.amount.map(|(token, _)| token).or(evidence.point);
        let Some(value) = value.filter(|_| self.setting.rows.iter().any(suits)) else {
            return no_values_for(evidence.place);
        };
        let word = evidence.place.text;
        let message =
            format!("no row that `{word}` could be about has values like `{}`", value.text);
        Problem::meaning(value, message)
    }
}

/// The row, if the scale suits it at all.
fn candidate<'s>(row: &'s Row<'s>, evidence: &Evidence<'_>) -> Option<Candidate<'s>> {
    let property = row.property?;
    // Marks such as `A B C` are higher and lower, but not earlier and later.
    if property == Property::Rank && row.measure().is_none() && evidence.scale.is(&SEQUENCE) {
        return None;
    }
    let mut sense = evidence.scale.sense(property);
    // Whatever is from more years BC is older.
    if row.counts_back() && !evidence.scale.is(&SEQUENCE) {
        sense = evidence.scale.sense(Property::Age).or(sense);
    }
    // "A higher room number" is a plain number.
    let is_numbered = matches!(property, Property::Place | Property::Order | Property::Level);
    if is_numbered && evidence.has("number numbered") && !matches!(sense, Some((Fit::Usual, _))) {
        sense = evidence.scale.sense(Property::Count).or(sense);
    }
    let (mut fit, sign) = sense?;
    // A later row of rooms only says where things are, and is no sequence unless nothing else is.
    if evidence.scale.is(&SEQUENCE) && property == Property::Place && row.id != CategoryId::FIRST {
        fit = Fit::Possible;
    }
    if row.is_of_identifiers() && !evidence.has("number numbered") {
        fit = Fit::IfNamed;
    }
    Some(Candidate { row, fit, sign })
}

/// In "Ann bought her house before Ben", `before` is about no row of houses.
fn is_no_sequence_of_places(row: &Row<'_>, evidence: &Evidence<'_>) -> bool {
    let is_named_place = row.property == Some(Property::Place) && row.category.name.is_some();
    let is_verb = |word: &&Token<'_>| word.class == Class::Verb && word.rows.is_empty();
    let verbs = Vec::from_iter(evidence.nearby.iter().copied().filter(is_verb));
    let is_about_place = verbs.is_empty()
        || is_suggested(row, &verbs)
        || is_suggested(row, &evidence.attached)
        || times_named(row, &evidence.attached) > 0;
    evidence.scale.is(&SEQUENCE) && is_named_place && !is_about_place
}

fn is_about_quantity(evidence: &Evidence<'_>) -> bool {
    evidence.scale.is(&QUANTITY) || evidence.scale.is(&UPWARDS)
}

/// Whether the lexicon knows too little of the row to say that a word is not about it.
fn could_be_anything(row: &Row<'_>) -> bool {
    row.category.name.is_none()
        || row.is(|own| matches!(own, Property::Count | Property::Size | Property::Unknown))
}

fn no_values_for<'t>(word: &Token<'t>) -> Problem<'t> {
    Problem::meaning(word, format!("no row has values that `{}` could be about", word.text))
}
