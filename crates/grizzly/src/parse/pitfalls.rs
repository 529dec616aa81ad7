//! Spots uses of a row's values that cannot mean what they seem to.

use super::comparison::{Comparison, Mention, Side};
use super::fault::Fault;
use super::number::Number;
use super::sense::Quotes;
use super::symbols::SymbolTable;
use super::units::{real_values_help, unfit};
use crate::model::{Amount, Bounds, CategoryId, Operator, Relation, Term, Values, first_number};

/// The row that `number` is an entry of, if that row's values are in doubt.
pub(super) fn doubted_row(symbols: &SymbolTable, number: &Number) -> Option<CategoryId> {
    let Term::Entry { category, .. } = number.term else { return None };
    symbols.category(category).values.in_doubt.then_some(category)
}

/// The fault of trying to do `action` to `place`, an entry of a row whose values are in doubt.
pub(super) fn doubt_fault<'t>(
    symbols: &SymbolTable,
    place: &'t str,
    category: CategoryId,
    action: &str,
) -> Fault<'t> {
    let sample = symbols.sample(category);
    let row = symbols.describe_row(category);
    let message = format!("cannot {action} this: the values of {row} are in doubt");
    let help = match real_values_help(symbols, category) {
        Some(help) => format!("a bare number does not say what it counts in `{sample}`; {help}"),
        None => format!(
            "`{sample}` are not numbers with the same text before and after; \
             write them so, or compare them only with each other"
        ),
    };
    Fault::new(place, message, help)
}

/// Bounds alone would refuse the distance between two symbols of one row, which is never 0.
pub(super) fn can_be_zero(symbols: &SymbolTable, number: &Number) -> bool {
    let term = match &number.term {
        Term::Abs(inner) => inner,
        term => term,
    };
    !is_never_zero(symbols, term) && number.bounds.contains(0)
}

fn is_never_zero(symbols: &SymbolTable, term: &Term) -> bool {
    match term {
        Term::Entry { category, .. } => !symbols.category(*category).values.scaled.contains(&0),
        Term::Real { category, .. } => !symbols.category(*category).real_values().contains(&0),
        Term::Fold(left, rest) => match &rest[..] {
            [(Operator::Subtract, right)] => always_differ(symbols, left, right),
            _ => false,
        },
        _ => false,
    }
}

/// Two symbols of one row are in different positions, so their entries in any row differ.
fn always_differ(symbols: &SymbolTable, left: &Term, right: &Term) -> bool {
    let Some((left_row, a)) = left.as_entry() else { return false };
    let Some((right_row, b)) = right.as_entry() else { return false };
    left_row == right_row && a != b && symbols.shape().same_category(a, b)
}

/// The fault in a comparison, if it has one.
pub(super) fn comparison_fault<'t>(
    symbols: &SymbolTable,
    comparison: &Comparison<'_, 't>,
) -> Option<Fault<'t>> {
    let in_side = |(side, other)| side_fault(symbols, side, comparison.relation, other);
    let fault = comparison.both_ways().into_iter().find_map(in_side);
    fault.or_else(|| amount_as_position(symbols, comparison))
}

fn side_fault<'t>(
    symbols: &SymbolTable,
    side: &Side<'t>,
    relation: Relation,
    other: &Side<'t>,
) -> Option<Fault<'t>> {
    if let Some(fault) = number_of_later_row(symbols, side, relation, other) {
        return Some(fault);
    }
    let category = doubted_row(symbols, &side.number)?;
    if doubted_row(symbols, &other.number) == Some(category) {
        return None;
    }
    Some(doubt_fault(symbols, side.source, category, "compare a number with"))
}

/// In `Ann = 25`, where 25 is an age, `Ann` is still a value of the first row.
fn number_of_later_row<'t>(
    symbols: &SymbolTable,
    symbol: &Side<'t>,
    relation: Relation,
    number: &Side<'t>,
) -> Option<Fault<'t>> {
    let entry = symbol.lone_entry()?;
    if !entry.is_implicit() || entry.is_real {
        return None;
    }
    let Term::Constant(constant) = number.number.term else { return None };
    let row = symbols.later_row_with(number.source)?;
    let first_row = &symbols.category(CategoryId::FIRST).values;
    if suits(first_row, relation, constant, number.number.denominator) {
        return None;
    }

    let symbol = symbol.source;
    let number = number.source;
    let name = symbols.row_name(row);
    let message = format!("{number} is in {}, not in the first", symbols.describe_row(row));
    let help = format!(
        "`{symbol}` alone is a value of the first row; \
         write `{name}({symbol}) = {number}` or `{symbol} = \"{number}\"`"
    );
    Some(Fault::new(number, message, help))
}

/// Whether it makes sense to compare `values` with a constant over `denominator`: it must be one of
/// them, or, where only order is asked, lie among them.
fn suits(values: &Values, relation: Relation, constant: i128, denominator: i128) -> bool {
    // Each side is scaled by the other's denominator.
    let constant = constant.saturating_mul(10_i128.pow(values.places));
    let scale = |value: i128| value.saturating_mul(denominator);
    if relation.is_equality_test() {
        return values.scaled.iter().any(|&value| scale(value) == constant);
    }
    let Bounds { low, high } = values.bounds();
    (scale(low)..=scale(high)).contains(&constant)
}

/// In `Ann = Ben + $2`, where `$2` is in a later row, it would be the position of whoever paid $2.
/// But the other symbols leave only a difference, and that is what an amount would give.
fn amount_as_position<'t>(
    symbols: &SymbolTable,
    comparison: &Comparison<'_, 't>,
) -> Option<Fault<'t>> {
    let is_amount = |mention: &Mention<'_>| {
        is_later_place(symbols, mention)
            && symbols.is_amount(mention.symbol)
            && mention.quotes != Quotes::Chosen
    };
    let amount = comparison.mentions().find(is_amount)?;
    if !comparison.is_offset(is_amount) {
        return None;
    }
    let others_row = comparison.mentions().find(|mention| !is_amount(mention))?.row;
    let word = symbols.word(amount.symbol)?;
    if Amount::with_unit(word).is_some() && symbols.category(others_row).quantity(word).is_none() {
        return Some(unfit(symbols, amount.source, word, others_row));
    }
    let message = format!(
        "`{}` is in {}, but the rest are values of {}",
        amount.source,
        symbols.describe_row(symbols.shape().category_of(amount.symbol)),
        symbols.describe_row(others_row)
    );
    let help = ways_to_write_amount(symbols, comparison, &amount, others_row);
    Some(Fault::new(amount.source, message, help))
}

/// Whether it is a symbol of a later row that stands for a value of the first.
pub(super) fn is_later_place(symbols: &SymbolTable, mention: &Mention<'_>) -> bool {
    mention.is_implicit() && symbols.shape().fixed_position(mention.symbol).is_none()
}

/// Help for a symbol such as `$2`, which stands beside values of `row`.
pub(super) fn ways_to_write_amount(
    symbols: &SymbolTable,
    comparison: &Comparison<'_, '_>,
    amount: &Mention<'_>,
    row: CategoryId,
) -> String {
    let name = symbols.row_name(row);
    let by_place = format!("`{name}({})` for the value in its column", amount.source);
    let number = symbols.word(amount.symbol).and_then(first_number);
    if let Some(number) = number.filter(|_| symbols.is_in_unit_of(amount.symbol, row)) {
        return format!("write `{number}` for the amount, or {by_place}");
    }
    let word = symbols.word(amount.symbol).unwrap_or_default();
    if symbols.category(row).quantity(word).is_some() {
        let by_value = format!("`value({name}(…))` round the other symbols for the amount");
        return format!("write {by_value}, or {by_place}");
    }
    let by_number = format!("a plain number in the unit of {}", symbols.describe_row(row));
    if !comparison.named_rows.is_empty() {
        return format!("write {by_number}, or {by_place}");
    }
    let own_row = symbols.row_name(symbols.shape().category_of(amount.symbol));
    format!("write `{own_row}(…)` round the other symbols, {by_number}, or {by_place}")
}
