//! Puts clues into English: a [`basic`] one or a [`condition`], in some [`voice`].

mod basic;
mod condition;
mod voice;

use std::borrow::Cow;

pub(crate) use basic::basic;
pub(crate) use condition::{between, difference, distance};
pub(crate) use voice::{Plain, Voice};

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
        self.clues.iter().map(|clue| self.sentence(clue))
    }

    /// A clue's sentence, or else the clue as it is written.
    pub(crate) fn wording<'c>(&self, clue: &'c Clue) -> Cow<'c, str> {
        self.sentence(clue).unwrap_or(Cow::Borrowed(&clue.source))
    }

    fn sentence<'c>(&self, clue: &'c Clue) -> Option<Cow<'c, str>> {
        if let Some(comment) = &clue.comment {
            return Some(without_number(comment, self.number_of(clue)).into());
        }
        let words = match &clue.rule {
            Rule::Basic(kind, symbols) => basic(*kind, symbols, &Plain(self))?,
            Rule::Condition(condition) => condition::condition(condition, &Plain(self))?,
        };
        Some(format!("{words}.").into())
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
