//! The progress bar, which appears on a terminal once a job has run for a second.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use commands::Progress;
use commands::words::about;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// On a shorter job a bar would only flicker.
const DELAY: Duration = Duration::from_secs(1);
/// Often enough to look alive, and seldom enough to cost nothing.
pub(crate) const REDRAW: Duration = Duration::from_millis(100);
/// The bar counts in thousandths.
const STEPS: u64 = 1000;
/// A job that is still running is never shown as 100% done.
const LAST_STEP: u64 = STEPS * 99 / 100;

pub(crate) struct Bar {
    /// When the job started, if standard error is a terminal.
    start: Option<Instant>,
    /// How long after that it is next drawn.
    due: Duration,
    shown: Option<ProgressBar>,
}

impl Bar {
    pub fn new() -> Self {
        Self { start: std::io::stderr().is_terminal().then(Instant::now), due: DELAY, shown: None }
    }

    pub fn is_wanted(&self) -> bool {
        self.start.is_some()
    }

    /// Draws the bar, if that is due.
    pub fn show(&mut self, progress: impl FnOnce() -> Progress) {
        let Some(start) = self.start else { return };
        let elapsed = start.elapsed();
        if elapsed < self.due {
            return;
        }
        self.due = elapsed + REDRAW;

        let Progress { fraction, so_far } = progress();
        let mut message = format!("{so_far} in {}", HumanDuration(elapsed));
        let mut template = "{spinner} {wide_msg}";
        let mut step = 0;
        if let Some(fraction) = fraction {
            let seconds_left = elapsed.as_secs_f64() * (1.0 - fraction) / fraction;
            message += &format!(", {} left", about(seconds_left));
            template = "{bar:24} {percent:>2}% {wide_msg}";
            step = (fraction * STEPS as f64) as u64;
        }
        let bar = self.shown.get_or_insert_with(|| ProgressBar::new(STEPS));
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.set_message(message);
        bar.set_position(step.min(LAST_STEP));
    }

    /// Takes the bar off the screen while something else is written.
    pub fn suspend(&self, write: impl FnOnce()) {
        match &self.shown {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Removes the bar, and starts the clock for the next job.
    pub fn reset(&mut self) {
        if let Some(bar) = self.shown.take() {
            bar.finish_and_clear();
        }
        if let Some(start) = &mut self.start {
            *start = Instant::now();
        }
        self.due = DELAY;
    }
}
