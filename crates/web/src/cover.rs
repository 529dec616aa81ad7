//! The commands of `dlx`.

use std::time::Duration;

use commands::Sink;
use commands::cover::{Scope, Solution, Solve, Syntax};
use commands::input::Input;
use dlx_core::Document;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::fault::{Fault, Note, Reply};
use crate::job::Job;
use crate::listing::{Ending, Stretch};
use crate::text::clean;
use crate::worker::{self, ChosenRow, Found, sent};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CoverProblem {
    text: String,
    format: MatrixFormat,
    /// Whether solutions that a symmetry takes to each other count as one.
    up_to_symmetry: bool,
}

/// The values of `dlx --input`.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MatrixFormat {
    Auto,
    Dlx,
    Table,
}

#[derive(Serialize, Tsify)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    warnings: Vec<Note>,
}

#[wasm_bindgen(js_name = readMatrix)]
pub fn read_matrix(problem: Ts<CoverProblem>) -> Reply<Matrix> {
    let problem = problem.to_rust()?;
    let input = clean(&problem.text)?;
    let document = problem.read(&input)?;
    let matrix = document.matrix();
    let warnings = Note::all(&input, document.warnings());
    Ok(sent(&Matrix { rows: matrix.rows(), columns: matrix.columns(), warnings }))
}

#[wasm_bindgen(js_name = listCovers)]
pub fn list_covers(problem: Ts<CoverProblem>, stretch: Ts<Stretch>) -> Reply<Ending> {
    let problem = problem.to_rust()?;
    let input = clean(&problem.text)?;
    let document = problem.read(&input)?;
    let mut send = stretch.to_rust()?.sender(|solution| describe(solution, &document));
    let outcome = problem.request().list(&document, &Job::new(), Sink::Records(&mut send));
    Ok(sent(&Ending::of(&outcome)))
}

#[wasm_bindgen(js_name = countCovers)]
pub fn count_covers(problem: Ts<CoverProblem>) -> Reply<Ending> {
    let problem = problem.to_rust()?;
    let input = clean(&problem.text)?;
    Ok(sent(&Ending::of(&problem.request().count(&problem.read(&input)?, &Job::new()))))
}

/// After so many `seconds`, if any are given, it makes do with the cheapest that it has found.
#[wasm_bindgen(js_name = cheapestCover)]
pub fn cheapest_cover(problem: Ts<CoverProblem>, seconds: Option<u32>) -> Reply<Ending> {
    let problem = problem.to_rust()?;
    let input = clean(&problem.text)?;
    let document = problem.read(&input)?;
    let limit = seconds.map(|seconds| Duration::from_secs(seconds.into()));
    let job = limit.map_or_else(Job::new, Job::for_at_most);
    let cheapest = Solve { limit: Some(1), ..Solve::default() }.cheapest(&document, &job);
    for solution in &cheapest.solutions {
        worker::found(sent(&describe(solution, &document)));
    }
    Ok(sent(&match &cheapest.so_far {
        Some(so_far) => Ending::out_of_time(so_far),
        None => Ending::of(&cheapest.outcome),
    }))
}

impl CoverProblem {
    fn request(&self) -> Solve {
        let scope = Scope { up_to_symmetry: self.up_to_symmetry, ..Scope::default() };
        Solve { scope, ..Solve::default() }
    }

    /// `input` is its clean text.
    fn read<'i>(&self, input: &'i Input) -> Result<Document<'i>, Fault> {
        let syntax = match self.format {
            MatrixFormat::Auto => Syntax::Auto,
            MatrixFormat::Dlx => Syntax::Knuth,
            MatrixFormat::Table => Syntax::Table,
        };
        syntax.read(&input.text).map_err(|error| Fault::within(input, error))
    }
}

fn describe(solution: &Solution<'_>, document: &Document<'_>) -> Found {
    let items = |row: usize| {
        if !document.is_table() {
            return document.row_text(row).to_owned();
        }
        let labels = document.matrix().row(row).map(|column| document.column_label(column));
        Vec::from_iter(labels).join(", ")
    };
    let chosen = |&number: &usize| ChosenRow {
        number,
        name: document.row_name(number).map(str::to_owned),
        items: items(number),
    };
    let cost = solution.cost.map(|cost| cost.to_string());
    Found::Cover { rows: solution.rows.iter().map(chosen).collect(), cost }
}
