//! Chooses the implied sums that are worth a filter.

use foldhash::HashSet;

use super::combine::combinations;
use super::differences::Differences;
use super::terms::Rated;
use crate::propagate::network::{Network, Selection, Sum, Values, places};

/// How much to derive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Only the tightest of the given sums, which is enough for nearly every problem.
    Quick,
    /// More of them, and combinations. It takes about as long as a hundred sweeps.
    Thorough,
}

// Slack is measured in `size`, which is about what one variable can use up. A sum with much more
// starts to bite only when most of its variables are known, and by then the others fail the lane.
const QUICK_SLACK: f64 = 1.5;
const THOROUGH_SLACK: f64 = 2.0;
/// Combinations with this much are not filtered, but they may lead on to tighter ones.
const PASSING_SLACK: f64 = 3.5;
/// Combinations overlap a good deal, so those after the tightest few only slow the sweeps.
const MOST_COMBINATIONS: usize = 50;

pub fn choose(network: &Network, differences: &Differences, effort: Effort) -> Vec<Sum> {
    let slack = |share: f64| (share * network.size as f64) as i32;
    let most_slack = slack(if effort == Effort::Quick { QUICK_SLACK } else { THOROUGH_SLACK });
    let stated = stated_sums(network);
    let mut known: HashSet<Sum> = stated.iter().cloned().collect();
    let mut chosen = Vec::new();
    for sum in &network.implied_sums {
        if sum.looks_slacker_than(most_slack, network.size) {
            continue;
        }
        let slack = sum.slack(network.size, differences);
        if slack <= most_slack && known.insert(sum.clone()) {
            chosen.push(Rated { slack, sum: sum.clone() });
        }
    }
    chosen.sort_by_key(|rated| rated.slack);
    if effort == Effort::Thorough {
        let mut found = combinations(network, differences, &stated, known, slack(PASSING_SLACK));
        found.retain(|rated| rated.slack <= most_slack);
        found.sort_by_key(|rated| rated.slack);
        found.truncate(MOST_COMBINATIONS);
        chosen.extend(found);
    }
    chosen.into_iter().map(|rated| rated.sum).collect()
}

/// The network's sums, and those of its selections whose sets have one total.
pub fn stated_sums(network: &Network) -> Vec<Sum> {
    network.sums.iter().cloned().chain(network.selections.iter().filter_map(as_sum)).collect()
}

fn as_sum(Selection { variables, sets }: &Selection) -> Option<Sum> {
    let total_of = |&set: &Values| places(set).map(|place| place as i32 + 1).sum();
    let total = total_of(sets.first()?);
    sets.iter().all(|set| total_of(set) == total).then(|| Sum::plain(variables, total))
}
