//! How a puzzle's own clues use their words. One clue says "graduated in 2007", so "graduated
//! before" in another is about that row.

use foldhash::{HashMap, HashSet};

use super::row::Row;
use crate::english::lexicon::{Class, Degree, QUANTITY, Scale, is_past};
use crate::english::read::token::{Token, Tokens};
use crate::model::CategoryId;

/// A word this far from a value, or nearer, is taken to speak of it: "*got* a total of 11".
const REACH: usize = 5;

#[derive(Default)]
pub(crate) struct Usage {
    /// For each stem of a verb or a noun, the rows whose values it is used with.
    words: HashMap<String, HashSet<CategoryId>>,
    /// The rows that each scale compares, where an amount's unit shows that.
    scales: Vec<(&'static Scale, CategoryId)>,
    /// The stems of verbs that pick out one individual: "the one who *whittles* spoons".
    defining_verbs: HashSet<String>,
}

impl Usage {
    pub fn has_word_with(&self, word: &Token<'_>, row: CategoryId) -> bool {
        word.is_content() && self.words.get(&word.stem).is_some_and(|rows| rows.contains(&row))
    }

    pub fn has_scale_with(&self, scale: &Scale, row: CategoryId) -> bool {
        self.scales.iter().any(|&(own, compared)| own.is(scale) && compared == row)
    }

    pub fn is_defining_verb(&self, word: &Token<'_>) -> bool {
        self.defining_verbs.contains(&word.stem)
    }

    pub fn learn_from(&mut self, rows: &[Row<'_>], sentence: Tokens<'_>) {
        for (index, token) in sentence.iter().enumerate() {
            let earlier = &sentence[..index];
            let later = &sentence[index + 1..];
            if token.class == Class::Value {
                self.learn_from_value(rows, earlier, token, later);
            } else if token.class == Class::Open && is_defining(earlier, token, later) {
                self.defining_verbs.insert(token.stem.clone());
            }
        }
    }

    fn learn_from_value(
        &mut self,
        rows: &[Row<'_>],
        earlier: Tokens<'_>,
        value: &Token<'_>,
        later: Tokens<'_>,
    ) {
        let Some(row) = only_row(rows, value, later) else { return };
        // In "sits before the 12-year-old", the verb is not the value's.
        let mut before = earlier.iter().rev().take(REACH).take_while(|word| !compares(word));
        let verb = before.find(|word| word.class == Class::Verb || word.is_mention());
        let noun =
            later.first().filter(|next| next.class == Class::Open && value.count().is_some());
        for word in verb.into_iter().chain(noun).filter(|word| word.is_content()) {
            self.words.entry(word.stem.clone()).or_default().insert(row);
        }
        // "More gold medals" says nothing of a bare "more", but "2 carats heavier" does of
        // "heavier".
        if let Some(grade) = later.iter().take(2).find_map(|next| next.grade(Degree::Comparative))
            && (value.has_unit() || !grade.scale.is(&QUANTITY))
            && !self.has_scale_with(grade.scale, row)
        {
            self.scales.push((grade.scale, row));
        }
    }
}

/// The one row that a value can be of, by its unit, its noun or its symbol.
fn only_row(rows: &[Row<'_>], value: &Token<'_>, later: Tokens<'_>) -> Option<CategoryId> {
    // The 3 of "3 points lower" is no entry, even where a row has one.
    let is_a_gap = value.count().is_some() && later.iter().take(REACH).any(compares);
    let fits = |row: &&Row<'_>| match value.amount {
        Some(amount) if amount.has_unit() => row.converts(&amount),
        _ if is_a_gap => later[0].rows.contains(&row.id),
        _ => value.symbols.iter().any(|&symbol| row.has(symbol)),
    };
    let mut fitting = rows.iter().filter(fits);
    let only = fitting.next()?;
    fitting.next().is_none().then_some(only.id)
}

/// Whether `word` is the verb of a description: "who was *hooked* on", "the one *sequenced* by".
fn is_defining(earlier: Tokens<'_>, word: &Token<'_>, later: Tokens<'_>) -> bool {
    let mut before = earlier.iter().rev().skip_while(|token| token.class == Class::Auxiliary);
    let is_in_clause = before.next().is_some_and(|token| token.class == Class::Relative);
    let follows_noun =
        matches!(earlier, [.., article, noun] if article.is("the") && !noun.is_mention());
    let has_preposition = later.first().is_some_and(|next| next.class == Class::Preposition);
    is_in_clause || (follows_noun && is_past(&word.word) && has_preposition)
}

fn compares(word: &Token<'_>) -> bool {
    word.class == Class::Logical && !word.is(". , and or nor either neither not")
}
