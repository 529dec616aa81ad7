//! What the words of one comparison decide together: which rows it names, which of its words are
//! quantities, and so whether it goes by real values.
//!
//! A word that is in no row is a quantity if it reads as one. A symbol such as `$2` stands for its
//! column, unless it is added to a value or compared with a difference.

use foldhash::{HashMap, HashSet};

use super::field::Field;
use super::phrase::is_phrase;
use super::sense::{Quotes, Sense};
use super::sums::{Start, Sums, start};
use super::symbols::SymbolTable;
use super::syntax::{Form, Node};
use super::token::is_number;
use crate::model::{Amount, CategoryId, Fraction, Quantity, Reliance, Scale};

#[derive(Default)]
pub(super) struct Frame {
    /// The rows that it names, as `age(Ann)` does.
    pub named_rows: Vec<CategoryId>,
    /// Those of them beside which a symbol may stand for itself.
    pub rows_of_amounts: Vec<CategoryId>,
    /// Those of them that are inside `value(…)`.
    pub valued_rows: Vec<CategoryId>,
    /// If it holds quantities, the row in whose unit everything is counted.
    pub unit_row: Option<CategoryId>,
    /// Whether a word is neither a symbol nor a quantity. It may have been meant for an amount.
    pub has_unknown_word: bool,
    quantities: HashMap<Start, Quantity>,
    /// Such as `2 places`, beside a row whose values count its columns.
    places: HashMap<Start, Fraction>,
}

/// A word with no row round it or before it.
struct Bare<'n> {
    field: &'n Field<'n>,
    is_symbol: bool,
}

impl Frame {
    pub fn of(table: &SymbolTable, sides: &[&Node<'_>]) -> Self {
        let mut survey = Survey::default();
        for side in sides {
            survey.add(table, side);
        }
        let mut frame = Self {
            named_rows: survey.named_rows.clone(),
            rows_of_amounts: survey.named_rows.clone(),
            valued_rows: survey.valued_rows.clone(),
            ..Self::default()
        };
        // A bare symbol is a value of the first row already, and is fit to be compared with one.
        let is_plain =
            |side: &Node<'_>| matches!(*side.form, Form::Entry { .. } | Form::Literal(_));
        if sides.iter().copied().all(is_plain) {
            frame.rows_of_amounts.retain(|&row| row != CategoryId::FIRST);
        }
        match survey.unit_row(table) {
            Some(row) => frame.find_quantities(table, sides, &survey, row),
            None => frame.find_places(table, &survey),
        }
        let is_read = |field| frame.quantity(field).is_some() || frame.places(field).is_some();
        frame.has_unknown_word =
            survey.bare_words.iter().any(|bare| !bare.is_symbol && !is_read(bare.field));
        frame
    }

    pub fn quantity(&self, field: &Field<'_>) -> Option<Quantity> {
        self.quantities.get(&start(field)).copied()
    }

    pub fn places(&self, field: &Field<'_>) -> Option<Fraction> {
        self.places.get(&start(field)).copied()
    }

    /// The row that its values are most plainly of.
    pub fn main_row(&self) -> CategoryId {
        self.named_rows.first().copied().unwrap_or(CategoryId::FIRST)
    }

    fn find_quantities(
        &mut self,
        table: &SymbolTable,
        sides: &[&Node<'_>],
        survey: &Survey<'_>,
        row: CategoryId,
    ) {
        let mut spelt_as_symbols = HashMap::default();
        for bare in &survey.bare_words {
            let Some(quantity) = bare.quantity(table, row) else { continue };
            if !bare.is_symbol || survey.is_plainly_quantity(table, bare, row) {
                self.quantities.insert(start(bare.field), quantity);
            } else if !quantity.is_point {
                spelt_as_symbols.insert(start(bare.field), quantity);
            }
        }
        let Sums { added, offsets } = Sums::of(sides, &self.quantities, &spelt_as_symbols);
        let amounts = HashSet::from_iter(added.into_iter().chain(offsets.iter().copied()));
        if self.takes_as_amounts(table, survey, row, &amounts, !offsets.is_empty()) {
            self.quantities.extend(amounts.iter().map(|start| (*start, spelt_as_symbols[start])));
        }
        self.unit_row = (!self.quantities.is_empty()).then_some(row);
    }

    /// Whether some symbols that stand where `amounts` for `row` would are taken for those.
    fn takes_as_amounts(
        &self,
        table: &SymbolTable,
        survey: &Survey<'_>,
        row: CategoryId,
        amounts: &HashSet<Start>,
        is_offset: bool,
    ) -> bool {
        if !self.quantities.is_empty() {
            return true;
        }
        let is_place = |bare: &Bare<'_>| {
            let sense = |symbol| Sense::of(table, bare.field, symbol, &self.rows_of_amounts);
            bare.is_symbol && table.find(bare.field).map(sense).is_ok_and(|own| own == Sense::Place)
        };
        let mut others =
            survey.bare_words.iter().filter(|bare| !amounts.contains(&start(bare.field)));
        let mut rows = self.named_rows.clone();
        add_once(&mut rows, others.any(is_place).then_some(CategoryId::FIRST));
        // Values of unlike rows have no unit together, so their sum tells nothing of a symbol. But
        // what is set against a difference in one row is an amount, even if it does not fit.
        let is_alike = rows.iter().all(|&own| table.unit_ratio(own, row).is_some());
        (is_alike || (is_offset && rows.len() == 1)) && !survey.has_own_values(table, row, amounts)
    }

    fn find_places(&mut self, table: &SymbolTable, survey: &Survey<'_>) {
        for bare in survey.bare_words.iter().filter(|bare| !bare.is_symbol) {
            let count = Amount::with_unit(&bare.field.word).and_then(|amount| amount.places());
            if let Some(count) = count.filter(|_| counts_columns(table, self.main_row())) {
                self.places.insert(start(bare.field), count);
            }
        }
    }
}

/// Whether a row is such as `1 2 3` or `left middle right`, where one place is a difference of 1.
fn counts_columns(table: &SymbolTable, row: CategoryId) -> bool {
    let row = table.category(row);
    let values = &row.values;
    let has_unit = row.measure.as_ref().is_some_and(|measure| measure.dimension().is_some());
    let is_consecutive = values.scaled.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let is_sound = !values.in_doubt && Scale::of(row).sound_for >= Reliance::Differences;
    !has_unit && values.places == 0 && is_consecutive && is_sound
}

impl Bare<'_> {
    /// What it is beside `row`, unless its quotes say that a symbol is meant.
    fn quantity(&self, table: &SymbolTable, row: CategoryId) -> Option<Quantity> {
        let is_quoted_symbol = self.is_symbol && Quotes::of(self.field) == Quotes::Chosen;
        if is_quoted_symbol || is_number(&self.field.word) {
            return None;
        }
        table.category(row).quantity(&self.field.word)
    }
}

/// The operands of a comparison, less those inside `count(…)`.
#[derive(Default)]
struct Survey<'n> {
    named_rows: Vec<CategoryId>,
    valued_rows: Vec<CategoryId>,
    bare_words: Vec<Bare<'n>>,
    has_literal: bool,
}

impl<'n> Survey<'n> {
    fn add(&mut self, table: &SymbolTable, node: &'n Node<'n>) {
        let called = |row: &Field<'_>| table.row_called(&row.word);
        match &*node.form {
            Form::Literal(_) => self.has_literal = true,
            Form::Entry { row: Some(row), .. } => add_once(&mut self.named_rows, called(row)),
            Form::Entry { row: None, symbol: field } if field.row.is_none() => {
                self.bare_words.push(Bare { field, is_symbol: table.knows(field) });
            }
            Form::Value { row, .. } => {
                let row = row.as_ref().map_or(Some(CategoryId::FIRST), called);
                add_once(&mut self.named_rows, row);
                add_once(&mut self.valued_rows, row);
            }
            Form::Abs(arguments) => self.add(table, &arguments[0]),
            Form::Arithmetic(chain) => {
                for operand in chain.operands() {
                    self.add(table, operand);
                }
            }
            _ => {}
        }
    }

    /// The first row, of those that are named and then the puzzle's first, that some word fits.
    fn unit_row(&self, table: &SymbolTable) -> Option<CategoryId> {
        let has_unknown = self.bare_words.iter().any(|bare| !bare.is_symbol);
        let deciding = || self.bare_words.iter().filter(|bare| !has_unknown || !bare.is_symbol);
        let is_fitted = |&row: &_| deciding().any(|bare| bare.quantity(table, row).is_some());
        let is_named = !self.named_rows.is_empty();
        // `2 places` beside a row of seats is not about a first row of ordinals.
        let may_be_places = is_named && has_unknown && counts_columns(table, self.named_rows[0]);
        let first = (!may_be_places).then_some(CategoryId::FIRST);
        self.named_rows.iter().copied().chain(first).find(is_fitted)
    }

    /// Whether a symbol is written so that it could not be meant for its column: beside a `row` that
    /// is named, and in a way that no symbol needs to be.
    fn is_plainly_quantity(&self, table: &SymbolTable, bare: &Bare<'_>, row: CategoryId) -> bool {
        self.named_rows.contains(&row)
            && (self.valued_rows.contains(&row)
                || is_phrase(bare.field)
                || table.is_in_several_rows(&bare.field.word))
    }

    /// Whether the `amounts` are entries of a `row` of plain figures, beside bare numbers. They then
    /// have the right values as symbols, and the numbers keep to the figures: `10` is 10p by `50p`.
    fn has_own_values(
        &self,
        table: &SymbolTable,
        row: CategoryId,
        amounts: &HashSet<Start>,
    ) -> bool {
        let entries = table.category(row);
        let is_entry = |bare: &Bare<'_>| entries.words.iter().any(|own| *own == bare.field.word);
        let mut others = self.bare_words.iter().filter(|bare| !is_entry(bare));
        self.has_literal
            && entries.values.is_exact
            && !entries.shows_real_values()
            && self.named_rows.iter().all(|&named| named == row)
            && !others.any(|bare| amounts.contains(&start(bare.field)))
    }
}

fn add_once(rows: &mut Vec<CategoryId>, row: Option<CategoryId>) {
    rows.extend(row.filter(|row| !rows.contains(row)));
}
