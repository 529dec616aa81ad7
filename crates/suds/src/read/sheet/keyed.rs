//! Tells a rule line from a note.
//!
//! A line that looks like a rule is taken for one even if the rule table lacks it. It is then an
//! error, since the puzzle must not be solved without it.

use dlx_core::Diagnostic;

use super::mentions::mentions;
use super::roles::{Role, RuleRole};
use crate::model::Shape;
use crate::rule::{self, Variant};
use crate::text::{Line, Token, is_separator};

/// Keys that introduce a note, though they are written as a rule is.
const NOTE_KEYS: &str = "answer author by clues comment copyright created date description \
    difficulty game givens grid hash hint http https id level name no note notes number puzzle \
    rating score seed setter solution source sudoku symmetry time title url";
/// Keys that other programs give rules.
const FOREIGN_KEYS: &str = "constraint constraints even odd region rule rules variants";

/// What Markdown and YAML put before an item of a list, or a bold word.
const MARKUP: &[u8] = b"-* ";

/// An unknown word before a colon that is shorter than this may be a row's label, such as `A`.
const SHORTEST_KEY: usize = 3;
/// One that is longer than this is taken for no name at all.
const LONGEST_KEY: usize = 29;
/// Many short words are a letter away from a key, as `page` is from `cage`.
const SHORTEST_MISSPELT_KEY: usize = 5;
/// A longer word may be a puzzle: a 4×4 one has 16 characters.
const LONGEST_ARGUMENT: usize = 15;
/// A number, and the cells of the largest house. More words may be the cells of a puzzle.
const MOST_ARGUMENTS: usize = 1 + Shape::MAX_SIZE;

/// As in `German whisper line`.
const MOST_WORDS_IN_KEY: usize = 3;
/// One cell may be named in a note, but a rule joins several.
const MIN_CELLS: usize = 2;

/// A line that starts with a name.
pub(super) struct KeyedLine<'l> {
    pub key: Token<'l>,
    /// The words after the key, up to a comment.
    pub words: Vec<Token<'l>>,
    has_colon: bool,
    /// Whether it is an item of a list, or in bold, as the lines of prose are too.
    is_marked_up: bool,
}

/// Whether a line starts a rule, known or not.
pub(crate) fn starts_rule(line: &Line) -> bool {
    KeyedLine::of(line).is_some_and(|keyed| keyed.is_rule())
}

impl<'l> KeyedLine<'l> {
    pub fn of(line: &'l Line) -> Option<Self> {
        let indent = line.ascii.len() - line.ascii.trim_ascii_start().len();
        let start = indent + line.ascii[indent..].iter().take_while(|c| MARKUP.contains(c)).count();
        if !line.ascii.get(start)?.is_ascii_alphabetic() {
            return None;
        }
        let text = line.token(start..line.ascii.len()).split(|c| c == b'#').next()?;
        let is_in_name = |c: &&u8| c.is_ascii_alphabetic() || b"-_ \t".contains(c);
        let name_length = text.text.iter().take_while(is_in_name).count();
        let stars = text.text[name_length..].iter().take_while(|&&c| c == b'*').count();
        let has_colon = text.text.get(name_length + stars) == Some(&b':');
        let key_length = if has_colon { name_length } else { bare_key_length(text, name_length)? };
        let key = text.part(0..key_length).trimmed();
        let is_marked_up = start > indent || stars > 0;
        let is_key =
            if is_marked_up { is_known(key) && has_colon } else { is_known(key) || is_name(key) };
        if !is_key {
            return None;
        }
        let arguments = text.part(key_length..text.text.len());
        let words = arguments.split(|c| is_separator(c) || (is_marked_up && c == b'*'));
        let words = words.filter(|word| !word.text.is_empty()).collect();
        Some(Self { key, words, has_colon, is_marked_up })
    }

    fn is_rule(&self) -> bool {
        if self.is_marked_up {
            return self.lists_variants()
                || self.mentions_rule()
                || self.lists_cells()
                || self.has_shape_or_labels();
        }
        let is_among = |keys: &str| keys.split(' ').any(|key| self.key.is(key));
        let is_one_word = words(self.key).count() == 1;
        let is_rule_key = is_known(self.key) || is_among(FOREIGN_KEYS);
        if !self.has_colon {
            return self.lists_cells() || (is_rule_key && self.lists_variants());
        }
        if is_rule_key {
            return true;
        }
        match Role::of(&self.key.written()) {
            // Several words may be a title that names a rule.
            Role::Rule(RuleRole::Named(_)) if is_one_word => return true,
            Role::Rule(RuleRole::Kind) if self.mentions_rule() => return true,
            _ => {}
        }
        if !is_one_word {
            return self.lists_cells();
        }
        let has_form_of_rule = self.cell_count() >= MIN_CELLS || self.is_terse();
        (has_form_of_rule && !is_among(NOTE_KEYS)) || self.is_misspelt()
    }

    fn cell_count(&self) -> usize {
        self.parts().filter_map(rule::cell_coordinates).count()
    }

    /// The words, cut at the dashes that join the cells of a line.
    fn parts(&self) -> impl Iterator<Item = Token<'l>> {
        let parts = self.words.iter().flat_map(|word| word.split(|c| c == b'-'));
        parts.filter(|part| !part.text.is_empty())
    }

    /// Whether it has cells, and besides them only numbers. A step of a proof has words too.
    fn lists_cells(&self) -> bool {
        let numbers = self.parts().filter_map(|part| part.number()).count();
        let cells = self.cell_count();
        let has_relation = self.key.line.ascii.iter().any(|c| b"=<>".contains(c));
        let min_cells = if is_known(self.key) { 1 } else { MIN_CELLS };
        cells >= min_cells && cells + numbers == self.parts().count() && !has_relation
    }

    fn lists_variants(&self) -> bool {
        let is_variant = |word: &Token<'_>| word.written().parse::<Variant>().is_ok();
        !self.words.is_empty() && self.words.iter().all(is_variant)
    }

    /// Whether it has just a shape such as `3x2`, or a square of labels.
    fn has_shape_or_labels(&self) -> bool {
        let is_shape = matches!(self.words[..], [word] if word.written().parse::<Shape>().is_ok());
        let size = self.words.len();
        is_shape || (size >= Shape::MIN_SIZE && self.words.iter().all(|row| row.text.len() == size))
    }

    fn mentions_rule(&self) -> bool {
        let names_rule = |word: &Token<'_>| !mentions(&word.written()).is_empty();
        self.words.len() <= MOST_WORDS_IN_KEY && self.words.iter().any(names_rule)
    }

    /// Whether it is written as rules are: in ASCII, with a key in lower case and a few short
    /// words.
    fn is_terse(&self) -> bool {
        self.key.line.text.is_ascii()
            && !self.key.text.iter().any(|&c| c.is_ascii_uppercase() || c == b'_')
            && self.words.len() <= MOST_ARGUMENTS
            && self.words.iter().all(|word| word.text.len() <= LONGEST_ARGUMENT)
    }

    /// Whether an error about the key would suggest a known one.
    fn is_misspelt(&self) -> bool {
        if self.key.text.len() < SHORTEST_MISSPELT_KEY {
            return false;
        }
        let error = Diagnostic::new(0..0, "").suggesting(&self.key.written(), rule::keys());
        error.help().is_some()
    }
}

/// With no colon, the key is a known word, or else the words before the first cell or number.
/// `letters` is the length of the text up to its first figure or punctuation.
fn bare_key_length(text: Token<'_>, letters: usize) -> Option<usize> {
    let first_word = words(text).next()?;
    if is_known(first_word) {
        return Some(first_word.text.len());
    }
    text.text[..letters].iter().rposition(u8::is_ascii_whitespace)
}

fn words(text: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    text.split(is_separator).filter(|word| !word.text.is_empty())
}

fn is_known(word: Token<'_>) -> bool {
    rule::keys().any(|key| word.is(key))
}

fn is_name(key: Token<'_>) -> bool {
    (SHORTEST_KEY..=LONGEST_KEY).contains(&key.text.len())
        && words(key).count() <= MOST_WORDS_IN_KEY
}
