//! Sets new sudokus.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use suds::{Generated, Generator, Shape, Symmetry, Variant};

use super::solution::Format;
use super::solver::solver;
use crate::error::Error;
use crate::generate::{Level, Setter, generate};
use crate::host::{Host, Settings};
use crate::page::Page;
use crate::record::Record;

/// Asks for new puzzles, all different, each with one solution.
#[derive(Clone, Debug)]
pub struct Generate {
    /// How many, or else without end.
    pub count: Option<u64>,
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// Their band of ratings.
    pub level: Level,
    /// The symmetry of the givens.
    pub symmetry: Symmetry,
    /// The number of rows, or else that which suits `shape`, or else 9.
    pub size: Option<usize>,
    /// The shape of a box, or else the usual one for the size.
    pub shape: Option<Shape>,
    /// Their extra rules.
    pub variants: Vec<Variant>,
    /// How they are written.
    pub format: Format,
    /// Whether the text has their solutions. The JSON always does.
    pub solutions: bool,
}

/// A new puzzle, with its solution and rating.
#[derive(Debug)]
pub struct NewPuzzle {
    /// What the library made.
    pub generated: Generated,
    pub(super) request: Arc<Generate>,
}

impl Generate {
    /// Hands `each` the puzzles, in the same order on any threads. It may break, to stop.
    pub fn run(
        &self,
        host: &impl Host,
        each: impl FnMut(NewPuzzle) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let level = match self.level {
            Level::Easy => suds::Level::Easy,
            Level::Medium => suds::Level::Medium,
            Level::Hard => suds::Level::Hard,
            Level::Expert => suds::Level::Expert,
        };
        let generator = Generator::new(self.box_shape()?, &self.variants, self.seed)
            .map_err(Error::refused)?
            .level(level)
            .symmetry(self.symmetry);
        let setter = Sudokus { generator, request: Arc::new(self.clone()) };
        generate(&setter, self.count, host, each)
    }

    fn box_shape(&self) -> Result<Shape, Error> {
        match (self.size, self.shape) {
            (Some(size), Some(shape)) if shape.size() != size => {
                Err(Error::Refused(format!("boxes of {shape} do not suit size {size}")))
            }
            (_, Some(shape)) => Ok(shape),
            (Some(size), None) => Shape::of_size(size).ok_or_else(|| {
                Error::Refused(format!(
                    "no sudoku has size {size}; try 4, 6, 8, 9, 10, 12, 16 or 25"
                ))
            }),
            (None, None) => Ok(Shape::CLASSIC),
        }
    }
}

#[derive(Clone)]
struct Sudokus {
    generator: Generator,
    request: Arc<Generate>,
}

impl Setter for Sudokus {
    type Puzzle = NewPuzzle;

    // One round of classic puzzles often gives twenty.
    const MANY: u64 = 21;

    fn round(&self, number: u64, settings: &Settings) -> Result<Vec<NewPuzzle>, Error> {
        let round = self.generator.round(number, solver(settings))?;
        let record = |generated| NewPuzzle { generated, request: Arc::clone(&self.request) };
        Ok(round.into_iter().map(record).collect())
    }

    fn most_rounds(&self, _wanted: u64) -> Option<u64> {
        None
    }

    fn patience(&self) -> u64 {
        self.generator.patience()
    }

    fn fingerprint(new: &NewPuzzle) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        new.generated.puzzle.givens().digits().hash(&mut hasher);
        Some(hasher.finish())
    }

    fn out_of_reach(&self, made: u64) -> String {
        let what = if made == 0 { "no puzzle" } else { "no more puzzles" };
        let level = self.request.level.name();
        format!("found {what} at level {level}; try another level, size or symmetry")
    }
}

#[derive(Serialize)]
struct Fields {
    puzzle: String,
    solution: String,
    rating: f64,
    technique: &'static str,
    variants: Vec<String>,
}

impl Serialize for NewPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Generated { puzzle, solution, rating, .. } = &self.generated;
        let fields = Fields {
            puzzle: puzzle.givens().to_line(),
            solution: solution.to_line(),
            rating: rating.value(),
            technique: rating.technique(),
            variants: self.request.variants.iter().map(ToString::to_string).collect(),
        };
        fields.serialize(serializer)
    }
}

impl Record for NewPuzzle {
    fn write_text(&self, page: &mut Page<'_>) {
        let Generated { puzzle, solution, .. } = &self.generated;
        let Generate { format, solutions, .. } = *self.request;
        if format.is_block() {
            page.write(&puzzle.rule_lines());
            format.write(puzzle, puzzle.givens(), page);
            if solutions {
                page.start_block();
                page.line("Solution:");
                format.write(puzzle, solution, page);
            }
        } else if solutions {
            page.line(&format!("{}\t{}", puzzle.givens().to_line(), solution.to_line()));
        } else {
            page.line(&puzzle.givens().to_line());
        }
    }

    fn is_block(&self) -> bool {
        self.request.format.is_block()
    }
}
