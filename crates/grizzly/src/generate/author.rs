//! Makes up clues that are true of a solution.

use kit::Random;
use rand::prelude::*;

use super::clue_types::ClueType;
use super::conditions::ConditionWriter;
use super::suitability::Suitability;
use crate::model::{CategoryId, Kind, Placement, Position, Puzzle, Symbol};

pub(super) struct Author<'a> {
    /// The rows, without clues.
    pub puzzle: &'a Puzzle,
    pub suitability: &'a Suitability,
    pub solution: &'a Placement,
}

impl Author<'_> {
    /// A line with a clue of this type, if the symbols that are drawn suit one.
    pub fn clue(&self, clue_type: ClueType, random: &mut Random) -> Option<String> {
        let shape = self.puzzle.shape();
        let mut symbols = Vec::new();
        for position in clue_type.draw_positions(shape, random) {
            let category = CategoryId::new(random.random_range(0..shape.height));
            symbols.push(self.symbol_at(category, position));
        }
        if !clue_type.is_natural(shape, &symbols) {
            return None;
        }
        let is_fixed = |&symbol: &Symbol| shape.fixed_position(symbol).is_some();
        let text = match clue_type {
            // Nobody says "Ann arrived directly before whoever arrived at noon".
            ClueType::Basic(kind)
                if kind.is_about_order()
                    && !self.suitability.has_places
                    && symbols.iter().any(is_fixed) =>
            {
                self.against_a_value(kind, &symbols)?
            }
            ClueType::Basic(_) => self.fields(&symbols),
            ClueType::Condition => self.condition(&symbols, random)?,
        };
        Some(format!("{} {text}\n", clue_type.sign()))
    }

    /// A value is only said to be passed, as in "arrived before noon".
    fn against_a_value(&self, kind: Kind, symbols: &[Symbol]) -> Option<String> {
        matches!(kind, Kind::Left | Kind::Right).then(|| self.fields(symbols))
    }

    fn fields(&self, symbols: &[Symbol]) -> String {
        Vec::from_iter(symbols.iter().map(|&symbol| self.puzzle.field(symbol))).join(" ")
    }

    fn condition(&self, symbols: &[Symbol], random: &mut Random) -> Option<String> {
        let axis = match self.suitability.axes[..] {
            [only] => only,
            ref axes => *axes.choose(random)?,
        };
        ConditionWriter { puzzle: self.puzzle, solution: self.solution, axis }
            .write(symbols, random)
    }

    fn symbol_at(&self, category: CategoryId, position: Position) -> Symbol {
        let mut members = self.puzzle.shape().members(category);
        let symbol = members.find(|&symbol| self.solution[symbol] == position);
        symbol.expect("a solution fills every position")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::clue_types::FREQUENCIES;

    #[test]
    fn every_clue_type_is_written_and_true() {
        let rows = "1 2 3 4 5\na b c d e\nf g h i j\nk l m n o\n%%\n";
        let puzzle = Puzzle::parse(rows).unwrap();
        let positions = [0, 1, 2, 3, 4, 2, 0, 4, 1, 3, 4, 3, 2, 1, 0, 1, 2, 3, 4, 0];
        let solution = positions.into_iter().map(Position::new).collect();
        let author =
            Author { puzzle: &puzzle, suitability: &Suitability::of_theme(), solution: &solution };
        let mut random = kit::random(1, 0);
        for frequency in FREQUENCIES {
            let mut text = rows.to_owned();
            for _ in 0..100 {
                text += &author.clue(frequency.clue_type, &mut random).unwrap_or_default();
            }
            let clues = Puzzle::parse(&text).unwrap().clues;
            assert!(!clues.is_empty(), "{frequency:?}");
            for clue in clues {
                assert!(puzzle.holds(&clue.rule, &solution), "{}", clue.source);
            }
        }
    }
}
