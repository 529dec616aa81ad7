//! Uniformly random solutions: draw a number below the count, and go to the solution of that rank.
//!
//! Draws are made in batches. One walk of the tree finds a whole batch, in the order of its ranks,
//! and skips each subtree that is known to hold none of them. Where a sweep can count the solutions,
//! one pass back through its layers does.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::analyst::Purpose;
use super::count::{self, Outcome};
use super::plan;
use super::run::Run;
use super::settings::Question;
use crate::analyse::Representatives;
use crate::count::random_below;
use crate::frontier::Swept;
use crate::fuel::{Advance, Tick};
use crate::matrix::{Residue, sorted_numbers};
use crate::report::{End, Report};
use crate::tree::{Root, Route, Tree, Walker};

/// The first batch is small, so that the first draws come soon. Each is this many times the last.
const FIRST_BATCH: usize = 16;
const BATCH_GROWTH: usize = 8;
/// The most draws in a batch, and the most rows in all of its solutions.
const LARGEST_BATCH: usize = 1 << 17;
const MOST_BATCH_ROWS: usize = 1 << 22;

/// Makes `draws` from a `run` that is set to count without a limit, or draws until `visit` breaks.
///
/// With `representatives`, only draws that are among them count, which makes every class as likely.
pub(super) fn sample<'a>(
    mut run: Run<'a>,
    representatives: Option<Representatives<'a>>,
    draws: Option<u64>,
    seed: u64,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Report {
    let (total, sweep) = match count_all(&mut run) {
        ControlFlow::Continue(counted) => counted,
        ControlFlow::Break(end) => return run.report_of(0.into(), end),
    };
    if total == BigUint::ZERO {
        return run.report_of(0.into(), End::Exhausted);
    }
    let random = Pcg64::seed_from_u64(seed);
    let mut sampler = Sampler { run, representatives, total, random, draws, drawn: 0 };
    let flow = match sweep {
        Some(sweep) => sampler.draw_from_sweep(&sweep, &mut visit),
        None if plan::samples_from_list(&sampler.total) => sampler.draw_from_list(&mut visit),
        None => sampler.draw_from_tree(&mut visit),
    };
    sampler.run.report_of(sampler.drawn.into(), flow.break_value().unwrap_or(End::Limit))
}

/// A sweep that has counted the solutions, and the reduced problem that it was of.
struct Sweep {
    swept: Box<Swept>,
    root: Arc<Root>,
}

/// The number of solutions, and the sweep that counted them, if one did.
fn count_all(run: &mut Run<'_>) -> ControlFlow<End, (BigUint, Option<Sweep>)> {
    let settings = run.settings;
    run.fill_beforehand()?;
    if settings.analyses && settings.shard.is_none() && settings.memory > 0 {
        let root = Arc::clone(&run.root);
        let outcome = count::count_root(run, &root, None, settings, Purpose::Sample)?;
        run.settings = settings;
        match outcome {
            Outcome::Swept { swept, root } => {
                return ControlFlow::Continue((swept.count.clone(), Some(Sweep { swept, root })));
            }
            Outcome::Counted(count) if count == BigUint::ZERO => {
                return ControlFlow::Continue((count, None));
            }
            _ => run.start_on(vec![Route::whole(&root)], Question::count(None)),
        }
    }
    let report = run.count();
    run.carry_over(report).map_continue(|count| (count.0, None))
}

struct Sampler<'a> {
    run: Run<'a>,
    representatives: Option<Representatives<'a>>,
    /// The number of solutions.
    total: BigUint,
    random: Pcg64,
    /// The draws that are wanted, and those that have been made.
    draws: Option<u64>,
    drawn: u64,
}

type Visit<'v> = dyn FnMut(&[usize]) -> ControlFlow<()> + 'v;

/// A solution that is yet to be found.
struct Draw {
    rank: BigUint,
    /// Its place in the batch.
    place: usize,
    /// Chooses among solutions that the walk does not tell apart.
    seed: u64,
}

impl Sampler<'_> {
    fn draw_from_list(&mut self, visit: &mut Visit<'_>) -> ControlFlow<End> {
        self.run.start_on(self.run.pieces.clone(), Question::List);
        let (mut solutions, report) = self.run.collect();
        if report.end != End::Exhausted {
            return ControlFlow::Break(report.end);
        }
        // Sorted, so that a seed gives the same draws whichever method listed them.
        solutions.sort_unstable();
        while self.draws_left() > 0 {
            let rank = random_below(&self.total, &mut self.random);
            let rank = usize::try_from(rank).expect("the rank is below the list's length");
            self.hand_over(&solutions[rank], visit)?;
        }
        ControlFlow::Continue(())
    }

    fn draw_from_tree(&mut self, visit: &mut Visit<'_>) -> ControlFlow<End> {
        let mut seeker = Seeker::new(&self.run.tree);
        let pieces = self.run.pieces.clone();
        self.draw_batches(visit, |batch, tick| seeker.solutions(&pieces, batch, tick))
    }

    fn draw_from_sweep(&mut self, sweep: &Sweep, visit: &mut Visit<'_>) -> ControlFlow<End> {
        let bytes = self.run.settings.memory;
        let forced = &sweep.root.residue.chosen[..];
        self.draw_batches(visit, |batch, tick| {
            let ranks = batch.into_iter().map(|draw| draw.rank).collect();
            let solutions = sweep.swept.solutions(ranks, bytes, tick)?.into_iter();
            ControlFlow::Continue(
                solutions.map(|rows| sorted_numbers(&[forced, &rows].concat())).collect(),
            )
        })
    }

    /// Draws ever larger batches, and has `find` give the solutions of each, in order.
    fn draw_batches(
        &mut self,
        visit: &mut Visit<'_>,
        mut find: impl FnMut(Vec<Draw>, &mut Tick<'_>) -> ControlFlow<End, Vec<Vec<usize>>>,
    ) -> ControlFlow<End> {
        let largest_batch = largest_batch(&self.run.root.residue);
        let tries_per_draw =
            self.representatives.as_ref().map_or(1, Representatives::largest_class);
        let mut size = FIRST_BATCH;
        while self.draws_left() > 0 {
            size = size.min(largest_batch).min(self.draws_left().saturating_mul(tries_per_draw));
            let batch = (0..size).map(|place| self.random_draw(place)).collect();
            let mut tick = || self.run.control.tick_without_nodes(self.drawn, None);
            for rows in find(batch, &mut tick)? {
                if self.draws_left() > 0 {
                    self.hand_over(&rows, visit)?;
                }
            }
            size *= BATCH_GROWTH;
        }
        ControlFlow::Continue(())
    }

    fn draws_left(&self) -> usize {
        let left = self.draws.map_or(u64::MAX, |draws| draws - self.drawn);
        usize::try_from(left).unwrap_or(usize::MAX)
    }

    fn random_draw(&mut self, place: usize) -> Draw {
        let rank = random_below(&self.total, &mut self.random);
        Draw { rank, place, seed: self.random.next_u64() }
    }

    fn hand_over(&mut self, rows: &[usize], visit: &mut Visit<'_>) -> ControlFlow<End> {
        if self.representatives.as_mut().is_none_or(|some| some.includes(rows)) {
            self.drawn += 1;
            visit(rows).map_break(|()| End::Cancelled)?;
        }
        let fraction = self.draws.map(|draws| self.drawn as f64 / draws as f64);
        self.run.control.tick_without_nodes(self.drawn, fraction)
    }
}

fn largest_batch(root: &Residue) -> usize {
    let room: u64 = root.demands.iter().map(|demand| u64::from(demand.room)).sum();
    let longest_solution = root.chosen.len() + room.min(root.live.len() as u64) as usize;
    (MOST_BATCH_ROWS / longest_solution.max(1)).clamp(1, LARGEST_BATCH)
}

/// Finds solutions by their ranks in the tree's order.
struct Seeker<'m> {
    walker: Walker<'m>,
}

impl<'m> Seeker<'m> {
    fn new(tree: &Tree<'m>) -> Self {
        let mut walker = Walker::new(tree);
        walker.set_quota(u64::MAX);
        Self { walker }
    }

    /// The solutions of `batch` in `pieces`, each in its place.
    fn solutions(
        &mut self,
        pieces: &[Route],
        mut batch: Vec<Draw>,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, Vec<Vec<usize>>> {
        batch.sort_by(|a, b| a.rank.cmp(&b.rank));
        let mut solutions = vec![Vec::new(); batch.len()];
        let mut pieces = pieces.iter();
        let mut next_piece = || pieces.next().expect("every rank is below the count");

        let counted_before = self.walker.count();
        self.walker.start(next_piece());
        for Draw { rank, place, seed } in batch {
            let rank = rank + &counted_before;
            // Otherwise it is where the walker stands, as the draw before it was.
            if rank >= self.walker.count() {
                self.walker.seek(rank);
                loop {
                    match self.walker.advance() {
                        Advance::Solution => break,
                        Advance::Paused => tick()?,
                        Advance::Done => self.walker.start(next_piece()),
                    }
                }
            }
            solutions[place] = sorted_numbers(&self.walker.draw(&mut Pcg64::seed_from_u64(seed)));
        }
        ControlFlow::Continue(solutions)
    }
}
