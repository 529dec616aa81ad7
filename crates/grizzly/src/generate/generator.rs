//! Makes new puzzles to some settings.

use std::fmt;

use dlx_core::Engine;
use kit::Random;
use rand::prelude::*;

use super::author::Author;
use super::clue_types::{ClueType, FREQUENCIES, Frequency};
use super::draft::Drafter;
use super::plan::{Plan, Stage};
use super::rows::{ThemedRows, choose_theme, lettered_rows};
use super::suitability::Suitability;
use crate::english::write::Voice;
use crate::model::{CategoryId, Placement, Position, Puzzle, Shape, Solution};
use crate::reason::Level;
use crate::solve::{Halt, Solver};

/// With fewer symbols in a row, any two open lines have an option in common, and what a pair takes
/// leaves a last option, which is an easy step.
const FEWEST_TO_COMPARE: usize = 4;

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// In the grizzly language, with each clue's wording as its comment.
    pub text: String,
    /// What `text` reads as. It has one solution and no redundant clue.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Solution,
    /// Its level.
    pub level: Level,
}

/// Settings from which no puzzle can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsettable(String);

impl fmt::Display for Unsettable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unsettable {}

/// Makes numbered puzzles. Each depends only on the seed and its number, so they can be made on any
/// thread or machine.
///
/// ```
/// use grizzly::{Generator, Solver};
///
/// let made = Generator::themed(4, 4, 7)?.puzzle(0, Solver::new())?.unwrap();
/// assert!(Solver::new().check(&made.puzzle)?.redundant.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    shape: Shape,
    /// The user's own rows, as text.
    own_rows: Option<String>,
    seed: u64,
    level: Option<Level>,
    /// The clue types to use, in the order of [`FREQUENCIES`].
    frequencies: Vec<Frequency>,
    suitability: Suitability,
    /// Whether the types that are not usual are a last resort, since the user has chosen none.
    may_use_any_type: bool,
}

impl Generator {
    /// The most categories, and the most symbols in one.
    pub const MAX_SIDE: usize = 15;

    /// Puzzles on a built-in theme. The first of the `categories` is the numbered positions.
    pub fn themed(categories: usize, positions: usize, seed: u64) -> Result<Self, Unsettable> {
        let max = Self::MAX_SIDE;
        let sides = 2..=max;
        if !sides.contains(&categories) || !sides.contains(&positions) {
            let message = format!("a new puzzle has from 2 to {max} rows of 2 to {max} symbols");
            return Err(Unsettable(message));
        }
        Ok(Self {
            shape: Shape { height: categories, width: positions },
            own_rows: None,
            seed,
            level: None,
            frequencies: FREQUENCIES.iter().copied().filter(|entry| entry.is_usual).collect(),
            suitability: Suitability::of_theme(),
            may_use_any_type: true,
        })
    }

    /// Puzzles with the rows of `model`. Its clues are not used.
    ///
    /// Clues compare by any row that has values. Types about the first row's order that a reader
    /// would take to be about something else are a last resort, unless [`clues`](Self::clues) asks
    /// for them.
    pub fn with_rows(model: &Puzzle, seed: u64) -> Result<Self, Unsettable> {
        let shape = model.shape();
        let themed = Self::themed(shape.height, shape.width, seed)?;
        Ok(Self {
            own_rows: Some(model.rows_text()),
            suitability: Suitability::of(model),
            ..themed
        })
    }

    /// Makes only puzzles of this level. Otherwise they are medium, or easy where that is out of
    /// reach.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Uses only the clue types whose signs are in `signs`. Commas and spaces may stand between
    /// them.
    pub fn clues(self, signs: &str) -> Result<Self, Unsettable> {
        let wanted: Vec<ClueType> = signs
            .chars()
            .filter(|&c| c != ',' && !c.is_whitespace())
            .map(|sign| ClueType::with_sign(sign).ok_or_else(|| not_clue_types(signs)))
            .collect::<Result<_, _>>()?;
        let frequencies: Vec<Frequency> =
            FREQUENCIES.iter().copied().filter(|entry| wanted.contains(&entry.clue_type)).collect();
        if frequencies.is_empty() {
            return Err(not_clue_types(signs));
        }
        Ok(Self { frequencies, may_use_any_type: false, ..self })
    }

    /// Fails, with the reason, if no puzzle of this size can have the level that was asked for.
    pub fn check_level(&self) -> Result<(), Unsettable> {
        match self.level.and_then(|level| why_out_of_reach(self.shape, level)) {
            Some(reason) => Err(Unsettable(reason)),
            None => Ok(()),
        }
    }

    /// The puzzle with this number, or `None` if many tries found none at the level.
    pub fn puzzle(&self, number: u64, solver: Solver<'_>) -> Result<Option<Generated>, Halt> {
        let mut random = kit::random(self.seed, number);
        // Each search here is for one more solution, which is what clause learning is best at.
        let solver = solver.engine(Engine::Learn);
        let mut levels = match self.level {
            Some(level) => vec![level],
            None => vec![Level::Medium, Level::Easy],
        };
        levels.retain(|&level| why_out_of_reach(self.shape, level).is_none());
        for stage in self.stages() {
            for &level in &levels {
                for _ in 0..stage.tries {
                    if let Some(made) = self.attempt(level, &stage, solver, &mut random)? {
                        return Ok(Some(made));
                    }
                }
            }
        }
        Ok(None)
    }

    fn stages(&self) -> Vec<Stage> {
        let plan = Plan {
            symbols: self.shape.symbol_count(),
            level: self.level,
            frequencies: &self.frequencies,
            suitability: &self.suitability,
            may_use_any_type: self.may_use_any_type,
        };
        plan.stages()
    }

    /// One try, with rows and a solution of its own.
    fn attempt(
        &self,
        level: Level,
        stage: &Stage,
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Option<Generated>, Halt> {
        let (rows, themed) = self.choose_rows(random);
        let head = rows + "%%\n";
        let blank = Puzzle::parse(&head).expect("the rows are valid");
        let placement = random_placement(self.shape, random);
        let drafter = Drafter {
            author: Author { puzzle: &blank, suitability: &self.suitability, solution: &placement },
            head: &head,
            frequencies: &stage.frequencies,
            level,
            solver,
        };
        let draft =
            if stage.is_blind { drafter.draft_blindly(random)? } else { drafter.draft(random)? };
        let Some(clues) = draft else { return Ok(None) };
        let voice = themed.map_or_else(|| Voice::new(&blank), |themed| themed.voice(&blank));
        let text = worded(&head, &clues, &voice);
        let puzzle = Puzzle::parse(&text).expect("each line was read before");
        let solution = Solution::new(&puzzle, &placement);
        Ok(Some(Generated { text, puzzle, solution, level }))
    }

    /// The rows as text, and their theme if they have one.
    fn choose_rows(&self, random: &mut Random) -> (String, Option<ThemedRows>) {
        // It is drawn even for the user's own rows, since what a seed gives depends on that.
        let theme = choose_theme(self.shape, random);
        if let Some(rows) = &self.own_rows {
            return (rows.clone(), None);
        }
        let Some(theme) = theme else { return (lettered_rows(self.shape), None) };
        let themed = ThemedRows::choose(theme, self.shape, random);
        let text = themed.write(self.shape.width, random);
        (text, Some(themed))
    }
}

/// The text of a puzzle, with each of its `clues` put into words as a comment.
fn worded(head: &str, clues: &str, voice: &Voice<'_>) -> String {
    let puzzle = Puzzle::parse(&format!("{head}{clues}")).expect("each line was read before");
    let mut text = head.to_owned();
    for (line, clue) in clues.lines().zip(&puzzle.clues) {
        text += &match voice.sentence(&clue.rule) {
            Some(sentence) => format!("{line}  # {sentence}\n"),
            None => format!("{line}\n"),
        };
    }
    text
}

/// Why no puzzle of this shape has this level, where that is certain.
fn why_out_of_reach(shape: Shape, level: Level) -> Option<String> {
    let Shape { height, width } = shape;
    let name = level.name();
    if level > Level::Easy && (height, width) == (2, 2) {
        return Some(format!("no puzzle of 2 rows of 2 is {name}: its first mark fills the grid"));
    }
    (level == Level::Medium && width < FEWEST_TO_COMPARE).then(|| {
        format!(
            "no puzzle with {width} symbols in a row is {name}: comparing options shows nothing \
             new with fewer than {FEWEST_TO_COMPARE}; try more columns, or another level"
        )
    })
}

fn not_clue_types(signs: &str) -> Unsettable {
    let known: Vec<String> =
        FREQUENCIES.iter().map(|entry| entry.clue_type.sign().to_string()).collect();
    let signs = signs.escape_debug();
    Unsettable(format!("`{signs}` are not all clue types; those are {}", known.join(" ")))
}

fn random_placement(shape: Shape, random: &mut Random) -> Placement {
    let mut placement = Placement::empty();
    for category in shape.categories() {
        let mut positions: Vec<Position> = shape.positions().collect();
        if category != CategoryId::FIRST {
            positions.shuffle(random);
        }
        for position in positions {
            placement.push(position);
        }
    }
    placement
}
