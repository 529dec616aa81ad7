//! Which comparisons a voice can put into words.

use super::gap::{Gap, Test, gaps_like};
use super::order::Order;
use super::voice::Voice;
use crate::model::{CategoryId, Symbol};

impl Voice<'_> {
    /// Whether the row has values that a sentence can compare.
    pub fn can_compare(&self, row: CategoryId) -> bool {
        self.order(row).is_some() && !(self.row(row).has_codes() && row != CategoryId::FIRST)
    }

    /// Whether a puzzle in print might say that two of the row's real values have this `gap`.
    pub fn is_usual(&self, row: CategoryId, gap: Gap) -> bool {
        self.order(row).is_some_and(|order| order.is_usual(gap))
    }

    /// The same for a symbol's being between two others.
    pub fn suits_between(&self, row: CategoryId) -> bool {
        self.order(row).is_some_and(|order| order.suits_between())
    }

    /// The same for anything that is true of some pairs of the row's entries.
    pub fn is_usual_test(&self, row: CategoryId, test: Test<'_>) -> bool {
        let is_usual = |order: Order<'_>| {
            gaps_like(&order.values, test).into_iter().any(|gap| order.is_usual(gap))
        };
        self.order(row).is_some_and(is_usual)
    }

    /// That the row's entries for `symbols` are among the pairs that pass `test`.
    pub(super) fn compares(
        &self,
        row: CategoryId,
        symbols: [Symbol; 2],
        test: Test<'_>,
    ) -> Option<String> {
        self.orders(row).find_map(|order| order.sentence(gaps_like(&order.values, test), symbols))
    }

    /// The ways to put the row in order, the best first.
    pub(super) fn orders(&self, row: CategoryId) -> impl Iterator<Item = Order<'_>> {
        self.order(row)
            .into_iter()
            .chain((row == CategoryId::FIRST).then(|| Order::as_listed(self)))
    }

    fn order(&self, row: CategoryId) -> Option<Order<'_>> {
        Order::by_values(self, self.row(row))
    }
}
