//! Writes `?` clues: that one symbol is between two others, or how two stand in a row of values.

use kit::Random;
use rand::prelude::*;

use crate::english::write::{Gap, Voice};
use crate::model::{Category, CategoryId, Placement, Puzzle, Reliance, Scale, Symbol};

/// Of the clues on values that have three symbols to choose from, so many say `between`. The rest
/// say only which of two is greater, as puzzles in print mostly do.
const SHARE_OF_BETWEEN: f64 = 0.25;
/// Of those that give an amount, so many do not say which is the greater.
const SHARE_OF_DISTANCES: f64 = 0.15;

/// What a clue can compare symbols by.
#[derive(Clone, Copy, Debug)]
pub(super) enum Axis {
    /// The first row as it is written.
    Positions,
    /// The real values of a row.
    Values(CategoryId, Forms),
}

/// What sounds natural of a row's values, besides which of two is greater.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forms {
    has_differences: bool,
    has_distances: bool,
    has_between: bool,
}

/// Those that a reader of these rows would expect clues about. There may be none.
pub(super) fn natural_axes(puzzle: &Puzzle, voice: &Voice<'_>) -> Vec<Axis> {
    let axis = |row: CategoryId| {
        let category = puzzle.category(row);
        let counts = category.values.count_from_one();
        let is_sound = Scale::of(category).sound_for >= Reliance::Differences;
        if row == CategoryId::FIRST && voice.is_of_places(row) && counts && is_sound {
            return Some(Axis::Positions);
        }
        let [a, b, ..] = *category.real_values() else { return None };
        let forms = Forms {
            has_differences: voice.is_usual(row, Gap::Difference(a - b)),
            has_distances: voice.is_usual(row, Gap::Distance(a - b)),
            has_between: voice.suits_between(row),
        };
        Some(Axis::Values(row, forms))
    };
    puzzle.shape().categories().filter(|&row| voice.can_compare(row)).filter_map(axis).collect()
}

pub(super) struct ConditionWriter<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: &'a Placement,
    pub axis: Axis,
}

impl ConditionWriter<'_> {
    /// A true clue on symbols in different positions, if the axis suits one.
    pub fn write(&self, symbols: &[Symbol], random: &mut Random) -> Option<String> {
        match self.axis {
            Axis::Positions => self.on_positions(symbols),
            Axis::Values(_, forms) => self.on_values(symbols, forms, random),
        }
    }

    fn on_positions(&self, symbols: &[Symbol]) -> Option<String> {
        let values = &self.row().values;
        let sound_for = Scale::of(self.row()).sound_for;
        match *symbols {
            _ if sound_for < Reliance::Order => None,
            [a, b, c] if values.scaled.is_sorted() => Some(self.between([a, b, c])),
            _ if values.in_doubt || sound_for < Reliance::Differences => None,
            [a, b] if values.count_from_one() => {
                let distance = (self.value(a) - self.value(b)).abs();
                // Neighbours have a clue type of their own.
                (distance > 1)
                    .then(|| format!("abs({} - {}) = {distance}", self.term(a), self.term(b)))
            }
            _ => None,
        }
    }

    fn on_values(&self, symbols: &[Symbol], forms: Forms, random: &mut Random) -> Option<String> {
        // Nobody says "Ann paid $2 more than the person who paid $5".
        let shape = self.puzzle.shape();
        if symbols.iter().any(|&symbol| shape.category_of(symbol) == self.row_id()) {
            return None;
        }
        match *symbols {
            [a, b, c] if forms.has_between && random.random_bool(SHARE_OF_BETWEEN) => {
                Some(self.between([a, b, c]))
            }
            [a, b] if forms.has_differences => {
                let is_distance = forms.has_distances && random.random_bool(SHARE_OF_DISTANCES);
                self.with_amount(a, b, is_distance)
            }
            [a, b, ..] => {
                let sign = if self.value(a) < self.value(b) { '<' } else { '>' };
                Some(format!("{} {sign} {}", self.term(a), self.term(b)))
            }
            _ => None,
        }
    }

    fn between(&self, symbols: [Symbol; 3]) -> String {
        let [a, middle, b] = self.with_middle_second(symbols).map(|symbol| self.term(symbol));
        format!("{a} < {middle} < {b} or {b} < {middle} < {a}")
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

    /// `time(Ann) = time(Ben) + 30 minutes`, or how far apart the two are.
    fn with_amount(&self, a: Symbol, b: Symbol, is_distance: bool) -> Option<String> {
        let measure = self.row().measure.as_ref()?;
        let difference = self.value(a) - self.value(b);
        let amount = measure.whole_in_words(difference.abs())?;
        let has_unit = measure.dimension().is_some();
        // A third of a unit, or a very large amount, has no exact form that a clue could use.
        let is_exact = measure.whole_of(&amount) == Some(difference.abs());
        let term = |symbol| match has_unit || self.row().has_plain_real_values() {
            true => self.entry(symbol),
            false => format!("value({})", self.entry(symbol)),
        };
        let sign = if difference > 0 { '+' } else { '-' };
        is_exact.then(|| match is_distance {
            true => format!("abs({} - {}) = {amount}", term(a), term(b)),
            false => format!("{} = {} {sign} {amount}", term(a), term(b)),
        })
    }

    /// One whose order is that of the axis.
    fn term(&self, symbol: Symbol) -> String {
        match self.axis {
            Axis::Positions => self.puzzle.field_in_expression(symbol),
            _ if self.row().has_plain_real_values() || self.is_written_in_order() => {
                self.entry(symbol)
            }
            _ => format!("value({})", self.entry(symbol)),
        }
    }

    /// `price(Ann)`.
    fn entry(&self, symbol: Symbol) -> String {
        let row = self.puzzle.row_in_expression(self.row_id());
        format!("{row}({})", self.puzzle.field_in_expression(symbol))
    }

    fn is_written_in_order(&self) -> bool {
        self.row().real_values().is_sorted() && self.row().values.scaled.is_sorted_by(|a, b| a < b)
    }

    /// The value on the axis in the symbol's position.
    fn value(&self, symbol: Symbol) -> i128 {
        let positions = self.solution.category(self.puzzle.shape(), self.row_id());
        let index = positions.iter().position(|&own| own == self.solution[symbol]);
        let index = index.expect("a solution fills every position");
        match self.axis {
            Axis::Positions => self.row().values.scaled[index],
            Axis::Values(..) => self.row().real_values()[index],
        }
    }

    fn row(&self) -> &Category {
        self.puzzle.category(self.row_id())
    }

    fn row_id(&self) -> CategoryId {
        match self.axis {
            Axis::Positions => CategoryId::FIRST,
            Axis::Values(row, _) => row,
        }
    }
}
