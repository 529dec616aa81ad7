//! `suds hint`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cli::input::check_stdin_is_read_once;
use cli::{Exit, Feed, Session};
use commands::words::counted;
use commands::{Request, sudoku};
use suds::{Attempt, Reach, Reader, Record};

use crate::argument;
use crate::reasoning::{Place, Reasoning};
use crate::source::Source;

pub const EXAMPLES: &str = "\
Examples:
  suds hint stuck.sud
  suds hint puzzle.sud --answer mine.txt --step
  suds hint puzzle.sud --answer mine.txt --format html > hint.html";

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    source: Source,

    /// Your grid as it stands, in any layout, with or without the givens and pencil marks; `-` is
    /// standard input
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,

    /// Give only the next deduction, even if it places no digit
    #[arg(long)]
    step: bool,

    /// How to print a hint
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: Format,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    /// Words, and on a terminal the grid
    #[default]
    #[value(alias = "plain")]
    Text,
    /// One web page, with a picture of each step
    Html,
}

impl Hint {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let request = sudoku::Hint { reach: if self.step { Reach::Step } else { Reach::Digit } };
        let reasoning = Reasoning::new(session, (self.format == Format::Html).then_some("Hint"));
        let Some(path) = &self.answer else {
            let reader = || self.source.reader().awaiting_entries();
            return Ok(reasoning.each_record(&self.source, reader, |place, record| {
                reasoning.answer(&place, &record, |puzzle| request.run(puzzle, session))
            }));
        };

        check_stdin_is_read_once(&self.source.files, path, "the puzzles and the answers")?;
        let answers = Feed::new(argument::stream(path)?, Reader::new().streaming().of_answers());
        let mut pairs = Pairs {
            reasoning: &reasoning,
            request,
            answers,
            last: None,
            puzzles: 0,
            unanswered: 0,
        };
        // Past a file that cannot be read, nothing shows which answer is for which puzzle.
        let mut is_in_step = true;
        let exit = session.each_path(&self.source.files, |path| {
            if !is_in_step {
                return Ok(Exit::Failed);
            }
            let puzzles_before = pairs.puzzles;
            let take = |place, record| pairs.take_puzzle(place, record).unwrap_or_else(|exit| exit);
            let ended = reasoning.each_record_of(path, self.source.reader(), take);
            is_in_step = pairs.puzzles > puzzles_before || matches!(ended, Ok(Exit::Solved));
            ended
        });
        if exit.is_cut_short() || !is_in_step {
            return Ok(exit);
        }
        Ok(exit.max(pairs.take_other_answers().unwrap_or_else(|exit| exit)))
    }
}

/// As for `verify`, one puzzle may have any number of answers, and several take one each, in order.
struct Pairs<'r> {
    reasoning: &'r Reasoning<'r>,
    request: sudoku::Hint,
    answers: Feed<Reader>,
    last: Option<(Place, Record)>,
    puzzles: usize,
    /// The puzzles that came after the last answer.
    unanswered: usize,
}

impl Pairs<'_> {
    fn take_puzzle(&mut self, place: Place, record: Record) -> Result<Exit, Exit> {
        let answer = self.answers.next(self.reasoning.session)?;
        self.puzzles += 1;
        self.unanswered += usize::from(answer.is_none());
        let exit = self.hint(&place, &record, answer.as_ref());
        self.last = Some((place, record));
        Ok(exit)
    }

    /// Those that are left are for the puzzle if there was only one, and are an error otherwise.
    fn take_other_answers(&mut self) -> Result<Exit, Exit> {
        let session = self.reasoning.session;
        let mut worst = Exit::Solved;
        if self.unanswered > 0 {
            let answers = counted(self.puzzles - self.unanswered, "answer");
            let puzzles = counted(self.puzzles, "puzzle");
            session.note(&format!("{}: it has {answers} for {puzzles}", self.answers.name));
        }
        while let Some((place, record)) = &self.last
            && !worst.is_cut_short()
            && !session.has_failed()
            && let Some(answer) = self.answers.next(session)?
        {
            if self.puzzles > 1 {
                let file = &self.answers.name;
                let surplus = format!("{file}:{}: no puzzle is left for this answer", answer.line);
                return Ok(session.fail(&surplus));
            }
            worst = worst.max(self.hint(place, record, Some(&answer)));
        }
        Ok(worst)
    }

    /// A puzzle with no answer has the hint that it would have alone.
    fn hint(&self, place: &Place, record: &Record, answer: Option<&Record>) -> Exit {
        let Self { reasoning, request, .. } = self;
        let session = reasoning.session;
        let (Ok(puzzle), Some(answer)) = (&record.puzzle, answer.and_then(Record::answer)) else {
            return reasoning.answer(place, record, |puzzle| request.run(puzzle, session));
        };
        match Attempt::new(puzzle, answer) {
            Ok(attempt) => {
                reasoning.answer(place, record, |puzzle| request.run_on(puzzle, &attempt, session))
            }
            Err(error) => reasoning.refuse_answer(place, &self.answers.name, &error),
        }
    }
}
