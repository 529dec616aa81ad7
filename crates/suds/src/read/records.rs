//! Turns the grids that a [`Reader`] finds into records: gives each its rules and its player's state.

use super::cells::Sheet;
use super::rule_lines::RuleLines;
use super::state::{Reader, Record, Section};
use crate::puzzle::Notes;
use crate::text::{Line, ReadError};
use crate::{Puzzle, Shape, Variant};

impl Reader {
    /// An example of each kind of rule line, for a help text.
    pub fn rule_examples() -> Vec<String> {
        let variants: Vec<String> = Variant::all().map(|variant| variant.to_string()).collect();
        vec![
            format!("variant: {}", variants.join(" ")),
            "regions: aaaabbccc aaabbbccc ...".to_owned(),
            "cage: 15 r1c1 r1c2 r2c1".to_owned(),
        ]
    }

    pub(super) fn end_rules(&mut self) {
        if std::mem::take(&mut self.rules_used) && !self.rule_lines.is_empty() {
            (self.rule_lines, self.rules) = (RuleLines::default(), None);
        }
    }

    pub(super) fn accept(&mut self, found: Result<Vec<Sheet>, ReadError>) {
        let headed = |words: [&str; 2]| {
            self.notes.iter().any(|line| words.iter().any(|word| line.mentions(word)))
        };
        let answers = headed(["solution", "answer"]);
        self.notes.clear();
        self.rules_used = true;
        let sheets =
            found.unwrap_or_else(|error| (self.emit(error.line(), Err(error)), Vec::new()).1);
        for sheet in sheets {
            if self.section == Section::State {
                self.add_state(&sheet);
            } else if !(answers
                && sheet.is_full()
                && self.last.as_ref().is_some_and(|last| sheet.givens.extends(last)))
            {
                let (line, puzzle) = (sheet.line, self.puzzle(sheet));
                self.emit(line, puzzle);
            }
        }
    }

    /// A `[State]` is the puzzle before it with the player's entries.
    fn add_state(&mut self, state: &Sheet) {
        let Some(Record { puzzle: held @ Ok(_), .. }) = &mut self.held else { return };
        let Ok(puzzle) = held else { return };
        let cells = || puzzle.givens.digits.iter().zip(&state.givens.digits);
        if state.givens.size() != puzzle.givens.size()
            || cells().any(|(&given, &now)| given > 0 && now > 0 && given != now)
        {
            *held = Err(Line::new(state.line, "")
                .whole()
                .error("this [State] does not keep the givens of the [Puzzle]"));
        } else {
            let entries = cells().map(|(&given, &now)| if given > 0 { 0 } else { now }).collect();
            puzzle.notes.get_or_insert_default().entries = entries;
        }
    }

    fn puzzle(&mut self, sheet: Sheet) -> Result<Puzzle, ReadError> {
        let size = sheet.givens.size();
        let rules = match self.rules.take().filter(|rules| rules.size == size) {
            Some(rules) => rules,
            None => {
                let shape =
                    self.shape.or(Shape::of_size(size)).expect("only sizes with a shape are read");
                if let Some(objection) =
                    self.variants.iter().find_map(|variant| variant.objection(shape))
                {
                    return Err(Line::new(sheet.line, "").whole().error(objection));
                }
                self.rule_lines.build(shape, self.variants.clone())?.into()
            }
        };
        self.rules = Some(rules.clone());
        let notes = (sheet.notes != Notes::default()).then(|| Box::new(sheet.notes));
        Ok(Puzzle { rules, givens: sheet.givens, notes })
    }

    #[inline]
    pub(super) fn emit(&mut self, line: usize, puzzle: Result<Puzzle, ReadError>) {
        self.any_record = true;
        if let Ok(Puzzle { givens, .. }) = &puzzle {
            // A plain copy is several times as fast as a clone.
            self.last = Some(
                givens.digits[..]
                    .try_into()
                    .map_or_else(|_| givens.clone(), |digits| givens.with_classic(digits)),
            );
        }
        self.ready.extend(self.held.take());
        if self.streaming && self.section == Section::None {
            self.ready.push_back(Record { line, puzzle });
        } else {
            self.held = Some(Record { line, puzzle });
        }
    }
}
