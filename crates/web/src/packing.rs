//! The commands of `polly`.

use commands::input::Input;
use commands::packing::{self, Entry, Solution, Solve};
use commands::{Error, Printing, Record, Sink};
use polly::Puzzle;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::booklet::{self, Booklet, BookletOptions};
use crate::fault::{Fault, Note, Reply};
use crate::job::Job;
use crate::listing::{Ending, Stretch};
use crate::text::clean;
use crate::worker::{Found, sent};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackingProblem {
    text: String,
    /// Whether a packing's rotations and reflections count as others.
    has_every_image: bool,
}

/// A puzzle as it was read.
#[derive(Serialize, Tsify)]
pub struct PackingPuzzle {
    /// In SVG.
    board: String,
    pieces: Vec<Piece>,
    /// Why the pieces have too many cells or too few, if they do.
    misfit: Option<String>,
    warnings: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct Piece {
    name: String,
    /// In SVG.
    picture: String,
}

#[wasm_bindgen(js_name = readPacking)]
pub fn read_packing(text: &str) -> Reply<PackingPuzzle> {
    let Read { input, puzzle } = Read::of(text)?;
    let named = puzzle.piece_names().zip(puzzle.piece_figures());
    let pieces = named.map(|(name, figure)| Piece { name: name.into(), picture: figure.to_svg() });
    Ok(sent(&PackingPuzzle {
        board: puzzle.board_figure().to_svg(),
        pieces: pieces.collect(),
        misfit: puzzle.area_obstacle().map(|obstacle| obstacle.to_string()),
        warnings: Note::all(&input, puzzle.warnings()),
    }))
}

#[wasm_bindgen(js_name = listPackings)]
pub fn list_packings(problem: Ts<PackingProblem>, stretch: Ts<Stretch>) -> Reply<Ending> {
    let problem = problem.to_rust()?;
    let read = Read::of(&problem.text)?;
    let describe = |it: &Solution<'_>| Found::Packing {
        picture: it.packing.figure().to_svg(),
        letters: it.to_text(),
    };
    let mut send = stretch.to_rust()?.sender(describe);
    let outcome = problem.request().list(&read.puzzle, &Job::new(), Sink::Records(&mut send));
    Ok(sent(&Ending::of(&outcome.map_err(|error| read.fault(error))?)))
}

#[wasm_bindgen(js_name = countPackings)]
pub fn count_packings(problem: Ts<PackingProblem>) -> Reply<Ending> {
    let problem = problem.to_rust()?;
    let read = Read::of(&problem.text)?;
    let outcome = problem.request().count(&read.puzzle, &Job::new());
    Ok(sent(&Ending::of(&outcome.map_err(|error| read.fault(error))?)))
}

#[wasm_bindgen(js_name = printPacking)]
pub fn print_packing(text: &str, options: Ts<BookletOptions>) -> Reply<Booklet> {
    let read = Read::of(text)?;
    let printing = Printing::from(options.to_rust()?);
    let entry = Entry::new(&read.puzzle, &printing, &Job::new());
    let entry = entry.map_err(|error| read.fault(error))?;
    let remark = entry.outcome().and_then(Record::remark);
    let mut booklet = packing::Booklet::new(printing);
    booklet.add(entry);
    booklet::finish(booklet.into_document(), Vec::from_iter(remark))
}

impl PackingProblem {
    fn request(&self) -> Solve {
        Solve { has_every_image: self.has_every_image, ..Solve::default() }
    }
}

/// A puzzle, with the text that later errors point into.
struct Read {
    input: Input,
    puzzle: Puzzle,
}

impl Read {
    fn of(text: &str) -> Result<Self, Fault> {
        let input = clean(text)?;
        let puzzle = packing::read(&input.text).map_err(|error| Fault::within(&input, error))?;
        Ok(Self { input, puzzle })
    }

    fn fault(&self, error: Error) -> Fault {
        Fault::within(&self.input, error)
    }
}
