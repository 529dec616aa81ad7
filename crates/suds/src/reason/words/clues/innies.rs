//! The words for the rule of 45, with its arithmetic.

use super::sums::{equation, worked_out};
use crate::constraint::{Condition, HouseKind, Implied, Part};
use crate::model::and_list;
use crate::reason::words::terms::{Terms, capitalised};

/// `the rule of 45 for row 1 (r1c3+r1c4 = 9)`.
pub(super) fn name(terms: &Terms<'_>, implied: &Implied) -> String {
    let sum = &implied.sum;
    let named: Vec<_> =
        sum.terms.iter().map(|it| (it.weight, terms.phrases.cell(it.cell))).collect();
    format!("the rule of 45 for {} ({})", area(terms, implied), equation(&named, sum.total))
}

/// How the sum follows from the houses, in whole sentences.
pub(super) fn derivation(terms: &Terms<'_>, implied: &Implied) -> String {
    let size = terms.matrix().geometry().size;
    let house_total = size * (size + 1) / 2;
    let count = implied.houses.len();
    let whole = (count * house_total) as i32;
    let area = capitalised(&area(terms, implied));
    let (houses, them) = match count {
        1 => (format!("{area} adds up to {whole}"), "it"),
        _ => (format!("{area} add up to {count}×{house_total} = {whole}"), "them"),
    };

    let totals: Vec<i32> = implied.parts.iter().map(|&part| total_of(terms, part)).collect();
    let taken: i32 = totals.iter().sum();
    let are_cages = implied.parts.iter().all(|part| matches!(part, Part::Cage(_)));
    let noun = if are_cages { "cage" } else { "sum" };
    let parts = if totals.len() == 1 { format!("the {noun}") } else { format!("the {noun}s") };
    let totals = worked_out(&totals);

    let cells = |sign: i32| -> Vec<String> {
        let cells = implied.sum.terms.iter().filter(|term| term.weight == sign);
        cells.map(|term| terms.phrases.cell(term.cell)).collect()
    };
    let named = |noun: &str, cells: &[String]| match cells {
        [cell] => format!("the {noun} {cell}"),
        _ => format!("the {noun}s {}", and_list(cells.to_vec())),
    };
    let come_to = |noun: &str, cells: &[String]| {
        format!("{} {}", named(noun, cells), if cells.len() == 1 { "is" } else { "add up to" })
    };
    let total = |cells: &[String], more: i32, less: i32| {
        let symbol = if cells.len() == 1 { terms.written(more - less) } else { String::new() };
        worked_out(&[more, -less]) + &symbol
    };
    let innies = cells(1);
    let outies = cells(-1);
    match (innies.is_empty(), outies.is_empty()) {
        (true, true) => format!("{houses}, but {parts} filling {them} to {totals}."),
        (false, true) => format!(
            "{houses}, and {parts} inside {them} to {totals}. So {} {}.",
            come_to("innie", &innies),
            total(&innies, whole, taken),
        ),
        (true, false) => format!(
            "{houses}, and {parts} covering {them} to {totals}. So {} {}.",
            come_to("outie", &outies),
            total(&outies, taken, whole),
        ),
        (false, false) => {
            let (more, less) = if whole < taken { (&outies, &innies) } else { (&innies, &outies) };
            let [more, less] = [more, less].map(|cells| cells.join("+"));
            let conclusion = if whole == taken {
                format!("{more} equals {less}")
            } else {
                let difference = worked_out(&[whole.max(taken), -whole.min(taken)]);
                format!("{more} is {difference} more than {less}")
            };
            format!(
                "{houses}, and {parts} covering most of {them} to {totals}. That leaves out {}, and \
                 takes in {}. So {conclusion}.",
                named("innie", &innies),
                named("outie", &outies),
            )
        }
    }
}

/// `row 1`, `rows 1 to 3`, or `boxes 1, 2 and 4`.
fn area(terms: &Terms<'_>, implied: &Implied) -> String {
    let houses = &terms.matrix().constraints().houses;
    let first = &houses[implied.houses[0]];
    let numbers: Vec<usize> = implied.houses.iter().map(|&house| houses[house].number).collect();
    let plural = match first.kind {
        HouseKind::Box => "boxes".to_owned(),
        kind => format!("{}s", kind.noun()),
    };
    match numbers[..] {
        [_] => first.to_string(),
        [low, _, .., high] if high - low + 1 == numbers.len() => {
            format!("{plural} {low} to {high}")
        }
        _ => format!("{plural} {}", and_list(numbers.iter().map(usize::to_string))),
    }
}

fn total_of(terms: &Terms<'_>, part: Part) -> i32 {
    const HAS_TOTAL: &str = "a part has a total";
    let constraints = terms.matrix().constraints();
    match part {
        Part::Cage(index) => constraints.cages[index].total.expect(HAS_TOTAL) as i32,
        Part::Sum(index) => match &constraints.conditions[index] {
            Condition::Sum(sum) => sum.total,
            _ => unreachable!("{HAS_TOTAL}"),
        },
    }
}
