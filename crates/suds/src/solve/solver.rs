//! Whether puzzles have one solution, and how many they have, by the fastest way there is.

use std::fmt;

use dlx_core::{End, Engine, InstructionSet, Matrix, Search};
use kit::{Settings, Stopped};

use super::walk::{Walk, Walked};
use crate::kernel::{self, Tally};
use crate::model::Grid;
use crate::puzzle::Puzzle;

/// A second solution settles that a puzzle has several.
const ENOUGH_TO_JUDGE: u64 = 2;
/// The most solutions that the kernel counts in one go, since it cannot be stopped.
const KERNEL_LIMIT: u64 = 100_000;

/// Solves puzzles on the calling thread.
///
/// Classic puzzles go through a vector kernel that works on up to 32 at once, so hand
/// [`judge_all`](Self::judge_all) a thousand or so at a time. All others go through dlx-core,
/// whose propagator applies most variants' rules directly.
///
/// ```
/// use suds::{Puzzle, Solver, Verdict};
///
/// let text = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
/// let puzzles = [Puzzle::parse(text)?, Puzzle::parse(&".".repeat(81))?];
/// let verdicts = Solver::new().judge_all(&puzzles)?;
/// assert!(matches!(verdicts[..], [Verdict::Unique(_), Verdict::Multiple(_)]));
/// assert_eq!(Solver::new().count(&puzzles[1], 1000)?, 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Solver<'a> {
    settings: Settings<'a>,
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has none.
    None,
    /// This is the only one.
    Unique(Grid),
    /// This is one of several. It is the same one on any processor.
    Multiple(Grid),
}

impl Verdict {
    /// From up to [`ENOUGH_TO_JUDGE`] solutions.
    fn of(mut found: Vec<Grid>) -> Self {
        match found.len() {
            0 => Self::None,
            1 => Self::Unique(found.remove(0)),
            _ => Self::Multiple(found.remove(0)),
        }
    }

    /// A solution, if there is one.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
        }
    }

    /// `none`, `unique` or `multiple`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }
}

/// Why a [`Solver`] gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// The work was ended by [`Solver::stop_when`].
    Stopped,
    /// The puzzle can be solved, but not reasoned about. Only a killer larger than 16×16 comes
    /// near.
    TooLarge,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stopped => "the search was stopped",
            Self::TooLarge => "reasoning is limited to 20,000 candidates and cage combinations",
        })
    }
}

impl std::error::Error for Halt {}

impl<'a> Solver<'a> {
    /// A solver that uses the best that the processor has, and never stops early.
    pub fn new() -> Self {
        Self::default()
    }

    /// With any engine but [`Engine::Auto`], classic puzzles go through dlx-core too.
    pub fn engine(self, engine: Engine) -> Self {
        Self { settings: Settings { engine, ..self.settings } }
    }

    /// Holds back from some of the processor's vector instructions.
    pub fn instruction_set(self, instruction_set: InstructionSet) -> Self {
        Self { settings: Settings { instruction_set, ..self.settings } }
    }

    /// Asks `stop` from time to time, and fails with [`Halt::Stopped`] once it says yes.
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { settings: Settings { stop: Some(stop), ..self.settings } }
    }

    /// Solves a puzzle, and proves the solution unique or not.
    pub fn judge(&self, puzzle: &Puzzle) -> Result<Verdict, Halt> {
        Ok(self.judge_all([puzzle])?.remove(0))
    }

    /// Like [`judge`](Self::judge) for each puzzle, in order, but several times as fast.
    pub fn judge_all<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Result<Vec<Verdict>, Halt> {
        self.proceed()?;
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let classics: Vec<&Puzzle> =
            puzzles.iter().copied().filter(|puzzle| self.takes_kernel(puzzle)).collect();
        let tallies = kernel::search(self.settings.instruction_set, &classics, ENOUGH_TO_JUDGE);
        let mut tallies = tallies.iter();
        let mut verdicts = Vec::with_capacity(puzzles.len());
        for puzzle in puzzles {
            let tally = if self.takes_kernel(puzzle) { tallies.next() } else { None };
            verdicts.push(match tally {
                Some(Tally { gave_up: false, solutions: 0, .. }) => Verdict::None,
                Some(Tally { gave_up: false, solutions: 1, first, .. }) => {
                    Verdict::Unique(puzzle.givens.with_classic(*first))
                }
                Some(Tally { solutions: 2.., first, .. }) => {
                    Verdict::Multiple(puzzle.givens.with_classic(*first))
                }
                Some(unfinished) => self.judge_after_kernel(puzzle, unfinished)?,
                None => self.judge_without_kernel(puzzle)?,
            });
        }
        Ok(verdicts)
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<u64, Halt> {
        if self.takes_kernel(puzzle) && limit > 0 {
            let kernel_limit = limit.min(KERNEL_LIMIT);
            let tallies = kernel::search(self.settings.instruction_set, &[puzzle], kernel_limit);
            let tally = &tallies[0];
            let found_all = !tally.gave_up && tally.solutions < KERNEL_LIMIT;
            if found_all || tally.solutions == limit {
                return Ok(tally.solutions);
            }
        }
        if let Some(walk) = self.walk(puzzle)
            && let Some(count) = self.count_by_walk(walk, limit)?
        {
            return Ok(count);
        }
        let Ok(cover) = puzzle.cover() else { return Ok(0) };
        let report = self.search(cover.matrix()).limit(limit).count();
        if report.end == End::Cancelled {
            return Err(Halt::Stopped);
        }
        report.solutions.to_u64().ok_or(Halt::Stopped)
    }

    /// Fails if work should end.
    pub(crate) fn proceed(&self) -> Result<(), Halt> {
        self.settings.proceed().map_err(|Stopped| Halt::Stopped)
    }

    /// A search with this solver's settings, which is cancelled if work should end.
    pub(crate) fn search<'m>(&'m self, matrix: &'m Matrix) -> Search<'m> {
        self.settings.search(matrix)
    }

    /// Whether a puzzle goes to the 9×9 kernel, and not to a search of its matrix.
    #[doc(hidden)]
    pub fn takes_kernel(&self, puzzle: &Puzzle) -> bool {
        self.settings.engine == Engine::Auto && puzzle.is_classic()
    }

    /// A search by the propagator, unless the puzzle is one for the kernel or for its matrix.
    #[doc(hidden)]
    pub fn walk<'p>(&self, puzzle: &'p Puzzle) -> Option<Walk<'p>> {
        self.takes_walk(puzzle).then(|| self.start_walk(puzzle))
    }

    /// A search by the propagator, whatever the puzzle and the engine.
    pub(super) fn start_walk<'p>(&self, puzzle: &'p Puzzle) -> Walk<'p> {
        Walk::new(puzzle, self.settings.instruction_set)
    }

    /// Up to `limit` solutions.
    pub(crate) fn solutions(&self, puzzle: &Puzzle, limit: u64) -> Result<Vec<Grid>, Halt> {
        if !self.takes_walk(puzzle) {
            return self.solutions_by_cover(puzzle, limit);
        }
        self.solutions_within(puzzle, limit, u64::MAX)?.ok_or(Halt::Stopped)
    }

    /// The same by the propagator, whatever the engine. `None` if that takes much over
    /// `most_guesses`, which does not depend on the machine.
    pub(crate) fn solutions_within(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        most_guesses: u64,
    ) -> Result<Option<Vec<Grid>>, Halt> {
        self.gather(&mut self.start_walk(puzzle), limit, most_guesses)
    }

    /// Up to `limit` solutions of a walk. `None` if it passes `most_guesses` first.
    pub(super) fn gather(
        &self,
        walk: &mut Walk<'_>,
        limit: u64,
        most_guesses: u64,
    ) -> Result<Option<Vec<Grid>>, Halt> {
        let mut found = Vec::new();
        while (found.len() as u64) < limit {
            self.proceed()?;
            match walk.advance() {
                Walked::Solution(grid) => found.push(grid),
                Walked::Tick if walk.guesses() > most_guesses => return Ok(None),
                Walked::Tick => {}
                Walked::Done => break,
            }
        }
        Ok(Some(found))
    }

    /// Like [`judge`](Self::judge), with the bound of [`solutions_within`](Self::solutions_within).
    pub(crate) fn judge_within(
        &self,
        puzzle: &Puzzle,
        most_guesses: u64,
    ) -> Result<Option<Verdict>, Halt> {
        Ok(self.solutions_within(puzzle, ENOUGH_TO_JUDGE, most_guesses)?.map(Verdict::of))
    }

    fn takes_walk(&self, puzzle: &Puzzle) -> bool {
        self.settings.engine == Engine::Auto && Walk::suits(&puzzle.rules)
    }

    /// `None` if the matrix would count them faster.
    fn count_by_walk(&self, mut walk: Walk<'_>, limit: u64) -> Result<Option<u64>, Halt> {
        while walk.solutions() < limit {
            self.proceed()?;
            if walk.is_outdone_by_matrix() {
                return Ok(None);
            }
            if matches!(walk.advance(), Walked::Done) {
                break;
            }
        }
        Ok(Some(walk.solutions()))
    }

    fn judge_without_kernel(&self, puzzle: &Puzzle) -> Result<Verdict, Halt> {
        Ok(Verdict::of(self.solutions(puzzle, ENOUGH_TO_JUDGE)?))
    }

    /// Clause learning judges a puzzle that the kernel gave up on. A solution that the kernel found
    /// stays the first.
    fn judge_after_kernel(&self, puzzle: &Puzzle, tally: &Tally) -> Result<Verdict, Halt> {
        let mut verdict = self.engine(Engine::Learn).judge_without_kernel(puzzle)?;
        if let Verdict::Multiple(first) = &mut verdict
            && tally.solutions > 0
        {
            *first = puzzle.givens.with_classic(tally.first);
        }
        Ok(verdict)
    }

    fn solutions_by_cover(&self, puzzle: &Puzzle, limit: u64) -> Result<Vec<Grid>, Halt> {
        self.proceed()?;
        let Ok(cover) = puzzle.cover() else { return Ok(Vec::new()) };
        let decode = |rows: &[usize]| cover.solution(rows);
        self.settings.solutions(cover.matrix(), limit, decode).map_err(|Stopped| Halt::Stopped)
    }
}
