//! Streams files of puzzles beside a file of answers, and prints a finding for each answer.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use commands::input::{Described, Splitter};
use commands::words::counted;
use commands::{Record, Verifiable, Verified};

use crate::batches::Batches;
use crate::exit::Exit;
use crate::input::check_stdin_is_read_once;
use crate::session::Session;
use crate::stream::Stream;

/// What the help of every tool's `verify` says, above its examples.
pub const VERIFY_HELP: &str = "\
Prints a line for each answer: `right`, or `wrong`, `incomplete` or `invalid` and the reason.
Exits with 0 if all are right, 2 if any is invalid, and otherwise 1.
One puzzle may have any number of answers. Several puzzles take one each, in order.";

/// How a tool reads its kind of puzzle, and the answers to it.
pub trait Verifying {
    type Puzzles: Splitter<Item: Send + 'static> + Send + 'static;
    type Answers: Splitter<Item: Send + 'static> + Send + 'static;
    type Puzzle: Verifiable<Answer = Item<Self::Answers>>;

    fn puzzles(&self) -> Self::Puzzles;

    fn answers(&self) -> Self::Answers;

    /// Makes a puzzle of `file` ready, and shows a person what is amiss in it.
    fn prepare(&self, session: &Session, file: &str, item: Item<Self::Puzzles>) -> Self::Puzzle;

    fn open(&self, path: &Path) -> Result<Stream> {
        Stream::open(path)
    }
}

type Item<S> = <S as Splitter>::Item;

impl Session {
    /// Tests the answers of the file `answers`, or else each puzzle's own. One puzzle may have any
    /// number of answers. Several take one each, in order.
    pub fn verify(
        &self,
        kind: &impl Verifying,
        files: &[PathBuf],
        answers: Option<&Path>,
    ) -> Result<Exit> {
        if let Some(answers) = answers {
            check_stdin_is_read_once(files, answers, "the puzzles and the answers")?;
        }
        let stream = answers.map(|path| kind.open(path)).transpose()?;
        let mut run = Run {
            session: self,
            kind,
            answers: stream.map(|stream| Batches::new(stream, Described::new(kind.answers()))),
            waiting: VecDeque::new(),
            last_puzzle: None,
            puzzles: 0,
            unanswered: 0,
            worst: Exit::Solved,
        };
        let mut is_whole = true;
        let exit = self.each_path(files, |path| {
            // Past a file that cannot be read, nothing shows which answer is for which puzzle.
            if !is_whole && answers.is_some() {
                return Ok(Exit::Failed);
            }
            let ended = run.take_puzzles(path);
            is_whole = matches!(ended, Ok(Exit::Solved));
            ended
        });
        let exit = if is_whole { exit.max(run.take_other_answers()?) } else { exit };
        run.warn_of_shift();
        let exit = exit.max(run.worst);
        // A script would take success to mean that its answers are right.
        ensure!(run.puzzles > 0 || exit != Exit::Solved, "there is no puzzle to verify");
        Ok(exit)
    }
}

struct Run<'s, K: Verifying> {
    session: &'s Session,
    kind: &'s K,
    /// Those of `--answer`, if it is given.
    answers: Option<Batches<Described<K::Answers>>>,
    /// Those that have been read from it, and not yet tested.
    waiting: VecDeque<Item<K::Answers>>,
    last_puzzle: Option<K::Puzzle>,
    puzzles: usize,
    /// The puzzles that came after the last answer.
    unanswered: usize,
    /// Of the findings so far.
    worst: Exit,
}

impl<K: Verifying> Run<'_, K> {
    /// Tests an answer for each puzzle of a file. The exit code only says whether it got to the end.
    fn take_puzzles(&mut self, path: &Path) -> Result<Exit> {
        let stream = self.kind.open(path)?;
        let name = stream.name.clone();
        let batches = Batches::new(stream, self.kind.puzzles());
        let session = self.session;
        session.each_item(&name, "puzzle", batches, |item| self.take_puzzle(&name, item))
    }

    fn take_puzzle(&mut self, file: &str, item: Item<K::Puzzles>) -> Result<()> {
        let puzzle = self.kind.prepare(self.session, file, item);
        let verified = match self.answers {
            Some(_) => {
                let answer = self.next_answer()?;
                self.unanswered += usize::from(answer.is_none());
                puzzle.test(answer.as_ref())
            }
            None => puzzle.test_own(),
        };
        self.print(&verified);
        self.last_puzzle = Some(puzzle);
        self.puzzles += 1;
        Ok(())
    }

    fn next_answer(&mut self) -> Result<Option<Item<K::Answers>>> {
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
        let session = self.session;
        session.each_item("verify", "answer", batches, |answer| {
            self.print(&match &only_puzzle {
                Some(puzzle) => puzzle.test(Some(&answer)),
                None => K::Puzzle::surplus(&answer),
            });
            Ok(())
        })
    }

    /// A solver may print nothing for a puzzle that has no solution.
    fn warn_of_shift(&self) {
        let answers = self.puzzles - self.unanswered;
        if self.unanswered > 0 && answers > 0 {
            self.session.note(&format!(
                "only {} for {}: if one is left out, those after it go to the wrong puzzles",
                counted(answers, "answer"),
                counted(self.puzzles, "puzzle")
            ));
        }
    }

    fn print(&mut self, verified: &Verified) {
        self.session.say_record(verified);
        self.worst = self.worst.max(verified.status().into());
    }
}
