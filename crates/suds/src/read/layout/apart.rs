//! Reads a text that stands within another, such as a string in JSON.

use super::assemble::Assembler;
use super::found::Found;
use crate::read::settings::{Purpose, Settings};
use crate::read::sheet::{Sheet, is_gap};
use crate::text::ReadError;

/// The grids of some lines, each after its number. With none, the one error says so. Rule lines
/// alone are a puzzle only if the text `is_puzzle`.
pub(crate) fn read_apart<'t>(
    lines: impl Iterator<Item = (usize, &'t str)>,
    settings: &Settings,
    is_puzzle: bool,
) -> Vec<Result<Sheet, ReadError>> {
    let mut assembler = Assembler::default();
    assembler.needs_grid = !is_puzzle;
    assembler.settings.shape = settings.shape;
    assembler.settings.allows_any_size = settings.allows_any_size;
    assembler.settings.purpose = match settings.purpose {
        Purpose::Answers => Purpose::Answers,
        Purpose::Puzzles | Purpose::WithAnswers => Purpose::Puzzles,
    };
    for (number, line) in lines {
        assembler.push(number, line);
    }
    assembler.finish();
    let mut grids = Vec::new();
    for found in assembler.found {
        match found {
            Found::Grid(Err(error), _) if is_gap(&error) => {}
            Found::Grid(grid, _) => grids.push(grid),
            Found::StrandedRule(error) => return vec![Err(error)],
            Found::Entry(..) => {}
        }
    }
    grids
}
