//! Finds clues that fix one solution, at a level, with none to spare.
//!
//! Clues are added until a person could solve the puzzle, and those that a person could do without are
//! taken away. Some of the rest may still follow from the others by harder reasoning. So a few clues
//! at a time are exchanged for new ones, and each change that leaves no more such clues is kept.

use std::rc::Rc;

use kit::Random;
use rand::prelude::*;

use super::Level;
use super::clues::Author;
use crate::model::Clue;
use crate::model::Puzzle;
use crate::reason::{Guide, Part, Reasoner};
use crate::solve::Halt;

/// Each type of clue, how often it is drawn at first, and how often in an exchange.
pub(super) const TYPES: [(char, [usize; 2]); 11] = [
    ('=', [3, 12]),
    ('!', [3, 1]),
    ('<', [2, 1]),
    ('>', [2, 1]),
    ('A', [4, 2]),
    ('1', [4, 4]),
    ('i', [4, 2]),
    ('p', [4, 2]),
    ('?', [4, 2]),
    ('X', [1, 1]),
    ('^', [1, 1]),
];

struct Line {
    text: String,
    clue: Clue,
    parts: Vec<Part>,
}

#[derive(Clone)]
struct Chosen {
    line: Rc<Line>,
    /// Positions that obey all the other clues and break this one, which prove it needed.
    witness: Option<Vec<usize>>,
}

pub(super) struct Drafter<'a> {
    pub author: Author<'a>,
    /// The rows and the `%%` line.
    pub rows: &'a str,
    pub types: &'a str,
    pub level: Level,
    pub guide: Guide<'a>,
}

impl Drafter<'_> {
    /// The clues' lines, unless this solution proves stubborn.
    pub fn draft(&self, random: &mut Random) -> Result<Option<Vec<String>>, Halt> {
        let (plain, below) = (
            self.level.min(Level::Medium),
            [Level::Easy, Level::Medium, Level::Hard]
                .into_iter()
                .rfind(|&below| below < self.level),
        );
        let too_easy =
            |chosen: &[Chosen]| below.map_or(Ok(false), |below| self.solves(chosen, None, below));
        let (mut best, mut fewest) = (Vec::<Chosen>::new(), usize::MAX);
        for exchange in 0..2 * self.author.at.len() {
            let mut chosen = best.clone();
            let spare: Vec<usize> =
                (0..chosen.len()).filter(|&index| chosen[index].witness.is_none()).collect();
            spare.choose(random).map(|&index| chosen.remove(index));
            for _ in 0..if spare.is_empty() { 3.min(chosen.len()) } else { 0 } {
                chosen.remove(random.random_range(0..chosen.len()));
            }
            if !self.complete(
                &mut chosen,
                usize::from(exchange > 0 && !spare.is_empty()),
                plain,
                random,
            )? {
                return Ok(None);
            }
            retain(&mut chosen, |chosen, index| {
                Ok(chosen[index].witness.is_some() || !self.solves(chosen, Some(index), plain)?)
            })?;
            // A puzzle that is too easy is as far from the goal as one with a few spare clues.
            let mut faults = if plain == self.level && too_easy(&chosen)? { 3 } else { 0 };
            for index in 0..chosen.len() {
                faults += usize::from(faults <= fewest && !self.is_needed(&mut chosen, index)?);
            }
            if faults > fewest {
                continue;
            }
            (best, fewest) = (chosen.clone(), faults);
            if plain < self.level || faults <= 2 {
                retain(&mut chosen, |chosen, index| self.is_needed(chosen, index))?;
                if plain < self.level && too_easy(&chosen)? {
                    // The next exchange is kept whatever it gives.
                    fewest = usize::MAX;
                } else if self.solves(&chosen, None, self.level)? && !too_easy(&chosen)? {
                    chosen.shuffle(random);
                    return Ok(Some(chosen.iter().map(|one| one.line.text.clone()).collect()));
                }
            }
        }
        Ok(None)
    }

    fn solves(
        &self,
        chosen: &[Chosen],
        without: Option<usize>,
        level: Level,
    ) -> Result<bool, Halt> {
        let mut reasoner = Reasoner::new(self.author.puzzle);
        others(chosen, without).for_each(|line| reasoner.add(0, &line.parts));
        self.guide.solver.proceed().and_then(|()| reasoner.solves(level, self.guide))
    }

    /// Whether the other clues allow a second solution.
    fn is_needed(&self, chosen: &mut [Chosen], index: usize) -> Result<bool, Halt> {
        if chosen[index].witness.is_none() {
            let found = self.guide.solver.find(
                self.author.puzzle,
                others(chosen, Some(index)).map(|line| &line.clue),
                2,
            )?;
            chosen[index].witness = found.into_iter().find(|other| other != self.author.at);
        }
        Ok(chosen[index].witness.is_some())
    }

    /// Adds clues that each give a new mark, until the grid is full. Says whether it got there.
    fn complete(
        &self,
        chosen: &mut Vec<Chosen>,
        stage: usize,
        level: Level,
        random: &mut Random,
    ) -> Result<bool, Halt> {
        let (puzzle, types) =
            (self.author.puzzle, TYPES.iter().filter(|(sign, _)| self.types.contains(*sign)));
        let signs: Vec<char> =
            types.flat_map(|(sign, weights)| std::iter::repeat_n(*sign, weights[stage])).collect();
        for _ in 0..20 * puzzle.positions() {
            let texts: Vec<String> = puzzle
                .symbols()
                .filter_map(|_| self.author.clue(*signs.choose(random)?, random))
                .collect();
            let clues = Puzzle::parse(&(self.rows.to_owned() + &texts.concat()))
                .expect("the author writes valid clues")
                .clues;
            let pool: Vec<_> = texts
                .into_iter()
                .zip(clues)
                .map(|(text, clue)| Rc::new(Line { text, parts: Part::all(&clue.rule), clue }))
                .collect();
            let (old, mut reasoner) = (chosen.clone(), Reasoner::new(puzzle));
            old.iter().for_each(|one| reasoner.add(0, &one.line.parts));
            let mut pool = pool.iter();
            while !reasoner.solves(level, self.guide)? {
                let Some(line) = pool.find(|line| reasoner.would_help(&line.parts)) else { break };
                reasoner.add(0, &line.parts);
                chosen.iter_mut().for_each(|one| {
                    drop(one.witness.take_if(|witness| !puzzle.holds(&line.clue.rule, witness)))
                });
                chosen.push(Chosen { line: line.clone(), witness: None });
            }
            if reasoner.solves(level, self.guide)? {
                return Ok(true);
            }
            self.guide.solver.proceed()?;
        }
        Ok(false)
    }
}

fn others(chosen: &[Chosen], without: Option<usize>) -> impl Iterator<Item = &Line> {
    chosen
        .iter()
        .enumerate()
        .filter(move |&(index, _)| Some(index) != without)
        .map(|(_, one)| &*one.line)
}

/// Like `Vec::retain`, but `keep` sees the clues that are left.
fn retain(
    chosen: &mut Vec<Chosen>,
    keep: impl Fn(&mut [Chosen], usize) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    let mut index = 0;
    while index < chosen.len() {
        if keep(chosen, index)? { index += 1 } else { drop(chosen.remove(index)) }
    }
    Ok(())
}
