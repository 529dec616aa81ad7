//! Reads a line that states ticks or crosses: `Ann = harp`, `Ann not oboe or tuba`, `! Ann oboe`.

use super::entries::{find, no_symbol};
use super::flaw::Flaw;
use super::heading::Heading;
use super::layout::Cell;
use super::lexicon::Lexicon;
use crate::model::{Fact, Symbol};

/// The words for a tick, and those for a cross. Any that is a symbol is not a sign.
const TICK_SIGNS: &[&str] =
    &["=", "==", "is", "goes", "with", "✓", "✔", "go", "does", "has", "have", "yes", "->", "→"];
const CROSS_SIGNS: &[&str] = &[
    "!=",
    "not",
    "≠",
    "!",
    "<>",
    "isn't",
    "isn’t",
    "✗",
    "×",
    "✘",
    "x",
    "no",
    "=/=",
    "/=",
    "doesn't",
    "doesn’t",
];
/// A line with one of these is part of a table.
const BARS: [&str; 2] = ["|", "│"];
const BULLETS: [&str; 5] = ["-", "*", "•", "+", "–"];

#[derive(Clone, Copy)]
enum Token<'w> {
    Symbol(Cell<'w>),
    Sign {
        is_tick: bool,
    },
    And,
    /// Or `nor`.
    Or,
    Unknown(&'w str),
}

/// How a tick or a cross is best written for this puzzle.
pub(super) fn sign(lexicon: &Lexicon, is_tick: bool) -> &'static str {
    let signs = if is_tick { TICK_SIGNS } else { CROSS_SIGNS };
    let is_free = |sign: &&str| !lexicon.knows(sign) && lexicon.row_named(sign).is_none();
    signs.iter().copied().find(is_free).unwrap_or(signs[0])
}

/// What a line below `heading` states, or `None` if it may be a line of a table.
pub(super) fn read(
    lexicon: &Lexicon,
    words: &[&str],
    heading: Heading,
) -> Result<Option<Vec<Fact>>, Flaw> {
    let tokens = tokens(lexicon, words);
    let has_symbol = tokens.iter().any(|token| matches!(token, Token::Symbol(_)));
    if !has_symbol || words.iter().any(|word| BARS.contains(word)) {
        return Ok(None);
    }
    let tokens = without_list_mark(lexicon, &tokens)?;
    if !has_sign(tokens) {
        return match (heading, tokens) {
            (Heading::Ticks, _) => Ok(bare_pair(lexicon, tokens).map(|tick| vec![tick])),
            (Heading::Crosses, _) if is_whole_line(lexicon, tokens) => Err(Flaw::Unreadable(
                "this has a symbol of every row, as a line of a table does, but is below a heading \
                 of crosses"
                    .to_owned(),
            )),
            (Heading::Crosses, [Token::Symbol(subject), rest @ ..]) => {
                marks(lexicon, Some(subject), false, rest).map(Some)
            }
            _ => Ok(None),
        };
    }
    let (subject, is_tick, rest) = match tokens {
        [Token::Sign { is_tick }, rest @ ..] => (None, *is_tick, rest),
        [Token::Symbol(cell), Token::Sign { is_tick }, rest @ ..] => (Some(cell), *is_tick, rest),
        [Token::Symbol(cell), Token::Symbol(_), Token::Sign { is_tick }] => {
            (Some(cell), *is_tick, &tokens[1..2])
        }
        _ => return Err(misshapen(tokens)),
    };
    if is_tick && heading == Heading::Crosses {
        return Err(Flaw::Unreadable("this match is below a heading of crosses".to_owned()));
    }
    marks(lexicon, subject, is_tick, rest).map(Some)
}

/// The marks of `subject` with each symbol of `list`, or else those among its symbols.
fn marks(
    lexicon: &Lexicon,
    subject: Option<&Cell<'_>>,
    is_tick: bool,
    list: &[Token<'_>],
) -> Result<Vec<Fact>, Flaw> {
    let shape = lexicon.puzzle.shape();
    let mut symbols = listed(lexicon, is_tick, list)?;
    let facts = match subject.map(|cell| find(lexicon, cell)).transpose()?.flatten() {
        // Such a symbol starts another mark: `Ann x oboe, Ben harp`.
        Some(a) if symbols.len() > 1 && symbols.iter().any(|&b| shape.same_category(a, b)) => {
            let subject = lexicon.puzzle.label(a);
            let reason =
                format!("this line is about {subject}; give each other symbol of that row its own");
            return Err(Flaw::Unreadable(reason));
        }
        Some(a) => symbols.iter().map(|&b| Fact { a, b, is_tick }).collect(),
        None => {
            // So many cannot all be together or all be apart, so the rest would add nothing.
            symbols.truncate(shape.height.max(shape.width) + 1);
            each_pair(&symbols, is_tick)
        }
    };
    if facts.is_empty() { Err(misshapen(list)) } else { Ok(facts) }
}

/// The symbols of `harp, with tea and with red`, or of `oboe or tuba, nor with milk`.
fn listed(lexicon: &Lexicon, is_tick: bool, list: &[Token<'_>]) -> Result<Vec<Symbol>, Flaw> {
    let mut symbols = Vec::new();
    let mut phrases = 1;
    let mut follows_or = false;
    for token in list {
        match token {
            Token::Symbol(cell) => symbols.extend(find(lexicon, cell)?),
            Token::And => {}
            Token::Or if !is_tick => {}
            Token::Sign { is_tick: true } if follows_or => {}
            // A phrase has one symbol. A second would start another mark: `harp, Ben with tea`.
            Token::Sign { is_tick: true } if is_tick && symbols.len() == phrases => phrases += 1,
            _ => return Err(misshapen(list)),
        }
        follows_or = matches!(token, Token::Or);
    }
    Ok(symbols)
}

/// Takes off a bullet, or a number such as `1.` that counts the lines of a list. Where that number
/// is also a symbol, the rest of the line must show which is meant.
fn without_list_mark<'t, 'w>(
    lexicon: &Lexicon,
    tokens: &'t [Token<'w>],
) -> Result<&'t [Token<'w>], Flaw> {
    let (cell, rest) = match tokens {
        [Token::Unknown(word), rest @ ..] if BULLETS.contains(word) || is_list_number(word) => {
            return Ok(rest);
        }
        [Token::Symbol(cell), rest @ ..] if cell.row.is_none() && is_list_number(cell.word) => {
            (cell, rest)
        }
        _ => return Ok(tokens),
    };
    let puzzle = &lexicon.puzzle;
    let number = lexicon.symbols(cell.word)[0];
    let mut others = Vec::new();
    for token in rest {
        match token {
            Token::Symbol(other) => others.push(lexicon.symbols(other.word)),
            // A blank shows a table, and any other such word is refused later.
            Token::Unknown(_) => return Ok(tokens),
            _ => {}
        }
    }
    if others.len() < 2 || puzzle.word(number) == cell.word {
        return Ok(tokens);
    }
    let has_subject = matches!(rest, [Token::Symbol(_), ..]) && has_sign(rest);
    let is_of_its_row = |meanings: &Vec<Symbol>| {
        meanings.iter().all(|&other| puzzle.shape().same_category(number, other))
    };
    if has_subject || others.iter().any(is_of_its_row) {
        return Ok(rest);
    }
    Err(Flaw::Unreadable(format!(
        "`{}` may number a list, or be {}; leave it out, or write `{}` for the symbol",
        cell.word,
        puzzle.label(number),
        puzzle.word(number)
    )))
}

/// Whether a word is such as `1.` or `2)`.
fn is_list_number(word: &str) -> bool {
    let number = word.strip_suffix(['.', ')']).map(|rest| rest.trim_start_matches('('));
    number.is_some_and(|number| number.parse::<usize>().is_ok())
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
        } else if lower == "or" || lower == "nor" {
            tokens.push(Token::Or);
        } else if lower == "and" {
            tokens.push(Token::And);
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

/// Whether a line is more than a pair, and has just one symbol of each row.
fn is_whole_line(lexicon: &Lexicon, tokens: &[Token<'_>]) -> bool {
    let shape = lexicon.puzzle.shape();
    let row_of = |token: &Token<'_>| match token {
        Token::Symbol(cell) => Some(shape.category_of(find(lexicon, cell).ok()??)),
        _ => None,
    };
    let rows: Vec<_> = tokens.iter().filter_map(row_of).collect();
    tokens.len() == shape.height
        && shape.height > 2
        && shape.categories().all(|row| rows.contains(&row))
}

fn has_sign(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|token| matches!(token, Token::Sign { .. }))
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
