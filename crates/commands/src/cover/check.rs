//! Whether a problem has exactly one solution, and what structure it has.

use std::ops::ControlFlow;

use dlx_core::{Document, End, Structure};
use serde::Serialize;

use super::naming::{RowNames, has_row_names};
use super::proof::Proof;
use super::scope::Scope;
use crate::error::Error;
use crate::host::Host;
use crate::outcome::BareCount;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;
use crate::words::counted;

/// A sentence names at most so many rows. The JSON has them all.
const MOST_ROWS_NAMED: usize = 30;

/// Asks whether a problem has one solution, several or none, and for its size and structure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Check {
    /// How to search. It is not to name a shard.
    pub scope: Scope,
}

/// The report.
#[derive(Clone, Debug, Serialize)]
pub struct Checked {
    status: &'static str,
    why: String,
    /// The first two, if there are so many.
    examples: Vec<Vec<usize>>,
    #[serde(flatten)]
    proof: Proof,
    rows: usize,
    columns: usize,
    ones: usize,
    blocked_rows: usize,
    repeated_columns: usize,
    components: usize,
    frontier: Option<usize>,
    symmetries: Option<BareCount>,
}

impl<'d> Request<Document<'d>> for Check {
    type Record<'p>
        = Checked
    where
        'd: 'p;

    fn run<'p>(&self, document: &'p Document<'d>, host: &impl Host) -> Result<Checked, Error> {
        let matrix = document.matrix();
        let mut examples = Vec::new();
        let report = self.scope.search(matrix, Some(2), host).for_each(|rows| {
            examples.push(rows.to_vec());
            ControlFlow::Continue(())
        });
        let stopped = || Error::Stopped { so_far: counted(&report.solutions, "solution") };
        if !matches!(report.end, End::Exhausted | End::Limit) {
            return Err(stopped());
        }
        let search = || self.scope.search(matrix, None, host);
        let structure = search().structure().map_err(|_| stopped())?;
        let Structure { blocked_rows, repeated_columns, components, frontier, symmetries, .. } =
            structure;
        let proof = match &examples[..] {
            [] => Proof::find(document, report.certificate.clone(), search),
            _ => Proof::default(),
        };
        let (status, why) = match &examples[..] {
            [] => ("none", format!("There is no solution: {}.", proof.clause)),
            [only] => ("unique", format!("The only solution has {}.", named(document, only))),
            [first, second, ..] => ("multiple", difference(document, first, second)),
        };
        Ok(Checked {
            status,
            why,
            examples,
            proof,
            rows: matrix.rows(),
            columns: matrix.columns(),
            ones: (0..matrix.rows()).map(|row| matrix.row(row).count()).sum(),
            blocked_rows,
            repeated_columns,
            components,
            frontier,
            symmetries: symmetries.map(BareCount),
        })
    }
}

fn difference(document: &Document<'_>, first: &[usize], second: &[usize]) -> String {
    let first_only = named(document, &without(first, second));
    let second_only = named(document, &without(second, first));
    format!("One solution has {first_only} where another has {second_only}.")
}

/// Both lists are in ascending order.
fn without(rows: &[usize], others: &[usize]) -> Vec<usize> {
    rows.iter().copied().filter(|row| others.binary_search(row).is_err()).collect()
}

/// `no row`, `row 3`, `rows 3 5`, their names, or the first of many and their number.
fn named(document: &Document<'_>, rows: &[usize]) -> String {
    let first_rows = &rows[..rows.len().min(MOST_ROWS_NAMED)];
    let separator = if has_row_names(document) { ", " } else { " " };
    let list = RowNames::new(document).mentions(first_rows).join(separator);
    match rows.len() {
        0 => "no row".to_owned(),
        1 => format!("row {list}"),
        2..=MOST_ROWS_NAMED => format!("rows {list}"),
        all => format!("rows {list} and {} more", all - MOST_ROWS_NAMED),
    }
}

impl Record for Checked {
    fn write_text(&self, page: &mut Page<'_>) {
        page.line(self.status);
        page.line(&self.why);
        self.proof.write_legend(page);
        let rows = counted(self.rows, "row");
        let columns = counted(self.columns, "column");
        page.line(&format!("size        {rows}, {columns}, {}", counted(self.ones, "one")));
        let blocked = counted(self.blocked_rows, "blocked row");
        let repeated = counted(self.repeated_columns, "repeated column");
        page.line(&format!("needless    {blocked}, {repeated}"));
        page.line(&format!("components  {}", self.components));
        match self.frontier {
            Some(width) => page.line(&format!("frontier    {}", counted(width, "column"))),
            None => page.line("frontier    too wide for a sweep"),
        }
        match &self.symmetries {
            Some(BareCount(order)) => page.line(&format!("symmetries  {order}")),
            None => page.line("symmetries  unknown: finding them all would take too long"),
        }
    }

    fn status(&self) -> Status {
        if self.examples.len() == 1 { Status::Solved } else { Status::NoSolution }
    }
}
