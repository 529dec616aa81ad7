//! The progress bar, which appears on a terminal once a job has run for a second.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

pub(crate) struct Progress {
    /// When the job started, if standard error is a terminal.
    start: Option<Instant>,
    due: Duration,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        Self { start: std::io::stderr().is_terminal().then(Instant::now), due: DELAY, bar: None }
    }

    pub fn is_wanted(&self) -> bool {
        self.start.is_some()
    }

    pub fn show(&mut self, fraction: Option<f64>, so_far: impl FnOnce() -> String) {
        let Some(elapsed) = self.start.map(|start| start.elapsed()).filter(|&e| e >= self.due)
        else {
            return;
        };
        self.due = elapsed + REDRAW;
        let (template, outlook) = match fraction {
            Some(fraction) => ("{bar:24} {percent:>2}% {wide_msg}", time_left(elapsed, fraction)),
            None => ("{spinner} {wide_msg}", String::new()),
        };
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.set_message(format!("{} in {}{outlook}", so_far(), HumanDuration(elapsed)));
        bar.set_position(((fraction.unwrap_or(0.0) * STEPS as f64) as u64).min(STEPS * 99 / 100));
    }

    /// Takes the bar off the screen while something else is written.
    pub fn suspend(&self, write: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Removes the bar, and starts the clock for the next job.
    pub fn reset(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        (self.start, self.due) = (self.start.map(|_| Instant::now()), DELAY);
    }
}

fn time_left(elapsed: Duration, fraction: f64) -> String {
    format!(", {} left", about(elapsed.as_secs_f64() * (1.0 - fraction) / fraction))
}

/// A rough length of time.
pub fn about(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 24.0 * 3600.0;
    if seconds < 1.0 {
        "under a second".to_owned()
    } else if seconds < 1000.0 * YEAR {
        format!("about {}", HumanDuration(Duration::from_secs_f64(seconds)))
    } else {
        "over a thousand years".to_owned()
    }
}

/// `1 puzzle`, `2 puzzles`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
