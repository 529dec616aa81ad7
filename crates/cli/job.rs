//! One search: printing its solutions, and saying how it ended.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Instant;

use dlx_core::{Count, End, Matrix, Report, Search};

use crate::{SearchFlags, Session, Status, counted};

/// How many solutions a terminal gets unless it asks for more.
const SCREENFUL: u64 = 20;

pub struct Job<'s> {
    session: &'s Session,
    name: &'s str,
    counting: bool,
    /// Whether a solution takes several lines.
    blocks: bool,
    limit: Option<u64>,
    /// Whether the user gave a limit, if only 0.
    asked: bool,
    /// Whether the limit is the terminal's: one more solution is sought, but not shown.
    screenful: bool,
    printed: Cell<u64>,
    start: Instant,
}

/// A [`Report`], or the same from a search that is not dlx-core's.
pub struct Outcome {
    pub solutions: Count,
    pub nodes: Option<u64>,
    /// Whether it found every solution, or as many as were asked for.
    pub finished: bool,
}

impl Outcome {
    /// For a count that needed no search of a matrix.
    pub fn known(solutions: u64) -> Self {
        Self { solutions: solutions.into(), nodes: None, finished: true }
    }
}

impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        let finished = matches!(report.end, End::Exhausted | End::Limit);
        Self { solutions: report.solutions, nodes: Some(report.nodes), finished }
    }
}

impl<'s> Job<'s> {
    /// `blocks` says whether a solution takes several lines, when it is not JSON.
    pub fn new(session: &'s Session, name: &'s str, flags: &SearchFlags, blocks: bool) -> Self {
        let screenful = flags.limit.is_none() && !flags.count && session.is_terminal();
        let limit =
            if screenful { Some(SCREENFUL + 1) } else { flags.limit.filter(|&limit| limit > 0) };
        let blocks = blocks && !session.flags.json;
        session.end_progress();
        Self {
            session,
            name,
            counting: flags.count,
            blocks,
            limit,
            asked: flags.limit.is_some(),
            screenful,
            printed: Cell::new(0),
            start: Instant::now(),
        }
    }

    /// Stops where a terminal would, unless a limit was given.
    pub fn capped(self) -> Self {
        if self.asked { self } else { Self { limit: Some(SCREENFUL + 1), screenful: true, ..self } }
    }

    /// Counts a solution, and says whether it is to be shown.
    pub fn admit(&self) -> bool {
        self.printed.set(self.printed.get() + 1);
        !self.screenful || self.printed.get() <= SCREENFUL
    }

    /// The most solutions to look for.
    pub fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// A search of `matrix` as the flags ask.
    pub fn search<'a>(&'a self, matrix: &'a Matrix) -> Search<'a> {
        let flags = &self.session.flags;
        let search =
            (matrix.search().engine(flags.engine()).instruction_set(flags.instruction_set()))
                .threads(flags.threads)
                .estimating(self.session.progress.borrow().is_wanted())
                .monitor(|progress| self.tick(progress.fraction, &progress.solutions));
        self.limit.into_iter().fold(search, Search::limit)
    }

    /// Counts or lists the solutions of `search`, as the flags ask.
    pub fn solve(
        &self,
        search: Search<'_>,
        render: impl Fn(&[usize], &mut Vec<u8>) + Sync,
    ) -> Outcome {
        if self.counting {
            search.count()
        } else {
            search.render_each(render, |text| self.print(text))
        }
        .into()
    }

    pub fn tick(&self, fraction: Option<f64>, so_far: &Count) -> ControlFlow<()> {
        self.session.tick(fraction, || counted(so_far, "solution"))
    }

    /// Prints one solution.
    pub fn print(&self, text: &[u8]) -> ControlFlow<()> {
        if !self.admit() {
            return ControlFlow::Continue(());
        }
        if self.blocks {
            self.session.start_block();
        }
        self.session.print(text)
    }

    /// Prints the count if that was asked for, and says how the search ended.
    pub fn finish(&self, outcome: &Outcome, why_none: impl FnOnce() -> Option<String>) -> Status {
        if let Some(status) = self.unfinished(outcome) {
            return status;
        }
        if self.counting {
            self.session.say(format!("{}\n", outcome.solutions));
        }
        if outcome.solutions == 0 {
            let why = why_none().map_or(String::new(), |why| format!(": {why}"));
            self.session.note(&format!("{}: no solution{why}", self.name));
            return Status::NoSolution;
        }
        if self.screenful && self.printed.get() > SCREENFUL {
            let advice = "use `-n 0` for all of them, or `--count` for their number";
            self.session
                .note(&format!("{}: stopped after {SCREENFUL} solutions; {advice}", self.name));
        }
        Status::Solved
    }

    /// Ends a job that is known to have no solution, without a search.
    pub fn refute(&self, why: String) -> Status {
        self.finish(&Outcome::known(0), || Some(why))
    }

    /// Reports the work done if that was asked for, and a search that was cut short.
    pub fn unfinished(&self, outcome: &Outcome) -> Option<Status> {
        self.session.end_progress();
        let found = counted(&outcome.solutions, "solution");
        if self.session.flags.stats {
            let seconds = self.start.elapsed().as_secs_f64();
            let nodes = outcome
                .nodes
                .map_or(String::new(), |nodes| format!(" {},", counted(nodes, "node")));
            self.session.note(&format!("{}: {found},{nodes} {seconds:.3} s", self.name));
        }
        (!outcome.finished).then(|| self.session.stopped(self.name, &found))
    }
}
