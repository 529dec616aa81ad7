//! Goes through the files that a tool is given. A bad one does not end the run.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use commands::input::{Input, check_plain};
use commands::words::counted;
use commands::{Collector, Progress};
use dlx_core::Diagnostic;

use crate::exit::Exit;
use crate::input;
use crate::pipeline::in_order;
use crate::session::Session;

/// About the bytes in a puzzle that takes a millisecond, which is worth starting threads for.
const LARGE: usize = 1500;

impl Session {
    /// Calls `each` on every file, or on standard input if there are none.
    pub fn each_path(
        &self,
        paths: &[PathBuf],
        mut each: impl FnMut(&Path) -> Result<Exit>,
    ) -> Exit {
        let mut worst = Exit::Solved;
        for path in self.or_stdin(paths) {
            if worst.is_cut_short() || self.has_failed() {
                break;
            }
            self.announce(&input::name(&path), paths.len());
            let exit = each(&path).unwrap_or_else(|error| self.fail(&error));
            worst = worst.max(exit);
        }
        worst
    }

    /// Like [`each_path`](Self::each_path), with each file read and decoded.
    pub fn each_input(&self, paths: &[PathBuf], mut each: impl FnMut(&Input) -> Exit) -> Exit {
        self.each_path(paths, |path| self.with_file(path, &mut each))
    }

    /// Calls `each` on one file, read and decoded.
    pub fn with_file(&self, path: &Path, each: impl FnOnce(&Input) -> Exit) -> Result<Exit> {
        let ControlFlow::Continue(input) = self.waiting(|| input::read(path)) else {
            return Ok(self.stopped(&input::name(path), "no answer"));
        };
        Ok(self.with_input(&input?, each))
    }

    /// Calls `each` on an input, if it is plain text.
    pub fn with_input(&self, input: &Input, each: impl FnOnce(&Input) -> Exit) -> Exit {
        match check_plain(&input.text) {
            Ok(()) => each(input),
            Err(error) => self.refuse(input, &[error]),
        }
    }

    /// Runs `work` on each file, on any thread, and then `report` with its result, in order.
    pub fn each_input_in_parallel<R: Send + 'static>(
        &self,
        paths: &[PathBuf],
        work: impl Fn(&Input) -> R + Send + Sync + 'static,
        report: impl FnMut(&Input, R) -> Exit,
    ) -> Exit {
        let paths = self.or_stdin(paths);
        let total = paths.len();
        let inputs = paths.into_iter().map(|path| input::read(&path));
        let is_large = |input: &Result<Input>| {
            total > 1 && input.as_ref().is_ok_and(|input| input.text.len() > LARGE)
        };
        let work_on = move |input: Result<Input>| match input {
            Err(error) => Worked::Unread(error),
            Ok(input) => match check_plain(&input.text) {
                Err(error) => Worked::NotText(input, error),
                Ok(()) => {
                    let result = work(&input);
                    Worked::Done(input, result)
                }
            },
        };
        let mut reporter = Reporter { session: self, report, total, done: 0, worst: Exit::Solved };
        let flow = in_order(self, inputs, is_large, work_on, &mut reporter);
        let Reporter { done, worst, .. } = reporter;
        if flow.is_break() && done < total && !worst.is_cut_short() {
            return worst.max(self.stopped(&counted(total, "file"), &format!("{done} done")));
        }
        worst
    }

    fn or_stdin(&self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let paths = if paths.is_empty() { vec![PathBuf::from("-")] } else { paths.to_vec() };
        if paths.iter().any(|path| input::is_stdin(path)) && std::io::stdin().is_terminal() {
            self.note("reading from the keyboard; end with Ctrl-D, or see --help");
        }
        paths
    }

    /// Tells a person which of several files the next answer is for.
    fn announce(&self, name: &str, files: usize) {
        if files > 1 && self.is_terminal() {
            self.note(name);
        }
    }
}

/// What became of a file.
enum Worked<R> {
    Unread(anyhow::Error),
    NotText(Input, Diagnostic),
    Done(Input, R),
}

struct Reporter<'s, F> {
    session: &'s Session,
    report: F,
    total: usize,
    done: usize,
    worst: Exit,
}

impl<R, F: FnMut(&Input, R) -> Exit> Collector<Worked<R>> for Reporter<'_, F> {
    fn take(&mut self, worked: Worked<R>) -> ControlFlow<()> {
        let exit = match worked {
            Worked::Unread(error) => self.session.fail(&error),
            Worked::NotText(input, error) => self.session.refuse(&input, &[error]),
            Worked::Done(input, result) => {
                self.session.announce(&input.name, self.total);
                (self.report)(&input, result)
            }
        };
        self.worst = self.worst.max(exit);
        self.done += 1;
        if self.worst.is_cut_short() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.done as u64, Some(self.total as u64), "file")
    }
}
