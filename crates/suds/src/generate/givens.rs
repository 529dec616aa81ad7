//! Which numbers of givens a puzzle with one solution can have.

use super::symmetry::Symmetry;
use crate::model::Geometry;
use crate::puzzle::Puzzle;

/// Sizes of plain sudoku, each with the fewest givens that leave one solution. Exhaustive searches
/// found them: for 9×9, that of McGuire, Tugemann and Civario.
const FEWEST_GIVENS: [(usize, usize); 3] = [(4, 4), (6, 8), (9, 17)];

/// How many givens an easy puzzle keeps. With as few as it allows, each step is simple, but a
/// beginner has to hunt for the one cell where there is any.
pub(super) fn for_beginners(geometry: Geometry) -> usize {
    /// That is 38 of 81, as in a newspaper's easy puzzles.
    const PERCENT: usize = 47;
    /// A larger grid needs nearly that share to be easy at all.
    const LARGE_PERCENT: usize = 55;
    const LARGE_FROM: usize = 12;
    let percent = if geometry.size >= LARGE_FROM { LARGE_PERCENT } else { PERCENT };
    (geometry.cell_count() * percent + 50) / 100
}

/// Why no puzzle has `count` givens in this symmetry, if that is known. None has under `fewest`.
pub(super) fn obstacle(
    count: usize,
    fewest: usize,
    geometry: Geometry,
    symmetry: Symmetry,
) -> Option<String> {
    let size = geometry.size;
    let cells = geometry.cell_count();
    if count >= cells {
        return Some(format!("a {size}×{size} sudoku has {cells} cells, so it needs fewer givens"));
    }
    if count < fewest {
        return Some(format!(
            "a {size}×{size} sudoku needs at least {fewest} givens to have only one solution"
        ));
    }

    let sizes: Vec<usize> = symmetry.orbits(geometry).iter().map(Vec::len).collect();
    let fits = |count: &usize| can_total(*count, sizes.iter().copied());
    if fits(&count) {
        return None;
    }
    let below = (fewest..count).rev().find(fits);
    let above = (count..cells).find(fits);
    let nearest: Vec<String> = below.iter().chain(&above).map(ToString::to_string).collect();
    Some(format!(
        "{count} givens cannot have this symmetry on a {size}×{size} grid; try {}",
        nearest.join(" or ")
    ))
}

/// No puzzle with these rules has fewer givens, though none may have so few.
pub(super) fn fewest(empty: &Puzzle) -> usize {
    let size = empty.geometry().size;
    match FEWEST_GIVENS.iter().find(|(known_size, _)| *known_size == size) {
        Some(&(_, fewest)) if empty.rules.is_plain() => fewest,
        // Two digits that are both missing from the givens could be swapped in the solution.
        _ if empty.rules.treat_digits_alike() => size - 1,
        _ => 0,
    }
}

/// Whether some of the orbits with these `sizes` have exactly `total` cells. Under each symmetry,
/// all orbits of more than one cell have the same size.
pub(super) fn can_total(total: usize, sizes: impl Iterator<Item = usize>) -> bool {
    let mut left = total;
    let mut fixed_cells = 0;
    for size in sizes {
        if size == 1 {
            fixed_cells += 1;
        } else if size <= left {
            left -= size;
        }
    }
    left <= fixed_cells
}
