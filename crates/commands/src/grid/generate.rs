//! Sets new logic grids.

use std::ops::ControlFlow;

use grizzly::{Generated, Generator, Puzzle, Step, Unsettable};
use serde::{Serialize, Serializer};

use super::answers::{SOLUTION_HEADING, SOLUTION_INDENT, STEPS_HEADING};
use super::grade::{LEVELS, level_of};
use super::json::{Lines, lines, names};
use super::prompt::prompt;
use super::solver::solver;
use super::steps::{self, StepFields};
use crate::error::Error;
use crate::generate::{Batch, Level, Setter, generate};
use crate::host::{Host, Settings};
use crate::page::{Layout, Page};
use crate::record::Record;

/// Asks for new puzzles, each with one solution and no redundant clue.
#[derive(Clone, Copy, Debug)]
pub struct Generate<'r> {
    /// How many, or else without end.
    pub count: Option<u64>,
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// What they are about.
    pub rows: Rows<'r>,
    /// The levels that they are shared among, in order. With none they are medium, or easy where
    /// that is out of reach.
    pub levels: &'r [Level],
    /// The signs of the clue types to use, or else those that are usual in print.
    pub clues: Option<&'r str>,
    /// Whether to explain each puzzle, for the `steps` of its JSON or comments in its text.
    pub steps: bool,
    /// Whether the text has their solutions. The JSON always does.
    pub solutions: bool,
}

/// The rows of new puzzles.
#[derive(Clone, Copy, Debug)]
pub enum Rows<'r> {
    /// Those of a built-in theme.
    Themed {
        /// How many, the numbered first one included.
        rows: usize,
        /// The symbols in each.
        columns: usize,
    },
    /// Those of this puzzle.
    Of(&'r Puzzle),
}

/// A new puzzle, with its solution and level.
#[derive(Debug)]
pub struct NewPuzzle {
    /// What the library made.
    pub generated: Generated,
    /// Its explanation, if that was asked for.
    pub steps: Vec<Step>,
    shows_solution: bool,
}

impl Generate<'_> {
    /// Hands `each` the puzzles, in the same order on any threads. It may break, to stop.
    pub fn run(
        &self,
        host: &impl Host,
        each: impl FnMut(NewPuzzle) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let Self { steps, solutions, .. } = *self;
        let setter_for = |batch: Batch| {
            let generator = self.generator(batch).map_err(Error::refused)?;
            Ok(Grids { generator, level: batch.level, steps, solutions })
        };
        generate(&Batch::share(self.count, self.levels, self.seed)?, setter_for, host, each)
    }

    fn generator(&self, batch: Batch) -> Result<Generator, Unsettable> {
        let mut generator = match self.rows {
            Rows::Themed { rows, columns } => Generator::themed(rows, columns, batch.seed)?,
            Rows::Of(model) => Generator::with_rows(model, batch.seed)?,
        };
        if let Some(&(_, level)) = LEVELS.iter().find(|(ours, _)| Some(*ours) == batch.level) {
            generator = generator.level(level);
        }
        if let Some(signs) = self.clues {
            generator = generator.clues(signs)?;
        }
        generator.check_level()?;
        Ok(generator)
    }
}

/// A round is one puzzle, for which the library itself tries many times.
#[derive(Clone)]
struct Grids {
    generator: Generator,
    level: Option<Level>,
    steps: bool,
    solutions: bool,
}

impl Setter for Grids {
    type Puzzle = NewPuzzle;

    const MANY: u64 = 2;

    fn round(&self, number: u64, settings: &Settings) -> Result<Vec<NewPuzzle>, Error> {
        let solver = solver(settings);
        let Some(generated) = self.generator.puzzle(number, solver)? else { return Ok(Vec::new()) };
        let steps = if self.steps { solver.explain(&generated.puzzle)?.steps } else { Vec::new() };
        Ok(vec![NewPuzzle { generated, steps, shows_solution: self.solutions }])
    }

    fn most_rounds(&self, wanted: u64) -> Option<u64> {
        Some(wanted)
    }

    fn patience(&self) -> u64 {
        1
    }

    fn fingerprint(_: &NewPuzzle) -> Option<u64> {
        None
    }

    fn out_of_reach(&self, _made: u64) -> String {
        let level = self.level.map(|level| format!(" at level {}", level.name()));
        let level = level.unwrap_or_default();
        format!("found no puzzle{level}; try another level or size, or more clue types")
    }
}

#[derive(Serialize)]
struct Fields<'p> {
    puzzle: &'p str,
    level: Option<&'static str>,
    wording: Vec<Option<&'p str>>,
    solution: Lines<'p>,
    steps: Vec<StepFields<'p>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<&'p str>>,
    prompt: String,
}

impl Serialize for NewPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Generated { text, puzzle, solution, level, .. } = &self.generated;
        let fields = Fields {
            puzzle: text,
            level: level_of(*level).map(Level::name),
            wording: puzzle.clues().map(|(_, _, comment)| comment).collect(),
            solution: lines(solution),
            steps: steps::fields(&self.steps),
            names: names(puzzle),
            prompt: prompt(puzzle),
        };
        fields.serialize(serializer)
    }
}

impl Record for NewPuzzle {
    fn write_text(&self, page: &mut Page<'_>) {
        page.write(&self.generated.text);
        // The rest is comments, so that the text can still be read as a puzzle.
        if !self.steps.is_empty() {
            let mut text = Vec::new();
            steps::write(&self.steps, &mut Page::new(&mut text, Layout::PLAIN));
            page.line(STEPS_HEADING);
            for line in String::from_utf8_lossy(&text).lines() {
                page.line(&format!("{SOLUTION_INDENT}{line}"));
            }
        }
        if self.shows_solution {
            page.line(SOLUTION_HEADING);
            for line in self.generated.solution.to_string().lines() {
                page.line(&format!("{SOLUTION_INDENT}{line}"));
            }
        }
    }
}
