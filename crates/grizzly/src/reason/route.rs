//! Looks for a short way to one more match.
//!
//! Taking one supposition after another, as an explanation does, can wander: it crosses squares all
//! over the grid before any line is down to one. So that is only a first *route*. From each point on
//! the best route so far, others are tried: to work through the wrong options of one line, or to skip
//! a supposition.

use super::level::Level;
use super::mark::{MarkId, Proof};
use super::reasoner::Reasoner;
use super::suppose::{Limits, Order, TrialContext};
use crate::model::Fact;
use crate::solve::Halt;

/// The proofs of only so many matches are compared. Later ones mostly rest on these.
const MOST_MATCHES: usize = 24;
/// A trial takes time in proportion to the squares of the grid, so the trials for a better route are
/// this many divided by the square of the number of symbols: 2,500 for 4 rows of 5.
const TRIALS_TIMES_SQUARES: usize = 1_000_000;

/// How far a hint goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// Only the first step on the way to the next match.
    Step,
    /// All the way to the next match.
    Match,
}

/// The proof of a match, and the marks that it is made of.
pub(super) struct Route<'a> {
    pub reasoner: Reasoner<'a>,
    pub proof: Proof,
}

impl Route<'_> {
    /// The ticks that it refutes, in order.
    fn suppositions(&self) -> Vec<Fact> {
        let refutations = self.proof.inferences.iter().filter_map(|step| step.refutation());
        refutations.map(|refutation| refutation.supposed).collect()
    }
}

/// Which marks a hint is about.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// Those before this need no proof.
    pub first_step: MarkId,
    /// A match before this is no news.
    pub first_goal: MarkId,
}

impl Scope {
    /// The route to the match that has the shortest proof, of those on the grid.
    fn route<'a>(self, reasoner: &Reasoner<'a>) -> Option<Route<'a>> {
        let matches = reasoner.grid.matches_from(self.first_goal).take(MOST_MATCHES);
        let proofs = matches.map(|goal| reasoner.prove(self.first_step, vec![goal], None));
        let proof = proofs.min_by_key(Proof::length)?;
        Some(Route { reasoner: reasoner.clone(), proof })
    }

    /// Makes suppositions in an `order` until one gives a match.
    fn first_route<'a>(
        self,
        mut reasoner: Reasoner<'a>,
        depth: usize,
        order: Order,
        context: TrialContext<'_>,
    ) -> Result<Option<Route<'a>>, Halt> {
        while let Some(refutation) = reasoner.next_refutation(depth, order, context)? {
            let _ = reasoner.cross_out(refutation);
            if let Some(route) = self.route(&reasoner) {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }
}

/// `None` if suppositions nested up to `depth` give no match. The context's solution must agree
/// with the marks, so that no conflict can arise.
pub(super) fn short_route<'a>(
    mut reasoner: Reasoner<'a>,
    scope: Scope,
    extent: Extent,
    depth: usize,
    context: TrialContext<'_>,
) -> Result<Option<Route<'a>>, Halt> {
    for level in [Level::Easy, Level::Medium] {
        let _ = reasoner.propagate(level);
        if let Some(route) = scope.route(&reasoner) {
            return Ok(Some(route));
        }
    }
    if reasoner.grid.is_solved() {
        return Ok(None);
    }
    let trials_left = TRIALS_TIMES_SQUARES / reasoner.grid.shape.symbol_count().pow(2);
    let improved =
        |best, limits| Search { scope, limits, context, trials_left, best }.run(&reasoner);
    let mut routes = Vec::new();
    if let Some(route) = scope.first_route(reasoner.clone(), 0, Order::OnlyShort, context)? {
        // For a player who takes one step at a time, it is each step that must be short.
        if extent == Extent::Step {
            return improved(route, Limits::SHORT).map(Some);
        }
        routes.push(improved(route, Limits::long(0))?);
    }
    if let Some(route) = scope.first_route(reasoner.clone(), depth, Order::MostUseful, context)? {
        routes.push(improved(route, Limits::long(0))?);
    }
    Ok(routes.into_iter().min_by_key(|route| route.proof.length()))
}

struct Search<'a, 'c> {
    scope: Scope,
    limits: Limits,
    context: TrialContext<'c>,
    trials_left: usize,
    best: Route<'a>,
}

impl<'a> Search<'a, '_> {
    /// `stuck` has all the marks that need no supposition.
    fn run(mut self, stuck: &Reasoner<'a>) -> Result<Route<'a>, Halt> {
        loop {
            let length = self.best.proof.length();
            self.branch_off(stuck.clone())?;
            if self.best.proof.length() == length {
                return Ok(self.best);
            }
        }
    }

    /// Follows the best route from its start, and tries the other ways before each supposition.
    fn branch_off(&mut self, mut reasoner: Reasoner<'a>) -> Result<(), Halt> {
        let suppositions = self.best.suppositions();
        for (index, &tick) in suppositions.iter().enumerate() {
            self.try_ending(&reasoner, suppositions[index + 1..].to_vec())?;
            for line in self.wrong_options_by_line(&reasoner) {
                self.try_ending(&reasoner, line)?;
            }
            self.cross_out(&mut reasoner, tick)?;
            if reasoner.grid.matches_from(self.scope.first_goal).next().is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Refutes `ticks` in the first order that works, and keeps the route if it is the best yet.
    fn try_ending(&mut self, start: &Reasoner<'a>, mut ticks: Vec<Fact>) -> Result<(), Halt> {
        if self.trials_left == 0 {
            return Ok(());
        }
        let mut reasoner = start.clone();
        let mut index = 0;
        while index < ticks.len() {
            if !self.cross_out(&mut reasoner, ticks[index])? {
                index += 1;
                continue;
            }
            if let Some(route) = self.scope.route(&reasoner) {
                if route.proof.length() < self.best.proof.length() {
                    self.best = route;
                }
                break;
            }
            ticks.remove(index);
            index = 0;
        }
        Ok(())
    }

    /// Says whether the square was open, and is now crossed.
    fn cross_out(&mut self, reasoner: &mut Reasoner<'a>, tick: Fact) -> Result<bool, Halt> {
        if self.trials_left == 0 || reasoner.grid.known(tick.a, tick.b).is_some() {
            return Ok(false);
        }
        self.trials_left -= 1;
        let Some(refutation) = reasoner.refute(tick, self.limits, self.context)? else {
            return Ok(false);
        };
        let refutation = reasoner.shortened(refutation, self.limits, self.context)?;
        let _ = reasoner.cross_out(refutation);
        Ok(true)
    }

    /// For each open line, the ticks that are not in the solution. The shortest lists come first.
    fn wrong_options_by_line(&self, reasoner: &Reasoner<'_>) -> Vec<Vec<Fact>> {
        let grid = &reasoner.grid;
        let is_right = |a, b| self.context.solution.is_some_and(|place| place[a] == place[b]);
        let mut lines = Vec::new();
        for symbol in grid.shape.symbols().filter(|&symbol| reasoner.is_leader(symbol)) {
            for category in grid.shape.categories() {
                let options = grid.members(category, grid.options(symbol, category));
                let wrong = options.filter(|&option| !is_right(symbol, option));
                lines.push(Vec::from_iter(wrong.map(|option| Fact::tick(symbol, option))));
            }
        }
        lines.retain(|line| !line.is_empty());
        lines.sort_by_key(Vec::len);
        lines
    }
}
