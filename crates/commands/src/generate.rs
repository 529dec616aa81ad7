//! Sets new puzzles of any kind: round after round, until there are enough or hope is lost.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::error::Error;
use crate::host::{Collector, Host, Progress, Settings};
use crate::record::Record;

/// How hard a new puzzle is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// The simplest steps will do.
    Easy,
    /// It needs more than those.
    Medium,
    /// It needs patterns or short suppositions.
    Hard,
    /// It needs long chains of reasoning.
    Expert,
}

impl Level {
    /// As the user writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// Makes puzzles of one kind in numbered rounds, each of which depends only on its number.
pub(crate) trait Setter: Clone + Send + Sync + 'static {
    type Puzzle: Record + Send + 'static;

    /// So many puzzles take long enough to be worth starting threads for.
    const MANY: u64;

    /// The puzzles of one round, which may be none.
    fn round(&self, number: u64, settings: &Settings) -> Result<Vec<Self::Puzzle>, Error>;

    /// The most rounds that `wanted` puzzles can take, if that is known. Threads work no further.
    fn most_rounds(&self, wanted: u64) -> Option<u64>;

    /// After this many rounds in a row without a new puzzle, the level is out of reach.
    fn patience(&self) -> u64;

    /// What tells a puzzle from others, if repeats are to be left out.
    fn fingerprint(puzzle: &Self::Puzzle) -> Option<u64>;

    /// What to say on giving up, with so many puzzles made.
    fn out_of_reach(&self, made: u64) -> String;
}

/// The puzzles of one level, which are made together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Batch {
    /// Or else the default.
    pub level: Option<Level>,
    /// Or else without end.
    pub count: Option<u64>,
    pub seed: u64,
}

impl Batch {
    /// Shares `count` puzzles evenly among `levels`. The first levels get any that are left over.
    pub fn share(count: Option<u64>, levels: &[Level], seed: u64) -> Result<Vec<Self>, Error> {
        /// With one seed, puzzles of different levels could have the same solution. This step, 2⁶⁴
        /// over the golden ratio, keeps their seeds far from any that a person would try next.
        const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
        if levels.len() <= 1 {
            return Ok(vec![Self { level: levels.first().copied(), count, seed }]);
        }
        let count = count.ok_or(Error::refused("a list of levels needs a number of puzzles"))?;
        let shares = levels.len() as u64;
        let batch = |(&level, index): (&Level, u64)| Self {
            level: Some(level),
            count: Some(count / shares + u64::from(index < count % shares)),
            seed: seed.wrapping_add(index.wrapping_mul(SEED_STEP)),
        };
        Ok(levels.iter().zip(0..count).map(batch).collect())
    }
}

/// Hands `each` the puzzles in order, batch after batch. It may break, to stop.
pub(crate) fn generate<S: Setter>(
    batches: &[Batch],
    setter_for: impl Fn(Batch) -> Result<S, Error>,
    host: &impl Host,
    each: impl FnMut(S::Puzzle) -> ControlFlow<()>,
) -> Result<(), Error> {
    let mut made = Made {
        each,
        count: 0,
        wanted: batches.iter().map(|batch| batch.count).sum(),
        seen: HashSet::new(),
    };
    let setters: Vec<S> = batches.iter().copied().map(setter_for).collect::<Result<_, _>>()?;
    // A level that is out of reach must not leave a list half done, and only trying shows that.
    for setter in setters.iter().skip(1) {
        let each = |_| ControlFlow::Continue(());
        let mut trial = Made { each, count: 0, wanted: made.wanted, seen: HashSet::new() };
        generate_batch(setter, Some(1), host, &mut trial)?;
    }
    for (batch, setter) in batches.iter().zip(&setters) {
        generate_batch(setter, batch.count, host, &mut made)?;
    }
    Ok(())
}

fn generate_batch<S: Setter>(
    setter: &S,
    wanted: Option<u64>,
    host: &impl Host,
    all: &mut Made<impl FnMut(S::Puzzle) -> ControlFlow<()>>,
) -> Result<(), Error> {
    let rounds = wanted.and_then(|wanted| setter.most_rounds(wanted)).unwrap_or(u64::MAX);
    let is_many = wanted.is_some_and(|wanted| wanted >= S::MANY);
    let work = {
        let setter = setter.clone();
        let settings = host.settings().on_one_thread();
        move |number| setter.round(number, &settings)
    };
    let mut tally = Tally { setter, all, wanted, made: 0, failed_rounds: 0, error: None };
    // The tally itself shows why the rounds ended.
    let _ = host.in_order(0..rounds, |_| is_many, work, &mut tally);
    match tally.error {
        _ if tally.has_enough() => Ok(()),
        None | Some(Error::Stopped { .. }) => {
            Err(Error::Stopped { so_far: tally.progress().so_far })
        }
        Some(error) => Err(error),
    }
}

/// The puzzles of all batches so far, and who takes them.
struct Made<F> {
    each: F,
    count: u64,
    wanted: Option<u64>,
    /// Their fingerprints.
    seen: HashSet<u64>,
}

/// What the rounds of one batch have given.
struct Tally<'s, S, F> {
    setter: &'s S,
    all: &'s mut Made<F>,
    wanted: Option<u64>,
    made: u64,
    /// The rounds since the last new puzzle.
    failed_rounds: u64,
    error: Option<Error>,
}

impl<S: Setter, F> Tally<'_, S, F> {
    fn has_enough(&self) -> bool {
        self.wanted.is_some_and(|wanted| self.made >= wanted)
    }

    /// Remembers a puzzle, and says whether it is new.
    fn admit(&mut self, puzzle: &S::Puzzle) -> bool {
        match S::fingerprint(puzzle) {
            Some(fingerprint) => self.all.seen.insert(fingerprint),
            None => true,
        }
    }

    fn fail(&mut self, error: Error) -> ControlFlow<()> {
        self.error = Some(error);
        ControlFlow::Break(())
    }
}

impl<S, F> Collector<Result<Vec<S::Puzzle>, Error>> for Tally<'_, S, F>
where
    S: Setter,
    F: FnMut(S::Puzzle) -> ControlFlow<()>,
{
    fn take(&mut self, round: Result<Vec<S::Puzzle>, Error>) -> ControlFlow<()> {
        let puzzles = match round {
            Ok(puzzles) => puzzles,
            Err(error) => return self.fail(error),
        };
        self.failed_rounds += 1;
        for puzzle in puzzles {
            if self.has_enough() {
                break;
            }
            if self.admit(&puzzle) {
                self.made += 1;
                self.all.count += 1;
                self.failed_rounds = 0;
                (self.all.each)(puzzle)?;
            }
        }
        if self.failed_rounds >= self.setter.patience() {
            return self.fail(Error::Refused(self.setter.out_of_reach(self.made)));
        }
        if self.has_enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.all.count, self.all.wanted, "puzzle")
    }
}
