//! Puts clues on a full grid as a setter would: each is true, and none covers or crosses another.

mod canvas;
mod groups;
mod marks;
mod paths;

use kit::Random;
use rand::prelude::*;

use crate::model::{Geometry, Grid, Offset};
use crate::rule::{Entry, Sampler, StatedRule};
use canvas::{Canvas, Proposal};
use paths::Paths;

/// The share of a grid's cells that a kind of clue covers if it is the only kind, in hundredths.
/// These are about what published puzzles have.
const LINE_PERCENT: usize = 45;
const CELL_PERCENT: usize = 20;
/// Those of a dot or a quad are counted for each clue that they are in.
const EDGE_PERCENT: usize = 50;
const CORNER_PERCENT: usize = 45;
/// Clues outside the grid, for every two of its rows.
const OUTSIDE_PER_TWO_ROWS: usize = 3;

/// A search for a line may miss, so a kind has no more room only after so many in a row.
const TRIES: usize = 6;

/// Places clues of several kinds in turns, so that each has its pick of the room.
pub(super) struct Placer<'p> {
    canvas: Canvas<'p>,
}

/// The clues of one kind.
struct Supply {
    entry: &'static Entry,
    /// Where they may go, in a random order, if that can be listed.
    listed: Vec<Proposal>,
    /// How much more of the grid they may cover, in the units of [`cost`].
    room: usize,
    placed: usize,
}

impl<'p> Placer<'p> {
    /// `groundwork` is the rules of the whole grid.
    pub fn new(geometry: Geometry, solution: &'p Grid, groundwork: &'p [StatedRule]) -> Self {
        Self { canvas: Canvas::new(geometry, solution, groundwork) }
    }

    /// A sign on every edge that can have one, even if it has another.
    pub fn mark_every_edge(&mut self, entry: &'static Entry) -> Vec<StatedRule> {
        let proposals = marks::on_edges(&self.canvas, entry);
        proposals.into_iter().map(|proposal| self.canvas.take(proposal)).collect()
    }

    /// Some clues of each kind, unless one kind has no place at all. `density` is in hundredths of
    /// the usual number.
    pub fn place(
        &mut self,
        entries: &[&'static Entry],
        density: usize,
        random: &mut Random,
    ) -> Option<Vec<StatedRule>> {
        let supply = |&entry: &&'static Entry| {
            let mut listed = self.list(entry, random);
            listed.shuffle(random);
            // Each kind gives way to the others, but a mix has more clues in all.
            let room = (self.room(entry.sampler) * 2 * density).div_ceil(100 * (entries.len() + 1));
            Supply { entry, listed, room, placed: 0 }
        };
        let mut supplies: Vec<Supply> = entries.iter().map(supply).collect();
        let mut clues = Vec::new();
        while supplies.iter().any(|supply| supply.room > 0) {
            for supply in supplies.iter_mut().filter(|supply| supply.room > 0) {
                match (0..TRIES).find_map(|_| self.propose(supply, random)) {
                    Some(proposal) => {
                        supply.room = supply.room.saturating_sub(cost(&proposal.clue));
                        supply.placed += 1;
                        clues.push(self.canvas.take(proposal));
                    }
                    None if supply.placed == 0 => return None,
                    None => supply.room = 0,
                }
            }
        }
        Some(clues)
    }

    fn room(&self, sampler: Sampler) -> usize {
        let geometry = self.canvas.geometry;
        let percent = match sampler {
            Sampler::Sides | Sampler::LeftAndTop | Sampler::Diagonals => {
                return geometry.size * OUTSIDE_PER_TWO_ROWS / 2;
            }
            Sampler::Cell | Sampler::Counted | Sampler::Twins => CELL_PERCENT,
            Sampler::Edge => EDGE_PERCENT,
            Sampler::Corner => CORNER_PERCENT,
            _ => LINE_PERCENT,
        };
        geometry.cell_count() * percent / 100
    }

    fn list(&self, entry: &'static Entry, random: &mut Random) -> Vec<Proposal> {
        let canvas = &self.canvas;
        match entry.sampler {
            Sampler::Cell => marks::in_cells(canvas, entry),
            Sampler::Edge => marks::on_edges(canvas, entry),
            Sampler::Corner => marks::at_corners(canvas, entry, random),
            Sampler::Sides => marks::outside(canvas, entry, &Offset::SIDES),
            Sampler::LeftAndTop => marks::outside(canvas, entry, &marks::FROM_LEFT_AND_TOP),
            Sampler::Diagonals => marks::outside(canvas, entry, &marks::DIAGONALLY),
            _ => Vec::new(),
        }
    }

    fn propose(&self, supply: &mut Supply, random: &mut Random) -> Option<Proposal> {
        /// A pill of two cells, and from two to five on its arrow.
        const PILL: usize = 2;
        let canvas = &self.canvas;
        let entry = supply.entry;
        match entry.sampler {
            Sampler::Path { shortest, longest } => {
                Paths { canvas, entry, pill: None }.find(shortest..=longest, random)
            }
            Sampler::Pill => {
                Paths { canvas, entry, pill: Some(PILL) }.find(PILL + 2..=PILL + 5, random)
            }
            Sampler::Group => groups::summed(canvas, entry, random),
            Sampler::Twins => groups::twins(canvas, entry, random),
            // All the circles in a grid look alike, so they must be one rule.
            Sampler::Counted if supply.placed > 0 => None,
            Sampler::Counted => groups::counted(canvas, entry, supply.room, random),
            _ => std::iter::from_fn(|| supply.listed.pop()).find(|listed| canvas.fits(listed)),
        }
    }
}

/// How much of its kind's room a clue takes: its cells, or one place outside the grid.
fn cost(clue: &StatedRule) -> usize {
    if clue.arguments.direction.is_some() { 1 } else { clue.arguments.cells.len() }
}
