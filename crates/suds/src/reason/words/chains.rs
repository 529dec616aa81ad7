//! The words for chains and loops, which are told in the order in which they are walked.

use super::lines::Lines;
use super::terms::Terms;
use crate::encode::Requirement;
use crate::model::{and_list, set_name};
use crate::reason::deduction::Branch;
use crate::reason::link::{AlmostLockedSet, Basis, Link, ends_of, sets_of};
use crate::reason::patterns::loops::{Certainty, certainties};
use crate::reason::submatrix::{Column, Row, RowSet};

pub(super) fn chain(terms: &Terms<'_>, links: &[Link], out: &RowSet) -> String {
    let mut lines = Walker::new(terms, links).walk(links);
    let ends = Vec::from_iter(ends_of(links));
    lines.paragraph(format!("So {}", terms.one_of(&ends, out)));
    lines.into_text()
}

pub(super) fn continuous_loop(terms: &Terms<'_>, links: &[Link], out: &RowSet) -> String {
    let walker = Walker::new(terms, links);
    let mut lines = walker.walk(links);
    let first = &links[0].off;
    let closing = walker.denied(&links[links.len() - 1].on, first);
    lines.item(&format!("Then {closing}, which closes the loop."));
    lines.paragraph(format!(
        "If instead {}, the loop runs backward, and each of those choices goes the other way. In \
         both cases:",
        terms.is(first)
    ));
    let mut untold = out.clone();
    for Certainty { rows, set } in certainties(terms.position, links) {
        let seen = &terms.position.seen_by(rows.iter().copied()) & &untold;
        if !seen.is_empty() {
            let eliminations = terms.eliminations(&seen);
            let because = set.map_or_else(String::new, |set| {
                let name = walker.name_of(set);
                format!(" (set {name} loses one of the loop's digits, and needs all the rest)")
            });
            lines.item(&format!("{}{because}, which rules out {eliminations}.", terms.some(&rows)));
            untold -= &seen;
        }
    }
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
        let walker = Walker::new(terms, links);
        let case = [*row];
        let mut cause = &case[..];
        let mut claims = Vec::new();
        for link in links {
            claims.push(walker.follows(cause, link));
            cause = &link.on;
        }
        claims.push(walker.denied(cause, &target));
        lines.item(&format!("If {}, then {}.", terms.is(&case), claims[0]));
        for claim in &claims[1..] {
            lines.subitem(&format!("Then {claim}."));
        }
    }
    lines.into_text()
}

/// Tells the links of one chain.
struct Walker<'a> {
    terms: &'a Terms<'a>,
    sets: Vec<&'a AlmostLockedSet>,
}

impl<'a> Walker<'a> {
    fn new(terms: &'a Terms<'a>, links: &'a [Link]) -> Self {
        Self { terms, sets: sets_of(links) }
    }

    /// Any sets, and then a line for each link.
    fn walk(&self, links: &[Link]) -> Lines {
        let first = &links[0];
        let mut lines = Lines::default();
        self.introduce_sets(&mut lines);
        lines.paragraph(format!(
            "If {}, then {}.",
            self.terms.is_not(&first.off),
            self.forced(first)
        ));
        for pair in links.windows(2) {
            lines.item(&format!("Then {}.", self.follows(&pair[0].on, &pair[1])));
        }
        lines
    }

    fn introduce_sets(&self, lines: &mut Lines) {
        let terms = self.terms;
        let subject = match self.sets.len() {
            0 => return,
            1 => "This set",
            _ => "Each of these sets",
        };
        lines.paragraph(format!(
            "{subject} has one digit more than cells, so it can lose only one."
        ));
        for (number, set) in self.sets.iter().enumerate() {
            lines.item(&format!(
                "Set {} is {} in {}, with {}.",
                set_name(number),
                and_list(terms.cells(terms.rows_of(&set.cells))),
                terms.matrix().constraints().houses[set.house],
                and_list(terms.digits(terms.rows_of(&set.cells))),
            ));
        }
    }

    fn name_of(&self, set: &AlmostLockedSet) -> String {
        let number = self.sets.iter().position(|&other| other == set);
        set_name(number.expect("it is one of the chain's sets"))
    }

    /// That a link's first side is off because the `cause` is in, and so its second is on.
    fn follows(&self, cause: &[Row], link: &Link) -> String {
        format!("{}, so {}", self.denied(cause, &link.off), self.forced(link))
    }

    /// `r1c2 is not 5 (same row)`.
    fn denied(&self, cause: &[Row], rows: &[Row]) -> String {
        format!("{} ({})", self.terms.is_not(rows), self.terms.clash(cause, rows))
    }

    /// That a link's second side is on, and why, just after saying that its first is off.
    fn forced(&self, link: &Link) -> String {
        let terms = self.terms;
        let claim = terms.is(&link.on);
        let column = match &link.basis {
            Basis::Column(column) => *column,
            Basis::Set(set) => {
                let name = self.name_of(set);
                let lost = terms.digit(link.off[0]);
                return format!("{claim} (without {lost}, set {name} needs all the rest)");
            }
        };
        let is_combination = terms.matrix().placement(link.on[0]).is_none();
        match terms.matrix().requirement(column) {
            Requirement::Cell(_) => {
                format!("it is {} (its only other candidate)", terms.digit(link.on[0]))
            }
            Requirement::HouseDigit(house, _) => {
                let places = if link.on.len() == 1 { "place" } else { "places" };
                format!("{claim} (the only other {places} in {house})")
            }
            Requirement::Cage(_) => {
                format!("it is {} (its only other combination)", terms.digit(link.on[0]))
            }
            Requirement::CageDigit(_, digit) if is_combination => {
                let digit = terms.phrases.digit(digit);
                format!(
                    "{claim} (it has no place for {digit}, and no other combination without it)"
                )
            }
            Requirement::CageDigit(_, digit) => {
                let digit = terms.phrases.digit(digit);
                let noun = terms.location(column);
                format!(
                    "{claim} (each combination left has {digit}, and the {noun} has no other place)"
                )
            }
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        }
    }
}
