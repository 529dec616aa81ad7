//! The builder of a search: its options, and the questions that can be put to it.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::control::Control;
use super::estimate::{self, Estimate};
use super::run::Run;
use super::settings::{Question, Settings, Shard};
use super::solutions::Solutions;
use super::{observe, optimise, sample};
use crate::cheapest::Priced;
use crate::engine::{Engine, InstructionSet};
use crate::error::Error;
use crate::limits;
use crate::matrix::Matrix;
use crate::report::{Event, Progress, Report};

/// A search of a [`Matrix`]: set its options, then ask one question.
///
/// ```
/// use std::time::Duration;
/// use dlx_core::{End, Matrix};
///
/// // The partitions of ten things: a row for each subset.
/// let mut matrix = Matrix::new();
/// for subset in 1..1 << 10 {
///     matrix.add_row((0..10).filter(|thing| subset >> thing & 1 == 1))?;
/// }
/// let report = matrix.search().threads(2).timeout(Duration::from_secs(60)).count();
/// assert_eq!(report.end, End::Exhausted);
/// assert_eq!(report.solutions, 115_975);
/// assert_eq!(matrix.search().limit(2).count().end, End::Limit);
/// # Ok::<(), dlx_core::Error>(())
/// ```
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'a> {
    matrix: &'a Matrix,
    settings: Settings,
    control: Control<'a>,
}

impl Matrix {
    /// A search for every solution, on one thread, with [`Engine::Auto`].
    pub fn search(&self) -> Search<'_> {
        Search { matrix: self, settings: Settings::default(), control: Control::default() }
    }

    /// The solutions, found as they are asked for.
    pub fn solutions(&self) -> Solutions<'_> {
        self.search().solutions()
    }
}

impl<'a> Search<'a> {
    /// The most shards that a search is cut into.
    pub const MAX_SHARDS: u32 = limits::MAX_SHARDS;

    /// Chooses the engine.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = engine;
        self
    }

    /// Holds back from some of the processor's vector instructions.
    pub fn instruction_set(mut self, instruction_set: InstructionSet) -> Self {
        self.settings.instruction_set = instruction_set;
        self
    }

    /// Uses up to this many threads, or with 0 one for each core. A short search starts none, and
    /// [`usable_threads`](crate::usable_threads) says how many a long one does.
    pub fn threads(mut self, threads: usize) -> Self {
        self.settings.threads = threads;
        self
    }

    /// Lets a count use up to this many bytes for remembering subproblems. The default is 1 GiB,
    /// and 0 turns remembering off. Memory is taken only as it proves useful.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.settings.memory = bytes;
        self
    }

    /// Searches only part `index`, from 0, of `count` parts that take about the same work.
    ///
    /// The parts share no solution and leave none out. They depend only on the matrix and `count`,
    /// so each can run on a different machine; [`Report::split`] confirms that they agree.
    pub fn shard(mut self, index: u32, count: u32) -> Result<Self, Error> {
        if index >= count || count > Self::MAX_SHARDS {
            return Err(Error::NoSuchShard);
        }
        self.settings.shard = Some(Shard { index, count });
        Ok(self)
    }

    /// Ends the search once it has this many solutions.
    pub fn limit(mut self, solutions: u64) -> Self {
        self.settings.limit = Some(solutions);
        self
    }

    /// Ends the search after this long.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.control.timeout = Some(timeout);
        self
    }

    /// Ends the search soon after `flag` is set, by another thread or a signal handler.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.control.cancel = Some(flag);
        self
    }

    /// Calls `monitor` on the calling thread, at least every few milliseconds. It may end the
    /// search.
    pub fn monitor(mut self, monitor: impl FnMut(&Progress) -> ControlFlow<()> + 'a) -> Self {
        self.control.monitor = Some(Box::new(monitor));
        self
    }

    /// Spends about one percent of the time on giving the monitor a [`Progress::fraction`].
    pub fn estimating(mut self, estimating: bool) -> Self {
        self.control.estimating = estimating;
        self
    }

    /// Counts the solutions, which is much faster than listing them.
    pub fn count(self) -> Report {
        let limit = self.settings.limit.unwrap_or(u64::MAX);
        self.run(Question::Count { limit }).count()
    }

    /// Calls `visit` with each solution, in order, on the calling thread. It may end the search.
    pub fn for_each(self, mut visit: impl FnMut(&[usize]) -> ControlFlow<()>) -> Report {
        self.run(Question::List).finish(&|_, _| {}, &mut |rows, _| visit(rows))
    }

    /// Like [`for_each`](Self::for_each), but lets every thread help with turning solutions to
    /// text.
    ///
    /// `render` appends a solution's text to a buffer, on any thread and perhaps ahead of need.
    /// `write` gets each text in order, on the calling thread.
    pub fn render_each(
        self,
        render: impl Fn(&[usize], &mut Vec<u8>) + Sync,
        mut write: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Report {
        self.run(Question::List).finish(&render, &mut |_, text| write(text))
    }

    /// The solutions, found as they are asked for, on the calling thread alone.
    pub fn solutions(self) -> Solutions<'a> {
        Solutions::new(self.run(Question::List))
    }

    /// The [`limit`](Self::limit) cheapest solutions, or all of them, cheapest first.
    ///
    /// If the search is cut short, they are only the cheapest that it had found.
    ///
    /// ```
    /// let document = dlx_core::Document::parse("a b\na b |9\na |1\nb |4\nb |3\n")?;
    /// let (best, _) = document.matrix().search().limit(2).cheapest();
    /// assert_eq!((best[0].cost, &best[0].rows[..]), (4, &[1, 3][..]));
    /// assert_eq!(best[1].cost, 5);
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn cheapest(self) -> (Vec<Priced>, Report) {
        optimise::cheapest(self.run(Question::List))
    }

    /// Tells `observer` of every move that dancing links makes. It may end the search.
    ///
    /// This always walks the whole matrix on one thread, whatever the engine, threads and shard.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use dlx_core::{Document, Event};
    ///
    /// let document = Document::parse("a b c\na b\nb c\n")?;
    /// let mut story = Vec::new();
    /// document.matrix().search().observe(|event| {
    ///     match event {
    ///         Event::Try { row, .. } => story.push(format!("try row {row}")),
    ///         Event::DeadEnd { column, .. } => story.push(format!("no row for column {column}")),
    ///         _ => {}
    ///     }
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(story, ["try row 0", "no row for column 2"]);
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn observe(mut self, observer: impl FnMut(Event<'_>) -> ControlFlow<()>) -> Report {
        self.settings.shard = None;
        observe::observe(self.run(Question::List), observer)
    }

    /// Estimates the search by Knuth's method: each probe follows one random way down the tree.
    /// The same `seed` gives the same estimate.
    pub fn estimate(self, probes: u64, seed: u64) -> Estimate {
        estimate::estimate(self.run(Question::List), probes, seed)
    }

    /// Calls `visit` with solutions drawn independently and uniformly, until it breaks or the
    /// [`limit`](Self::limit) is reached. The same `seed` gives the same draws.
    ///
    /// The solutions are counted first, so this is as hard as [`count`](Self::count). It ends with
    /// [`End::Exhausted`](crate::End::Exhausted) only if there is no solution.
    pub fn sample(mut self, seed: u64, visit: impl FnMut(&[usize]) -> ControlFlow<()>) -> Report {
        // The limit is on the draws, and the count must not stop at it.
        let draws = self.settings.limit.take();
        sample::sample(self.run(Question::Count { limit: u64::MAX }), draws, seed, visit)
    }

    fn run(self, question: Question) -> Run<'a> {
        Run::new(self.matrix, question, self.settings, self.control)
    }
}
