//! Learns a clause from a conflict: resolves back to the first unique implication point, then shortens
//! the clause.
//!
//! Taking a row rules out dozens of others, so a clause has many literals from each earlier level.
//! Mostly one literal of that level implies them all, and takes their place. This is Fleury and
//! Biere's *shrinking*. Where there is none, the literals that the others imply are dropped.

use std::convert::Infallible;
use std::ops::ControlFlow;

use typed_index_collections::{TiVec, ti_vec};

use super::constraints::{Conflict, Constraints};
use super::literal::{Lit, Var};
use super::trail::{Reason, Trail};
use crate::fuel::Fuel;

/// How far back to look for a proof that a literal is implied. This bounds the recursion.
const DEEPEST: u32 = 40;
/// A shrunk clause is quicker to read, but says less. With more levels than this it is little more
/// than a list of the decisions, which never come together again.
const MOST_LEVELS_TO_SHRINK: usize = 10;
/// The fuel for each variable that an analysis looks at.
const FUEL_PER_MARK: Fuel = 35;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by it.
    Covered,
    /// Known not to be implied by the clause.
    Independent,
}

pub struct Analysis {
    /// The learnt clause: the literal that it asserts, then the others from the latest back.
    pub clause: Vec<Lit>,
    /// The number of decision levels in the clause.
    pub glue: u32,
    /// Every variable that was marked. The first `involved` took part in the conflict.
    marked: Vec<Var>,
    involved: usize,
    marks: TiVec<Var, Mark>,
    /// The causes on the latest level that are still to be resolved.
    unresolved: u32,
    /// Whether each decision level is in the clause. All are false between analyses.
    has_level: Vec<bool>,
    /// The variables that shrinking has come to on its current level, as a list and as a set.
    reached: Vec<Var>,
    is_reached: TiVec<Var, bool>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            glue: 0,
            marked: Vec::new(),
            involved: 0,
            marks: ti_vec![Mark::Unseen; variables],
            unresolved: 0,
            has_level: vec![false; variables + 1],
            reached: Vec::new(),
            is_reached: ti_vec![false; variables],
        }
    }

    /// The variables that took part in the last conflict.
    pub fn involved(&self) -> &[Var] {
        &self.marked[..self.involved]
    }

    /// Needs a conflict that involves the latest decision.
    pub fn learn(&mut self, constraints: &mut Constraints, trail: &Trail, conflict: &Conflict) {
        for var in self.marked.drain(..) {
            self.marks[var] = Mark::Unseen;
        }
        self.clause.clear();
        let point = self.resolve(constraints, trail, conflict);
        self.involved = self.marked.len();
        self.shorten(constraints, trail);
        constraints.effort += FUEL_PER_MARK * self.marked.len() as Fuel;

        self.clause.push(!point);
        self.clause.reverse();
    }

    /// Replaces the latest cause by its own causes, until only one is on the latest level. Returns
    /// that one, the unique implication point, and leaves the others' negations in the clause.
    fn resolve(
        &mut self,
        constraints: &mut Constraints,
        trail: &Trail,
        conflict: &Conflict,
    ) -> Lit {
        if let Some(lit) = conflict.literal {
            self.add_cause(trail, lit);
        }
        let mut reason = conflict.reason;
        let mut latest_first = trail.literals().iter().rev();
        loop {
            constraints.touch(reason);
            let ControlFlow::Continue(()) = constraints.visit_causes(trail, reason, |cause| {
                self.add_cause(trail, cause);
                ControlFlow::<Infallible>::Continue(())
            });
            let latest = latest_first.find(|lit| self.marks[lit.var()] == Mark::Covered);
            let latest = *latest.expect("the conflict involves the latest decision");
            self.unresolved -= 1;
            if self.unresolved == 0 {
                return latest;
            }
            reason = trail.reason_for(latest.var());
        }
    }

    #[inline(always)]
    fn add_cause(&mut self, trail: &Trail, cause: Lit) {
        let level = trail.level_of(cause.var());
        if level == 0 || self.marks[cause.var()] != Mark::Unseen {
            return;
        }
        self.mark(cause.var(), Mark::Covered);
        if level < trail.level() {
            self.clause.push(!cause);
        } else {
            self.unresolved += 1;
        }
    }

    #[inline(always)]
    fn mark(&mut self, var: Var, mark: Mark) {
        self.marks[var] = mark;
        self.marked.push(var);
    }

    /// Shortens the clause a level at a time, earliest first, and counts the glue of what is left.
    fn shorten(&mut self, constraints: &Constraints, trail: &Trail) {
        let level_of = |lit: &Lit| trail.level_of(lit.var()) as usize;
        let mut long = std::mem::take(&mut self.clause);
        long.sort_unstable_by_key(|lit| trail.place_of(lit.var()));
        for lit in &long {
            self.has_level[level_of(lit)] = true;
        }
        let blocks = || long.chunk_by(|a, b| level_of(a) == level_of(b));
        let shrinks = blocks().count() <= MOST_LEVELS_TO_SHRINK;
        // The implication point is not in the clause yet, and has a level to itself.
        self.glue = 1;
        for block in blocks() {
            let length_before = self.clause.len();
            if shrinks && let Some(cause) = self.common_cause(constraints, trail, block) {
                self.clause.push(!cause);
            } else {
                for &lit in block {
                    if !self.is_redundant(constraints, trail, lit.var(), 0) {
                        self.clause.push(lit);
                    }
                }
            }
            self.glue += u32::from(self.clause.len() > length_before);
        }
        for lit in &long {
            self.has_level[level_of(lit)] = false;
        }
    }

    /// The latest literal that makes a whole `block` false, with no more help than the clause's
    /// earlier levels give. A block is the clause's literals of one level, in the trail's order.
    fn common_cause(
        &mut self,
        constraints: &Constraints,
        trail: &Trail,
        block: &[Lit],
    ) -> Option<Lit> {
        // A lone literal is its own cause, but may be dropped altogether.
        let [_, .., latest] = block else { return None };
        let level = trail.level_of(latest.var());
        for var in self.reached.drain(..) {
            self.is_reached[var] = false;
        }
        for lit in block {
            self.reach(lit.var());
        }
        let mut passed = 0;
        for &lit in trail.literals()[..=trail.place_of(latest.var())].iter().rev() {
            if !self.is_reached[lit.var()] {
                continue;
            }
            passed += 1;
            if passed == self.reached.len() {
                self.mark(lit.var(), Mark::Covered);
                return Some(lit);
            }
            let flow = constraints.visit_causes(trail, trail.reason_for(lit.var()), |cause| {
                if trail.level_of(cause.var()) == level {
                    self.reach(cause.var());
                } else if !self.is_covered(constraints, trail, cause.var(), 0) {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            });
            flow.continue_value()?;
        }
        unreachable!("every literal of a level comes after its decision")
    }

    #[inline(always)]
    fn reach(&mut self, var: Var) {
        if !self.is_reached[var] {
            self.is_reached[var] = true;
            self.reached.push(var);
        }
    }

    /// Whether the causes of `var`'s value are all in the clause, or follow from it.
    fn is_redundant(
        &mut self,
        constraints: &Constraints,
        trail: &Trail,
        var: Var,
        depth: u32,
    ) -> bool {
        let reason = trail.reason_for(var);
        if reason == Reason::Decision {
            return false;
        }
        let flow = constraints.visit_causes(trail, reason, |cause| {
            let is_covered = self.is_covered(constraints, trail, cause.var(), depth);
            if is_covered { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        flow.is_continue()
    }

    /// Whether `var`'s value is in the clause, or follows from it. Marks it with the answer.
    #[inline(always)]
    fn is_covered(
        &mut self,
        constraints: &Constraints,
        trail: &Trail,
        var: Var,
        depth: u32,
    ) -> bool {
        let level = trail.level_of(var);
        match self.marks[var] {
            _ if level == 0 => true,
            Mark::Covered => true,
            Mark::Independent => false,
            // It follows from its level's decision, which the clause has no part in.
            Mark::Unseen if !self.has_level[level as usize] => false,
            Mark::Unseen if depth == DEEPEST => false,
            Mark::Unseen => {
                let follows = self.is_redundant(constraints, trail, var, depth + 1);
                self.mark(var, if follows { Mark::Covered } else { Mark::Independent });
                follows
            }
        }
    }
}
