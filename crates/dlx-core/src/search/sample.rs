//! Uniformly random solutions: draw a number below the count, and go to the solution of that rank.

use std::ops::ControlFlow;

use foldhash::HashMap;
use num_bigint::BigUint;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::run::Run;
use super::source::{Goal, extend_sorted};
use super::{End, Report, Search};
use crate::fuel::Advance;
use crate::tree::{Route, Sight, Walker};

/// Up to this many solutions are simply listed, which any engine can do.
const FEW: u64 = 1000;
/// The most counts of subtrees that are kept from one draw to the next.
const MOST_KNOWN: usize = 1 << 16;

impl Search<'_> {
    /// Calls `visit` with solutions drawn independently and uniformly, until it breaks or the
    /// [`limit`](Self::limit) is reached. The same `seed` gives the same draws.
    ///
    /// The solutions are counted first, so this is as hard as [`count`](Self::count). It ends with
    /// [`End::Exhausted`] only if there is no solution.
    pub fn sample(
        mut self,
        seed: u64,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Report {
        let limit = self.limit.take();
        let mut run = Run::new(self, Goal::Count { limit: u64::MAX });
        let mut report = run.finish(&|_, _| {}, &mut |_, _| ControlFlow::Continue(()));
        let total = std::mem::take(&mut report.solutions).0;
        if report.end != End::Exhausted || total == BigUint::ZERO {
            return report;
        }
        let mut ranker = Ranker { walker: Walker::new(&run.tree), known: HashMap::default() };
        ranker.walker.set_quota(u64::MAX);
        let (mut random, mut drawn) = (Pcg64::seed_from_u64(seed), 0);
        let mut draw_all = || {
            let mut listed = Vec::new();
            if total <= FEW.into() {
                let report;
                (listed, report) = run.list(None);
                if report.end != End::Exhausted {
                    return ControlFlow::Break(report.end);
                }
                listed.sort_unstable();
            }
            while limit != Some(drawn) {
                let rank = below(&total, &mut random);
                let rows = match usize::try_from(&rank).ok().and_then(|rank| listed.get(rank)) {
                    Some(rows) => rows.clone(),
                    None => ranker.solution(&mut run, rank)?,
                };
                drawn += 1;
                visit(&rows).map_break(|()| End::Cancelled)?;
                run.listed = drawn;
                run.idle_tick(limit.map(|limit| drawn as f64 / limit as f64))?;
            }
            ControlFlow::Continue(())
        };
        let end = draw_all().break_value().unwrap_or(End::Limit);
        Report { solutions: drawn.into(), end, ..report }
    }
}

fn below(bound: &BigUint, random: &mut Pcg64) -> BigUint {
    let words = bound.bits().div_ceil(32);
    loop {
        let number = BigUint::new((0..words).map(|_| random.next_u32()).collect())
            >> (32 * words - bound.bits());
        if number < *bound {
            return number;
        }
    }
}

struct Ranker<'m> {
    walker: Walker<'m>,
    known: HashMap<Route, BigUint>,
}

impl Ranker<'_> {
    /// The solution that has `rank` others before it.
    fn solution(&mut self, run: &mut Run<'_>, mut rank: BigUint) -> ControlFlow<End, Vec<usize>> {
        let mut choices = run.pieces.clone();
        loop {
            let mut route = choices.pop().expect("the rank is below the count");
            for choice in choices {
                let count = self.count(run, &choice)?;
                if rank < count {
                    route = choice;
                    break;
                }
                rank -= count;
            }
            let Sight::Fork { width, .. } = self.walker.look(&route) else {
                let mut rows = Vec::new();
                extend_sorted(&mut rows, self.walker.chosen());
                return ControlFlow::Continue(rows);
            };
            choices = (0..width)
                .map(|child| route.iter().cloned().chain(Some(child..child + 1)).collect())
                .collect();
        }
    }

    fn count(&mut self, run: &mut Run<'_>, route: &Route) -> ControlFlow<End, BigUint> {
        if let Some(count) = self.known.get(route) {
            return ControlFlow::Continue(count.clone());
        }
        let before = self.walker.count();
        self.walker.start(route);
        while !matches!(self.walker.advance(), Advance::Done) {
            run.idle_tick(None)?;
        }
        let count = self.walker.count() - before;
        // Every draw starts at the top, so it is the short routes that come up again.
        if self.known.len() < MOST_KNOWN >> (route.len() / 8).min(16) {
            self.known.insert(route.clone(), count.clone());
        }
        ControlFlow::Continue(count)
    }
}
