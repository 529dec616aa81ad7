//! Reads a player's progress: tables as `verify` reads them, and lines of ticks and crosses.

use grizzly::{Heading, Progress, Puzzle};

use super::answers::{Answer, Answers, SOLUTION_INDENT};
use super::block::has_content;
use super::content::{Content, ambiguity};
use super::marks::{Fault, Line, MarkReader};
use super::verify::may_be_answer;
use crate::error::Error;
use crate::input::Splitter;
use crate::words::{counted, one_field};

/// What a program may call the fields of a record that lists a player's marks.
const LIST_NAMES: [&str; 4] = ["ticks", "crosses", "matches", "marks"];

/// A file of a player's progress, whose words have not been looked up yet.
#[derive(Debug)]
pub struct ProgressFile {
    name: String,
    lines: Vec<String>,
    /// Its paragraphs and JSON values.
    answers: Vec<Answer>,
}

impl ProgressFile {
    /// Messages call it `name`.
    pub fn new(name: &str, text: &str) -> Self {
        let lines = text.lines().map(str::to_owned).collect();
        Self { name: name.to_owned(), lines, answers: Answers::split(text) }
    }

    /// The progress on the puzzle with `index` among `count`. One puzzle takes the whole file.
    /// Several take a paragraph each.
    pub(super) fn read(
        &self,
        puzzle: &Puzzle,
        index: usize,
        count: usize,
    ) -> Result<Progress, Error> {
        let own = if count == 1 || self.answers.is_empty() {
            0..self.answers.len()
        } else if self.answers.len() == count {
            index..index + 1
        } else {
            let answers = counted(self.answers.len(), "answer");
            return Err(Error::refused(format!(
                "{} has {answers} for {count} puzzles; give one each, with a blank line between them",
                self.name
            )));
        };
        let mut progress = Progress::new(puzzle.clone());
        let mut reader = MarkReader::default();
        for index in own {
            let answer = &self.answers[index];
            // The headings that stand apart are in no answer.
            for line in self.lines_before(index) {
                reader.note_heading(line, progress.verifier());
            }
            let added = match &answer.content {
                Content::Text(_) => reader.read(&mut progress, &self.lines_of(answer)),
                Content::Absent => self.check_for_lists(index),
                other => reader.check_json().and_then(|()| add(&mut progress, other)),
            };
            added.map_err(|fault| self.refusal(answer, &fault))?;
        }
        Ok(progress)
    }

    /// The lines of an answer in text, with the comments among them, which its text has lost.
    fn lines_of<'a>(&'a self, answer: &'a Answer) -> Vec<Line<'a>> {
        let Content::Text(text) = &answer.content else { return Vec::new() };
        let mut in_file = self.lines.iter().skip(answer.line - 1).zip(answer.line..);
        let mut lines = Vec::new();
        for wanted in text.lines() {
            let mut found = None;
            for (line, number) in in_file.by_ref() {
                // A new puzzle's solution is written as comments.
                if line == wanted || line.strip_prefix(SOLUTION_INDENT) == Some(wanted) {
                    found = Some(number);
                    break;
                }
                if !has_content(line) {
                    lines.push((Some(number), line.as_str()));
                }
            }
            lines.push((found, wanted));
        }
        lines
    }

    /// A record with no answer has no marks, unless it lists them in a way that is not read.
    fn check_for_lists(&self, index: usize) -> Result<(), Fault> {
        let end = self.answers.get(index + 1).map_or(self.lines.len(), |next| next.line - 1);
        let lines = self.lines.get(self.answers[index].line - 1..end).unwrap_or_default();
        let is_field = |name: &&str| lines.iter().any(|line| line.contains(&format!("\"{name}\"")));
        match LIST_NAMES.into_iter().find(is_field) {
            None => Ok(()),
            Some(name) => {
                let reason = format!(
                    "the field `{name}` is not read; put the marks in `answer`, a line each"
                );
                Err(Fault { line: None, reason })
            }
        }
    }

    /// Those between the answer with `index` and the one before it.
    fn lines_before(&self, index: usize) -> &[String] {
        let last_line = |answer: &Answer| {
            self.lines_of(answer).last().and_then(|&(number, _)| number).unwrap_or(answer.line)
        };
        let start = self.answers[..index].last().map_or(0, last_line);
        self.lines.get(start..self.answers[index].line - 1).unwrap_or_default()
    }

    fn refusal(&self, answer: &Answer, fault: &Fault) -> Error {
        let line = fault.line.unwrap_or(answer.line);
        Error::refused(format!(
            "{}:{line}: {}; a match is written `a = b`, and a cross `a != b`",
            self.name,
            one_field(&fault.reason)
        ))
    }
}

fn add(progress: &mut Progress, content: &Content) -> Result<(), Fault> {
    match content {
        Content::Absent => Ok(()),
        Content::Unreadable(reason) => Err(Fault { line: None, reason: reason.clone() }),
        Content::Table(table) => Ok(progress.add_table(table)?),
        Content::Text(text) => add_text(progress, text),
        Content::Reply(text) => add_reply(progress, text),
        Content::Solution { solution, others } => {
            match others.iter().find(|(_, other)| may_be_answer(progress.verifier(), other)) {
                Some((name, _)) => Err(Fault { line: None, reason: ambiguity("solution", name) }),
                None => add(progress, solution),
            }
        }
    }
}

/// A field may have paragraphs of prose round the one that is its answer.
fn add_reply(progress: &mut Progress, text: &str) -> Result<(), Fault> {
    let mut as_a_whole = progress.clone();
    let Err(fault) = add_text(&mut as_a_whole, text) else {
        *progress = as_a_whole;
        return Ok(());
    };
    // A part may have lost the heading above it.
    if text.lines().any(|line| Heading::of(line) == Heading::Crosses) {
        return Err(fault);
    }
    let with_part = |part: &Answer| {
        let mut extended = progress.clone();
        add(&mut extended, &part.content).is_ok().then_some(extended)
    };
    let readable: Vec<Progress> =
        Answers::split(text).iter().filter_map(with_part).take(2).collect();
    let Ok([only]) = <[Progress; 1]>::try_from(readable) else { return Err(fault) };
    *progress = only;
    Ok(())
}

fn add_text(progress: &mut Progress, text: &str) -> Result<(), Fault> {
    let lines = Vec::from_iter(text.lines().map(|line| (None, line)));
    MarkReader::default().read(progress, &lines)
}
