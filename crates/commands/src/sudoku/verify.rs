//! Tests proposed answers against a puzzle's rules.

use suds::{Answer, Flaw, Puzzle, ReadError, Record};

use crate::verify::{Finding, Verifiable, Verified};

/// A record of a file of puzzles, ready for its answers.
#[derive(Debug)]
pub struct Verify(pub Record);

impl Verifiable for Verify {
    type Answer = Record;

    fn test(&self, answer: Option<&Record>) -> Verified {
        let line = answer.map_or(self.0.line, |answer| answer.line);
        self.test_at(line, answer.and_then(Record::answer))
    }

    fn test_own(&self) -> Verified {
        self.test_at(self.0.line, self.0.answer())
    }

    fn surplus(answer: &Record) -> Verified {
        Verified { finding: Finding::no_puzzle(), line: answer.line }
    }
}

impl Verify {
    /// `line` is the place to name if there is no answer.
    fn test_at(&self, line: usize, answer: Option<&Answer>) -> Verified {
        match (&self.0.puzzle, answer) {
            (Err(error), _) => invalid(error),
            (Ok(_), None) => Verified { finding: Finding::no_answer(), line },
            (Ok(puzzle), Some(answer)) => test(puzzle, answer),
        }
    }
}

fn test(puzzle: &Puzzle, answer: &Answer) -> Verified {
    let grid = match &answer.grid {
        Ok(grid) => grid,
        Err(error) => return invalid(error),
    };
    let finding = match puzzle.verify(grid) {
        Ok(()) => Finding::Right,
        Err(Flaw::Incomplete(reason)) => Finding::incomplete(&reason),
        Err(flaw) => Finding::wrong(&flaw.to_string()),
    };
    Verified { finding, line: answer.line }
}

fn invalid(error: &ReadError) -> Verified {
    Verified { finding: Finding::invalid(error.diagnostic().message()), line: error.line() }
}
