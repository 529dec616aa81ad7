//! Sets a killer. Each cell starts as a cage, and cages merge while the puzzle can still be solved.

use kit::Random;
use rand::prelude::*;

use super::criteria::Criteria;
use super::loosen::loosen;
use super::sketch::Sketch;
use crate::model::{Cell, Offset};
use crate::solve::Halt;

/// A 9×9 killer in a newspaper has about 30 cages, of up to five cells.
const CAGES_PER_100_CELLS: usize = 37;
const LARGEST_USUAL_CAGE: usize = 5;
/// One that is still too easy may have cages as large as this.
const LARGEST_CAGE: usize = 7;
/// A cage of one cell is a given in all but name. A 9×9 grid may keep three.
const CELLS_PER_SINGLE: usize = 25;

/// Says whether the cages came to look like a killer's. It may still be too easy.
pub(super) fn merge_cages(
    sketch: &mut Sketch,
    criteria: Criteria<'_>,
    random: &mut Random,
) -> Result<bool, Halt> {
    let geometry = sketch.geometry;
    let steps = [Offset { down: 0, right: 1 }, Offset { down: 1, right: 0 }];
    let mut edges = Vec::from_iter(geometry.cells_apart(&steps));
    edges.shuffle(random);
    let holds = |sketch: &Sketch| {
        sketch.puzzle().map_or(Ok(false), |puzzle| criteria.can_solve(&puzzle, &sketch.solution))
    };

    // Single cells go first: in pairs, or else into a neighbour.
    for singles in [2, 1] {
        let merge = |sketch: &mut Sketch, &edge: &[Cell; 2]| {
            edge.iter().filter(|&&cell| sketch.is_alone(cell)).count() == singles
                && sketch.merge(edge, LARGEST_USUAL_CAGE)
        };
        loosen(sketch, &edges, merge, holds)?;
    }
    let singles = geometry.cells().filter(|&cell| sketch.is_alone(cell)).count();
    if singles > geometry.cell_count() / CELLS_PER_SINGLE {
        return Ok(false);
    }

    let usual_count = geometry.cell_count() * CAGES_PER_100_CELLS / 100;
    let merge = |sketch: &mut Sketch, &edge: &[Cell; 2]| {
        sketch.cage_count() > usual_count && sketch.merge(edge, LARGEST_USUAL_CAGE)
    };
    loosen(sketch, &edges, merge, holds)?;
    harden(sketch, &edges, criteria)?;
    Ok(true)
}

/// Merges on, but only for as long as the puzzle is too easy.
fn harden(sketch: &mut Sketch, edges: &[[Cell; 2]], criteria: Criteria<'_>) -> Result<(), Halt> {
    let Some(puzzle) = sketch.puzzle() else { return Ok(()) };
    if !criteria.is_too_easy(&puzzle, &sketch.solution)? {
        return Ok(());
    }
    for largest in [LARGEST_USUAL_CAGE, LARGEST_CAGE] {
        for &edge in edges {
            let mut merged = sketch.clone();
            if !merged.merge(edge, largest) {
                continue;
            }
            if let Some(puzzle) = merged.puzzle()
                && criteria.admits(&puzzle, &sketch.solution)?
            {
                *sketch = merged;
                if !criteria.is_too_easy(&puzzle, &sketch.solution)? {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}
