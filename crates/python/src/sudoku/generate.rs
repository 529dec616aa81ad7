//! Sets new sudokus.

use commands::sudoku::{Format, Generate, Reading};
use pyo3::prelude::*;
use suds::Symmetry;

use super::picture::picture;
use super::read::Rules;
use crate::errors::raised;
use crate::listing::Listing;
use crate::options::{choose, levels, parse};
use crate::reply::Reply;
use crate::stream::Found;

const SYMMETRIES: [(&str, Symmetry); 6] = [
    ("none", Symmetry::None),
    ("rotational", Symmetry::HalfTurn),
    ("quarter", Symmetry::QuarterTurn),
    ("mirror", Symmetry::Mirror),
    ("flip", Symmetry::Flip),
    ("diagonal", Symmetry::Diagonal),
];

/// The fields of [`Generate`], as Python gives them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Wanted {
    count: u64,
    seed: u64,
    levels: Vec<String>,
    givens: Option<usize>,
    technique: Option<String>,
    symmetry: String,
    size: Option<usize>,
    rules: Vec<String>,
    steps: bool,
}

#[pyfunction]
pub fn generate_sudokus(wanted: Wanted, rules: Rules) -> PyResult<Listing> {
    let Reading { shape, variants } = rules.reading()?;
    let request = Generate {
        count: Some(wanted.count),
        seed: wanted.seed,
        levels: levels(&wanted.levels)?,
        givens: wanted.givens,
        technique: wanted.technique.map(parse).transpose()?,
        symmetry: choose("symmetry", &wanted.symmetry, &SYMMETRIES)?,
        size: wanted.size,
        shape,
        variants,
        rules: wanted.rules.iter().map(parse).collect::<PyResult<_>>()?,
        format: Format::Grid,
        solutions: false,
        steps: wanted.steps,
    };
    Ok(Listing::new(move |job, each| {
        let ended = request.run(job, |new| {
            let reply = Reply::of(&new).with_remarks(new.warnings());
            let puzzle = new.generated.puzzle;
            each(Found::Reply(reply.with_picture(move |_| Ok(picture(&puzzle, puzzle.givens())))))
        });
        ended.map(|()| None).map_err(raised)
    }))
}
