//! Gathers lines of a known format into answers, and judges each as it ends.

use dlx_core::Document;

use super::judge::Judge;
use super::line::{self, Claim, quoted};
use super::rows::{Group, RowIndex};
use crate::cover::solution::Format;
use crate::verify::{Finding, Verified};

/// A line of the answers, or the lines of one wrapped row or record.
pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

pub(super) struct Answers<'d> {
    judge: Judge<'d>,
    format: Format,
    /// A solution of no rows is printed as an empty line. Where it is none, such a line is skipped.
    allows_no_rows: bool,
    block: Option<Block>,
}

impl<'d> Answers<'d> {
    pub fn new(document: &'d Document<'d>, format: Format) -> Self {
        Self {
            judge: Judge::new(document),
            format,
            allows_no_rows: document.matrix().verify(&[]).is_ok(),
            block: None,
        }
    }

    /// Takes a line that is not JSON, and gives the finding on an answer that it ends.
    pub fn push<'i>(
        &mut self,
        line: &Line,
        index: impl Fn() -> &'i RowIndex<'i>,
    ) -> Option<Verified> {
        let is_blank = line.text.trim().is_empty();
        if is_blank && (self.block.is_some() || !self.allows_no_rows) {
            return self.end_block(index);
        }
        if self.format == Format::Rows {
            let finding = match line::row_numbers(&line.text) {
                Ok(rows) => self.judge.test(&Claim::of_rows(rows)),
                Err(error) => Finding::Invalid { error },
            };
            return Some(Verified { finding, line: line.number });
        }
        let block = self.block.get_or_insert_with(|| Block::new(line.number));
        // With more lines than the problem has rows, one is repeated, whatever follows.
        if !is_blank
            && block.mentions.len() + block.named.len() <= self.judge.document.matrix().rows()
        {
            match self.format {
                Format::Names => block.add_name(&line.text, &self.judge),
                Format::Text | Format::Rows => block.add(&line.text, index()),
            }
        }
        None
    }

    /// Takes a line that could not be read, which spoils the one answer that it is in.
    pub fn push_fault(&mut self, finding: Finding, line: usize) -> Option<Verified> {
        if self.format == Format::Rows {
            return Some(Verified { finding, line });
        }
        let block = self.block.get_or_insert_with(|| Block::new(line));
        block.fault.get_or_insert(finding);
        None
    }

    pub fn end_block<'i>(&mut self, index: impl Fn() -> &'i RowIndex<'i>) -> Option<Verified> {
        let block = self.block.take()?;
        let claim = || match self.format {
            Format::Names => Claim::of_rows(block.named),
            Format::Text | Format::Rows => Claim::of_rows(index().choose(&block.mentions)),
        };
        let finding = block.fault.unwrap_or_else(|| self.judge.test(&claim()));
        Some(Verified { finding, line: block.line })
    }
}

/// An answer that is written as the text or the names of its rows.
struct Block {
    line: usize,
    /// What each line could be.
    mentions: Vec<Group>,
    /// The row that each line names.
    named: Vec<usize>,
    /// What is already known to be wrong, after which the lines are not kept.
    fault: Option<Finding>,
}

impl Block {
    fn new(line: usize) -> Self {
        Self { line, mentions: Vec::new(), named: Vec::new(), fault: None }
    }

    fn add_name(&mut self, text: &str, judge: &Judge<'_>) {
        if self.fault.is_some() {
            return;
        }
        match judge.rows_named_by(text) {
            &[row] => self.named.push(row),
            [] => self.fault = Some(Finding::wrong(&format!("no row is named {}", quoted(text)))),
            rows => {
                let error = format!(
                    "{} is the name of {} rows, so give the answer as text or as row numbers",
                    quoted(text),
                    rows.len()
                );
                self.fault = Some(Finding::Invalid { error });
            }
        }
    }

    fn add(&mut self, text: &str, index: &RowIndex<'_>) {
        if self.fault.is_some() {
            return;
        }
        if let Some(group) = index.find(text) {
            self.mentions.push(group);
            return;
        }
        let shown = quoted(text);
        self.fault = Some(if index.is_like_a_row(text) {
            Finding::Wrong { reason: format!("there is no row {shown}") }
        } else if line::row_numbers(text).is_ok() {
            let error =
                format!("{shown} is a list of numbers, among answers that spell out their rows");
            Finding::Invalid { error }
        } else {
            let error = format!("{shown} is neither a row nor a list of row numbers");
            Finding::Invalid { error }
        });
    }
}
