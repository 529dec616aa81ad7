//! Words how an answer stands to the rules.

use dlx_core::{Document, Violation};

use super::line::{Claim, quoted};
use super::number::Number;
use crate::cover::cost::Cost;
use crate::cover::naming::{self, RowNames};
use crate::verify::{Finding, Verified};
use crate::words::counted;

/// More rows than this are counted, not listed.
const MOST_LISTED: usize = 8;

/// Tests an answer that is at hand as the numbers of its rows.
pub fn verify_rows(document: &Document<'_>, rows: Vec<usize>) -> Verified {
    Verified { finding: Judge::new(document).test(&Claim::of_rows(rows)), line: 1 }
}

pub(super) struct Judge<'d> {
    pub document: &'d Document<'d>,
    names: RowNames<'d>,
}

impl<'d> Judge<'d> {
    pub fn new(document: &'d Document<'d>) -> Self {
        Self { document, names: RowNames::new(document) }
    }

    /// The rows whose name is all that a line has, in double quotes or not.
    pub fn rows_named_by(&self, line: &str) -> &[usize] {
        let name = line.trim();
        let unquoted = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match (self.names.rows(name), unquoted) {
            ([], Some(name)) => self.names.rows(name),
            (rows, _) => rows,
        }
    }

    pub fn test(&self, claim: &Claim) -> Finding {
        let finding = match self.document.matrix().verify(&claim.rows) {
            Ok(()) => Finding::Right,
            Err(violation) => self.word(violation),
        };
        if matches!(finding, Finding::Wrong { .. }) {
            return finding;
        }
        self.misstated_names(claim).or_else(|| self.misstated_cost(claim)).unwrap_or(finding)
    }

    /// A record whose names were edited, and not its numbers, says two things.
    fn misstated_names(&self, claim: &Claim) -> Option<Finding> {
        let mut claimed: Vec<_> = claim.names.as_ref()?.iter().map(Option::as_deref).collect();
        let mut names: Vec<_> = claim.rows.iter().map(|&row| self.document.row_name(row)).collect();
        claimed.sort_unstable();
        names.sort_unstable();
        let differs = claimed != names && naming::has_row_names(self.document);
        differs.then(|| Finding::wrong("the `names` are not those of the rows in `solution`"))
    }

    fn misstated_cost(&self, claim: &Claim) -> Option<Finding> {
        let written = claim.cost.as_ref()?.get();
        let Some(claimed) = Number::parse(written) else {
            return Some(Finding::invalid(&format!("{} is not a cost", quoted(written))));
        };
        let cost = Cost::new(self.document.matrix().cost(&claim.rows)?, self.document).to_string();
        let is_right = Number::parse(&cost) == Some(claimed);
        (!is_right).then(|| Finding::wrong(&format!("the rows cost {cost}, not {written}")))
    }

    fn word(&self, violation: Violation) -> Finding {
        let name = |column| naming::column(self.document, column);
        let reason = match violation {
            Violation::TooFew { column, times, least } => {
                let reason = match times {
                    0 => format!("{} is not covered", name(column)),
                    _ => format!(
                        "{} is covered {}, not {}",
                        name(column),
                        often(times),
                        often(least)
                    ),
                };
                return Finding::incomplete(&reason);
            }
            Violation::NoSuchRow(row) => {
                let rows = counted(self.document.matrix().rows(), "row");
                format!("there is no row {row}: the problem has {rows}, from 0")
            }
            Violation::Repeated(row) => format!("row {} is used twice", self.names.mention(row)),
            Violation::NeverChosen(row) => {
                let row = self.names.mention(row);
                format!("row {row} has no required column, so it is never chosen")
            }
            Violation::TooMany { column, rows } => {
                let most = often(rows.len() - 1);
                format!("{} is covered more than {most}, by {}", name(column), self.listed(&rows))
            }
            Violation::Colours { column, rows, colours } => {
                let [first, second] = rows.map(|row| self.names.mention(row));
                let [one, other] = colours.map(|colour| match colour {
                    Some(colour) => format!("the colour `{colour}`"),
                    None => "no colour".to_owned(),
                });
                format!("{} has {one} in row {first} and {other} in row {second}", name(column))
            }
            other => other.to_string(),
        };
        Finding::wrong(&reason)
    }

    /// `rows 0, 2 and 5`
    fn listed(&self, rows: &[usize]) -> String {
        match rows.split_last() {
            Some((&last, others)) if rows.len() <= MOST_LISTED => {
                let others = self.names.mentions(others).join(", ");
                format!("rows {others} and {}", self.names.mention(last))
            }
            _ => counted(rows.len(), "row"),
        }
    }
}

fn often(times: usize) -> String {
    match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{times} times"),
    }
}
