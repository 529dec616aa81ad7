//! What sentences can make of each row: the words that name it, and the order that it has.

use rust_decimal::Decimal;

use super::pieces::pieces;
use crate::english::lexicon::{Class, Property, is_name_row_noun};
use crate::model::{Category, CategoryId, Measure};

pub(super) struct Row<'p> {
    pub id: CategoryId,
    pub category: &'p Category,
    /// The stems of its name, and of the label that its entries share.
    pub stems: Vec<String>,
    /// `None` if it has no order.
    pub property: Option<Property>,
    /// Its real values, or else 1, 2, 3 as written.
    pub values: Vec<Decimal>,
    /// Whether it holds what the puzzle's people are called.
    pub holds_names: bool,
    /// Whether it is named such as `mothers`.
    pub holds_kin: bool,
}

impl<'p> Row<'p> {
    pub fn new(id: CategoryId, category: &'p Category) -> Self {
        let measure = category.measure.as_ref();
        let name = category.name.as_deref().unwrap_or_default();
        let label = measure.map_or("", |measure| &measure.label);
        let name_words = pieces(name);
        let stems = name_words.iter().cloned().chain(pieces(label)).filter(|word| {
            let is_content =
                matches!(word.class, Class::Open | Class::Verb | Class::Kin | Class::Loaded);
            is_content && word.word.starts_with(char::is_alphanumeric)
        });
        let stems = stems.map(|word| word.stem).collect();
        let property = Property::of_row(category, id == CategoryId::FIRST);
        let counting = || (1..=category.words.len()).map(Decimal::from).collect();
        let values = measure.map_or_else(counting, |measure| measure.values.clone());
        let holds_names = match &name_words[..] {
            [only] => is_name_row_noun(&only.word),
            [which, noun] => which.is("first last") && is_name_row_noun(&noun.word),
            _ => false,
        };
        let holds_kin = name_words.iter().any(|word| word.class == Class::Kin);
        Self { id, category, stems, property, values, holds_names, holds_kin }
    }

    pub fn measure(&self) -> Option<&'p Measure> {
        self.category.measure.as_ref()
    }

    /// "`price`", or "row 2".
    pub fn describe(&self) -> String {
        match &self.category.name {
            Some(name) => format!("`{name}`"),
            None => format!("row {}", self.id.number() + 1),
        }
    }

    /// The indexes of its entries, from the least value to the greatest.
    pub fn ascending(&self) -> Vec<usize> {
        let mut indexes = Vec::from_iter(0..self.values.len());
        indexes.sort_by_key(|&index| self.values[index]);
        indexes
    }

    /// The difference between each value and the next greater, if that is always the same.
    pub fn step(&self) -> Option<Decimal> {
        let order = self.ascending();
        let mut steps = order.windows(2).map(|pair| self.values[pair[1]] - self.values[pair[0]]);
        let first = steps.next().unwrap_or(Decimal::ONE);
        steps.all(|step| step == first).then_some(first)
    }
}
