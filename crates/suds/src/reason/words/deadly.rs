//! The words for rectangles, loops and BUG, which argue from there being one solution.

use super::suppositions;
use super::terms::{Terms, count};
use crate::model::{and_list, or_list};
use crate::reason::deduction::{Escape, Single};
use crate::reason::submatrix::{Column, Row, RowSet};

pub(super) fn deadly(
    terms: &Terms<'_>,
    pattern: &RowSet,
    guards: &RowSet,
    escape: &Escape,
    out: &RowSet,
) -> String {
    let guards: Vec<Row> = guards.iter().collect();
    let conclusion = match escape {
        Escape::Completion(singles) => return completion(terms, pattern, singles, out),
        Escape::Direct => format!("So {}", terms.one_of(&guards, out)),
        Escape::Conjugate(column) => conjugate(terms, &guards, *column, out),
        Escape::Subset { house, cells } => subset(terms, &guards, *house, cells, out),
    };
    format!("{} {conclusion}", second_solution(terms, pattern, &guards))
}

/// Why a deadly pattern would give a second solution.
fn second_solution(terms: &Terms<'_>, pattern: &RowSet, guards: &[Row]) -> String {
    let digits = terms.digits(pattern.iter());
    // A BUG takes in most of the candidates, which are too many to list. A loop has two digits.
    let is_bug = 2 * pattern.len() > terms.position.live.len() && digits.len() > 2;
    if is_bug {
        let guards = or_list(guards.iter().map(|&guard| terms.candidate(guard)));
        return format!(
            "If there were no {guards}, every open cell would have two candidates, and each would \
             come twice in every house. That gives two solutions or none, but this grid has one."
        );
    }
    let cells = and_list(terms.cells(pattern.iter()));
    format!("If {cells} held only {}, {}", and_list(digits), swap(terms, pattern))
}

/// The end of a sentence that has filled a rectangle or a loop with its two digits.
fn swap(terms: &Terms<'_>, pattern: &RowSet) -> String {
    let mut text =
        "those could swap places to give a second solution, but this grid has just one.".to_owned();
    let lost = pattern - &terms.position.live;
    if !lost.is_empty() {
        let lost = terms.eliminations(&lost);
        text += &format!(" (Earlier steps ruled out {lost}, but the rules still allow the swap.)");
    }
    text
}

fn completion(terms: &Terms<'_>, pattern: &RowSet, singles: &[Single], out: &RowSet) -> String {
    let supposed = out.iter().next().expect("a deduction removes a row");
    let mut lines = suppositions::singles(terms, supposed, singles);
    lines.paragraph(format!(
        "Then {} hold only {}, and {} So {}.",
        and_list(terms.cells(pattern.iter())),
        and_list(terms.digits(pattern.iter())),
        swap(terms, pattern),
        terms.is_not(&[supposed]),
    ));
    lines.into_text()
}

/// `r1c2 and r1c7`, and `3, 4 or 5`.
fn cells_and_digits(terms: &Terms<'_>, guards: &[Row]) -> (String, String) {
    let rows = || guards.iter().copied();
    (and_list(terms.cells(rows())), or_list(terms.digits(rows())))
}

fn conjugate(terms: &Terms<'_>, guards: &[Row], column: Column, out: &RowSet) -> String {
    let (cells, digits) = cells_and_digits(terms, guards);
    let digit = terms.digits(terms.position.rows(column)).concat();
    let house = terms.location(column);
    format!(
        "So one of {cells} is {digits}. The other is {digit}, because {house} has no other place \
         for it. {}",
        terms.rules_out(out)
    )
}

fn subset(
    terms: &Terms<'_>,
    guards: &[Row],
    house: usize,
    partners: &[Column],
    out: &RowSet,
) -> String {
    let (cells, digits) = cells_and_digits(terms, guards);
    let house = &terms.matrix().constraints().houses[house];
    let all_digits = terms.digits(terms.rows_of(partners).chain(guards.iter().copied()));
    format!(
        "So one of {cells} is {digits}. With {}, that makes {} cells of {house} that hold only {}, \
         so no other cell there can. {}",
        and_list(terms.cells(terms.rows_of(partners))),
        count(all_digits.len()),
        and_list(all_digits),
        terms.rules_out(out)
    )
}
