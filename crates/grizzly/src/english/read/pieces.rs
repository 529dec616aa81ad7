//! Cuts text into words and marks. Sentences and symbols are cut alike, so that they can be
//! matched.

use std::ops::Range;

use crate::english::lexicon::{Class, class_of, is_in, stem};

/// It shows only where a line breaks, and text that is copied from a page may have it in any word.
const SOFT_HYPHEN: char = '\u{ad}';
/// What comes before the apostrophe of `n't`.
const NEGATED_VERBS: &str =
    "isn wasn aren weren doesn didn don hasn hadn haven can won wouldn couldn shouldn mustn";

#[derive(Clone, Debug)]
pub(crate) struct Piece<'t> {
    pub text: &'t str,
    pub span: Range<usize>,
    /// In lower case and in full: `not` for `n't`, and `,` for any mark that parts phrases.
    pub word: String,
    pub stem: String,
    pub class: Class,
    pub follows_quote: bool,
    /// Whether it is a later part of a word such as `trick-or-treater`.
    pub is_in_compound: bool,
}

impl Piece<'_> {
    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// Whether it is one of `words`, which have spaces between them.
    pub fn is(&self, words: &str) -> bool {
        is_in(words, &self.word)
    }
}

pub(crate) fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut cutter = Cutter { text, pieces: Vec::new() };
    let mut start = 0;
    while let Some(c) = text[start..].chars().next() {
        let length = word_length(text, start);
        if length > 0 {
            cutter.push_word(start..start + length);
        } else if let Some(word) = mark(text, start, c) {
            cutter.push(start..start + c.len_utf8(), word);
        }
        start += length.max(c.len_utf8());
    }
    cutter.pieces
}

struct Cutter<'t> {
    text: &'t str,
    pieces: Vec<Piece<'t>>,
}

impl Cutter<'_> {
    /// A word, or two if it is such as `didn't` or `Ann's`.
    fn push_word(&mut self, span: Range<usize>) {
        let written = &self.text[span.clone()];
        let mut word = written.to_lowercase().replace(is_inner_apostrophe, "'");
        word.retain(|c| c != SOFT_HYPHEN);
        // The `t` of "won t-shirts" ends nothing.
        let is_lone_t = word == "t" && !self.text[span.end..].starts_with('-');
        if is_lone_t && ends_in_broken_negation(&self.text[..span.start]) {
            word = "n't".to_owned();
        }
        let Some((first, second, letters)) = contraction(&word) else {
            self.push(span, word);
            return;
        };
        let split = written.char_indices().nth_back(letters - 1).map_or(0, |(index, _)| index);
        self.push(span.start..span.start + split, first.to_owned());
        self.push(span.start + split..span.end, second.to_owned());
    }

    fn push(&mut self, span: Range<usize>, word: String) {
        let stem = stem(&word);
        let class = class_of(&word, &stem);
        let follows_quote = self.text[..span.start].ends_with(is_quote);
        let continues = |previous: &Piece<'_>| {
            let is_content =
                matches!(previous.class, Class::Open | Class::Verb | Class::Determiner)
                    && previous.word.starts_with(char::is_alphabetic);
            &self.text[previous.span.end..span.start] == "-"
                && (is_content || previous.is_in_compound)
        };
        let is_in_compound = self.pieces.last().is_some_and(continues);
        let text = &self.text[span.clone()];
        self.pieces.push(Piece { text, span, word, stem, class, follows_quote, is_in_compound });
    }
}

/// Whether `text` ends as `doesn"t` or `doesnâ€™t` does before its `t`.
fn ends_in_broken_negation(text: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    let text = text.trim_end_matches(|c| !is_letter(c));
    let word = text.rsplit(|c| !is_letter(c)).next().unwrap_or(text);
    is_in(NEGATED_VERBS, &word.to_lowercase())
}

/// The two words in a contraction, and how many of its letters the second has.
fn contraction(word: &str) -> Option<(&str, &'static str, usize)> {
    const ENDINGS: [(&str, &str); 7] = [
        ("n't", "not"),
        ("'nt", "not"),
        ("'s", "'s"),
        ("'ll", "will"),
        ("'re", "are"),
        ("'ve", "have"),
        ("'d", "had"),
    ];
    match word {
        "cannot" | "can't" => return Some(("can", "not", 3)),
        "won't" => return Some(("will", "not", 3)),
        "cant" => return Some(("can", "not", 2)),
        "wont" => return Some(("will", "not", 2)),
        _ if word.strip_suffix('t').is_some_and(|rest| is_in(NEGATED_VERBS, rest)) => {
            return Some((word.strip_suffix("nt")?, "not", 2));
        }
        _ => {}
    }
    let (ending, second) = ENDINGS.into_iter().find(|(ending, _)| word.ends_with(ending))?;
    let first = word.strip_suffix(ending).filter(|first| !first.is_empty())?;
    let is_verb = ending == "'s" && is_in("who that it he she there", first);
    Some((first, if is_verb { "is" } else { second }, ending.len()))
}

/// The length of the word or number at `start`: `o'clock`, `1,500.25`, `-3`, `9:30am`.
fn word_length(text: &str, start: usize) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let belongs = |index: usize, c: char| {
        let before = &text[..index];
        let after = &text[index + c.len_utf8()..];
        match c {
            '.' if is_between_initials(before, after) => true,
            '.' | ',' | ':' | '/' => before.ends_with(is_digit) && after.starts_with(is_digit),
            '-' | '−' | '–' => !before.ends_with(is_letter) && after.starts_with(is_digit),
            _ if is_inner_apostrophe(c) || c == SOFT_HYPHEN => {
                before.ends_with(is_letter) && after.starts_with(is_letter)
            }
            _ => is_letter(c),
        }
    };
    let mut characters = text[start..].char_indices();
    let end = characters.find(|&(offset, c)| !belongs(start + offset, c));
    end.map_or(text.len() - start, |(offset, _)| offset)
}

/// As the first stop of `U.S.` is.
fn is_between_initials(before: &str, after: &str) -> bool {
    let is_alone = |letters: &mut dyn Iterator<Item = char>| {
        letters.next().is_some_and(char::is_alphabetic)
            && !letters.next().is_some_and(char::is_alphabetic)
    };
    is_alone(&mut before.chars().rev()) && is_alone(&mut after.chars())
}

/// What the character `c` at `index` counts as, unless it only joins or sets off words.
fn mark(text: &str, index: usize, c: char) -> Option<String> {
    let before = &text[..index];
    let after = &text[index + c.len_utf8()..];
    let word = match c {
        '-' if before.ends_with(' ') && after.starts_with(' ') => ",",
        // The grade `B-` is not `B`.
        '-' | '−' if before.ends_with(char::is_uppercase) && !after.starts_with(is_letter) => "−",
        '(' | ')' | '[' | ']' | '—' | '–' => ",",
        '!' | '…' => ".",
        '&' => "and",
        _ if is_apostrophe(c) && before.ends_with('s') && after.starts_with(' ') => "'s",
        '-' | '‑' | '_' | '*' | SOFT_HYPHEN | '\u{200b}' => return None,
        _ if c.is_whitespace() || is_quote(c) => return None,
        _ => return Some(c.to_string()),
    };
    Some(word.to_owned())
}

/// A letter, a figure, or an accent that is written after its letter.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&c)
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '´')
}

/// Between two letters, a mark that only looks like an apostrophe is one too.
fn is_inner_apostrophe(c: char) -> bool {
    is_apostrophe(c) || matches!(c, '‘' | '`' | 'ʼ')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‘' | '`' | '«' | '»') || is_apostrophe(c)
}
