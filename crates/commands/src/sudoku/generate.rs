//! Sets new sudokus.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use suds::{
    Caveat, Generated, Generator, RuleKind, Shape, Step, Symmetry, Technique, Unsettable, Variant,
};

use super::grade::level_of;
use super::json;
use super::solution::Format;
use super::solver::solver;
use super::steps::{self, Drawn, Nested, StepFields};
use crate::error::Error;
use crate::generate::{Batch, Level, Setter, generate};
use crate::host::{Host, Settings};
use crate::page::Page;
use crate::record::Record;

/// Nearly every grid of this size is easy, so it has no default level.
const SMALLEST_SIZE: usize = 4;

/// Asks for new puzzles, all different, each with one solution.
#[derive(Clone, Debug)]
pub struct Generate {
    /// How many, or else without end.
    pub count: Option<u64>,
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// The bands of ratings that they are shared among, in order. With none they are medium, or of
    /// any level for a 4×4 grid, a number of `givens` or a `technique`.
    pub levels: Vec<Level>,
    /// The exact number of givens, or else as few as each puzzle allows, unless it is easy.
    pub givens: Option<usize>,
    /// What is to be the hardest step of each.
    pub technique: Option<Technique>,
    /// The symmetry of the givens.
    pub symmetry: Symmetry,
    /// The number of rows, or else that which suits `shape`, or else 9.
    pub size: Option<usize>,
    /// The shape of a box, or else the usual one for the size.
    pub shape: Option<Shape>,
    /// Their extra rules.
    pub variants: Vec<Variant>,
    /// The kinds of rule to place in each.
    pub rules: Vec<RuleKind>,
    /// How they are written.
    pub format: Format,
    /// Whether the text has their solutions. The JSON always does.
    pub solutions: bool,
    /// Whether to explain each puzzle.
    pub steps: bool,
}

/// A new puzzle, with its solution and rating.
#[derive(Debug)]
pub struct NewPuzzle {
    /// What the library made.
    pub generated: Generated,
    /// Its explanation, if that was asked for.
    steps: Option<Vec<Step>>,
    request: Arc<Generate>,
}

impl NewPuzzle {
    /// What to tell the user of its [`caveats`](Generated::caveats). The words are the same for
    /// each puzzle of a level, so they need to be said only once.
    pub fn warnings(&self) -> Vec<String> {
        let level = level_of(self.generated.level);
        let name = level.name();
        let warning = |caveat: &Caveat| {
            let fault = match caveat {
                Caveat::RedundantGivens => {
                    "keeps givens that the level needs, but that `check` may call redundant"
                }
                Caveat::UnusedClues => "can be solved without its clues",
                _ => "falls short",
            };
            let has_remedy =
                level != Level::Expert && self.generated.solution.size() <= Shape::CLASSIC.size();
            let remedy = if has_remedy { "; a higher level usually avoids that" } else { "" };
            format!("a puzzle at level {name} {fault}{remedy}")
        };
        self.generated.caveats.iter().map(warning).collect()
    }
}

impl Generate {
    /// Hands `each` the puzzles, in the same order on any threads. It may break, to stop.
    pub fn run(
        &self,
        host: &impl Host,
        each: impl FnMut(NewPuzzle) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let shape = self.box_shape()?;
        let setter_for = |batch: Batch| {
            let level = batch.level.or(self.default_level(shape));
            let generator = self.generator(shape, level, batch.seed).map_err(Error::refused)?;
            Ok(Sudokus { generator, level, request: Arc::new(self.clone()) })
        };
        generate(&Batch::share(self.count, &self.levels, self.seed)?, setter_for, host, each)
    }

    fn default_level(&self, shape: Shape) -> Option<Level> {
        let takes_any =
            self.givens.is_some() || self.technique.is_some() || shape.size() == SMALLEST_SIZE;
        if takes_any { None } else { Some(Level::Medium) }
    }

    fn generator(
        &self,
        shape: Shape,
        level: Option<Level>,
        seed: u64,
    ) -> Result<Generator, Unsettable> {
        let generator = Generator::with_rules(shape, &self.variants, &self.rules, seed)?;
        let generator = generator.symmetry(self.symmetry);
        let mut generator = match level {
            None => generator.any_level(),
            Some(Level::Easy) => generator.level(suds::Level::Easy),
            Some(Level::Medium) => generator.level(suds::Level::Medium),
            Some(Level::Hard) => generator.level(suds::Level::Hard),
            Some(Level::Expert) => generator.level(suds::Level::Expert),
        };
        if let Some(technique) = self.technique {
            generator = generator.technique(technique)?;
        }
        match self.givens {
            Some(count) => generator.givens(count),
            None => Ok(generator),
        }
    }

    fn box_shape(&self) -> Result<Shape, Error> {
        match (self.size, self.shape) {
            (Some(size), Some(shape)) if shape.size() != size => {
                Err(Error::Refused(format!("boxes of {shape} do not suit size {size}")))
            }
            (_, Some(shape)) => Ok(shape),
            (Some(size), None) => self.usual_shape(size).ok_or_else(|| {
                Error::Refused(format!(
                    "no sudoku has size {size}; try 4, 6, 8, 9, 10, 12, 16 or 25"
                ))
            }),
            (None, None) => Ok(Shape::CLASSIC),
        }
    }

    /// Rules may do away with boxes, and then any size will do.
    fn usual_shape(&self, size: usize) -> Option<Shape> {
        let is_plain = self.rules.is_empty() && self.variants.is_empty();
        if is_plain { Shape::of_size(size) } else { Shape::of_any_size(size) }
    }
}

#[derive(Clone)]
struct Sudokus {
    generator: Generator,
    /// The level asked for or the default, unless any will do.
    level: Option<Level>,
    request: Arc<Generate>,
}

impl Setter for Sudokus {
    type Puzzle = NewPuzzle;

    // One round of classic puzzles often gives twenty.
    const MANY: u64 = 21;

    fn round(&self, number: u64, settings: &Settings) -> Result<Vec<NewPuzzle>, Error> {
        let solver = solver(settings);
        let mut puzzles = Vec::new();
        for generated in self.generator.round(number, solver)? {
            let explain = || solver.explain(&generated.puzzle).map(|explained| explained.steps);
            let steps = self.request.steps.then(explain).transpose()?;
            puzzles.push(NewPuzzle { generated, steps, request: Arc::clone(&self.request) });
        }
        Ok(puzzles)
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
        if !new.request.rules.is_empty() {
            new.generated.puzzle.rule_lines().hash(&mut hasher);
        }
        Some(hasher.finish())
    }

    fn out_of_reach(&self, made: u64) -> String {
        let what = if made == 0 { "no puzzle" } else { "no more puzzles" };
        let names = Vec::from_iter(self.request.rules.iter().map(ToString::to_string));
        let what = match &names[..] {
            [] => what.to_owned(),
            _ => format!("{what} under the rules {}", names.join(",")),
        };
        if let Some(technique) = self.request.technique {
            return format!(
                "found {what} whose hardest step is {technique}; try another seed, another \
                 technique or fewer other conditions"
            );
        }
        match (self.request.givens, self.level.map(Level::name)) {
            (None, None) => format!("found {what}; try another size or symmetry"),
            (None, Some(level)) => {
                format!("found {what} at level {level}; try another level, size or symmetry")
            }
            (Some(givens), None) => {
                format!("found {what} with {givens} givens; try another number or symmetry")
            }
            (Some(givens), Some(level)) => format!(
                "found {what} with {givens} givens at level {level}; try another number or level"
            ),
        }
    }
}

#[derive(Serialize)]
struct Fields<'p> {
    puzzle: String,
    solution: String,
    rating: f64,
    technique: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<String>,
    variants: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    level: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepFields<'p>>>,
}

impl Serialize for NewPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Generated { puzzle, solution, rating, level, .. } = &self.generated;
        let fields = Fields {
            puzzle: puzzle.givens().to_line(),
            solution: solution.to_line(),
            rating: rating.value(),
            technique: rating.technique(),
            practice: self.request.technique.map(|technique| technique.to_string()),
            variants: self.request.variants.iter().map(ToString::to_string).collect(),
            rules: json::rules(puzzle),
            level: level_of(*level).name(),
            steps: self.steps.as_deref().map(steps::fields),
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
            if let Some(steps) = &self.steps {
                page.start_block();
                steps::write(puzzle, steps, Nested::Folded, Drawn::Hard, page);
            }
            if solutions {
                page.start_block();
                page.line("Solution:");
                format.write(puzzle, solution, page);
            }
            return;
        }
        // No flag could say where the rules are, so a line is of no use without them.
        if !self.request.rules.is_empty() {
            page.write(&puzzle.rule_lines());
        }
        if solutions {
            page.line(&format!("{}\t{}", puzzle.givens().to_line(), solution.to_line()));
        } else {
            page.line(&puzzle.givens().to_line());
        }
    }

    fn is_block(&self) -> bool {
        self.request.format.is_block() || !self.request.rules.is_empty()
    }
}
