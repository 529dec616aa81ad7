//! Words the clues that are a sign and some symbols.

use super::gap::Test;
use super::voice::Voice;
use crate::model::{CategoryId, Kind, Symbol, number_in_words};

/// A sentence without its full stop, unless there are too few symbols to say anything.
pub(super) fn basic(kind: Kind, symbols: &[Symbol], voice: &Voice<'_>) -> Option<String> {
    let &[a, b, ..] = symbols else { return None };
    let is_pair = symbols.len() == 2;
    let who = |symbol| voice.who(symbol);
    let has = |index: usize| voice.has(symbols[index]);
    let lie = |test: Test<'_>| voice.compares(CategoryId::FIRST, [a, b], test);
    let all = || listed(symbols, voice);
    let count = number_in_words(symbols.len());
    Some(match (kind, voice.individuals()) {
        (Kind::Together | Kind::OneOf, _) if is_pair => voice.pairs(a, b, true),
        (Kind::Together, _) => {
            voice.has_all(symbols).unwrap_or_else(|| format!("{} all go together", all()))
        }
        (Kind::Apart, _) if is_pair => voice.pairs(a, b, false),
        (Kind::Apart, Some([_, many])) => format!("{} are {count} different {many}", all()),
        (Kind::Apart, None) => format!("{} are in {count} different columns", all()),
        (Kind::Left, _) => lie(&|a, b| a < b)?,
        (Kind::Right, _) => lie(&|a, b| a > b)?,
        (Kind::DirectlyLeft, _) => lie(&|a, b| a + 1 == b)?,
        (Kind::Adjacent, _) => lie(&|a, b| a.abs_diff(b) == 1)?,
        (Kind::OneOf, _) => match *symbols {
            [_, _, c] if b != c && voice.puzzle.shape().same_category(b, c) => {
                format!("{} {}", who(a), voice.has_either(b, c))
            }
            [_, _, _] => format!("{} either {} or {}, but not both", who(a), has(1), has(2)),
            _ => {
                let pairs = symbols[1..].iter().map(|&other| voice.pairs(a, other, true));
                format!("Of these, exactly one is true: {}", Vec::from_iter(pairs).join("; "))
            }
        },
        (Kind::Paired, _) => {
            format!("Of {} and {}, one {} and the other {}", who(a), who(b), has(2), has(3))
        }
        (Kind::AtMostOnePair, _) => {
            let pairs = symbols.chunks(2).map(|pair| voice.pairs(pair[0], pair[1], true));
            format!("Of these, at most one is true: {}", Vec::from_iter(pairs).join("; "))
        }
        (Kind::AtMostOneShared, Some([one, _])) => {
            format!("Of {}, at most one {one} fits two or more", all())
        }
        (Kind::AtMostOneShared, None) => {
            format!("Of {}, at most one column holds two or more", all())
        }
    })
}

/// `a, b and c`, for two or more.
fn listed(symbols: &[Symbol], voice: &Voice<'_>) -> String {
    let mut names = Vec::from_iter(symbols.iter().map(|&symbol| voice.who(symbol)));
    let last = names.pop().unwrap_or_default();
    format!("{} and {last}", names.join(", "))
}
