//! Works back from some marks to those that they rest on, and leaves out all the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::mark::{
    Cause, Conflict, Ground, Inference, Mark, MarkId, Premise, Proof, Reading, Refutation,
};
use super::mask::Mask;
use super::reasoner::Reasoner;
use crate::model::{CategoryId, Fact, Symbol};

impl Reasoner<'_> {
    /// The proof of a conflict that arose from the mark `supposition`.
    pub(super) fn refutation(&self, supposition: MarkId, conflict: Conflict) -> Refutation {
        let proof = self.prove(supposition, vec![supposition], Some(conflict));
        Refutation { supposed: self.grid[supposition].fact, proof }
    }

    /// The inferences from the mark `start` on that the `goals` and the `conflict` need.
    pub(super) fn prove(
        &self,
        start: MarkId,
        goals: Vec<MarkId>,
        conflict: Option<Conflict>,
    ) -> Proof {
        let mut wanted = BTreeSet::from_iter(goals);
        let mut inferences = Vec::new();
        if let Some(conflict) = conflict {
            let inference = self.inference_of_conflict(conflict);
            wanted.extend(support_of(&inference));
            inferences.push(inference);
        }
        while let Some(&last) = wanted.last()
            && last >= start
        {
            let Mark { batch, cause, .. } = &self.grid[last];
            let wanted_in_batch = wanted.split_off(batch);
            let inference = self.inference_of_marks(cause, &wanted_in_batch);
            wanted.extend(support_of(&inference));
            inferences.push(inference);
        }
        inferences.reverse();
        Proof { inferences, outside: wanted.into_iter().collect() }
    }

    fn inference_of_conflict(&self, conflict: Conflict) -> Inference {
        let premises = match conflict {
            Conflict::Opposite(id) => vec![id, self.grid.last_id()],
            Conflict::NoOption(symbol, category) => self.crosses(symbol, category, Mask::EMPTY),
            Conflict::Clue(reading) => self.clue_premises(reading, self.grid.next_id(), &[None]),
        };
        Inference {
            ground: Ground::Conflict(conflict),
            marks: Vec::new(),
            premises: self.with_support(&premises),
        }
    }

    /// For some marks of one batch.
    fn inference_of_marks(&self, cause: &Cause, marks: &BTreeSet<MarkId>) -> Inference {
        Inference {
            ground: Ground::Cause(cause.clone()),
            marks: marks.iter().map(|&id| (id, self.grid[id].fact)).collect(),
            premises: self.with_support(&self.premises_of(marks)),
        }
    }

    fn with_support(&self, premises: &[MarkId]) -> Vec<Premise> {
        premises.iter().map(|&id| self.premise(id)).collect()
    }

    /// A mark, with those that steps state and from which it follows by copying along ticks.
    pub(super) fn premise(&self, id: MarkId) -> Premise {
        let mut pending = BTreeSet::from([id]);
        let mut support = BTreeSet::new();
        let mut through = BTreeSet::new();
        while let Some(id) = pending.pop_last() {
            match self.grid[id].cause {
                Cause::Tick(tick) => {
                    pending.insert(tick);
                }
                Cause::Carried { tick, mark } => {
                    pending.insert(tick);
                    pending.insert(mark);
                    let Fact { a, b, .. } = self.grid[tick].fact;
                    through.insert(if self.grid[mark].fact.mentions(a) { a } else { b });
                }
                _ => {
                    support.insert(id);
                }
            }
        }
        let fact = self.grid[id].fact;
        through.retain(|&symbol| !fact.mentions(symbol));
        Premise { fact, support, through }
    }

    /// What some marks of one batch rest on.
    fn premises_of(&self, marks: &BTreeSet<MarkId>) -> Vec<MarkId> {
        let shape = self.grid.shape;
        let mut premises = Vec::new();
        // The marks from one reading of a clue are justified together, to share their premises.
        let mut denials: BTreeMap<(Reading, MarkId), Vec<Option<Fact>>> = BTreeMap::new();
        for &id in marks {
            let Mark { fact, cause, batch } = &self.grid[id];
            match cause {
                Cause::Given | Cause::Supposed | Cause::Tick(_) | Cause::Carried { .. } => {}
                Cause::LastOption => {
                    let last = Mask::only(shape.index_of(fact.b));
                    premises.extend(self.crosses(fact.a, shape.category_of(fact.b), last));
                }
                Cause::Clue(reading) => {
                    denials.entry((*reading, *batch)).or_default().push(Some(fact.negated()));
                }
                Cause::Disjoint(axis) => premises.extend(self.disjoint_premises(id, *axis)),
                Cause::Subset { members, options } => {
                    for member in self.grid.members(shape.category_of(fact.a), *members) {
                        premises.extend(self.crosses(member, shape.category_of(fact.b), *options));
                    }
                }
                Cause::Refuted(refutation) => premises.extend(&refutation.proof.outside),
            }
        }
        for ((reading, batch), denials) in denials {
            premises.extend(self.clue_premises(reading, batch, &denials));
        }
        without_repeats(premises)
    }

    /// The crosses in a line, but for those with the symbols of `except`.
    fn crosses(&self, symbol: Symbol, category: CategoryId, except: Mask) -> Vec<MarkId> {
        let crossed = self.grid.crossed(symbol, category) - except;
        self.grid.members(category, crossed).map(|other| self.grid.id(symbol, other)).collect()
    }

    /// The earlier crosses along `axis` of both symbols of the mark `id`. Fewer might do, but then
    /// the options that the step lists would not be those that the grid shows.
    fn disjoint_premises(&self, id: MarkId, axis: CategoryId) -> Vec<MarkId> {
        let Fact { a, b, .. } = self.grid[id].fact;
        let mut crosses = self.crosses(a, axis, Mask::EMPTY);
        crosses.extend(self.crosses(b, axis, Mask::EMPTY));
        crosses.retain(|&cross| cross < id);
        crosses
    }

    /// As few marks before `end` as it takes for a clue to refute each of `denials`; for `None`, to
    /// fail outright. Ticks are kept before crosses, since they say more, and early marks before
    /// late ones, which rest on more.
    fn clue_premises(
        &self,
        reading: Reading,
        end: MarkId,
        denials: &[Option<Fact>],
    ) -> Vec<MarkId> {
        let blank = self.blank_problem(reading);
        let suffice = |premises: &[MarkId]| {
            let mut problem = blank.clone();
            for &id in premises {
                problem.assume(self.grid[id].fact);
            }
            denials.iter().all(|&denial| problem.refutes(denial))
        };
        if suffice(&[]) {
            return Vec::new();
        }
        let mut premises = blank.relevant_marks(&self.grid, end);
        premises.sort_by_key(|&id| !self.grid[id].fact.is_tick);
        for index in (0..premises.len()).rev() {
            let id = premises.remove(index);
            if !suffice(&premises) {
                premises.insert(index, id);
            }
        }
        premises
    }
}

fn support_of(inference: &Inference) -> impl Iterator<Item = &MarkId> {
    inference.premises.iter().flat_map(|premise| &premise.support)
}

/// Keeps the first of each.
fn without_repeats(ids: Vec<MarkId>) -> Vec<MarkId> {
    let mut seen = BTreeSet::new();
    let mut unique = Vec::new();
    for id in ids {
        let is_new = seen.insert(id);
        if is_new {
            unique.push(id);
        }
    }
    unique
}
