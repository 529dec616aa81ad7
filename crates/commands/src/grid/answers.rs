//! Finds the answers in a file, in all the forms that solutions are printed in.

use super::block::{Block, has_content};
use super::content::Content;
use super::prose::{are_alike, leads_on};
use super::values::{JsonValues, looks_like_json, starts_value};
use crate::input::{Splitter, check_plain, is_fence};

/// In the text of a new puzzle, this line comes before its solution.
pub(super) const SOLUTION_HEADING: &str = "# Solution:";
/// And this one before its steps.
pub(super) const STEPS_HEADING: &str = "# Steps:";
/// Each line below those starts so.
pub(super) const SOLUTION_INDENT: &str = "#   ";
/// How the steps of an explanation start. Its solution follows as a block of its own.
/// The first release cited lines.
const FIRST_STEPS: [&str; 3] = ["1. Clue ", "1. Line ", "1. Lines "];

/// A proposed solution, whose words have not been looked up yet.
#[derive(Debug)]
pub struct Answer {
    /// Where it starts in its file, from 1.
    pub(super) line: usize,
    pub(super) content: Content,
}

/// Cuts a file into answers: JSON values, or text between blank lines. The words that introduce an
/// answer, and those that touch its code fence, are no answer of their own.
#[derive(Default)]
pub struct Answers {
    lines_read: usize,
    json: JsonValues,
    block: Block,
    /// The last paragraph, if it leads on to an answer. It is one itself only if none comes.
    introduction: Option<Block>,
    is_in_fence: bool,
    last: Last,
}

/// What the lines since the last blank one have come to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Text,
    /// The next line is JSON too, so that a spoilt one is still one record.
    Json,
    SolutionHeading,
    OpeningFence,
    ClosingFence,
}

impl Splitter for Answers {
    type Item = Answer;

    fn push(&mut self, line: &str, answers: &mut Vec<Answer>) {
        self.lines_read += 1;
        if is_fence(line.trim_start()) {
            self.push_fence(answers);
        } else if line.trim().is_empty() {
            answers.extend(self.json.push(self.lines_read, line).map(Answer::of_json));
            self.end_block(answers);
            self.last = Last::Text;
        } else if self.is_json(line) {
            self.push_json(line, answers);
        } else {
            self.push_text(line);
        }
    }

    fn push_unread(&mut self, reason: &str, answers: &mut Vec<Answer>) -> bool {
        self.lines_read += 1;
        self.end_block(answers);
        answers.extend(self.json.finish().map(Answer::of_json));
        self.introduction = None;
        let content = Content::Unreadable(reason.to_owned());
        answers.push(Answer { line: self.lines_read, content });
        true
    }

    fn finish(mut self, answers: &mut Vec<Answer>) {
        self.end_block(answers);
        answers.extend(self.json.finish().map(Answer::of_json));
        answers.extend(self.introduction.map(Answer::of_text));
    }
}

impl Answers {
    fn push_fence(&mut self, answers: &mut Vec<Answer>) {
        answers.extend(self.json.finish().map(Answer::of_json));
        if self.last == Last::OpeningFence && self.block.text.is_empty() {
            self.introduction = None;
            answers.push(Answer { line: self.lines_read - 1, content: Content::Absent });
        } else if self.is_in_fence {
            self.end_block(answers);
        }
        self.is_in_fence = !self.is_in_fence;
        self.last = if self.is_in_fence { Last::OpeningFence } else { Last::ClosingFence };
    }

    fn is_json(&self, line: &str) -> bool {
        let is_record = || line.trim_start().starts_with('{');
        self.json.is_in_value()
            || self.last == Last::Json
            || (looks_like_json(line) && (is_record() || starts_value(line)))
    }

    fn push_json(&mut self, line: &str, answers: &mut Vec<Answer>) {
        if self.last == Last::OpeningFence {
            self.block = Block::default();
        }
        self.end_block(answers);
        self.introduction = None;
        self.last = Last::Json;
        answers.extend(self.json.push(self.lines_read, line).map(Answer::of_json));
    }

    fn push_text(&mut self, line: &str) {
        if line.trim() == SOLUTION_HEADING {
            // What came before it was the puzzle.
            self.block = Block::default();
            self.last = Last::SolutionHeading;
            return;
        }
        let line = match line.strip_prefix(SOLUTION_INDENT) {
            Some(rest) if self.last == Last::SolutionHeading => rest,
            _ if has_content(line) && self.last != Last::ClosingFence => line,
            _ => return,
        };
        if self.last == Last::OpeningFence {
            self.block = Block::default();
            self.last = Last::Text;
        }
        self.block.push(self.lines_read, line);
    }

    fn end_block(&mut self, answers: &mut Vec<Answer>) {
        let Some(block) = self.block.take().filter(|block| !is_explanation(&block.text)) else {
            return;
        };
        let earlier = self.introduction.take();
        if leads_on(&block.text) {
            let unanswered = earlier.filter(|earlier| are_alike(&earlier.text, &block.text));
            answers.extend(unanswered.map(Answer::of_text));
            self.introduction = Some(block);
        } else {
            answers.push(Answer::of_text(block));
        }
    }
}

/// `1. Linette` and `1. Clue Ann` start answers.
fn is_explanation(text: &str) -> bool {
    let mut rests = FIRST_STEPS.iter().filter_map(|start| text.trim_start().strip_prefix(start));
    rests.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('“'))
}

impl Answer {
    /// The solution that is written as comments in a puzzle's `text`, if there is one.
    pub(super) fn in_comments(text: &str, lines_above: usize) -> Option<Self> {
        let heading = text.lines().position(|line| line.trim() == SOLUTION_HEADING)?;
        let mut block = Block::default();
        for (index, line) in text.lines().enumerate().skip(heading + 1) {
            let Some(line) = line.strip_prefix(SOLUTION_INDENT) else { break };
            block.push(lines_above + index + 1, line);
        }
        block.take().map(Self::of_text)
    }

    fn of_text(block: Block) -> Self {
        let fault = block.excess().or_else(|| Some(check_plain(&block.text).err()?.to_string()));
        let content = fault.map_or(Content::Text(block.text), Content::Unreadable);
        Self { line: block.line, content }
    }

    pub(super) fn of_json(block: Block) -> Self {
        Self { line: block.line, content: Content::of_json(block.text.trim()) }
    }
}
