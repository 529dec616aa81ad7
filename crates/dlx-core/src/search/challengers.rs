//! The part of the plan that says which methods take turns beside the lead, and what each may spend.

use super::forecast::Forecast;
use super::method::Usage;
use super::settings::{Question, Settings, Technique};
use crate::analyse::Reducer;
use crate::certify::Weigher;
use crate::engine::Engine;
use crate::fuel::Fuel;
use crate::learn::Learner;
use crate::matrix::Matrix;
use crate::tree::Route;

/// A challenger may spend up to this many times the lead's work so far, which limits the loss when
/// a forecast is too high.
const MOST_TIMES_WORK_DONE: f64 = 8.0;
/// It may spend up to one part in this many of what the whole tree would take, which limits the
/// loss when the lead is the better method.
const SHARE_OF_WHOLE_TREE: f64 = 25.0;
/// On top of that it gets one part in this many of the lead's work so far, whatever the forecast.
const SHARE_OF_WORK_DONE: f64 = 50.0;
/// A tree that has outgrown its forecast is full of dead ends, and may go on for much longer. It
/// is taken to be this many times its size so far.
pub(super) const OUTGROWN_TREE_FACTOR: f64 = 8.0;
/// A challenger waits until it may spend this many times its cost of setting up, so that fuel is
/// left over to search with.
pub(super) const LEAST_TIMES_SETUP: Fuel = 2;
/// Where symmetry has cut a problem into parts, clause learning has to learn each afresh. So it gets
/// only this share of its turns.
const LEARNING_SHARE_OF_PARTS: f64 = 0.125;
/// Finding one solution with the help of structure gets this share of a turn, and less until it has found symmetry. Most hard searches have none.
const FINDING_SHARE: f64 = 0.25;
const FINDING_SHARE_WITHOUT_SYMMETRY: f64 = 0.0625;
/// Weighing ends by itself, mostly far sooner than a hard search, which then pays nothing more for it.
const WEIGHING_SHARE: f64 = 0.25;
/// Where it has not ended within this much, about 50 milliseconds, it goes on with a smaller share.
pub(super) const USUAL_WEIGHING: Fuel = 50_000_000;
pub(super) const LONG_WEIGHING_SHARE: f64 = 0.0625;
/// A sweep gets this share until it has an end in sight. Most problems are too wide for one.
const SWEEPING_SHARE: f64 = 0.0625;
/// A challenger gets the longest turns if it expects to end for this share of what the lead would take,
/// and within this many times the lead's work so far.
const CLEAR_LEAD: f64 = 0.8;
const END_IN_SIGHT: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MethodKind {
    Backtracking,
    Learning,
    /// Looks for one solution, with the help of structure.
    Finding {
        is_eager: bool,
    },
    /// Looks for one solution by a sweep.
    Sweeping,
    /// Looks for weights that show that there is no solution, or that some columns must be filled.
    Weighing,
}

/// A method that takes turns beside the lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Challenger {
    pub kind: MethodKind,
    /// The fuel that it spends before it starts to search.
    pub setup_cost: Fuel,
    /// The share of a full turn that it gets.
    pub share: f64,
    /// The fuel that it may spend before the lead starts.
    pub head_start: Fuel,
    /// Whether it is of any use once a solution has been found.
    pub outlasts_first_solution: bool,
}

/// In the order in which they take each turn.
pub(super) fn challengers(
    matrix: &Matrix,
    pieces: &[Route],
    question: Question,
    settings: &Settings,
) -> Vec<Challenger> {
    if settings.engine != Engine::Auto {
        return Vec::new();
    }
    let ones = pieces.first().map_or(0, |piece| piece.root.residue.ones(matrix));
    let has_parts = pieces.iter().any(|piece| piece.root.place > 0);
    let share = if has_parts { LEARNING_SHARE_OF_PARTS } else { 1.0 };
    let learning = Challenger::new(MethodKind::Learning, Learner::setup_cost(ones), share);
    let mut challengers = vec![Challenger { outlasts_first_solution: true, ..learning }];
    if !settings.analyses {
        return challengers;
    }

    let weighing = Challenger::new(MethodKind::Weighing, Weigher::setup_cost(ones), WEIGHING_SHARE);
    let weighing = Challenger { outlasts_first_solution: matrix.has_slack(), ..weighing };
    challengers.insert(0, weighing.insisted_on(settings.insists_on == Some(Technique::Weighing)));

    let is_whole = matches!(pieces, [piece] if piece.steps.is_empty());
    if question == Question::List && !settings.up_to_symmetry && is_whole {
        if settings.memory > 0 {
            let sweeping =
                Challenger::new(MethodKind::Sweeping, Reducer::cost(ones), SWEEPING_SHARE);
            challengers.push(sweeping.insisted_on(settings.insists_on == Some(Technique::Sweep)));
        }
        let is_eager = settings.insists_on == Some(Technique::Orbits);
        let kind = MethodKind::Finding { is_eager };
        challengers
            .push(Challenger::new(kind, Reducer::cost(ones), FINDING_SHARE).insisted_on(is_eager));
    }
    challengers
}

impl Challenger {
    pub fn new(kind: MethodKind, setup_cost: Fuel, share: f64) -> Self {
        Self { kind, setup_cost, share, head_start: 0, outlasts_first_solution: false }
    }

    /// Whether it could find that some columns must be filled.
    pub fn may_fill(&self) -> bool {
        self.kind == MethodKind::Weighing && self.outlasts_first_solution
    }

    /// The fuel that weighing may have spent in all, when a listing stops taking turns.
    pub fn last_allowance(forecast: Forecast) -> Fuel {
        USUAL_WEIGHING.min((forecast.nodes * forecast.node_cost / SHARE_OF_WHOLE_TREE) as Fuel)
    }

    fn insisted_on(self, is_insisted_on: bool) -> Self {
        Self { head_start: if is_insisted_on { Fuel::MAX } else { 0 }, ..self }
    }

    /// The fuel that it may have spent in all, by the end of the turn that falls at node `turn`.
    /// `None` if that is too little to be worth starting on.
    pub fn allowance(&self, turn: u64, forecast: Forecast, usage: Usage) -> Option<Fuel> {
        let nodes_done = turn as f64;
        let outgrown = forecast.nodes < nodes_done;
        let nodes = if outgrown { OUTGROWN_TREE_FACTOR * nodes_done } else { forecast.nodes };
        let work_done = nodes_done * forecast.node_cost;
        let whole_tree = nodes * forecast.node_cost;

        let most = MOST_TIMES_WORK_DONE * work_done;
        let usual = most.min(whole_tree / SHARE_OF_WHOLE_TREE) + work_done / SHARE_OF_WORK_DONE;
        let within_reach = (CLEAR_LEAD * whole_tree).min(END_IN_SIGHT * work_done);
        let allowance = match (self.kind, usage.projection) {
            (_, Some(projection)) if projection < within_reach => most,
            (MethodKind::Finding { .. }, None) => usual * FINDING_SHARE_WITHOUT_SYMMETRY,
            (MethodKind::Weighing, _) => {
                (usual * self.share).min(USUAL_WEIGHING as f64 + usual * LONG_WEIGHING_SHARE)
            }
            _ => usual * self.share,
        } as Fuel;
        (allowance > LEAST_TIMES_SETUP * self.setup_cost).then_some(allowance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_follows_the_forecast_up_to_a_multiple_of_the_work_done() {
        let challenger = Challenger::new(MethodKind::Learning, 0, 1.0);
        let allowance = |nodes| {
            challenger.allowance(1000, Forecast { nodes, node_cost: 100.0 }, Usage::default())
        };
        assert_eq!(allowance(10_000.0), Some(40_000 + 2000));
        assert_eq!(allowance(1e9), Some(800_000 + 2000));
        assert_eq!(allowance(f64::INFINITY), allowance(1e9));
        assert_eq!(allowance(999.0), allowance(8000.0), "the tree has outgrown its forecast");
    }

    #[test]
    fn a_challenger_waits_until_its_allowance_is_well_past_its_setup() {
        let challenger = Challenger::new(MethodKind::Learning, 500_000, 1.0);
        let forecast = Forecast { nodes: 1e9, node_cost: 100.0 };
        assert_eq!(challenger.allowance(1000, forecast, Usage::default()), None);
        assert_eq!(challenger.allowance(1500, forecast, Usage::default()), Some(1_203_000));
    }
}
