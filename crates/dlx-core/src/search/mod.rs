//! The ways to ask a matrix for its solutions.

mod crew;
mod estimate;
mod gauge;
mod learning;
mod race;
mod run;
mod sample;
mod shard;
mod solo;
mod source;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use estimate::{Estimate, Mean};

use crate::cheapest::{Podium, Priced};
use crate::engine::{Engine, InstructionSet};
use crate::limits;
use crate::matrix::Residue;
use crate::report::{End, Event, Progress, Report};
use crate::tree::{self, Table, Tree, Walker};
use crate::{Error, Matrix};
use run::Run;
use source::{Goal, Source};

type Monitor<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + 'a;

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
    engine: Engine,
    instruction_set: InstructionSet,
    threads: usize,
    limit: Option<u64>,
    timeout: Option<Duration>,
    cancel: Option<&'a AtomicBool>,
    monitor: Option<Box<Monitor<'a>>>,
    estimating: bool,
    memory: usize,
    shard: Option<(u32, u32)>,
}

impl Matrix {
    /// A search for every solution, on one thread, with [`Engine::Auto`].
    pub fn search(&self) -> Search<'_> {
        Search {
            matrix: self,
            engine: Engine::default(),
            instruction_set: InstructionSet::default(),
            threads: 1,
            limit: None,
            timeout: None,
            cancel: None,
            monitor: None,
            estimating: false,
            memory: 1 << 30,
            shard: None,
        }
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
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Holds back from some of the processor's vector instructions.
    pub fn instruction_set(self, instruction_set: InstructionSet) -> Self {
        Self { instruction_set, ..self }
    }

    /// Uses up to this many threads, or with 0 one for each core. A short search starts none.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Lets a count use up to this many bytes for remembering subproblems. The default is 1 GiB,
    /// and 0 turns remembering off. Memory is taken only as it proves useful.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Searches only part `index`, from 0, of `count` parts that take about the same work.
    ///
    /// The parts share no solution and leave none out. They depend only on the matrix and `count`,
    /// so each can run on a different machine; [`Report::split`] confirms that they agree.
    pub fn shard(self, index: u32, count: u32) -> Result<Self, Error> {
        if index >= count || count > Self::MAX_SHARDS {
            return Err(Error::NoSuchShard);
        }
        Ok(Self { shard: Some((index, count)), ..self })
    }

    /// Ends the search once it has this many solutions.
    pub fn limit(self, solutions: u64) -> Self {
        Self { limit: Some(solutions), ..self }
    }

    /// Ends the search after this long.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Ends the search soon after `flag` is set, by another thread or a signal handler.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `monitor` on the calling thread, at least every few milliseconds. It may end the search.
    pub fn monitor(self, monitor: impl FnMut(&Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { monitor: Some(Box::new(monitor)), ..self }
    }

    /// Spends about one percent of the time on giving the monitor a [`Progress::fraction`].
    pub fn estimating(self, estimating: bool) -> Self {
        Self { estimating, ..self }
    }

    /// Counts the solutions, which is much faster than listing them.
    pub fn count(self) -> Report {
        let goal = Goal::Count { limit: self.limit.unwrap_or(u64::MAX) };
        Run::new(self, goal).finish(&|_, _| {}, &mut |_, _| ControlFlow::Continue(()))
    }

    /// Calls `visit` with each solution, in order, on the calling thread. It may end the search.
    pub fn for_each(self, mut visit: impl FnMut(&[usize]) -> ControlFlow<()>) -> Report {
        Run::new(self, Goal::List).finish(&|_, _| {}, &mut |rows, _| visit(rows))
    }

    /// Like [`for_each`](Self::for_each), but lets every thread help with turning solutions to text.
    ///
    /// `render` appends a solution's text to a buffer, on any thread and perhaps ahead of need.
    /// `write` gets each text in order, on the calling thread.
    pub fn render_each(
        self,
        render: impl Fn(&[usize], &mut Vec<u8>) + Sync,
        mut write: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Report {
        Run::new(self, Goal::List).finish(&render, &mut |_, text| write(text))
    }

    /// The solutions, found as they are asked for, on the calling thread alone.
    pub fn solutions(self) -> Solutions<'a> {
        let run = Run::new(self, Goal::List);
        Solutions { source: run.source(), run }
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
        let (matrix, limit) = (self.matrix, self.limit);
        let mut run = Run::new(self, Goal::List);
        // Any solutions will do to start with, and the engines are best at finding that there are few.
        let (solutions, mut report) = run.list(limit);
        let mut podium = Podium::new(matrix, solutions);
        if report.end == End::Limit {
            let mut walker = Walker::new(&run.tree);
            let mut residues =
                run.pieces.clone().into_iter().filter_map(|piece| walker.residue_at(&piece));
            let flow = residues.try_for_each(|residue| {
                podium.improve(matrix, residue, &mut || run.idle_tick(None))
            });
            report.end = flow.break_value().unwrap_or(End::Limit);
            report.nodes += podium.nodes;
        }
        (podium.best.into_iter().collect(), report)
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
    pub fn observe(self, mut observer: impl FnMut(Event<'_>) -> ControlFlow<()>) -> Report {
        let limit = self.limit;
        let mut run = Run::new(Self { shard: None, ..self }, Goal::List);
        let (mut end, mut events) = (End::Exhausted, 0_u64);
        let tree = run.tree.clone();
        let mut tell = |event: Event<'_>, nodes: u64| {
            if limit != Some(run.listed) {
                run.listed += u64::from(matches!(event, Event::Solution { .. }));
                observer(event).map_break(|()| End::Cancelled)?;
            }
            if limit == Some(run.listed) {
                return ControlFlow::Break(End::Limit);
            }
            events += 1;
            if events.is_multiple_of(256) {
                run.tell_monitor(&Progress {
                    solutions: run.listed.into(),
                    nodes,
                    fraction: None,
                })?;
                run.check_time()?;
            }
            ControlFlow::Continue(())
        };
        let nodes =
            tree::observe(&tree, &mut |event, nodes| tell(event, nodes).map_break(|why| end = why));
        Report { solutions: run.listed.into(), nodes, end, split: None }
    }

    fn tree(&self, goal: Goal) -> Tree<'a> {
        Tree {
            matrix: self.matrix,
            root: Arc::new(Residue::root(self.matrix)),
            engine: self.engine,
            level: self.instruction_set.level(),
            table: (goal != Goal::List && self.memory > 0)
                .then(|| Arc::new(Table::new(self.memory))),
        }
    }

    fn thread_count(&self) -> usize {
        /// More threads than any machine has cores would only use up its memory.
        const MOST: usize = 1024;
        match self.threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads.min(MOST),
        }
    }
}

/// The solutions of a search, each a list of row numbers in ascending order.
pub struct Solutions<'a> {
    run: Run<'a>,
    source: Box<dyn Source + 'a>,
}

impl Solutions<'_> {
    /// How the search went, once the iterator has returned `None`.
    pub fn report(&self) -> Option<Report> {
        self.run.end.map(|end| self.run.report(&*self.source, end))
    }
}

impl Iterator for Solutions<'_> {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        while self.run.end.is_none() {
            match self.run.step(&mut *self.source) {
                ControlFlow::Continue(true) => {
                    return Some(self.run.race.solution(&*self.source).0.to_vec());
                }
                ControlFlow::Continue(false) => {}
                ControlFlow::Break(end) => self.run.end = Some(end),
            }
        }
        None
    }
}

impl std::iter::FusedIterator for Solutions<'_> {}
