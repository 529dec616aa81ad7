//! The rivals of a single that no house rules out, but only a rule against some other repeat. Those
//! go without a step of their own, and a player who scans the houses still sees them open.

use super::terms::Terms;
use crate::constraint::Constraints;
use crate::encode::Requirement;
use crate::model::{BLANK, Cell, Grid, Placement, and_list};
use crate::puzzle::Puzzle;
use crate::reason::submatrix::Column;

/// A filled cell whose digit another may not repeat.
#[derive(PartialEq)]
struct Obstacle {
    cell: Cell,
    /// How the two are related: `on one thermometer`.
    relation: String,
}

/// Sentences such as `r3c3 cannot repeat the 1 in r2c2 (on one thermometer).`, each after a space,
/// for what `column` has lost in that way to the digits that are `reached`.
pub(super) fn closed_rivals(
    terms: &Terms<'_>,
    puzzle: &Puzzle,
    reached: &Grid,
    column: Column,
) -> String {
    let constraints = terms.matrix().constraints();
    if constraints.pairs.is_empty() && constraints.cages.is_empty() {
        return String::new();
    }
    let mut closed: Vec<(Obstacle, Vec<String>)> = Vec::new();
    for rival in placements(terms, column) {
        let is_open =
            reached.get(rival.cell) == BLANK && puzzle.allowed(rival.cell).contains(rival.digit);
        if !is_open || is_in_a_house_already(constraints, reached, rival) {
            continue;
        }
        let Some(obstacle) = obstacle(constraints, reached, rival) else { continue };
        let name = terms.phrases.cell(rival.cell);
        match closed.iter_mut().find(|(other, _)| *other == obstacle) {
            Some((_, names)) => names.push(name),
            None => closed.push((obstacle, vec![name])),
        }
    }
    let sentence = |(Obstacle { cell, relation }, names): (Obstacle, Vec<String>)| {
        let digit = terms.phrases.digit(reached.get(cell));
        let cell = terms.phrases.cell(cell);
        format!(" {} cannot repeat the {digit} in {cell} ({relation}).", and_list(names))
    };
    closed.into_iter().map(sentence).collect()
}

/// All that would meet a column in an empty grid.
fn placements(terms: &Terms<'_>, column: Column) -> Vec<Placement> {
    let matrix = terms.matrix();
    let (cells, digit) = match matrix.requirement(column) {
        Requirement::Cell(cell) => {
            let digits = matrix.geometry().digits();
            return digits.iter().map(|digit| Placement { cell, digit }).collect();
        }
        Requirement::HouseDigit(house, digit) => (&house.cells, digit),
        Requirement::CageDigit(cage, digit) => (&matrix.constraints().cages[cage].cells, digit),
        Requirement::Cage(_) | Requirement::PairDigit(..) => return Vec::new(),
    };
    cells.iter().map(|&cell| Placement { cell, digit }).collect()
}

fn is_in_a_house_already(constraints: &Constraints, reached: &Grid, rival: Placement) -> bool {
    let houses = constraints.houses.iter().filter(|house| house.cells.contains(&rival.cell));
    houses.flat_map(|house| &house.cells).any(|&cell| reached.get(cell) == rival.digit)
}

fn obstacle(constraints: &Constraints, reached: &Grid, rival: Placement) -> Option<Obstacle> {
    let holder = |cells: &[Cell]| {
        let holder = cells.iter().copied().find(|&cell| reached.get(cell) == rival.digit);
        holder.filter(|_| cells.contains(&rival.cell))
    };
    let by_pair = constraints.pairs.iter().find_map(|pair| {
        Some(Obstacle { cell: holder(&pair.cells)?, relation: pair.relation.to_owned() })
    });
    by_pair.or_else(|| {
        constraints.cages.iter().find_map(|cage| {
            let cell = holder(&cage.cells)?;
            Some(Obstacle { cell, relation: format!("in {}", cage.name(constraints.geometry)) })
        })
    })
}
