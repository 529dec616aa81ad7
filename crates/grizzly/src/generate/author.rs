//! Makes up clues that are true of a solution, each with its wording.

use kit::Random;
use rand::prelude::*;

use super::clue_types::ClueType;
use super::conditions::{ClueText, ConditionWriter};
use super::phrases::Phrases;
use super::rows::ThemedRows;
use crate::model::{CategoryId, Kind, Placement, Position, Puzzle, Symbol};
use crate::wording;

pub(super) struct Author<'a> {
    /// The rows, without clues.
    pub puzzle: &'a Puzzle,
    pub themed: Option<&'a ThemedRows>,
    pub solution: &'a Placement,
}

impl Author<'_> {
    /// A line with a clue of this type and its comment, if the symbols that are drawn suit one.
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
        let text = match clue_type {
            ClueType::Basic(kind) => self.write_basic(kind, &symbols)?,
            ClueType::Condition => {
                let writer = ConditionWriter { phrases: self.phrases(), solution: self.solution };
                writer.write(&symbols)?
            }
        };
        let sentence = self.capitalised(text.wording);
        Some(format!("{} {}  # {sentence}.\n", clue_type.sign(), text.formal))
    }

    fn symbol_at(&self, category: CategoryId, position: Position) -> Symbol {
        let mut members = self.puzzle.shape().members(category);
        let symbol = members.find(|&symbol| self.solution[symbol] == position);
        symbol.expect("a solution fills every position")
    }

    fn write_basic(&self, kind: Kind, symbols: &[Symbol]) -> Option<ClueText> {
        let fields: Vec<String> = symbols.iter().map(|&symbol| self.puzzle.field(symbol)).collect();
        let wording = wording::basic(kind, symbols, &self.phrases())?;
        Some(ClueText { formal: fields.join(" "), wording })
    }

    /// A user's symbol keeps its case.
    fn capitalised(&self, mut wording: String) -> String {
        if self.themed.is_some() {
            wording[..1].make_ascii_uppercase();
        }
        wording
    }

    fn phrases(&self) -> Phrases<'_> {
        Phrases { puzzle: self.puzzle, themed: self.themed }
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
        let author = Author { puzzle: &puzzle, themed: None, solution: &solution };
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
