//! Sets new logic puzzles.

use std::ops::ControlFlow;

use commands::Record;
use commands::grid::{Generate, NewPuzzle, Rows};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::job::Job;
use crate::verdict::Level;

/// The flags of `grizzly generate` that the page offers.
#[derive(Deserialize, Tsify)]
pub struct LogicRecipe {
    seed: u32,
    categories: usize,
    positions: usize,
    level: Level,
}

/// The text of a new puzzle.
#[wasm_bindgen(js_name = newLogic)]
pub fn new_logic(recipe: Ts<LogicRecipe>) -> Result<String, Fault> {
    let mut text = String::new();
    recipe.to_rust()?.make(1, |new| text = new.to_text())?;
    Ok(text)
}

impl LogicRecipe {
    /// Hands `each` so many puzzles.
    pub fn make(&self, count: usize, mut each: impl FnMut(NewPuzzle)) -> Result<(), Fault> {
        let request = Generate {
            count: Some(count as u64),
            seed: self.seed.into(),
            rows: Rows::Themed { rows: self.categories, columns: self.positions },
            levels: &[self.level.into()],
            clues: None,
            steps: false,
            solutions: false,
        };
        Ok(request.run(&Job::new(), |new| {
            each(new);
            ControlFlow::Continue(())
        })?)
    }
}
