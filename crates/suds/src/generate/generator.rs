//! What a generator is asked for, and how long that is worth trying.

use std::fmt;
use std::ops::RangeInclusive;

use super::designer::DRAFTS;
use super::fill::{Filler, empty_puzzle};
use super::givens::{fewest, obstacle};
use super::kind::RuleKind;
use super::level::Level;
use super::plan::Plan;
use super::symmetry::Symmetry;
use crate::model::{Geometry, Shape};
use crate::reason::{Technique, Tenths};
use crate::rule::Variant;

/// In a larger grid, nearly every puzzle that reasoning can solve has a given that only a long
/// search could do without.
const LARGEST_MINIMAL: usize = 9;
/// Few classic puzzles have more givens than this, once all that can go have gone.
const USUAL_GIVENS: usize = 28;

/// Rules that no grid obeys or that do not suit the size, or givens or a technique that no puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsettable(String);

impl fmt::Display for Unsettable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unsettable {}

/// Makes puzzles in numbered rounds. A round depends only on the seed and its number, so rounds can
/// be made on any thread or machine.
///
/// ```
/// use suds::{Generator, Level, Shape, Solver};
///
/// let generator = Generator::new(Shape::CLASSIC, &[], 7)?.level(Level::Hard);
/// let made = generator.round(0, Solver::new())?;
/// assert!(made.iter().all(|one| (3.0..6.5).contains(&one.rating.value())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    pub(super) filler: Filler,
    /// The rules to place, if there are any.
    pub(super) plan: Option<Plan>,
    pub(super) seed: u64,
    /// Or else any.
    pub(super) level: Option<Level>,
    pub(super) symmetry: Symmetry,
    /// How many, or else as few as each draft allows, unless it is to be easy.
    pub(super) givens: Option<usize>,
    pub(super) technique: Option<Technique>,
}

impl Generator {
    /// A generator of medium puzzles with no symmetry.
    pub fn new(shape: Shape, variants: &[Variant], seed: u64) -> Result<Self, Unsettable> {
        Self::with_rules(shape, variants, &[], seed)
    }

    /// Like [`new`](Self::new), but each puzzle has rules of these kinds, in places of its own.
    ///
    /// A killer has no givens. Other puzzles would have several solutions without any one of theirs,
    /// or any set that the symmetry ties together. If a round finds no such puzzle at the level, or
    /// none that uses its clues, it makes do with one that has [`caveats`](crate::Generated::caveats).
    ///
    /// ```
    /// use suds::{Generator, Solver};
    ///
    /// let shape = "2x3".parse()?;
    /// let generator = Generator::with_rules(shape, &[], &["killer".parse()?], 7)?.any_level();
    /// let mut rounds = (0..generator.patience()).map(|round| generator.round(round, Solver::new()));
    /// let killer = rounds.find_map(|made| made.ok()?.pop()).unwrap().puzzle;
    /// assert!(killer.rule_lines().starts_with("cage: "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(
        shape: Shape,
        variants: &[Variant],
        kinds: &[RuleKind],
        seed: u64,
    ) -> Result<Self, Unsettable> {
        let size = shape.size();
        let plan = Plan::new(shape, variants, kinds);
        let empty = empty_puzzle(Geometry::new(shape), plan.groundwork()).map_err(Unsettable)?;
        if shape.is_boxless() && empty.rules.have_boxes() {
            let message =
                format!("a {size}×{size} grid has no boxes, so it needs jigsaw or no-boxes");
            return Err(Unsettable(message));
        }
        let Some(filler) = Filler::new(empty) else {
            let message = format!("found no {size}×{size} grid that obeys these variants");
            return Err(Unsettable(message));
        };
        Ok(Self {
            filler,
            plan: (!kinds.is_empty()).then_some(plan),
            seed,
            level: Some(Level::Medium),
            symmetry: Symmetry::None,
            givens: None,
            technique: None,
        })
    }

    /// Keeps only puzzles of this level. Easy ones keep about half of their digits as givens,
    /// unless rules are placed or a number of [`givens`](Self::givens) is set.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Keeps puzzles of every level.
    pub fn any_level(self) -> Self {
        Self { level: None, ..self }
    }

    /// Gives the givens this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Makes puzzles with exactly this many givens, of which some may be redundant.
    ///
    /// It fails for a number that is known to be impossible under the rules and the
    /// [`symmetry`](Self::symmetry), so set that first. Other numbers may still be out of reach.
    pub fn givens(self, count: usize) -> Result<Self, Unsettable> {
        let empty = &self.filler.empty;
        let has_clues = self.plan.as_ref().is_some_and(Plan::has_clues);
        let fewest = if has_clues { 0 } else { fewest(empty) };
        match obstacle(count, fewest, empty.geometry(), self.symmetry) {
            Some(reason) => Err(Unsettable(reason)),
            None => Ok(Self { givens: Some(count), ..self }),
        }
    }

    /// Keeps only puzzles to practise a technique on: every easier one gets stuck, and the
    /// [explanation](crate::Solver::explain) has no harder step. Some givens may be redundant.
    ///
    /// It fails if the [`level`](Self::level) does not suit the technique, so set that first, or
    /// take [`any_level`](Self::any_level).
    pub fn technique(self, technique: Technique) -> Result<Self, Unsettable> {
        if let Some(level) = self.level {
            let name = level.name();
            if technique.ratings().start() > level.tenths().end() {
                return Err(Unsettable(format!("{technique} is too hard for level {name}")));
            }
            if technique.ratings().end() < level.tenths().start() {
                return Err(Unsettable(format!("{technique} is too easy for level {name}")));
            }
        }
        Ok(Self { technique: Some(technique), ..self })
    }

    /// After this many rounds in a row without a new puzzle, take what was asked to be out of reach.
    pub fn patience(&self) -> u64 {
        // Each figure trades finding a rare level against the wait for one that does not exist. A
        // larger grid's round takes longer, and a 4×4 grid has few different puzzles to try.
        const CLASSIC: u64 = 500;
        const CLASSIC_KEPT_HARD: u64 = 50;
        const CLASSIC_FOR_PRACTICE: u64 = 3000;
        const TINY: u64 = 300;
        const SMALL: u64 = 3000;
        // About one 6×6 draft in a thousand is expert, and a long run must outlast its worst gap.
        const SMALL_EXPERT: u64 = 12_000;
        const MIDDLING: u64 = 300;
        const LARGE: u64 = 40;
        let is_classic = self.is_classic();
        let rounds = match self.filler.empty.geometry().size {
            _ if is_classic && self.rates_many_restored() => CLASSIC_KEPT_HARD,
            _ if is_classic && self.technique.is_some() => CLASSIC_FOR_PRACTICE,
            _ if is_classic => CLASSIC,
            4 => TINY,
            5..=6 if self.level == Some(Level::Expert) => SMALL_EXPERT,
            5..=6 => SMALL,
            7..=10 => MIDDLING,
            _ => LARGE,
        };
        if self.designs_leanest() { rounds / DRAFTS as u64 } else { rounds }
    }

    /// Whether a round makes many drafts, to find one with no needless given.
    pub(super) fn designs_leanest(&self) -> bool {
        let is_small = self.filler.empty.geometry().size <= LARGEST_MINIMAL;
        self.plan.is_some() && is_small && !self.regains_givens()
    }

    pub(super) fn regains_givens(&self) -> bool {
        self.givens.is_some() || self.technique.is_some()
    }

    pub(super) fn is_classic(&self) -> bool {
        self.plan.is_none() && self.filler.empty.is_classic()
    }

    /// Whether most classic drafts are rated again and again as they regain givens. Such a round is
    /// slow, but seldom fails if the level can be had at all.
    fn rates_many_restored(&self) -> bool {
        self.highest_too_easy().is_some() && self.givens.is_some_and(|count| count > USUAL_GIVENS)
    }

    /// The ratings that are wanted.
    pub(super) fn band(&self) -> RangeInclusive<Tenths> {
        self.level.map_or(0..=Tenths::MAX, Level::tenths)
    }

    /// The highest rating below the level and the technique, if a puzzle can be too easy for them.
    pub(super) fn highest_too_easy(&self) -> Option<Tenths> {
        let for_technique = self.technique.map_or(0, Technique::least);
        let least = for_technique.max(*self.band().start());
        (least > *Level::Easy.tenths().end()).then(|| least - 1)
    }
}
