//! Writes `?` clues: that one symbol is between two others, or how far apart two are.

use super::phrases::Phrases;
use crate::model::{Category, CategoryId, Decimal, Placement, Reliance, Scale, Symbol};
use crate::wording;

/// A clue, but for its sign.
pub(super) struct ClueText {
    /// In the grizzly language.
    pub formal: String,
    /// In English, without a capital or a full stop.
    pub wording: String,
}

pub(super) struct ConditionWriter<'a> {
    pub phrases: Phrases<'a>,
    pub solution: &'a Placement,
}

impl ConditionWriter<'_> {
    /// A true clue on symbols in different positions, if the first row's values suit one.
    pub fn write(&self, symbols: &[Symbol]) -> Option<ClueText> {
        let values = &self.first_row().values;
        let counts_from_one = values.scaled.iter().zip(1..).all(|(&value, count)| value == count);
        let sound_for = Scale::of(self.first_row()).sound_for;
        match *symbols {
            _ if sound_for < Reliance::Order => None,
            [a, b, c] if values.scaled.is_sorted() => Some(self.between([a, b, c])),
            _ if values.in_doubt || sound_for < Reliance::Differences => None,
            [a, b] if counts_from_one => self.distance(a, b),
            [a, b] => self.difference(a, b),
            _ => None,
        }
    }

    fn between(&self, symbols: [Symbol; 3]) -> ClueText {
        let symbols = self.with_middle_second(symbols);
        let [a, middle, b] = symbols.map(|symbol| self.field(symbol));
        let formal = format!("{a} < {middle} < {b} or {b} < {middle} < {a}");
        ClueText { formal, wording: wording::between(symbols, &self.phrases) }
    }

    /// The others are not sorted, so that nothing shows which of them is on the left.
    fn with_middle_second(&self, [a, b, c]: [Symbol; 3]) -> [Symbol; 3] {
        let is_between = |middle: Symbol, one: Symbol, other: Symbol| {
            let value = self.value(middle);
            (value < self.value(one)) == (value > self.value(other))
        };
        if is_between(a, b, c) {
            [b, a, c]
        } else if is_between(c, a, b) {
            [a, c, b]
        } else {
            [a, b, c]
        }
    }

    /// How many places apart two symbols are. Neighbours have a clue type of their own.
    fn distance(&self, a: Symbol, b: Symbol) -> Option<ClueText> {
        let distance = (self.value(a) - self.value(b)).abs();
        if distance <= 1 {
            return None;
        }
        let formal = format!("abs({} - {}) = {distance}", self.field(a), self.field(b));
        let wording = wording::distance(a, b, distance.try_into().ok()?, &self.phrases);
        Some(ClueText { formal, wording })
    }

    /// How much greater the value of `a` is, if it is.
    fn difference(&self, a: Symbol, b: Symbol) -> Option<ClueText> {
        let scaled = self.value(a) - self.value(b);
        if scaled <= 0 {
            return None;
        }
        let amount = Decimal { scaled, places: self.first_row().values.places };
        let formal = format!("{} = {} + {amount}", self.field(a), self.field(b));
        let wording = wording::difference(CategoryId::FIRST, [a, b], scaled, &self.phrases);
        Some(ClueText { formal, wording })
    }

    fn first_row(&self) -> &Category {
        self.phrases.puzzle.category(CategoryId::FIRST)
    }

    /// The value of the first row in the symbol's position.
    fn value(&self, symbol: Symbol) -> i128 {
        self.first_row().values.scaled[self.solution[symbol].number()]
    }

    fn field(&self, symbol: Symbol) -> String {
        self.phrases.puzzle.field_in_expression(symbol)
    }
}
