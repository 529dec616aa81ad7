//! Reads a player's progress: tables as `verify` reads them, and lines of ticks and crosses.

use grizzly::{Flaw, Progress, Puzzle};

use super::answers::{Answer, Answers};
use super::cells::{cells, joined};
use super::content::{Content, rivalry};
use super::prose::is_introduction;
use super::verify::may_be_answer;
use crate::error::Error;
use crate::input::Splitter;
use crate::words::{counted, one_field};

/// A file of a player's progress, whose words have not been looked up yet.
#[derive(Debug)]
pub struct ProgressFile {
    name: String,
    text: String,
    /// Its paragraphs and JSON values.
    answers: Vec<Answer>,
}

/// Why something in the file cannot be read.
struct Fault {
    /// Counted from 0 among the lines of a text, if one line is to blame.
    index: Option<usize>,
    reason: String,
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self { index: None, reason: flaw.to_string() }
    }
}

impl ProgressFile {
    /// Messages call it `name`.
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned(), answers: Answers::split(text) }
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
            &self.answers[..]
        } else if self.answers.len() == count {
            &self.answers[index..=index]
        } else {
            let answers = counted(self.answers.len(), "answer");
            return Err(Error::refused(format!(
                "{} has {answers} for {count} puzzles; give one each, with a blank line between them",
                self.name
            )));
        };
        let mut progress = Progress::new(puzzle.clone());
        for answer in own {
            add(&mut progress, &answer.content).map_err(|fault| self.refusal(answer, &fault))?;
        }
        Ok(progress)
    }

    fn refusal(&self, answer: &Answer, fault: &Fault) -> Error {
        let mut line = answer.line;
        if let (Content::Text(text), Some(index)) = (&answer.content, fault.index) {
            // The answer's text has lost its comments, so the line is found again in the file.
            let wanted = text.lines().nth(index).unwrap_or_default();
            line +=
                self.text.lines().skip(line - 1).position(|own| own.ends_with(wanted)).unwrap_or(0);
        }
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
        Content::Unreadable(reason) => Err(Fault { index: None, reason: reason.clone() }),
        Content::Table(table) => Ok(progress.add_table(table)?),
        Content::Text(text) => add_text(progress, text),
        Content::Reply(text) => add_reply(progress, text),
        Content::Solution { solution, others } => {
            match others.iter().find(|(_, other)| may_be_answer(progress.verifier(), other)) {
                Some((name, _)) => Err(Fault { index: None, reason: rivalry("solution", name) }),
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

/// Each line is marks of its own, or else part of one table.
fn add_text(progress: &mut Progress, text: &str) -> Result<(), Fault> {
    let mut table = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let verifier = progress.verifier();
        let words = joined(&verifier.split(line).unwrap_or_default(), verifier);
        if is_introduction(line) && !words.iter().any(|word| verifier.knows(word)) {
            continue;
        }
        let at_line = |flaw: Flaw| Fault { index: Some(index), ..flaw.into() };
        if !progress.add_line(&words).map_err(at_line)? {
            table.push((index, line));
        }
    }
    let lines = Vec::from_iter(table.iter().map(|&(_, line)| line));
    let cells = cells(&lines.join("\n"), progress.verifier());
    progress.add_table(&cells).map_err(|flaw| {
        // A reason starts with the word that it is about, if there is one.
        let reason = flaw.to_string();
        let word = reason.split('`').nth(1).filter(|_| reason.starts_with('`'));
        let culprit = word.and_then(|word| table.iter().find(|(_, line)| line.contains(word)));
        Fault { index: culprit.or(table.first()).map(|&(index, _)| index), reason }
    })
}
