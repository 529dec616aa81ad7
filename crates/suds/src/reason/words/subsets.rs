//! The words for locked candidates, subsets, fish and Sue de Coq, which all use up digits.

use super::terms::{Terms, count};
use crate::encode::Requirement;
use crate::model::{Digits, and_list, or_list};
use crate::reason::deduction::{FinnedFish, SueDeCoq};
use crate::reason::patterns::locked::covering_column;
use crate::reason::submatrix::{Column, ColumnKind, Row, RowSet};

pub(super) fn locked_candidates(terms: &Terms<'_>, column: Column, out: &RowSet) -> String {
    let matrix = terms.matrix();
    if let Requirement::CageDigit(cage, digit) = matrix.requirement(column)
        && matrix.digits_of(terms.position.rows(column).chain(out.iter())).is_empty()
    {
        let cage = terms.phrases.cage(cage);
        let digit = terms.phrases.digit(digit);
        let combinations = or_list(out.iter().map(|row| terms.digit(row)));
        return format!("No cell of {cage} can be {digit}, so it is not {combinations}.");
    }
    let choices = terms.choices(column);
    match covering_column(terms.position, column, out) {
        Some(cover) if terms.matrix().kind(cover).is_house() => {
            let cover = terms.location(cover);
            format!("{choices}, and so nowhere else in {cover}. {}", terms.rules_out(out))
        }
        _ => {
            let rows: Vec<Row> = terms.position.rows(column).collect();
            let rules = terms.by_rules(&rows, out);
            format!("{choices}. Each of those rules out {}{rules}.", terms.eliminations(out))
        }
    }
}

pub(super) fn subset(
    terms: &Terms<'_>,
    bases: &[Column],
    covers: &[Column],
    out: &RowSet,
) -> String {
    let are_cells = |columns: &[Column]| terms.matrix().kind(columns[0]) == ColumnKind::Cell;
    let cells = and_list(terms.cells(terms.rows_of(bases)));
    let digits = and_list(terms.digits(terms.rows_of(bases)));
    let why = if are_cells(bases) {
        let house = terms.location(covers[0]);
        format!("{cells} can hold only {digits}, so no other cell of {house} can.")
    } else if are_cells(covers) {
        let house = terms.location(bases[0]);
        format!("In {house}, {digits} fit only {cells}, so those cells hold nothing else.")
    } else {
        let bases = terms.locations(bases);
        let covers = terms.locations(covers);
        format!(
            "In {bases}, {digits} fits only {covers}. Each of {bases} needs its own {digits}, \
             which leaves none for the rest of {covers}."
        )
    };
    format!("{why} {}", terms.rules_out(out))
}

pub(super) fn finned_fish(terms: &Terms<'_>, fish: &FinnedFish, out: &RowSet) -> String {
    let fins: Vec<Row> = fish.fins.iter().collect();
    let digit = terms.digit(fins[0]);
    let bases = terms.locations(&fish.bases);
    let covers = terms.locations(&fish.covers);
    let noun = if fins.len() == 1 { "fin" } else { "fins" };
    let targets: Vec<Row> = out.iter().collect();
    format!(
        "In {bases}, {digit} fits only {covers}, apart from the {noun} {}. If {}, then {bases} \
         take the {digit}s of {covers}, and leave none for {}. If {}, then {} ({}). Either way, \
         this rules out {}.",
        and_list(terms.cells(fins.iter().copied())),
        terms.is_not(&fins),
        or_list(terms.cells(out.iter())),
        terms.is(&fins),
        terms.is_not(&targets),
        terms.clash(&fins, &targets),
        terms.eliminations(out),
    )
}

pub(super) fn sue_de_coq(terms: &Terms<'_>, pattern: &SueDeCoq, out: &RowSet) -> String {
    let matrix = terms.matrix();
    let [house, other] = pattern.houses.map(|house| &matrix.constraints().houses[house]);
    let [core, first, second] = pattern.sets().map(|set| and_list(terms.cells(terms.rows_of(set))));
    let [in_core, in_first, in_second] =
        pattern.sets().map(|set| matrix.digits_of(terms.rows_of(set)));
    let named = |digits: Digits| and_list(digits.iter().map(|digit| terms.phrases.digit(digit)));

    let mut supplies = vec![
        format!("the {} of {house}", named(in_first)),
        format!("the {} of {other}", named(in_second)),
    ];
    let in_core_alone = in_core - in_first - in_second;
    if !in_core_alone.is_empty() {
        supplies.push(format!("the {} of both", named(in_core_alone)));
    }
    let number = count(pattern.sets().concat().len());
    format!(
        "Set A is {core}, in both {house} and {other}. Set B is {first} in {house}, and set C is \
         {second} in {other}. These {number} cells can take only {}. That is {number} digits, so \
         they take them all. {}",
        supplies.join(", and "),
        terms.rules_out(out)
    )
}
