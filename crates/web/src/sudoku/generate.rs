//! Sets new sudokus.

use std::ops::ControlFlow;

use commands::sudoku::{Format, Generate, NewPuzzle};
use serde::Deserialize;
use suds::Symmetry;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::open::Game;
use crate::fault::{Fault, Reply};
use crate::job::Job;
use crate::verdict::Level;
use crate::worker::sent;

/// The flags of `suds generate` that the page offers.
#[derive(Deserialize, Tsify)]
pub struct SudokuRecipe {
    seed: u32,
    size: usize,
    level: Level,
    /// Whether a half turn takes the givens to each other, as in a newspaper.
    symmetrical: bool,
    variants: Vec<String>,
    rules: Vec<String>,
}

#[wasm_bindgen(js_name = newSudoku)]
pub fn new_sudoku(recipe: Ts<SudokuRecipe>) -> Reply<Game> {
    let mut game = None;
    recipe.to_rust()?.make(1, |new| game = Some(Game::of(&new.generated.puzzle)))?;
    Ok(sent(&game.expect("a run that did not fail made its puzzle")))
}

impl SudokuRecipe {
    /// Hands `each` so many puzzles.
    pub fn make(&self, count: usize, mut each: impl FnMut(NewPuzzle)) -> Result<(), Fault> {
        let variants = self.variants.iter().map(|name| name.parse().map_err(Fault::plain));
        let rules = self.rules.iter().map(|name| name.parse().map_err(Fault::plain));
        let request = Generate {
            count: Some(count as u64),
            seed: self.seed.into(),
            levels: vec![self.level.into()],
            givens: None,
            technique: None,
            symmetry: if self.symmetrical { Symmetry::HalfTurn } else { Symmetry::None },
            size: Some(self.size),
            shape: None,
            variants: variants.collect::<Result<_, _>>()?,
            rules: rules.collect::<Result<_, _>>()?,
            format: Format::Grid,
            solutions: false,
            steps: false,
        };
        Ok(request.run(&Job::new(), |new| {
            each(new);
            ControlFlow::Continue(())
        })?)
    }
}
