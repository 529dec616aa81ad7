//! Says why a problem has no solution, in its own names.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use dlx_core::{Balance, Certificate, Document, Event};

use super::naming;
use crate::words::counted;

/// A legend has at most so many sets. The JSON has every weight.
const MOST_SETS: usize = 8;

/// Some columns, and what a sentence calls them.
#[derive(Clone, Debug)]
pub(super) struct Set {
    pub title: String,
    pub columns: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Reason {
    /// It follows "there is no solution:".
    pub clause: String,
    pub legend: Vec<Set>,
}

/// A column that fails before any guess is made.
pub(super) struct DeadColumn {
    column: usize,
    pub follows_forced_rows: bool,
}

impl DeadColumn {
    pub fn find(document: &Document<'_>) -> Option<Self> {
        let mut follows_forced_rows = false;
        let mut dead = None;
        document.matrix().search().observe(|event| match event {
            Event::Try { forced: true, .. } => {
                follows_forced_rows = true;
                ControlFlow::Continue(())
            }
            Event::DeadEnd { column, .. } => {
                dead = Some(Self { column, follows_forced_rows });
                ControlFlow::Break(())
            }
            _ => ControlFlow::Break(()),
        });
        dead
    }

    pub fn reason(&self, document: &Document<'_>) -> Reason {
        let column = naming::column(document, self.column);
        Reason::plain(if self.follows_forced_rows {
            format!("the rows that are forced leave too few to cover {column}")
        } else {
            format!("too few rows cover {column}")
        })
    }
}

impl Reason {
    pub fn plain(clause: String) -> Self {
        Self { clause, legend: Vec::new() }
    }

    /// For a search that did not look for a conflict.
    pub fn unknown() -> Self {
        Self::plain("every choice of rows fails; `dlx check` may say why".to_owned())
    }

    pub fn of_conflict(columns: &[usize]) -> Self {
        let count = columns.len();
        Self::plain(format!(
            "the {count} columns of the conflict cannot all be covered as they ask, \
             though any fewer of them can"
        ))
    }

    /// `balance` is what the matrix has made of the `certificate`.
    pub fn of_weights(certificate: &Certificate, balance: Balance) -> Self {
        let mut by_weight: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        for &(column, weight) in &certificate.weights {
            by_weight.entry(weight).or_default().push(column);
        }
        let groups: Vec<(i64, Vec<usize>)> = by_weight.into_iter().rev().collect();
        let clause = match (certificate.modulus, &groups[..]) {
            (0, [(1, a)]) => scarce(a, balance),
            (0, [(1, a), (-1, b)]) => unequal(a, b, balance),
            (modulus @ 2.., [(1, a)]) => indivisible(a, modulus, balance),
            (modulus, _) => return Self::of_any_weights(groups, modulus, balance),
        };
        let set = |(title, (_, columns)): (&str, _)| Set { title: title.to_owned(), columns };
        Self { clause, legend: ["A", "B"].into_iter().zip(groups).map(set).collect() }
    }

    fn of_any_weights(groups: Vec<(i64, Vec<usize>)>, modulus: u64, balance: Balance) -> Self {
        let Balance { least, surplus, .. } = balance;
        let facts = match (modulus, surplus) {
            (0, 0) => {
                format!("no row weighs more than 0, but a solution would weigh at least {least}")
            }
            (0, _) => format!(
                "no rows together weigh more than {surplus}, but a solution would weigh at least {least}"
            ),
            _ => format!(
                "every row weighs a multiple of {modulus}, but a solution would weigh {least}"
            ),
        };
        if groups.len() > MOST_SETS {
            return Self::plain(format!(
                "by the weights that `dlx check --json` gives the columns, {facts}"
            ));
        }
        let set = |(weight, columns)| Set { title: format!("weight {weight}"), columns };
        Self {
            clause: format!("if a row weighs as much as its columns, then {facts}"),
            legend: groups.into_iter().map(set).collect(),
        }
    }

    /// On one line, with the first few names of each set.
    pub fn in_brief(&self, document: &Document<'_>) -> String {
        const MOST_NAMED: usize = 4;
        let set = |Set { title, columns }: &Set| {
            format!("{title}: {}", naming::columns(document, columns, MOST_NAMED))
        };
        let legend: Vec<String> = self.legend.iter().map(set).collect();
        if legend.is_empty() {
            self.clause.clone()
        } else {
            format!("{} ({})", self.clause, legend.join("; "))
        }
    }
}

fn scarce(a: &[usize], balance: Balance) -> String {
    let supply = counted(balance.surplus, "time");
    format!("{}, but all the rows together cover it only {supply}", demand(a, balance))
}

fn unequal(a: &[usize], b: &[usize], balance: Balance) -> String {
    let rows = match balance.surplus {
        0 if balance.is_level => "every row covers as much of A as of B".to_owned(),
        0 => "every row covers at least as much of B as of A".to_owned(),
        more => format!("any rows cover at most {more} more of A than of B"),
    };
    let is_each_once = need(balance) == a.len() as i128 && balance.room == b.len() as i128;
    if is_each_once {
        return format!("{rows}, but {} and B has {}", demand(a, balance), b.len());
    }
    let need = counted(need(balance), "time");
    format!("{rows}, but A must be covered {need} and B has room for {}", balance.room)
}

fn indivisible(a: &[usize], modulus: u64, balance: Balance) -> String {
    let number = match modulus {
        2 => "an even number".to_owned(),
        _ => format!("a multiple of {modulus}"),
    };
    format!("every row covers {number} of the columns of A, but {}", demand(a, balance))
}

/// What the columns of A ask for.
fn demand(a: &[usize], balance: Balance) -> String {
    if need(balance) == a.len() as i128 {
        format!("A has {}", counted(a.len(), "column"))
    } else {
        format!("A must be covered {}", counted(need(balance), "time"))
    }
}

/// The least that the columns of positive weight come to.
fn need(balance: Balance) -> i128 {
    balance.least + balance.room
}
