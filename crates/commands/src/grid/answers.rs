//! Finds the answers in a file, in all the forms that solutions are printed in.

use super::content::Content;
use super::split::{Block, JsonValues, has_content, looks_like_json};
use crate::input::Splitter;
use crate::input::check_plain;

/// In the text of a new puzzle, this line comes before its solution.
pub(super) const SOLUTION_HEADING: &str = "# Solution:";
/// Each line of that solution starts so.
pub(super) const SOLUTION_INDENT: &str = "#   ";
/// How the steps of an explanation start. Its solution follows as a block of its own.
const FIRST_STEP: &str = "1. Line";

/// A proposed solution, whose words have not been looked up yet.
#[derive(Debug)]
pub struct Answer {
    /// Where it starts in its file, from 1.
    pub(super) line: usize,
    pub(super) content: Content,
}

/// Cuts a file into answers: JSON values, or text between blank lines.
#[derive(Default)]
pub struct Answers {
    lines_read: usize,
    json: JsonValues,
    has_json: bool,
    block: Block,
    is_below_heading: bool,
}

impl Splitter for Answers {
    type Item = Answer;

    fn push(&mut self, line: &str, answers: &mut Vec<Answer>) {
        self.lines_read += 1;
        self.has_json |= looks_like_json(line);
        if self.has_json {
            self.end_block(answers);
            answers.extend(self.json.push(self.lines_read, line).map(Answer::of_json));
        } else if line.trim().is_empty() {
            self.end_block(answers);
        } else if line.trim() == SOLUTION_HEADING {
            // What came before it was the puzzle.
            self.block = Block::default();
            self.is_below_heading = true;
        } else if let Some(line) =
            line.strip_prefix(SOLUTION_INDENT).filter(|_| self.is_below_heading)
        {
            self.block.push(self.lines_read, line);
        } else if has_content(line) {
            self.block.push(self.lines_read, line);
        }
    }

    fn finish(mut self, answers: &mut Vec<Answer>) {
        self.end_block(answers);
        answers.extend(self.json.finish().map(Answer::of_json));
    }
}

impl Answers {
    fn end_block(&mut self, answers: &mut Vec<Answer>) {
        self.is_below_heading = false;
        let block =
            self.block.take().filter(|block| !block.text.trim_start().starts_with(FIRST_STEP));
        answers.extend(block.map(Answer::of_text));
    }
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
