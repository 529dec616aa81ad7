//! What sentences can make of each row: the words that name it, and the order that it has.

use rust_decimal::Decimal;

use crate::english::lexicon::{Class, Property, is_name_row_noun, stem, verbs_of_noun};
use crate::english::read::pieces::{Piece, pieces};
use crate::english::read::token::Token;
use crate::model::{Amount, Category, CategoryId, Dimension, Measure, Notation, Symbol};

pub(crate) struct Row<'p> {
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
        let name = pieces(category.name.as_deref().unwrap_or_default());
        let label = pieces(measure.map_or("", |measure| &measure.label));
        let property = Property::of_row(category, id == CategoryId::FIRST);
        let values = match measure {
            Some(measure) => measure.values.clone(),
            None => (1..=category.words.len()).map(Decimal::from).collect(),
        };
        let holds_names = match &name[..] {
            [only] => is_name_row_noun(&only.word),
            [which, noun] => which.is("first last") && is_name_row_noun(&noun.word),
            _ => false,
        };
        let holds_kin = name.iter().any(|word| word.class == Class::Kin);
        let verbs = name.iter().flat_map(|noun| verbs_of_noun(&noun.word));
        let mut stems = Vec::from_iter(verbs.map(|verb| stem(verb)));
        stems.extend(name.into_iter().chain(label).filter_map(content_stem));
        stems.sort_unstable();
        stems.dedup();
        Self { id, category, stems, property, values, holds_names, holds_kin }
    }

    pub fn measure(&self) -> Option<&'p Measure> {
        self.category.measure.as_ref()
    }

    pub fn notation(&self) -> Option<Notation> {
        self.measure().map(|measure| measure.notation)
    }

    /// Whether its entries are times, dates, weekdays, months or seasons.
    pub fn is_of_moments(&self) -> bool {
        self.measure().is_some_and(Measure::is_of_moments)
    }

    /// Whether it has a property that passes `test`.
    pub fn is(&self, test: impl FnOnce(Property) -> bool) -> bool {
        self.property.is_some_and(test)
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        symbol.number() / self.values.len() == self.id.number()
    }

    /// Whether its name has one of `nouns`, which have spaces between them.
    pub fn is_called(&self, nouns: &str) -> bool {
        nouns.split_ascii_whitespace().any(|noun| self.stems.contains(&stem(noun)))
    }

    /// Whether its numbers are only names, as those of `No. 7` or of bibs are.
    pub fn is_of_identifiers(&self) -> bool {
        let has_prefix =
            self.category.words[0].starts_with(|c: char| c.is_alphabetic() || c == '#');
        let is_labelled = has_prefix
            && self.measure().is_some_and(|own| {
                !own.label.is_empty() || self.category.words[0].starts_with('#')
            });
        let is_so_named = self.is_called("number bib jersey flight gate channel code id route");
        self.property == Some(Property::Count)
            && self.id != CategoryId::FIRST
            && (is_labelled || is_so_named)
    }

    /// Whether a greater value is an earlier time.
    pub fn counts_back(&self) -> bool {
        self.is_called("ago bc bce b.c")
    }

    /// "`price`", or "row 2".
    pub fn describe(&self) -> String {
        match &self.category.name {
            Some(name) => format!("`{name}`"),
            None => format!("row {}", self.id.number() + 1),
        }
    }
}

/// Its values.
impl Row<'_> {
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

    /// Whether two of its values are so far apart.
    pub fn has_difference(&self, difference: Decimal) -> bool {
        self.values.iter().any(|value| self.values.contains(&value.saturating_add(difference)))
    }

    /// Whether `amount` is in the row's own unit, or in one that converts to it.
    pub fn converts(&self, amount: &Amount) -> bool {
        amount.has_unit() && self.measure().is_some_and(|own| own.difference(amount).is_some())
    }

    /// `amount` as its values count. A row of bare numbers takes any unit that it could be in.
    pub fn difference(&self, amount: &Amount) -> Option<Decimal> {
        let property = self.property?;
        if let Some(measure) = self.measure()
            && (measure.dimension().is_some() || self.converts(amount))
        {
            return measure.difference(amount);
        }
        let Some(likeliest) = amount.dimensions().next() else { return Some(amount.number) };
        amount.dimensions().find(|&dimension| property.can_be_in(dimension))?;
        match likeliest {
            // Bare prices are in dollars, and not in cents.
            Dimension::Money(_) => amount.in_base_unit(likeliest),
            _ => Some(amount.number),
        }
    }

    /// For dates that are each in a month of their own, those months.
    pub fn months(&self) -> Option<Measure> {
        let month = |word: &String| {
            pieces(word).into_iter().find(|piece| piece.is_capitalised()).map(|piece| piece.word)
        };
        let words = self.category.words.iter().map(month).collect::<Option<Vec<String>>>()?;
        let is_of_dates = matches!(self.notation(), Some(Notation::Date(_)));
        let months = Measure::of(None, &words)
            .filter(|own| is_of_dates && own.notation == Notation::Month)?;
        self.ascending().is_sorted_by_key(|&index| months.values[index]).then_some(months)
    }

    /// `amount` as a number of months between its dates.
    pub fn months_apart(&self, amount: &Amount) -> Option<Decimal> {
        amount.in_base_unit(Dimension::Months).filter(|_| self.months().is_some())
    }

    /// What `token` would be as one of its values. It need not be an entry.
    pub fn value_of(&self, token: &Token<'_>) -> Option<Decimal> {
        let measure = self.measure()?;
        if self.is_of_moments() {
            let (value, rest) = measure.read_value(token.text)?;
            return rest.is_empty().then_some(value);
        }
        let (_, label) = Amount::read(token.text)?;
        let is_of_another_row = label.contains(char::is_alphabetic) && measure.label.is_empty();
        self.difference(&token.amount?).filter(|_| !is_of_another_row)
    }
}

fn content_stem(word: Piece<'_>) -> Option<String> {
    let is_content = matches!(word.class, Class::Open | Class::Verb | Class::Kin | Class::Loaded);
    (is_content && word.word.starts_with(char::is_alphanumeric)).then_some(word.stem)
}
