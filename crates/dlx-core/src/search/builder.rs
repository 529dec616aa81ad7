//! The builder of a search: its options, and the questions that can be put to it.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::control::Control;
use super::estimate::{self, Estimate};
use super::run::Run;
use super::settings::{Question, Settings, Shard, Technique};
use super::solutions::Solutions;
use super::{classes, count, group, observe, optimise, refute, sample, structure};
use crate::analyse::{Representatives, Symmetries};
use crate::certificate::Certificate;
use crate::cheapest::Priced;
use crate::engine::{Engine, InstructionSet};
use crate::error::Error;
use crate::limits;
use crate::matrix::Matrix;
use crate::report::{End, Event, Progress, Report, Structure};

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
    symmetries: Option<&'a Symmetries>,
}

impl Matrix {
    /// A search for every solution, on one thread, with [`Engine::Auto`].
    pub fn search(&self) -> Search<'_> {
        Search {
            matrix: self,
            settings: Settings::default(),
            control: Control::default(),
            symmetries: None,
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

    /// Lets a count use up to this many bytes for remembering subproblems and for a sweep. The
    /// default is 1 GiB, and 0 turns both off. Memory is taken only as it proves useful.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.settings.memory = bytes;
        self
    }

    /// Whether the search may look for structure, and use it: blocked rows, components, an order of the
    /// columns to sweep or to fill them in, symmetries, and weights that show that there is no solution. It
    /// may by default. The solutions are the same either way.
    ///
    /// Analysis gets a small share of the work, and [`Report::structure`] says what came of it. With
    /// an engine other than [`Engine::Auto`], only shards and samples are analysed.
    pub fn analyse(mut self, analyse: bool) -> Self {
        self.settings.analyses = analyse;
        self
    }

    /// Uses `technique` even where it cannot pay, so that tests can reach it with small problems.
    #[doc(hidden)]
    pub fn insist_on(mut self, technique: Technique) -> Self {
        self.settings.insists_on = Some(technique);
        self
    }

    /// Whether to count, list or price only one solution of each class. Two solutions are in one class
    /// if a symmetry takes one to the other. A symmetry permutes the rows and the columns, and keeps
    /// bounds, colours, costs and picks.
    ///
    /// It has no effect on [`observe`](Self::observe) and [`estimate`](Self::estimate), nor by itself on
    /// [`sample`](Self::sample). To say which symmetries count, give [`symmetries`](Self::symmetries).
    ///
    /// ```
    /// // The partitions of six things, which differ only in the sizes of their parts.
    /// let mut matrix = dlx_core::Matrix::new();
    /// for subset in 1..1 << 6 {
    ///     matrix.add_row((0..6).filter(|thing| subset >> thing & 1 == 1))?;
    /// }
    /// assert_eq!(matrix.search().count().solutions, 203);
    /// assert_eq!(matrix.search().up_to_symmetry(true).count().solutions, 11);
    /// # Ok::<(), dlx_core::Error>(())
    /// ```
    pub fn up_to_symmetry(mut self, up_to_symmetry: bool) -> Self {
        self.settings.up_to_symmetry = up_to_symmetry;
        self
    }

    /// Tells the search of some `symmetries`. [`up_to_symmetry`](Self::up_to_symmetry) then goes by
    /// these alone, and not by all that the matrix has.
    ///
    /// Classes are then counted without being listed, except in a [`shard`](Self::shard). A
    /// [`sample`](Self::sample) is uniform over all of them, whatever the shard.
    /// [`cheapest`](Self::cheapest) and [`structure`](Self::structure) take no notice.
    ///
    /// # Panics
    ///
    /// If they were made for another matrix, or this one has changed since in anything but its costs and names.
    pub fn symmetries(mut self, symmetries: &'a Symmetries) -> Self {
        assert!(symmetries.is_of(self.matrix), "the symmetries are of another matrix");
        self.symmetries = Some(symmetries);
        self
    }

    /// Searches only part `index`, from 0, of `count` parts that take about the same work.
    ///
    /// The parts share no solution and leave none out. They depend only on the matrix and `count`,
    /// so each can run on a different machine; [`Report::split`] confirms that they agree.
    ///
    /// A count that is [analysed](Self::analyse) is split in its own way. Its shards add up, but one of
    /// them need not count the solutions that it would list.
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
    pub fn count(mut self) -> Report {
        self.settings.may_order = true;
        let question = Question::count(self.settings.limit);
        let symmetries = self.symmetries;
        let run = self.whole_run(question);
        match (run.settings.up_to_symmetry, symmetries) {
            (false, _) => count::count(run, symmetries),
            (true, None) => classes::count(run),
            (true, Some(symmetries)) => group::count(run, symmetries),
        }
    }

    /// Calls `visit` with each solution, in order, on the calling thread. It may end the search.
    pub fn for_each(self, mut visit: impl FnMut(&[usize]) -> ControlFlow<()>) -> Report {
        self.listing().finish(&|_, _| {}, &mut |rows, _| visit(rows))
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
        self.listing().finish(&render, &mut |_, text| write(text))
    }

    /// The solutions, found as they are asked for, on the calling thread alone.
    pub fn solutions(self) -> Solutions<'a> {
        Solutions::new(self.listing())
    }

    /// The [`limit`](Self::limit) cheapest solutions, or all of them, cheapest first.
    ///
    /// If the search is cut short, they are only the cheapest that it had found, and
    /// [`Report::least_cost`] says how much cheaper one could be. With a limit, it uses one thread.
    /// Each [`shard`](Self::shard) tells classes apart only among its own solutions.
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
        let group = self.symmetries.filter(|_| self.settings.up_to_symmetry);
        let representatives = group.map(Representatives::among_all);
        // A shard may have solutions but no class's representative, and every draw would then be refused.
        if group.is_some() {
            self.settings.shard = None;
        }
        sample::sample(self.run(Question::count(None)), representatives, draws, seed, visit)
    }

    /// Finds the matrix's components, blocked rows, narrowest order and symmetries, without a search.
    /// The symmetries are those of [`up_to_symmetry`](Self::up_to_symmetry), and two that move every
    /// row alike count as one.
    ///
    /// Each analysis is given up after a fixed amount of work, a few seconds' worth. It fails only if
    /// it is cut short by the timeout or the caller.
    ///
    /// ```
    /// // Four cells in a ring, and a row for each pair of neighbours.
    /// let document = dlx_core::Document::parse("a b c d\na b\nb c\nc d\nd a\n")?;
    /// let structure = document.matrix().search().structure().unwrap();
    /// assert_eq!(structure.components, 1);
    /// assert_eq!(structure.symmetries, Some(8.into()));
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn structure(self) -> Result<Structure, End> {
        as_result(structure::structure(self.whole_run(Question::List)))
    }

    /// Looks for weights that show that there is no solution, without a search. Many problems that have
    /// no solution have no such weights either.
    ///
    /// It gives up after about a second's work, and fails only if it is cut short by the timeout or the
    /// caller.
    ///
    /// ```
    /// // Three pigeons, and two holes.
    /// let document = dlx_core::Document::parse("a b c | x y\na x\na y\nb x\nb y\nc x\nc y")?;
    /// let certificate = document.matrix().search().certificate().unwrap().unwrap();
    /// assert_eq!(certificate.weights, [(0, 1), (1, 1), (2, 1), (3, -1), (4, -1)]);
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn certificate(self) -> Result<Option<Certificate>, End> {
        as_result(refute::certificate(self.whole_run(Question::List)))
    }

    /// Looks for a minimal *conflict*: columns, in ascending order, whose rules no rows can keep even if
    /// all other columns are ignored. Without any one of them, some rows can.
    ///
    /// There is none if the matrix has a solution. It gives up after about a second's work, or a tenth
    /// of that if it has a `certificate` to start from. It fails only if it is cut short by the timeout
    /// or the caller.
    ///
    /// ```
    /// let document = dlx_core::Document::parse("a b c d\na b\nb c\na c d\nd")?;
    /// assert_eq!(document.matrix().search().conflict(None), Ok(Some(vec![0, 1, 2])));
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn conflict(self, certificate: Option<&Certificate>) -> Result<Option<Vec<usize>>, End> {
        as_result(refute::conflict(self.whole_run(Question::List), certificate))
    }

    fn listing(mut self) -> Run<'a> {
        self.settings.may_order = true;
        if !self.settings.up_to_symmetry {
            return self.run(Question::List);
        }
        let symmetries = self.symmetries;
        let mut run = self.whole_run(Question::List);
        match symmetries {
            Some(symmetries) => group::prepare(&mut run, symmetries),
            None => classes::prepare(&mut run),
        }
        run
    }

    /// A run of the search's own shard, if it is one.
    fn run(self, question: Question) -> Run<'a> {
        let mut run = self.whole_run(question);
        run.keep_own_shard();
        run
    }

    fn whole_run(self, question: Question) -> Run<'a> {
        Run::new(self.matrix, question, self.settings, self.control)
    }
}

fn as_result<T>(flow: ControlFlow<End, T>) -> Result<T, End> {
    match flow {
        ControlFlow::Continue(answer) => Ok(answer),
        ControlFlow::Break(end) => Err(end),
    }
}
