//! Tells a rule line from a note.
//!
//! A line that looks like a rule is taken for one even if the rule table lacks it. It is then an
//! error, since the puzzle must not be solved without it.

use dlx_core::Diagnostic;

use super::mentions::mentions;
use super::roles::{Role, RuleRole};
use super::rule_form::{Form, LONGEST_ARGUMENT, MIN_CELLS};
use crate::model::Shape;
use crate::rule::{self, BOX_KEY, SIZE_KEY, VARIANT_KEY, Variant, is_key};
use crate::text::{Line, Token, is_separator};

pub(crate) const REGIONS_KEY: &str = "regions";
/// Keys that start a rule whatever follows them. Other rules' names may start a note.
const RESERVED_KEYS: [&str; 4] = [VARIANT_KEY, BOX_KEY, REGIONS_KEY, "cage"];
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
/// A number, and the cells of the largest house. More words may be the cells of a puzzle.
const MOST_ARGUMENTS: usize = 1 + Shape::MAX_SIZE;

/// As in `German whisper line`.
const MOST_WORDS_IN_KEY: usize = 3;

/// A line that starts with a name.
pub(super) struct KeyedLine<'l> {
    pub key: Token<'l>,
    /// The words after the key, up to a comment.
    pub words: Vec<Token<'l>>,
    pub has_colon: bool,
    /// Whether it is an item of a list, or in bold, as the lines of prose are too.
    is_marked_up: bool,
}

/// Whether a line starts a rule, known or not.
pub(crate) fn starts_rule(line: &Line) -> bool {
    KeyedLine::of(line).is_some_and(|keyed| keyed.is_rule())
}

/// Whether a line's key is `name`, or another name for that rule.
pub(crate) fn starts_rule_named(line: &Line, name: &str) -> bool {
    let is_other_name = |key: Token<'_>| {
        rule::entry_named(&key.written()).is_some_and(|entry| entry.name() == name)
    };
    KeyedLine::of(line).is_some_and(|keyed| keyed.key.is(name) || is_other_name(keyed.key))
}

impl<'l> KeyedLine<'l> {
    pub fn of(line: &'l Line) -> Option<Self> {
        let indent = line.ascii.len() - line.ascii.trim_ascii_start().len();
        let item = indent + item_number_length(&line.ascii[indent..]);
        let start = item + line.ascii[item..].iter().take_while(|c| MARKUP.contains(c)).count();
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
        let is_named =
            if is_marked_up { is_key(key) && has_colon } else { is_name(key) || is_key(key) };
        if !is_named {
            return None;
        }
        let arguments = text.part(key_length..text.text.len());
        let words = arguments.split(|c| is_separator(c) || (is_marked_up && c == b'*'));
        let words = words.filter(|word| !word.text.is_empty()).collect();
        Some(Self { key, words, has_colon, is_marked_up })
    }

    /// What an error about its arguments points at.
    pub fn value(&self) -> Token<'l> {
        *self.words.first().unwrap_or(&self.key)
    }

    fn is_rule(&self) -> bool {
        let form = Form(&self.words);
        let lists_cells = match form.cell_count() {
            0 => false,
            1 => form.lists_cells(1) && self.starts_with_key(),
            _ => form.lists_cells(MIN_CELLS),
        };
        let has_only_arguments = lists_cells || form.is_outside_clue();
        if self.is_marked_up {
            let says_rule =
                self.lists_variants() || self.mentions_rule() || self.has_shape_or_labels();
            return has_only_arguments || (is_reserved(self.key) && says_rule);
        }
        let is_among = |keys: &str| keys.split(' ').any(|key| self.key.is(key));
        let is_one_word = self.key.words().count() == 1;
        let is_rule_key = is_reserved(self.key) || is_among(FOREIGN_KEYS);
        if !self.has_colon {
            let is_assignment = form.is_assigned_cells() && is_key(self.key);
            return has_only_arguments || is_assignment || (is_rule_key && self.lists_variants());
        }
        if is_rule_key || self.has_arguments_of_named_rule() {
            return true;
        }
        match Role::of(&self.key.written()) {
            // Several words may be a title that names a rule.
            Role::Rule(RuleRole::Named(_)) if is_one_word => return true,
            Role::Rule(RuleRole::Kind) if self.mentions_rule() => return true,
            _ => {}
        }
        if !is_one_word {
            return has_only_arguments;
        }
        let has_form_of_rule =
            form.cell_count() >= MIN_CELLS || form.is_outside_clue() || self.is_terse();
        (has_form_of_rule && !is_among(NOTE_KEYS)) || self.is_misspelling_of(RESERVED_KEYS)
    }

    /// `Odd cells` is no rule's name, but is meant as one.
    fn starts_with_key(&self) -> bool {
        is_key(self.key) || self.key.words().next().is_some_and(is_key)
    }

    /// Whether the key is a rule's name, or nearly one, and the words are meant as its arguments.
    fn has_arguments_of_named_rule(&self) -> bool {
        let form = Form(&self.words);
        if !is_key(self.key) {
            return form.resembles_arguments() && self.is_misspelling_of(rule::keys());
        }
        // `X` and `V` may label the rows of a grid, and `Size` has `9 x 9`.
        let may_have_numbers = self.key.text.len() < SHORTEST_KEY || self.key.is(SIZE_KEY);
        let is_garbled = form.lists_codes() || form.resembles_clue_and_line();
        form.resembles_arguments() || (is_garbled && !may_have_numbers)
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
            && self.key.text.len() >= SHORTEST_KEY
            && !self.key.text.iter().any(|&c| c.is_ascii_uppercase() || c == b'_')
            && self.words.len() <= MOST_ARGUMENTS
            && self.words.iter().all(|word| word.text.len() <= LONGEST_ARGUMENT)
    }

    /// Whether an error about the key would suggest one of `keys`.
    fn is_misspelling_of(&self, keys: impl IntoIterator<Item = &'static str>) -> bool {
        if self.key.text.len() < SHORTEST_MISSPELT_KEY {
            return false;
        }
        let error = Diagnostic::new(0..0, "").suggesting(&self.key.written(), keys);
        error.help().is_some()
    }
}

/// The length of the `1.` or `12)` that starts an item of a numbered list, or 0.
fn item_number_length(text: &[u8]) -> usize {
    match text {
        [b'1'..=b'9', b'.' | b')', b' ', ..] => 2,
        [b'1'..=b'9', b'0'..=b'9', b'.' | b')', b' ', ..] => 3,
        _ => 0,
    }
}

/// With no colon, the key is a known name, or else the words before the first cell or number.
/// `letters` is the length of the text up to its first figure or punctuation.
fn bare_key_length(text: Token<'_>, letters: usize) -> Option<usize> {
    let starts = text.words().take(MOST_WORDS_IN_KEY).map(|word| word.range().end - text.at);
    let known = starts.filter(|&length| is_key(text.part(0..length))).last();
    let before_figures = text.text[..letters].iter().rposition(u8::is_ascii_whitespace);
    // An unknown name may start with a known one, as `German whisper line` does.
    known.filter(|&length| is_reserved(text.part(0..length))).or(before_figures).or(known)
}

pub(super) fn is_reserved(word: Token<'_>) -> bool {
    RESERVED_KEYS.iter().any(|key| word.is(key))
}

fn is_name(key: Token<'_>) -> bool {
    (SHORTEST_KEY..=LONGEST_KEY).contains(&key.text.len())
        && key.words().count() <= MOST_WORDS_IN_KEY
}
