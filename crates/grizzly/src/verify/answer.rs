//! Which symbols an answer puts together, and what it leaves open.

use crate::model::{BySymbol, CategoryId, Shape, Symbol};

/// Lines of symbols that go together. A line may lack any of them, even that of the first row.
pub(super) struct Answer {
    shape: Shape,
    /// For each line, its symbols in ascending order.
    lines: Vec<Vec<Symbol>>,
    line_of: BySymbol<Option<usize>>,
}

/// How a line breaks the grid's own rules.
pub(super) enum Clash {
    Twice(Symbol),
    /// These two are of one category.
    SameRow(Symbol, Symbol),
}

impl Answer {
    pub fn new(shape: Shape, mut lines: Vec<Vec<Symbol>>) -> Result<Self, Clash> {
        let mut line_of = BySymbol::filled(shape, None);
        for (number, line) in lines.iter_mut().enumerate() {
            line.sort_unstable();
            for &symbol in &*line {
                if line_of[symbol].replace(number).is_some() {
                    return Err(Clash::Twice(symbol));
                }
            }
            if let Some(pair) = line.windows(2).find(|pair| shape.same_category(pair[0], pair[1])) {
                return Err(Clash::SameRow(pair[0], pair[1]));
            }
        }
        Ok(Self { shape, lines, line_of })
    }

    /// The symbols that are not on a line with one of the first row, and those of the first row
    /// that are on no line.
    pub fn unplaced(&self) -> impl Iterator<Item = Symbol> {
        self.shape.symbols().filter(|&symbol| {
            self.line_of[symbol].is_none() || self.partner(symbol, CategoryId::FIRST).is_none()
        })
    }

    /// Whether two symbols share a position, unless that is open.
    pub fn together(&self, a: Symbol, b: Symbol) -> Option<bool> {
        if a == b || (self.line_of[a].is_some() && self.line_of[a] == self.line_of[b]) {
            return Some(true);
        }
        let b_has_another = |own: Symbol| self.partner(b, self.shape.category_of(own)).is_some();
        let line = self.line_of[a].map_or(std::slice::from_ref(&a), |line| &self.lines[line]);
        line.iter().copied().any(b_has_another).then_some(false)
    }

    /// The index of each entry of `category` that may share a position with `symbol`.
    pub fn options(&self, symbol: Symbol, category: CategoryId) -> Vec<usize> {
        if let Some(partner) = self.partner(symbol, category) {
            return vec![self.shape.index_of(partner)];
        }
        let open = self.shape.members(category).filter(|&own| self.together(symbol, own).is_none());
        open.map(|entry| self.shape.index_of(entry)).collect()
    }

    /// The entry of `category` that is given with `symbol`, which may be itself.
    fn partner(&self, symbol: Symbol, category: CategoryId) -> Option<Symbol> {
        if self.shape.category_of(symbol) == category {
            return Some(symbol);
        }
        let line = &self.lines[self.line_of[symbol]?];
        let found = line.binary_search_by_key(&category, |&entry| self.shape.category_of(entry));
        Some(line[found.ok()?])
    }
}
