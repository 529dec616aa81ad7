//! Makes a puzzle to a plan, by taking away the help that its level can do without.
//!
//! Reasoning says what can go, and so proves the puzzle unique in bounded time. A given that it
//! keeps may still be needless, if a search finds only one solution without it. Such a given may
//! become needed as clues go. Otherwise the designer starts afresh with fewer clues, and in the end
//! trades the givens of its best draft for others.

use kit::Random;
use rand::prelude::*;

use super::draft::Draft;
use super::fill::Filler;
use super::killer::merge_cages;
use super::loosen::loosen;
use super::plan::Plan;
use super::sketch::Sketch;
use super::standard::Standard;
use crate::model::Cell;
use crate::puzzle::Puzzle;
use crate::rule::StatedRule;
use crate::solve::Halt;

/// Under most rules, at least one 9×9 draft in ten has no needless given.
pub(super) const DRAFTS: usize = 50;
/// Each draft has so many hundredths fewer clues than the first, down to half as many.
const THINNING: usize = 2;
const THINNEST: usize = 50;
/// These rid most easy 9×9 puzzles of their last needless givens.
const TRADES: usize = 60;

#[derive(Clone, Copy)]
pub(super) struct Designer<'d> {
    pub plan: &'d Plan,
    /// It fills the plan's groundwork.
    pub filler: &'d Filler,
    pub orbits: &'d [Vec<Cell>],
    pub standard: Standard<'d>,
}

impl<'d> Designer<'d> {
    /// A draft that has one solution and is not too hard. It may be too easy, and have needless
    /// givens.
    pub fn any(self, random: &mut Random) -> Result<Option<Draft<'d>>, Halt> {
        let Some((sketch, mut draft)) = self.draft(100, random)? else { return Ok(None) };
        if self.is_too_easy(&draft)? {
            self.drop_clues(sketch, &mut draft, random)?;
        }
        Ok(Some(draft))
    }

    /// A draft of the right level with no needless given, or else with as few as can be found. Some
    /// rules leave no choice: no easy step reads a sandwich, so each makes givens needless and
    /// replaces none.
    pub fn leanest(self, random: &mut Random) -> Result<Option<Draft<'d>>, Halt> {
        let mut best: Option<(Draft<'d>, Vec<usize>)> = None;
        for number in 0..DRAFTS {
            let density = 100usize.saturating_sub(number * THINNING).max(THINNEST);
            let Some((sketch, mut draft)) = self.draft(density, random)? else { continue };
            if !self.is_too_easy(&draft)? && self.standard.needless_turns(&draft)?.is_empty() {
                return Ok(Some(draft));
            }
            self.drop_clues(sketch, &mut draft, random)?;
            if self.is_too_easy(&draft)? {
                continue;
            }
            let needless = self.standard.needless_turns(&draft)?;
            if needless.is_empty() {
                return Ok(Some(draft));
            }
            if best.as_ref().is_none_or(|(_, fewest)| needless.len() < fewest.len()) {
                best = Some((draft, needless));
            }
        }
        best.map(|(draft, needless)| self.trade_givens(draft, needless, random)).transpose()
    }

    /// A new sketch with `density` hundredths of the usual clues, and its draft with no given that
    /// the level can do without.
    fn draft(
        self,
        density: usize,
        random: &mut Random,
    ) -> Result<Option<(Sketch, Draft<'d>)>, Halt> {
        let sketch = self.plan.sketch(self.filler, density, self.standard.solver, random)?;
        let Some(mut sketch) = sketch else { return Ok(None) };
        let is_killer = sketch.cages.is_some();
        if is_killer && !merge_cages(&mut sketch, self.standard, random)? {
            return Ok(None);
        }
        let Some(empty) = sketch.puzzle() else { return Ok(None) };
        let mut draft = Draft::new(&empty, sketch.solution.clone(), self.orbits, random);
        if is_killer {
            draft.puzzle = empty;
        } else {
            self.dig(&mut draft, &Vec::from_iter(0..self.orbits.len()))?;
        }
        Ok(Some((sketch, draft)))
    }

    /// Takes out each of these orbits that the level can do without.
    fn dig(self, draft: &mut Draft<'_>, turns: &[usize]) -> Result<(), Halt> {
        let remove = |draft: &mut Draft<'_>, &turn: &usize| {
            draft.remove_orbit(turn);
            true
        };
        loosen(draft, turns, remove, |draft| self.can_solve(draft))
    }

    /// Swaps the `needless` orbits for others, and keeps each swap that leaves no more of them.
    fn trade_givens(
        self,
        mut draft: Draft<'d>,
        mut needless: Vec<usize>,
        random: &mut Random,
    ) -> Result<Draft<'d>, Halt> {
        for _ in 0..TRADES {
            let Some(&turn) = needless.choose(random) else { break };
            let traded = self.traded(&draft, turn, random)?;
            let still_needless = self.standard.needless_turns(&traded)?;
            if still_needless.len() <= needless.len() && !self.is_too_easy(&traded)? {
                draft = traded;
                needless = still_needless;
            }
        }
        Ok(draft)
    }

    /// The draft without one orbit, with random others to make up for it, and then without any that
    /// those make up for too.
    fn traded<'o>(
        self,
        draft: &Draft<'o>,
        turn: usize,
        random: &mut Random,
    ) -> Result<Draft<'o>, Halt> {
        let mut spare = draft.removed_turns();
        spare.shuffle(random);
        let mut traded = draft.clone();
        traded.remove_orbit(turn);
        let mut to_try = traded.kept_turns();
        to_try.shuffle(random);
        for added in spare.into_iter().chain([turn]) {
            traded.restore_orbit(added);
            to_try.push(added);
            if self.can_solve(&traded)? {
                break;
            }
        }
        self.dig(&mut traded, &to_try)?;
        Ok(traded)
    }

    /// Takes away the clues that the draft can do without, but leaves two thirds of each kind.
    fn drop_clues(
        self,
        mut sketch: Sketch,
        draft: &mut Draft<'_>,
        random: &mut Random,
    ) -> Result<(), Halt> {
        let mut all = sketch.clues.clone();
        all.shuffle(random);
        let remove = |sketch: &mut Sketch, clue: &StatedRule| {
            let of_kind =
                |clues: &[StatedRule]| clues.iter().filter(|own| own.entry == clue.entry).count();
            let has_spare = 3 * (of_kind(&sketch.clues) - 1) >= 2 * of_kind(&all);
            if has_spare {
                sketch
                    .clues
                    .retain(|own| own.entry != clue.entry || own.arguments != clue.arguments);
            }
            has_spare
        };
        let givens = draft.puzzle.givens.clone();
        let with_givens =
            |sketch: &Sketch| Some(Puzzle { givens: givens.clone(), ..sketch.puzzle()? });
        let holds = |sketch: &Sketch| match with_givens(sketch) {
            Some(puzzle) => self.standard.can_solve(&puzzle, &sketch.solution),
            None => Ok(false),
        };
        loosen(&mut sketch, &all, remove, holds)?;
        if let Some(puzzle) = with_givens(&sketch) {
            draft.puzzle = puzzle;
        }
        Ok(())
    }

    fn is_too_easy(self, draft: &Draft<'_>) -> Result<bool, Halt> {
        self.standard.is_too_easy(&draft.puzzle, &draft.solution)
    }

    fn can_solve(self, draft: &Draft<'_>) -> Result<bool, Halt> {
        self.standard.can_solve(&draft.puzzle, &draft.solution)
    }
}
