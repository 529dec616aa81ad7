//! Puts clues into English that [`read`](super::read) takes back as the same clues.
//!
//! | Stage | Files |
//! |---|---|
//! | What each row is, and what the columns are | [`row`], [`cast`] |
//! | The words for a symbol, and for a row's order | [`phrasing`], [`order`], [`amount`], [`voice`] |
//! | What a comparison comes to | [`gap`], [`comparing`] |
//! | The sentence | [`basic`], [`condition`] |

mod amount;
mod basic;
mod cast;
mod comparing;
mod condition;
mod gap;
mod order;
mod phrasing;
mod row;
mod voice;

use std::borrow::Cow;

pub(crate) use gap::Gap;
pub(crate) use phrasing::Phrasing;
pub(crate) use voice::Voice;

use crate::model::{Clue, Puzzle, Rule};

impl Puzzle {
    /// Each clue as a sentence: its comment, or else plain English. That is `None` for a `?` clue
    /// that is too involved to be worded.
    ///
    /// ```
    /// let puzzle = grizzly::Puzzle::parse("1 2\nAnn Ben\n%%\n1 Ann Ben").unwrap();
    /// assert_eq!(puzzle.sentences().next().unwrap().unwrap(), "Ann is directly left of Ben.");
    /// ```
    pub fn sentences(&self) -> impl ExactSizeIterator<Item = Option<Cow<'_, str>>> {
        let mut voice = None;
        self.clues.iter().map(move |clue| {
            self.own_words(clue).or_else(|| {
                let voice = voice.get_or_insert_with(|| Voice::new(self));
                voice.sentence(&clue.rule).map(Cow::Owned)
            })
        })
    }

    /// Each clue in plain English, from its meaning alone, so that a reader can see whether it was
    /// understood. That is `None` for one that is too involved.
    #[doc(hidden)]
    pub fn readings(&self) -> Vec<Option<String>> {
        let voice = Voice::new(self);
        self.clues.iter().map(|clue| voice.sentence(&clue.rule)).collect()
    }

    /// A clue's sentence, or else the clue as it is written.
    pub(crate) fn wording<'c>(&self, clue: &'c Clue) -> Cow<'c, str> {
        let sentence = || Voice::new(self).sentence(&clue.rule).map(Cow::Owned);
        self.own_words(clue).or_else(sentence).unwrap_or(Cow::Borrowed(&clue.source))
    }

    fn own_words<'c>(&self, clue: &'c Clue) -> Option<Cow<'c, str>> {
        Some(without_number(clue.comment.as_ref()?, self.number_of(clue)).into())
    }
}

impl Voice<'_> {
    /// `None` if the rule says nothing, or is too involved.
    pub fn sentence(&self, rule: &Rule) -> Option<String> {
        let mut words = match rule {
            Rule::Basic(kind, symbols) => basic::basic(*kind, symbols, self)?,
            Rule::Condition(condition) => condition::condition(condition, self)?,
        };
        // A symbol keeps its case. One that starts with such a word is in quotes.
        if ["the ", "whoever ", "in "].iter().any(|start| words.starts_with(start)) {
            words[..1].make_ascii_uppercase();
        }
        Some(words + ".")
    }
}

/// `Ann likes tea` for `3. Ann likes tea`, since a clue's own `number` is printed before it anyway.
fn without_number(comment: &str, number: usize) -> &str {
    let forms = [
        format!("{number}. "),
        format!("{number}) "),
        format!("({number}) "),
        format!("Clue {number}: "),
    ];
    let rest = forms.iter().find_map(|form| comment.strip_prefix(form));
    rest.map_or(comment, str::trim_start)
}
