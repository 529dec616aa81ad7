//! Tests what `dlx check --json` reports, as far as that can be done without a search.

use std::collections::BTreeMap;

use dlx_core::{Balance, Certificate, Document, Flaw};
use serde::Deserialize;

use super::judge::Judge;
use super::line::{Claim, quoted};
use crate::cover::naming::{self, RowNames};
use crate::input::json_cause;
use crate::verify::Finding;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    None,
    Unique,
    Multiple,
}

type Weights = BTreeMap<String, i64>;

#[derive(Deserialize)]
pub(super) struct Report {
    status: Option<Status>,
    #[serde(default)]
    examples: Vec<Vec<usize>>,
    weights: Option<Weights>,
    surplus_weights: Option<Weights>,
    modulus: Option<u64>,
}

impl Report {
    /// Whether some JSON is meant as one, and not as a solution.
    pub fn is_meant_by(json: &str) -> bool {
        type Fields = BTreeMap<String, serde::de::IgnoredAny>;
        serde_json::from_str(json).is_ok_and(|fields: Fields| {
            let has = |field: &str| fields.contains_key(field);
            !has("solution") && ["status", "weights", "surplus_weights"].into_iter().any(has)
        })
    }

    pub fn test(json: &str, judge: &Judge<'_>) -> Finding {
        let report: Self = match serde_json::from_str(json) {
            Ok(report) => report,
            Err(error) => {
                return Finding::invalid(&format!(
                    "this is not a report of `check`: {}",
                    json_cause(&error)
                ));
            }
        };
        match report.status {
            None | Some(Status::None) => report.test_weights(judge.document),
            Some(Status::Unique) => report.test_examples(1, judge),
            Some(Status::Multiple) => report.test_examples(2, judge),
        }
    }

    /// There are to be so many `solutions` among them.
    fn test_examples(mut self, solutions: usize, judge: &Judge<'_>) -> Finding {
        for rows in &mut self.examples {
            let finding = judge.test(&Claim::of_rows(rows.clone()));
            if finding != Finding::Right {
                return finding;
            }
            rows.sort_unstable();
        }
        self.examples.sort_unstable();
        self.examples.dedup();
        match (solutions, self.examples.len()) {
            (1, 2..) => Finding::wrong("the solution is called unique, but the examples differ"),
            (wanted, given) if given < wanted => {
                Finding::incomplete("there are too few different examples to show the status")
            }
            _ => Finding::Right,
        }
    }

    fn test_weights(self, document: &Document<'_>) -> Finding {
        let Some(named) = self.weights.or(self.surplus_weights) else {
            return Finding::incomplete(
                "there are no weights, so only a search could confirm that there is no solution",
            );
        };
        let mut weights = Vec::new();
        for (name, weight) in named {
            let Some(column) = document.column_labelled(&name) else {
                return Finding::wrong(&format!("there is no column {}", quoted(&name)));
            };
            weights.push((column, weight));
        }
        let certificate = Certificate::new(weights, self.modulus.unwrap_or(0));
        match document.matrix().confirm(&certificate) {
            Ok(_) => Finding::Right,
            Err(flaw) => Finding::wrong(&word(flaw, certificate.modulus, document)),
        }
    }
}

fn word(flaw: Flaw, modulus: u64, document: &Document<'_>) -> String {
    match flaw {
        Flaw::Inexact(column) => {
            let column = naming::column(document, column);
            format!("{column} has a weight, but is covered no exact number of times")
        }
        Flaw::Remainder(row) => {
            let row = RowNames::new(document).mention(row);
            format!("row {row} does not weigh a multiple of {modulus}")
        }
        Flaw::NoGap(Balance { least, surplus, .. }) if modulus == 0 => {
            format!("the columns may weigh as little as {least}, and the rows as much as {surplus}")
        }
        Flaw::NoGap(Balance { least, .. }) => {
            format!("the columns weigh {least}, which is a multiple of {modulus} too")
        }
        other => other.to_string(),
    }
}
