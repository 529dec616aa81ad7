//! Finds the symbol or the row that a word of an answer means, however it is dressed up.

use std::iter;

use foldhash::HashMap;

use crate::model::{CategoryId, Puzzle, Symbol};

/// Unless it is a symbol, each of these stands for an entry that is not known yet.
const BLANKS: [&str; 5] = ["", "?", "-", "_", "."];
/// Markdown and programming languages put one of these on both sides of a word.
const WRAPPERS: [char; 5] = ['*', '_', '`', '\'', '"'];
const PUNCTUATION: [char; 5] = [':', '.', ')', ',', ';'];
/// Enough for `***1.***,`, and a bound on the look-ups for one word.
const MOST_MARKS: usize = 5;

/// A puzzle, with an index of its words.
#[derive(Clone, Debug)]
pub(super) struct Lexicon {
    pub puzzle: Puzzle,
    /// By their [`folded`] words.
    symbols: HashMap<String, Vec<Symbol>>,
    /// By their [`folded`] names.
    rows: HashMap<String, Vec<CategoryId>>,
}

impl Lexicon {
    pub fn new(puzzle: Puzzle) -> Self {
        let mut symbols: HashMap<String, Vec<Symbol>> = HashMap::default();
        for symbol in puzzle.shape().symbols() {
            symbols.entry(folded(puzzle.word(symbol))).or_default().push(symbol);
        }
        let mut rows: HashMap<String, Vec<CategoryId>> = HashMap::default();
        for row in puzzle.shape().categories() {
            if let Some(name) = &puzzle.category(row).name {
                rows.entry(folded(name)).or_default().push(row);
            }
        }
        Self { puzzle, symbols, rows }
    }

    /// The symbols that `word` may mean. The nearest spelling wins.
    pub fn symbols(&self, word: &str) -> Vec<Symbol> {
        let found = undressed(word).map(|word| self.spelt(word)).find(|found| !found.is_empty());
        found.unwrap_or_default()
    }

    pub fn knows(&self, word: &str) -> bool {
        !self.symbols(word).is_empty()
    }

    pub fn row_named(&self, name: &str) -> Option<CategoryId> {
        undressed(name).find_map(|name| {
            let rows = self.rows.get(&folded(name))?;
            let is_exact = |&&row: &&_| self.puzzle.category(row).name.as_deref() == Some(name);
            rows.iter().find(is_exact).or(rows.first()).copied()
        })
    }

    /// Whether `word` could be another way to write `symbol`, as `House 1` is for `1`.
    pub fn resembles(&self, word: &str, symbol: Symbol) -> bool {
        let gist = |word: &str| word.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let theirs = gist(word);
        let own = gist(self.puzzle.word(symbol));
        theirs.contains(&own) || own.contains(&theirs)
    }

    /// The symbols that are spelt as `word`, or else the one that it gives as `row:word`.
    fn spelt(&self, word: &str) -> Vec<Symbol> {
        let symbols = self.spelt_in(word, None);
        if !symbols.is_empty() || !word.contains(':') {
            return symbols;
        }
        let in_row = |row: CategoryId| {
            let name = self.puzzle.category(row).name.as_deref()?;
            Some(self.spelt_in(word.strip_prefix(name)?.strip_prefix(':')?, Some(row)))
        };
        self.puzzle.shape().categories().filter_map(in_row).flatten().collect()
    }

    /// Those in the same case as `word`, if there are any.
    fn spelt_in(&self, word: &str, row: Option<CategoryId>) -> Vec<Symbol> {
        let mut symbols = self.symbols.get(&folded(word)).cloned().unwrap_or_default();
        symbols
            .retain(|&symbol| row.is_none_or(|row| self.puzzle.shape().category_of(symbol) == row));
        narrow(&mut symbols, |symbol| {
            self.puzzle.word(symbol).split_whitespace().eq(word.split_whitespace())
        });
        symbols
    }
}

pub(super) fn is_blank(word: &str) -> bool {
    BLANKS.contains(&word.trim())
}

/// Keeps only the `preferred` candidates, if there are any.
pub(super) fn narrow(candidates: &mut Vec<Symbol>, preferred: impl Fn(Symbol) -> bool) {
    if candidates.len() > 1 && candidates.iter().any(|&symbol| preferred(symbol)) {
        candidates.retain(|&symbol| preferred(symbol));
    }
}

/// `word`, and then what is left as each layer of emphasis or punctuation comes off.
fn undressed(word: &str) -> impl Iterator<Item = &str> {
    iter::successors(Some(word), |word| peeled(word.trim())).take(1 + MOST_MARKS)
}

fn peeled(word: &str) -> Option<&str> {
    let unwrapped = WRAPPERS.iter().find_map(|&mark| word.strip_prefix(mark)?.strip_suffix(mark));
    unwrapped.or_else(|| word.strip_suffix(PUNCTUATION)).filter(|rest| !rest.is_empty())
}

/// In lower case, and with its spaces evened out, since a drawn table does not keep them.
fn folded(word: &str) -> String {
    Vec::from_iter(word.split_whitespace()).join(" ").to_lowercase()
}
