//! The proofs that `dlx check` gives of there being no solution.

use dlx_core::{Balance, Certificate, Document, Search};
use serde::{Serialize, Serializer};

use super::naming;
use super::reason::{DeadColumn, Reason, Set};
use crate::page::Page;

/// A line names at most so many columns. The JSON has them all.
const MOST_COLUMNS_NAMED: usize = 12;

/// It serializes as fields of the report. Each is left out if there is no such proof.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Proof {
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<String>>,
    /// With no modulus, these give no row a weight above 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Weights>,
    /// These do, and so rest on each row being chosen at most once.
    #[serde(skip_serializing_if = "Option::is_none")]
    surplus_weights: Option<Weights>,
    #[serde(skip_serializing_if = "Option::is_none")]
    modulus: Option<u64>,
    /// It follows "there is no solution:".
    #[serde(skip)]
    pub clause: String,
    /// Each title, and the names that it stands for.
    #[serde(skip)]
    legend: Vec<(String, String)>,
}

/// By name, in the order of the columns.
#[derive(Clone, Debug)]
struct Weights(Vec<(String, i64)>);

impl Serialize for Weights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, weight)| (name, weight)))
    }
}

impl Proof {
    /// For a problem that has no solution. A search may already have `found` a certificate.
    ///
    /// The answer is known, so if it is stopped it makes do with what it has.
    pub fn find<'s>(
        document: &Document<'_>,
        found: Option<Certificate>,
        search: impl Fn() -> Search<'s>,
    ) -> Self {
        let certificate = found.or_else(|| search().certificate().ok()?);
        let conflict = search().conflict(certificate.as_ref()).ok().flatten();
        let weighed = certificate.and_then(|certificate| {
            let balance = document.matrix().confirm(&certificate).ok()?;
            Some((certificate, balance))
        });

        let Reason { clause, mut legend } =
            plainest(document, weighed.as_ref(), conflict.as_deref());
        let label = |column: usize| document.column_label(column).into_owned();
        let mut proof = Self { clause, ..Self::default() };
        if let Some(columns) = conflict {
            proof.conflict = Some(columns.iter().copied().map(label).collect());
            legend.push(Set { title: "conflict".to_owned(), columns });
        }
        if let Some((Certificate { weights, modulus, .. }, balance)) = weighed {
            let named = weights.into_iter().map(|(column, weight)| (label(column), weight));
            let weights = Some(Weights(named.collect()));
            if modulus == 0 && balance.surplus > 0 {
                proof.surplus_weights = weights;
            } else {
                proof.weights = weights;
                proof.modulus = Some(modulus);
            }
        }
        let named = |Set { title, columns }| {
            (title, naming::columns(document, &columns, MOST_COLUMNS_NAMED))
        };
        proof.legend = legend.into_iter().map(named).collect();
        proof
    }

    pub fn write_legend(&self, page: &mut Page<'_>) {
        for (title, names) in &self.legend {
            page.line(&format!("{title:11} {names}"));
        }
    }
}

fn plainest(
    document: &Document<'_>,
    weighed: Option<&(Certificate, Balance)>,
    conflict: Option<&[usize]>,
) -> Reason {
    match (DeadColumn::find(document), weighed, conflict) {
        (Some(dead), _, _) if !dead.follows_forced_rows => dead.reason(document),
        (_, Some((certificate, balance)), _) => Reason::of_weights(certificate, *balance),
        (_, _, Some(columns)) => Reason::of_conflict(columns),
        (Some(dead), _, _) => dead.reason(document),
        (None, None, None) => Reason::plain("every choice of rows fails".to_owned()),
    }
}
