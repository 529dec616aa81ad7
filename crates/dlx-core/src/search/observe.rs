//! A search that tells its caller of every move.

use std::ops::ControlFlow;

use super::run::Run;
use crate::report::{End, Event, Progress, Report};
use crate::tree;

/// The walk does not pause between slices, so it ticks once in this many events.
const EVENTS_PER_TICK: u64 = 256;

pub(super) fn observe(run: Run<'_>, observer: impl FnMut(Event<'_>) -> ControlFlow<()>) -> Report {
    let matrix = run.tree.matrix;
    let root = run.root.clone();
    let mut relay = Relay { run, observer, solutions: 0, events: 0 };
    let (nodes, end) =
        tree::observe(matrix, &root.residue, &mut |event, nodes| relay.pass_on(event, nodes));
    Report { nodes, ..relay.run.report_of(relay.solutions.into(), end) }
}

/// Stands between the walk and the observer, to keep the run's limit and timeout.
struct Relay<'a, Observer> {
    run: Run<'a>,
    observer: Observer,
    solutions: u64,
    events: u64,
}

impl<Observer: FnMut(Event<'_>) -> ControlFlow<()>> Relay<'_, Observer> {
    fn pass_on(&mut self, event: Event<'_>, nodes: u64) -> ControlFlow<End> {
        // With a limit of 0, not even the first event is told.
        self.check_limit()?;
        if let Event::Solution { .. } = event {
            self.solutions += 1;
        }
        (self.observer)(event).map_break(|()| End::Cancelled)?;
        self.check_limit()?;

        self.events += 1;
        if self.events.is_multiple_of(EVENTS_PER_TICK) {
            let mut progress = Progress::new(self.solutions.into(), nodes, None);
            self.run.control.tick(&mut progress)?;
        }
        ControlFlow::Continue(())
    }

    fn check_limit(&self) -> ControlFlow<End> {
        if self.run.settings.limit == Some(self.solutions) {
            return ControlFlow::Break(End::Limit);
        }
        ControlFlow::Continue(())
    }
}
