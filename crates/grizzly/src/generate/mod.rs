//! Sets new puzzles: picks rows and a solution, and has [`draft`] find the clues.

mod clues;
mod draft;
mod themes;

use std::fmt;

use kit::Random;
use rand::prelude::*;

use crate::model::Puzzle;
use crate::model::Solution;
use crate::model::quoting::quoted;
use crate::reason::Guide;
use crate::solve::Halt;
use crate::solve::Solver;
use clues::Author;
use draft::{Drafter, TYPES};
use themes::{Row, THEMES, Theme};

/// `X` and `^` seldom appear in print.
const USUAL: &str = "=!<>A1ip?";

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// One clue, the last option in a line, or carrying a mark through a tick.
    Easy,
    /// Comparing the options of two or three symbols.
    Medium,
    /// Short suppositions.
    Hard,
    /// Long suppositions.
    Expert,
}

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
    height: usize,
    width: usize,
    /// The user's own rows, as text.
    rows: Option<String>,
    seed: u64,
    level: Option<Level>,
    types: String,
}

impl Generator {
    /// The most categories, and the most symbols in one.
    pub const MAX_SIDE: usize = 15;

    /// Puzzles on a built-in theme. The first of the `categories` is the numbered positions.
    pub fn themed(categories: usize, positions: usize, seed: u64) -> Result<Self, Unsettable> {
        if ![categories, positions].iter().all(|side| (2..=Self::MAX_SIDE).contains(side)) {
            return Err(Unsettable(format!(
                "a new puzzle has from 2 to {0} rows of 2 to {0} symbols",
                Self::MAX_SIDE
            )));
        }
        Ok(Self {
            height: categories,
            width: positions,
            rows: None,
            seed,
            level: None,
            types: USUAL.to_owned(),
        })
    }

    /// Puzzles with the rows of `model`. Its clues are not used.
    pub fn with_rows(model: &Puzzle, seed: u64) -> Result<Self, Unsettable> {
        let row = |category: &crate::model::Category| {
            let name = category.name.as_deref().map(|name| format!("{}:", quoted(name)));
            name.into_iter()
                .chain(category.words.iter().map(|word| quoted(word).into_owned()))
                .collect::<Vec<_>>()
                .join(" ")
                + "\n"
        };
        let rows = Some(model.categories.iter().map(row).collect());
        Ok(Self { rows, ..Self::themed(model.categories.len(), model.positions(), seed)? })
    }

    /// Makes only puzzles of this level. Otherwise they are medium, or easy where that is out of reach.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Uses only the clue types whose signs are in `signs`. Commas and spaces may stand between them.
    pub fn clues(self, signs: &str) -> Result<Self, Unsettable> {
        let types: String = signs.chars().filter(|&c| c != ',' && !c.is_whitespace()).collect();
        if types.is_empty() || !types.chars().all(|sign| TYPES.iter().any(|known| known.0 == sign))
        {
            return Err(Unsettable(format!(
                "`{}` are not all clue types; those are = ! < > A 1 i p ? X ^",
                signs.escape_debug()
            )));
        }
        Ok(Self { types, ..self })
    }

    /// The puzzle with this number, or `None` if many tries found none at the level.
    pub fn puzzle(&self, number: u64, solver: Solver<'_>) -> Result<Option<Generated>, Halt> {
        let random = &mut kit::random(self.seed, number);
        // Each search here is for one more solution, which is what clause learning is best at.
        let solver = solver.engine(dlx_core::Engine::Learn);
        let tries = (4000 / (self.height * self.width)).min(150)
            / if self.level.is_some() { 1 } else { 10 };
        for level in self.level.map_or(vec![Level::Medium, Level::Easy], |level| vec![level]) {
            for _ in 0..tries {
                if let Some(made) = self.attempt(level, solver, random)? {
                    return Ok(Some(made));
                }
            }
        }
        Ok(None)
    }

    fn attempt(
        &self,
        level: Level,
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Option<Generated>, Halt> {
        let (rows, theme) = self.rows(random);
        let rows = rows + "%%\n";
        let puzzle = &Puzzle::parse(&rows).expect("the rows are valid");
        let mut at: Vec<usize> = puzzle.symbols().map(|symbol| symbol % self.width).collect();
        at.chunks_mut(self.width).skip(1).for_each(|row| row.shuffle(random));
        let author = Author {
            puzzle,
            theme: theme.as_ref().map(|(theme, rows)| (*theme, &rows[..])),
            at: &at,
        };
        let drafter = Drafter {
            author,
            rows: &rows,
            types: &self.types,
            level,
            guide: Guide { solver, solution: &at },
        };
        Ok(drafter.draft(random)?.map(|lines| {
            let text = rows.clone() + &lines.concat();
            let puzzle = Puzzle::parse(&text).expect("each line was read before");
            Generated { solution: Solution::new(&puzzle, &at), text, puzzle, level }
        }))
    }

    /// The rows as text, and their theme if they have one.
    fn rows(&self, random: &mut Random) -> (String, Option<(&'static Theme, Vec<Row>)>) {
        let numbered = |name: &str, prefix: &str| {
            format!(
                "{name}:{}\n",
                (1..=self.width).map(|number| format!(" {prefix}{number}")).collect::<String>()
            )
        };
        let fitting: Vec<&Theme> = THEMES
            .iter()
            .filter(|theme| self.height <= theme.rows.len() + 1 && self.width <= themes::WIDTH)
            .collect();
        let theme = match (&self.rows, fitting.choose(random)) {
            (Some(rows), _) => return (rows.clone(), None),
            (None, None) => {
                let letters = ('A'..='Z').take(self.height - 1).map(|letter| {
                    numbered(&letter.to_string(), &letter.to_ascii_lowercase().to_string())
                });
                return (numbered("column", "") + &letters.collect::<String>(), None);
            }
            (None, Some(&theme)) => theme,
        };
        let mut rows = theme.rows.to_vec();
        rows[1..].shuffle(random);
        rows.truncate(self.height - 1);
        let mut text = numbered(theme.place[0], "");
        for [name, .., words] in &rows {
            let mut words: Vec<_> = words.split(' ').enumerate().collect();
            words.shuffle(random);
            words[..self.width].sort_unstable();
            text += &format!(
                "{name}:{}\n",
                words[..self.width].iter().map(|(_, word)| format!(" {word}")).collect::<String>()
            );
        }
        (text, Some((theme, rows)))
    }
}
