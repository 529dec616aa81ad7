//! Finds the answers in a file, in all the forms that solutions are printed in.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::split::{Block, JsonValues, has_content, json_fault, looks_like_json};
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

#[derive(Debug)]
pub(super) enum Content {
    /// Lines that only the puzzle's symbols can tell how to split.
    Text(String),
    Table(Vec<Vec<String>>),
    /// A record without a solution.
    Absent,
    /// What is wrong with it.
    Unreadable(String),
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

/// The fields of a record that may hold an answer.
#[derive(Deserialize)]
struct Fields<'j> {
    #[serde(borrow)]
    answer: Option<&'j RawValue>,
    #[serde(borrow)]
    solution: Option<&'j RawValue>,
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
        let content = json_content(block.text.trim());
        let content = content.unwrap_or_else(|error| Content::Unreadable(json_fault(&error)));
        Self { line: block.line, content }
    }
}

/// That of a record or of a bare table. Where a record has both, `solution` is the setter's and
/// `answer` is the one in question.
fn json_content(json: &str) -> serde_json::Result<Content> {
    if json.starts_with('[') {
        return json_table(json);
    }
    let Fields { answer, solution } = serde_json::from_str(json)?;
    match answer.or(solution).map(RawValue::get) {
        None => Ok(Content::Absent),
        Some(text) if text.starts_with('"') => Ok(Content::Text(serde_json::from_str(text)?)),
        Some(table) => json_table(table),
    }
}

fn json_table(json: &str) -> serde_json::Result<Content> {
    let word = |cell: Option<&RawValue>| match cell.map(RawValue::get) {
        None => Ok(String::new()),
        Some(text) if text.starts_with('"') => serde_json::from_str(text),
        // As it is written, since `4.50` is another symbol than `4.5`.
        Some(number) => Ok(number.to_owned()),
    };
    let lines: Vec<Vec<Option<&RawValue>>> = serde_json::from_str(json)?;
    let table = lines.into_iter().map(|line| line.into_iter().map(word).collect());
    Ok(Content::Table(table.collect::<Result<_, _>>()?))
}
