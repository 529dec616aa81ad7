//! Naked subsets, hidden subsets and fish: N *base* columns whose rows all lie in N *covers*.
//!
//! Each happens in one [`Plane`].

use super::plane::Plane;
use super::selection::for_each_selection;
use super::singles::leaves_single;
use crate::reason::deduction::Reason;
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SubsetKind {
    Naked,
    Hidden,
    /// Hidden subsets that leave a single in their house.
    DirectHidden,
    Fish,
}

/// Subsets of `size` bases.
pub fn find(position: &Position<'_>, kind: SubsetKind, size: usize, findings: &mut Findings) {
    let matrix = position.matrix;
    let constraints = matrix.constraints();
    let rating = rating(kind, size);
    let candidates = position.candidates();
    let mut search = |plane: Plane| {
        let masks = plane.masks(constraints, &candidates);
        let masks = &masks[..constraints.geometry.size];
        let open_bases = masks.iter().filter(|&&mask| mask != 0).count();
        if open_bases <= size {
            return;
        }
        for_each_selection(masks, size, size, &mut |subset| {
            let out = plane.eliminations(matrix, masks, subset);
            let in_plane = |column| plane.has_base(matrix, column);
            if kind == SubsetKind::DirectHidden && !leaves_single(position, &out, in_plane) {
                return;
            }
            findings.add_removal(rating, out, || Reason::Cover {
                bases: plane.base_columns(matrix, subset.members),
                covers: plane.transposed().base_columns(matrix, subset.union),
            });
        });
    };
    if kind == SubsetKind::Fish {
        for digit in constraints.geometry.digits().iter() {
            search(Plane::RowsOfDigit(digit));
            search(Plane::ColumnsOfDigit(digit));
        }
        return;
    }
    for house in 0..constraints.houses.len() {
        let plane = Plane::CellsOfHouse(house);
        search(if kind == SubsetKind::Naked { plane } else { plane.transposed() });
    }
}

fn rating(kind: SubsetKind, size: usize) -> Rating {
    match (kind, size) {
        (SubsetKind::DirectHidden, 2) => Rating::new("direct hidden pair", 20),
        (SubsetKind::DirectHidden, 3) => Rating::new("direct hidden triple", 25),
        (SubsetKind::Naked, 2) => Rating::new("naked pair", 30),
        (SubsetKind::Naked, 3) => Rating::new("naked triple", 36),
        (SubsetKind::Naked, 4) => Rating::new("naked quad", 50),
        (SubsetKind::Hidden, 2) => Rating::new("hidden pair", 34),
        (SubsetKind::Hidden, 3) => Rating::new("hidden triple", 40),
        (SubsetKind::Hidden, 4) => Rating::new("hidden quad", 54),
        (SubsetKind::Fish, 2) => Rating::new("X-wing", 32),
        (SubsetKind::Fish, 3) => Rating::new("swordfish", 38),
        (SubsetKind::Fish, 4) => Rating::new("jellyfish", 52),
        _ => unreachable!("the ladder has no such subset"),
    }
}
