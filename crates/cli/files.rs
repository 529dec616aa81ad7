//! Goes through the files that a tool is given. A bad one does not end the run.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use commands::input::{Input, check_plain};
use commands::words::counted;
use dlx_core::Diagnostic;

use crate::exit::Exit;
use crate::input;
use crate::pipeline::in_order;
use crate::session::Session;
use crate::tally::Tally;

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
        mut report: impl FnMut(&Input, R) -> Exit,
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
        let mut tally = Tally::new(total, "file", |worked: Worked<R>| match worked {
            Worked::Unread(error) => self.fail(&error),
            Worked::NotText(input, error) => self.refuse(&input, &[error]),
            Worked::Done(input, result) => {
                self.announce(&input.name, total);
                report(&input, result)
            }
        });
        let flow = in_order(self, inputs, is_large, work_on, &mut tally);
        tally.finish(flow, |done| self.stopped(&counted(total, "file"), &format!("{done} done")))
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
