//! The constraints, and unit propagation over them.
//!
//! "At most one of these" is kept as a list and not as a clause for each pair, which would take
//! space in the square of a column's size. Larger limits keep a count. Clauses watch two literals.

use super::literal::Lit;
use super::trail::{Reason, Trail};

/// Words before a clause's literals: its length, then its [`Quality`].
const HEADER: usize = 2;

/// A learnt clause's glue (its number of decision levels) times two, plus one if it was used lately.
/// It is 0 for a clause that must be kept.
type Quality = u32;

/// Learnt clauses with no more glue than this are kept for good.
const CORE_GLUE: u32 = 2;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. If it holds, the clause need not be read.
    blocker: Lit,
    clause: u32,
}

struct Limit {
    most: u32,
    /// How many of its literals propagation has met.
    count: u32,
    literals: Vec<Lit>,
}

/// What happens when one literal becomes true.
#[derive(Clone, Default)]
struct Triggers {
    implied: Vec<Lit>,
    /// Spans of `exclusive`.
    groups: Vec<(u32, u32)>,
    limits: Vec<u32>,
}

/// Some literals that all hold, and cannot.
pub struct Conflict {
    pub reason: Reason,
    /// A literal that holds although `reason` refutes it, unless `reason` names all of them.
    pub literal: Option<Lit>,
}

pub struct Constraints {
    triggers: Vec<Triggers>,
    /// The groups of which at most one literal holds, end to end.
    exclusive: Vec<Lit>,
    limits: Vec<Limit>,
    /// The clauses of three or more literals, end to end.
    clauses: Vec<Lit>,
    /// For each literal, the clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been propagated.
    propagated: usize,
    /// Work done, in about nanoseconds.
    pub effort: i64,
}

impl Constraints {
    pub fn new(variables: usize) -> Self {
        Self {
            triggers: vec![Triggers::default(); 2 * variables],
            exclusive: Vec::new(),
            limits: Vec::new(),
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
            propagated: 0,
            effort: 0,
        }
    }

    /// Only before the first propagation.
    pub fn add_limit(&mut self, most: u32, literals: Vec<Lit>) {
        if most == 1 {
            let span =
                (self.exclusive.len() as u32, (self.exclusive.len() + literals.len()) as u32);
            literals.iter().for_each(|lit| self.triggers[lit.index()].groups.push(span));
            self.exclusive.extend(literals);
        } else {
            literals
                .iter()
                .for_each(|lit| self.triggers[lit.index()].limits.push(self.limits.len() as u32));
            self.limits.push(Limit { most, count: 0, literals });
        }
    }

    /// Adds a clause whose first two literals are the last to have become false, if they are.
    /// Returns the reason that it gives for its first literal.
    pub fn add_clause(&mut self, literals: &[Lit], glue: u32) -> Reason {
        match *literals {
            [] | [_] => Reason::Decision,
            [a, b] => {
                self.triggers[(!a).index()].implied.push(b);
                self.triggers[(!b).index()].implied.push(a);
                Reason::Implied(!b)
            }
            _ => {
                let clause = self.clauses.len() as u32;
                let quality: Quality = if glue <= CORE_GLUE { 0 } else { 2 * glue + 1 };
                self.clauses.extend([Lit(literals.len() as u32), Lit(quality)]);
                self.clauses.extend_from_slice(literals);
                self.watch(clause);
                Reason::Clause(clause)
            }
        }
    }

    /// The words that the clauses take.
    pub fn size(&self) -> usize {
        self.clauses.len()
    }

    fn watch(&mut self, clause: u32) {
        let (a, b) = (self.clause(clause)[0], self.clause(clause)[1]);
        self.watches[a.index()].push(Watch { blocker: b, clause });
        self.watches[b.index()].push(Watch { blocker: a, clause });
    }

    fn clause(&self, clause: u32) -> &[Lit] {
        &self.clauses[clause as usize + HEADER..][..self.clauses[clause as usize].index()]
    }

    /// Notes that a reason took part in a conflict.
    pub fn touch(&mut self, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            let quality = &mut self.clauses[clause as usize + 1].0;
            *quality |= u32::from(*quality != 0);
        }
    }

    /// Calls `cause` with each literal of `reason` that holds, until it returns false.
    #[inline(always)]
    pub fn all_causes(
        &self,
        trail: &Trail,
        reason: Reason,
        mut cause: impl FnMut(Lit) -> bool,
    ) -> bool {
        match reason {
            Reason::Decision => true,
            Reason::Implied(lit) => cause(lit),
            Reason::Clause(clause) => {
                self.clause(clause).iter().all(|&lit| trail.value(lit) > 0 || cause(!lit))
            }
            Reason::Limit(limit) => self.limits[limit as usize]
                .literals
                .iter()
                .all(|&lit| trail.value(lit) <= 0 || cause(lit)),
        }
    }

    /// To be called before the trail is cut back to `length`.
    pub fn retract(&mut self, trail: &Trail, length: usize) {
        if !self.limits.is_empty() {
            for lit in trail.literals.get(length..self.propagated).unwrap_or(&[]) {
                self.triggers[lit.index()]
                    .limits
                    .iter()
                    .for_each(|&limit| self.limits[limit as usize].count -= 1);
            }
        }
        self.propagated = self.propagated.min(length);
    }

    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        while let Some(&lit) = trail.literals.get(self.propagated) {
            self.propagated += 1;
            self.effort += 20;
            if !self.limits.is_empty() {
                self.count(trail, lit)?;
            }
            self.imply(trail, lit)?;
            self.visit_clauses(trail, !lit)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn imply(&mut self, trail: &mut Trail, lit: Lit) -> Result<(), Conflict> {
        let (triggers, reason) = (&self.triggers[lit.index()], Reason::Implied(lit));
        let mut force = |other: Lit| match trail.value(other) {
            0 => {
                trail.assign(other, reason);
                Ok(())
            }
            1.. => Ok(()),
            _ => Err(Conflict { reason, literal: Some(!other) }),
        };
        triggers.implied.iter().try_for_each(|&other| force(other))?;
        for &(start, end) in &triggers.groups {
            self.effort += 2 * i64::from(end - start);
            let group = &self.exclusive[start as usize..end as usize];
            group.iter().filter(|&&other| other != lit).try_for_each(|&other| force(!other))?;
        }
        Ok(())
    }

    fn count(&mut self, trail: &mut Trail, lit: Lit) -> Result<(), Conflict> {
        let limits = &self.triggers[lit.index()].limits;
        limits.iter().for_each(|&limit| self.limits[limit as usize].count += 1);
        for &index in limits {
            let (limit, reason) = (&self.limits[index as usize], Reason::Limit(index));
            if limit.count < limit.most {
                continue;
            }
            self.effort += 2 * limit.literals.len() as i64;
            if limit.literals.iter().filter(|&&other| trail.value(other) > 0).count()
                > limit.most as usize
            {
                return Err(Conflict { reason, literal: None });
            }
            for &other in &limit.literals {
                if trail.value(other) == 0 {
                    trail.assign(!other, reason);
                }
            }
        }
        Ok(())
    }

    /// Visits the clauses that watch `falsified`.
    #[inline(always)]
    fn visit_clauses(&mut self, trail: &mut Trail, falsified: Lit) -> Result<(), Conflict> {
        if self.watches[falsified.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let (mut kept, mut seen, mut result) = (0, 0, Ok(()));
        while let Some(&watch) = watches.get(seen) {
            seen += 1;
            watches[kept] = watch;
            kept += 1;
            if trail.value(watch.blocker) > 0 {
                continue;
            }
            self.effort += 40;
            let length = self.clauses[watch.clause as usize].index();
            let literals = &mut self.clauses[watch.clause as usize + HEADER..][..length];
            let other = Lit(literals[0].0 ^ literals[1].0 ^ falsified.0);
            if trail.value(other) > 0 {
                watches[kept - 1].blocker = other;
                continue;
            }
            match literals[2..]
                .iter()
                .position(|&lit| trail.value(lit) >= 0)
                .map(|at| (at + 2, literals[at + 2]))
            {
                Some((_, lit)) if trail.value(lit) > 0 => watches[kept - 1].blocker = lit,
                Some((at, lit)) => {
                    (literals[0], literals[1], literals[at]) = (other, lit, falsified);
                    self.watches[lit.index()].push(Watch { blocker: other, clause: watch.clause });
                    kept -= 1;
                }
                None if trail.value(other) == 0 => {
                    trail.assign(other, Reason::Clause(watch.clause))
                }
                None => {
                    result = Err(Conflict { reason: Reason::Clause(watch.clause), literal: None });
                    break;
                }
            }
        }
        self.effort += 3 * seen as i64;
        watches.drain(kept..seen);
        self.watches[falsified.index()] = watches;
        result
    }

    /// With no decision in force and all propagated: forgets the worse three quarters of the learnt clauses
    /// that were not used lately, and drops what the known literals make needless.
    pub fn reduce(&mut self, trail: &Trail) {
        let old = std::mem::take(&mut self.clauses);
        let next =
            |&at: &usize| Some(at + HEADER + old[at].index()).filter(|&next| next < old.len());
        let starts = || std::iter::successors((!old.is_empty()).then_some(0), next);
        let rank = |at: usize| (old[at + 1].0, old[at].0, usize::MAX - at);
        let idle = |&at: &usize| old[at + 1].0 != 0 && old[at + 1].0.is_multiple_of(2);
        let mut ranks: Vec<_> = starts().filter(idle).map(rank).collect();
        ranks.sort_unstable();
        let worst_kept = ranks.get(ranks.len() / 4).copied();

        self.watches.iter_mut().for_each(Vec::clear);
        let mut literals = Vec::new();
        for at in starts().filter(|at| !idle(at) || Some(rank(*at)) <= worst_kept) {
            let clause = &old[at + HEADER..][..old[at].index()];
            if clause.iter().all(|&lit| trail.value(lit) <= 0) {
                literals.clear();
                literals.extend(clause.iter().filter(|&&lit| trail.value(lit) == 0));
                if let Reason::Clause(new) = self.add_clause(&literals, 0) {
                    self.clauses[new as usize + 1] = Lit(old[at + 1].0 & !1);
                }
            }
        }
        self.effort += 4 * old.len() as i64;
    }
}
