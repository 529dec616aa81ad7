//! Reads a line that states ticks or crosses: `Ann = harp`, `Ann not oboe or tuba`, `! Ann oboe`.

use super::entries::{find, no_symbol};
use super::flaw::Flaw;
use super::layout::Cell;
use super::lexicon::Lexicon;
use crate::model::{Fact, Symbol};

/// The words for a tick, and those for a cross. Any that is a symbol is not a sign.
const TICK_SIGNS: [&str; 7] = ["=", "==", "is", "goes", "with", "✓", "✔"];
const CROSS_SIGNS: [&str; 9] = ["!=", "not", "≠", "!", "<>", "isn't", "isn’t", "✗", "×"];
/// A line with one of these is part of a table.
const BARS: [&str; 2] = ["|", "│"];

#[derive(Clone, Copy)]
enum Token<'w> {
    Symbol(Cell<'w>),
    Sign { is_tick: bool },
    Or,
    Unknown(&'w str),
}

/// How a tick or a cross is best written for this puzzle.
pub(super) fn sign(lexicon: &Lexicon, is_tick: bool) -> &'static str {
    let signs: &[&str] = if is_tick { &TICK_SIGNS } else { &CROSS_SIGNS };
    let is_free = |sign: &&str| !lexicon.knows(sign) && lexicon.row_named(sign).is_none();
    signs.iter().copied().find(is_free).unwrap_or(signs[0])
}

/// What a line states, or `None` if it may be a line of a table.
pub(super) fn read(lexicon: &Lexicon, words: &[&str]) -> Result<Option<Vec<Fact>>, Flaw> {
    let tokens = tokens(lexicon, words);
    let has_sign = tokens.iter().any(|token| matches!(token, Token::Sign { .. }));
    let has_symbol = tokens.iter().any(|token| matches!(token, Token::Symbol(_)));
    if !has_sign || !has_symbol || words.iter().any(|word| BARS.contains(word)) {
        return Ok(bare_pair(lexicon, &tokens).map(|tick| vec![tick]));
    }
    let (subject, is_tick, rest) = match tokens[..] {
        [Token::Sign { is_tick }, ref rest @ ..] => (None, is_tick, rest),
        [Token::Symbol(cell), Token::Sign { is_tick }, ref rest @ ..] => {
            (find(lexicon, &cell)?, is_tick, rest)
        }
        _ => return Err(misshapen(&tokens)),
    };
    let mut symbols = Vec::new();
    for token in rest {
        match token {
            Token::Symbol(cell) => symbols.extend(find(lexicon, cell)?),
            Token::Or if !is_tick => {}
            _ => return Err(misshapen(&tokens)),
        }
    }
    let facts = match subject {
        Some(a) => symbols.iter().map(|&b| Fact { a, b, is_tick }).collect(),
        None => {
            // So many cannot all be together or all be apart, so the rest would add nothing.
            let shape = lexicon.puzzle.shape();
            symbols.truncate(shape.height.max(shape.width) + 1);
            each_pair(&symbols, is_tick)
        }
    };
    if facts.is_empty() { Err(misshapen(&tokens)) } else { Ok(Some(facts)) }
}

/// A row's name goes into the symbol after it. A run of signs, such as `is not with`, is one sign.
fn tokens<'w>(lexicon: &Lexicon, words: &[&'w str]) -> Vec<Token<'w>> {
    let mut tokens = Vec::new();
    let mut row = None;
    for &word in words {
        let lower = word.to_lowercase();
        let is_tick = TICK_SIGNS.contains(&&*lower);
        if lexicon.knows(word) {
            tokens.push(Token::Symbol(Cell { word, row: row.take() }));
        } else if let Some(named) = lexicon.row_named(word) {
            row = Some(named);
        } else if is_tick || CROSS_SIGNS.contains(&&*lower) {
            match tokens.last_mut() {
                Some(Token::Sign { is_tick: whole }) => *whole &= is_tick,
                _ => tokens.push(Token::Sign { is_tick }),
            }
        } else if lower == "or" {
            tokens.push(Token::Or);
        } else {
            tokens.push(Token::Unknown(word));
        }
    }
    tokens
}

/// The tick of a line such as `540 Abel`, which means the same whatever table it is added to.
fn bare_pair(lexicon: &Lexicon, tokens: &[Token<'_>]) -> Option<Fact> {
    let [Token::Symbol(first), Token::Symbol(second)] = tokens else { return None };
    let a = find(lexicon, first).ok()??;
    let b = find(lexicon, second).ok()??;
    (!lexicon.puzzle.shape().same_category(a, b)).then_some(Fact::tick(a, b))
}

fn each_pair(symbols: &[Symbol], is_tick: bool) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (index, &b) in symbols.iter().enumerate() {
        facts.extend(symbols[..index].iter().map(|&a| Fact { a, b, is_tick }));
    }
    facts
}

fn misshapen(tokens: &[Token<'_>]) -> Flaw {
    for token in tokens {
        if let Token::Unknown(word) = token {
            return Flaw::Unreadable(no_symbol(word));
        }
    }
    Flaw::Unreadable("a line of marks has one sign, with symbols on both sides".to_owned())
}
