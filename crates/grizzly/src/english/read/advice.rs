//! Words a refusal: what was not understood, and the formal lines that may have been meant.

use dlx_core::Diagnostic;

use super::claim::{Claim, Gap};
use super::formal::formal;
use super::problem::{Cause, Problem};
use super::reader::Reader;
use super::setting::{Row, Setting};
use super::token::{Tokens, has};
use crate::english::lexicon::{Degree, Fit, SEQUENCE, gender_of};
use crate::model::Relation;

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
        Cause::NoSymbol | Cause::OnlyKnownWords => format!("`{word}` is no symbol of the puzzle"),
        Cause::UnknownVerb => format!("the verb `{word}` is not known, and might change the logic"),
        Cause::Meaning(message) | Cause::Ambiguous(message, _) => message.clone(),
        Cause::TooInvolved => {
            "this is too long or involved to read; cut it into shorter sentences".to_owned()
        }
    };
    let mut help = Vec::new();
    if matches!(problem.cause, Cause::NoSymbol | Cause::OnlyKnownWords) {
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
    // A bare number is more often a count or a gap than a symbol.
    let mentions = words.iter().filter(|word| word.count().is_none_or(|_| !compares(words)));
    let mut symbols = Vec::from_iter(mentions.filter_map(|word| word.symbols.first().copied()));
    symbols.dedup();
    let shape = setting.puzzle.shape();
    let claims = match (&symbols[..], likeliest_order(setting, words)) {
        (&[a, .., b], Some(row))
            if compares(words) || (symbols.len() == 2 && shape.same_category(a, b)) =>
        {
            let neighbours = row.step().map(|_| Gap::Neighbours);
            let gaps = [Gap::Less, Gap::Greater].into_iter().chain(neighbours);
            gaps.map(|gap| Claim::Compare(row.id, [a, b], gap)).collect()
        }
        (&[a, b], _) => vec![Claim::Same(a, b), Claim::Same(a, b).negated()],
        (&[a, b, c], _) => {
            let parts = vec![Claim::Same(a, b), Claim::Same(a, c)];
            let denied = Claim::any(parts.clone()).negated();
            vec![Claim::all(parts.clone()), Claim::Count(Relation::Equal, 1, parts), denied]
        }
        (&[a, b, c, d], _) => vec![Claim::Paired([a, b, c, d]), Claim::Different(symbols.clone())],
        ([_, _, ..], _) if symbols.len() <= shape.width => vec![Claim::Different(symbols.clone())],
        _ => Vec::new(),
    };
    claims.into_iter().map(|claim| formal(setting, claim.into())).collect()
}

fn compares(words: Tokens<'_>) -> bool {
    has("than before after left right next ahead behind above below", words)
}

/// The row that best suits the sentence's comparative.
fn likeliest_order<'s>(setting: &'s Setting<'_>, words: Tokens<'_>) -> Option<&'s Row<'s>> {
    let comparative = words.iter().find_map(|word| word.grade(Degree::Comparative));
    let scale = comparative.map_or(&SEQUENCE, |grade| grade.scale);
    let fit = |row: &&Row<'_>| {
        row.property.and_then(|own| scale.sense(own)).map_or(Fit::IfNamed, |(fit, _)| fit)
    };
    setting.rows.iter().filter(|row| row.property.is_some()).min_by_key(fit)
}
