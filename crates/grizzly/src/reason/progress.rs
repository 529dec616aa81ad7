//! The ticks and crosses that a player has made.

use super::phrases::by_subject;
use super::steps::Step;
use crate::model::{Fact, Puzzle};
use crate::verify::{Flaw, Heading, Verifier};

/// A puzzle, and the ticks and crosses that a player has made on its grid, rightly or not.
#[derive(Clone, Debug)]
pub struct Progress {
    reader: Verifier,
    /// In the order given. A wrong one may be between symbols of one category.
    pub(super) marks: Vec<Fact>,
    /// Whether the grid also has all that the `=` and `!` clues say.
    pub(super) has_plain_clues: bool,
}

impl Progress {
    /// A blank grid.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { reader: Verifier::new(puzzle), marks: Vec::new(), has_plain_clues: false }
    }

    /// A grid with the marks that the puzzle's `=` and `!` clues state.
    pub fn with_plain_clues(puzzle: Puzzle) -> Self {
        Self { has_plain_clues: true, ..Self::new(puzzle) }
    }

    /// Adds the matches of a table, in any form that [`Verifier::verify`] takes. A symbol may be on
    /// several lines.
    pub fn add_table<W: AsRef<str>>(&mut self, lines: &[Vec<W>]) -> Result<(), Flaw> {
        for group in self.reader.read_table(lines)? {
            if let Some((&first, others)) = group.split_first() {
                self.marks.extend(others.iter().map(|&other| Fact::tick(first, other)));
            }
        }
        Ok(())
    }

    /// Adds the marks of a line such as `Ann harp`, `Ann = harp`, `Ann != oboe tuba` or
    /// `Ann is not with oboe`. It says `false`, and adds nothing, if these words are no such line.
    pub fn add_line<W: AsRef<str>>(&mut self, words: &[W]) -> Result<bool, Flaw> {
        self.add_line_below(Heading::Ticks, words)
    }

    /// Like [`add_line`](Self::add_line), where a heading says what a line with no sign is.
    #[doc(hidden)]
    pub fn add_line_below<W: AsRef<str>>(
        &mut self,
        heading: Heading,
        words: &[W],
    ) -> Result<bool, Flaw> {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let Some(marks) = self.reader.read_statement(&words, heading)? else { return Ok(false) };
        self.marks.extend(marks);
        Ok(true)
    }

    pub(crate) fn add(&mut self, mark: Fact) {
        self.marks.push(mark);
    }

    /// The lines that a player writes for the marks of `step`, which is a step of this puzzle.
    pub fn lines_for(&self, step: &Step) -> Vec<String> {
        let puzzle = self.puzzle();
        let mut lines = Vec::new();
        for facts in by_subject(puzzle.shape(), step.marks.clone()) {
            let Fact { a: subject, is_tick, .. } = facts[0];
            let others: Vec<String> = facts.iter().map(|fact| puzzle.field(fact.b)).collect();
            let sign = self.reader.sign(is_tick);
            lines.push(format!("{} {sign} {}", puzzle.field(subject), others.join(" ")));
        }
        lines
    }

    /// For a reader that must choose how to split a line.
    #[doc(hidden)]
    pub fn verifier(&self) -> &Verifier {
        &self.reader
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.reader.puzzle()
    }
}
