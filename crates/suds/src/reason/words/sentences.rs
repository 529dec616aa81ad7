//! The sentences for each kind of [`Reason`].

use super::terms::Terms;
use crate::encode::Phrases;
use crate::model::{and_list, or_list};
use crate::puzzle::Puzzle;
use crate::reason::deduction::{
    Branch, Deduction, Effect, Escape, Link, Move, Reason, Supposition, Wing,
};
use crate::reason::detail::Detail;
use crate::reason::patterns::locked::covering_column;
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, ColumnKind, Row, RowSet};

/// Chains of more links than this are written with arrows, and not a sentence for each link.
const SHORT_CHAIN: usize = 3;

/// A deduction in a few sentences, and its nested suppositions.
pub(in crate::reason) fn describe(
    puzzle: &Puzzle,
    position: &Position<'_>,
    deduction: &Deduction,
) -> Detail {
    let terms = Terms { phrases: Phrases::new(puzzle), position };
    let matrix = position.matrix;
    match (&deduction.effect, &deduction.reason) {
        (Effect::Remove(out), reason) => removal(&terms, out, reason),
        (&Effect::Place(row), &Reason::Column(column)) => {
            let only_row = terms.phrases.only_row(matrix.column_id(column), matrix.row_id(row));
            Detail::plain(format!("{only_row}."))
        }
        (Effect::Contradiction, &Reason::Column(column)) => {
            Detail::plain(format!("{}, so there is no solution.", terms.no_row(column)))
        }
        _ => unreachable!("only a column places a row or fails"),
    }
}

fn removal(terms: &Terms<'_>, out: &RowSet, reason: &Reason) -> Detail {
    let why = match reason {
        Reason::Column(column) => locked_candidates(terms, *column, out),
        Reason::Cover { bases, covers } => subset(terms, bases, covers),
        Reason::Wing(parts) => wing(terms, parts),
        Reason::Deadly { pattern, guards, escape } => deadly(terms, pattern, guards, escape),
        Reason::Chain(links) => chain(terms, links),
        Reason::Forcing { column, branches } => forcing_chain(terms, *column, branches, out),
        Reason::Supposition(proof) => return supposition(terms, proof),
    };
    Detail::plain(format!("{why} This rules out {}.", terms.eliminations(out)))
}

/// The live rows of some columns.
fn rows_of<'a>(terms: &'a Terms<'_>, columns: &'a [Column]) -> impl Iterator<Item = Row> + Clone {
    let position: &Position<'_> = terms.position;
    columns.iter().flat_map(move |&column| position.rows(column))
}

fn locked_candidates(terms: &Terms<'_>, column: Column, out: &RowSet) -> String {
    let choices = terms.choices(column);
    match covering_column(terms.position, column, out) {
        Some(cover) if terms.matrix().kind(cover).is_house() => {
            format!("{choices}, and so nowhere else in {}.", terms.location(cover))
        }
        _ => format!("{choices}."),
    }
}

fn subset(terms: &Terms<'_>, bases: &[Column], covers: &[Column]) -> String {
    let are_cells = |columns: &[Column]| terms.matrix().kind(columns[0]) == ColumnKind::Cell;
    let cells = and_list(terms.cells(rows_of(terms, bases)));
    let digits = and_list(terms.digits(rows_of(terms, bases)));
    if are_cells(bases) {
        let house = terms.location(covers[0]);
        format!("{cells} can hold only {digits}, so no other cell of {house} can.")
    } else if are_cells(covers) {
        let house = terms.location(bases[0]);
        format!("In {house}, {digits} fit only {cells}, so those cells hold nothing else.")
    } else {
        let bases = and_list(bases.iter().map(|&base| terms.location(base)));
        let covers = and_list(covers.iter().map(|&cover| terms.location(cover)));
        format!("In {bases}, {digits} fits only {covers}, so it is nowhere else in those.")
    }
}

fn wing(terms: &Terms<'_>, wing: &Wing) -> String {
    let matrix = terms.matrix();
    let rows = rows_of(terms, &wing.cells);
    let without_x = rows.clone().filter(|&row| matrix.digit(row) != matrix.digit(wing.trigger));
    let with_z = rows.clone().filter(|&row| matrix.digit(row) == matrix.digit(wing.other));

    let cell = terms.cells([wing.trigger]).concat();
    let x = terms.digits([wing.trigger]).concat();
    let z = terms.digits([wing.other]).concat();
    let cells = and_list(terms.cells(rows));
    let house = &matrix.constraints().houses[wing.house];
    let digits_left = and_list(terms.digits(without_x));
    let holders = or_list(terms.cells(with_z.chain([wing.other])));
    format!(
        "{cell} is {z} or {x}. If it is {x}, then {cells} in {house} are left with just \
         {digits_left}. So {holders} is {z}."
    )
}

fn deadly(terms: &Terms<'_>, pattern: &RowSet, guards: &RowSet, escape: &Escape) -> String {
    let mut text = format!("The solution is unique, so {}. ", or_list(terms.rows(guards)));
    text += &second_solution(terms, pattern);
    match escape {
        Escape::Direct => {}
        Escape::Conjugate(column) => {
            let choices = terms.choices(*column);
            text += &format!(" {choices}, which takes up the other of those two cells.");
        }
        Escape::Subset { house, cells } => {
            let house = &terms.matrix().constraints().houses[*house];
            let digits = and_list(terms.digits(rows_of(terms, cells).chain(guards.iter())));
            let cells = and_list(terms.cells(rows_of(terms, cells)));
            text += &format!(" With {cells}, that uses up {digits} in {house}.");
        }
    }
    text
}

/// Why a deadly pattern would give a second solution.
fn second_solution(terms: &Terms<'_>, pattern: &RowSet) -> String {
    let digits = terms.digits(pattern.iter());
    // A BUG takes in most of the candidates, which are too many to list. A loop has two digits.
    let is_bug = 2 * pattern.len() > terms.position.live.len() && digits.len() > 2;
    if is_bug {
        return "Otherwise every open cell would have two digits, each twice in every house, \
                and solutions would come in pairs."
            .to_owned();
    }
    let cells = and_list(terms.cells(pattern.iter()));
    let digits = and_list(digits);
    format!(
        "Otherwise {cells} would hold only {digits}, which could swap to give a second solution."
    )
}

/// `r1c2=5 (row 1) → r4c2=3 (cell)`.
fn arrows(terms: &Terms<'_>, links: &[Link]) -> String {
    let step = |link: &Link| format!("{} ({})", terms.group(&link.on), terms.location(link.column));
    let steps: Vec<String> = links.iter().map(step).collect();
    steps.join(" → ")
}

fn chain(terms: &Terms<'_>, links: &[Link]) -> String {
    let first = terms.group(&links[0].off);
    let last = terms.group(&links[links.len() - 1].on);
    if links.len() > SHORT_CHAIN {
        return format!("Either {first}, or else {}. So {first} or {last}.", arrows(terms, links));
    }
    let choices: Vec<String> = links.iter().map(|link| terms.choices(link.column)).collect();
    let conflicts = links.windows(2).map(|pair| {
        format!("{} conflicts with {}", terms.group(&pair[0].on), terms.group(&pair[1].off))
    });
    format!("{}. But {}. So {first} or {last}.", choices.join(". "), and_list(conflicts))
}

fn forcing_chain(terms: &Terms<'_>, column: Column, branches: &[Branch], out: &RowSet) -> String {
    let mut cases = Vec::new();
    for Branch { row, links } in branches {
        // A row with no links conflicts with the target at sight.
        if !links.is_empty() {
            cases.push(format!("If {} → {}.", terms.row(*row), arrows(terms, links)));
        }
    }
    let choices = terms.choices(column);
    let targets = and_list(terms.rows(out));
    format!("{choices}. {} Every case ends in a conflict with {targets}.", cases.join(" "))
}

fn supposition(terms: &Terms<'_>, proof: &Supposition) -> Detail {
    let mut text = format!("Suppose {}", terms.row(proof.row));
    let mut details = Vec::new();
    for step in &proof.moves {
        match step {
            Move::Single(column, row) => {
                text += &format!(" → {} ({})", terms.row(*row), terms.location(*column));
            }
            Move::Refuted(inner) => {
                text += &format!(" → {}*", terms.denial(inner.row));
                details.push(supposition(terms, inner));
            }
        }
    }
    text += &format!(". Then {}. So {}.", terms.no_row(proof.empty), terms.denial(proof.row));
    Detail { text, details }
}
