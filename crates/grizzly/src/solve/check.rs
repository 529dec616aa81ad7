//! Finds what is wrong with a puzzle, and what it could do without.

use super::halt::Halt;
use super::solver::Solver;
use super::verdict::Verdict;
use crate::model::{BySymbol, Clue, Fact, Kind, Placement, Position, Puzzle, Rule, Symbol};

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
    /// The [numbers](Puzzle::clue_numbers) of those clues, since two may share a line.
    pub conflict_numbers: Vec<usize>,
    /// If there is none, each clue that is alone to blame: without it there is one.
    pub droppable: Vec<usize>,
    /// The [numbers](Puzzle::clue_numbers) of those clues, since two may share a line.
    pub droppable_numbers: Vec<usize>,
    /// If there is one, the clues that the others imply. Any one can go, though perhaps not two.
    pub redundant: Vec<usize>,
    /// The [numbers](Puzzle::clue_numbers) of those clues, since two may share a line.
    pub redundant_numbers: Vec<usize>,
    /// If there are several, the groups of symbols that go together in all of them.
    pub certain: Vec<Vec<String>>,
    /// If there are several, each symbol that can move, and those of the first row that it can go
    /// with.
    pub open: Vec<(String, Vec<String>)>,
    /// If there are several, a clue that would leave few, and how many up to the same bound.
    pub helpful: Option<(String, u64)>,
}

impl Check {
    /// Counting stops here.
    pub const MOST_SOLUTIONS: u64 = 1000;
}

impl Solver<'_> {
    /// Examines a puzzle as its setter would.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Check, Halt> {
        let found = self.find(puzzle, &puzzle.clues, Check::MOST_SOLUTIONS)?;
        let mut check = Check {
            verdict: Verdict::of(puzzle, &found),
            solutions: found.len() as u64,
            conflict: Vec::new(),
            conflict_numbers: Vec::new(),
            droppable: Vec::new(),
            droppable_numbers: Vec::new(),
            redundant: Vec::new(),
            redundant_numbers: Vec::new(),
            certain: Vec::new(),
            open: Vec::new(),
            helpful: None,
        };
        let mut checker = Checker { solver: *self, puzzle, found };
        if check.verdict == Verdict::None {
            for clue in checker.minimal_conflict()? {
                check.conflict.push(clue.line);
                check.conflict_numbers.push(puzzle.number_of(clue));
                if checker.is_solvable(checker.clues_without(clue))? {
                    check.droppable.push(clue.line);
                    check.droppable_numbers.push(puzzle.number_of(clue));
                }
            }
            return Ok(check);
        }
        for clue in &puzzle.clues {
            if checker.is_redundant(clue)? {
                check.redundant.push(clue.line);
                check.redundant_numbers.push(puzzle.number_of(clue));
            }
        }
        if check.solutions > 1 {
            check.helpful = checker.helpful_clue()?;
            check.open = checker.open_symbols()?;
            check.certain = checker.certain_groups()?;
        }
        Ok(check)
    }
}

struct Checker<'s, 'p> {
    solver: Solver<'s>,
    puzzle: &'p Puzzle,
    /// The solutions that are known. They are all there are, unless counting stopped.
    found: Vec<Placement>,
}

impl<'p> Checker<'_, 'p> {
    fn is_solvable<'c>(&self, clues: impl IntoIterator<Item = &'c Clue>) -> Result<bool, Halt> {
        Ok(!self.solver.find(self.puzzle, clues, 1)?.is_empty())
    }

    fn clues_without(&self, clue: &Clue) -> Vec<&'p Clue> {
        self.puzzle.clues.iter().filter(|other| other.place() != clue.place()).collect()
    }

    fn minimal_conflict(&self) -> Result<Vec<&'p Clue>, Halt> {
        let clues: Vec<&Clue> = self.puzzle.clues.iter().collect();
        let longest_run = clues.len().div_ceil(2);
        kit::shrink_conflict(
            clues,
            longest_run,
            |some| Ok(!self.is_solvable(some.iter().copied())?),
        )
    }

    /// Whether the other clues imply this one. The puzzle must have a solution.
    fn is_redundant(&self, clue: &Clue) -> Result<bool, Halt> {
        let others = self.clues_without(clue);
        if self.found.len() == 1 {
            let is_still_unique = self.solver.find(self.puzzle, others, 2)?.len() == 1;
            return Ok(is_still_unique);
        }
        let rule = Rule::Condition(clue.rule.condition().negated());
        let denial = Clue { rule, ..clue.clone() };
        Ok(!self.is_solvable(others.into_iter().chain([&denial]))?)
    }

    /// Looks for a solution that obeys `extra` too, and keeps it. None of those found may obey it.
    fn find_another(&mut self, extra: &[Clue]) -> Result<bool, Halt> {
        let has_all = (self.found.len() as u64) < Check::MOST_SOLUTIONS;
        if has_all {
            return Ok(false);
        }
        let clues = self.puzzle.clues.iter().chain(extra);
        let Some(solution) = self.solver.find(self.puzzle, clues, 1)?.pop() else {
            return Ok(false);
        };
        self.found.push(solution);
        Ok(true)
    }

    fn open_symbols(&mut self) -> Result<Vec<(String, Vec<String>)>, Halt> {
        let shape = self.puzzle.shape();
        let mut open = Vec::new();
        for symbol in shape.symbols().filter(|&symbol| shape.fixed_position(symbol).is_none()) {
            let partners = self.possible_partners(symbol)?;
            if partners.len() > 1 {
                open.push((self.puzzle.name(symbol), self.names(&partners)));
            }
        }
        Ok(open)
    }

    /// The symbols of the first category that `symbol` is with in some solution.
    fn possible_partners(&mut self, symbol: Symbol) -> Result<Vec<Symbol>, Halt> {
        let shape = self.puzzle.shape();
        loop {
            let is_seen = |&position: &Position| {
                self.found.iter().any(|placement| placement[symbol] == position)
            };
            let seen = shape.positions().filter(is_seen);
            let partners: Vec<Symbol> = seen.map(|position| shape.fixed_symbol(position)).collect();
            let elsewhere: Vec<Clue> = partners.iter().map(|&other| apart(symbol, other)).collect();
            if !self.find_another(&elsewhere)? {
                return Ok(partners);
            }
        }
    }

    fn certain_groups(&mut self) -> Result<Vec<Vec<String>>, Halt> {
        let mut groups: Vec<Vec<Symbol>> = Vec::new();
        'symbols: for symbol in self.puzzle.shape().symbols() {
            for group in &mut groups {
                if self.are_always_together(symbol, group[0])? {
                    group.push(symbol);
                    continue 'symbols;
                }
            }
            groups.push(vec![symbol]);
        }
        groups.retain(|group| group.len() > 1);
        Ok(groups.iter().map(|group| self.names(group)).collect())
    }

    fn are_always_together(&mut self, a: Symbol, b: Symbol) -> Result<bool, Halt> {
        if self.found.iter().any(|placement| placement[a] != placement[b]) {
            return Ok(false);
        }
        let can_be_apart = self.find_another(&[apart(a, b)])?;
        Ok(!can_be_apart)
    }

    /// A `=` clue that leaves few solutions, and how many.
    fn helpful_clue(&self) -> Result<Option<(String, u64)>, Halt> {
        let Some((symbol, position)) = self.rarest_position() else { return Ok(None) };
        let partner = self.puzzle.shape().fixed_symbol(position);
        let clue = Clue::stating(Fact::tick(symbol, partner));
        let clues = self.puzzle.clues.iter().chain([&clue]);
        let left = self.solver.find(self.puzzle, clues, Check::MOST_SOLUTIONS)?;
        let sign = Kind::Together.definition().sign;
        let text = format!("{sign} {} {}", self.puzzle.field(symbol), self.puzzle.field(partner));
        Ok(Some((text, left.len() as u64)))
    }

    /// The first symbol and position that are in the fewest of the solutions found, though in some.
    fn rarest_position(&self) -> Option<(Symbol, Position)> {
        let shape = self.puzzle.shape();
        let mut tally = BySymbol::filled(shape, vec![0; shape.width]);
        for placement in &self.found {
            for symbol in shape.symbols() {
                tally[symbol][placement[symbol].number()] += 1;
            }
        }
        let mut rarest = None;
        // What all of them have would rule none out.
        let mut fewest = self.found.len();
        for symbol in shape.symbols() {
            for (position, &count) in shape.positions().zip(&tally[symbol]) {
                if 0 < count && count < fewest {
                    rarest = Some((symbol, position));
                    fewest = count;
                }
            }
        }
        rarest
    }

    fn names(&self, symbols: &[Symbol]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.puzzle.name(symbol)).collect()
    }
}

fn apart(a: Symbol, b: Symbol) -> Clue {
    Clue::stating(Fact::cross(a, b))
}
