//! Words how an answer stands to the rules.

use dlx_core::{Document, Matrix, Violation};

use super::line::{Claim, quoted};
use super::number::Number;
use crate::cover::cost::Cost;
use crate::verify::Finding;
use crate::words::counted;

/// More rows than this are counted, not listed.
const MOST_LISTED: usize = 8;

pub(super) fn judge(document: &Document<'_>, claim: &Claim) -> Finding {
    let matrix = document.matrix();
    let finding = match matrix.verify(&claim.rows) {
        Ok(()) => Finding::Right,
        Err(violation) => word(matrix, violation),
    };
    if matches!(finding, Finding::Wrong { .. }) {
        return finding;
    }
    misstated_cost(document, claim).unwrap_or(finding)
}

fn misstated_cost(document: &Document<'_>, claim: &Claim) -> Option<Finding> {
    let written = claim.cost.as_ref()?.get();
    let Some(claimed) = Number::parse(written) else {
        return Some(Finding::invalid(&format!("{} is not a cost", quoted(written))));
    };
    let cost = Cost::new(document.matrix().cost(&claim.rows)?, document).to_string();
    let is_right = Number::parse(&cost) == Some(claimed);
    (!is_right).then(|| Finding::wrong(&format!("the rows cost {cost}, not {written}")))
}

fn word(matrix: &Matrix, violation: Violation) -> Finding {
    let name = |column: usize| match matrix.column_name(column) {
        Some(name) => format!("column `{name}`"),
        None => format!("column {column}"),
    };
    let reason = match violation {
        Violation::TooFew { column, times, least } => {
            let reason = match times {
                0 => format!("{} is not covered", name(column)),
                _ => format!("{} is covered {}, not {}", name(column), often(times), often(least)),
            };
            return Finding::Incomplete { reason };
        }
        Violation::NoSuchRow(row) => {
            format!(
                "there is no row {row}: the problem has {}, from 0",
                counted(matrix.rows(), "row")
            )
        }
        Violation::TooMany { column, rows } => {
            let most = often(rows.len() - 1);
            format!("{} is covered more than {most}, by {}", name(column), listed(&rows))
        }
        Violation::Colours { column, rows: [first, second], colours } => {
            let [one, other] = colours.map(|colour| match colour {
                Some(colour) => format!("the colour `{colour}`"),
                None => "no colour".to_owned(),
            });
            format!("{} has {one} in row {first} and {other} in row {second}", name(column))
        }
        other => other.to_string(),
    };
    Finding::Wrong { reason }
}

fn often(times: usize) -> String {
    match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{times} times"),
    }
}

/// `rows 0, 2 and 5`
fn listed(rows: &[usize]) -> String {
    match rows.split_last() {
        Some((last, others)) if rows.len() <= MOST_LISTED => {
            let others: Vec<String> = others.iter().map(ToString::to_string).collect();
            format!("rows {} and {last}", others.join(", "))
        }
        _ => counted(rows.len(), "row"),
    }
}
