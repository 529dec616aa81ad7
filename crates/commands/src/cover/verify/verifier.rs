//! Takes a file of answers line by line, and works out their format.
//!
//! Where columns are named by numbers, `0 2` may be a row's text or two rows' numbers. Lines are
//! then held back until one can be only the one or the other. So are those that may
//! be a row's name or its number, where rows are named by numbers.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::mem;

use dlx_core::Document;

use super::answers::{Answers, Line};
use super::judge::Judge;
use super::line;
use super::report::Report;
use super::rows::RowIndex;
use crate::cover::solution::Format;
use crate::input::is_fence;
use crate::verify::{Finding, Verified};

/// If so many lines leave the format open, later ones are not waited for.
const MOST_HELD: usize = 10_000;
/// No row that numpy wraps is longer, so a bracket that is still open was never closed.
const LONGEST_WRAPPED_ROW: usize = 16 << 20;

/// Tests answers to one problem, in any format that [`Solution`](crate::cover::Solution) has.
pub struct Verifier<'d> {
    document: &'d Document<'d>,
    judge: Judge<'d>,
    /// Built when it is first needed, since it is as large as the problem.
    index: OnceCell<RowIndex<'d>>,
    state: State<'d>,
    /// The start of a row or a record whose bracket is still open.
    unclosed: Option<Line>,
    lines: usize,
    has_answers: bool,
}

enum State<'d> {
    /// The format is not known, and these lines wait for it.
    Holding(Vec<Line>),
    Reading(Answers<'d>),
    /// The format could not be told, and that has been said.
    GivenUp,
}

impl<'d> Verifier<'d> {
    /// With no `format`, the answers show it. JSON may stand among answers of any.
    pub fn new(document: &'d Document<'d>, format: Option<Format>) -> Self {
        let state = match format {
            Some(format) => State::Reading(Answers::new(document, format)),
            None => State::Holding(Vec::new()),
        };
        let index = OnceCell::new();
        Self {
            document,
            judge: Judge::new(document),
            index,
            state,
            unclosed: None,
            lines: 0,
            has_answers: false,
        }
    }

    /// Takes the next line, and gives the findings that it completes.
    pub fn push(&mut self, text: &str) -> Vec<Verified> {
        self.lines += 1;
        let mut findings = Vec::new();
        if is_fence(text) {
            return findings;
        }
        // A record that was cut short must not take the next one with it.
        let is_cut_short = |start: &mut Line| text == "{" && start.text.starts_with("{\n");
        if let Some(start) = self.unclosed.take_if(is_cut_short) {
            findings = self.take(start);
        }
        let mut line =
            self.unclosed.take().unwrap_or(Line { number: self.lines, text: String::new() });
        line.text += text;
        let goes_on = self.is_spread_out(&line.text, text) || self.is_wrapped(&line.text, text);
        if goes_on && line.text.len() < LONGEST_WRAPPED_ROW {
            line.text.push('\n');
            self.unclosed = Some(line);
        } else {
            findings.extend(self.take(line));
        }
        self.has_answers |= !findings.is_empty();
        findings
    }

    /// Takes the place of a line that could not be had for this reason. Its answer is invalid.
    pub fn push_unread(&mut self, reason: &str) -> Vec<Verified> {
        self.lines += 1;
        self.has_answers = true;
        let line = self.unclosed.take().map_or(self.lines, |start| start.number);
        let finding = Finding::Invalid { error: reason.to_owned() };
        let mut findings = self.settle();
        match &mut self.state {
            State::Holding(_) => findings.push(Verified { finding, line }),
            State::Reading(answers) => findings.extend(answers.push_fault(finding, line)),
            State::GivenUp => {}
        }
        findings
    }

    /// The findings that the end of the file completes. A file with no answer is invalid.
    pub fn finish(mut self) -> Vec<Verified> {
        let mut findings = self.unclosed.take().map_or(Vec::new(), |line| self.take(line));
        findings.extend(self.settle());
        findings.extend(self.end_block());
        if findings.is_empty() && !self.has_answers {
            let finding = Finding::Invalid { error: "there is no answer".to_owned() };
            findings.push(Verified { finding, line: 1 });
        }
        findings
    }

    fn index(&self) -> &RowIndex<'d> {
        self.index.get_or_init(|| RowIndex::new(self.document))
    }

    fn is_row(&self, text: &str) -> bool {
        // In Knuth's format the first word settles most lines, with no need for the index.
        (self.document.is_table() || self.starts_with_column(text))
            && self.index().find(text).is_some()
    }

    fn is_name(&self, text: &str) -> bool {
        self.document.is_table() && !self.judge.rows_named_by(text).is_empty()
    }

    fn starts_with_column(&self, text: &str) -> bool {
        let first_name = text.split_whitespace().find(|word| !word.starts_with('|'));
        let is_column = |word: &str| {
            let name = word.split_once(':').map_or(word, |(name, _)| name);
            self.document.matrix().column_named(name).is_some()
        };
        first_name.is_some_and(is_column)
    }

    /// Whether `text` is a row, unless it is only another spelling of one that dlx itself would print
    /// for row numbers, as `0 1` is of `0,1`.
    fn is_meant_as_row(&self, text: &str) -> bool {
        let is_chance = || {
            self.document.is_table()
                && line::is_printed_list(text)
                && !self.index().is_verbatim(text)
        };
        self.is_row(text) && !is_chance()
    }

    /// Whether `json`, which ends in `last_line`, has its bracket on a line of its own, as jq prints
    /// it, and is not yet closed.
    fn is_spread_out(&self, json: &str, last_line: &str) -> bool {
        let (open, close) = match json.as_bytes() {
            [b'{'] | [b'{', b'\n', ..] => ("{", '}'),
            [b'['] | [b'[', b'\n', ..] => ("[", ']'),
            _ => return false,
        };
        let is_open = !last_line.contains(close) || line::is_unfinished_json(json);
        is_open && !self.is_row(open)
    }

    /// Whether `row`, which ends in `last_line`, goes on in the next line.
    fn is_wrapped(&self, row: &str, last_line: &str) -> bool {
        let is_in_brackets = || {
            row.trim_start().starts_with(['[', '{', '('])
                && !last_line.contains([']', '}', ')'])
                && self.index().has_wrapped_rows()
        };
        let is_in_quotes = || row.contains('"') && self.index().starts_wrapped_row(row);
        self.document.is_table() && (is_in_brackets() || is_in_quotes())
    }

    /// Where a column is named `#1`, a line that starts so is meant as a row, be it one or not.
    fn is_comment(&self, text: &str) -> bool {
        let is_column = || {
            !text.trim_start().starts_with('|')
                && !self.document.is_table()
                && self.starts_with_column(text)
        };
        line::is_comment(text) && !self.is_row(text) && !self.is_name(text) && !is_column()
    }

    fn take(&mut self, line: Line) -> Vec<Verified> {
        if self.is_comment(&line.text) {
            return Vec::new();
        }
        if line::is_json(&line.text) && !self.is_row(&line.text) && !self.is_name(&line.text) {
            return self.take_json(&line);
        }
        let format = match &self.state {
            State::Holding(held) => self.format_shown_by(&line, held),
            State::Reading(_) => return self.read(vec![line]),
            State::GivenUp => return Vec::new(),
        };
        let State::Holding(held) = &mut self.state else { return Vec::new() };
        held.push(line);
        match format {
            Some(format) => self.start(format),
            None if held.len() > MOST_HELD => self.settle(),
            None => Vec::new(),
        }
    }

    fn take_json(&mut self, line: &Line) -> Vec<Verified> {
        let mut findings = self.settle();
        findings.extend(self.end_block());
        let finding = match line::json(&line.text) {
            Ok(claim) => self.judge.test(&claim),
            Err(_) if Report::is_meant_by(&line.text) => Report::test(&line.text, &self.judge),
            Err(error) => Finding::Invalid { error },
        };
        findings.push(Verified { finding, line: line.number });
        findings
    }

    /// The one format that `line` can have, below the lines that are `held`.
    fn format_shown_by(&self, line: &Line, held: &[Line]) -> Option<Format> {
        if line.text.trim().is_empty() {
            return None;
        }
        let is_name = self.is_name(&line.text);
        match (self.is_row(&line.text), self.is_list_of_rows(&line.text)) {
            (false, false) if is_name => Some(Format::Names),
            (false, true) if is_name => None,
            (true, false) => Some(Format::Text),
            (false, true) => Some(Format::Rows),
            (true, true) => {
                // Only the text of rows has blank lines between answers.
                let is_after_block = matches!(held, [.., row, blank]
                    if blank.text.trim().is_empty() && self.is_row(&row.text));
                let could_be_empty_answer = || self.document.matrix().verify(&[]).is_ok();
                (is_after_block && !could_be_empty_answer()).then_some(Format::Text)
            }
            (false, false) => None,
        }
    }

    /// Whether `text` is numbers of different rows.
    fn is_list_of_rows(&self, text: &str) -> bool {
        let mut seen = HashSet::new();
        let is_new_row = |row: usize| row < self.document.matrix().rows() && seen.insert(row);
        line::row_numbers(text).is_ok_and(|rows| rows.into_iter().all(is_new_row))
    }

    /// Decides about the lines that are held, though none has shown its format.
    fn settle(&mut self) -> Vec<Verified> {
        let State::Holding(held) = &self.state else { return Vec::new() };
        if held.is_empty() {
            return Vec::new();
        }
        if let Some(name) = held.iter().find(|line| self.is_name(&line.text))
            && !self.are_all_right(held, Format::Rows)
            && self.are_all_right(held, Format::Names)
        {
            let doubt = Self::doubt(name, "a row's name or its number", "names");
            self.state = State::GivenUp;
            return vec![doubt];
        }
        let Some(ambiguous) = held.iter().find(|line| self.is_meant_as_row(&line.text)) else {
            let is_text = |Line { text, .. }: &Line| match line::row_numbers(text) {
                Ok(_) => !self.is_list_of_rows(text) && self.index().is_bits(text),
                Err(_) => self.index().is_like_a_row(text),
            };
            let format = if held.iter().any(is_text) { Format::Text } else { Format::Rows };
            return self.start(format);
        };
        if self.are_all_right(held, Format::Text) && self.are_all_right(held, Format::Rows) {
            return self.start(Format::Text);
        }
        let doubt = Self::doubt(ambiguous, "a row or a list of row numbers", "text");
        self.state = State::GivenUp;
        vec![doubt]
    }

    /// Says that `line` has two `readings`: as row numbers, and in the `other` format.
    fn doubt(line: &Line, readings: &str, other: &str) -> Verified {
        let shown = line::quoted(&line.text);
        let error =
            format!("{shown} could be {readings}; add `--format {other}` or `--format rows`");
        Verified { finding: Finding::Invalid { error }, line: line.number }
    }

    fn are_all_right(&self, lines: &[Line], format: Format) -> bool {
        let mut answers = Answers::new(self.document, format);
        let mut findings: Vec<Verified> =
            lines.iter().filter_map(|line| answers.push(line, || self.index())).collect();
        findings.extend(answers.end_block(|| self.index()));
        findings.iter().all(|verified| verified.finding == Finding::Right)
    }

    fn start(&mut self, format: Format) -> Vec<Verified> {
        let reading = State::Reading(Answers::new(self.document, format));
        match mem::replace(&mut self.state, reading) {
            State::Holding(held) => self.read(held),
            _ => Vec::new(),
        }
    }

    fn read(&mut self, lines: Vec<Line>) -> Vec<Verified> {
        let State::Reading(answers) = &mut self.state else { return Vec::new() };
        let index = || self.index.get_or_init(|| RowIndex::new(self.document));
        lines.iter().filter_map(|line| answers.push(line, index)).collect()
    }

    fn end_block(&mut self) -> Option<Verified> {
        let State::Reading(answers) = &mut self.state else { return None };
        answers.end_block(|| self.index.get_or_init(|| RowIndex::new(self.document)))
    }
}
