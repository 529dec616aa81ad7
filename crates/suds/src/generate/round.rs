//! One round of a generator: drafts lose givens, and those that are what was asked for are kept.

use dlx_core::Engine;
use kit::Random;

use super::caveat::Caveat;
use super::criteria::Criteria;
use super::designer::Designer;
use super::draft::Draft;
use super::generator::Generator;
use super::givens::for_beginners;
use super::level::Level;
use super::plan::Plan;
use super::practice::Practice;
use crate::model::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::reason::{Rating, Tenths, Uniqueness};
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

impl Generator {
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

    /// Whether a search shows that a draft is still unique, and not reasoning.
    fn proves_by_search(&self) -> bool {
        let is_small = self.filler.empty.geometry().size <= LARGEST_SEARCHED;
        self.is_classic() || (is_small && self.level == Some(Level::Expert))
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
