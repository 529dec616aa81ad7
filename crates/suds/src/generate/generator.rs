//! Makes puzzles in rounds, by taking givens out of full grids.

use std::fmt;
use std::ops::RangeInclusive;

use dlx_core::Engine;
use kit::Random;

use super::caveat::Caveat;
use super::criteria::Criteria;
use super::designer::{DRAFTS, Designer};
use super::draft::Draft;
use super::fill::{Filler, empty_puzzle};
use super::givens::{fewest, for_beginners, obstacle};
use super::kind::RuleKind;
use super::level::Level;
use super::plan::Plan;
use super::practice::Practice;
use super::symmetry::Symmetry;
use crate::model::{Cell, Geometry, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::reason::{Rating, Technique, Tenths, Uniqueness};
use crate::rule::Variant;
use crate::solve::{Halt, Solver, Verdict};

/// The classic grids of one round: enough to fill the kernel's lanes. Others go one at a time.
const SIDE_BY_SIDE: usize = 64;
/// The hardest step that may show a puzzle to be unique, where reasoning does that. It allows short
/// alternating chains but no suppositions, which would be slow to try after each given.
const HARDEST_PROOF: Tenths = 73;
/// How much harder than a technique to practise that step may be. A puzzle that needs one which
/// ratings do not know is rated by a harder one.
const ABOVE_TECHNIQUE: Tenths = 10;
/// Up to this size a search is twice as quick as the reasoning that an expert puzzle may need.
const LARGEST_SEARCHED: usize = 6;
/// In a larger grid, nearly every puzzle that reasoning can solve has a given that only a long
/// search could do without.
const LARGEST_MINIMAL: usize = 9;
/// Few classic puzzles have more givens than this, once all that can go have gone.
const USUAL_GIVENS: usize = 28;

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// It has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
    /// As [`Solver::rate`] gives it.
    pub rating: Rating,
    /// The band that the rating is in.
    pub level: Level,
    /// How it falls short. Only a puzzle with [placed rules](Generator::with_rules) is looked over,
    /// and not if it was to have a number of givens or a technique.
    pub caveats: Vec<Caveat>,
}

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
    filler: Filler,
    /// The rules to place, if there are any.
    plan: Option<Plan>,
    seed: u64,
    /// Or else any.
    level: Option<Level>,
    symmetry: Symmetry,
    /// How many, or else as few as each draft allows, unless it is to be easy.
    givens: Option<usize>,
    technique: Option<Technique>,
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
    /// none that uses its clues, it makes do with one that has [`caveats`](Generated::caveats).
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
    /// [explanation](Solver::explain) has no harder step. Some givens may be redundant.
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

    /// The puzzles of one round, which may be none.
    pub fn round(&self, number: u64, solver: Solver<'_>) -> Result<Vec<Generated>, Halt> {
        let mut random = kit::random(self.seed, number);
        let solver = solver.engine(Engine::Auto);
        let orbits = self.symmetry.orbits(self.filler.empty.geometry());
        let (mut drafts, caveats) = match &self.plan {
            None => (self.dig(&orbits, solver, &mut random)?, Vec::new()),
            Some(plan) => match self.design(plan, &orbits, solver, &mut random)? {
                Some((draft, caveats)) => (vec![draft], caveats),
                None => return Ok(Vec::new()),
            },
        };

        if let Some(wanted) = self.givens {
            drafts = self.with_givens(wanted, drafts, solver)?;
        }
        if let Some(technique) = self.technique {
            let may_ease = self.givens.is_none();
            drafts = Practice { technique, solver, may_ease }.pick(drafts)?;
        }

        let band = self.band();
        let mut made = Vec::new();
        for Draft { puzzle, solution, .. } in drafts {
            let rating = solver.rate_up_to(&puzzle, &solution, Uniqueness::Proved, *band.end())?;
            if let Some(rating) = rating
                && band.contains(&rating.tenths)
            {
                let level = Level::of(rating);
                made.push(Generated { puzzle, solution, rating, level, caveats: caveats.clone() });
            }
        }
        Ok(made)
    }

    /// Full grids that have lost the givens that they can.
    fn dig<'o>(
        &self,
        orbits: &'o [Vec<Cell>],
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Vec<Draft<'o>>, Halt> {
        let count = if self.is_classic() { SIDE_BY_SIDE } else { 1 };
        let mut drafts = Vec::with_capacity(count);
        for solution in self.filler.fill(count, solver, random)? {
            drafts.push(Draft::new(&self.filler.empty, solution, orbits, random));
        }
        for orbit in 0..orbits.len() {
            self.try_removal(&mut drafts, orbit, solver)?;
        }
        Ok(drafts)
    }

    /// A draft with rules in places of its own, and its caveats, if this round comes to one.
    fn design<'d>(
        &'d self,
        plan: &'d Plan,
        orbits: &'d [Vec<Cell>],
        solver: Solver<'d>,
        random: &mut Random,
    ) -> Result<Option<(Draft<'d>, Vec<Caveat>)>, Halt> {
        let criteria = Criteria {
            solver,
            top: self.hardest_proof(),
            too_easy: self.highest_too_easy(),
            is_open_ended: self.level == Some(Level::Expert) && self.technique.is_none(),
        };
        let designer = Designer { plan, filler: &self.filler, orbits, criteria };
        let design =
            if self.designs_leanest() { designer.leanest(random) } else { designer.any(random) };
        let Some(design) = design? else { return Ok(None) };
        let caveats = if self.regains_givens() { Vec::new() } else { designer.caveats(&design)? };
        Ok(Some((design.draft, caveats)))
    }

    /// Whether a round makes many drafts, to find one with no needless given.
    fn designs_leanest(&self) -> bool {
        let is_small = self.filler.empty.geometry().size <= LARGEST_MINIMAL;
        self.plan.is_some() && is_small && !self.regains_givens()
    }

    fn regains_givens(&self) -> bool {
        self.givens.is_some() || self.technique.is_some()
    }

    /// The hardest step that may show a draft to be unique.
    fn hardest_proof(&self) -> Tenths {
        let for_technique = self.technique.map(|technique| technique.least() + ABOVE_TECHNIQUE);
        HARDEST_PROOF.min(*self.band().end()).min(for_technique.unwrap_or(Tenths::MAX))
    }

    /// The drafts that can regain givens until they have as many as are `wanted`.
    fn with_givens<'o>(
        &self,
        wanted: usize,
        drafts: Vec<Draft<'o>>,
        solver: Solver<'_>,
    ) -> Result<Vec<Draft<'o>>, Halt> {
        let mut kept = Vec::new();
        for mut draft in drafts {
            if draft.restore_until(wanted, |draft| self.is_too_easy(draft, solver))? {
                kept.push(draft);
            }
        }
        Ok(kept)
    }

    fn is_classic(&self) -> bool {
        self.plan.is_none() && self.filler.empty.is_classic()
    }

    /// Whether most classic drafts are rated again and again as they regain givens. Such a round is
    /// slow, but seldom fails if the level can be had at all.
    fn rates_many_restored(&self) -> bool {
        self.highest_too_easy().is_some() && self.givens.is_some_and(|count| count > USUAL_GIVENS)
    }

    /// Whether a search shows that a draft is still unique, and not reasoning.
    fn proves_by_search(&self) -> bool {
        let is_small = self.filler.empty.geometry().size <= LARGEST_SEARCHED;
        self.is_classic() || (is_small && self.level == Some(Level::Expert))
    }

    /// The ratings that are wanted.
    fn band(&self) -> RangeInclusive<Tenths> {
        self.level.map_or(0..=Tenths::MAX, Level::tenths)
    }

    /// The highest rating below the level and the technique, if a puzzle can be too easy for them.
    fn highest_too_easy(&self) -> Option<Tenths> {
        let for_technique = self.technique.map_or(0, Technique::least);
        let least = for_technique.max(*self.band().start());
        (least > *Level::Easy.tenths().end()).then(|| least - 1)
    }

    fn is_too_easy(&self, draft: &Draft<'_>, solver: Solver<'_>) -> Result<bool, Halt> {
        let Some(top) = self.highest_too_easy() else { return Ok(false) };
        let rating = solver.rate_up_to(&draft.puzzle, &draft.solution, Uniqueness::Proved, top)?;
        Ok(rating.is_some())
    }

    /// Whether a draft has lost enough givens before all are tried. One that must be hard goes on,
    /// and gets some back later: stopping at the number wanted would nearly always leave it easy.
    fn has_lost_enough(&self, draft: &Draft<'_>) -> bool {
        match self.givens {
            Some(count) => self.highest_too_easy().is_none() && draft.can_have(count),
            None => {
                self.level == Some(Level::Easy)
                    && draft.given_count() <= for_beginners(self.filler.empty.geometry())
            }
        }
    }

    /// Takes the givens of one orbit out of each draft, and puts them back where they are needed.
    fn try_removal(
        &self,
        drafts: &mut [Draft<'_>],
        orbit: usize,
        solver: Solver<'_>,
    ) -> Result<(), Halt> {
        let mut drafts: Vec<_> =
            drafts.iter_mut().filter(|draft| !self.has_lost_enough(draft)).collect();
        for draft in &mut drafts {
            draft.remove_orbit(orbit);
        }
        if self.proves_by_search() {
            let verdicts = solver.judge_all(drafts.iter().map(|draft| &draft.puzzle))?;
            for (draft, verdict) in drafts.iter_mut().zip(&verdicts) {
                if !matches!(verdict, Verdict::Unique(_)) {
                    draft.restore_orbit(orbit);
                }
            }
            return Ok(());
        }
        // Elsewhere search is slow, and would leave puzzles far harder than any level asks for.
        let top = self.hardest_proof();
        for draft in drafts {
            let Draft { puzzle, solution, .. } = &*draft;
            if solver.rate_up_to(puzzle, solution, Uniqueness::Unproved, top)?.is_none() {
                draft.restore_orbit(orbit);
            }
        }
        Ok(())
    }
}
