//! Spots a bare symbol that could as well have been meant in another [`Sense`].

use super::comparison::{Comparison, Mention};
use super::fault::Fault;
use super::pitfalls::{is_later_place, ways_to_write_amount};
use super::sense::{Quotes, Sense};
use super::symbols::SymbolTable;
use crate::model::{CategoryId, Reliance};

/// The warning about the first such symbol.
pub(super) fn doubt<'t>(table: &SymbolTable, comparison: &Comparison<'_, 't>) -> Option<Fault<'t>> {
    let later_row = comparison.mentions().find_map(|mention| {
        let row = if let Sense::Amount(row) = mention.sense { row } else { mention.row };
        (row != CategoryId::FIRST).then_some(row)
    });
    let place = match later_row {
        Some(row) => place_beside_later_row(table, comparison, row),
        None => place_that_may_be_amount(table, comparison),
    };
    place.or_else(|| amount_that_may_be_place(table, comparison))
}

/// In `age(Ann) = Ben + 5`, `Ben` is no age.
fn place_beside_later_row<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
    row: CategoryId,
) -> Option<Fault<'t>> {
    // An amount of the first row is its own value, which is fine in the unit of a named row.
    let is_as_it_seems = |mention: &Mention<'_>| {
        let is_in_unit = |&named: &CategoryId| table.is_in_unit_of(mention.symbol, named);
        !is_later_place(table, mention)
            && table.is_amount(mention.symbol)
            && comparison.named_rows.iter().any(is_in_unit)
    };
    let place =
        comparison.mentions().find(|mention| mention.is_implicit() && !is_as_it_seems(mention))?;
    let help = if table.is_amount(place.symbol) {
        ways_to_write_amount(table, comparison, &place, row)
    } else {
        let name = table.row_name(row);
        format!("for its value in {}, write `{name}({})`", table.describe_row(row), place.source)
    };
    Some(is_of_first_row(&place, help))
}

/// Among values of the first row, as in `Ann + Ben = $5` or `house(Ann) > $5`.
fn place_that_may_be_amount<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
) -> Option<Fault<'t>> {
    let names_row = !comparison.named_rows.is_empty();
    let is_lopsided = comparison.mentions().count() > 1 && comparison.balance(|_| true) != 0;
    // `Ann = $5` says plainly that the two share a column.
    let uses_values = comparison.reliance_on(CategoryId::FIRST) != Reliance::Identity;
    let may_be_amount = |mention: &Mention<'_>| {
        let is_in_unit = table.is_in_unit_of(mention.symbol, CategoryId::FIRST);
        if !table.is_amount(mention.symbol) {
            // It may be such as `Rs5`, or as well a label such as `a5`.
            return names_row && is_in_unit;
        }
        names_row || is_lopsided || (is_in_unit && uses_values && mention.quotes == Quotes::Absent)
    };
    let place = comparison
        .mentions()
        .find(|mention| is_later_place(table, mention) && may_be_amount(mention))?;
    let help = ways_to_write_amount(table, comparison, &place, CategoryId::FIRST);
    Some(is_of_first_row(&place, help))
}

/// `price(Ann) > $3`, where `$3` is a tip, may compare Ann's price with that of whoever tipped $3.
/// An amount that is added to a value leaves no such doubt.
fn amount_that_may_be_place<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
) -> Option<Fault<'t>> {
    if comparison.is_offset(|mention| matches!(mention.sense, Sense::Amount(_))) {
        return None;
    }
    comparison.mentions().find_map(|amount| {
        let Sense::Amount(row) = amount.sense else { return None };
        let own_row = table.describe_row(amount.row);
        let message = format!("`{}` is in {own_row}, but is taken as an amount", amount.source);
        let help = ways_to_write_amount(table, comparison, &amount, row);
        Some(Fault::new(amount.source, message, help))
    })
}

fn is_of_first_row<'t>(place: &Mention<'t>, help: String) -> Fault<'t> {
    Fault::new(place.source, format!("`{}` alone is a value of the first row", place.source), help)
}
