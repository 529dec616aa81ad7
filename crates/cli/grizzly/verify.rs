//! `grizzly verify`, which streams its puzzles and its answers.

use std::collections::VecDeque;
use std::convert::identity;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use cli::{Exit, Session, Stream};
use commands::grid::{self, Answer, Answers, Entries, Entry};
use commands::words::counted;
use commands::{Collector, Host, Progress, Record, Verified};

use crate::batches::Batches;
use crate::place::excerpt;
use crate::source::Source;

pub const EXAMPLES: &str = "\
Prints a line for each answer: `right`, or `wrong`, `incomplete` or `invalid` and the reason.
One puzzle may have any number of answers. Several puzzles take one each, in order.

Examples:
  grizzly verify zebra.gr --answer mine.txt
  grizzly verify dataset.jsonl";

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    source: Source,

    /// The answers, as text, a table, CSV or JSON; `-` is standard input
    /// [default: each puzzle's own solution]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
}

impl Verify {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let files = &self.source.files;
        let is_stdin = |path: &PathBuf| path == Path::new("-");
        let puzzles_take_stdin = files.is_empty() || files.iter().any(is_stdin);
        ensure!(
            !(puzzles_take_stdin && self.answer.as_ref().is_some_and(is_stdin)),
            "the puzzles and the answers cannot both come from standard input"
        );
        let answers = self.answer.as_deref().map(Stream::open).transpose()?.map(Batches::new);
        let mut run = Run {
            session,
            answers,
            waiting: VecDeque::new(),
            last_puzzle: None,
            puzzles: 0,
            worst: Exit::Solved,
        };
        let mut is_whole = true;
        let exit = session.each_path(files, |path| {
            // Past a file that cannot be read, nothing shows which answer is for which puzzle.
            if !is_whole && self.answer.is_some() {
                return Ok(Exit::Failed);
            }
            let ended = run.take_puzzles(path);
            is_whole = matches!(ended, Ok(Exit::Solved));
            ended
        });
        let exit = if is_whole { exit.max(run.take_other_answers()?) } else { exit };
        Ok(exit.max(run.worst))
    }
}

struct Run<'s> {
    session: &'s Session,
    /// Those of `--answer`, if it is given.
    answers: Option<Batches<Answers>>,
    /// Those that have been read from it, and not yet tested.
    waiting: VecDeque<Answer>,
    last_puzzle: Option<grid::Verify>,
    puzzles: usize,
    /// Of the findings so far.
    worst: Exit,
}

impl Run<'_> {
    /// Tests an answer for each puzzle of a file. The exit code only says whether it got to the end.
    fn take_puzzles(&mut self, path: &Path) -> Result<Exit> {
        let stream = Stream::open(path)?;
        let name = stream.name.clone();
        let batches = Batches::<Entries>::new(stream);
        each_item(self.session, &name, "puzzle", batches, |entry| self.take_puzzle(&name, &entry))
    }

    fn take_puzzle(&mut self, file: &str, entry: &Entry) -> Result<()> {
        let read = entry.read();
        let input = excerpt(file, entry);
        match &read {
            Ok(puzzle) => self.session.warn(&input, puzzle.warnings()),
            Err(error) => self.worst = self.worst.max(self.session.report(&input, file, error)),
        }
        let puzzle = grid::Verify::new(entry, read);
        let verified = match self.answers {
            Some(_) => puzzle.test(self.next_answer()?.as_ref()),
            None => puzzle.test_own(entry),
        };
        self.print(&verified);
        self.last_puzzle = Some(puzzle);
        self.puzzles += 1;
        Ok(())
    }

    fn next_answer(&mut self) -> Result<Option<Answer>> {
        while self.waiting.is_empty()
            && let Some(batch) = self.answers.as_mut().and_then(Iterator::next)
        {
            self.waiting.extend(batch?);
        }
        Ok(self.waiting.pop_front())
    }

    /// Those that are left are for the puzzle if there was only one, and are surplus otherwise.
    fn take_other_answers(&mut self) -> Result<Exit> {
        let Some(unread) = self.answers.take() else { return Ok(Exit::Solved) };
        let waiting = Vec::from_iter(self.waiting.drain(..));
        let batches = std::iter::once(Ok(waiting)).chain(unread);
        let only_puzzle = self.last_puzzle.take().filter(|_| self.puzzles == 1);
        each_item(self.session, "verify", "answer", batches, |answer| {
            self.print(&match &only_puzzle {
                Some(puzzle) => puzzle.test(Some(&answer)),
                None => grid::Verify::surplus(&answer),
            });
            Ok(())
        })
    }

    fn print(&mut self, verified: &Verified) {
        self.session.say_record(verified);
        self.worst = self.worst.max(verified.status().into());
    }
}

/// Calls `each` on the items of `batches`, which messages call `noun`s of `name`. Output is flushed
/// whenever input is waited for.
fn each_item<T: Send + 'static>(
    session: &Session,
    name: &str,
    noun: &str,
    batches: impl Iterator<Item = Result<Vec<T>>> + Send + 'static,
    each: impl FnMut(T) -> Result<()>,
) -> Result<Exit> {
    let mut items = Items { each, noun, done: 0, ended: Ok(()) };
    let flow = session.in_order(batches, |_| false, identity, &mut items);
    session.end_progress();
    items.ended?;
    Ok(if flow.is_break() {
        session.stopped(name, &counted(items.done, noun))
    } else {
        Exit::Solved
    })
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
