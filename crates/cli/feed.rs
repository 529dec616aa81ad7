//! The items of a stream one at a time, for work that is long beside the reading.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use commands::input::Splitter;
use commands::words::counted;

use crate::batches::Batches;
use crate::exit::Exit;
use crate::session::Session;
use crate::stream::Stream;

pub struct Feed<S: Splitter> {
    /// What messages call the stream.
    pub name: String,
    batches: Batches<S>,
    /// Those that have been read, and not yet handed out.
    waiting: VecDeque<S::Item>,
    taken: u64,
}

impl<S: Splitter> Feed<S> {
    pub fn new(stream: Stream, splitter: S) -> Self {
        let name = stream.name.clone();
        Self { name, batches: Batches::new(stream, splitter), waiting: VecDeque::new(), taken: 0 }
    }

    /// The next item, or `None` at the end. Output is flushed whenever input is waited for. If the
    /// stream fails or the run is interrupted, it says so and gives the exit code.
    pub fn next(&mut self, session: &Session) -> Result<Option<S::Item>, Exit> {
        while self.waiting.is_empty() {
            match session.waiting(|| self.batches.next()) {
                ControlFlow::Break(()) => {
                    return Err(session.stopped(&self.name, &counted(self.taken, "record")));
                }
                ControlFlow::Continue(None) => return Ok(None),
                ControlFlow::Continue(Some(Err(error))) => return Err(session.fail(&error)),
                ControlFlow::Continue(Some(Ok(items))) => self.waiting.extend(items),
            }
        }
        self.taken += 1;
        Ok(self.waiting.pop_front())
    }
}
