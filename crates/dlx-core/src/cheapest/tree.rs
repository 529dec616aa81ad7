//! The branch and bound itself.
//!
//! It takes an open node and *plunges*: it goes on into one child after another, and leaves their
//! siblings open, for as long as the bound stays close to the least of all.
//!
//! Where there are far more rows than columns, it first searches a *core* of those of least reduced
//! cost. That is quick, and often holds a solution so good that few other rows are left to consider.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::amount::Amount;
use super::branching::{Branch, Brancher};
use super::heuristics::{dive, round, suggest_tight_rows};
use super::model::Model;
use super::open::{Node, OpenNodes};
use super::propagator::Fate;
use super::relaxation::{Relaxation, Start};
use super::scoreboard::Scoreboard;
use super::subproblem::Subproblem;
use crate::fuel::Fuel;
use crate::relax::{Program, Variable};
use crate::report::End;

/// A subproblem is made afresh once reduced costs fix one in this many of its variables.
const NOTICEABLE_SHARE: usize = 8;
/// The first core has this many rows for each constraint. A much narrower one seldom has a solution.
const FIRST_CORE_WIDTH: usize = 16;
/// Each core is this many times as wide as the last, and the subproblem is as much wider still.
const CORE_GROWTH: usize = 4;
/// A core may take this many times the fuel so far, since a step in the whole costs far more.
const CORE_TIMES_SPENT: Fuel = 2;
/// Dives get one part in this many of a tree's fuel.
const DIVING_SHARE: Fuel = 10;
/// A plunge ends once its bound has gone one part in this many from the least bound to the budget. It is
/// what SCIP does.
const PLUNGING_SHARE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// To search it all. What lies outside it could make a solution cheaper by this `discount`.
    Proof { discount: Amount },
    /// To go only as far as a first solution.
    AnySolution,
    /// To look for solutions, until so much fuel has been spent in all. It proves nothing.
    Core { until: Fuel },
}

pub struct Tree<'t, 'p> {
    model: &'t Model,
    board: &'t mut Scoreboard<'p>,
    aim: Aim,
    /// Whether it has yet to solve the relaxation of its root.
    is_at_root: bool,
    open: OpenNodes,
    brancher: Brancher,
    /// The fuel that had been spent before it.
    started_at: Fuel,
    spent_on_dives: Fuel,
    /// The rows of the next core, for each constraint.
    core_width: usize,
}

impl<'t, 'p> Tree<'t, 'p> {
    pub fn new(model: &'t Model, board: &'t mut Scoreboard<'p>, aim: Aim) -> Self {
        Self {
            model,
            aim,
            is_at_root: true,
            open: OpenNodes::default(),
            brancher: Brancher::new(board.spent),
            started_at: board.spent,
            spent_on_dives: 0,
            core_width: FIRST_CORE_WIDTH,
            board,
        }
    }

    /// Returns whether it has searched all of `root`.
    pub fn search(mut self, root: Subproblem, start: &Start) -> ControlFlow<End, bool> {
        let Some(root) = self.relax(root, start, Amount::ZERO)? else {
            return ControlFlow::Continue(true);
        };
        if !self.goes_on() {
            return ControlFlow::Continue(false);
        }
        let top = root.subproblem.clone();
        let top_start = Rc::new(root.start());
        self.plunge(root, Amount::ZERO)?;

        while let Some(node) = self.open.pop() {
            if node.bound > self.board.budget() {
                continue;
            }
            if !self.goes_on() {
                return ControlFlow::Continue(false);
            }
            self.board.burn(Program::cost(top.program.ones()))?;
            let Some(subproblem) = top.after(node.decisions_from(&top)) else { continue };
            let start = node.start.as_ref().unwrap_or(&top_start);
            if let Some(relaxation) = self.relax(subproblem, start, node.bound)? {
                self.plunge(relaxation, node.bound)?;
            }
        }
        ControlFlow::Continue(true)
    }

    fn goes_on(&self) -> bool {
        match self.aim {
            Aim::Proof { .. } => true,
            Aim::AnySolution => self.board.current_best().best_cost().is_none(),
            Aim::Core { until } => self.board.spent < until,
        }
    }

    /// What is to be taken off its bounds, unless they prove nothing.
    fn discount(&self) -> Option<Amount> {
        match self.aim {
            Aim::Proof { discount } => Some(discount),
            Aim::AnySolution => Some(Amount::ZERO),
            Aim::Core { .. } => None,
        }
    }

    /// Notes that the node in hand has this `bound`.
    fn prove(&mut self, bound: Amount) {
        if let Some(discount) = self.discount() {
            self.board.prove(bound.min(self.open.least_bound()), discount);
        }
    }

    /// Bounds a `subproblem`, looks in it for solutions, and fixes what its reduced costs settle. Returns
    /// what is left to split, if anything. It is known to have this `bound`.
    fn relax(
        &mut self,
        subproblem: Subproblem,
        start: &Start,
        bound: Amount,
    ) -> ControlFlow<End, Option<Relaxation>> {
        self.prove(bound);
        let mut solved = self.solve(subproblem, start)?;
        while let Some(relaxation) = solved {
            self.prove(relaxation.bound.value);
            if std::mem::take(&mut self.is_at_root) && self.discount().is_some() {
                let Relaxation { subproblem, bound, .. } = &relaxation;
                suggest_tight_rows(self.model, subproblem, bound, self.board);
            }
            self.look_for_solutions(&relaxation)?;
            if self.is_ready_to_split(&relaxation) {
                return ControlFlow::Continue(Some(relaxation));
            }
            let Some(smaller) = relaxation.child([], self.board)? else { break };
            solved = self.solve(smaller, &relaxation.start())?;
        }
        ControlFlow::Continue(None)
    }

    /// `None` if the `subproblem` is a solution, or has none within the budget.
    fn solve(
        &mut self,
        subproblem: Subproblem,
        start: &Start,
    ) -> ControlFlow<End, Option<Relaxation>> {
        if subproblem.rows > 0 {
            let root_discount = self.discount().filter(|_| self.is_at_root);
            return Relaxation::solve(subproblem, start, root_discount, self.board);
        }
        let capacity = self.board.current_best().capacity;
        let mut variants = self.model.twins.variants(subproblem.taken, subproblem.cost);
        for more in (0..capacity).rev() {
            let to_beat = self.board.current_best().cost_to_beat();
            let Some(taken) = variants.next(to_beat, more) else { break };
            self.board.offer(&self.model.solution(&taken));
            self.board.burn(Program::cost(taken.len()))?;
        }
        ControlFlow::Continue(None)
    }

    /// Whether it may have a solution within the budget, and is not first to be made smaller.
    fn is_ready_to_split(&self, relaxation: &Relaxation) -> bool {
        let budget = self.board.budget();
        let fixed = relaxation.bound.fixings(budget).count();
        let is_much_fixed = NOTICEABLE_SHARE * fixed >= relaxation.subproblem.variables.len();
        relaxation.bound.value <= budget && !is_much_fixed
    }

    fn look_for_solutions(&mut self, relaxation: &Relaxation) -> ControlFlow<End> {
        round(self.model, relaxation, self.board)?;
        if !self.goes_on() {
            return ControlFlow::Continue(());
        }
        while let Some(core) = self.next_core(relaxation)? {
            let aim = Aim::Core { until: self.board.spent + CORE_TIMES_SPENT * self.spent() };
            Tree::new(self.model, self.board, aim).search(core, &relaxation.start())?;
        }
        if DIVING_SHARE * self.spent_on_dives < self.spent() && self.is_ready_to_split(relaxation) {
            let spent_before = self.board.spent;
            dive(self.model, relaxation, self.board)?;
            self.spent_on_dives += self.board.spent - spent_before;
        }
        ControlFlow::Continue(())
    }

    fn spent(&self) -> Fuel {
        self.board.spent - self.started_at
    }

    /// Each core is wider than the one before, and there is none once that would not be a small part.
    fn next_core(&mut self, relaxation: &Relaxation) -> ControlFlow<End, Option<Subproblem>> {
        let Relaxation { subproblem, bound, .. } = relaxation;
        while !matches!(self.aim, Aim::Core { .. }) {
            let size = self.core_width.saturating_mul(subproblem.constraints.len().max(1));
            let fixed = bound.fixings(self.board.budget()).count();
            if size >= subproblem.rows.saturating_sub(fixed) / CORE_GROWTH {
                break;
            }
            self.core_width *= CORE_GROWTH;
            let mut rows: Vec<Variable> = subproblem.live_rows().collect();
            rows.select_nth_unstable_by_key(size, |&row| (bound.reduced[row], row));
            let others = rows[size..].iter().map(|&row| (row, Fate::Dropped));
            if let Some(core) = relaxation.child(others, self.board)? {
                return ControlFlow::Continue(Some(core));
            }
        }
        ControlFlow::Continue(None)
    }

    /// The `relaxation` is of a node that is known to have this `bound`.
    fn plunge(&mut self, mut relaxation: Relaxation, mut bound: Amount) -> ControlFlow<End> {
        let Model { whole, twins, .. } = self.model;
        loop {
            bound = bound.max(relaxation.bound.value);
            let Branch { split, first } =
                self.brancher.choose(&mut relaxation, twins, self.board)?;
            let start = Rc::new(relaxation.start());
            let mut children = Vec::new();
            for side in [first.other(), first] {
                let decisions = split.decisions(side, &relaxation.subproblem, twins);
                children.extend(relaxation.child(decisions, self.board)?);
            }
            let next = if self.goes_on_plunging(bound) { children.pop() } else { None };
            for child in &children {
                self.open.push(Node::new(child, whole.variables.len(), bound, Rc::clone(&start)));
            }
            let Some(next) = next else { return ControlFlow::Continue(()) };
            match self.relax(next, &start, bound)? {
                Some(deeper) => relaxation = deeper,
                None => return ControlFlow::Continue(()),
            }
        }
    }

    fn goes_on_plunging(&self, bound: Amount) -> bool {
        let least = self.open.least_bound().min(bound);
        let leeway = (self.board.budget() - least) / PLUNGING_SHARE;
        self.goes_on() && (self.open.is_crowded() || bound <= least + leeway)
    }
}
