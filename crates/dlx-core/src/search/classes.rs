//! A search for one solution of each class of symmetric ones.
//!
//! The problem is cut into parts that hold an image of every solution. They are searched as any
//! pieces are, and the run passes each solution through a sieve.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use super::peek::{Peek, peek};
use super::run::Run;
use super::settings::{Question, Settings};
use super::shard;
use crate::analyse::{Aim, Orbits, Scout, Sieve, Whole};
use crate::fuel::{Fuel, SLICE};
use crate::matrix::{Residue, Row};
use crate::report::{End, Report};
use crate::tree::{Root, Route};

/// A search with a limit may need few of its parts, so it spends at most about a second on them.
const MOST_FUEL_WITH_LIMIT: Fuel = 1_000_000_000;

/// Sets a `run` that has not been started to list one solution of each class.
pub(super) fn prepare(run: &mut Run<'_>) {
    // Any solution is the first of its class.
    if run.settings.limit.is_some_and(|limit| limit <= 1) && run.settings.shard.is_none() {
        return;
    }
    match pieces_to_list(run) {
        ControlFlow::Continue(pieces) => run.start_on(pieces, Question::List),
        ControlFlow::Break(end) => run.early_end = Some(end),
    }
}

/// Counts the classes of a `run` that has not been started. Parts that need no sieve are counted
/// without being listed.
pub(super) fn count(mut run: Run<'_>) -> Report {
    prepare(&mut run);
    let Some(sieve) = run.sieve.take() else { return run.count() };
    let pieces = std::mem::take(&mut run.pieces).into_iter();
    let (plain, sieved) = pieces.partition(|piece| sieve.passes_all(&piece.root));

    run.start_on(plain, Question::count(run.settings.limit));
    let report = run.count();
    if report.end != End::Exhausted {
        return report;
    }
    run.earlier.nodes = report.nodes;
    if let (Some(limit), Some(counted)) = (&mut run.settings.limit, report.solutions.to_u64()) {
        *limit -= counted;
    }
    run.earlier.added = report.solutions;
    run.sieve = Some(sieve);
    run.start_on(sieved, Question::List);
    let mut report = run.count();
    report.solutions += &run.earlier.added;
    report
}

/// Also gives the `run` its sieve, if it needs one.
fn pieces_to_list(run: &mut Run<'_>) -> ControlFlow<End, Vec<Route>> {
    run.fill_beforehand()?;
    // Symmetries can be slow to find, and it takes two solutions to make them matter.
    let root = Arc::clone(&run.root);
    if run.settings.insists_on.is_none()
        && let Peek::Only(solutions) = peek(run, &root, 2)?
    {
        let roots: Vec<Arc<Root>> = solutions.into_iter().map(solved).collect();
        return match run.settings.shard {
            Some(shard) => run.share_of(&roots, shard),
            None => ControlFlow::Continue(roots.iter().map(Route::whole).collect()),
        };
    }
    let (sieve, pieces) = sieve_and_pieces(run)?;
    run.sieve = Some(Box::new(sieve));
    ControlFlow::Continue(pieces)
}

/// A root that is itself a solution.
fn solved(rows: Vec<usize>) -> Arc<Root> {
    Root::new(Residue { chosen: rows.into_iter().map(Row::from).collect(), ..Residue::default() })
}

fn sieve_and_pieces(run: &mut Run<'_>) -> ControlFlow<End, (Sieve, Vec<Route>)> {
    let whole = Rc::new(Whole::new(run.tree.matrix));
    let mut orbits = cut_into_parts(run, &whole)?;
    let parts = orbits.take_parts();
    run.structure.symmetries = orbits.symmetries();
    run.structure.parts = parts.len();
    let sieve = Sieve::new(whole, parts, run.settings.memory);

    let Some(shard) = run.settings.shard else {
        let pieces = sieve.roots().map(Route::whole).collect();
        return ControlFlow::Continue((sieve, pieces));
    };
    // Parts whose solutions have to be set against each other must stay in one shard.
    let (together, apart): (Vec<Arc<Root>>, _) =
        sieve.roots().cloned().partition(|root| sieve.needs_register(root));
    let mut pieces = run.share_of(&apart, shard)?;
    if shard.index == 0 {
        pieces.extend(together.iter().map(Route::whole));
    }
    // This also keeps a count of classes from being added to a count of solutions.
    run.split = run.split.map(|split| shard::hash(split, [together.len() as u64]));
    ControlFlow::Continue((sieve, pieces))
}

fn cut_into_parts(run: &mut Run<'_>, whole: &Rc<Whole>) -> ControlFlow<End, Orbits> {
    let Settings { shard, limit, memory, insists_on, .. } = run.settings;
    let (most_bytes, most_fuel) = match (shard, limit) {
        (Some(_), _) => (Settings::SHARD_SURVEY_BYTES, Fuel::MAX),
        (None, Some(_)) => (memory, MOST_FUEL_WITH_LIMIT),
        (None, None) => (memory, Fuel::MAX),
    };
    let aim = Aim::Classes(Rc::clone(whole));
    let mut orbits = Orbits::new(run.root.residue.clone(), 1_u32.into(), aim, insists_on.is_some());
    let mut scout = Scout::new(&run.tree.for_analysis());
    let mut next_tick = SLICE;
    while !orbits.is_done() {
        orbits.step(&mut scout);
        if orbits.spent() >= next_tick {
            next_tick = orbits.spent() + SLICE;
            run.control.tick_without_nodes(0, None)?;
            if orbits.spent() > most_fuel || orbits.bytes() > most_bytes.max(Orbits::LEAST_BYTES) {
                orbits.stop();
            }
        }
    }
    ControlFlow::Continue(orbits)
}
