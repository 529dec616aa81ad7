//! The phrases that a clue's sentence is made of.

use crate::model::{CategoryId, Puzzle, Symbol};

/// A way to speak of a puzzle's symbols. Where a method has a default, that suits any puzzle.
pub(crate) trait Voice {
    fn puzzle(&self) -> &Puzzle;

    /// Whether the positions are people, and not just columns.
    fn has_people(&self) -> bool {
        false
    }

    /// "lives", as in "lives next to".
    fn verb(&self) -> &'static str {
        "is"
    }

    /// "house" or "houses", whichever suits `count`.
    fn places(&self, count: usize) -> &'static str {
        if count == 1 { "column" } else { "columns" }
    }

    /// "the cat owner".
    fn who(&self, symbol: Symbol) -> String {
        self.puzzle().label(symbol)
    }

    /// "keeps the cat".
    fn has(&self, symbol: Symbol) -> String {
        format!("goes with {}", self.who(symbol))
    }

    /// "does not keep the cat".
    fn lacks(&self, symbol: Symbol) -> String {
        format!("does not go with {}", self.who(symbol))
    }

    /// "Ada keeps the cat".
    fn together(&self, a: Symbol, b: Symbol) -> String {
        let (subject, object) = subject_and_object(self.puzzle(), a, b);
        format!("{} {}", self.who(subject), self.has(object))
    }

    /// "Ada does not keep the cat".
    fn apart(&self, a: Symbol, b: Symbol) -> String {
        let (subject, object) = subject_and_object(self.puzzle(), a, b);
        format!("{} {}", self.who(subject), self.lacks(object))
    }
}

/// It calls each symbol by its own word, and keeps them in the order written.
pub(crate) struct Plain<'p>(pub &'p Puzzle);

impl Voice for Plain<'_> {
    fn puzzle(&self) -> &Puzzle {
        self.0
    }

    fn together(&self, a: Symbol, b: Symbol) -> String {
        format!("{} {}", self.who(a), self.has(b))
    }

    fn apart(&self, a: Symbol, b: Symbol) -> String {
        format!("{} {}", self.who(a), self.lacks(b))
    }
}

/// A name makes the best subject, and a place the best object. Names are often the second row.
fn subject_and_object(puzzle: &Puzzle, a: Symbol, b: Symbol) -> (Symbol, Symbol) {
    let rank = |symbol: Symbol| {
        let category = puzzle.shape().category_of(symbol);
        if category == CategoryId::FIRST { usize::MAX } else { category.number() }
    };
    if rank(a) < rank(b) { (a, b) } else { (b, a) }
}

/// `two` for 2.
pub(super) fn in_words(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
