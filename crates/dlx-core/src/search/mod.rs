//! The ways to ask a matrix for its solutions.

mod choices;
mod crew;
mod gauge;
mod report;
mod run;
mod solo;
mod source;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use choices::{Engine, InstructionSet};
pub use report::{End, Event, Progress, Report};

use crate::Matrix;
use crate::tree::{self, Residue, Tree};
use run::Run;
use solo::Solo;
use source::Goal;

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
        }
    }

    /// The solutions, found as they are asked for.
    pub fn solutions(&self) -> Solutions<'_> {
        self.search().solutions()
    }
}

impl<'a> Search<'a> {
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
        Solutions { solo: run.solo(), run, end: None }
    }

    /// Tells `observer` of every move that dancing links makes, on one thread. It may end the search.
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
        let mut run = Run::new(self, Goal::List);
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
                run.tell_monitor(Progress { solutions: run.listed.into(), nodes, fraction: None })?;
                run.check_time()?;
            }
            ControlFlow::Continue(())
        };
        let nodes =
            tree::observe(&tree, &mut |event, nodes| tell(event, nodes).map_break(|why| end = why));
        Report { solutions: run.listed.into(), nodes, end }
    }

    fn tree(&self) -> Tree<'a> {
        let root = Arc::new(Residue::root(self.matrix));
        Tree { matrix: self.matrix, root, engine: self.engine, level: self.instruction_set.level() }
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
    solo: Solo<'a>,
    end: Option<End>,
}

impl Solutions<'_> {
    /// How the search went, once the iterator has returned `None`.
    pub fn report(&self) -> Option<Report> {
        self.end.map(|end| self.run.report(&self.solo, end))
    }
}

impl Iterator for Solutions<'_> {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        while self.end.is_none() {
            match self.run.step(&mut self.solo) {
                ControlFlow::Continue(true) => {
                    return Some(self.run.solution(&self.solo).0.to_vec());
                }
                ControlFlow::Continue(false) => {}
                ControlFlow::Break(end) => self.end = Some(end),
            }
        }
        None
    }
}

impl std::iter::FusedIterator for Solutions<'_> {}
