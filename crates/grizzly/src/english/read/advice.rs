//! Words a refusal: what was not understood, and the formal lines that may have been meant.

use dlx_core::Diagnostic;

use super::claim::{Claim, Gap};
use super::formal::formal;
use super::problem::{Cause, Problem};
use super::reader::Reader;
use super::rows::Row;
use super::setting::Setting;
use super::token::Tokens;
use crate::english::lexicon::{Class, Degree, Fit, SEQUENCE, gender_of};
use crate::model::Symbol;

/// More lines than this would be more trouble to read than to write one.
const MOST_OFFERS: usize = 4;

/// The message, and the help below it.
pub(super) fn advice(
    setting: &Setting<'_>,
    words: Tokens<'_>,
    problem: &Problem<'_>,
) -> (String, String) {
    let word = problem.place.unwrap_or_default();
    let message = match &problem.cause {
        Cause::Unparsed => "this sentence is not understood".to_owned(),
        Cause::Unaccounted => format!("`{word}` is not understood here"),
        Cause::NoSymbol => format!("`{word}` is no symbol of the puzzle"),
        Cause::UnknownVerb => format!("the verb `{word}` is not known, and might change the logic"),
        Cause::Meaning(message) | Cause::Ambiguous(message, _) => message.clone(),
        Cause::TooInvolved => {
            "this is too long or involved to read; cut it into shorter sentences".to_owned()
        }
    };
    let mut help = Vec::new();
    if matches!(problem.cause, Cause::NoSymbol) {
        help.extend(about_unknown_word(setting, word));
    }
    let mut offers = match problem.cause {
        Cause::Ambiguous(_, count) => meanings(setting, words, count),
        _ => Vec::new(),
    };
    if offers.is_empty() && help.is_empty() {
        offers = guesses(setting, words);
    }
    if !offers.is_empty() {
        let lines = Vec::from_iter(offers.iter().take(MOST_OFFERS).map(|line| format!("`{line}`")));
        help.push(format!("reword it, or write a formal line such as {}", lines.join(" or ")));
    }
    if help.is_empty() {
        help.push(
            "reword it with the symbols of the rows, or write a formal line such as `= a b`"
                .to_owned(),
        );
    }
    (message, help.join("; "))
}

fn about_unknown_word(setting: &Setting<'_>, word: &str) -> Option<String> {
    let known = setting.puzzle.symbols().flatten().map(String::as_str);
    let nearest = Diagnostic::new(0..0, "").suggesting(word, known).help().map(str::to_owned);
    nearest.or_else(|| {
        gender_of(&word.to_lowercase())?;
        Some(format!("say who is one, with a line such as `group {word}: Ann Cy`"))
    })
}

/// The formal line for each of the `count` meanings of a sentence.
fn meanings(setting: &Setting<'_>, words: Tokens<'_>, count: usize) -> Vec<String> {
    let readings = (0..count.min(MOST_OFFERS))
        .filter_map(|choice| Reader::new(setting, Some(choice)).passage(words).ok());
    let mut lines = Vec::from_iter(readings.map(|reading| formal(setting, reading)));
    lines.dedup();
    lines
}

/// The commonest clues about the symbols that a sentence has.
fn guesses(setting: &Setting<'_>, words: Tokens<'_>) -> Vec<String> {
    let mut symbols: Vec<Symbol> = Vec::new();
    for symbol in words.iter().filter_map(|token| token.symbols.first()) {
        if !symbols.contains(symbol) {
            symbols.push(*symbol);
        }
    }
    let names = Vec::from_iter(
        words
            .iter()
            .filter(|token| token.class == Class::Name)
            .filter_map(|token| token.symbols.first().copied()),
    );
    let compares = words
        .iter()
        .any(|token| token.is("than before after left right next ahead behind above below"));
    let shape = setting.puzzle.shape();
    let scale = words
        .iter()
        .find_map(|token| token.grade(Degree::Comparative))
        .map_or(&SEQUENCE, |grade| grade.scale);
    let fit = |row: &&Row<'_>| {
        row.property.and_then(|own| scale.sense(own)).map_or(Fit::IfNamed, |(fit, _)| fit)
    };
    let order = setting.rows.iter().filter(|row| row.property.is_some()).min_by_key(fit);
    let claims = match (&symbols[..], &names[..], order) {
        (_, &[a, b], Some(row))
            if a != b && (compares || (symbols.len() == 2 && shape.same_category(a, b))) =>
        {
            [Gap::Less, Gap::Greater, Gap::Neighbours]
                .map(|gap| Claim::Compare(row.id, [a, b], gap))
                .into_iter()
                .filter(|claim| {
                    !matches!(claim, Claim::Compare(.., Gap::Neighbours)) || row.step().is_some()
                })
                .collect()
        }
        (&[a, b], ..) => vec![Claim::Same(a, b), Claim::Same(a, b).negated()],
        (&[a, b, c], ..) => {
            let parts = vec![Claim::Same(a, b), Claim::Same(a, c)];
            vec![
                Claim::Count(crate::model::Relation::Equal, 1, parts),
                Claim::Different(symbols.clone()),
            ]
        }
        (&[a, b, c, d], ..) => vec![Claim::Paired([a, b, c, d]), Claim::Different(symbols.clone())],
        ([_, _, ..], ..) if symbols.len() <= shape.width => vec![Claim::Different(symbols.clone())],
        _ => Vec::new(),
    };
    claims.into_iter().map(|claim| formal(setting, claim.into())).collect()
}
