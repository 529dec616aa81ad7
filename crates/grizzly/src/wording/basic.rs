//! Words the clues that are a sign and some symbols.

use super::voice::{Voice, in_words};
use crate::model::{Kind, Symbol};

/// A sentence without its full stop, unless there are too few symbols to say anything. If it starts
/// with a symbol, that keeps its case.
pub(crate) fn basic(kind: Kind, symbols: &[Symbol], voice: &impl Voice) -> Option<String> {
    let &[a, b, ..] = symbols else { return None };
    let is_pair = symbols.len() == 2;
    let who = |symbol| voice.who(symbol);
    let has = |index: usize| voice.has(symbols[index]);
    let lies = |how: &str| format!("{} {} {how} {}", who(a), voice.verb(), who(b));
    let all = || listed(symbols, voice);
    let count = in_words(symbols.len());
    Some(match kind {
        Kind::Together | Kind::OneOf if is_pair => voice.together(a, b),
        Kind::Together => format!("{} all go together", all()),
        Kind::Apart if is_pair => voice.apart(a, b),
        Kind::Apart if voice.has_people() => format!("{} are {count} different people", all()),
        Kind::Apart => format!("{} are in {count} different columns", all()),
        Kind::Left => lies("somewhere left of"),
        Kind::Right => lies("somewhere right of"),
        Kind::DirectlyLeft => lies("directly left of"),
        Kind::Adjacent => lies("next to"),
        Kind::OneOf if symbols.len() == 3 => {
            format!("{} either {} or {}, but not both", who(a), has(1), has(2))
        }
        Kind::OneOf => {
            format!("{} goes with exactly one of {}", who(a), listed(&symbols[1..], voice))
        }
        Kind::Paired => {
            format!("Of {} and {}, one {} and the other {}", who(a), who(b), has(2), has(3))
        }
        Kind::AtMostOnePair => {
            let pairs = symbols.chunks(2).map(|pair| voice.together(pair[0], pair[1]));
            format!("Of these, at most one is true: {}", Vec::from_iter(pairs).join("; "))
        }
        Kind::AtMostOneShared => {
            let column_holds = if voice.has_people() { "person fits" } else { "column holds" };
            format!("Of {}, at most one {column_holds} two or more", all())
        }
    })
}

/// `a, b and c`, for two or more.
fn listed(symbols: &[Symbol], voice: &impl Voice) -> String {
    let mut names = Vec::from_iter(symbols.iter().map(|&symbol| voice.who(symbol)));
    let last = names.pop().unwrap_or_default();
    format!("{} and {last}", names.join(", "))
}
