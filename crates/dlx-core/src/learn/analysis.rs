//! Learns a clause from a conflict: resolves back to the first unique implication point, then drops
//! the literals that the others imply.

use super::constraints::{Conflict, Constraints};
use super::literal::Lit;
use super::trail::{Reason, Trail};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by it.
    Covered,
    /// Known not to be implied by the clause.
    Independent,
}

/// How far back to look for a proof that a literal is implied. This bounds the recursion.
const DEEPEST: u32 = 40;

pub struct Analysis {
    /// The learnt clause: the literal that it asserts, then the latest of the others.
    pub clause: Vec<Lit>,
    /// The number of decision levels in the clause.
    pub glue: u32,
    /// Every variable that was marked. The first `involved` took part in the conflict.
    marked: Vec<usize>,
    involved: usize,
    marks: Vec<Mark>,
    /// Whether each decision level is in the clause.
    levels: Vec<bool>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        let (marks, levels) = (vec![Mark::Unseen; variables], vec![false; variables + 1]);
        Self { clause: Vec::new(), glue: 0, marked: Vec::new(), involved: 0, marks, levels }
    }

    /// The variables that took part in the last conflict.
    pub fn involved(&self) -> &[usize] {
        &self.marked[..self.involved]
    }

    /// Needs a conflict that involves the latest decision.
    pub fn learn(&mut self, constraints: &mut Constraints, trail: &Trail, conflict: &Conflict) {
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        self.clause.clear();
        let (mut open, mut reason) = (0, conflict.reason);
        conflict.literal.into_iter().for_each(|lit| open += self.meet(trail, lit));
        let mut latest = trail.literals.iter().rev();
        let point = loop {
            constraints.touch(reason);
            constraints.all_causes(trail, reason, |lit| {
                open += self.meet(trail, lit);
                true
            });
            let met = latest.find(|lit| self.marks[lit.variable()] == Mark::Covered);
            let lit = *met.expect("the conflict involves the latest decision");
            open -= 1;
            if open == 0 {
                break lit;
            }
            reason = trail.origins[lit.variable()].reason;
        };
        self.involved = self.marked.len();
        self.minimise(constraints, trail);
        constraints.effort += 35 * self.marked.len() as i64;

        self.clause.insert(0, !point);
        if let Some(latest) =
            (1..self.clause.len()).max_by_key(|&at| trail.level_of(self.clause[at]))
        {
            self.clause.swap(1, latest);
        }
    }

    /// Takes in a cause. Returns 1 if it is new and still to be resolved.
    #[inline(always)]
    fn meet(&mut self, trail: &Trail, lit: Lit) -> u32 {
        let level = trail.level_of(lit);
        if level == 0 || self.marks[lit.variable()] != Mark::Unseen {
            return 0;
        }
        self.mark(lit, Mark::Covered);
        if level < trail.level() {
            self.clause.push(!lit);
        }
        u32::from(level == trail.level())
    }

    #[inline(always)]
    fn mark(&mut self, lit: Lit, mark: Mark) {
        self.marks[lit.variable()] = mark;
        self.marked.push(lit.variable());
    }

    fn minimise(&mut self, constraints: &Constraints, trail: &Trail) {
        let mut clause = std::mem::take(&mut self.clause);
        clause.iter().for_each(|&lit| self.levels[trail.level_of(lit) as usize] = true);
        clause.retain(|&lit| !self.follows(constraints, trail, lit, 0));
        let mut first_of_level =
            |lit: &&Lit| std::mem::take(&mut self.levels[trail.level_of(**lit) as usize]);
        self.glue = 1 + clause.iter().filter(&mut first_of_level).count() as u32;
        for &variable in &self.marked[..self.involved] {
            self.levels[trail.origins[variable].level as usize] = false;
        }
        self.clause = clause;
    }

    /// Whether the causes of `lit`'s value are all in the clause, or follow from it.
    fn follows(&mut self, constraints: &Constraints, trail: &Trail, lit: Lit, depth: u32) -> bool {
        let reason = trail.origins[lit.variable()].reason;
        reason != Reason::Decision
            && constraints.all_causes(trail, reason, |cause| {
                match (trail.level_of(cause), self.marks[cause.variable()]) {
                    (0, _) | (_, Mark::Covered) => true,
                    (_, Mark::Independent) => false,
                    (level, _) if !self.levels[level as usize] || depth == DEEPEST => false,
                    _ => {
                        let follows = self.follows(constraints, trail, cause, depth + 1);
                        self.mark(cause, if follows { Mark::Covered } else { Mark::Independent });
                        follows
                    }
                }
            })
    }
}
