//! Spots clues that are valid, but probably say something other than what was meant.

use foldhash::{HashMap, HashSet};

use super::comparison::{Comparison, Mention};
use super::fault::{Fault, MAX_FAULTS};
use super::mixing;
use super::symbols::SymbolTable;
use super::units::real_values_help;
use crate::model::{CategoryId, Kind, Reliance, Scale, Symbol, rows_more_ordered_than_first};

/// A message names this many of the rows that may have been meant, so that it fits a line.
const MOST_ROWS_OFFERED: usize = 3;

/// Something about the rows, which is said only at the first clue that it bears on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Topic {
    OrderOfNames,
    OrderOfFirstRow,
    ValuesOf(CategoryId),
}

#[derive(Default)]
pub(super) struct Warnings<'t> {
    pub found: Vec<Fault<'t>>,
    settled: HashSet<Topic>,
    scales: HashMap<CategoryId, Scale>,
}

impl<'t> Warnings<'t> {
    pub fn add(&mut self, warning: Fault<'t>) {
        if self.found.len() < MAX_FAULTS {
            self.found.push(warning);
        }
    }

    /// Looks at a basic clue, which is written as `source`.
    pub fn check_basic(
        &mut self,
        table: &SymbolTable,
        source: &'t str,
        kind: Kind,
        symbols: &[Symbol],
    ) {
        if !kind.is_about_order() {
            return;
        }
        self.check_order_of_names(table, source);
        self.check_order_of_first_row(table, source, kind);
        if symbols.iter().all(|&symbol| table.shape().fixed_position(symbol).is_some()) {
            let message = "this compares two symbols of the first row, which never move";
            let help = "put first the row that gives the order, such as `seat: 1 2 3`";
            self.add(Fault::new(source, message, help));
        }
    }

    fn check_order_of_first_row(&mut self, table: &SymbolTable, source: &'t str, kind: Kind) {
        let Scale { ascends, descends, .. } = self.scale(table, CategoryId::FIRST);
        let has_direction = kind != Kind::Adjacent;
        let is_in_order = ascends || (descends && !has_direction);
        if is_in_order || !self.settled.insert(Topic::OrderOfFirstRow) {
            return;
        }
        let message = format!("this goes by the order of `{}`", table.sample(CategoryId::FIRST));
        let help = if has_direction {
            "\"left\" is earlier in the first row; for \"less\", write that row ascending"
        } else {
            "neighbours are side by side in the first row; for the next value, write it ascending"
        };
        self.add(Fault::new(source, message, help));
    }

    pub fn check_comparison(&mut self, table: &SymbolTable, comparison: &Comparison<'_, 't>) {
        if let Some(warning) = mixing::doubt(table, comparison) {
            self.add(warning);
            return;
        }
        let earlier = self.found.len();
        let mut rows = Vec::new();
        for mention in comparison.mentions() {
            if !rows.contains(&mention.row) {
                rows.push(mention.row);
                self.check_values(table, &mention, comparison.reliance_on(mention.row));
            }
        }
        if self.found.len() == earlier {
            self.check_ranges(table, comparison);
        }
    }

    /// Sees whether the values of the mention's row can bear what is asked of them.
    fn check_values(&mut self, table: &SymbolTable, mention: &Mention<'t>, reliance: Reliance) {
        if reliance == Reliance::Identity || mention.is_real {
            return;
        }
        if mention.is_implicit() {
            self.check_order_of_names(table, mention.source);
        }
        let row = mention.row;
        if reliance > self.scale(table, row).sound_for && self.settled.insert(Topic::ValuesOf(row))
        {
            let how = if table.category(row).values.is_exact {
                "goes by its figures alone"
            } else {
                "counts 1, 2, 3 as written"
            };
            let message = format!("{} {how}", table.describe_row(row));
            let remedy = real_values_help(table, row);
            let help = format!(
                "those are not the real values of `{}`; for them, {}",
                table.sample(row),
                remedy.as_deref().unwrap_or("write the row as plain numbers")
            );
            self.add(Fault::new(mention.source, message, help));
        }
    }

    /// `source` takes an order from the first row, without naming it.
    fn check_order_of_names(&mut self, table: &SymbolTable, source: &'t str) {
        if !self.settled.insert(Topic::OrderOfNames) {
            return;
        }
        let rows = rows_more_ordered_than_first(table.categories());
        let Some(&likeliest) = rows.first() else { return };
        let offered = rows.iter().take(MOST_ROWS_OFFERED).map(|&row| table.describe_row(row));
        let message = format!(
            "this goes by the order of `{}`, and not by {}",
            table.sample(CategoryId::FIRST),
            Vec::from_iter(offered).join(" or ")
        );
        let name = table.row_name(likeliest);
        let help = format!(
            "put first the row that gives the order, or name it, as in `? {name}(a) < {name}(b)`"
        );
        self.add(Fault::new(source, message, help));
    }

    /// Sides that cannot even come near each other are probably in different units.
    fn check_ranges(&mut self, table: &SymbolTable, comparison: &Comparison<'_, 't>) {
        let Comparison { left, right, .. } = comparison;
        let is_apart = left.number.is_always_below(&right.number)
            || right.number.is_always_below(&left.number);
        let Some(entry) = comparison.mentions().next().filter(|_| is_apart) else { return };
        let message = "this comparison comes out the same for every arrangement";
        // Real values are in units that the puzzle may never show, such as days since New Year.
        let help = if entry.is_real {
            format!("{} starts `{}`", table.describe_row(entry.row), table.sample(entry.row))
        } else {
            format!(
                "its left side is {}, and its right side is {}",
                left.number.describe_range(),
                right.number.describe_range()
            )
        };
        self.add(Fault::new(entry.source, message, help));
    }

    fn scale(&mut self, table: &SymbolTable, row: CategoryId) -> Scale {
        *self.scales.entry(row).or_insert_with(|| Scale::of(table.category(row)))
    }
}
