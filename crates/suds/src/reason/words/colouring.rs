//! The words for simple colouring and remote pairs, in which cells take turns.

use super::lines::Lines;
use super::terms::Terms;
use crate::model::and_list;
use crate::reason::deduction::{Colouring, ConjugatePair};
use crate::reason::patterns::colouring::wrap;
use crate::reason::submatrix::{Column, Row, RowSet};

pub(super) fn colouring(terms: &Terms<'_>, colouring: &Colouring, out: &RowSet) -> String {
    let Colouring { pairs, colours } = colouring;
    let digit = terms.digit(pairs[0].rows[0]);
    let name_pair = |&ConjugatePair { column, rows }: &ConjugatePair| {
        let cells = and_list(rows.map(|row| terms.cells([row]).concat()));
        format!("{cells} ({})", terms.location(column))
    };
    let pairs: Vec<String> = pairs.iter().map(name_pair).collect();

    let mut lines = Lines::default();
    lines.paragraph(format!(
        "Where a house has just two places for {digit}, give them opposite colours: {}.",
        pairs.join("; ")
    ));
    for (ordinal, colour) in ["first", "second"].into_iter().zip(colours) {
        let cells = and_list(terms.cells(colour.iter()));
        lines.item(&format!("The {ordinal} colour is on {cells}."));
    }
    let clashes = match colours.iter().find_map(|colour| wrap(terms.position, colour)) {
        Some([row, other]) => format!(
            "{} have one colour, and cannot both be {digit} ({}).",
            and_list(terms.cells([row, other])),
            terms.clash(&[row], &[other])
        ),
        None => Vec::from_iter(out.iter().map(|row| trap(terms, colours, row))).join(" "),
    };
    lines.paragraph(format!(
        "So every cell of one colour is {digit}, and none of the other. {clashes} {}",
        terms.rules_out(out)
    ));
    lines.into_text()
}

fn trap(terms: &Terms<'_>, colours: &[RowSet; 2], target: Row) -> String {
    let conflicts = terms.matrix().conflicts(target);
    let seen = colours.iter().filter_map(|colour| conflicts.intersection(colour).next());
    let cell = terms.cells([target]).concat();
    format!("{cell} sees both colours, at {}.", and_list(terms.cells(seen)))
}

pub(super) fn remote_pair(terms: &Terms<'_>, path: &[Column], out: &RowSet) -> String {
    let name = |&cell: &Column| terms.cells(terms.position.rows(cell)).concat();
    let cells: Vec<String> = path.iter().map(name).collect();
    let digits = terms.digits(terms.rows_of(path));
    let x = &digits[0];
    let y = &digits[1];
    let first = &cells[0];
    let last = &cells[cells.len() - 1];
    format!(
        "{} can each hold only {x} or {y}, and each sees the next, so they take those in turn. If \
         {first} is {x} then {last} is {y}, and if {first} is {y} then {last} is {x}. So a cell \
         that sees them both is neither. {}",
        and_list(cells.clone()),
        terms.rules_out(out)
    )
}
