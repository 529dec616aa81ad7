//! Which words may be passed over. It depends on their neighbours: "talked *about* Rome" may be,
//! and "paid *about* $5" may not.

use crate::english::lexicon::{
    Class, Property, VERBS_OF_POSITION, is_associate, is_person_noun, is_plural,
};
use crate::english::read::problem::{Cause, Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::token::{Token, Tokens};
use crate::model::Symbol;

/// A word, with those on each side of it.
struct InPlace<'t> {
    previous: Option<&'t Token<'t>>,
    word: &'t Token<'t>,
    next: Option<&'t Token<'t>>,
    /// Whether it is as `mother` is in "for his mother" or "gave his mother".
    is_recipient: bool,
}

impl InPlace<'_> {
    fn follows(&self, words: &str) -> bool {
        self.previous.is_some_and(|token| token.is(words))
    }

    fn precedes(&self, words: &str) -> bool {
        self.next.is_some_and(|token| token.is(words))
    }
}

impl Reader<'_> {
    /// Fails unless `words` say nothing that counts.
    pub fn pass_over_all<'t>(&self, words: Tokens<'t>) -> Outcome<'t, ()> {
        if words.iter().any(Token::is_mention) {
            return Err(Problem::UNPARSED);
        }
        (0..words.len()).try_for_each(|index| self.pass_over(words, index))
    }

    /// Fails unless the word at `index` can be left out of account.
    pub fn pass_over<'t>(&self, words: Tokens<'t>, index: usize) -> Outcome<'t, ()> {
        let word = &words[index];
        let is_recipient = index
            .checked_sub(2)
            .is_some_and(|before| words[before].is("for to with from give gave gives"));
        let place = InPlace {
            previous: words[..index].last(),
            word,
            next: words.get(index + 1),
            is_recipient,
        };
        let is_harmless = match word.class {
            Class::Open if self.is_associate_of_person(words, index) => false,
            Class::Open => return self.check_spelling(word),
            Class::Preposition => !self.is_loaded_preposition(&place),
            Class::Kin => !self.is_someone_else(&place, owner_of(words, index)),
            // "One of the girls" is a girl, but "one of Ann, Ben and Cy" is a list.
            Class::Pronoun if place.precedes("of") => {
                let is_of_plural = words[index..]
                    .iter()
                    .any(|own| is_plural(&own.word) && !own.is_finite_auxiliary());
                is_of_plural && words[index..].iter().filter(|own| own.is_mention()).count() == 1
            }
            Class::Pronoun => !stands_for_someone(&place),
            Class::Logical | Class::Loaded | Class::Name | Class::Value => false,
            _ => true,
        };
        match place.previous {
            _ if is_harmless => Ok(()),
            // The comparative before it is what is unknown.
            Some(unknown) if word.is("than") && unknown.is_content() => {
                Err(Problem::unaccounted(unknown))
            }
            _ => Err(Problem::unaccounted(word)),
        }
    }

    /// "*about* $5", "*by* noon", "up *to* 3" and "sits *by* Ann".
    fn is_loaded_preposition(&self, place: &InPlace<'_>) -> bool {
        let value = place.next.filter(|next| next.class == Class::Value);
        let is_of_position = place.follows(VERBS_OF_POSITION);
        match place.word.word.as_str() {
            "about" | "around" => value.is_some() || is_of_position,
            "by" => {
                value.is_some_and(|value| self.is_moment(value))
                    || is_of_position
                    || place.follows("close")
            }
            "to" => (value.is_some() && place.follows("up")) || place.follows("close used"),
            "up" | "down" | "off" | "along" => is_of_position,
            _ => false,
        }
    }

    fn is_moment(&self, value: &Token<'_>) -> bool {
        let mut rows = value.symbols.iter().map(|&symbol| self.setting.row_of(symbol));
        rows.any(|row| row.is_of_moments() || row.property == Some(Property::Year))
    }

    /// "Ann's sister" is not Ann, unless the puzzle shows that sisters are what it matches.
    fn is_someone_else(&self, kin: &InPlace<'_>, owner: Option<&Token<'_>>) -> bool {
        let named_rows = &kin.word.rows;
        let Some(owner) = owner else {
            // In "bought the hat for his mother", nothing is said of her.
            let has_owner = (kin.follows("his her their") && !kin.is_recipient)
                || kin.precedes("to")
                || (kin.precedes("with") && is_plural(&kin.word.word));
            return has_owner && named_rows.is_empty();
        };
        let is_matched = |&symbol: &Symbol| {
            let row = self.setting.row_of(symbol);
            let is_of_the_story =
                kin.word.is_attested && self.setting.rows.iter().any(|own| own.holds_names);
            let is_of_families = row.holds_kin
                || row.is_called("family surname couple")
                || (is_of_the_story && !row.holds_names);
            !named_rows.contains(&row.id) && (is_of_families || !named_rows.is_empty())
        };
        !(owner.is_capitalised() && owner.symbols.iter().any(is_matched))
    }

    /// "Ann's teacher" is not Ann, but "Dr. Best's patient" is whoever goes with him.
    fn is_associate_of_person(&self, words: Tokens<'_>, index: usize) -> bool {
        let noun = &words[index];
        let is_person =
            |owner: &Token<'_>| is_person_noun(&owner.word) || self.is_name_of_person(owner);
        is_associate(&noun.word)
            && noun.rows.is_empty()
            && owner_of(words, index).is_some_and(is_person)
    }

    /// A word that is nearly a symbol was most likely meant as one.
    fn check_spelling<'t>(&self, word: &Token<'t>) -> Outcome<'t, ()> {
        if !word.is_attested && self.setting.names.is_misspelt(&word.word) {
            return Err(Problem::at(word, Cause::NoSymbol));
        }
        Ok(())
    }
}

/// `Ann` for the noun of "Ann's sister" or "the sister of Ann".
fn owner_of<'t>(words: Tokens<'t>, index: usize) -> Option<&'t Token<'t>> {
    // "Ann's little sister".
    let adjectives =
        words[..index].iter().rev().take_while(|word| word.is_content() || word.is("best")).count();
    match (&words[..index - adjectives], &words[index + 1..]) {
        ([.., owner, mark], _) if mark.is("'s") => Some(owner),
        (_, [of, owner, ..]) if of.is("of") => Some(owner),
        _ => None,
    }
}

/// In "the trip where they saw it", the pronouns stand for nobody who matters.
fn stands_for_someone(pronoun: &InPlace<'_>) -> bool {
    let starts_clause = pronoun.previous.is_none_or(|word| word.class == Class::Relative);
    pronoun.word.is("he she they") && !starts_clause
}
