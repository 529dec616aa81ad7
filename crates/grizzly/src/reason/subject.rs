//! The symbol that a user asks about, found however it is typed.

use std::fmt;

use dlx_core::Diagnostic;

use crate::model::quoting::{opens_quote, quoted};
use crate::model::{Puzzle, Symbol};

/// One symbol of a puzzle, to ask [`Solver::why`](crate::Solver::why) about.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) symbol: Symbol,
}

/// Why some words name no one symbol, and what may have been meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownSubject(String);

impl fmt::Display for UnknownSubject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownSubject {}

impl<'p> Subject<'p> {
    /// Finds a symbol alone, or after its row's name, as in `pet:cat` or `house 3`. Case and quotes
    /// count only where they tell two symbols apart.
    pub fn find(puzzle: &'p Puzzle, typed: &str) -> Result<Self, UnknownSubject> {
        match candidates(puzzle, typed)[..] {
            [symbol] => Ok(Self { puzzle, symbol }),
            [] => Err(unknown(puzzle, typed)),
            ref several => {
                let choice = choice_of(puzzle, several.iter().copied());
                Err(UnknownSubject(format!("`{typed}` could be {choice}; write one of those")))
            }
        }
    }
}

/// The symbols that match `typed` in the strictest way that any does.
fn candidates(puzzle: &Puzzle, typed: &str) -> Vec<Symbol> {
    let loosenings: [fn(&str) -> String; 3] = [str::to_owned, unquoted, folded];
    for loosen in loosenings {
        let wanted = loosen(typed);
        let mut alone = Vec::new();
        let mut after_name = Vec::new();
        for symbol in puzzle.shape().symbols() {
            let word = puzzle.word(symbol);
            let row = puzzle.category(puzzle.shape().category_of(symbol));
            let follows = |name: &String| {
                [":", ": ", " "].iter().any(|gap| loosen(&format!("{name}{gap}{word}")) == wanted)
            };
            if loosen(word) == wanted {
                alone.push(symbol);
            } else if row.name.as_ref().is_some_and(follows) {
                after_name.push(symbol);
            }
        }
        if !alone.is_empty() {
            return alone;
        }
        if !after_name.is_empty() {
            return after_name;
        }
    }
    Vec::new()
}

/// Without quotes, and with its spaces evened out.
fn unquoted(text: &str) -> String {
    let bare = text.replace(|c| opens_quote(c) || matches!(c, '\'' | '‘' | '’'), "");
    Vec::from_iter(bare.split_whitespace()).join(" ")
}

fn folded(text: &str) -> String {
    unquoted(text).to_lowercase()
}

fn unknown(puzzle: &Puzzle, typed: &str) -> UnknownSubject {
    let shape = puzzle.shape();
    let wanted = folded(typed);
    let is_named = |&row: &_| {
        puzzle.category(row).name.as_deref().map(folded).is_some_and(|name| name == wanted)
    };
    if let Some(row) = shape.categories().find(is_named) {
        let example = puzzle.field(shape.symbol(row, 0));
        return UnknownSubject(format!("`{typed}` is a row; name a symbol, such as `{example}`"));
    }
    let has_word =
        |&symbol: &Symbol| folded(puzzle.word(symbol)).split(' ').any(|own| own == wanted);
    let help = match shape.symbols().find(has_word) {
        Some(symbol) => Some(format!("did you mean `{}`?", puzzle.field(symbol))),
        None => nearest_spelling(puzzle, typed),
    };
    let help = help.unwrap_or_else(|| {
        format!("name one from the puzzle's rows, such as `{}`", puzzle.field(Symbol::FIRST))
    });
    UnknownSubject(format!("unknown symbol `{typed}`; {help}"))
}

fn nearest_spelling(puzzle: &Puzzle, typed: &str) -> Option<String> {
    let mut spellings = Vec::new();
    for row in puzzle.categories.iter() {
        for word in &row.words {
            spellings.push(quoted(word).into_owned());
            spellings.extend(row.name.iter().map(|name| format!("{name}:{}", quoted(word))));
        }
    }
    let known = spellings.iter().map(String::as_str);
    Diagnostic::new(0..0, "").suggesting(&quoted(typed), known).help().map(str::to_owned)
}

/// "`parent:Alex` or `child:Alex`".
fn choice_of(puzzle: &Puzzle, symbols: impl Iterator<Item = Symbol>) -> String {
    Vec::from_iter(symbols.map(|symbol| format!("`{}`", puzzle.field(symbol)))).join(" or ")
}
