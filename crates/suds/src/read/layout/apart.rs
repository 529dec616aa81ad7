//! Reads a text that stands within another, such as a string in JSON.

use super::assemble::Assembler;
use super::found::Found;
use crate::read::settings::{Purpose, Settings};
use crate::read::sheet::{Sheet, is_gap};
use crate::text::ReadError;

/// The grids of some lines, each after its number. With none, the one error says so.
pub(crate) fn read_apart<'t>(
    lines: impl Iterator<Item = (usize, &'t str)>,
    settings: &Settings,
) -> Vec<Result<Sheet, ReadError>> {
    let mut assembler = Assembler::default();
    assembler.settings.shape = settings.shape;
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
