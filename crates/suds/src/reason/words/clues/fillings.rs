//! The words for the ways to fill a clue, which are listed if they are few.

use super::view::View;
use crate::constraint::Cage;
use crate::model::{Digits, or_list};
use crate::reason::clue::{Domains, Search, Source};

/// More than this many would not be read.
const MOST_LISTED: usize = 8;
/// A clause about a repeat is a whole line, so a list has fewer of those.
const MOST_REPEATS: usize = MOST_LISTED / 2;
/// The sets of digits that are tried for a list. A 9×9 grid has no more than 12 for any sum.
const MOST_TRIED: usize = 200;

/// What the open cells hold, in any order.
pub(super) struct Combinations {
    /// `1+5+9 or 2+4+9`.
    pub text: String,
    /// Every digit in them.
    pub digits: Digits,
}

/// `None` unless the open cells differ, and are a sum or a cage with few sets of digits left.
pub(super) fn combinations(view: &View<'_>, search: &Search) -> Option<Combinations> {
    let open = &view.open;
    let all_differ =
        open.iter().all(|&it| open.iter().all(|&other| it == other || search.differ(it, other)));
    if !all_differ {
        return None;
    }
    let mut sets = possible_sets(view, search)?;
    sets.retain(|&set| {
        let mut within = view.domains.clone();
        for &place in open {
            within[place] &= set;
        }
        !search.refutes(&within)
    });
    if !(1..=MOST_LISTED).contains(&sets.len()) {
        return None;
    }
    sets.sort_by_key(|set| set.iter().collect::<Vec<_>>());
    let sign = if search.as_sum().is_some() { "+" } else { "-" };
    let name = |set: &Digits| Vec::from_iter(set.iter().map(|digit| view.digit(digit))).join(sign);
    let digits = sets.iter().fold(Digits::NONE, |all, &set| all | set);
    Some(Combinations { text: or_list(sets.iter().map(name)), digits })
}

/// The sets of different digits for the open cells, whatever their candidates.
fn possible_sets(view: &View<'_>, search: &Search) -> Option<Vec<Digits>> {
    let geometry = view.terms.matrix().geometry();
    if let Some((weights, _)) = search.as_sum() {
        let weight = weights[*view.open.first()?];
        if weight.abs() != 1 || view.open.iter().any(|&place| weights[place] != weight) {
            return None;
        }
        let total = usize::try_from(weight * view.remainder()?).ok()?;
        return Some(Cage::new(geometry, total, view.cells(&view.open), MOST_TRIED)?.combinations);
    }
    let Source::Cage(cage) = view.source()? else { return None };
    let sets = &view.terms.matrix().constraints().cages[cage].combinations;
    let placed: Digits = view.filled().iter().map(|&place| view.domains[place].lowest()).collect();
    let with_placed = sets.iter().filter(|&&set| placed.is_subset(set));
    Some(with_placed.map(|&set| set - placed).collect())
}

/// `r1c1 and r1c2 can only be (1, 4) or (3, 2)`, if there are few enough ways.
pub(super) fn in_order(view: &View<'_>, search: &Search) -> Option<String> {
    /// The digits in all, which is about two lines of them.
    const MOST_DIGITS: usize = 30;
    let open = &view.open;
    let most = MOST_LISTED.min(MOST_DIGITS / open.len().max(1));
    let fillings = search.fillings(&view.domains, most).filter(|fillings| !fillings.is_empty())?;
    let digits =
        |filling: &Domains| Vec::from_iter(open.iter().map(|&it| view.any_of(filling[it])));
    let is_plain_sum = search
        .as_sum()
        .is_some_and(|(weights, _)| open.iter().all(|&place| weights[place] == weights[open[0]]));
    Some(if open.len() == 1 || is_plain_sum {
        let cells = Vec::from_iter(open.iter().map(|&place| view.cell(place))).join("+");
        let ways = or_list(fillings.iter().map(|filling| digits(filling).join("+")));
        let order = if open.len() == 1 { "" } else { ", in that order" };
        format!("{cells} can only be {ways}{order}")
    } else {
        let ways = or_list(fillings.iter().map(|it| format!("({})", digits(it).join(", "))));
        format!("{} can only be {ways}", view.list(open))
    })
}

/// For each candidate that is lost, a clause such as `4 in r1c2 would put 9 in both r1c1 and
/// r1c3`, if that is why they all are.
pub(super) fn repeats(view: &View<'_>, search: &Search, after: &Domains) -> Option<Vec<String>> {
    let mut clauses = Vec::new();
    for &place in &view.open {
        for digit in (view.domains[place] - after[place]).iter() {
            let mut domains = view.domains.clone();
            search.put(&mut domains, place, digit);
            let is_repeat = |&[first, second]: &[usize; 2]| {
                search.differ(first, second)
                    && domains[first].len() == 1
                    && domains[first] == domains[second]
            };
            let mut pairs =
                (0..domains.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
            let pair = pairs.find(is_repeat)?;
            clauses.push(format!(
                "{} in {} would put {} in both {}, which see each other",
                view.digit(digit),
                view.cell(place),
                view.any_of(domains[pair[0]]),
                view.list(&pair),
            ));
        }
    }
    (clauses.len() <= MOST_REPEATS).then_some(clauses)
}
