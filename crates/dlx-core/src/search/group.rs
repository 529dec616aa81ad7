//! A search for one solution of each class, under a group of symmetries that the caller gives.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::Integer;

use super::control::Control;
use super::count;
use super::run::Run;
use super::settings::{Question, Settings};
use super::shard;
use crate::analyse::{Representatives, Symmetries, narrowed, quotient};
use crate::count::Count;
use crate::matrix::Matrix;
use crate::report::{End, Progress, Report};
use crate::tree::{Root, Route};

/// Sets a `run` that has not been started to list one solution of each class.
pub(super) fn prepare<'a>(run: &mut Run<'a>, group: &'a Symmetries) {
    // This sieve takes solutions from any method, in any order.
    run.settings.up_to_symmetry = false;

    let residue = narrowed(group, run.tree.matrix, &run.root.residue);
    let mut representatives = Representatives::within(group, &run.root.residue, &residue);
    if run.settings.shard.is_none() {
        representatives = representatives.starting_with_first();
    }
    run.sieve = Some(Box::new(representatives));
    run.root = Root::new(residue);
    run.start_on(vec![Route::whole(&run.root)], Question::List);
    run.keep_own_shard();
    // This keeps a count of classes from being added to a count of solutions.
    run.split = run.split.map(|split| shard::hash(split, [group.order() as u64]));
}

/// Counts the classes of a `run` that has not been started.
///
/// By Burnside's lemma, that is the mean number of solutions that a symmetry leaves as they are.
pub(super) fn count<'a>(mut run: Run<'a>, group: &'a Symmetries) -> Report {
    if run.settings.shard.is_some() {
        return count_by_listing(run, group);
    }
    let matrix = run.tree.matrix;
    let order = BigUint::from(group.order());
    let settings = Settings { up_to_symmetry: false, limit: None, ..run.settings };
    let wanted = run.settings.limit;

    // No class has more solutions than there are symmetries, so this many are of enough classes.
    let enough = wanted.and_then(|classes| match classes.checked_sub(1) {
        Some(others) => others.checked_mul(group.order() as u64)?.checked_add(1),
        None => Some(0),
    });
    let least_classes = |solutions: &Count| Count(solutions.0.div_ceil(&order));
    let mut report = count_watched(
        matrix,
        Some(group),
        Settings { limit: enough, ..settings },
        &mut run.control,
        |progress| {
            progress.solutions = least_classes(&progress.solutions);
        },
    );
    let mut fixed = report.solutions.0.clone();
    report.solutions = least_classes(&report.solutions);
    if report.end != End::Exhausted || fixed == BigUint::ZERO {
        return report;
    }

    let root = Arc::clone(&run.root);
    for class in group.conjugacy_classes() {
        let Ok(quotient) = quotient(matrix, &root.residue, class.member) else {
            // Its helper rows have taken it past the limits of a matrix.
            return count_by_listing(run, group);
        };
        let part = count_watched(&quotient, None, settings, &mut run.control, |progress| {
            *progress =
                Progress::new(report.solutions.clone(), report.nodes + progress.nodes, None);
        });
        report.nodes += part.nodes;
        if part.end != End::Exhausted {
            report.end = part.end;
            return report;
        }
        fixed += part.solutions.0 * class.size;
    }
    report.solutions = Count(fixed / order);
    if let Some(limit) = wanted.map(Count::from).filter(|limit| *limit <= report.solutions) {
        report.solutions = limit;
        report.end = End::Limit;
    }
    report
}

fn count_by_listing<'a>(mut run: Run<'a>, group: &'a Symmetries) -> Report {
    prepare(&mut run, group);
    run.count()
}

/// Counts a `matrix` under the `control` of another run, which is shown its progress as `restate` leaves it.
fn count_watched(
    matrix: &Matrix,
    group: Option<&Symmetries>,
    settings: Settings,
    control: &mut Control<'_>,
    restate: impl Fn(&mut Progress),
) -> Report {
    let mut outer_end = None;
    let mut inner = Control::default();
    inner.estimating = control.estimating;
    inner.monitor = Some(Box::new(|progress| {
        let mut progress = progress.clone();
        restate(&mut progress);
        let flow = control.tick(&mut progress);
        if let ControlFlow::Break(end) = flow {
            outer_end = Some(end);
        }
        flow.map_break(|_| ())
    }));
    let run = Run::new(matrix, Question::count(settings.limit), settings, inner);
    let mut report = count::count(run, group);
    if let (End::Cancelled, Some(end)) = (report.end, outer_end) {
        report.end = end;
    }
    report
}
