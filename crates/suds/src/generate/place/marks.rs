//! The clues that have few enough places for all to be listed: in a cell, on an edge, at a corner
//! or outside the grid. A list may hold clues that the solution does not obey.

use kit::Random;
use rand::prelude::*;

use super::canvas::{Canvas, Proposal};
use crate::model::{Cell, Offset};
use crate::rule::{Arguments, Entry, StatedRule};

const RIGHT: Offset = Offset { down: 0, right: 1 };
const DOWN: Offset = Offset { down: 1, right: 0 };

pub(super) const FROM_LEFT_AND_TOP: [Offset; 2] = [RIGHT, DOWN];
pub(super) const DIAGONALLY: [Offset; 4] = [
    Offset { down: 1, right: 1 },
    Offset { down: 1, right: -1 },
    Offset { down: -1, right: 1 },
    Offset { down: -1, right: -1 },
];

/// Each takes its edges too. So no two are neighbours, which would change what a maximum means.
pub(super) fn in_cells(canvas: &Canvas<'_>, entry: &'static Entry) -> Vec<Proposal> {
    let proposal = |cell| {
        let edges = canvas.geometry.neighbours(cell).map(|other| canvas.spot_between(cell, other));
        let spots = edges.chain([canvas.spot(cell)]).collect();
        Proposal { clue: StatedRule::new(entry, Arguments::on(vec![cell])), spots }
    };
    canvas.geometry.cells().map(proposal).collect()
}

/// One for each edge that the rule holds on, either way round.
pub(super) fn on_edges(canvas: &Canvas<'_>, entry: &'static Entry) -> Vec<Proposal> {
    let proposal = |[one, other]: [Cell; 2]| {
        let clues = [vec![one, other], vec![other, one]]
            .map(|cells| StatedRule::new(entry, Arguments::on(cells)));
        let clue = clues.into_iter().find(|clue| canvas.obeys(clue))?;
        Some(Proposal { clue, spots: vec![canvas.spot_between(one, other)] })
    };
    canvas.geometry.cells_apart(&[RIGHT, DOWN]).filter_map(proposal).collect()
}

/// Each names from two to four of the digits round its corner.
pub(super) fn at_corners(
    canvas: &Canvas<'_>,
    entry: &'static Entry,
    random: &mut Random,
) -> Vec<Proposal> {
    let geometry = canvas.geometry;
    let mut proposals = Vec::new();
    for [first, last] in geometry.cells_apart(&[RIGHT + DOWN]) {
        let others = [RIGHT, DOWN].into_iter().filter_map(|step| geometry.step(first, step));
        let cells: Vec<Cell> = [first].into_iter().chain(others).chain([last]).collect();
        let mut digits: Vec<usize> = cells.iter().map(|&cell| canvas.value(cell)).collect();
        digits.shuffle(random);
        digits.truncate(random.random_range(2..=cells.len()));
        digits.sort_unstable();
        // Its circle covers some of each edge that meets there.
        let mut spots = vec![canvas.spot_between(first, last)];
        for &side in &cells[1..3] {
            spots.extend([first, last].map(|cell| canvas.spot_between(cell, side)));
        }
        let arguments = Arguments { numbers: digits, ..Arguments::on(cells) };
        proposals.push(Proposal { clue: StatedRule::new(entry, arguments), spots });
    }
    proposals
}

/// One for each line of sight that enters the grid in one of `directions`, with the number that
/// makes it true.
pub(super) fn outside(
    canvas: &Canvas<'_>,
    entry: &'static Entry,
    directions: &[Offset],
) -> Vec<Proposal> {
    let geometry = canvas.geometry;
    let mut proposals = Vec::new();
    for &direction in directions {
        for first in geometry.cells().filter(|&cell| geometry.step(cell, -direction).is_none()) {
            let sight = Arguments::looking(geometry, first, direction);
            // The sum of one cell would be a given in disguise.
            if sight.cells.len() == 1 {
                continue;
            }
            // No clue is more than the sum of all that it sees.
            let mut clues = (0..=canvas.sum(&sight.cells))
                .map(|number| StatedRule::new(entry, sight.clone().with_number(number)));
            if let Some(clue) = clues.find(|clue| canvas.obeys(clue)) {
                let mut spots = vec![canvas.spot_before(first, direction)];
                if DIAGONALLY.contains(&direction) {
                    // Seen from its other end, a diagonal would say the same again.
                    spots.push(canvas.spot_before(sight.cells[sight.cells.len() - 1], -direction));
                }
                proposals.push(Proposal { clue, spots });
            }
        }
    }
    proposals
}
