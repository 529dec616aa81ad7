//! Finds clues that fix one solution, at a level, with none to spare.
//!
//! Clues are added until a person could solve the puzzle, and those that a person could do without
//! are taken away. Some of the rest may still follow from the others by harder reasoning. So a few
//! clues at a time are exchanged for new ones, and each change that leaves no more such clues is
//! kept.

use std::iter;
use std::rc::Rc;

use kit::Random;
use rand::prelude::*;

use super::author::Author;
use super::clue_types::{ClueType, Frequency};
use crate::model::{Clue, Placement, Puzzle};
use crate::reason::{Level, Part, Reasoner, TrialContext};
use crate::solve::{Halt, Solver};

/// A solution is given up after this many exchanges for each symbol. More would save some drafts,
/// and waste longer on the stubborn ones.
const EXCHANGES_PER_SYMBOL: usize = 2;
/// The clues that an exchange takes out when it knows of no redundant one. More would move further
/// from a draft that is stuck, and lose more of what was good in it.
const CLUES_PER_EXCHANGE: usize = 3;
/// Filling the grid is given up after this many batches of new clues for each position. Some
/// choices of clue types never fill it.
const BATCHES_PER_POSITION: usize = 20;
/// A draft with up to this many faults is tried without its redundant clues. The more are dropped,
/// the likelier it is to become too hard.
const MAX_FAULTS_TO_TRY: usize = 2;

/// A clue that the author has made up.
struct Candidate {
    /// Its line.
    text: String,
    clue: Clue,
    parts: Vec<Part>,
}

/// A clue of a draft.
#[derive(Clone)]
struct Chosen {
    candidate: Rc<Candidate>,
    /// Positions that obey all the other clues and break this one, which prove it needed.
    witness: Option<Placement>,
}

/// Why clues are being added, which decides the weights of their types.
#[derive(Clone, Copy)]
enum Purpose {
    FillGrid,
    ReplaceRedundant,
}

pub(super) struct Drafter<'a> {
    pub author: Author<'a>,
    /// The rows and the `%%` line.
    pub head: &'a str,
    /// The clue types to use. There is at least one.
    pub frequencies: &'a [Frequency],
    pub level: Level,
    pub solver: Solver<'a>,
}

impl Drafter<'_> {
    /// The clues' lines, unless this solution proves stubborn.
    pub fn draft(&self, random: &mut Random) -> Result<Option<String>, Halt> {
        let mut best: Vec<Chosen> = Vec::new();
        let mut fewest_faults = usize::MAX;
        for _ in 0..EXCHANGES_PER_SYMBOL * self.author.puzzle.shape().symbol_count() {
            let Some(mut draft) = self.exchange(best.clone(), random)? else { return Ok(None) };
            let faults = self.count_faults(&mut draft, fewest_faults)?;
            if faults > fewest_faults {
                continue;
            }
            best.clone_from(&draft);
            fewest_faults = faults;

            // A hard puzzle is what is left of a medium one without its redundant clues, so for
            // that any number may go.
            let needs_suppositions = self.level.needs_suppositions();
            if faults > MAX_FAULTS_TO_TRY && !needs_suppositions {
                continue;
            }
            self.drop_redundant(&mut draft)?;
            let mut reasoner = self.reasoner(candidates(&draft));
            if self.is_too_easy(&mut reasoner)? {
                if needs_suppositions {
                    // The next exchange is kept whatever it gives.
                    fewest_faults = usize::MAX;
                }
            } else if reasoner.solves(self.level, self.trial_context())? {
                draft.shuffle(random);
                return Ok(Some(candidates(&draft).map(|clue| clue.text.as_str()).collect()));
            }
        }
        Ok(None)
    }

    /// Like [`draft`](Self::draft), but it takes any clue that rules out another solution. In a
    /// small grid, clues that each give a mark hardly ever need a long supposition.
    pub fn draft_blindly(&self, random: &mut Random) -> Result<Option<String>, Halt> {
        let puzzle = self.author.puzzle;
        let clue_types = self.weighted_types(Purpose::FillGrid);
        let batches = 0..BATCHES_PER_POSITION * puzzle.positions();
        let mut untried = batches.flat_map(|_| self.make_up_batch(&clue_types, random));
        let mut draft: Vec<Chosen> = Vec::new();
        while let Some(other) = self.other_solution(candidates(&draft))? {
            let Some(candidate) = untried.find(|next| !puzzle.holds(&next.clue.rule, &other))
            else {
                return Ok(None);
            };
            self.forget_witnesses_that_break(&candidate.clue, &mut draft);
            draft.push(Chosen { candidate, witness: Some(other) });
        }
        self.drop_redundant(&mut draft)?;
        let mut reasoner = self.reasoner(candidates(&draft));
        if self.is_too_easy(&mut reasoner)? || !reasoner.solves(self.level, self.trial_context())? {
            return Ok(None);
        }
        Ok(Some(candidates(&draft).map(|clue| clue.text.as_str()).collect()))
    }

    /// Takes some clues out, adds others until the puzzle needs no supposition, and drops those
    /// that it then can do without. `None` if no clues were found that fill the grid.
    fn exchange(
        &self,
        mut draft: Vec<Chosen>,
        random: &mut Random,
    ) -> Result<Option<Vec<Chosen>>, Halt> {
        let purpose = remove_some(&mut draft, random);
        let is_full = self.fill_grid(&mut draft, purpose, random)?;
        if !is_full {
            return Ok(None);
        }
        self.drop_unused(&mut draft)?;
        Ok(Some(draft))
    }

    /// Adds clues that each give a new mark, until the grid is full. Says whether it got there.
    fn fill_grid(
        &self,
        draft: &mut Vec<Chosen>,
        purpose: Purpose,
        random: &mut Random,
    ) -> Result<bool, Halt> {
        let clue_types = self.weighted_types(purpose);
        for _ in 0..BATCHES_PER_POSITION * self.author.puzzle.positions() {
            let batch = self.make_up_batch(&clue_types, random);
            let is_full = self.add_helpful(draft, &batch)?;
            if is_full {
                return Ok(true);
            }
            self.solver.proceed()?;
        }
        Ok(false)
    }

    /// Each type, as often as its weight.
    fn weighted_types(&self, purpose: Purpose) -> Vec<ClueType> {
        let mut clue_types = Vec::new();
        for frequency in self.frequencies {
            let weight = match purpose {
                Purpose::FillGrid => frequency.weight,
                Purpose::ReplaceRedundant => frequency.weight_in_exchange,
            };
            clue_types.extend(iter::repeat_n(frequency.clue_type, weight));
        }
        clue_types
    }

    /// Up to one new clue for each symbol. They are read back from their text, so each means just
    /// what is printed.
    fn make_up_batch(&self, clue_types: &[ClueType], random: &mut Random) -> Vec<Rc<Candidate>> {
        let mut lines = Vec::new();
        for _ in 0..self.author.puzzle.shape().symbol_count() {
            let &clue_type = clue_types.choose(random).expect("there is a clue type");
            if let Some(line) = self.author.clue(clue_type, random) {
                lines.push(line);
            }
        }
        let text = self.head.to_owned() + &lines.concat();
        let clues = Puzzle::parse(&text).expect("the author writes valid clues").clues;
        let candidate = |(text, clue): (String, Clue)| {
            let parts = Part::split(&clue.rule);
            Rc::new(Candidate { text, clue, parts })
        };
        lines.into_iter().zip(clues).map(candidate).collect()
    }

    /// Adds each clue of `batch` that gives a new mark, until the grid is full. Says whether it is.
    fn add_helpful(&self, draft: &mut Vec<Chosen>, batch: &[Rc<Candidate>]) -> Result<bool, Halt> {
        // The reasoner borrows these, while the draft grows.
        let earlier: Vec<_> = draft.iter().map(|chosen| Rc::clone(&chosen.candidate)).collect();
        let mut reasoner = self.reasoner(earlier.iter().map(Rc::as_ref));
        let mut untried = batch.iter();
        while !reasoner.solves(self.level.without_suppositions(), self.trial_context())? {
            let Some(candidate) = untried.find(|next| reasoner.would_help(&next.parts)) else {
                return Ok(false);
            };
            reasoner.add(&candidate.clue, &candidate.parts);
            self.forget_witnesses_that_break(&candidate.clue, draft);
            draft.push(Chosen { candidate: Rc::clone(candidate), witness: None });
        }
        Ok(true)
    }

    fn forget_witnesses_that_break(&self, clue: &Clue, draft: &mut [Chosen]) {
        for chosen in draft {
            if let Some(witness) = &chosen.witness
                && !self.author.puzzle.holds(&clue.rule, witness)
            {
                chosen.witness = None;
            }
        }
    }

    /// Drops, from first to last, each clue without which the rest still need no supposition.
    fn drop_unused(&self, draft: &mut Vec<Chosen>) -> Result<(), Halt> {
        let level = self.level.without_suppositions();
        let mut index = 0;
        while index < draft.len() {
            let is_proved_needed = draft[index].witness.is_some();
            if !is_proved_needed && self.solves(all_but(draft, index), level)? {
                draft.remove(index);
            } else {
                index += 1;
            }
        }
        Ok(())
    }

    /// Drops, from first to last, each clue that the rest imply.
    fn drop_redundant(&self, draft: &mut Vec<Chosen>) -> Result<(), Halt> {
        let mut index = 0;
        while index < draft.len() {
            self.seek_witness(draft, index)?;
            if draft[index].witness.is_none() {
                draft.remove(index);
            } else {
                index += 1;
            }
        }
        Ok(())
    }

    /// How far a draft is from the goal: a fault for each redundant clue. One that is too easy
    /// is as far as can be. Counting stops once it is past `limit`.
    fn count_faults(&self, draft: &mut [Chosen], limit: usize) -> Result<usize, Halt> {
        // Until its redundant clues go, a draft needs no supposition, whatever its goal.
        if self.level == Level::Medium && self.solves(candidates(draft), Level::Easy)? {
            return Ok(usize::MAX);
        }
        let mut faults = 0;
        for index in 0..draft.len() {
            if faults > limit {
                break;
            }
            self.seek_witness(draft, index)?;
            if draft[index].witness.is_none() {
                faults += 1;
            }
        }
        Ok(faults)
    }

    /// Gives a clue a witness if it has none, and the other clues allow a second solution.
    fn seek_witness(&self, draft: &mut [Chosen], index: usize) -> Result<(), Halt> {
        if draft[index].witness.is_none() {
            draft[index].witness = self.other_solution(all_but(draft, index))?;
        }
        Ok(())
    }

    /// A solution of `clues` that is not the author's.
    fn other_solution<'c>(
        &self,
        clues: impl Iterator<Item = &'c Candidate>,
    ) -> Result<Option<Placement>, Halt> {
        let clues = clues.map(|candidate| &candidate.clue);
        let found = self.solver.find(self.author.puzzle, clues, 2)?;
        Ok(found.into_iter().find(|other| other != self.author.solution))
    }

    /// Whether steps below the level fill the grid. The `reasoner` is left with their marks.
    fn is_too_easy(&self, reasoner: &mut Reasoner<'_>) -> Result<bool, Halt> {
        match self.level.easier() {
            Some(easier) => reasoner.solves(easier, self.trial_context()),
            None => Ok(false),
        }
    }

    /// Whether `clues` fill the grid by steps up to `level`.
    fn solves<'c>(
        &'c self,
        clues: impl Iterator<Item = &'c Candidate>,
        level: Level,
    ) -> Result<bool, Halt> {
        self.solver.proceed()?;
        self.reasoner(clues).solves(level, self.trial_context())
    }

    fn reasoner<'c>(&'c self, clues: impl Iterator<Item = &'c Candidate>) -> Reasoner<'c> {
        let mut reasoner = Reasoner::new(self.author.puzzle);
        for candidate in clues {
            reasoner.add(&candidate.clue, &candidate.parts);
        }
        reasoner
    }

    fn trial_context(&self) -> TrialContext<'_> {
        TrialContext { solver: self.solver, solution: Some(self.author.solution) }
    }
}

/// Takes out one clue that is not proved needed, or else a few at random.
fn remove_some(draft: &mut Vec<Chosen>, random: &mut Random) -> Purpose {
    let spare: Vec<usize> =
        (0..draft.len()).filter(|&index| draft[index].witness.is_none()).collect();
    if let Some(&index) = spare.choose(random) {
        draft.remove(index);
        return Purpose::ReplaceRedundant;
    }
    for _ in 0..CLUES_PER_EXCHANGE.min(draft.len()) {
        let index = random.random_range(0..draft.len());
        draft.remove(index);
    }
    Purpose::FillGrid
}

fn candidates(draft: &[Chosen]) -> impl Iterator<Item = &Candidate> {
    draft.iter().map(|chosen| chosen.candidate.as_ref())
}

fn all_but(draft: &[Chosen], index: usize) -> impl Iterator<Item = &Candidate> {
    candidates(&draft[..index]).chain(candidates(&draft[index + 1..]))
}
