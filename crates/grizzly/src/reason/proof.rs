//! Works back from some marks to those that they rest on, and leaves out all the rest.

use std::collections::BTreeSet;

use super::grid::{Cause, Conflict, Fact, Id};
use super::local::Local;
use super::rules::Reasoner;

/// Marks that were made together, or a contradiction.
pub(super) struct Inference {
    pub ground: Ground,
    pub marks: Vec<(Id, Fact)>,
    pub premises: Vec<Premise>,
}

/// A fact that an inference uses, and the marks that make it obvious.
pub(super) struct Premise {
    pub fact: Fact,
    pub support: BTreeSet<Id>,
}

pub(super) enum Ground {
    Cause(Cause),
    Conflict(Conflict),
}

pub(super) struct Refutation {
    pub supposed: Fact,
    /// From the supposition to the contradiction.
    pub inferences: Vec<Inference>,
    /// The marks from before the supposition that it rests on.
    pub outside: Vec<Id>,
}

impl Reasoner<'_> {
    /// The proof of a conflict that arose from the mark `start`.
    pub(super) fn refutation(&self, start: Id, conflict: Conflict) -> Refutation {
        let (inferences, outside) = self.prove(start, vec![start], Some(conflict));
        Refutation { supposed: self.grid.trail[start].fact, inferences, outside }
    }

    /// The inferences from mark `start` on that the goals need, and the earlier marks that those cite.
    pub(super) fn prove(
        &self,
        start: Id,
        goals: Vec<Id>,
        conflict: Option<Conflict>,
    ) -> (Vec<Inference>, Vec<Id>) {
        let trail = &self.grid.trail;
        let (mut wanted, mut inferences) = (BTreeSet::from_iter(goals), Vec::new());
        let mut infer =
            |ground, marks: BTreeSet<Id>, premises: Vec<Id>, wanted: &mut BTreeSet<Id>| {
                let premises: Vec<_> = premises
                    .into_iter()
                    .map(|id| Premise { fact: trail[id].fact, support: self.support(id) })
                    .collect();
                wanted.extend(premises.iter().flat_map(|premise| &premise.support));
                inferences.push(Inference {
                    ground,
                    marks: marks.into_iter().map(|id| (id, trail[id].fact)).collect(),
                    premises,
                });
            };
        if let Some(conflict) = conflict {
            let premises = match conflict {
                Conflict::Opposite(id) => vec![id, trail.len() - 1],
                Conflict::Empty(symbol, category) => self.crosses(symbol, category, !0),
                Conflict::Clue { part, axis } => {
                    self.clue_premises(part, axis, trail.len(), &[None])
                }
            };
            infer(Ground::Conflict(conflict), BTreeSet::new(), premises, &mut wanted);
        }
        while let Some(&last) = wanted.last().filter(|&&last| last >= start) {
            let marks = wanted.split_off(&trail[last].group);
            let premises = self.premises(&marks);
            infer(Ground::Cause(trail[last].cause.clone()), marks, premises, &mut wanted);
        }
        inferences.reverse();
        (inferences, wanted.into_iter().collect())
    }

    /// The marks that steps state, from which this one follows by copying along ticks.
    fn support(&self, id: Id) -> BTreeSet<Id> {
        let (mut pending, mut support) = (BTreeSet::from([id]), BTreeSet::new());
        while let Some(id) = pending.pop_last() {
            match self.grid.trail[id].cause {
                Cause::Tick(tick) => pending.extend([tick]),
                Cause::Through(tick, other) => pending.extend([tick, other]),
                _ => support.extend([id]),
            }
        }
        support
    }

    fn crosses(&self, symbol: usize, category: usize, among: u32) -> Vec<Id> {
        let crossed = self
            .grid
            .crossed(symbol, category)
            .filter(|other| among >> (other % self.grid.width) & 1 == 1);
        crossed.map(|other| self.grid.id(symbol, other)).collect()
    }

    /// What some marks of one group rest on.
    fn premises(&self, marks: &BTreeSet<Id>) -> Vec<Id> {
        let (grid, mut premises) = (&self.grid, Vec::new());
        let mut by_part = std::collections::BTreeMap::<_, Vec<_>>::new();
        for &id in marks {
            let (mark, Fact { a, b, .. }) = (&grid.trail[id], grid.trail[id].fact);
            match &mark.cause {
                Cause::Supposed | Cause::Tick(_) | Cause::Through(..) => {}

                Cause::Last => {
                    premises.extend(self.crosses(a, b / grid.width, !(1 << (b % grid.width))))
                }

                Cause::Clue { part, axis } => by_part
                    .entry((*part, *axis, mark.group))
                    .or_default()
                    .push(Some(mark.fact.negated())),
                Cause::Disjoint(axis) => {
                    let crossed = |symbol, other| {
                        (grid.known(symbol, other) == Some(false))
                            .then(|| grid.id(symbol, other))
                            .filter(|&cross| cross < id)
                    };
                    let options = grid.members(*axis, !0 >> (32 - grid.width));
                    premises.extend(
                        options.filter_map(|other| crossed(a, other).or(crossed(b, other))),
                    );
                }
                Cause::Subset { members, options } => {
                    premises.extend(
                        grid.members(a / grid.width, *members)
                            .flat_map(|member| self.crosses(member, b / grid.width, !options)),
                    );
                }
                Cause::Refuted(refutation) => premises.extend(&refutation.outside),
            }
        }
        by_part.iter().for_each(|(&(part, axis, end), denials)| {
            premises.extend(self.clue_premises(part, axis, end, denials))
        });
        let mut seen = BTreeSet::new();
        premises.retain(|&id| seen.insert(id));
        premises
    }

    /// As few marks before `end` as it takes for a clue to refute each of `denials`. Ticks are kept
    /// before crosses, since they say more, and early marks before late ones, which rest on more.
    fn clue_premises(
        &self,
        part: usize,
        axis: usize,
        end: Id,
        denials: &[Option<Fact>],
    ) -> Vec<Id> {
        let blank = Local::blank(self.puzzle, self.parts[part].1, axis);
        let suffice = |ids: &[Id]| {
            let mut local = blank.clone();
            ids.iter().for_each(|&id| local.assume(self.grid.trail[id].fact));
            denials.iter().all(|&denial| local.refutes(denial))
        };
        let mut ids = if suffice(&[]) { Vec::new() } else { blank.marks(&self.grid, end) };
        ids.sort_by_key(|&id| !self.grid.trail[id].fact.same);
        for at in (0..ids.len()).rev() {
            let id = ids.remove(at);
            if !suffice(&ids) {
                ids.insert(at, id);
            }
        }
        ids
    }
}
