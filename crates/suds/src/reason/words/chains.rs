//! The words for chains, which are told in the order in which they are walked.

use super::lines::Lines;
use super::terms::Terms;
use crate::reason::deduction::{Branch, Link};
use crate::reason::submatrix::{Column, ColumnKind, Row, RowSet};

pub(super) fn chain(terms: &Terms<'_>, links: &[Link], out: &RowSet) -> String {
    let first = &links[0];
    let last = &links[links.len() - 1];
    let mut lines = Lines::default();
    lines.paragraph(format!("If {}, then {}.", terms.is_not(&first.off), forced(terms, first)));
    for pair in links.windows(2) {
        lines.item(&format!("Then {}.", follows(terms, &pair[0].on, &pair[1])));
    }
    let ends: Vec<Row> = first.off.iter().chain(&last.on).copied().collect();
    lines.paragraph(terms.one_of(&ends, out));
    lines.into_text()
}

pub(super) fn forcing_chain(
    terms: &Terms<'_>,
    column: Column,
    branches: &[Branch],
    out: &RowSet,
) -> String {
    let target: Vec<Row> = out.iter().collect();
    let mut lines = Lines::default();
    let eliminations = terms.eliminations(out);
    lines.paragraph(format!("{}. Each case rules out {eliminations}.", terms.choices(column)));
    for Branch { row, links } in branches {
        let case = [*row];
        let mut cause = &case[..];
        let mut claims = Vec::new();
        for link in links {
            claims.push(follows(terms, cause, link));
            cause = &link.on;
        }
        claims.push(denied(terms, cause, &target));
        lines.item(&format!("If {}, then {}.", terms.is(&case), claims[0]));
        for claim in &claims[1..] {
            lines.subitem(&format!("Then {claim}."));
        }
    }
    lines.into_text()
}

/// That a link's first side is off because the `cause` is in, and so its second is on.
fn follows(terms: &Terms<'_>, cause: &[Row], link: &Link) -> String {
    format!("{}, so {}", denied(terms, cause, &link.off), forced(terms, link))
}

/// `r1c2 is not 5 (same row)`.
fn denied(terms: &Terms<'_>, cause: &[Row], rows: &[Row]) -> String {
    format!("{} ({})", terms.is_not(rows), terms.clash(cause, rows))
}

/// That a link's second side is on, and why, just after saying that its first is off.
fn forced(terms: &Terms<'_>, link: &Link) -> String {
    let column = link.column;
    match terms.matrix().kind(column) {
        ColumnKind::Cell => format!("it is {} (its only other candidate)", terms.digit(link.on[0])),
        ColumnKind::Cage => format!("{} (the cage's only other choice)", terms.is(&link.on)),
        ColumnKind::Box | ColumnKind::Line | ColumnKind::Extra => {
            let places = if link.on.len() == 1 { "place" } else { "places" };
            let house = terms.location(column);
            format!("{} (the only other {places} in {house})", terms.is(&link.on))
        }
    }
}
