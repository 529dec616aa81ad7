//! Looks up the words of an answer, and says what is wrong with it.

use std::fmt;

use foldhash::HashMap;

use super::answer::{Answer, Clash};
use super::rules::Judge;
use crate::model::{CategoryId, Clue, Puzzle, Symbol};
use crate::parse::split_words;

/// Unless it is a symbol, each of these stands for an entry that is not known yet.
const BLANKS: [&str; 5] = ["", "?", "-", "_", "."];
/// A message lists this many of the symbols that are missing, so that it fits a line.
const MOST_LISTED: usize = 6;

/// Why an answer is not right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It breaks this rule, whether or not it is whole.
    Wrong(String),
    /// It breaks no rule so far, but this is missing.
    Incomplete(String),
    /// It is no table of the puzzle's symbols, for this reason.
    Unreadable(String),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Wrong(reason) | Self::Incomplete(reason) | Self::Unreadable(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for Flaw {}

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
    puzzle: Puzzle,
    /// By their words, with spaces evened out, since a drawn table does not keep them.
    symbols: HashMap<String, Vec<Symbol>>,
}

impl Verifier {
    /// A verifier for any number of answers to `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let mut symbols: HashMap<String, Vec<Symbol>> = HashMap::default();
        for symbol in puzzle.shape().symbols() {
            symbols.entry(evened(puzzle.word(symbol))).or_default().push(symbol);
        }
        Self { puzzle, symbols }
    }

    /// Tests an answer, which is lines of symbols that go together, in any order.
    ///
    /// The rows' names may come first. A symbol that is not known yet is left out, or is empty, `?`,
    /// `-`, `_` or `.`. A word of two rows is told by its column, or is written `child:Alex`.
    pub fn verify<W: AsRef<str>>(&self, lines: &[Vec<W>]) -> Result<(), Flaw> {
        let lines = self.look_up(lines)?;
        if self.is_transposed(&lines) {
            let reason = "each line is a row of the puzzle; write a line for each column";
            return Err(Flaw::Unreadable(reason.to_owned()));
        }
        let answer = Answer::new(self.puzzle.shape(), lines).map_err(|clash| self.clash(&clash))?;
        let judge = Judge { puzzle: &self.puzzle, answer: &answer };
        if let Some(clue) = self.puzzle.clues.iter().find(|clue| judge.is_broken(&clue.rule)) {
            return Err(broken(clue));
        }
        let unplaced: Vec<Symbol> = answer.unplaced().collect();
        if unplaced.is_empty() { Ok(()) } else { Err(self.incomplete(&unplaced)) }
    }

    /// Whether `word` is a symbol, for a reader that must choose how to split a line.
    #[doc(hidden)]
    pub fn knows(&self, word: &str) -> bool {
        !self.candidates(word).is_empty()
    }

    /// The words of a line as a [`Solution`](crate::Solution) prints it, unless its quotes are amiss.
    #[doc(hidden)]
    pub fn split(&self, line: &str) -> Option<Vec<String>> {
        split_words(line, &|name| self.row_named(name).is_some())
    }
}

/// Words.
impl Verifier {
    fn look_up<W: AsRef<str>>(&self, lines: &[Vec<W>]) -> Result<Vec<Vec<Symbol>>, Flaw> {
        let (columns, body) = match self.header(lines) {
            Some(columns) => (columns, &lines[1..]),
            None => (self.puzzle.shape().categories().map(Some).collect(), lines),
        };
        let mut found = Vec::new();
        let mut first_stranger = None;
        for line in body {
            let mut symbols = Vec::new();
            let mut stranger = None;
            for (index, word) in line.iter().map(AsRef::as_ref).enumerate() {
                let column = if line.len() == columns.len() { columns[index] } else { None };
                match self.find(word, column)? {
                    Some(symbol) => symbols.push(symbol),
                    None if BLANKS.contains(&word.trim()) => {}
                    None => stranger = stranger.or(Some(word)),
                }
            }
            // One strange word in its column is a wrong entry. More than that is not a table.
            if let Some(word) = stranger
                && (symbols.is_empty() || line.len() > self.puzzle.shape().height)
            {
                return Err(Flaw::Unreadable(no_symbol(word)));
            }
            first_stranger = first_stranger.or(stranger);
            found.push(symbols);
        }
        first_stranger.map_or(Ok(found), |word| Err(Flaw::Wrong(no_symbol(word))))
    }

    /// The row of each column that has a name, if the first of `lines` is names.
    fn header<W: AsRef<str>>(&self, lines: &[Vec<W>]) -> Option<Vec<Option<CategoryId>>> {
        let names: Vec<&str> = lines.first()?.iter().map(AsRef::as_ref).collect();
        let rows: Vec<_> = names.iter().map(|name| self.row_named(name)).collect();
        let are_names = names.iter().zip(&rows).all(|(name, row)| row.is_some() || name.is_empty());
        // A row may be named as one of its symbols is.
        let may_be_symbols =
            lines.len() <= self.puzzle.positions() && names.iter().all(|name| self.knows(name));
        (are_names && !may_be_symbols && rows.iter().any(Option::is_some)).then_some(rows)
    }

    /// The symbol that `word` means, in a `column` that is that of a row.
    fn find(&self, word: &str, column: Option<CategoryId>) -> Result<Option<Symbol>, Flaw> {
        let mut candidates = self.candidates(word);
        narrow(&mut candidates, |symbol| Some(self.puzzle.shape().category_of(symbol)) == column);
        narrow(&mut candidates, |symbol| self.puzzle.word(symbol) == word);
        if let [first, _, ..] = candidates[..] {
            let field = self.puzzle.field(first);
            let reason = format!("`{word}` is in more than one row; write it as in `{field}`");
            return Err(Flaw::Unreadable(reason));
        }
        Ok(candidates.first().copied())
    }

    /// The symbols that are spelt as `word`, or else the one that it gives as `row:word`.
    fn candidates(&self, word: &str) -> Vec<Symbol> {
        if let Some(symbols) = self.symbols.get(&evened(word)) {
            return symbols.clone();
        }
        let shape = self.puzzle.shape();
        let in_row = |row: CategoryId| {
            let name = self.puzzle.category(row).name.as_deref()?;
            let symbols = self.symbols.get(&evened(word.strip_prefix(name)?.strip_prefix(':')?))?;
            symbols.iter().copied().find(|&symbol| shape.category_of(symbol) == row)
        };
        shape.categories().filter_map(in_row).collect()
    }

    /// A heading may be in another case than the row's name.
    fn row_named(&self, name: &str) -> Option<CategoryId> {
        let folded = |name: &str| evened(name).to_lowercase();
        let names = || self.puzzle.category_names();
        let exact = names().position(|own| own == Some(name));
        let wanted = folded(name);
        let loose = || names().position(|own| own.is_some_and(|own| folded(own) == wanted));
        exact.or_else(loose).map(CategoryId::new)
    }

    /// Whether the answer is laid out as the puzzle's rows are.
    fn is_transposed(&self, lines: &[Vec<Symbol>]) -> bool {
        let shape = self.puzzle.shape();
        let is_row = |line: &Vec<Symbol>| {
            line.len() == shape.width && line.iter().all(|&own| shape.same_category(own, line[0]))
        };
        shape.width > 1 && lines.len() == shape.height && lines.iter().all(is_row)
    }
}

/// Reasons.
impl Verifier {
    fn clash(&self, clash: &Clash) -> Flaw {
        let field = |symbol| self.puzzle.field(symbol);
        Flaw::Wrong(match *clash {
            Clash::Twice(symbol) => format!("{} is there twice", field(symbol)),
            Clash::SameRow(a, b) => {
                format!("{} and {} are of one row, so cannot go together", field(a), field(b))
            }
        })
    }

    fn incomplete(&self, unplaced: &[Symbol]) -> Flaw {
        let listed = unplaced.iter().take(MOST_LISTED).map(|&symbol| self.puzzle.field(symbol));
        let mut reason = format!("not placed: {}", Vec::from_iter(listed).join(" "));
        if unplaced.len() > MOST_LISTED {
            reason += &format!(" and {} more", unplaced.len() - MOST_LISTED);
        }
        Flaw::Incomplete(reason)
    }
}

fn broken(clue: &Clue) -> Flaw {
    let comment = clue.comment.as_ref().map(|comment| format!("  # {comment}"));
    Flaw::Wrong(format!(
        "breaks line {}: {}{}",
        clue.line,
        clue.source,
        comment.unwrap_or_default()
    ))
}

fn no_symbol(word: &str) -> String {
    format!("`{word}` is no symbol of the puzzle")
}

/// Keeps only the `preferred` candidates, if there are any.
fn narrow(candidates: &mut Vec<Symbol>, preferred: impl Fn(Symbol) -> bool) {
    if candidates.iter().any(|&symbol| preferred(symbol)) {
        candidates.retain(|&symbol| preferred(symbol));
    }
}

/// With one space for each run of white space, and none at the ends.
fn evened(word: &str) -> String {
    Vec::from_iter(word.split_whitespace()).join(" ")
}
