//! The clues that are about a group of cells in no order, or about two groups that match.

use kit::Random;
use rand::prelude::*;

use super::canvas::{Canvas, Proposal};
use crate::model::{Cell, Offset};
use crate::rule::{Arguments, Entry, StatedRule};

/// A few neighbouring cells, and their sum.
pub(super) fn summed(
    canvas: &Canvas<'_>,
    entry: &'static Entry,
    random: &mut Random,
) -> Option<Proposal> {
    /// As large as the usual cages of a killer.
    const LARGEST: usize = 5;
    let free = canvas.free_cells();
    let pieces = canvas.geometry.pieces(&free);
    let roomy: Vec<Cell> = pieces.into_iter().filter(|piece| piece.len() > 1).flatten().collect();
    let mut cells = vec![*roomy.choose(random)?];
    for _ in 1..random.random_range(2..=LARGEST) {
        let around = cells.iter().flat_map(|&cell| canvas.geometry.neighbours(cell));
        let choices = around.filter(|cell| free.contains(cell) && !cells.contains(cell));
        cells.extend(choices.choose(random));
    }
    cells.sort_unstable();
    let spots = canvas.spots(&cells);
    let sum = canvas.sum(&cells);
    Some(Proposal { clue: StatedRule::new(entry, Arguments::on(cells).with_number(sum)), spots })
}

/// The largest shape that holds the same digits as some shifted copy of itself.
pub(super) fn twins(
    canvas: &Canvas<'_>,
    entry: &'static Entry,
    random: &mut Random,
) -> Option<Proposal> {
    /// A grid that is made of shifted rows would otherwise be all one clone.
    const LARGEST: usize = 6;
    let geometry = canvas.geometry;
    let free = canvas.free_cells();
    let reach = geometry.size as isize - 1;
    let mut pairs = Vec::new();
    for down in 1..=reach {
        for right in -reach..=reach {
            let image = |cell| geometry.step(cell, Offset { down, right });
            let matches = |&cell: &Cell| {
                image(cell).is_some_and(|other| {
                    canvas.solution.get(other) == canvas.solution.get(cell)
                        && canvas.is_free(canvas.spot(other))
                })
            };
            let matching: Vec<Cell> = free.iter().copied().filter(matches).collect();
            for mut shape in geometry.pieces(&matching) {
                shape.truncate(LARGEST);
                shape.sort_unstable();
                let copy: Vec<Cell> = shape.iter().copied().filter_map(image).collect();
                if copy.iter().all(|cell| !shape.contains(cell)) {
                    pairs.push([shape, copy].concat());
                }
            }
        }
    }
    pairs.shuffle(random);
    let cells = pairs.into_iter().max_by_key(Vec::len)?;
    let spots = canvas.spots(&cells);
    Some(Proposal { clue: StatedRule::new(entry, Arguments::on(cells)), spots })
}

/// For some digits, as many cells of each as its value. There are at most `room` in all.
pub(super) fn counted(
    canvas: &Canvas<'_>,
    entry: &'static Entry,
    room: usize,
    random: &mut Random,
) -> Option<Proposal> {
    let mut free = canvas.free_cells();
    free.shuffle(random);
    let mut digits: Vec<usize> = (1..=canvas.geometry.size).collect();
    digits.shuffle(random);
    let mut cells = Vec::new();
    for digit in digits {
        let holders = free.iter().filter(|&&cell| canvas.value(cell) == digit);
        let holders: Vec<Cell> = holders.copied().take(digit).collect();
        if holders.len() == digit && cells.len() + digit <= room {
            cells.extend(holders);
        }
    }
    cells.sort_unstable();
    let spots = canvas.spots(&cells);
    (!cells.is_empty())
        .then(|| Proposal { clue: StatedRule::new(entry, Arguments::on(cells)), spots })
}
