//! What a search for the cheapest solutions comes to, whether or not it finishes.

use dlx_core::{Document, LeastCost};

use super::cost::Cost;
use super::solution::Solution;
use crate::outcome::Outcome;

/// A remark lists at most so many costs.
const MOST_COSTS_LISTED: usize = 10;

/// The answer of [`Solve::cheapest`](super::Solve::cheapest).
pub struct Cheapest<'d> {
    /// Cheapest first. Unless the search finished, they are only the cheapest that it had found.
    pub solutions: Vec<Solution<'d>>,
    /// If it did not, the cost of the first, the proved bound and the gap between them.
    pub so_far: Option<String>,
    /// How it ended.
    pub outcome: Outcome,
}

impl Cheapest<'_> {
    /// A remark on what the solutions cost, if there are any.
    pub fn totals(&self) -> Option<String> {
        let costs: Vec<Cost> = self.solutions.iter().filter_map(|solution| solution.cost).collect();
        Some(match &costs[..] {
            [] => return None,
            [only] => format!("cost {only}"),
            [first, .., last] if costs.len() > MOST_COSTS_LISTED => {
                format!("costs from {first} to {last}")
            }
            all => format!("costs {}", Vec::from_iter(all.iter().map(Cost::to_string)).join(", ")),
        })
    }
}

/// `cost 104, bound 98, gap 5.8%`
pub(super) fn standing(least_cost: LeastCost, document: &Document<'_>) -> String {
    let bound = Cost::new(least_cost.bound, document);
    let Some(found) = least_cost.found else { return format!("no cover yet, bound {bound}") };
    format!(
        "cost {}, bound {bound}, gap {}",
        Cost::new(found, document),
        gap(found, least_cost.bound)
    )
}

/// As a share of what was `found`. It is rounded up, so that it is 0 only if nothing is cheaper.
fn gap(found: u128, bound: u128) -> String {
    const HUNDREDTHS_OF_A_PERCENT: u128 = 10_000;
    let hundredths = (HUNDREDTHS_OF_A_PERCENT * (found - bound)).div_ceil(found.max(1));
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

#[cfg(test)]
mod tests {
    use super::gap;

    #[test]
    fn a_gap_is_rounded_up() {
        assert_eq!(gap(200, 150), "25.00%");
        assert_eq!(gap(1_000_000_000, 999_999_999), "0.01%");
        assert_eq!(gap(7, 0), "100.00%");
        assert_eq!(gap(0, 0), "0.00%");
    }
}
