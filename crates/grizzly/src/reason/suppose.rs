//! Suppositions: tick a pair, reach a contradiction, and cross it instead.

use std::rc::Rc;

use super::level::Level;
use super::mark::{Cause, Conflict, PartId, Refutation};
use super::reasoner::Reasoner;
use crate::model::{Fact, Placement, Symbol};
use crate::solve::{Halt, Solver};

/// Thinning out suppositions takes the square of their number in trials. Nobody reads more than this.
const MOST_TO_THIN_OUT: usize = 100;

/// What may be used in following a supposition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Limits {
    /// Whether it may use only one clue, once, and no comparison of options.
    is_short: bool,
    /// How often a clue or a comparison may give marks.
    effort: usize,
    /// How many more suppositions may be nested in it.
    depth: usize,
}

impl Limits {
    pub const SHORT: Self = Self { is_short: true, effort: 1, depth: 0 };

    pub fn long(depth: usize) -> Self {
        Self { is_short: false, effort: usize::MAX, depth }
    }
}

/// Which supposition is made next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// Only short ones, which keeps a hard puzzle's explanation hard.
    OnlyShort,
    /// Whichever gives most for its length. One long one may do the work of many short ones.
    MostUseful,
}

/// What the trials of suppositions go by, besides the grid.
#[derive(Clone, Copy)]
pub(crate) struct TrialContext<'a> {
    /// It says when to stop.
    pub solver: Solver<'a>,
    /// A solution's ticks cannot be refuted, so it saves time not to try.
    pub solution: Option<&'a Placement>,
}

impl Reasoner<'_> {
    /// Whether steps up to `level` fill the grid, with no nested supposition. The clues must hold.
    pub fn solves(&mut self, level: Level, context: TrialContext<'_>) -> Result<bool, Halt> {
        // The clues hold, so there is no conflict.
        let _ = self.propagate(level.without_suppositions());
        if level >= Level::Hard {
            self.cross_all_refuted(Limits::SHORT, context)?;
        }
        if level >= Level::Expert {
            self.cross_all_refuted(Limits::long(0), context)?;
        }
        Ok(self.grid.is_solved())
    }

    /// Crosses every pair that a trial refutes, and all that follows, until no more is found. It
    /// keeps no proofs.
    fn cross_all_refuted(&mut self, limits: Limits, context: TrialContext<'_>) -> Result<(), Halt> {
        while !self.grid.is_solved() {
            let start = self.grid.next_id();
            self.cross_each_refuted(&self.open_ticks(context.solution), limits, context)?;
            if !self.grid.has_marks_from(start) {
                break;
            }
        }
        Ok(())
    }

    fn cross_each_refuted(
        &mut self,
        ticks: &[Fact],
        limits: Limits,
        context: TrialContext<'_>,
    ) -> Result<(), Halt> {
        for &tick in ticks {
            if self.grid.known(tick.a, tick.b).is_some() {
                continue;
            }
            let is_refuted = self.trial(tick, limits, context, |_, _| ())?.is_some();
            if is_refuted {
                // The clues hold, so neither of these meets a conflict.
                let _ = self.grid.mark(tick.negated(), Cause::Supposed);
                let _ = self.propagate(Level::Medium);
            }
        }
        Ok(())
    }

    /// Reasons until the grid is full or broken, or suppositions nested up to `depth` find nothing.
    pub(super) fn finish(
        &mut self,
        depth: usize,
        order: Order,
        context: TrialContext<'_>,
    ) -> Result<Option<Conflict>, Halt> {
        let mut outcome = self.propagate(Level::Medium);
        while outcome.is_ok() && !self.grid.is_solved() {
            let Some(refutation) = self.next_refutation(depth, order, context)? else { break };
            outcome = self.cross_out(refutation);
        }
        Ok(outcome.err())
    }

    /// Fills the grid by short suppositions, which must be able to. Those that seemed best when they
    /// were made may turn out not to be needed, so each is left out if the rest will do.
    pub(super) fn finish_briefly(&mut self, context: TrialContext<'_>) -> Result<(), Halt> {
        // The clues hold, so there is no conflict.
        let _ = self.propagate(Level::Medium);
        let mut first_try = self.clone();
        first_try.finish(0, Order::OnlyShort, context)?;
        let marks = first_try.grid.marks_from(self.grid.next_id());
        let refuted = marks.filter(|(_, mark)| matches!(mark.cause, Cause::Refuted(_)));
        let mut ticks: Vec<Fact> = refuted.map(|(_, mark)| mark.fact.negated()).collect();
        if ticks.len() > MOST_TO_THIN_OUT {
            *self = first_try;
            return Ok(());
        }
        for index in (0..ticks.len()).rev() {
            let tick = ticks.remove(index);
            if !self.clone().is_filled_by(&ticks, context)? {
                ticks.insert(index, tick);
            }
        }
        for tick in ticks {
            if self.grid.known(tick.a, tick.b).is_none()
                && let Some(refutation) = self.refute(tick, Limits::SHORT, context)?
            {
                let refutation = self.shortened(refutation, Limits::SHORT, context)?;
                let _ = self.cross_out(refutation);
            }
        }
        Ok(())
    }

    /// Whether short suppositions of `ticks`, in this order, fill the grid.
    fn is_filled_by(&mut self, ticks: &[Fact], context: TrialContext<'_>) -> Result<bool, Halt> {
        self.cross_each_refuted(ticks, Limits::SHORT, context)?;
        Ok(self.grid.is_solved())
    }

    /// Crosses the pair that was supposed, and goes on as far as no supposition is needed.
    pub(super) fn cross_out(&mut self, refutation: Refutation) -> Result<(), Conflict> {
        let cross = refutation.supposed.negated();
        self.grid.mark(cross, Cause::Refuted(Rc::new(refutation)))?;
        self.propagate(Level::Medium)
    }

    /// Tries suppositions with none inside them, and then nests them ever deeper, up to `depth`.
    pub(super) fn next_refutation(
        &mut self,
        depth: usize,
        order: Order,
        context: TrialContext<'_>,
    ) -> Result<Option<Refutation>, Halt> {
        if order == Order::OnlyShort {
            let Some(refutation) = self.cheapest_refutation(Limits::SHORT, context)? else {
                return Ok(None);
            };
            return self.shortened(refutation, Limits::SHORT, context).map(Some);
        }
        for limits in (0..=depth).map(Limits::long) {
            if let Some(refutation) = self.cheapest_refutation(limits, context)? {
                return self.shortened(refutation, limits, context).map(Some);
            }
        }
        Ok(None)
    }

    /// A refutation of `tick`, if there is one within the `limits`.
    pub(super) fn refute(
        &mut self,
        tick: Fact,
        limits: Limits,
        context: TrialContext<'_>,
    ) -> Result<Option<Refutation>, Halt> {
        let supposition = self.grid.next_id();
        let record = |reasoner: &Self, conflict| reasoner.refutation(supposition, conflict);
        self.trial(tick, limits, context, record)
    }

    /// The first contradiction that is met need not be the nearest. This sets aside each clue of a
    /// refutation in turn, and keeps it aside wherever the rest give a shorter one.
    pub(super) fn shortened(
        &mut self,
        mut best: Refutation,
        limits: Limits,
        context: TrialContext<'_>,
    ) -> Result<Refutation, Halt> {
        // Nested suppositions are too slow to try again and again.
        if limits.depth > 0 {
            return Ok(best);
        }
        let already_aside = self.set_aside.len();
        let mut tried = Vec::new();
        while let Some(part) = first_part_not_in(&tried, &best) {
            tried.push(part);
            self.set_aside.push(part);
            match self.refute(best.supposed, limits, context)? {
                Some(other) if other.proof.length() < best.proof.length() => best = other,
                _ => {
                    self.set_aside.pop();
                }
            }
        }
        self.set_aside.truncate(already_aside);
        Ok(best)
    }

    /// A refutation that takes little effort, and leaves few options in its line.
    ///
    /// Its cost is one more than its effort, times the square of those options: a cross in a line
    /// of two gives a tick, and is worth several elsewhere.
    fn cheapest_refutation(
        &mut self,
        limits: Limits,
        context: TrialContext<'_>,
    ) -> Result<Option<Refutation>, Halt> {
        let mut best = None;
        let mut best_cost = usize::MAX;
        for tick in self.open_ticks(context.solution) {
            let weight = self.fewest_options(tick).pow(2);
            // The weights ascend. If no effort is low enough for this one, none is for the rest.
            let Some(effort_to_win) = ((best_cost - 1) / weight).checked_sub(1) else { break };
            let limits = Limits { effort: limits.effort.min(effort_to_win), ..limits };

            let supposition = self.grid.next_id();
            let effort_before = self.effort;
            let record = |reasoner: &Self, conflict| {
                (reasoner.effort - effort_before, reasoner.refutation(supposition, conflict))
            };
            if let Some((effort, refutation)) = self.trial(tick, limits, context, record)? {
                best = Some(refutation);
                best_cost = (effort + 1) * weight;
                // Nested suppositions are slow to try, so the first that works will do.
                if limits.depth > 0 {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// Supposes `tick`, hands any contradiction to `record`, and takes it all back.
    fn trial<T>(
        &mut self,
        tick: Fact,
        limits: Limits,
        context: TrialContext<'_>,
        record: impl FnOnce(&Self, Conflict) -> T,
    ) -> Result<Option<T>, Halt> {
        context.solver.proceed()?;
        let start = self.grid.next_id();
        let effort_before = self.effort;
        let conflict = self.follow_supposition(tick, limits, context)?;
        let recorded = conflict.map(|conflict| record(self, conflict));
        self.undo(start);
        self.effort = effort_before;
        Ok(recorded)
    }

    fn follow_supposition(
        &mut self,
        tick: Fact,
        limits: Limits,
        context: TrialContext<'_>,
    ) -> Result<Option<Conflict>, Halt> {
        if let Err(conflict) = self.grid.mark(tick, Cause::Supposed) {
            return Ok(Some(conflict));
        }
        if limits.is_short {
            let mut outcome = self.follow_new_marks();
            if outcome.is_ok() && limits.effort > 0 {
                outcome = self.try_each_clue();
            }
            return Ok(outcome.err());
        }
        let max_effort = self.effort.saturating_add(limits.effort);
        if let Err(conflict) = self.propagate_until(Level::Medium, max_effort) {
            return Ok(Some(conflict));
        }
        if limits.depth == 0 {
            return Ok(None);
        }
        // Under a false supposition, even the solution's ticks can be refuted.
        let context = TrialContext { solution: None, ..context };
        self.finish(limits.depth - 1, Order::MostUseful, context)
    }

    /// The ticks to try, those with the fewest options first.
    fn open_ticks(&self, solution: Option<&Placement>) -> Vec<Fact> {
        let symbols = self.grid.shape.symbols();
        let leaders: Vec<Symbol> = symbols.filter(|&symbol| self.is_leader(symbol)).collect();
        let in_solution = |a, b| solution.is_some_and(|placement| placement[a] == placement[b]);
        let mut ticks = Vec::new();
        for (index, &a) in leaders.iter().enumerate() {
            for &b in &leaders[..index] {
                if self.grid.known(a, b).is_none() && !in_solution(a, b) {
                    ticks.push(Fact::tick(a, b));
                }
            }
        }
        ticks.sort_by_key(|&tick| self.fewest_options(tick));
        ticks
    }

    /// Symbols that go together have the same marks, so the first stands for all.
    pub(super) fn is_leader(&self, symbol: Symbol) -> bool {
        let own = self.grid.shape.category_of(symbol);
        let mut earlier = self.grid.shape.categories().take_while(|&category| category < own);
        earlier.all(|category| self.grid.partner(symbol, category).is_none())
    }

    /// The options in the shorter of a pair's two lines.
    fn fewest_options(&self, Fact { a, b, .. }: Fact) -> usize {
        let options = |own, other| self.grid.options(own, self.grid.shape.category_of(other)).len();
        options(a, b).min(options(b, a))
    }
}

/// The first part of a clue that a refutation uses, and that is not among those `tried`.
fn first_part_not_in(tried: &[PartId], refutation: &Refutation) -> Option<PartId> {
    let readings = refutation.proof.inferences.iter().filter_map(|inference| inference.reading());
    readings.map(|reading| reading.part).find(|part| !tried.contains(part))
}
