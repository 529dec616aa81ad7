//! Uniformly random solutions: draw a number below the count, and go to the solution of that rank.

use std::ops::ControlFlow;

use foldhash::HashMap;
use num_bigint::BigUint;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::plan;
use super::run::Run;
use super::settings::Question;
use crate::fuel::{Advance, Tick};
use crate::matrix::sorted_numbers;
use crate::report::{End, Report};
use crate::tree::{NodeKind, Route, Tree, Walker, only_child};

/// The most counts of subtrees that are kept from one draw to the next.
const MOST_KNOWN: usize = 1 << 16;
/// Every draw starts at the top, so it is the short routes that come up again. The room for a
/// route's count is halved for each this many forks on it.
const FORKS_PER_HALVING: usize = 8;

/// Makes `draws` from a `run` that is set to count without a limit, or draws until `visit` breaks.
pub(super) fn sample(
    mut run: Run<'_>,
    draws: Option<u64>,
    seed: u64,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Report {
    let mut report = run.count();
    let total = std::mem::take(&mut report.solutions).0;
    if report.end != End::Exhausted || total == BigUint::ZERO {
        return report;
    }
    let mut sampler = Sampler { run, total, random: Pcg64::seed_from_u64(seed), drawn: 0 };
    let end = sampler.draw_all(draws, &mut visit).break_value().unwrap_or(End::Limit);
    Report { solutions: sampler.drawn.into(), end, ..report }
}

struct Sampler<'a> {
    run: Run<'a>,
    /// The number of solutions.
    total: BigUint,
    random: Pcg64,
    drawn: u64,
}

/// A way to find the solution that has a given number of others before it.
enum Ranking<'m> {
    List(Vec<Vec<usize>>),
    Tree(Box<TreeRanking<'m>>),
}

impl<'a> Sampler<'a> {
    fn draw_all(
        &mut self,
        draws: Option<u64>,
        visit: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<End> {
        let mut ranking = self.ranking()?;
        while draws != Some(self.drawn) {
            let rows = self.draw(&mut ranking)?;
            self.drawn += 1;
            visit(&rows).map_break(|()| End::Cancelled)?;
            let fraction = draws.map(|draws| self.drawn as f64 / draws as f64);
            self.run.control.tick_without_nodes(self.drawn, fraction)?;
        }
        ControlFlow::Continue(())
    }

    fn ranking(&mut self) -> ControlFlow<End, Ranking<'a>> {
        if !plan::samples_from_list(&self.total) {
            let ranking = TreeRanking::new(&self.run.tree);
            return ControlFlow::Continue(Ranking::Tree(Box::new(ranking)));
        }
        self.run.restart(Question::List);
        let (mut solutions, report) = self.run.collect();
        if report.end != End::Exhausted {
            return ControlFlow::Break(report.end);
        }
        // Sorted, so that a seed gives the same draws whichever method listed them.
        solutions.sort_unstable();
        ControlFlow::Continue(Ranking::List(solutions))
    }

    fn draw(&mut self, ranking: &mut Ranking<'_>) -> ControlFlow<End, Vec<usize>> {
        let rank = random_below(&self.total, &mut self.random);
        match ranking {
            Ranking::List(solutions) => {
                let rank = usize::try_from(rank).expect("the rank is below the list's length");
                ControlFlow::Continue(solutions[rank].clone())
            }
            Ranking::Tree(ranking) => {
                let mut tick = || self.run.control.tick_without_nodes(self.drawn, None);
                ranking.solution(&self.run.pieces, rank, &mut tick)
            }
        }
    }
}

/// Draws numbers with as many bits as `bound` until one is below it.
fn random_below(bound: &BigUint, random: &mut Pcg64) -> BigUint {
    let words = bound.bits().div_ceil(32);
    let spare_bits = 32 * words - bound.bits();
    loop {
        let digits = std::iter::repeat_with(|| random.next_u32()).take(words as usize);
        let number = BigUint::new(digits.collect()) >> spare_bits;
        if number < *bound {
            return number;
        }
    }
}

/// Finds a solution by its rank in the tree's order, by counting the subtrees before it.
struct TreeRanking<'m> {
    walker: Walker<'m>,
    known_counts: HashMap<Route, BigUint>,
}

impl<'m> TreeRanking<'m> {
    fn new(tree: &Tree<'m>) -> Self {
        let mut walker = Walker::new(tree);
        walker.set_quota(u64::MAX);
        Self { walker, known_counts: HashMap::default() }
    }

    /// The solution in `pieces` that has `rank` others before it.
    fn solution(
        &mut self,
        pieces: &[Route],
        mut rank: BigUint,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, Vec<usize>> {
        let mut subtrees = pieces.to_vec();
        loop {
            let route = self.subtree_holding(subtrees, &mut rank, tick)?;
            let NodeKind::Fork { width, .. } = self.walker.go_to(&route) else {
                return ControlFlow::Continue(sorted_numbers(self.walker.chosen()));
            };
            let route_to = |child| [&route[..], &[only_child(child)]].concat();
            subtrees = (0..width).map(route_to).collect();
        }
    }

    /// Picks the subtree that holds the solution of `rank`, and makes that a rank within it.
    fn subtree_holding(
        &mut self,
        mut subtrees: Vec<Route>,
        rank: &mut BigUint,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, Route> {
        // The last one need not be counted: the solution is there if it is nowhere else.
        let last = subtrees.pop().expect("the rank is below the count");
        for subtree in subtrees {
            let count = self.count(&subtree, tick)?;
            if *rank < count {
                return ControlFlow::Continue(subtree);
            }
            *rank -= count;
        }
        ControlFlow::Continue(last)
    }

    fn count(&mut self, route: &Route, tick: &mut Tick<'_>) -> ControlFlow<End, BigUint> {
        if let Some(count) = self.known_counts.get(route) {
            return ControlFlow::Continue(count.clone());
        }
        let before = self.walker.count();
        self.walker.start(route);
        while self.walker.advance() != Advance::Done {
            tick()?;
        }
        let count = self.walker.count() - before;

        let halvings = (route.len() / FORKS_PER_HALVING).min(MOST_KNOWN.ilog2() as usize);
        if self.known_counts.len() < MOST_KNOWN >> halvings {
            self.known_counts.insert(route.clone(), count.clone());
        }
        ControlFlow::Continue(count)
    }
}
