//! The kinds of sentence that compare.

use super::Order;
use crate::english::lexicon::idioms::said_of_several;
use crate::english::lexicon::nouns::{plural, singular, with_article};
use crate::english::lexicon::{NEAR, Property, Scale};
use crate::model::{Amount, Symbol};

impl Order<'_> {
    pub(super) fn beyond(
        &self,
        [a, b]: [Symbol; 2],
        is_greater: bool,
        amount: Option<String>,
    ) -> String {
        // A wine is not "older than 1990".
        let is_dated = self.property == Some(Property::Year) && self.comparatives().is_some();
        let takes_values = !self.is_of_places() && !is_dated && amount.is_none();
        let is_value = |symbol| takes_values && self.is_own(symbol);
        if is_value(a) && !is_value(b) {
            return self.beyond([b, a], !is_greater, None);
        }
        let [subject, object] = [a, b].map(|symbol| self.voice.who(symbol));
        let object = if is_value(b) { self.voice.entry(b) } else { object };
        let by = amount.as_ref().map(|amount| format!("{amount} ")).unwrap_or_default();

        if let Some(things) = self.row.counted().filter(|_| self.property.is_some()) {
            let things = if by == "1 " { singular(&things) } else { things };
            let way = if is_greater { "more" } else { "fewer" };
            return format!("{subject} has {by}{way} {things} than {object}");
        }
        let way = self.comparatives().unwrap_or_else(|| self.prepositions());
        let word = way.word(is_greater);
        match self.verb_for(way.scale) {
            Some(verb) if self.comparatives().is_some() => {
                format!("{subject} {verb} {by}{word} than {object}")
            }
            Some(verb) if is_value(b) => format!("{subject} {verb} {word} {object}"),
            None if !self.is_of_places() => {
                let word = self.comparatives_of_noun().word(is_greater);
                if amount.is_none() {
                    let attribute = with_article(&format!("{word} {}", self.noun()));
                    return format!("{subject} {} {attribute} than {object}", self.verb_of_noun());
                }
                self.with_noun(a, &format!("{by}{word} than"), &[b])
            }
            _ => {
                let how_far = amount.unwrap_or_else(|| self.vaguely().to_owned());
                self.linked(a, way.scale, &format!("{how_far} {word}"), &[b])
            }
        }
    }

    pub(super) fn next(&self, [a, b]: [Symbol; 2], is_greater: bool) -> String {
        let way = self.prepositions();
        self.linked(a, way.scale, &format!("directly {}", way.word(is_greater)), &[b])
    }

    pub(super) fn apart(&self, [a, b]: [Symbol; 2], distance: i128) -> Option<String> {
        let both = format!("{} and {}", self.voice.who(a), self.voice.who(b));
        let amount = self.amount(distance)?;
        if self.property.is_none() {
            return Some(self.linked(a, &NEAR, &format!("exactly {amount} away from"), &[b]));
        }
        if self.property == Some(Property::Place) && self.verb_for(&NEAR).is_some() {
            let between = self.amount(distance - 1).filter(|_| distance > 1)?;
            // After a count, `position` is a unit, and not something that could lie between.
            let is_unit = Amount::one(&self.row.value_noun()).is_some();
            let aside =
                if is_unit { String::new() } else { format!(", with {between} between them") };
            return Some(format!("{both} are exactly {amount} apart{aside}"));
        }
        let verb = match (self.verb_of_distance(), self.row.counted()) {
            (Some(verb), _) => said_of_several(&verb),
            (None, Some(things)) => {
                let things = if amount == "1" { singular(&things) } else { things };
                return Some(format!("{both} are exactly {amount} {things} apart"));
            }
            (None, None) => format!("have {}", plural(&self.row.value_noun())),
        };
        Some(format!("{both} {verb} exactly {amount} apart"))
    }

    /// With a `link` such as "directly before", which is on that `scale`.
    pub(super) fn linked(
        &self,
        subject: Symbol,
        scale: &Scale,
        link: &str,
        objects: &[Symbol],
    ) -> String {
        let Some(verb) = self.verb_of_link(scale) else {
            return self.with_noun(subject, link, objects);
        };
        let objects = Vec::from_iter(objects.iter().map(|&object| self.voice.who(object)));
        let list = if self.property.is_none() { " in the list" } else { "" };
        format!("{} {verb} {link} {}{list}", self.voice.who(subject), objects.join(" and "))
    }

    /// "Ann has a score 3 higher than Ben's".
    pub(super) fn with_noun(&self, subject: Symbol, link: &str, objects: &[Symbol]) -> String {
        let noun = match self.row.counted() {
            Some(things) => format!("number of {things}"),
            None => self.noun(),
        };
        let whose = |&object: &Symbol| match self.voice.possessive(object) {
            Some(possessive) => possessive,
            None if objects.len() == 1 => format!("that of {}", self.voice.who(object)),
            None => format!("the {noun} of {}", self.voice.who(object)),
        };
        let objects = Vec::from_iter(objects.iter().map(whose)).join(" and ");
        let subject = self.voice.who(subject);
        format!("{subject} {} {} {link} {objects}", self.verb_of_noun(), with_article(&noun))
    }
}
