//! Finds the answers in a file, in all the forms that packings are printed in.

use polly::Puzzle;
use serde::Deserialize;
use serde_json::Value;

use crate::input::{Splitter, is_fence};

/// A proposed packing, which has not been read yet.
#[derive(Debug)]
pub struct Answer {
    /// Where it starts in its file, from 1.
    pub(super) line: usize,
    /// Or else why it could not be had.
    pub(super) text: Result<String, String>,
}

/// Cuts a file into answers: pictures between blank lines, or JSON values.
#[derive(Default)]
pub struct Answers {
    lines_read: usize,
    /// The one that the last line was part of.
    open: Option<Open>,
    place: Place,
}

struct Open {
    line: usize,
    text: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Text,
    Json,
}

impl Splitter for Answers {
    type Item = Answer;

    fn push(&mut self, line: &str, answers: &mut Vec<Answer>) {
        self.lines_read += 1;
        let content = line.trim();
        match self.place {
            _ if content.is_empty() || is_fence(content) => {
                self.close(Place::Text, answers);
            }
            Place::Text if content.starts_with(['{', '[']) => self.start_json(line, answers),
            // What is inside a value that takes several lines is indented.
            Place::Json if line.starts_with('{') => self.start_json(line, answers),
            Place::Text | Place::Json => self.append(line),
        }
    }

    fn push_unread(&mut self, reason: &str, answers: &mut Vec<Answer>) -> bool {
        self.lines_read += 1;
        self.close(Place::Text, answers);
        answers.push(Answer { line: self.lines_read, text: Err(reason.to_owned()) });
        true
    }

    fn finish(mut self, answers: &mut Vec<Answer>) {
        self.close(Place::Text, answers);
    }
}

impl Answers {
    fn start_json(&mut self, line: &str, answers: &mut Vec<Answer>) {
        self.close(Place::Json, answers);
        self.append(line);
        // A program that writes a line and waits is not to wait for its next one.
        if serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok() {
            self.close(Place::Text, answers);
        }
    }

    fn append(&mut self, line: &str) {
        let answer = self.open.get_or_insert(Open { line: self.lines_read, text: String::new() });
        // A text that is past the limit is refused, whatever else it has.
        if answer.text.len() <= Puzzle::MAX_TEXT {
            answer.text.extend([line, "\n"]);
        }
    }

    fn close(&mut self, next: Place, answers: &mut Vec<Answer>) {
        self.place = next;
        let Some(answer) = self.open.take() else { return };
        match packings_within(&answer.text) {
            Some(packings) => {
                let apart = |it: &Value| Answer { line: answer.line, text: Ok(it.to_string()) };
                answers.extend(packings.iter().map(apart));
            }
            None => answers.push(Answer { line: answer.line, text: Ok(answer.text) }),
        }
    }
}

/// What `check` prints in JSON. Other fields are only skipped, so an ordinary record costs little.
#[derive(Deserialize)]
struct Report {
    examples: Vec<Value>,
}

/// The records of an array, or the examples of a report, if `text` has any.
fn packings_within(text: &str) -> Option<Vec<Value>> {
    if let Ok(items) = serde_json::from_str::<Vec<Value>>(text) {
        let has_record = items.iter().any(|item| item.get("solution").is_some());
        return has_record.then_some(items);
    }
    let Report { examples } = serde_json::from_str(text).ok()?;
    (!examples.is_empty()).then_some(examples)
}
