//! Spots uses of a row's values that cannot mean what they seem to.

use super::fault::Fault;
use super::number::Number;
use super::symbols::SymbolTable;
use crate::model::quoting::quoted;
use crate::model::{Bounds, CategoryId, Operator, Relation, Term, Values};

/// A message shows this many of a row's symbols: enough to know it by, on one line.
const SAMPLE_SIZE: usize = 6;

/// One side of a comparison.
pub(super) struct Side<'t> {
    pub source: &'t str,
    pub number: Number,
}

impl Side<'_> {
    /// Whether it is written as `Ann`, and not as `row(Ann)` or `(Ann)`.
    fn is_bare(&self) -> bool {
        !self.source.ends_with(')')
    }
}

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
    let words = symbols.category(category).words.iter().take(SAMPLE_SIZE);
    let sample = words.map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    let row = symbols.describe_row(category);
    let message = format!("cannot {action} this: the values of {row} are in doubt");
    let help = format!(
        "`{sample}` are not numbers with the same text before and after; \
         write them so, or compare them only with each other"
    );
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
        Term::Fold(left, rest) => match &rest[..] {
            [(Operator::Subtract, right)] => always_differ(symbols, left, right),
            _ => false,
        },
        _ => false,
    }
}

/// Two symbols of one row are in different positions, so their entries in any row differ.
fn always_differ(symbols: &SymbolTable, left: &Term, right: &Term) -> bool {
    let &Term::Entry { category: left_row, symbol: a } = left else { return false };
    let &Term::Entry { category: right_row, symbol: b } = right else { return false };
    left_row == right_row && a != b && symbols.shape().same_category(a, b)
}

/// Finds the fault, if any, in comparing `side` with `other`. Each side needs a call of its own.
pub(super) fn comparison_fault<'t>(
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
    let Term::Entry { category: CategoryId::FIRST, .. } = symbol.number.term else { return None };
    if !symbol.is_bare() {
        return None;
    }
    let Term::Constant(constant) = number.number.term else { return None };
    let row = symbols.later_row_with(number.source)?;
    let first_row = &symbols.category(CategoryId::FIRST).values;
    if suits(first_row, relation, constant, number.number.places) {
        return None;
    }

    let symbol = symbol.source;
    let number = number.source;
    let by_row_name = match &symbols.category(row).name {
        Some(name) => format!("`{}({symbol}) = {number}` or ", quoted(name)),
        None => String::new(),
    };
    let message = format!("{number} is in {}, not in the first", symbols.describe_row(row));
    let help = format!(
        "`{symbol}` alone is a value of the first row; \
         write {by_row_name}`{symbol} = \"{number}\"`"
    );
    Some(Fault::new(number, message, help))
}

/// Whether it makes sense to compare `values` with a constant that has `places`: it must be one of
/// them, or, where only order is asked, lie among them.
fn suits(values: &Values, relation: Relation, constant: i128, places: u32) -> bool {
    // Each side is scaled by the other's decimal places.
    let constant = constant.saturating_mul(10_i128.pow(values.places));
    let scale = |value: i128| value.saturating_mul(10_i128.pow(places));
    if relation.is_equality_test() {
        return values.scaled.iter().any(|&value| scale(value) == constant);
    }
    let Bounds { low, high } = values.bounds();
    (scale(low)..=scale(high)).contains(&constant)
}

/// In `age(Ann) > "25"`, the symbol `"25"` stands for a value of the first row, and not for 25.
pub(super) fn comparison_warning<'t>(
    symbols: &SymbolTable,
    entry: &Side<'t>,
    other: &Side<'t>,
) -> Option<Fault<'t>> {
    let Term::Entry { category, .. } = entry.number.term else { return None };
    let Term::Entry { category: CategoryId::FIRST, symbol } = other.number.term else {
        return None;
    };
    let is_of_that_row =
        category != CategoryId::FIRST && symbols.shape().category_of(symbol) == category;
    if !is_of_that_row || !other.is_bare() {
        return None;
    }
    let row = quoted(symbols.category(category).name.as_deref().unwrap_or_default());
    let message = format!("`{}` alone is a value of the first row", other.source);
    let help = format!("for its own value, write `{row}({})`", other.source);
    Some(Fault::new(other.source, message, help))
}
