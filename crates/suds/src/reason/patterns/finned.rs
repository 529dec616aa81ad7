//! Finned and sashimi fish: a fish but for a few rows of its bases, the *fins*.
//!
//! Either a fin is in, or the fish holds. So what the fish would rule out is out if it also
//! conflicts with every fin. The search starts from such a *target*: without the rows that it
//! conflicts with, the bases must lie in as many covers, of which the target's is one.

use super::plane::Plane;
use super::selection::{Selection, for_each_selection};
use crate::reason::bit_set::ones;
use crate::reason::deduction::{FinnedFish, Reason};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Row, RowSet};

/// One digit's candidates, by the rows or by the columns of the grid.
struct Finder<'a> {
    position: &'a Position<'a>,
    plane: Plane,
    masks: &'a [u32],
    size: usize,
}

/// Fish of `size` bases.
pub fn find(position: &Position<'_>, size: usize, findings: &mut Findings) {
    let constraints = position.matrix.constraints();
    let candidates = position.candidates();
    for digit in constraints.geometry.digits().iter() {
        for plane in [Plane::RowsOfDigit(digit), Plane::ColumnsOfDigit(digit)] {
            let masks = plane.masks(constraints, &candidates);
            let masks = &masks[..constraints.geometry.size];
            let finder = Finder { position, plane, masks, size };
            for fish in finder.fishes() {
                finder.report(fish, findings);
            }
        }
    }
}

impl Finder<'_> {
    /// The bases and covers of each fish that has a target.
    fn fishes(&self) -> Vec<Selection> {
        let mut fishes = Vec::new();
        for (base, &mask) in self.masks.iter().enumerate() {
            for cover in ones(mask) {
                let masks = self.masks_beside(base, cover);
                for_each_selection(&masks, self.size, self.size, &mut |fish| fishes.push(fish));
            }
        }
        fishes.sort_unstable_by_key(|fish| (fish.members, fish.union));
        fishes.dedup_by_key(|fish| (fish.members, fish.union));
        fishes
    }

    /// The other bases without what could be fins for this target, and each with its cover.
    fn masks_beside(&self, target_base: usize, target_cover: usize) -> Vec<u32> {
        let conflicts = self.position.matrix.conflicts(self.row(target_base, target_cover));
        let mut masks = vec![0; self.masks.len()];
        for (base, &mask) in self.masks.iter().enumerate() {
            if base != target_base {
                masks[base] = 1 << target_cover;
                let is_no_fin = |&cover: &usize| !conflicts.contains(self.row(base, cover));
                for cover in ones(mask).filter(is_no_fin) {
                    masks[base] |= 1 << cover;
                }
            }
        }
        masks
    }

    fn report(&self, fish: Selection, findings: &mut Findings) {
        let matrix = self.position.matrix;
        let fins = self.fins(fish);
        let covers_used = ones(fish.members).fold(0, |used, base| used | self.masks[base]);
        if fins.is_empty() || fish.union & !covers_used != 0 {
            return;
        }
        let mut out = self.plane.eliminations(matrix, self.masks, fish);
        out &= &self.position.seen_by(fins.iter());
        findings.add_removal(self.rating(fish), out, || {
            Reason::Finned(FinnedFish {
                bases: self.plane.base_columns(matrix, fish.members),
                covers: self.plane.transposed().base_columns(matrix, fish.union),
                fins,
            })
        });
    }

    fn fins(&self, fish: Selection) -> RowSet {
        let mut fins = self.position.matrix.row_set([]);
        for base in ones(fish.members) {
            fins.extend(ones(self.masks[base] & !fish.union).map(|cover| self.row(base, cover)));
        }
        fins
    }

    /// A fish is sashimi if, without its fins, a base would have a single.
    fn rating(&self, fish: Selection) -> Rating {
        let has_single = |base: usize| (self.masks[base] & fish.union).count_ones() == 1;
        let is_sashimi = ones(fish.members).any(has_single);
        match (self.size, is_sashimi) {
            (2, false) => Rating::new("finned X-wing", 41),
            (2, true) => Rating::new("sashimi X-wing", 42),
            (3, false) => Rating::new("finned swordfish", 52),
            (3, true) => Rating::new("sashimi swordfish", 54),
            (4, false) => Rating::new("finned jellyfish", 62),
            (4, true) => Rating::new("sashimi jellyfish", 64),
            _ => unreachable!("the ladder has no such fish"),
        }
    }

    fn row(&self, base: usize, cover: usize) -> Row {
        self.plane.row(self.position.matrix, base, cover)
    }
}
