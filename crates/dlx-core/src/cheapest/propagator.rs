//! Follows up decisions: a full constraint drops its variables, and one that needs them all takes them.

use typed_index_collections::{TiVec, ti_vec};

use crate::relax::{Constraint, Limits, Program, Variable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Taken,
    Dropped,
}

/// No solution agrees with the decisions.
pub struct Clash;

#[derive(Clone, Copy)]
struct Tally {
    /// What its live variables must still add up to.
    left: Limits,
    live: u32,
    /// Whether the fate of all its live variables is known, and it has been put on the agenda.
    is_forcing: bool,
}

pub struct Propagator<'p> {
    program: &'p Program,
    fates: TiVec<Variable, Option<Fate>>,
    tallies: TiVec<Constraint, Tally>,
    /// The constraints that have yet to be looked at.
    agenda: Vec<Constraint>,
    taken: Vec<Variable>,
}

impl<'p> Propagator<'p> {
    pub fn new(program: &'p Program) -> Self {
        let tally = |(&left, members): (&Limits, &[Variable])| {
            let mut tally = Tally { left, live: members.len() as u32, is_forcing: false };
            tally.is_forcing = tally.forces();
            tally
        };
        let tallies: TiVec<Constraint, Tally> =
            program.limits.iter().zip(program.members.iter()).map(tally).collect();
        Self {
            program,
            fates: ti_vec![None; program.variables()],
            agenda: tallies.keys().filter(|&constraint| tallies[constraint].is_forcing).collect(),
            tallies,
            taken: Vec::new(),
        }
    }

    pub fn is_live(&self, variable: Variable) -> bool {
        self.fates[variable].is_none()
    }

    /// Whether `variable` is in a constraint that still needs one.
    pub fn helps(&self, variable: Variable) -> bool {
        let is_needy = |&constraint: &Constraint| self.tallies[constraint].left.least > 0;
        self.program.entries[variable].iter().any(is_needy)
    }

    pub fn taken(&self) -> &[Variable] {
        &self.taken
    }

    /// What is left of a constraint, if its live variables could still break it.
    pub fn binding_limits(&self, constraint: Constraint) -> Option<Limits> {
        let Tally { left: Limits { least, most }, live, .. } = self.tallies[constraint];
        (least > 0 || live > most).then_some(Limits { least, most: most.min(live) })
    }

    /// What follows from it is left to [`settle`](Self::settle).
    pub fn decide(&mut self, variable: Variable, fate: Fate) -> Result<(), Clash> {
        if let Some(earlier) = self.fates[variable] {
            return if earlier == fate { Ok(()) } else { Err(Clash) };
        }
        self.fates[variable] = Some(fate);
        if fate == Fate::Taken {
            self.taken.push(variable);
        }
        for &constraint in &self.program.entries[variable] {
            let tally = &mut self.tallies[constraint];
            tally.live -= 1;
            if fate == Fate::Taken {
                tally.left.most = tally.left.most.checked_sub(1).ok_or(Clash)?;
                tally.left.least = tally.left.least.saturating_sub(1);
            }
            if tally.forces() {
                tally.check()?;
                if !tally.is_forcing {
                    tally.is_forcing = true;
                    self.agenda.push(constraint);
                }
            }
        }
        Ok(())
    }

    pub fn settle(&mut self) -> Result<(), Clash> {
        while let Some(constraint) = self.agenda.pop() {
            let tally = self.tallies[constraint];
            tally.check()?;
            let fate = if tally.left.least > 0 { Fate::Taken } else { Fate::Dropped };
            for &variable in &self.program.members[constraint] {
                if self.is_live(variable) {
                    self.decide(variable, fate)?;
                }
            }
        }
        Ok(())
    }
}

impl Tally {
    /// Whether it leaves its live variables no choice, or cannot be kept at all.
    fn forces(&self) -> bool {
        let Limits { least, most } = self.left;
        most == 0 || least >= self.live || least > most
    }

    fn check(&self) -> Result<(), Clash> {
        if self.left.least > self.live.min(self.left.most) { Err(Clash) } else { Ok(()) }
    }
}
