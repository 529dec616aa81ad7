//! Remote pairs: a path of cells with the same two candidates, each in conflict with the next.
//!
//! They take the two digits in turn. So the ends of a path of an even number of cells hold both.

use crate::model::{Cell, Digits};
use crate::reason::deduction::Reason;
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;

/// It comes just before the skyscraper, which would otherwise take one digit at a time.
const RATING: Rating = Rating::new("remote pair", 39);
/// Two such cells are a naked pair.
const FEWEST_CELLS: usize = 4;

/// The cells that have just one pair of digits.
struct Alike<'a> {
    position: &'a Position<'a>,
    pair: Digits,
    cells: Vec<Cell>,
}

pub fn find(position: &Position<'_>, findings: &mut Findings) {
    let candidates = position.candidates();
    for (start, &pair) in candidates.iter().filter(|(_, digits)| digits.len() == 2) {
        let cells = candidates.iter().filter(|&(_, &digits)| digits == pair).map(|(cell, _)| cell);
        let alike = Alike { position, pair, cells: cells.collect() };
        for path in alike.shortest_paths(start) {
            alike.report(&path, findings);
        }
    }
}

impl Alike<'_> {
    /// A path to each cell that can be reached.
    fn shortest_paths(&self, start: Cell) -> Vec<Vec<Cell>> {
        let mut paths = vec![vec![start]];
        let mut unreached = self.cells.clone();
        unreached.retain(|&cell| cell != start);
        let mut extended = 0;
        while let Some(path) = paths.get(extended).cloned() {
            let end = path[path.len() - 1];
            for next in unreached.extract_if(.., |&mut cell| self.differ(end, cell)) {
                paths.push([&path[..], &[next]].concat());
            }
            extended += 1;
        }
        paths
    }

    fn differ(&self, cell: Cell, other: Cell) -> bool {
        let matrix = self.position.matrix;
        let conflicts = |digit| matrix.conflicts(matrix.row(cell, digit));
        self.pair.iter().all(|digit| conflicts(digit).contains(matrix.row(other, digit)))
    }

    fn report(&self, path: &[Cell], findings: &mut Findings) {
        let ends = [path[0], path[path.len() - 1]];
        // Each path is also found backward.
        if path.len() < FEWEST_CELLS || !path.len().is_multiple_of(2) || ends[1] < ends[0] {
            return;
        }
        let matrix = self.position.matrix;
        let mut out = matrix.row_set([]);
        for digit in self.pair.iter() {
            out |= &self.position.seen_by(ends.map(|cell| matrix.row(cell, digit)));
        }
        findings.add_removal(RATING, out, || {
            Reason::RemotePair(path.iter().map(|&cell| matrix.cell_column(cell)).collect())
        });
    }
}
