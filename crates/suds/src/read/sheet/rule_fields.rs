//! Turns a field that states rules into rule lines, or refuses it by name.

use super::keyed::starts_rule;
use super::mentions::{Mention, Refusal, is_among, mentions, words};
use super::roles::{LONGEST_NAME, RuleRole};
use super::rule_form::Form;
use super::rule_lines::RuleLines;
use super::sizing::notes_size;
use crate::rule::{self, Variant};
use crate::text::{Line, excerpt};

/// The values that say that there is no such rule. The reader has `.` in place of a null.
const NOTHING: &str = ". - 0 [] {} classic default false n/a na nan no none normal null off \
    plain regular standard sudoku";
/// Words for the rules that every sudoku has.
const OF_EVERY_SUDOKU: &str = "box boxes col cols column columns row rows rule rules";
/// The values that switch a rule on.
const YES: &str = "1 on true yes";
/// More words than this are prose, and not the name of a rule.
const MOST_WORDS_IN_NAME: usize = 3;

/// Adds the rules of one value, or of one item in a list, which stands on line `number`.
pub(crate) fn add(
    rules: &mut RuleLines,
    role: RuleRole,
    value: &str,
    number: usize,
) -> Result<(), Refusal> {
    if says_nothing(value) {
        return Ok(());
    }
    let mut add_line = |text: &str| rules.add(Line::new(number, text));
    match role {
        // A number alone is the side of the usual boxes.
        RuleRole::Line("box") if !value.contains(['x', 'X', '×']) => {}
        // It only counts them.
        RuleRole::Line("regions") if bare(value).parse::<u8>().is_ok() => {}
        RuleRole::Line(key) => add_line(&format!("{key}: {}", value.replace('\n', " "))),
        RuleRole::Named(Mention::Variant(variant)) if is_among(YES, bare(value)) => {
            add_line(&format!("variant: {variant}"));
        }
        RuleRole::Named(mention) => return Err(mention.refusal()),
        RuleRole::Rules if value.lines().all(|line| is_rule_line(&Line::new(number, line))) => {
            for line in value.lines() {
                add_line(line);
            }
        }
        RuleRole::Variants | RuleRole::Rules | RuleRole::Kind => {
            for variant in variants_in(role, value)? {
                add_line(&format!("variant: {variant}"));
            }
        }
    }
    Ok(())
}

/// The key of the rule that a field states, if its name is a rule's and its value has cells.
pub(crate) fn key_of_rule(name: &str, value: &str) -> Option<&'static str> {
    // Nearly every field of a collection is a grid or a number, and is done with here.
    let has_places =
        value.contains(['c', 'C', ' ']) && value.contains(|c: char| c.is_ascii_digit());
    // A step of a proof may be a `skyscraper`, and ends in `=> r1c2<>3`.
    if !has_places || name.len() > LONGEST_NAME || value.contains('=') {
        return None;
    }
    let name = words(name).join("-");
    let key = rule::keys().find(|&key| key == name)?;
    let line = Line::new(0, value);
    let arguments: Vec<_> = line.words().collect();
    Form(&arguments).resembles_arguments().then_some(key)
}

/// Whether a value is empty, or a word such as `false` or `classic`.
pub(crate) fn says_nothing(value: &str) -> bool {
    bare(value).is_empty() || is_among(NOTHING, bare(value))
}

fn is_rule_line(line: &Line) -> bool {
    starts_rule(line) || notes_size(line)
}

/// Whether a word in a list of rules adds none: it says nothing, is of every sudoku, or is a size.
fn adds_nothing(word: &str) -> bool {
    let is_square = |(rows, columns): (&str, &str)| rows == columns && rows.parse::<u8>().is_ok();
    says_nothing(word)
        || is_among(OF_EVERY_SUDOKU, word)
        || word.split_once(['x', 'X']).is_some_and(is_square)
}

/// The variants that a value names. Prose that names no rule, and an unknown kind, are notes.
fn variants_in(role: RuleRole, value: &str) -> Result<Vec<Variant>, Refusal> {
    let hyphenate = |text: String, variant: Variant| {
        let name = variant.to_string();
        text.replace(name.replace('-', " ").trim_end(), name.trim_end_matches('-'))
    };
    let hyphenated = Variant::all().fold(value.to_lowercase(), hyphenate);
    let is_name_character = |c: char| c.is_alphanumeric() || "-_+".contains(c);
    let words = hyphenated.split(|c| !is_name_character(c));
    // A `+` joins two names, unless it ends one.
    let names =
        words.flat_map(|word| word.split(move |c| c == '+' && word.parse::<Variant>().is_err()));
    let names = names.filter(|name| !adds_nothing(name));
    let is_structured = value.contains('{');
    if !is_structured && let Ok(variants) = names.map(str::parse).collect() {
        return Ok(variants);
    }
    let is_prose = value.split_whitespace().nth(MOST_WORDS_IN_NAME).is_some();
    let mut variants = Vec::new();
    for mention in mentions(value) {
        match mention {
            // Prose may say that a rule does not hold, and a list may have unknown names too.
            Mention::Variant(variant) if is_only_name(role, value) => variants.push(variant),
            _ => return Err(mention.refusal()),
        }
    }
    let is_note = role == RuleRole::Kind || (role == RuleRole::Rules && is_prose && !is_structured);
    if variants.is_empty() && !is_note {
        return Err(unknown(value));
    }
    Ok(variants)
}

/// Whether the value is the name of one rule and no more, or an address that names a kind.
fn is_only_name(role: RuleRole, value: &str) -> bool {
    let is_address = role == RuleRole::Kind && value.contains("://");
    let says_something = |word: &&String| !adds_nothing(word) && *word != "anti";
    is_address || words(value).iter().filter(says_something).count() == 1
}

fn unknown(value: &str) -> Refusal {
    if let Some(key) = rule::keys().find(|key| key.eq_ignore_ascii_case(bare(value))) {
        return Mention::Lines(key).refusal();
    }
    let message = format!("there is no rule `{}`", excerpt(bare(value)));
    Refusal { message, help: "write each rule on a line above the grid".to_owned() }
}

fn bare(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c))
}
