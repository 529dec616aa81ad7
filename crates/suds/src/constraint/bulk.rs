//! Measures constraints, so that rules which would fill the memory can be refused.

use super::condition::Condition;
use super::set::Constraints;
use super::sum::Sum;
use crate::model::Geometry;

/// How many constraints of each kind there are at some time.
#[derive(Clone, Copy)]
pub(crate) struct Counts {
    houses: usize,
    pairs: usize,
    cages: usize,
    conditions: usize,
}

impl Constraints {
    pub fn counts(&self) -> Counts {
        // Every field is named, so that a new kind of constraint cannot be overlooked here.
        let Self { geometry: _, boxes: _, houses, pairs, cages, conditions } = self;
        Counts {
            houses: houses.len(),
            pairs: pairs.len(),
            cages: cages.len(),
            conditions: conditions.len(),
        }
    }

    /// About how many entries it takes to tabulate the constraints that came after `earlier`: pairs
    /// of digits, sets of digits, and moves.
    pub fn bulk_since(&self, earlier: Counts) -> usize {
        let size = self.geometry.size;
        // A rule may take the boxes away.
        let houses = self.houses.len().saturating_sub(earlier.houses) * size * size;
        let pairs = (self.pairs.len() - earlier.pairs) * size;
        let cages = self.cages[earlier.cages..].iter().map(|cage| cage.combinations.len());
        let conditions = self.conditions[earlier.conditions..].iter();
        let conditions = conditions.map(|condition| bulk(condition, self.geometry));
        houses + pairs + cages.chain(conditions).sum::<usize>()
    }
}

fn bulk(condition: &Condition, geometry: Geometry) -> usize {
    match condition {
        Condition::Restriction(_) => geometry.size,
        Condition::Relation(_) => geometry.size * geometry.size,
        Condition::Sum(sum) => partial_sums(sum, geometry) * geometry.size,
        Condition::Automaton(automaton) => {
            let moves: usize = automaton.moves.iter().flatten().map(|step| step.digits.len()).sum();
            // One with few moves may still have had many states to drop.
            moves.max(automaton.cells.len() * geometry.size * geometry.size)
        }
    }
}

/// A bound on the number of different sums that can be reached before each term, and finished.
fn partial_sums(sum: &Sum, geometry: Geometry) -> usize {
    let rests = sum.rests(geometry);
    let widths =
        Vec::from_iter(rests.iter().map(|rest| rest.end().abs_diff(*rest.start()) as usize));
    widths.iter().map(|&after| 1 + after.min(widths[0] - after)).sum()
}
