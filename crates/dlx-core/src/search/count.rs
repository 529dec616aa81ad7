//! A count, which starts afresh whenever the analyst finds a better way.
//!
//! Shards must all come to the same parts before they deal them out. So they make a *survey*: a count
//! with fixed settings, which ends as soon as analysis has nothing more to offer.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;

use super::allowance::Standing;
use super::analyst::{Analyst, Finding, Purpose};
use super::peek::{Peek, peek};
use super::run::Run;
use super::settings::{Question, Settings, Shard};
use super::shard;
use crate::analyse::{Symmetries, weighted_parts};
use crate::count::Count;
use crate::frontier::Swept;
use crate::matrix::Residue;
use crate::report::{End, Report};
use crate::tree::{Root, Route};

/// What counting one root came to.
pub(super) enum Outcome {
    /// Its count, or the limit if that is less.
    Counted(BigUint),
    /// A sweep has counted the solutions of the reduced `root`.
    Swept { swept: Box<Swept>, root: Arc<Root> },
    /// Its count is `weight` times the product of theirs. The smallest comes last.
    Factors { weight: BigUint, components: Vec<Residue> },
    /// A survey has ended, and these are left to search.
    Surveyed(Vec<Arc<Root>>),
}

/// Parts that the caller's own symmetries make of a whole problem.
pub(super) struct KnownParts {
    roots: Vec<Arc<Root>>,
    symmetries: Count,
}

/// Counts the solutions of a `run` that has not been started, or of one shard of it. The caller may
/// know of a `group` of symmetries.
pub(super) fn count(mut run: Run<'_>, group: Option<&Symmetries>) -> Report {
    let settings = run.settings;
    let flow = match settings.shard {
        Some(shard) if settings.analyses => count_shard(&mut run, shard),
        None if settings.analyses_whole_search() => count_whole(&mut run, group),
        _ => {
            run.keep_own_shard();
            return run.count();
        }
    };
    let (solutions, end) = match flow {
        ControlFlow::Continue(count) => (Count(count), End::Exhausted),
        ControlFlow::Break(end) => (run.earlier.solutions.clone(), end),
    };
    let limit = settings.limit.map(Count::from).filter(|limit| *limit <= solutions);
    let end = if limit.is_some() { End::Limit } else { end };
    run.report_of(limit.unwrap_or(solutions), end)
}

fn count_whole(run: &mut Run<'_>, group: Option<&Symmetries>) -> ControlFlow<End, BigUint> {
    let settings = run.settings;
    // With a limit it may need only the first solutions, which are no nearer in a part.
    let mut known_parts = group.filter(|_| settings.limit.is_none()).and_then(|group| {
        let roots = weighted_parts(group, run.tree.matrix, &run.root)?;
        Some(KnownParts { roots, symmetries: (group.order() as u64).into() })
    });
    loop {
        let flow = count_product(run, known_parts.take(), settings, Purpose::Count);
        if !run.start_afresh_if_filled() {
            let Outcome::Counted(count) = flow? else {
                unreachable!("only a survey ends without a count")
            };
            return ControlFlow::Continue(count);
        }
        run.earlier.counts_solutions = true;
    }
}

fn count_shard(run: &mut Run<'_>, shard: Shard) -> ControlFlow<End, BigUint> {
    let settings = run.settings;
    run.fill_beforehand()?;
    let before_survey = run.structure.clone();
    run.earlier.counts_solutions = false;
    let unlimited = Settings { limit: None, ..settings };
    let roots = match count_product(run, None, unlimited, Purpose::Shards(shard.count))? {
        Outcome::Surveyed(roots) => roots,
        // A count that needed no structure is a small one, and its shards count what they would list.
        Outcome::Counted(total) if run.structure != before_survey => {
            let (share, fingerprint) = shard::even_share(&total, shard);
            run.split = Some(fingerprint);
            return ControlFlow::Continue(share);
        }
        _ => vec![Arc::clone(&run.root)],
    };
    run.settings = settings;
    run.earlier.counts_solutions = true;
    let pieces = run.share_of(&roots, shard)?;
    run.start_on(pieces, Question::count(settings.limit));
    let report = run.count();
    run.carry_over(report).map_continue(|count| count.0)
}

/// Counts the root, a component at a time if it has several. Only the last is counted for the `purpose`.
fn count_product(
    run: &mut Run<'_>,
    mut known_parts: Option<KnownParts>,
    settings: Settings,
    purpose: Purpose,
) -> ControlFlow<End, Outcome> {
    let counts_solutions = run.earlier.counts_solutions;
    let mut root = Arc::clone(&run.root);
    let mut components = Vec::new();
    loop {
        let is_last = components.is_empty();
        // Until the last, a solution of a component may be part of no solution of the whole.
        run.earlier.counts_solutions = counts_solutions && is_last;
        let purpose = if is_last { purpose } else { Purpose::Count };
        let product = match count_root(run, &root, known_parts.take(), settings, purpose)? {
            Outcome::Counted(count) => count,
            Outcome::Swept { swept, root } => swept.count * &root.weight,
            Outcome::Factors { weight, components: more } => match in_order(run, more)? {
                Some(more) => {
                    components.extend(more);
                    weight
                }
                None => BigUint::ZERO,
            },
            surveyed @ Outcome::Surveyed(_) => return ControlFlow::Continue(surveyed),
        };
        match components.pop() {
            Some(component) if product != BigUint::ZERO => {
                root = Root::weighted(component, product);
            }
            _ => return ControlFlow::Continue(Outcome::Counted(product)),
        }
    }
}

/// The order in which to count `components`, the first last, unless one of them has no solution.
///
/// A count of zero spares all the later counts, which might never end. So those that are not known to
/// have a solution go first. A shard leaves the largest to the end even so, since it shares only that.
fn in_order(run: &mut Run<'_>, components: Vec<Residue>) -> ControlFlow<End, Option<Vec<Residue>>> {
    if components.len() < 2 {
        return ControlFlow::Continue(Some(components));
    }
    let mut solvable = Vec::new();
    let mut doubtful = Vec::new();
    for component in components {
        match peek(run, &Root::new(component.clone()), 1)? {
            Peek::Only(_) => return ControlFlow::Continue(None),
            Peek::Undecided if run.settings.shard.is_none() => doubtful.push(component),
            Peek::Enough | Peek::Undecided => solvable.push(component),
        }
    }
    solvable.append(&mut doubtful);
    ControlFlow::Continue(Some(solvable))
}

/// Backtracks from `root`, with the analyst beside it, until one of them has an outcome.
///
/// If it has `known_parts`, backtracking starts on those in its place.
pub(super) fn count_root(
    run: &mut Run<'_>,
    root: &Arc<Root>,
    known_parts: Option<KnownParts>,
    settings: Settings,
    purpose: Purpose,
) -> ControlFlow<End, Outcome> {
    let analysis_settings = match purpose {
        Purpose::Count => settings,
        Purpose::Shards(_) => settings.for_survey(Settings::SHARD_SURVEY_BYTES),
        Purpose::Sample => settings.for_survey(settings.memory / Swept::LAYERS_TO_RANK),
    };
    // What a survey's lead would remember depends on the table's hashes, which may differ by machine.
    let memory = if purpose == Purpose::Count { settings.memory } else { 0 };
    run.settings = Settings { memory, ..analysis_settings };

    let mut analyst = Analyst::new(&run.tree, root, analysis_settings, purpose);
    let mut roots = vec![Arc::clone(root)];
    if let Some(known) = known_parts {
        run.structure.symmetries = Some(known.symmetries.clone());
        run.structure.parts = known.roots.len();
        analyst.used_symmetries = Some(known.symmetries);
        roots = known.roots;
    }
    if settings.insists_on.is_some() {
        let pulse = &mut |fraction| run.control.tick_without_nodes(0, fraction);
        analyst.take_turn(&Standing::HOPELESS, analysis_settings.memory, pulse)?;
    }
    let outcome = loop {
        let finding = match analyst.finding.take() {
            Some(finding) => finding,
            None => {
                let pieces: Vec<Route> = roots.iter().map(Route::whole).collect();
                analyst.follow(&pieces);
                run.start_on(pieces, Question::count(run.settings.limit));
                let report = run.count_with(&mut analyst);
                let flow = run.carry_over(report);
                match (analyst.finding.take(), run.take_ordered()) {
                    (Some(finding), _) => finding,
                    (None, Some(ordered)) => {
                        roots = ordered.into_iter().map(|piece| piece.root).collect();
                        continue;
                    }
                    (None, None) => break Outcome::Counted(flow?.0),
                }
            }
        };
        if !matches!(finding, Finding::Nothing) {
            run.structure.absorb(std::mem::take(&mut analyst.structure));
        }
        match finding {
            Finding::Counted(count) => break Outcome::Counted(count),
            Finding::Swept { swept, root } => break Outcome::Swept { swept, root },
            Finding::Factors { weight, components } => {
                break Outcome::Factors { weight, components };
            }
            Finding::Nothing => break Outcome::Surveyed(roots),
            Finding::Parts(parts) => roots = parts,
        }
    };
    ControlFlow::Continue(outcome)
}
