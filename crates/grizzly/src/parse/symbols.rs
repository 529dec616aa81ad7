//! The rows that have been read, and the symbol that a clue's field means.

use dlx_core::Diagnostic;
use foldhash::{HashMap, HashSet};

use super::fault::{COMMENT_HELP, Fault};
use super::field::Field;
use crate::model::quoting::{in_quotes, looks_like_comment, quoted};
use crate::model::{
    Affixes, Category, CategoryId, Fraction, Measure, Shape, Symbol, Values, call_name, is_amount,
    written_call_name,
};

/// A message shows this many of a row's symbols: enough to know it by, on one line.
const SAMPLE_SIZE: usize = 6;

/// While there are faults, its rows may differ in length.
#[derive(Default)]
pub(super) struct SymbolTable {
    categories: Vec<Category>,
    /// Where each word is, in the order of the rows.
    occurrences: HashMap<String, Vec<Occurrence>>,
    row_names: HashMap<String, CategoryId>,
    /// Any text before a colon may be a name, and to hash each would take quadratic time.
    name_lengths: HashSet<usize>,
}

#[derive(Clone, Copy)]
struct Occurrence {
    category: CategoryId,
    index: usize,
}

/// Why clues could not tell a word from an earlier one.
pub(super) enum Clash {
    SameRow,
    /// It is in two rows, and one of them has no name.
    UnnamedRow,
}

/// Filling it.
impl SymbolTable {
    pub fn start_row(&mut self, name: Option<String>) {
        if let Some(name) = &name
            && !name.is_empty()
        {
            self.name_lengths.insert(name.len());
            self.row_names.insert(name.clone(), CategoryId::new(self.categories.len()));
        }
        let values = Values::default();
        self.categories.push(Category { name, words: Vec::new(), values, measure: None });
    }

    /// Adds a word to the last row. If it clashes, it is hidden.
    pub fn add_word(&mut self, word: &str) -> Result<(), Clash> {
        let new = self.push_word(word);
        let is_named = |category: CategoryId| self.categories[category.number()].name.is_some();
        let occurrences = self.occurrences.entry(word.to_owned()).or_default();
        if let Some(earlier) = occurrences.last() {
            if earlier.category == new.category {
                return Err(Clash::SameRow);
            }
            if !is_named(earlier.category) || !is_named(new.category) {
                return Err(Clash::UnnamedRow);
            }
        }
        occurrences.push(new);
        Ok(())
    }

    /// Adds a word that keeps its place in the last row, but that no clue can name.
    pub fn add_hidden_word(&mut self, word: &str) {
        self.push_word(word);
    }

    fn push_word(&mut self, word: &str) -> Occurrence {
        let last_row = self.categories.len() - 1;
        let words = &mut self.categories[last_row].words;
        words.push(word.to_owned());
        Occurrence { category: CategoryId::new(last_row), index: words.len() - 1 }
    }

    pub fn finish_row(&mut self) {
        if let Some(row) = self.categories.last_mut() {
            row.values = Values::of(&row.words);
            row.measure = Measure::of(row.name.as_deref(), &row.words);
        }
    }
}

/// Looking things up.
impl SymbolTable {
    /// The width is that of the first row.
    pub fn shape(&self) -> Shape {
        let width = self.categories.first().map_or(0, |first| first.words.len());
        Shape { height: self.categories.len(), width }
    }

    pub fn category(&self, category: CategoryId) -> &Category {
        &self.categories[category.number()]
    }

    pub fn row_named(&self, name: &str) -> Option<CategoryId> {
        self.name_lengths.get(&name.len())?;
        self.row_names.get(name).copied()
    }

    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// `None` only where rows of unequal length have been reported.
    pub fn word(&self, symbol: Symbol) -> Option<&str> {
        let shape = self.shape();
        let row = self.categories.get(shape.category_of(symbol).number())?;
        row.words.get(shape.index_of(symbol)).map(String::as_str)
    }

    /// Whether a symbol is such as `25` or `$2`.
    pub fn is_amount(&self, symbol: Symbol) -> bool {
        self.word(symbol).is_some_and(is_amount)
    }

    /// That of all the row's symbols, if its values are the numbers that they show.
    pub fn unit(&self, row: CategoryId) -> Option<Affixes<'_>> {
        let Category { words, values, .. } = self.category(row);
        Affixes::of(words.first().filter(|_| values.is_exact)?)
    }

    /// Whether a symbol's own row is in the same unit as `row`.
    pub fn is_in_unit_of(&self, symbol: Symbol, row: CategoryId) -> bool {
        let own = self.unit(self.shape().category_of(symbol));
        own.is_some() && own == self.unit(row)
    }

    /// The first few symbols of a row.
    pub fn sample(&self, category: CategoryId) -> String {
        let words = self.category(category).words.iter().take(SAMPLE_SIZE);
        Vec::from_iter(words.map(|word| quoted(word))).join(" ")
    }

    /// The row that a `?` clue calls `name`.
    pub fn row_called(&self, name: &str) -> Option<CategoryId> {
        self.row_named(name).or_else(|| {
            let number: usize = name.strip_prefix("row")?.trim_end_matches('_').parse().ok()?;
            let row = self.shape().categories().nth(number.checked_sub(1)?)?;
            (call_name(&self.categories, row) == name).then_some(row)
        })
    }

    /// How many units of `other` one of `row` is, if their real values measure the same.
    pub fn unit_ratio(&self, row: CategoryId, other: CategoryId) -> Option<Fraction> {
        self.category(row).measure.as_ref()?.unit_in(self.category(other).measure.as_ref()?)
    }

    pub fn is_in_several_rows(&self, word: &str) -> bool {
        self.occurrences_of(word).len() > 1
    }

    /// Finds the row in `row(symbol)`.
    pub fn find_row<'t>(&self, field: &Field<'t>) -> Result<CategoryId, Fault<'t>> {
        if field.row.is_none()
            && let Some(category) = self.row_called(&field.word)
        {
            return Ok(category);
        }
        let names = self.categories.iter().filter_map(|category| category.name.as_deref());
        let help = did_you_mean(&field.word, names.chain(["abs", "count", "value"]));
        let help = help.as_deref().unwrap_or(
            "`(` follows `abs`, `count`, `value` or a row's name; \
             a row is named as in `age: 20 25 40`, and is else `row1`, `row2` and so on",
        );
        Err(Fault::new(field.source, format!("no row is named `{}`", field.source), help))
    }

    /// "the row `age`", or "row 2".
    pub fn describe_row(&self, category: CategoryId) -> String {
        match &self.category(category).name {
            Some(name) => format!("the row `{name}`"),
            None => format!("row {}", category.number() + 1),
        }
    }

    /// A row's name as a `?` clue writes it.
    pub fn row_name(&self, row: CategoryId) -> String {
        written_call_name(&self.categories, row)
    }

    /// A row after the first that holds `word`.
    pub fn later_row_with(&self, word: &str) -> Option<CategoryId> {
        let mut rows = self.occurrences_of(word).iter().map(|occurrence| occurrence.category);
        rows.find(|&category| category != CategoryId::FIRST)
    }

    /// Whether any row holds `word`.
    pub fn holds(&self, word: &str) -> bool {
        !self.occurrences_of(word).is_empty()
    }

    /// Whether `field` is a symbol, without the work of saying why not.
    pub fn knows(&self, field: &Field<'_>) -> bool {
        match &field.row {
            Some(row) => self.find_in_row(row, &field.word).is_some(),
            None => self.holds(&field.word) || self.find_qualified(&field.word).is_some(),
        }
    }

    pub fn has_same_rows(&self, other: &Self) -> bool {
        let is_same = |(own, other): (&Category, &Category)| {
            own.name == other.name && own.words == other.words
        };
        self.categories.len() == other.categories.len()
            && self.categories.iter().zip(&other.categories).all(is_same)
    }

    /// Finds the symbol that `field` means.
    pub fn find<'t>(&self, field: &Field<'t>) -> Result<Symbol, Fault<'t>> {
        let word = field.word.as_ref();
        let found = match (&field.row, self.occurrences_of(word)) {
            (Some(row), _) => self.find_in_row(row, word),
            (None, &[only]) => Some(only),
            (None, []) if field.is_quoted => None,
            (None, []) => self.find_qualified(word),
            (None, several) => return Err(self.ambiguous(field, several)),
        };
        let Occurrence { category, index } = found.ok_or_else(|| self.unknown(field))?;
        // A row that is too long has been reported already, so any of its symbols will do.
        let shape = self.shape();
        Ok(shape.symbol(category, index.min(shape.width - 1)))
    }

    fn occurrences_of(&self, word: &str) -> &[Occurrence] {
        self.occurrences.get(word).map_or(&[], Vec::as_slice)
    }

    fn find_in_row(&self, row: &str, word: &str) -> Option<Occurrence> {
        let category = self.row_named(row)?;
        self.occurrences_of(word).iter().copied().find(|found| found.category == category)
    }

    /// Finds `row:word`. Either side may have colons of its own.
    fn find_qualified(&self, text: &str) -> Option<Occurrence> {
        let mut colons = text.match_indices(':');
        colons.find_map(|(colon, _)| self.find_in_row(&text[..colon], &text[colon + 1..]))
    }

    fn ambiguous<'t>(&self, field: &Field<'t>, occurrences: &[Occurrence]) -> Fault<'t> {
        let word = &field.word;
        let spellings: Vec<String> = occurrences
            .iter()
            .map(|occurrence| format!("`{}`", qualified(self.category(occurrence.category), word)))
            .collect();
        let help = format!("write {}", spellings.join(" or "));
        Fault::new(field.source, format!("`{word}` is in more than one row"), help)
    }

    fn unknown<'t>(&self, field: &Field<'t>) -> Fault<'t> {
        let word = field.word.as_ref();
        let help = if looks_like_comment(word) && !field.is_quoted {
            COMMENT_HELP.to_owned()
        } else if let Some(whole) = self.symbol_with_part(word) {
            format!("did you mean `{}`, in quotes?", in_quotes(whole))
        } else if let Some(help) = self.nearest_spelling(field) {
            help
        } else if word.contains('#') {
            COMMENT_HELP.to_owned()
        } else if word.contains(['=', '<', '>', '+', '*', '%']) {
            "operators need spaces round them".to_owned()
        } else if is_amount(word) {
            "it is in no row; in a `?` clue, an amount is such as `2.5`, `$3` or `40 minutes`"
                .to_owned()
        } else {
            "a clue names only the symbols in the rows above `%%`".to_owned()
        };
        Fault::new(field.source, format!("unknown symbol `{}`", field.source), help)
    }

    /// A symbol that would fall into `part` and other words, if its quotes were left off.
    fn symbol_with_part(&self, part: &str) -> Option<&String> {
        let mut words = self.categories.iter().flat_map(|category| &category.words);
        words.find(|&word| word != part && word.split([' ', ',', '(', ')']).any(|own| own == part))
    }

    fn nearest_spelling(&self, field: &Field<'_>) -> Option<String> {
        let is_qualified = field.row.is_some() || field.word.contains(':');
        let mut spellings = Vec::new();
        for category in &self.categories {
            for word in &category.words {
                let spelling =
                    if is_qualified { qualified(category, word) } else { quoted(word).into() };
                spellings.push(spelling);
            }
        }
        did_you_mean(field.source, spellings.iter().map(String::as_str))
    }
}

/// A symbol as a clue writes it, after its row's name if that has one.
fn qualified(category: &Category, word: &str) -> String {
    match &category.name {
        Some(name) => format!("{}:{}", quoted(name), quoted(word)),
        None => quoted(word).into_owned(),
    }
}

/// Help that offers the nearest of `known`, if any is near.
fn did_you_mean<'k>(word: &str, known: impl Iterator<Item = &'k str>) -> Option<String> {
    Diagnostic::new(0..0, "").suggesting(word, known).help().map(str::to_owned)
}
