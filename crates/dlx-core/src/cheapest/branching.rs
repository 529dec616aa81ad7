//! Chooses a split, by reliability branching.
//!
//! A good split raises the bound on both its sides. What a split has gained before, its *pseudocost*, is
//! a guess at what it would gain now. The likeliest splits of which too little is known get a *trial*: a
//! few steps of the simplex method on each side. Nothing is concluded from a trial.

use std::ops::ControlFlow;

use foldhash::HashMap;

use super::propagator::Fate;
use super::relaxation::Relaxation;
use super::scoreboard::Scoreboard;
use super::split::{Candidate, Side, Split, SplitName, candidates};
use super::twins::Twins;
use crate::fuel::Fuel;
use crate::relax::{Interval, Status};
use crate::report::End;

/// A trial takes at most so many steps. The first few gain most, and tell good splits from poor ones.
const TRIAL_STEPS: u32 = 30;
/// A pseudocost is trusted after so many trials.
const RELIABLE_AFTER: u32 = 2;
/// Trials end once so many in a row have found no better split.
const MOST_VAIN_TRIALS: u32 = 4;
/// They get one part in this many of a tree's fuel, which limits the loss where all splits are alike.
const TRIALS_SHARE: Fuel = 2;
/// A side that gains nothing is scored as if it gained this, so that the other still counts.
const LEAST_GAIN: f64 = 1e-3;

/// A running mean of what a side has gained for each unit that it moves.
#[derive(Clone, Copy, Default)]
struct Pseudocost {
    sum: f64,
    trials: u32,
}

impl Pseudocost {
    fn mean(self) -> Option<f64> {
        (self.trials > 0).then(|| self.sum / f64::from(self.trials))
    }

    fn add(&mut self, gain: f64) {
        self.sum += gain;
        self.trials += 1;
    }
}

/// A split, and the side that is to be searched first.
pub struct Branch {
    pub split: Split,
    pub first: Side,
}

/// A candidate, with what each of its sides is thought to gain.
#[derive(Clone, Copy)]
struct Rated {
    candidate: Candidate,
    gains: [f64; 2],
}

impl Rated {
    fn score(&self) -> f64 {
        self.gains.iter().map(|gain| gain.max(LEAST_GAIN)).product()
    }
}

#[derive(Default)]
pub struct Brancher {
    /// By side.
    pseudocosts: HashMap<SplitName, [Pseudocost; 2]>,
    overall: [Pseudocost; 2],
    /// The fuel that had been spent before its tree.
    started_at: Fuel,
    spent_on_trials: Fuel,
}

impl Brancher {
    pub fn new(started_at: Fuel) -> Self {
        Self { started_at, ..Self::default() }
    }

    /// The `relaxation` has a live row.
    pub fn choose(
        &mut self,
        relaxation: &mut Relaxation,
        twins: &Twins,
        board: &mut Scoreboard<'_>,
    ) -> ControlFlow<End, Branch> {
        let rate = |candidate| self.guess(candidate, relaxation);
        let mut rated: Vec<Rated> = candidates(relaxation).into_iter().map(rate).collect();
        rated.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let Some(&likeliest) = rated.first() else {
            return ControlFlow::Continue(past_whole_solution(relaxation));
        };

        let mut best: Option<Rated> = None;
        let mut vain_trials = 0;
        relaxation.simplex.refresh();
        for mut one in rated {
            if vain_trials >= MOST_VAIN_TRIALS || !self.may_try(board) {
                break;
            }
            let name = one.candidate.split.name(&relaxation.subproblem);
            let trials = self.pseudocosts.get(&name).map_or(0, |sides| sides[0].trials);
            if trials < RELIABLE_AFTER {
                one = self.try_out(one.candidate, relaxation, twins, board)?;
                vain_trials += 1;
            }
            if best.is_none_or(|best| one.score() > best.score()) {
                best = Some(one);
                vain_trials = 0;
            }
            let room = relaxation.cutoff(board) - relaxation.simplex.objective();
            if one.gains.iter().all(|&gain| gain >= room) {
                break;
            }
        }
        let Rated { candidate, gains: [no, yes] } = best.unwrap_or(likeliest);
        let first = if no + LEAST_GAIN < yes { Side::No } else { Side::Yes };
        ControlFlow::Continue(Branch { split: candidate.split, first })
    }

    fn may_try(&self, board: &Scoreboard<'_>) -> bool {
        TRIALS_SHARE * self.spent_on_trials < board.spent - self.started_at
    }

    fn guess(&self, candidate: Candidate, relaxation: &Relaxation) -> Rated {
        let own = self.pseudocosts.get(&candidate.split.name(&relaxation.subproblem));
        let gain = |side: Side| {
            let own_mean = own.and_then(|sides| sides[side as usize].mean());
            let mean = own_mean.or(self.overall[side as usize].mean()).unwrap_or(1.0);
            mean * distance(candidate, side)
        };
        Rated { candidate, gains: Side::BOTH.map(gain) }
    }

    fn try_out(
        &mut self,
        candidate: Candidate,
        relaxation: &Relaxation,
        twins: &Twins,
        board: &mut Scoreboard<'_>,
    ) -> ControlFlow<End, Rated> {
        let spent_before = board.spent;
        let mut gains = [0.0; 2];
        let sides =
            self.pseudocosts.entry(candidate.split.name(&relaxation.subproblem)).or_default();
        for side in Side::BOTH {
            let gain = trial(candidate.split, side, relaxation, twins, board)?;
            gains[side as usize] = gain;
            sides[side as usize].add(gain / distance(candidate, side));
            self.overall[side as usize].add(gain / distance(candidate, side));
        }
        self.spent_on_trials += board.spent - spent_before;
        ControlFlow::Continue(Rated { candidate, gains })
    }
}

/// How far the relaxation's solution must move to be on a `side`.
fn distance(candidate: Candidate, side: Side) -> f64 {
    match side {
        Side::No => candidate.share,
        Side::Yes => 1.0 - candidate.share,
    }
}

/// What a few steps on one `side` gain.
fn trial(
    split: Split,
    side: Side,
    relaxation: &Relaxation,
    twins: &Twins,
    board: &mut Scoreboard<'_>,
) -> ControlFlow<End, f64> {
    let start = relaxation.simplex.objective();
    // With no budget yet, a side that has no solution is taken to double the cost.
    let most = (relaxation.cutoff(board) - start).min(relaxation.bound.value.to_f64().abs() + 1.0);
    let mut simplex = relaxation.simplex.clone();
    let interval = |fate| if fate == Fate::Taken { Interval::ONE } else { Interval::ZERO };
    let decisions = split.decisions(side, &relaxation.subproblem, twins).into_iter();
    simplex.limit_variables(decisions.map(|(variable, fate)| (variable, interval(fate))));
    board.burn(relaxation.subproblem.pass())?;
    for _ in 0..TRIAL_STEPS {
        let status = simplex.step();
        board.burn(simplex.take_fuel())?;
        match status {
            Status::Infeasible => return ControlFlow::Continue(most),
            Status::Unfinished if simplex.objective() - start < most => {}
            _ => break,
        }
    }
    ControlFlow::Continue((simplex.objective() - start).min(most).max(0.0))
}

/// Where the relaxation's solution is whole, the next cheapest most likely lacks its dearest row. If it
/// has no row, that most likely has the cheapest.
fn past_whole_solution(relaxation: &Relaxation) -> Branch {
    let Relaxation { subproblem, amounts, bound, .. } = relaxation;
    let taken = subproblem.live_rows().filter(|&row| amounts[row] > 0.5);
    if let Some(dearest) = taken.max_by_key(|&row| bound.reduced[row]) {
        return Branch { split: Split::Single(dearest), first: Side::No };
    }
    let cheapest = subproblem.live_rows().min_by_key(|&row| bound.reduced[row]);
    Branch { split: Split::Single(cheapest.expect("there is a live row")), first: Side::Yes }
}
