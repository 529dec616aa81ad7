//! Finds a line that a rule allows: by random walks, and then by growing the first that will do.
//!
//! The rule is only asked yes or no, so one search serves all. Walks find the lines that no shorter
//! line leads to, such as arrows. Growth finds those that are too rare to come by chance, such as
//! long thermometers.

use std::ops::RangeInclusive;

use kit::Random;
use rand::prelude::*;

use super::canvas::{Canvas, Proposal};
use crate::model::{Cell, Digit, Offset};
use crate::rule::{Arguments, Entry, StatedRule};

/// About one walk in a hundred is a palindrome of five cells, or an arrow of four.
const WALKS_PER_LENGTH: usize = 150;
/// A line stops growing after so many tries in a row.
const GROWTH_TRIES: usize = 40;
/// Setters go straight on or turn square more often than they cut corners.
const STRAIGHT_WEIGHT: u32 = 4;
/// A line that so many random grids all obey says nothing, as a region sum inside one box does.
const RANDOM_GRIDS: usize = 12;

pub(super) struct Paths<'p> {
    pub canvas: &'p Canvas<'p>,
    pub entry: &'static Entry,
    /// The first so many cells lie in a row and read as a number, which the rule is told.
    pub pill: Option<usize>,
}

impl Paths<'_> {
    pub fn find(&self, lengths: RangeInclusive<usize>, random: &mut Random) -> Option<Proposal> {
        let wanted = random.random_range(lengths.clone());
        let starts = self.canvas.free_cells();
        for length in (*lengths.start()..=wanted).rev() {
            for _ in 0..WALKS_PER_LENGTH {
                let start = *starts.choose(random)?;
                if let Some(path) = self.walk(start, length, random)
                    && self.canvas.fits(&self.proposal(&path))
                    && self.says_something(&path, random)
                {
                    return Some(self.proposal(&self.grown(path, wanted, random)));
                }
            }
        }
        None
    }

    fn walk(&self, start: Cell, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let mut path = vec![start];
        while path.len() < self.pill.unwrap_or(1) {
            let last = path[path.len() - 1];
            path.push(self.canvas.geometry.step(last, Offset { down: 0, right: 1 })?);
        }
        while path.len() < length {
            path.push(self.next_cell(&path, random)?);
        }
        Some(path)
    }

    /// Adds a cell at one end or at each, for as long as the rule allows that.
    fn grown(&self, mut path: Vec<Cell>, wanted: usize, random: &mut Random) -> Vec<Cell> {
        let mut failures = 0;
        while path.len() < wanted && failures < GROWTH_TRIES {
            let mut longer = path.clone();
            if self.pill.is_none() && random.random() {
                longer.reverse();
                longer.extend(self.next_cell(&longer, random));
                longer.reverse();
            }
            if longer.len() == path.len() || random.random() {
                longer.extend(self.next_cell(&longer, random));
            }
            if longer.len() > path.len() && self.canvas.fits(&self.proposal(&longer)) {
                path = longer;
                failures = 0;
            } else {
                failures += 1;
            }
        }
        path
    }

    /// A free cell to go on to, with no sharp turn and without crossing any line.
    fn next_cell(&self, path: &[Cell], random: &mut Random) -> Option<Cell> {
        let canvas = self.canvas;
        let geometry = canvas.geometry;
        let (&last, earlier) = path.split_last()?;
        let mut choices = Vec::new();
        for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
            let Some(next) = geometry.step(last, Offset { down, right }) else { continue };
            let crossing = canvas.spot_between(last, next);
            let is_sharp = earlier.last().is_some_and(|&cell| geometry.are_neighbours(cell, next));
            let crosses_itself =
                path.windows(2).any(|step| canvas.spot_between(step[0], step[1]) == crossing);
            let is_free = canvas.is_free(canvas.spot(next)) && canvas.is_free(crossing);
            if is_free && !is_sharp && !crosses_itself && !path.contains(&next) {
                choices.push((next, if down == 0 || right == 0 { STRAIGHT_WEIGHT } else { 1 }));
            }
        }
        choices.choose_weighted(random, |&(_, weight)| weight).ok().map(|&(cell, _)| cell)
    }

    fn proposal(&self, path: &[Cell]) -> Proposal {
        let mut spots = self.canvas.spots(path);
        spots.extend(path.windows(2).map(|step| self.canvas.spot_between(step[0], step[1])));
        let arguments = Arguments { number: self.pill, ..Arguments::on(path.to_vec()) };
        Proposal { clue: StatedRule::new(self.entry, arguments), spots }
    }

    fn says_something(&self, path: &[Cell], random: &mut Random) -> bool {
        let Canvas { geometry, solution, groundwork, .. } = *self.canvas;
        let clue = self.proposal(path).clue;
        let mut grid = solution.clone();
        (0..RANDOM_GRIDS).any(|_| {
            for &cell in path {
                grid.set(cell, random.random_range(1..=geometry.size as Digit));
            }
            clue.among(geometry, groundwork).breach(&grid).is_some()
        })
    }
}
