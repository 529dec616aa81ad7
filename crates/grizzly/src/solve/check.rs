//! Finds what is wrong with a puzzle, and what it could do without.

use super::halt::Halt;
use super::solver::Solver;
use super::verdict::Verdict;
use crate::model::Condition;
use crate::model::Puzzle;
use crate::model::{Clue, Kind, Rule, Symbol};

/// A report on a puzzle. Clues are named by their lines, in ascending order. A symbol has its row's
/// name only if two rows hold it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// Whether it has one solution.
    pub verdict: Verdict,
    /// How many it has, up to [`Check::MOST_SOLUTIONS`].
    pub solutions: u64,
    /// If there is none, clues that allow none by themselves, but do with any one left out.
    pub conflict: Vec<usize>,
    /// If there is none, each clue that is alone to blame: without it there is one.
    pub droppable: Vec<usize>,
    /// If there is one, the clues that the others imply. Any one can go, though perhaps not two.
    pub redundant: Vec<usize>,
    /// If there are several, the groups of symbols that go together in all of them.
    pub certain: Vec<Vec<String>>,
    /// If there are several, each symbol that can move, and those of the first row that it can go with.
    pub open: Vec<(String, Vec<String>)>,
    /// If there are several, a clue that would leave few, and how many up to the same bound.
    pub helpful: Option<(String, u64)>,
}

impl Check {
    /// Counting stops here.
    pub const MOST_SOLUTIONS: u64 = 1000;
}

fn relate(kind: Kind, a: Symbol, b: Symbol) -> Clue {
    Clue::new(Rule::Basic(kind, vec![a, b]))
}

impl Solver<'_> {
    /// Examines a puzzle as its setter would.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Check, Halt> {
        let mut found = self.find(puzzle, &puzzle.clues, Check::MOST_SOLUTIONS)?;
        let verdict = Verdict::of(puzzle, &found);
        let (conflict, droppable, redundant, certain, open, helpful) = Default::default();
        let mut check = Check {
            verdict,
            solutions: found.len() as u64,
            conflict,
            droppable,
            redundant,
            certain,
            open,
            helpful,
        };
        let others = |clue: &Clue| {
            puzzle.clues.iter().filter(|other| other.line != clue.line).collect::<Vec<_>>()
        };
        if found.is_empty() {
            for clue in self.conflict(puzzle)? {
                check.conflict.push(clue.line);
                check
                    .droppable
                    .extend(self.find(puzzle, others(clue), 1)?.first().map(|_| clue.line));
            }
            return Ok(check);
        }
        for clue in &puzzle.clues {
            let implied = if found.len() == 1 {
                self.find(puzzle, others(clue), 2)?.len() == 1
            } else {
                let denial = Clue {
                    rule: Rule::Condition(Condition::Not(Box::new(clue.rule.condition()))),
                    ..clue.clone()
                };
                self.find(puzzle, others(clue).into_iter().chain([&denial]), 1)?.is_empty()
            };
            check.redundant.extend(implied.then_some(clue.line));
        }
        if found.len() > 1 {
            check.helpful = self.rarest(puzzle, &found)?;
            check.open = self.open(puzzle, &mut found)?;
            check.certain = self.certain(puzzle, &mut found)?;
        }
        Ok(check)
    }

    /// Drops runs of clues, shorter and shorter, while the rest still allow no solution.
    fn conflict<'p>(&self, puzzle: &'p Puzzle) -> Result<Vec<&'p Clue>, Halt> {
        let clues: Vec<&Clue> = puzzle.clues.iter().collect();
        let longest_run = clues.len().div_ceil(2);
        kit::shrink_conflict(clues, longest_run, |clues| {
            Ok(self.find(puzzle, clues.iter().copied(), 1)?.is_empty())
        })
    }

    /// Looks for a solution that obeys `extra` too, and adds it to `found`.
    fn widen(
        &self,
        puzzle: &Puzzle,
        extra: &[Clue],
        found: &mut Vec<Vec<usize>>,
    ) -> Result<bool, Halt> {
        Ok(self
            .find(puzzle, puzzle.clues.iter().chain(extra), 1)?
            .pop()
            .map(|solution| found.push(solution))
            .is_some())
    }

    fn open(
        &self,
        puzzle: &Puzzle,
        found: &mut Vec<Vec<usize>>,
    ) -> Result<Vec<(String, Vec<String>)>, Halt> {
        let (mut open, complete) = (Vec::new(), (found.len() as u64) < Check::MOST_SOLUTIONS);
        for symbol in puzzle.symbols().skip(puzzle.positions()) {
            let places = |found: &[Vec<usize>]| {
                (0..puzzle.positions())
                    .filter(|&place| found.iter().any(|at| at[symbol] == place))
                    .collect::<Vec<_>>()
            };
            let elsewhere = |found: &[Vec<usize>]| {
                places(found)
                    .into_iter()
                    .map(|place| relate(Kind::Apart, symbol, place))
                    .collect::<Vec<_>>()
            };
            while !complete && self.widen(puzzle, &elsewhere(found), found)? {}
            let places: Vec<String> =
                places(found).into_iter().map(|place| puzzle.name(place)).collect();
            open.extend((places.len() > 1).then(|| (puzzle.name(symbol), places)));
        }
        Ok(open)
    }

    fn certain(
        &self,
        puzzle: &Puzzle,
        found: &mut Vec<Vec<usize>>,
    ) -> Result<Vec<Vec<String>>, Halt> {
        let (mut groups, complete) =
            (Vec::<Vec<Symbol>>::new(), (found.len() as u64) < Check::MOST_SOLUTIONS);
        'symbols: for symbol in puzzle.symbols() {
            for group in &mut groups {
                if found.iter().all(|at| at[symbol] == at[group[0]])
                    && (complete
                        || !self.widen(puzzle, &[relate(Kind::Apart, symbol, group[0])], found)?)
                {
                    group.push(symbol);
                    continue 'symbols;
                }
            }
            groups.push(vec![symbol]);
        }
        Ok(groups
            .iter()
            .filter(|group| group.len() > 1)
            .map(|group| group.iter().map(|&symbol| puzzle.name(symbol)).collect())
            .collect())
    }

    /// The placement that is in the fewest of the solutions found, and how many it is in.
    fn rarest(&self, puzzle: &Puzzle, found: &[Vec<usize>]) -> Result<Option<(String, u64)>, Halt> {
        let placements = puzzle
            .symbols()
            .flat_map(|symbol| (0..puzzle.positions()).map(move |place| (symbol, place)));
        let mut tally = vec![0; puzzle.symbols().len() * puzzle.positions()];
        found
            .iter()
            .flat_map(|at| at.iter().enumerate())
            .for_each(|(symbol, place)| tally[symbol * puzzle.positions() + place] += 1);
        let counted = tally
            .into_iter()
            .zip(placements)
            .filter(|&(count, _)| count > 0 && count < found.len());
        let Some((_, (symbol, place))) = counted.min() else { return Ok(None) };
        let left = self.find(
            puzzle,
            puzzle.clues.iter().chain([&relate(Kind::Together, symbol, place)]),
            Check::MOST_SOLUTIONS,
        )?;
        Ok(Some((
            format!("= {} {}", puzzle.field(symbol, false), puzzle.field(place, false)),
            left.len() as u64,
        )))
    }
}
