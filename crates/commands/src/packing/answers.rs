//! Finds the answers in a file, in all the forms that packings are printed in.

use polly::Puzzle;

use crate::input::{Splitter, is_fence};

/// A proposed packing, which has not been read yet.
#[derive(Debug)]
pub struct Answer {
    /// Where it starts in its file, from 1.
    pub(super) line: usize,
    pub(super) text: String,
}

/// Cuts a file into answers: pictures between blank lines, JSON values, or the pictures that a drawing
/// keeps in its `desc` elements.
#[derive(Default)]
pub struct Answers {
    lines_read: usize,
    /// The one that the last line was part of.
    open: Option<Answer>,
    place: Place,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Text,
    Json,
    Markup,
    Description,
}

impl Splitter for Answers {
    type Item = Answer;

    fn push(&mut self, line: &str, answers: &mut Vec<Answer>) {
        self.lines_read += 1;
        let content = line.trim();
        match self.place {
            Place::Markup if content == "<desc>" => self.place = Place::Description,
            Place::Markup => {}
            Place::Description if content == "</desc>" => self.close(Place::Markup, answers),
            Place::Description => self.append(line),
            Place::Text | Place::Json if content.starts_with('<') => {
                self.close(Place::Markup, answers)
            }
            Place::Text | Place::Json if content.is_empty() || is_fence(content) => {
                self.close(Place::Text, answers);
            }
            Place::Text if content.starts_with(['{', '[']) => self.start_json(line, answers),
            // What is inside a value that takes several lines is indented.
            Place::Json if line.starts_with('{') => self.start_json(line, answers),
            Place::Text | Place::Json => self.append(line),
        }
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
        let answer = self.open.get_or_insert(Answer { line: self.lines_read, text: String::new() });
        // A text that is past the limit is refused, whatever else it has.
        if answer.text.len() <= Puzzle::MAX_TEXT {
            answer.text.extend([line, "\n"]);
        }
    }

    fn close(&mut self, next: Place, answers: &mut Vec<Answer>) {
        answers.extend(self.open.take());
        self.place = next;
    }
}
