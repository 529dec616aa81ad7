//! Starts a game from a text.

use commands::Host;
use serde::Serialize;
use suds::{Puzzle, Solver, Verdict, Worksheet};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::source::{Notes, Source, read_all};
use crate::fault::{Fault, Reply};
use crate::job::Job;
use crate::text::clean;
use crate::worker::sent;

/// A puzzle, with any entries and pencil marks that came with it.
#[derive(Serialize, Tsify)]
pub struct Game {
    source: Source,
    notes: Notes,
}

#[derive(Serialize, Tsify)]
pub struct Opened {
    /// The number of puzzles in the text.
    count: usize,
    game: Game,
}

/// Opens the puzzle with this `index`, from 0.
#[wasm_bindgen(js_name = openSudoku)]
pub fn open_sudoku(text: &str, index: usize) -> Reply<Opened> {
    let text = clean(text)?.text;
    let puzzles = read_all(&text)?;
    let count = puzzles.len();
    let missing = || Fault::plain(format!("choose a puzzle from 1 to {count}"));
    let mut game = Game::of(puzzles.get(index).ok_or_else(missing)?);
    if count == 1 {
        // This has the puzzle's title, and what was passed over in reading it.
        game.source.text = text;
    }
    Ok(sent(&Opened { count, game }))
}

/// The puzzle as rule lines above a grid, for a player to edit or to take elsewhere.
#[wasm_bindgen(js_name = writeSudoku)]
pub fn write_sudoku(source: Ts<Source>) -> Result<String, Fault> {
    let puzzle = source.to_rust()?.read()?;
    let has_marks = puzzle != puzzle.without_marks();
    Ok(if has_marks { puzzle.rule_lines() + &puzzle.to_line() } else { puzzle.to_string() })
}

impl Game {
    pub fn of(puzzle: &Puzzle) -> Self {
        let bare = puzzle.without_marks();
        let has_setters_marks = bare != *puzzle && needs_more(&bare);
        let own = if has_setters_marks { puzzle } else { &bare };
        let source = Source {
            text: own.rule_lines() + &own.to_line(),
            givens: puzzle.givens().digits().to_vec(),
            has_setters_marks,
        };
        Self { source, notes: Notes::of(&Worksheet::within(puzzle)) }
    }
}

/// Whether the givens and the rules alone may leave several solutions. A text does not say whose
/// its pencil marks are, but a setter gives them only to such a puzzle.
fn needs_more(bare: &Puzzle) -> bool {
    let job = Job::unasked();
    let verdict = Solver::new().stop_when(&*job.settings().stop).judge(bare);
    !matches!(verdict, Ok(Verdict::Unique(_) | Verdict::None))
}
