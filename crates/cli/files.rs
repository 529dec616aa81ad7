//! Goes through the files that a tool is given. A bad one does not end the run.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{Input, Session, Sink, Status, counted, input};

impl Session {
    /// Calls `each` on every file, or on standard input if there are none.
    pub fn each_path(
        &self,
        paths: &[PathBuf],
        mut each: impl FnMut(&Path) -> Result<Status>,
    ) -> Status {
        let mut status = Status::Solved;
        for path in self.or_stdin(paths) {
            if status >= Status::TimedOut || self.has_failed() {
                break;
            }
            self.announce(&input::name(&path), paths.len());
            status = status.max(each(&path).unwrap_or_else(|error| self.fail(&error)));
        }
        status
    }

    /// Like [`each_path`](Self::each_path), with each file read and decoded.
    pub fn each_input(
        &self,
        paths: &[PathBuf],
        mut each: impl FnMut(&Input) -> Result<Status>,
    ) -> Status {
        self.each_path(paths, |path| {
            let input = self.waiting(|| Input::read(path))?;
            input.check().map_or_else(|error| Ok(self.refuse(&input, &[error])), |()| each(&input))
        })
    }

    /// Runs `work` on each file, on any thread, and then `report` with its result, in order.
    pub fn each_input_in_parallel<R: Send + 'static>(
        &self,
        paths: &[PathBuf],
        work: impl Fn(&Input) -> R + Send + Sync + 'static,
        report: impl FnMut(&Input, R) -> Status,
    ) -> Status {
        // About the length of a puzzle that takes a millisecond.
        const LARGE: usize = 1500;
        let (paths, is_large) = (self.or_stdin(paths), |input: &Result<Input>| {
            input.as_ref().is_ok_and(|input| input.text.len() > LARGE)
        });
        let (total, work) = (paths.len(), move |input: Result<Input>| {
            input.map(|input| (input.check().map(|()| work(&input)), input))
        });
        let mut reporter =
            Reporter { session: self, report, total, done: 0, status: Status::Solved };
        let flow = self.in_order(
            paths.into_iter().map(|path| Input::read(&path)),
            |input| total > 1 && is_large(input),
            work,
            &mut reporter,
        );
        if flow.is_break() && reporter.done < total && reporter.status < Status::TimedOut {
            return reporter
                .status
                .max(self.stopped(&counted(total, "file"), &format!("{} done", reporter.done)));
        }
        reporter.status
    }

    fn or_stdin(&self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let paths = if paths.is_empty() { vec![PathBuf::from("-")] } else { paths.to_vec() };
        if paths.iter().any(|path| input::is_stdin(path)) && std::io::stdin().is_terminal() {
            self.note("reading from the keyboard; end with Ctrl-D, or see --help");
        }
        paths
    }

    fn announce(&self, name: &str, files: usize) {
        if files > 1 && self.is_terminal() {
            self.note(name);
        }
    }
}

struct Reporter<'s, F> {
    session: &'s Session,
    report: F,
    total: usize,
    done: usize,
    status: Status,
}

impl<R, F: FnMut(&Input, R) -> Status> Sink<Result<(Result<R, dlx_core::Diagnostic>, Input)>>
    for Reporter<'_, F>
{
    fn take(
        &mut self,
        result: Result<(Result<R, dlx_core::Diagnostic>, Input)>,
    ) -> ControlFlow<()> {
        self.status = self.status.max(match result {
            Ok((Ok(result), input)) => {
                self.session.announce(&input.name, self.total);
                (self.report)(&input, result)
            }
            Ok((Err(error), input)) => self.session.refuse(&input, &[error]),
            Err(error) => self.session.fail(&error),
        });
        self.done += 1;
        if self.status >= Status::TimedOut {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn progress(&self) -> (Option<f64>, String) {
        ((self.done > 0).then(|| self.done as f64 / self.total as f64), counted(self.done, "file"))
    }
}
