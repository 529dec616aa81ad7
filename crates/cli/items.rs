//! Goes through the items of a stream on the main thread, and counts them for the progress bar.

use std::convert::identity;
use std::ops::ControlFlow;

use anyhow::Result;
use commands::words::counted;
use commands::{Collector, Host, Progress};

use crate::exit::Exit;
use crate::session::Session;

impl Session {
    /// Calls `each` on the items of `batches`, which messages call `noun`s of `name`. Output is
    /// flushed whenever input is waited for. The exit code says only whether it was cut short.
    pub fn each_item<T: Send + 'static>(
        &self,
        name: &str,
        noun: &str,
        batches: impl Iterator<Item = Result<Vec<T>>> + Send + 'static,
        each: impl FnMut(T) -> Result<()>,
    ) -> Result<Exit> {
        let mut items = Items { each, noun, done: 0, ended: Ok(()) };
        let flow = self.in_order(batches, |_| false, identity, &mut items);
        self.end_progress();
        items.ended?;
        if flow.is_break() {
            return Ok(self.stopped(name, &counted(items.done, noun)));
        }
        Ok(Exit::Solved)
    }
}

struct Items<'n, F> {
    each: F,
    noun: &'n str,
    done: u64,
    ended: Result<()>,
}

impl<T, F: FnMut(T) -> Result<()>> Collector<Result<Vec<T>>> for Items<'_, F> {
    fn take(&mut self, batch: Result<Vec<T>>) -> ControlFlow<()> {
        self.ended = batch.and_then(|items| {
            for item in items {
                (self.each)(item)?;
                self.done += 1;
            }
            Ok(())
        });
        if self.ended.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.done, None, self.noun)
    }
}
