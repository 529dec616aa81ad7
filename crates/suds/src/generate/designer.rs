//! Makes a puzzle to a plan, by taking away the help that its level can do without.
//!
//! Reasoning says what can go, and so proves the puzzle unique in bounded time. A given that it
//! keeps may still be needless, if a search finds only one solution without it. Such a given may
//! become needed as clues go. Otherwise the designer starts afresh with fewer clues, and in the end
//! trades the givens of its best draft for others, and gives up clues one by one, since a level
//! that reads only part of each is left with needless givens.

use kit::Random;
use rand::prelude::*;

use super::caveat::Caveat;
use super::criteria::Criteria;
use super::draft::Draft;
use super::fill::Filler;
use super::killer::merge_cages;
use super::loosen::loosen;
use super::plan::Plan;
use super::sketch::Sketch;
use crate::model::Cell;
use crate::rule::StatedRule;
use crate::solve::Halt;

/// Under most rules, at least one 9×9 draft in ten has no needless given.
pub(super) const DRAFTS: usize = 50;
/// The density of a draft with the usual number of clues, in hundredths.
const USUAL_DENSITY: usize = 100;
/// Each draft has so many hundredths fewer clues than the first, down to half as many.
const THINNING: usize = 2;
const THINNEST: usize = 50;
/// These rid most easy 9×9 puzzles of their last needless givens.
const TRADES: usize = 60;
/// There may be a dozen clues to give up, so each is followed by fewer.
const TRADES_PER_CLUE: usize = 20;
/// With the fewest clues, a puzzle with no needless given is nearly always within so many.
const LAST_TRADES: usize = 300;

/// A draft, and the sketch of its rules.
#[derive(Clone)]
pub(super) struct Design<'d> {
    sketch: Sketch,
    pub draft: Draft<'d>,
}

/// A design, and what is amiss with it.
struct Appraised<'d> {
    design: Design<'d>,
    ignores_clues: bool,
    /// Its needless orbits.
    needless: Vec<usize>,
}

impl Appraised<'_> {
    /// Lower is better. Clues that play no part are worse than any number of needless givens.
    fn faults(&self) -> (bool, usize) {
        (self.ignores_clues, self.needless.len())
    }

    fn is_faultless(&self) -> bool {
        !self.ignores_clues && self.needless.is_empty()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Designer<'d> {
    pub plan: &'d Plan,
    /// It fills the plan's groundwork.
    pub filler: &'d Filler,
    pub orbits: &'d [Vec<Cell>],
    pub criteria: Criteria<'d>,
}

impl<'d> Designer<'d> {
    /// A draft that has one solution and is not too hard. It may be too easy, and have needless
    /// givens.
    pub fn any(self, random: &mut Random) -> Result<Option<Design<'d>>, Halt> {
        let Some(mut design) = self.design(USUAL_DENSITY, random)? else { return Ok(None) };
        if self.is_too_easy(&design.draft)? {
            self.drop_clues(&mut design, random)?;
        }
        Ok(Some(design))
    }

    /// A draft of the right level that uses its clues and has no needless given, or else the
    /// nearest that can be found. Some rules leave no choice: no easy step reads a sandwich.
    pub fn leanest(self, random: &mut Random) -> Result<Option<Design<'d>>, Halt> {
        let mut best: Option<Appraised<'d>> = None;
        for number in 0..DRAFTS {
            let density = USUAL_DENSITY.saturating_sub(number * THINNING).max(THINNEST);
            let Some(mut design) = self.design(density, random)? else { continue };
            if !self.is_too_easy(&design.draft)? && self.caveats(&design)?.is_empty() {
                return Ok(Some(design));
            }
            self.drop_clues(&mut design, random)?;
            let Some(new) = self.appraise(design)? else { continue };
            if new.is_faultless() {
                return Ok(Some(new.design));
            }
            if best.as_ref().is_none_or(|best| new.faults() < best.faults()) {
                best = Some(new);
            }
        }
        let Some(mut best) = best else { return Ok(None) };
        self.trade_givens(&mut best, TRADES, random)?;
        while !best.needless.is_empty() && self.give_up_clue(&mut best, random)? {
            self.trade_givens(&mut best, TRADES_PER_CLUE, random)?;
        }
        if !best.design.sketch.clues.is_empty() {
            self.trade_givens(&mut best, LAST_TRADES, random)?;
        }
        Ok(Some(best.design))
    }

    pub fn caveats(self, Design { sketch, draft }: &Design<'_>) -> Result<Vec<Caveat>, Halt> {
        let mut caveats = Vec::new();
        if self.criteria.has_needless_givens(draft)? {
            caveats.push(Caveat::RedundantGivens);
        }
        if self.criteria.ignores_clues(sketch, &draft.puzzle.givens)? {
            caveats.push(Caveat::UnusedClues);
        }
        Ok(caveats)
    }

    /// There is nothing to say of a design that is too easy.
    fn appraise(self, design: Design<'d>) -> Result<Option<Appraised<'d>>, Halt> {
        let Design { sketch, draft } = &design;
        if self.is_too_easy(draft)? {
            return Ok(None);
        }
        let ignores_clues = self.criteria.ignores_clues(sketch, &draft.puzzle.givens)?;
        let needless = self.criteria.needless_orbits(draft)?;
        Ok(Some(Appraised { design, ignores_clues, needless }))
    }

    /// A new sketch with `density` hundredths of the usual clues, and its draft with no given that
    /// the level can do without.
    fn design(self, density: usize, random: &mut Random) -> Result<Option<Design<'d>>, Halt> {
        let sketch = self.plan.sketch(self.filler, density, self.criteria.solver, random)?;
        let Some(mut sketch) = sketch else { return Ok(None) };
        let is_killer = sketch.cages.is_some();
        if is_killer && !merge_cages(&mut sketch, self.criteria, random)? {
            return Ok(None);
        }
        let Some(empty) = sketch.puzzle() else { return Ok(None) };
        let mut draft = Draft::new(&empty, sketch.solution.clone(), self.orbits, random);
        if is_killer {
            draft.puzzle = empty;
        } else {
            self.dig(&mut draft, &Vec::from_iter(0..self.orbits.len()))?;
        }
        Ok(Some(Design { sketch, draft }))
    }

    /// Takes out each of these orbits that the level can do without.
    fn dig(self, draft: &mut Draft<'_>, orbits: &[usize]) -> Result<(), Halt> {
        let remove = |draft: &mut Draft<'_>, &orbit: &usize| {
            draft.remove_orbit(orbit);
            true
        };
        loosen(draft, orbits, remove, |draft| self.can_solve(draft))
    }

    /// Swaps needless orbits for others, and keeps each swap that leaves the design no worse.
    fn trade_givens(
        self,
        best: &mut Appraised<'d>,
        trades: usize,
        random: &mut Random,
    ) -> Result<(), Halt> {
        for _ in 0..trades {
            let Some(&orbit) = best.needless.choose(random) else { break };
            let draft = self.traded(&best.design.draft, orbit, random)?;
            let design = Design { sketch: best.design.sketch.clone(), draft };
            if let Some(new) = self.appraise(design)?
                && new.faults() <= best.faults()
            {
                *best = new;
            }
        }
        Ok(())
    }

    /// Takes away one clue, but not the last of its kind, and gives digits to make up for it. Says
    /// whether one could go, with the others still in use if they were.
    fn give_up_clue(self, best: &mut Appraised<'d>, random: &mut Random) -> Result<bool, Halt> {
        let mut spare = best.design.sketch.clues.clone();
        spare.retain(|clue| best.design.sketch.count_like(clue) > 1);
        spare.shuffle(random);
        for clue in &spare {
            let Design { mut sketch, mut draft } = best.design.clone();
            sketch.remove(clue);
            let Some(puzzle) = sketch.puzzle_with(&draft.puzzle.givens) else { continue };
            draft.puzzle = puzzle;
            let mut orbits = draft.removed_orbits();
            orbits.shuffle(random);
            self.make_up(&mut draft, &orbits, random)?;
            if let Some(new) = self.appraise(Design { sketch, draft })?
                && (best.ignores_clues || !new.ignores_clues)
            {
                *best = new;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The draft with random other orbits in place of one, if any will do.
    fn traded<'o>(
        self,
        draft: &Draft<'o>,
        orbit: usize,
        random: &mut Random,
    ) -> Result<Draft<'o>, Halt> {
        let mut spare = draft.removed_orbits();
        spare.shuffle(random);
        spare.push(orbit);
        let mut traded = draft.clone();
        traded.remove_orbit(orbit);
        self.make_up(&mut traded, &spare, random)?;
        Ok(traded)
    }

    /// Restores `spare` orbits until the draft can be solved, and then takes out any that those
    /// make up for too.
    fn make_up(
        self,
        draft: &mut Draft<'_>,
        spare: &[usize],
        random: &mut Random,
    ) -> Result<(), Halt> {
        let mut to_try = draft.kept_orbits();
        to_try.shuffle(random);
        for &added in spare {
            draft.restore_orbit(added);
            to_try.push(added);
            if self.can_solve(draft)? {
                break;
            }
        }
        self.dig(draft, &to_try)
    }

    /// Takes away the clues that the draft can do without, but leaves two thirds of each kind.
    fn drop_clues(self, design: &mut Design<'_>, random: &mut Random) -> Result<(), Halt> {
        let Design { sketch, draft } = design;
        let mut whole = sketch.clone();
        whole.clues.shuffle(random);
        let remove = |sketch: &mut Sketch, clue: &StatedRule| {
            let has_spare = 3 * (sketch.count_like(clue) - 1) >= 2 * whole.count_like(clue);
            if has_spare {
                sketch.remove(clue);
            }
            has_spare
        };
        let givens = &draft.puzzle.givens;
        let holds = |sketch: &Sketch| self.criteria.can_solve_sketch(sketch, givens);
        loosen(sketch, &whole.clues, remove, holds)?;
        if let Some(puzzle) = sketch.puzzle_with(givens) {
            draft.puzzle = puzzle;
        }
        Ok(())
    }

    fn is_too_easy(self, draft: &Draft<'_>) -> Result<bool, Halt> {
        self.criteria.is_too_easy(&draft.puzzle, &draft.solution)
    }

    fn can_solve(self, draft: &Draft<'_>) -> Result<bool, Halt> {
        self.criteria.can_solve(&draft.puzzle, &draft.solution)
    }
}
