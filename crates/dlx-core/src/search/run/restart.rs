//! The two reasons for which a run starts afresh: some columns must be filled, or a fixed order is quicker.
//!
//! Either makes a step break with [`End::Cancelled`]. Whoever drives the run then asks whether that was why.

use std::ops::ControlFlow;

use super::{Filling, Run};
use crate::certify::Verdict;
use crate::report::{End, Structure};
use crate::search::challengers::USUAL_WEIGHING;
use crate::search::method::Method;
use crate::search::plan;
use crate::search::settings::Question;
use crate::search::switch::Effort;
use crate::search::weighing::weigh;
use crate::tree::{Root, Route};

impl Run<'_> {
    /// Looks briefly for columns that must be filled, for a search that could not start afresh later.
    pub fn fill_beforehand(&mut self) -> ControlFlow<End> {
        let is_awaited = self.filling == Filling::Awaited;
        self.filling = Filling::Settled;
        if is_awaited && self.settings.analyses && self.tree.matrix.has_slack() {
            let tick = &mut || self.control.tick_without_nodes(0, None);
            weigh(&mut self.weigher.borrow_mut(), USUAL_WEIGHING, tick)?;
            self.heed_weigher();
            self.start_afresh_if_filled();
        }
        ControlFlow::Continue(())
    }

    /// Tells the root of the columns that every solution fills, if that is known and is worth a fresh start.
    pub(super) fn heed_weigher(&mut self) {
        let weigher = self.weigher.borrow();
        let Some(Verdict::Filled(columns)) = weigher.verdict() else { return };
        self.filling = Filling::Settled;
        if plan::uses_filling(&self.root.residue, columns, &self.settings) {
            self.root = Root::new(self.root.residue.filling(self.tree.matrix, columns));
            self.structure = Structure { filled_columns: columns.len(), ..Structure::default() };
            self.filling = Filling::Fresh;
        }
    }

    /// Whether the run only broke off because its root has changed. It is then set to search that, and
    /// to list nothing twice.
    pub fn start_afresh_if_filled(&mut self) -> bool {
        if self.filling != Filling::Fresh {
            return false;
        }
        self.filling = Filling::Settled;
        self.start_afresh_on(vec![Route::whole(&self.root)]);
        true
    }

    /// Breaks off at a new turn, if the pieces are to be searched in a fixed order instead.
    pub(super) fn consider_ordering(&mut self, lead: &dyn Method) -> ControlFlow<End> {
        let Some(turn) = self.portfolio.new_turn.take() else { return ControlFlow::Continue(()) };
        // Until there is a solution, the challengers are far likelier to end the search.
        let solutions = self.portfolio.lead_solutions();
        let has_solution = solutions > 0 || self.earlier.solutions != 0;
        let is_ripe = has_solution || self.plan.orders_at_once;
        if !is_ripe {
            return ControlFlow::Continue(());
        }
        self.switch.schedule(&self.tree, &self.pieces);
        if !self.switch.is_awaited() {
            return ControlFlow::Continue(());
        }
        let effort = Effort {
            nodes: turn,
            solutions,
            node_cost: self.portfolio.node_cost(),
            may_stop_early: self.question == Question::List || self.settings.limit.is_some(),
        };
        let mut progress = self.progress(lead, self.meter.latest());
        let tick = &mut || self.control.tick(&mut progress);
        self.switch.consider(&self.tree, &self.pieces, effort, &self.settings, tick)?;
        if self.switch.is_found() {
            return ControlFlow::Break(End::Cancelled);
        }
        ControlFlow::Continue(())
    }

    /// The pieces to start afresh on, if the run only broke off because they have been ordered.
    pub fn take_ordered(&mut self) -> Option<Vec<Route>> {
        self.switch.take()
    }

    /// Whether the run only broke off for a better way. It is then set to go that way, and to list nothing twice.
    pub(super) fn start_afresh(&mut self) -> bool {
        let Some(pieces) = self.take_ordered() else { return self.start_afresh_if_filled() };
        self.start_afresh_on(pieces);
        true
    }

    /// Sets it to search other `pieces` of the same problem, and to list nothing twice.
    fn start_afresh_on(&mut self, pieces: Vec<Route>) {
        let earlier = self.replan(pieces, self.question);
        self.portfolio.succeed(earlier);
    }
}
