//! Reads an answer, and says what is wrong with it.

use super::answer::{Answer, Clash};
use super::entries::look_up;
use super::flaw::Flaw;
use super::heading::Heading;
use super::layout::groups;
use super::lexicon::{Lexicon, is_blank};
use super::rules::Judge;
use super::statement;
use crate::model::{Clue, Fact, Puzzle, Symbol};
use crate::parse::split_words;

/// A message lists this many of the symbols that are missing, so that it fits a line.
const MOST_LISTED: usize = 6;

/// Tests answers to one puzzle, without solving it.
///
/// ```
/// use grizzly::{Flaw, Puzzle, Verifier};
///
/// let verifier = Verifier::new(Puzzle::parse("Ann Ben\nharp oboe\n%%\n= Ann harp").unwrap());
/// assert_eq!(verifier.verify(&[vec!["Ben", "oboe"], vec!["Ann", "harp"]]), Ok(()));
/// assert!(matches!(verifier.verify(&[vec!["Ann", "oboe"]]), Err(Flaw::Wrong(_))));
/// ```
#[derive(Clone, Debug)]
pub struct Verifier {
    lexicon: Lexicon,
}

impl Verifier {
    /// A verifier for any number of answers to `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { lexicon: Lexicon::new(puzzle) }
    }

    /// Tests an answer, which is lines of symbols that go together, in any order, or else a line for
    /// each row of the puzzle.
    ///
    /// The rows' names may come first. A symbol that is not known yet is left out, or is empty, `?`,
    /// `-`, `_` or `.`. A word of two rows is told by its column, or is written `child:Alex`. Case,
    /// emphasis and punctuation count only where they tell two symbols apart.
    pub fn verify<W: AsRef<str>>(&self, lines: &[Vec<W>]) -> Result<(), Flaw> {
        let puzzle = self.puzzle();
        let symbols = self.read_table(lines)?;
        let answer = Answer::new(puzzle.shape(), symbols).map_err(|clash| self.clash(&clash))?;
        let judge = Judge { puzzle, answer: &answer };
        if let Some(clue) = puzzle.clues.iter().find(|clue| judge.is_broken(&clue.rule)) {
            return Err(broken(puzzle, clue));
        }
        let unplaced: Vec<Symbol> = answer.unplaced().collect();
        if unplaced.is_empty() { Ok(()) } else { Err(self.incomplete(&unplaced)) }
    }
}

/// Reading, which hints share.
impl Verifier {
    /// The symbols that go together, for each position of a table.
    pub(crate) fn read_table<W: AsRef<str>>(
        &self,
        lines: &[Vec<W>],
    ) -> Result<Vec<Vec<Symbol>>, Flaw> {
        let words: Vec<Vec<&str>> =
            lines.iter().map(|line| line.iter().map(AsRef::as_ref).collect()).collect();
        look_up(&self.lexicon, &groups(&self.lexicon, &words)?)
    }

    /// The ticks or crosses that a line states, or `None` if it may be a line of a table.
    pub(crate) fn read_statement(
        &self,
        words: &[&str],
        heading: Heading,
    ) -> Result<Option<Vec<Fact>>, Flaw> {
        statement::read(&self.lexicon, words, heading)
    }

    /// The word that stands for a tick, or for a cross, in such a line.
    pub(crate) fn sign(&self, is_tick: bool) -> &'static str {
        statement::sign(&self.lexicon, is_tick)
    }
}

/// For a reader that must choose how to split a line.
#[doc(hidden)]
impl Verifier {
    /// The puzzle that it tests answers to.
    pub fn puzzle(&self) -> &Puzzle {
        &self.lexicon.puzzle
    }

    /// Whether `word` is a symbol.
    pub fn knows(&self, word: &str) -> bool {
        self.lexicon.knows(word)
    }

    /// Whether `word` is a row's name or a blank, which have a place in a table too.
    pub fn is_filler(&self, word: &str) -> bool {
        is_blank(word) || self.lexicon.row_named(word).is_some()
    }

    /// The words of a line as a [`Solution`](crate::Solution) prints it, unless its quotes are amiss.
    pub fn split(&self, line: &str) -> Option<Vec<String>> {
        split_words(line, &|name| self.lexicon.row_named(name).is_some())
    }
}

/// Reasons.
impl Verifier {
    fn clash(&self, clash: &Clash) -> Flaw {
        let field = |symbol| self.puzzle().field(symbol);
        Flaw::Wrong(match *clash {
            Clash::Twice(symbol) => format!("{} is there twice", field(symbol)),
            Clash::SameRow(a, b) => {
                format!("{} and {} are of one row, so cannot go together", field(a), field(b))
            }
        })
    }

    fn incomplete(&self, unplaced: &[Symbol]) -> Flaw {
        let listed = unplaced.iter().take(MOST_LISTED).map(|&symbol| self.puzzle().field(symbol));
        let mut reason = format!("not placed: {}", Vec::from_iter(listed).join(" "));
        if unplaced.len() > MOST_LISTED {
            reason += &format!(" and {} more", unplaced.len() - MOST_LISTED);
        }
        Flaw::Incomplete(reason)
    }
}

fn broken(puzzle: &Puzzle, clue: &Clue) -> Flaw {
    let comment = clue.comment.as_ref().map(|comment| format!("  # {comment}"));
    Flaw::Wrong(format!(
        "breaks clue {}, line {}: {}{}",
        puzzle.number_of(clue),
        clue.line,
        clue.source,
        comment.unwrap_or_default()
    ))
}
