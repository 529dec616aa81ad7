//! Refuses quantities and real values where they cannot mean anything, and says why.

use super::comparison::{Comparison, Side};
use super::fault::Fault;
use super::field::Field;
use super::frame::Frame;
use super::phrase::is_phrase;
use super::symbols::SymbolTable;
use crate::model::{Amount, CategoryId, Dimension, Fraction, Measure, Notation, is_amount};

/// The fault of a bare `field` that is in no row and is written as a quantity, but is none here.
pub(super) fn misfit<'t>(
    table: &SymbolTable,
    field: &Field<'t>,
    frame: &Frame,
) -> Option<Fault<'t>> {
    if field.row.is_some() || table.knows(field) {
        return None;
    }
    let text = &*field.word;
    let row = frame.unit_row.unwrap_or(frame.main_row());
    // Any other word is more likely a symbol that is mistyped.
    let has_figures = is_amount(text) && text.parse::<f64>().is_err();
    let fits_later_row = || fitting_row(table, text).is_some();
    if Amount::with_unit(text).is_some() || ((has_figures || is_phrase(field)) && fits_later_row())
    {
        return Some(unfit(table, field.source, text, row));
    }
    if !is_phrase(field) {
        return None;
    }
    let message = format!("`{text}` is no symbol, and no amount in a known unit");
    Some(Fault::new(field.source, message, how_to_count(table, row)))
}

/// The fault of the quantity `text` at `place`, beside values of a `row` that it does not fit.
pub(super) fn unfit<'t>(
    table: &SymbolTable,
    place: &'t str,
    text: &str,
    row: CategoryId,
) -> Fault<'t> {
    let measure = table.category(row).measure.as_ref();
    let holds = measure.map_or("no amounts, times or dates".to_owned(), Measure::describe);
    let message = format!("`{text}` does not fit {}, which holds {holds}", table.describe_row(row));
    let dimensions = [
        Amount::with_unit(text).and_then(|amount| amount.dimensions().next()),
        measure.and_then(Measure::dimension),
    ];
    let reason = match dimensions {
        [Some(Dimension::Months), Some(Dimension::Time)]
        | [Some(Dimension::Time), Some(Dimension::Months)] => "months and years differ in length; ",
        [Some(Dimension::Money(_)), Some(Dimension::Money(_))] => "currencies are not converted; ",
        _ => "",
    };
    let mut help = format!("{reason}{}", how_to_count(table, row));
    if let Some(other) = fitting_row(table, text).filter(|&other| other != row) {
        help += &format!(", or put `{}(…)` round the symbols", table.row_name(other));
    }
    Fault::new(place, message, help)
}

/// The first row that `text` is a quantity of.
fn fitting_row(table: &SymbolTable, text: &str) -> Option<CategoryId> {
    table.shape().categories().find(|&row| table.category(row).quantity(text).is_some())
}

fn how_to_count(table: &SymbolTable, row: CategoryId) -> String {
    match table.category(row).measure.as_ref().and_then(Measure::sample_amount) {
        Some(amount) => format!("write an amount such as `{amount}`"),
        None => "write a plain number".to_owned(),
    }
}

/// How to get the real values of a row, if it has any, as the end of a sentence.
pub(super) fn real_values_help(table: &SymbolTable, row: CategoryId) -> Option<String> {
    let measure = table.category(row).measure.as_ref()?;
    let by_value = format!("`value({}(…))`", table.row_name(row));
    Some(match measure.sample_amount() {
        Some(amount) => format!("write an amount such as `{amount}`, or {by_value}"),
        None => format!("write {by_value}"),
    })
}

/// The fault of `value(…)`, at `place`, on a row that has none.
pub(super) fn no_real_values<'t>(
    table: &SymbolTable,
    place: &'t str,
    row: CategoryId,
) -> Fault<'t> {
    let message = format!("{} has no real values", table.describe_row(row));
    let help = format!(
        "`{}` are not all amounts, times or dates of one kind, in an order that is beyond doubt",
        table.sample(row)
    );
    Fault::new(place, message, help)
}

/// The fault in a comparison whose quantities are counted in the unit of `row`, if it has one.
pub(super) fn comparison_fault<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
    frame: &Frame,
) -> Option<Fault<'t>> {
    let row = frame.unit_row?;
    unlike_row(table, comparison, row)
        .or_else(|| moment_as_amount(table, comparison, row))
        .or_else(|| number_in_doubt(table, comparison, row, frame))
        .or_else(|| {
            let mut sides = comparison.both_ways().into_iter();
            let is_equality_test = comparison.relation.is_equality_test();
            sides.find_map(|(a, b)| missing_entry(table, a, b, row).filter(|_| is_equality_test))
        })
}

/// In `time(Ann) = Ben + 5 minutes`, `Ben` may be a house. A plain number may still be a factor.
fn unlike_row<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
    row: CategoryId,
) -> Option<Fault<'t>> {
    let unlike = comparison.mentions().find(|mention| {
        let measure = table.category(mention.row).measure.as_ref();
        let is_plain = measure.is_some_and(|own| own.dimension().is_none() && !own.is_of_moments());
        table.unit_ratio(mention.row, row).is_none() && !(is_plain && mention.is_multiplied)
    })?;
    let stated = comparison.quantities().next();
    if let Some(stated) = stated.filter(|_| !unlike.is_implicit()) {
        return Some(unfit(table, stated.source, stated.source, unlike.row));
    }
    let message = format!(
        "`{}` is a value of {}, but the amounts here are for {}",
        unlike.source,
        table.describe_row(unlike.row),
        table.describe_row(row)
    );
    let help = format!("put `{}(…)` round each symbol", table.row_name(row));
    Some(Fault::new(unlike.source, message, help))
}

/// `Ann = 40 minutes` and `Ann = Ben + 9:45am`, on a row of times. Moments must cancel out.
fn moment_as_amount<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
    row: CategoryId,
) -> Option<Fault<'t>> {
    let measure = table.category(row).measure.as_ref()?;
    let stated = comparison.quantities().next()?;
    let is_moment =
        |row: CategoryId| table.category(row).measure.as_ref().is_some_and(Measure::is_of_moments);
    let points = comparison.quantities().filter(|stated| stated.quantity.is_point);
    let balance = comparison.balance(|mention| is_moment(mention.row))
        + points.map(|point| point.sign).sum::<isize>();
    let is_scaled = comparison.left.is_scaled || comparison.right.is_scaled;
    if !measure.is_of_moments() || balance == 0 || is_scaled {
        return None;
    }
    let kind = if measure.notation == Notation::Clock { "time of day" } else { "point in time" };
    let message = format!("this takes a {kind} for a length of time");
    let amount = measure.sample_amount().unwrap_or("1".to_owned());
    let help = format!("compare two of them, as in `a = b + {amount}`");
    Some(Fault::new(stated.source, message, help))
}

/// In `Ann = Ben + 1 hour + 30`, nothing says what 30 counts.
fn number_in_doubt<'t>(
    table: &SymbolTable,
    comparison: &Comparison<'_, 't>,
    row: CategoryId,
    frame: &Frame,
) -> Option<Fault<'t>> {
    let number = comparison.left.bare_number.or(comparison.right.bare_number)?;
    let is_clear =
        |row| frame.valued_rows.contains(&row) || table.category(row).shows_real_values();
    let is_in_unit = |own| table.unit_ratio(own, row).is_none_or(|ratio| ratio == Fraction::ONE);
    if is_clear(row) && comparison.mentions().all(|mention| is_in_unit(mention.row)) {
        return None;
    }
    let message = format!("`{number}` needs a unit, beside an amount that has one");
    Some(Fault::new(number, message, how_to_count(table, row)))
}

/// `Ann = $5`, where no price is $5, is more likely a slip than a clue that cannot hold.
fn missing_entry<'t>(
    table: &SymbolTable,
    entry: &Side<'t>,
    other: &Side<'t>,
    row: CategoryId,
) -> Option<Fault<'t>> {
    let stated = other.lone_quantity()?;
    let measure = table.category(row).measure.as_ref()?;
    if entry.lone_entry()?.row != row || measure.whole.contains(stated.quantity.count) {
        return None;
    }
    let message = format!("`{}` is not in {}", stated.source, table.describe_row(row));
    let help = format!("that row starts `{}`", table.sample(row));
    Some(Fault::new(stated.source, message, help))
}
