//! Suppositions: tick a pair, reach a contradiction, and cross it instead.

use std::rc::Rc;

use super::grid::{Cause, Conflict, Fact};
use super::proof::Refutation;
use super::rules::Reasoner;
use crate::Level;
use crate::solve::Halt;
use crate::solve::Solver;

/// A short supposition uses clues at most this often, and otherwise only the easy rules.
const SHORT: usize = 1;

/// What a supposition may use.
#[derive(Clone, Copy)]
struct Reach {
    level: Level,
    effort: usize,
    /// How many more may be nested in it.
    depth: usize,
}

impl Reach {
    const SHORT: Self = Self { level: Level::Easy, effort: SHORT, depth: 0 };

    fn long(depth: usize) -> Self {
        Self { level: Level::Medium, effort: usize::MAX / 2, depth }
    }
}

/// What a search for suppositions may go by.
#[derive(Clone, Copy)]
pub(crate) struct Guide<'a> {
    pub solver: Solver<'a>,
    /// A solution's positions, or none. Its ticks cannot be refuted, so it saves time not to try.
    pub solution: &'a [usize],
}

impl Reasoner<'_> {
    /// Whether steps up to `level` fill the grid, with no nested supposition. The clues must hold.
    pub fn solves(&mut self, level: Level, guide: Guide<'_>) -> Result<bool, Halt> {
        let (mut reach, plain) = (Reach::SHORT, level.min(Level::Medium));
        let _ = self.propagate(plain, usize::MAX);
        while level > plain && !self.grid.is_solved() {
            let before = self.grid.trail.len();
            for fact in self.open_pairs(guide.solution) {
                if self.grid.known(fact.a, fact.b).is_none()
                    && self.trial(fact, reach, guide, |_, _| ())?.is_some()
                {
                    let _ = self
                        .grid
                        .mark(fact.negated(), Cause::Supposed, 0)
                        .and_then(|()| self.propagate(plain, usize::MAX));
                }
            }
            match (self.grid.trail.len() > before, level, reach.level) {
                (true, ..) => {}
                (false, Level::Expert, Level::Easy) => reach = Reach::long(0),
                _ => break,
            }
        }
        Ok(self.grid.is_solved())
    }

    /// Reasons until the grid is full or broken, or suppositions nested up to `depth` find nothing.
    /// `enough` may end it sooner.
    pub(super) fn finish(
        &mut self,
        depth: usize,
        guide: Guide<'_>,
        enough: &dyn Fn(&Self) -> bool,
    ) -> Result<Option<Conflict>, Halt> {
        loop {
            if let Err(conflict) = self.propagate(Level::Medium, usize::MAX) {
                return Ok(Some(conflict));
            } else if self.grid.is_solved() || enough(self) {
                return Ok(None);
            }
            let mut reaches = std::iter::once(Reach::SHORT).chain((0..=depth).map(Reach::long));
            let Some(refutation) =
                reaches.find_map(|reach| self.shortest(reach, guide).transpose()).transpose()?
            else {
                return Ok(None);
            };
            let (fact, group) = (refutation.supposed.negated(), self.grid.trail.len());
            if let Err(conflict) = self.grid.mark(fact, Cause::Refuted(Rc::new(refutation)), group)
            {
                return Ok(Some(conflict));
            }
        }
    }

    /// A refutation that takes little effort, and leaves few options in its line.
    fn shortest(&mut self, mut reach: Reach, guide: Guide<'_>) -> Result<Option<Refutation>, Halt> {
        let (mut best, mut lowest, most) = (None, usize::MAX, reach.effort);
        for fact in self.open_pairs(guide.solution) {
            // A cross in a line of two gives a tick, and is worth several elsewhere.
            let (start, effort, weight) =
                (self.grid.trail.len(), self.effort, self.options(fact).pow(2));
            let Some(allowed) = ((lowest - 1) / weight).checked_sub(1) else { break };
            reach.effort = allowed.min(most);
            let keep =
                |this: &Self, conflict| (this.effort - effort, this.refutation(start, conflict));
            if let Some((effort, refutation)) = self.trial(fact, reach, guide, keep)? {
                (best, lowest) = (Some(refutation), (effort + 1) * weight);
                if reach.depth > 0 {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The options in the shorter of a pair's two lines.
    fn options(&self, Fact { a, b, .. }: Fact) -> usize {
        let options = |a, b| self.grid.options(a, b / self.grid.width).count_ones() as usize;
        options(a, b).min(options(b, a))
    }

    /// Supposes `fact`, hands any contradiction to `keep`, and takes it all back.
    fn trial<T>(
        &mut self,
        fact: Fact,
        reach: Reach,
        guide: Guide<'_>,
        keep: impl FnOnce(&Self, Conflict) -> T,
    ) -> Result<Option<T>, Halt> {
        guide.solver.proceed()?;
        let (start, effort) = (self.grid.trail.len(), self.effort);
        let mut conflict = self
            .grid
            .mark(fact, Cause::Supposed, start)
            .and_then(|()| self.propagate(reach.level, effort + reach.effort))
            .err();
        if conflict.is_none() && reach.depth > 0 {
            conflict =
                self.finish(reach.depth - 1, Guide { solution: &[], ..guide }, &|_| false)?;
        }
        let kept = conflict.map(|conflict| keep(self, conflict));
        self.undo(start);
        self.effort = effort;
        Ok(kept)
    }

    /// The ticks to try. Symbols that go together have the same marks, so one stands for all.
    fn open_pairs(&self, solution: &[usize]) -> Vec<Fact> {
        let grid = &self.grid;
        let leads = |&symbol: &usize| {
            (0..symbol / grid.width).all(|category| grid.partner(symbol, category).is_none())
        };
        let leaders: Vec<_> = grid.symbols().filter(leads).collect();
        let pairs = leaders.iter().flat_map(|&a| {
            leaders.iter().take_while(move |&&b| b < a).map(move |&b| Fact { a, b, same: true })
        });
        let mut pairs: Vec<_> = pairs
            .filter(|&Fact { a, b, .. }| {
                grid.known(a, b).is_none() && solution.get(a).is_none_or(|&at| at != solution[b])
            })
            .collect();
        pairs.sort_by_key(|&fact| self.options(fact));
        pairs
    }
}
