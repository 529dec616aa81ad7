//! The ways to split a subproblem in two, so that its relaxation's solution is on neither side.

use foldhash::HashSet;
use smallvec::SmallVec;
use typed_index_collections::{TiVec, ti_vec};

use super::propagator::Fate;
use super::relaxation::Relaxation;
use super::subproblem::{Decision, ModelConstraint, ModelVariable, Subproblem};
use super::twins::Twins;
use crate::matrix::Lists;
use crate::relax::{Constraint, Limits, Variable};

/// An amount that is this close to 0 or 1 is taken for whole.
pub const WHOLE_TOLERANCE: f64 = 1e-6;
/// A constraint whose fractional variables have more 1s is not paired, which could take quadratic time.
const MOST_PARTNERS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Split {
    /// Whether the one variable that covers the first constraint covers the second too. This is Ryan
    /// and Foster's rule. Both its sides drop many variables, where dropping one would change little.
    Pair(Constraint, Constraint),
    /// Whether a variable is taken.
    Single(Variable),
}

/// A split, in words that hold in every subproblem.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SplitName {
    Pair(ModelConstraint, ModelConstraint),
    Single(ModelVariable),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    No,
    Yes,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::No, Self::Yes];

    pub fn other(self) -> Self {
        if self == Self::No { Self::Yes } else { Self::No }
    }
}

/// A split, and how far the relaxation is on its side of yes.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub split: Split,
    pub share: f64,
}

impl Split {
    pub fn name(self, subproblem: &Subproblem) -> SplitName {
        let Subproblem { variables, constraints, .. } = subproblem;
        match self {
            Self::Pair(first, second) => SplitName::Pair(constraints[first], constraints[second]),
            Self::Single(variable) => SplitName::Single(variables[variable]),
        }
    }

    /// What it means to be on one `side`.
    pub fn decisions(self, side: Side, subproblem: &Subproblem, twins: &Twins) -> Vec<Decision> {
        let program = &subproblem.program;
        let members = |of: Constraint, other: Constraint, is_in_other: bool| {
            let is_wanted = move |variable: &Variable| {
                program.entries[*variable].contains(&other) == is_in_other
            };
            program.members[of].iter().copied().filter(is_wanted)
        };
        let dropped = |variable| (variable, Fate::Dropped);
        let live = |twin| subproblem.variables.binary_search(&twin).ok();
        match (self, side) {
            (Self::Pair(first, second), Side::No) => {
                members(first, second, true).map(dropped).collect()
            }
            (Self::Pair(first, second), Side::Yes) => {
                let is_full = program.limits[second].most == 1;
                let of_second = members(second, first, false).filter(|_| is_full);
                members(first, second, false).chain(of_second).map(dropped).collect()
            }
            (Self::Single(variable), Side::No) => twins
                .starting_at(subproblem.variables[variable])
                .filter_map(live)
                .map(dropped)
                .collect(),
            (Self::Single(variable), Side::Yes) => {
                let earlier = twins.up_to(subproblem.variables[variable]).filter_map(live);
                earlier.map(|twin| (twin, Fate::Taken)).collect()
            }
        }
    }
}

pub fn is_fractional(amount: f64) -> bool {
    WHOLE_TOLERANCE < amount && amount < 1.0 - WHOLE_TOLERANCE
}

/// The splits that the relaxation's solution is on neither side of. There are none if its rows are whole.
pub fn candidates(relaxation: &Relaxation) -> Vec<Candidate> {
    let Relaxation { subproblem, amounts, .. } = relaxation;
    let fractional: Vec<Variable> =
        amounts.keys().filter(|&variable| is_fractional(amounts[variable])).collect();
    if !fractional.first().is_some_and(|&variable| subproblem.is_row(variable)) {
        return Vec::new();
    }
    let pairs = pairs(relaxation, &fractional);
    if !pairs.is_empty() {
        return pairs;
    }
    let single = |&variable| Candidate { split: Split::Single(variable), share: amounts[variable] };
    fractional.iter().map(single).collect()
}

/// The fractional variables that two constraints share, by their places among them all.
type Shared = SmallVec<[usize; 4]>;

/// Of the pairs that share the same `fractional` variables, only the first is given.
fn pairs(relaxation: &Relaxation, fractional: &[Variable]) -> Vec<Candidate> {
    let program = &relaxation.subproblem.program;
    let mut entries: Lists<usize, Constraint> = Lists::with_capacity(fractional.len());
    for &variable in fractional {
        entries.push(program.entries[variable].iter().copied());
    }
    let members = entries.transposed(program.constraints(), |&constraint| constraint);

    let mut candidates = Vec::new();
    let mut shared: TiVec<Constraint, Shared> = ti_vec![Shared::new(); program.constraints()];
    let mut seen = HashSet::default();
    for first in program.limits.keys().filter(|&first| program.limits[first] == Limits::ONCE) {
        let rows = &members[first];
        let others = || rows.iter().flat_map(|&row| entries[row].iter().map(move |&it| (row, it)));
        if others().nth(MOST_PARTNERS).is_some() {
            continue;
        }
        for (row, second) in others() {
            shared[second].push(row);
        }
        for (_, second) in others() {
            let in_both = std::mem::take(&mut shared[second]);
            let share = in_both.iter().map(|&row| relaxation.amounts[fractional[row]]).sum();
            if in_both.len() < rows.len() && is_fractional(share) && seen.insert(in_both) {
                candidates.push(Candidate { split: Split::Pair(first, second), share });
            }
        }
    }
    candidates
}
