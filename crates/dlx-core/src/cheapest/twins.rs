//! Rows that can stand in for each other in any solution, and differ only in cost.
//!
//! A column that takes 14 of 34 such *twins* has over a billion choices, many of which may cost the
//! same. But a solution is no dearer for taking the cheapest of them. So the search takes twins in order
//! of cost, and the other solutions are made from those that it finds.

use std::collections::BTreeSet;

use foldhash::HashMap;
use typed_index_collections::{TiVec, ti_vec};

use super::subproblem::{ModelVariable, Subproblem};
use crate::relax::{Constraint, Variable};

pub struct Twins {
    /// For each row, the twins before and after it in order of cost and then of number.
    earlier: TiVec<ModelVariable, Option<ModelVariable>>,
    later: TiVec<ModelVariable, Option<Step>>,
}

#[derive(Clone, Copy)]
struct Step {
    to: ModelVariable,
    extra_cost: u64,
}

impl Twins {
    /// Those of a `whole` model.
    pub fn of(whole: &Subproblem) -> Self {
        let mut earlier = ti_vec![None; whole.variables.len()];
        let mut later = ti_vec![None; whole.variables.len()];
        let mut firsts: HashMap<&[Constraint], Variable> = HashMap::default();
        firsts.reserve(whole.rows);
        let mut members = Vec::new();
        for row in whole.live_rows() {
            let first = *firsts.entry(&whole.program.entries[row]).or_insert(row);
            if first != row {
                members.extend([first, row].map(|member| (first, whole.costs[member], member)));
            }
        }
        members.sort_unstable();
        members.dedup();
        for class in members.chunk_by(|a, b| a.0 == b.0) {
            for (&(_, from_cost, from), &(_, to_cost, to)) in class.iter().zip(&class[1..]) {
                let [from, to] = [from, to].map(|row| whole.variables[row]);
                earlier[to] = Some(from);
                later[from] = Some(Step { to, extra_cost: to_cost - from_cost });
            }
        }
        Self { earlier, later }
    }

    /// `row`, and the twins that are taken before it.
    pub fn up_to(&self, row: ModelVariable) -> impl Iterator<Item = ModelVariable> {
        std::iter::successors(Some(row), |&row| self.earlier[row])
    }

    /// `row`, and the twins that are taken only after it.
    pub fn starting_at(&self, row: ModelVariable) -> impl Iterator<Item = ModelVariable> {
        std::iter::successors(Some(row), |&row| self.later[row].map(|step| step.to))
    }

    /// The solutions that come of taking later twins of the variables `taken`, with itself. They
    /// come in order of cost.
    pub fn variants(&self, mut taken: Vec<ModelVariable>, cost: u128) -> Variants<'_> {
        taken.sort_unstable();
        Variants { twins: self, pending: BTreeSet::from([(cost, taken)]) }
    }
}

pub struct Variants<'t> {
    twins: &'t Twins,
    /// A step leads to a solution that sorts later, so none comes back once it has left.
    pending: BTreeSet<(u128, Vec<ModelVariable>)>,
}

impl Variants<'_> {
    /// The next, if it costs less than `to_beat`. At most so many `more` will be asked for.
    pub fn next(&mut self, to_beat: Option<u128>, more: u64) -> Option<Vec<ModelVariable>> {
        let is_cheap = |cost: u128| to_beat.is_none_or(|to_beat| cost < to_beat);
        let (cost, taken) = self.pending.pop_first().filter(|&(cost, _)| is_cheap(cost))?;
        let mut steps = self.open_steps(&taken);
        steps.truncate(usize::try_from(more).unwrap_or(usize::MAX));
        for (place, step) in steps {
            let cost = cost + u128::from(step.extra_cost);
            if is_cheap(cost) {
                let mut variant = taken.clone();
                variant[place] = step.to;
                variant.sort_unstable();
                self.pending.insert((cost, variant));
            }
        }
        while self.pending.len() as u64 > more {
            self.pending.pop_last();
        }
        Some(taken)
    }

    /// The steps that lead out of `taken`, cheapest first, each with the place that it starts from.
    fn open_steps(&self, taken: &[ModelVariable]) -> Vec<(usize, Step)> {
        let mut open = Vec::new();
        for (place, &row) in taken.iter().enumerate() {
            if let Some(step) = self.twins.later[row]
                && taken.binary_search(&step.to).is_err()
            {
                open.push((place, step));
            }
        }
        open.sort_by_key(|(_, step)| step.extra_cost);
        open
    }
}
