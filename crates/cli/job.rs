//! One search: printing its solutions, and saying how it ended.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Instant;

use commands::words::counted;
use commands::{Outcome, Record, Sink};

use crate::exit::Exit;
use crate::flags::SearchFlags;
use crate::session::Session;

/// How many solutions a terminal gets unless it asks for more.
const SCREENFUL: u64 = 20;

pub struct Job<'s> {
    session: &'s Session,
    name: &'s str,
    flags: SearchFlags,
    /// Whether only a screenful is shown. One more is sought, to know whether any were left out.
    capped: bool,
    found: Cell<u64>,
    start: Instant,
}

impl<'s> Job<'s> {
    /// A search of what messages call `name`.
    pub fn new(session: &'s Session, name: &'s str, flags: SearchFlags) -> Self {
        session.end_progress();
        let capped = flags.limit.is_none() && !flags.count && session.is_terminal();
        Self { session, name, flags, capped, found: Cell::new(0), start: Instant::now() }
    }

    /// Stops where a terminal would, unless a limit was given.
    pub fn capped(self) -> Self {
        Self { capped: self.flags.limit.is_none(), ..self }
    }

    /// The most solutions to look for.
    pub fn limit(&self) -> Option<u64> {
        if self.capped { Some(SCREENFUL + 1) } else { self.flags.most() }
    }

    /// Counts a solution, and says whether it is to be shown.
    pub fn admit(&self) -> bool {
        self.found.set(self.found.get() + 1);
        !self.is_over_cap()
    }

    fn is_over_cap(&self) -> bool {
        self.capped && self.found.get() > SCREENFUL
    }

    /// Gives `search` a sink that prints. `is_block` says whether a solution's text is a block.
    pub fn printing<R: Record, T>(
        &self,
        is_block: bool,
        search: impl FnOnce(Sink<'_, R>) -> T,
    ) -> T {
        let printer = self.session.printer;
        let is_block = is_block && !printer.is_json();
        let render = move |record: &R, text: &mut Vec<u8>| printer.write(record, text);
        let mut write = |text: &[u8]| {
            if !self.admit() {
                return ControlFlow::Continue(());
            }
            if is_block {
                self.session.start_block();
            }
            self.session.print(text)
        };
        search(Sink::Text { render: &render, write: &mut write })
    }

    /// Gives `search` a sink that hands each solution to `draw`.
    pub fn drawing<R, T>(
        &self,
        mut draw: impl FnMut(&R),
        search: impl FnOnce(Sink<'_, R>) -> T,
    ) -> T {
        search(Sink::Records(&mut |record| {
            if self.admit() {
                draw(record);
            }
            ControlFlow::Continue(())
        }))
    }

    /// Prints the count if that was asked for, and says how the search ended.
    pub fn finish(&self, outcome: &Outcome) -> Exit {
        if let Some(exit) = self.unfinished(outcome) {
            return exit;
        }
        if self.flags.count {
            self.session.say_record(outcome);
        }
        if let Some(remark) = outcome.remark() {
            self.note(&remark);
        }
        if self.is_over_cap() {
            let advice = "use `-n 0` for all of them, or `--count` for their number";
            self.note(&format!("stopped after {SCREENFUL} solutions; {advice}"));
        }
        outcome.status().into()
    }

    /// Reports the work done if that was asked for, and a search that was cut short.
    pub fn unfinished(&self, outcome: &Outcome) -> Option<Exit> {
        self.session.end_progress();
        let solutions = || counted(&outcome.solutions, "solution");
        if self.session.flags.stats {
            let mut figures = vec![solutions()];
            if let Some(nodes) = outcome.nodes {
                figures.push(counted(nodes, "node"));
            }
            figures.push(format!("{:.3} s", self.start.elapsed().as_secs_f64()));
            self.note(&figures.join(", "));
            if let Some(method) = &outcome.method {
                self.note(method);
            }
        }
        if outcome.finished { None } else { Some(self.session.stopped(self.name, &solutions())) }
    }

    fn note(&self, message: &str) {
        self.session.note(&format!("{}: {message}", self.name));
    }
}
