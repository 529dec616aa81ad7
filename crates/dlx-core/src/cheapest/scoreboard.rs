//! What every part of a search for the cheapest reports to: its solutions, its bound and its work.

use std::ops::ControlFlow;

use num_integer::Integer;
use typed_index_collections::TiVec;

use super::amount::Amount;
use super::incumbents::{Incumbents, Priced};
use crate::fuel::{Fuel, SLICE};
use crate::matrix::{Matrix, Residue, Row};
use crate::report::{End, LeastCost};

/// How the branch and bound stands.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub spent: Fuel,
    pub nodes: u64,
    pub least_cost: LeastCost,
    /// Whether it has fewer solutions than are wanted.
    pub is_short: bool,
    /// Whether a partner may offer any now.
    pub takes_offers: bool,
}

/// Something that works beside the branch and bound.
pub(crate) trait Partner {
    /// Is called between slices. It may `offer` solutions, and breaks if the search is to end.
    fn tick(&mut self, standing: Standing, offer: &mut dyn FnMut(&[usize])) -> ControlFlow<End>;

    /// Is told of a part of the problem whose solutions, if it has any, are about as cheap as the bound.
    fn look_within(&mut self, tight: Residue);
}

/// While only fees are counted, the solutions that pay fewest.
struct FeeCount {
    incumbents: Incumbents,
    amount: u64,
}

pub(crate) struct Scoreboard<'p> {
    /// Their costs are in `unit`s.
    pub(super) incumbents: Incumbents,
    /// The greatest divisor of every row's cost. A better solution is cheaper by at least one.
    unit: u64,
    fee_count: Option<FeeCount>,
    /// No solution that has not been offered costs less.
    proved: u128,
    /// The same for those outside the current piece.
    proved_elsewhere: u128,
    piece: Residue,
    /// The cost for which the partner was last told of the piece's tight rows.
    tight_cost: Option<u128>,
    /// Whether the partner may offer solutions.
    pub(super) takes_offers: bool,
    pub(super) nodes: u64,
    pub(super) spent: Fuel,
    next_tick: Fuel,
    partner: &'p mut dyn Partner,
}

impl<'p> Scoreboard<'p> {
    /// It keeps so many `solutions`, which is at least one.
    pub fn new(matrix: &Matrix, solutions: u64, partner: &'p mut dyn Partner) -> Self {
        let mut costs: TiVec<Row, u64> =
            matrix.rows.keys().map(|row| matrix.cost_of(row)).collect();
        let unit = greatest_divisor(&costs.raw);
        for cost in &mut costs {
            *cost /= unit;
        }
        Self {
            incumbents: Incumbents::new(costs, solutions),
            unit,
            fee_count: None,
            proved: 0,
            proved_elsewhere: 0,
            piece: Residue::default(),
            tight_cost: None,
            takes_offers: true,
            nodes: 0,
            spent: 0,
            next_tick: 0,
            partner,
        }
    }

    pub fn standing(&self) -> Standing {
        let found = self.incumbents.best_cost();
        let bound = self.proved.min(found.unwrap_or(u128::MAX));
        let in_full = |cost: u128| cost.saturating_mul(self.unit.into());
        Standing {
            spent: self.spent,
            nodes: self.nodes,
            least_cost: LeastCost { bound: in_full(bound), found: found.map(in_full) },
            is_short: self.incumbents.cost_to_beat().is_none(),
            takes_offers: self.takes_offers,
        }
    }

    /// Cheapest first.
    pub fn into_best(self) -> Vec<Priced> {
        let mut best = self.incumbents.into_vec();
        for solution in &mut best {
            solution.cost *= u128::from(self.unit);
        }
        best
    }

    /// From now on a search is for the fewest fees. Each row pays one of this `amount` so many `times`.
    pub(super) fn start_counting_fees(&mut self, times: TiVec<Row, u64>, amount: u64) {
        let mut incumbents = Incumbents::new(times, self.incumbents.capacity);
        for rows in self.incumbents.solutions() {
            incumbents.offer(rows);
        }
        self.fee_count = Some(FeeCount { incumbents, amount });
    }

    /// Returns the most fees that one of the best pays, unless there are too few solutions.
    pub(super) fn stop_counting_fees(&mut self) -> Option<u128> {
        self.fee_count.take()?.incumbents.cost_to_beat()
    }

    /// Notes that the search of a `piece` starts. No solution outside it is below `proved_elsewhere`.
    pub(super) fn start_piece(&mut self, piece: Residue, proved_elsewhere: u128) {
        self.piece = piece;
        self.proved_elsewhere = proved_elsewhere;
        self.tight_cost = None;
    }

    /// Tells the partner of the piece's *tight* rows: the only ones that a solution can have, if it costs
    /// no more than `cost`. A plain search finds such a solution far sooner than a relaxation that is all ties.
    pub(super) fn tell_of_tight_rows(&mut self, cost: u128, mut rows: Vec<Row>) {
        let is_news = self.tight_cost < Some(cost) && rows.len() < self.piece.live.len();
        if is_news {
            self.tight_cost = Some(cost);
            rows.sort_unstable();
            self.partner.look_within(Residue { live: rows, ..self.piece.clone() });
        }
    }

    /// Those that the current search is to beat: by their fees while those are counted, and else by cost.
    pub(super) fn current_best(&self) -> &Incumbents {
        self.fee_count.as_ref().map_or(&self.incumbents, |count| &count.incumbents)
    }

    /// The most that a solution may cost, if it is to gain a place. Costs are whole numbers.
    pub(super) fn budget(&self) -> Amount {
        let below = |to_beat| Amount::of_total(to_beat) - Amount::from(1);
        self.current_best().cost_to_beat().map_or(Amount::BEYOND_ANY, below)
    }

    /// Its `rows` are in ascending order.
    pub(super) fn offer(&mut self, rows: &[usize]) {
        offer(&mut self.incumbents, &mut self.fee_count, rows);
    }

    /// Notes that no solution in what is left of the current tree is below this `bound`. One that differs
    /// from them outside the tree may be cheaper by the `discount`.
    pub(super) fn prove(&mut self, bound: Amount, discount: Amount) {
        // What has been dropped from the tree was over the budget.
        let left = (bound.min(self.budget() + Amount::from(1)) - discount).rounded_up();
        let amount = self.fee_count.as_ref().map_or(1, |count| count.amount);
        let in_tree = left.saturating_mul(amount.into());
        self.proved = self.proved.max(in_tree.min(self.proved_elsewhere));
    }

    /// Pays for some work, and gives the partner its turn at the end of each slice.
    pub(super) fn burn(&mut self, fuel: Fuel) -> ControlFlow<End> {
        self.spent += fuel;
        if self.spent < self.next_tick {
            return ControlFlow::Continue(());
        }
        self.next_tick = self.spent + SLICE;
        let standing = self.standing();
        let Self { incumbents, fee_count, partner, .. } = self;
        partner.tick(standing, &mut |rows| offer(incumbents, fee_count, rows))
    }
}

fn offer(incumbents: &mut Incumbents, fee_count: &mut Option<FeeCount>, rows: &[usize]) {
    incumbents.offer(rows);
    if let Some(count) = fee_count {
        count.incumbents.offer(rows);
    }
}

/// It is 1 if every cost is 0.
fn greatest_divisor(costs: &[u64]) -> u64 {
    let mut divisor = 0;
    for cost in costs {
        divisor = cost.gcd(&divisor);
        if divisor == 1 {
            break;
        }
    }
    divisor.max(1)
}
