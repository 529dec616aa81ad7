//! The constraints, and unit propagation over them.
//!
//! "At most one of these" is kept as a list and not as a clause for each pair, which would take
//! space in the square of a column's size. But a row may be in dozens of short lists with the same
//! neighbours, so those are merged for it when it is first taken. Larger limits keep a count.
//! Clauses watch two literals.

use std::ops::{ControlFlow, Range};

use typed_index_collections::{TiVec, ti_vec};

use super::clauses::{ClauseRef, Clauses, Quality};
use super::literal::Lit;
use super::trail::{LimitId, Reason, Trail, Value};
use crate::fuel::Fuel;
use crate::ones::ones;

// The fuel for each kind of work. A clause costs most, because it lies elsewhere in memory.
const FUEL_PER_PROPAGATION: Fuel = 20;
const FUEL_PER_LIMIT_LITERAL: Fuel = 2;
const FUEL_PER_MERGED_LITERAL: Fuel = 10;
const FUEL_PER_WATCH: Fuel = 3;
const FUEL_PER_CLAUSE: Fuel = 40;
const FUEL_PER_REDUCED_WORD: Fuel = 4;

/// Groups of up to this many literals are merged. Each literal that merges a group keeps its own
/// copy, so this bounds the memory for each 1 of the matrix.
const LARGEST_MERGED_GROUP: usize = 32;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. If it holds, the clause need not be read.
    blocker: Lit,
    clause: ClauseRef,
}

/// At most `most` of the literals hold, which is more than one.
struct Limit {
    most: u32,
    /// How many of its literals propagation has met.
    count: u32,
    literals: Vec<Lit>,
}

/// What happens when one literal becomes true.
#[derive(Clone, Default)]
struct Triggers {
    /// The literals that clauses of two literals force, and those that its merged groups do.
    implied: Vec<Lit>,
    /// Its other groups in `at_most_one`.
    groups: Vec<Range<u32>>,
    /// Whether some of those are short enough to be merged into `implied`.
    has_groups_to_merge: bool,
    limits: Vec<LimitId>,
}

/// Some literals that all hold, and cannot.
pub struct Conflict {
    pub reason: Reason,
    /// A literal that holds although `reason` refutes it, unless `reason` names all of them.
    pub literal: Option<Lit>,
}

/// What became of a watch whose literal is false.
enum Visited {
    /// It stays, with this blocker.
    Kept(Lit),
    /// The clause watches another literal.
    Moved,
    /// Every literal of the clause is false.
    Conflict,
}

pub struct Constraints {
    triggers: TiVec<Lit, Triggers>,
    /// The groups of which at most one literal holds, end to end.
    at_most_one: Vec<Lit>,
    /// The words that merging them has taken.
    merged_words: usize,
    limits: TiVec<LimitId, Limit>,
    clauses: Clauses,
    /// For each literal, the clauses to visit when it becomes false.
    watches: TiVec<Lit, Vec<Watch>>,
    /// How much of the trail has been propagated.
    propagated: usize,
    /// Work done and not yet paid for.
    pub effort: Fuel,
}

impl Constraints {
    pub fn new(variables: usize) -> Self {
        Self {
            triggers: ti_vec![Triggers::default(); 2 * variables],
            at_most_one: Vec::new(),
            merged_words: 0,
            limits: TiVec::new(),
            clauses: Clauses::default(),
            watches: ti_vec![Vec::new(); 2 * variables],
            propagated: 0,
            effort: 0,
        }
    }

    /// Says that at most `most` of `literals` hold. Only before the first propagation.
    pub fn add_limit(&mut self, most: u32, literals: Vec<Lit>) {
        if most == 1 {
            let start = self.at_most_one.len() as u32;
            let end = start + literals.len() as u32;
            for &lit in &literals {
                let triggers = &mut self.triggers[lit];
                triggers.groups.push(start..end);
                triggers.has_groups_to_merge |= literals.len() <= LARGEST_MERGED_GROUP;
            }
            self.at_most_one.extend(literals);
        } else {
            let limit = self.limits.next_key();
            for &lit in &literals {
                self.triggers[lit].limits.push(limit);
            }
            self.limits.push(Limit { most, count: 0, literals });
        }
    }

    /// Adds a clause whose first two literals are the last to have become false, if they are.
    /// Returns the reason that it gives for its first literal.
    pub fn add_clause(&mut self, literals: &[Lit], quality: Quality) -> Reason {
        match *literals {
            [] | [_] => Reason::Decision,
            [first, second] => {
                self.triggers[!first].implied.push(second);
                self.triggers[!second].implied.push(first);
                Reason::Implied(!second)
            }
            [first, second, ..] => {
                let clause = self.clauses.add(literals, quality);
                self.watches[first].push(Watch { blocker: second, clause });
                self.watches[second].push(Watch { blocker: first, clause });
                Reason::Clause(clause)
            }
        }
    }

    pub fn clause_words(&self) -> usize {
        self.clauses.words() + self.merged_words
    }

    /// Notes that a reason took part in a conflict.
    pub fn touch(&mut self, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            self.clauses.touch(clause);
        }
    }

    /// Calls `visit` with each literal that holds and is part of `reason`, until it breaks.
    #[inline(always)]
    pub fn visit_causes<B>(
        &self,
        trail: &Trail,
        reason: Reason,
        mut visit: impl FnMut(Lit) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match reason {
            Reason::Decision => {}
            Reason::Implied(lit) => visit(lit)?,
            Reason::Clause(clause) => {
                for lit in self.clauses.literals(clause) {
                    if trail.value(lit) != Value::True {
                        visit(!lit)?;
                    }
                }
            }
            Reason::Limit(limit) => {
                for &lit in &self.limits[limit].literals {
                    if trail.value(lit) == Value::True {
                        visit(lit)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// To be called before the trail is cut back to `length`.
    pub fn retract(&mut self, trail: &Trail, length: usize) {
        if length < self.propagated && !self.limits.is_empty() {
            for &lit in &trail.literals()[length..self.propagated] {
                for &limit in &self.triggers[lit].limits {
                    self.limits[limit].count -= 1;
                }
            }
        }
        self.propagated = self.propagated.min(length);
    }

    /// Assigns every literal that the trail forces.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        while let Some(&lit) = trail.literals().get(self.propagated) {
            self.propagated += 1;
            self.effort += FUEL_PER_PROPAGATION;
            if !self.limits.is_empty() {
                self.propagate_limits(trail, lit)?;
            }
            self.propagate_implications(trail, lit)?;
            self.propagate_clauses(trail, !lit)?;
        }
        Ok(())
    }

    /// Applies the clauses of two literals, and the groups of at most one.
    #[inline(always)]
    fn propagate_implications(&mut self, trail: &mut Trail, lit: Lit) -> Result<(), Conflict> {
        if self.triggers[lit].has_groups_to_merge {
            self.merge_groups(lit);
        }
        let triggers = &self.triggers[lit];
        let reason = Reason::Implied(lit);
        self.effort += FUEL_PER_LIMIT_LITERAL * triggers.implied.len() as Fuel;
        force_all(trail, &triggers.implied, reason)?;
        for &Range { start, end } in &triggers.groups {
            self.effort += FUEL_PER_LIMIT_LITERAL * Fuel::from(end - start);
            for &other in &self.at_most_one[start as usize..end as usize] {
                if other != lit {
                    force(trail, !other, reason)?;
                }
            }
        }
        Ok(())
    }

    /// Adds what the short groups of `lit` force to what it implies, without repeats.
    #[cold]
    fn merge_groups(&mut self, lit: Lit) {
        let Triggers { implied, groups, has_groups_to_merge, .. } = &mut self.triggers[lit];
        let length_before = implied.len();
        for group in groups.extract_if(.., |group| group.len() <= LARGEST_MERGED_GROUP) {
            let members = &self.at_most_one[group.start as usize..group.end as usize];
            implied.extend(members.iter().filter(|&&other| other != lit).map(|&other| !other));
        }
        self.effort += FUEL_PER_MERGED_LITERAL * implied.len() as Fuel;
        implied.sort_unstable();
        implied.dedup();
        implied.shrink_to_fit();
        self.merged_words += implied.len().saturating_sub(length_before);
        *has_groups_to_merge = false;
    }

    fn propagate_limits(&mut self, trail: &mut Trail, lit: Lit) -> Result<(), Conflict> {
        // Every count goes up before any conflict can return, since `retract` takes them all down.
        let limits = &self.triggers[lit].limits;
        for &id in limits {
            self.limits[id].count += 1;
        }
        for &id in limits {
            let limit = &self.limits[id];
            if limit.count < limit.most {
                continue;
            }
            self.effort += FUEL_PER_LIMIT_LITERAL * limit.literals.len() as Fuel;
            let reason = Reason::Limit(id);
            let holding = limit.literals.iter().filter(|&&other| trail.value(other) == Value::True);
            if holding.count() > limit.most as usize {
                return Err(Conflict { reason, literal: None });
            }
            for &other in &limit.literals {
                if trail.value(other) == Value::Unassigned {
                    trail.assign(!other, reason);
                }
            }
        }
        Ok(())
    }

    /// Visits the clauses that watch `falsified`, and closes the gaps of the watches that move.
    #[inline(always)]
    fn propagate_clauses(&mut self, trail: &mut Trail, falsified: Lit) -> Result<(), Conflict> {
        if self.watches[falsified].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified]);
        let mut seen = 0;
        let mut kept = 0;
        let mut result = Ok(());
        while let Some(&watch) = watches.get(seen) {
            seen += 1;
            watches[kept] = watch;
            kept += 1;
            if trail.value(watch.blocker) == Value::True {
                continue;
            }
            match self.visit_clause(trail, watch, falsified) {
                Visited::Kept(blocker) => watches[kept - 1].blocker = blocker,
                Visited::Moved => kept -= 1,
                Visited::Conflict => {
                    result = Err(Conflict { reason: Reason::Clause(watch.clause), literal: None });
                    break;
                }
            }
        }
        self.effort += FUEL_PER_WATCH * seen as Fuel;
        watches.drain(kept..seen);
        self.watches[falsified] = watches;
        result
    }

    /// Finds a clause another literal to watch, or else applies it.
    #[inline(always)]
    fn visit_clause(&mut self, trail: &mut Trail, watch: Watch, falsified: Lit) -> Visited {
        self.effort += FUEL_PER_CLAUSE;
        let mut clause = self.clauses.watched(watch.clause);
        let other = clause.other_watch(falsified);
        if trail.value(other) == Value::True {
            return Visited::Kept(other);
        }
        match clause.find_unwatched(|lit| trail.value(lit) != Value::False) {
            Some((lit, _)) if trail.value(lit) == Value::True => Visited::Kept(lit),
            Some((lit, place)) => {
                clause.move_watch(falsified, place);
                self.watches[lit].push(Watch { blocker: other, clause: watch.clause });
                Visited::Moved
            }
            None if trail.value(other) == Value::Unassigned => {
                trail.assign(other, Reason::Clause(watch.clause));
                Visited::Kept(watch.blocker)
            }
            None => Visited::Conflict,
        }
    }

    /// Forgets the learnt clauses that are not worth keeping, and drops what the known literals
    /// make needless. Only with no decision in force, and all propagated.
    pub fn reduce(&mut self, trail: &Trail) {
        let old = std::mem::take(&mut self.clauses);
        for watches in &mut self.watches {
            watches.clear();
        }
        let mut literals = Vec::new();
        for clause in old.worth_keeping() {
            if old.literals(clause).any(|lit| trail.value(lit) == Value::True) {
                continue;
            }
            let unassigned = |&lit: &Lit| trail.value(lit) == Value::Unassigned;
            literals.clear();
            literals.extend(old.literals(clause).filter(unassigned));
            self.add_clause(&literals, old.header(clause).quality.aged());
        }
        self.effort += FUEL_PER_REDUCED_WORD * old.words() as Fuel;
    }
}

/// Forces each of `literals`. Which of them hold already cannot be predicted, so those are first
/// sifted out without a branch.
#[inline(always)]
fn force_all(trail: &mut Trail, literals: &[Lit], reason: Reason) -> Result<(), Conflict> {
    for chunk in literals.chunks(u64::BITS as usize) {
        // A bit for each literal that does not hold.
        let mut wanting = 0;
        for &lit in chunk.iter().rev() {
            wanting = 2 * wanting + u64::from(trail.value(lit) != Value::True);
        }
        for index in ones(wanting) {
            force(trail, chunk[index], reason)?;
        }
    }
    Ok(())
}

/// Makes `lit` hold, unless its negation does.
#[inline(always)]
fn force(trail: &mut Trail, lit: Lit, reason: Reason) -> Result<(), Conflict> {
    match trail.value(lit) {
        Value::Unassigned => trail.assign(lit, reason),
        Value::True => {}
        Value::False => return Err(Conflict { reason, literal: Some(!lit) }),
    }
    Ok(())
}
