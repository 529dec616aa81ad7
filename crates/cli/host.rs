//! What a run of a tool lends to its commands: its settings, its progress bar and its threads.

use std::ops::ControlFlow;

use commands::{Collector, Host, Progress, Settings};

use crate::pipeline;
use crate::session::Session;

impl Host for Session {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn shows_progress(&self) -> bool {
        self.has_progress_bar()
    }

    fn tick(&self, progress: impl FnOnce() -> Progress) -> ControlFlow<()> {
        self.keep_up(progress)
    }

    fn in_order<T: Send + 'static, R: Send + 'static>(
        &self,
        items: impl Iterator<Item = T> + Send + 'static,
        is_large: impl Fn(&T) -> bool,
        work: impl Fn(T) -> R + Send + Sync + 'static,
        collector: &mut impl Collector<R>,
    ) -> ControlFlow<()> {
        pipeline::in_order(self, items, is_large, work, collector)
    }
}
