//! What is said of several individuals together, and of no one of them: that they are all
//! different, or the same.

use super::attribute::is_copular;
use super::distance::{says_distance, says_neighbours};
use super::noun::Nouns;
use super::one_each::without_any_order;
use super::verb_group::polarity;
use crate::english::lexicon::Class;
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::token::{Token, Tokens, after, before, has, position};
use crate::model::CategoryId;

const SAMENESS: &str = "different distinct same together";

impl Reader<'_> {
    /// `None` unless `words` speak of the list in `subject` as a whole.
    pub fn collective<'t>(
        &self,
        subject: Tokens<'t>,
        words: Tokens<'t>,
    ) -> Option<Outcome<'t, Reading>> {
        let (is_negated, body) = polarity(words);
        let rule = if has("respectively", body) || without_any_order(body).is_some() {
            Self::matched
        } else if says_sameness(body) {
            Self::same_or_different
        } else if says_distance(body) {
            Self::at_a_distance
        } else if says_neighbours(body) {
            Self::neighbours
        } else {
            return None;
        };
        Some(self.all_of(subject).and_then(|list| {
            // Of more than two, it would be open which pairs are denied.
            if is_negated && (list.members.len() > 2 || has("and", body)) {
                return Err(Problem::UNPARSED);
            }
            let reading = rule(self, &list, body)?.granting(&list.given);
            Ok(if is_negated { reading.map(Claim::negated) } else { reading })
        }))
    }

    /// "are three different people", "live in the same house", "all go together".
    fn same_or_different<'t>(&self, list: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let marker = position(SAMENESS, words).ok_or(Problem::UNPARSED)?;
        let symbols = list.symbols();
        let lead = &words[..marker];
        for (index, word) in lead.iter().enumerate() {
            match word.count() {
                Some(count) if count == symbols.len() || word.word == "one" => {}
                Some(_) => return Err(miscount(word, symbols.len())),
                None if word.is("all each both and") => {}
                None => self.pass_over(lead, index)?,
            }
        }
        // Those who only sit or walk together are two.
        if words[marker].is("together") && !has("go goes went belong belongs", lead) {
            return Err(Problem::unaccounted(&words[marker]));
        }
        let nouns = &words[marker + 1..];
        let nouns = before("from each|one other|another", nouns).unwrap_or(nouns);
        let says_who =
            is_copular(lead) && !lead.iter().any(|word| word.class == Class::Preposition);
        if says_who && !has("sex sexes gender genders age ages height size", nouns) {
            self.pass_over_all(nouns)?;
        } else {
            self.check_tells_individuals_apart(nouns)?;
        }
        if words[marker].is("different distinct") {
            return Ok(Claim::Different(symbols).into());
        }
        let with_first = symbols[1..].iter().map(|&other| Claim::Same(symbols[0], other));
        Ok(Claim::all(with_first.collect()).into())
    }

    /// "There are five houses", which is true of the puzzle or else is not understood.
    pub fn census<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let shape = self.setting.puzzle.shape();
        let Some([number, nouns @ ..]) = after("there are|were", words) else {
            return Err(Problem::UNPARSED);
        };
        if number.count() != Some(shape.width) {
            return Err(Problem::UNPARSED);
        }
        self.pass_over_all(nouns)?;
        Ok(Claim::Different(shape.members(CategoryId::FIRST).collect()).into())
    }

    /// "The four dogs are Rex, the beagle, Ann's dog and the winner in 2006".
    pub fn roll_call<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let Some([number, rest @ ..]) = after("the", words) else { return Err(Problem::UNPARSED) };
        // In "the four days", the number has taken its noun for a unit.
        let count = number
            .amount
            .and_then(|amount| usize::try_from(amount.number).ok())
            .ok_or(Problem::UNPARSED)?;
        let is_verb =
            |word: &Token<'_>| word.class == Class::Auxiliary || word.is("include included :");
        let (nouns, rest) = rest.split_at(rest.iter().position(is_verb).ok_or(Problem::UNPARSED)?);
        let has_noun = number.has_unit() || !nouns.is_empty();
        if !has_noun || !rest[0].is("are were will include included :") {
            return Err(Problem::UNPARSED);
        }
        self.pass_over_all(nouns)?;
        let names = after("will? are|were|be|include|included? :?", rest).unwrap_or(rest);
        let list = self.all_of(without_any_order(names).unwrap_or(names))?;
        if list.members.len() != count {
            return Err(miscount(number, list.members.len()));
        }
        Ok(Reading { claim: Claim::Different(list.symbols()), given: list.given })
    }
}

/// Unlike "are different from Cy", which is said of each.
fn says_sameness(words: Tokens<'_>) -> bool {
    position(SAMENESS, words)
        .is_some_and(|marker| !words[marker..].iter().any(|word| word.class == Class::Name))
}

fn miscount<'t>(number: &Token<'t>, listed: usize) -> Problem<'t> {
    Problem::meaning(number, format!("this says `{}`, but the list has {listed}", number.text))
}
