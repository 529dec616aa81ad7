//! Finds the puzzles in a file: one text after another, or JSON records with a `puzzle` field.

use grizzly::Puzzle;

use super::answers::{SOLUTION_HEADING, SOLUTION_INDENT, STEPS_HEADING};
use super::block::{Block, has_content};
use super::entry::{Entry, puzzle_field};
use super::read::is_divider;
use super::values::{JsonValues, looks_like_json};
use crate::input::Splitter;

/// Cuts a file into puzzles. It gives at least one, if only an empty one.
///
/// In text, a second `%%` shows that the lines above it, back to a blank one, start another puzzle.
/// With no `%%` at all, the library says where each pasted puzzle starts.
#[derive(Default)]
pub struct Entries {
    lines_read: usize,
    json: JsonValues,
    /// From the first record on, every line is JSON, so that a spoilt one is still one record.
    has_json: bool,
    /// The lines since one that looks like JSON, while they may still be rows such as `["a"] ["b"]`.
    undecided: Block,
    /// How many of those have content.
    possible_rows: usize,
    block: Block,
    /// The length of the block's rows and its `%%` line, once that has come.
    head: Option<usize>,
    /// Whether the block has several `%%` lines, and so is no puzzle.
    is_spoilt: bool,
    /// The last line with content that came after a blank one, below the `%%`, or else the comments
    /// directly above that line.
    paragraph: Option<Start>,
    /// The first comment since a blank line, unless it is the solution of the puzzle above.
    story: Option<Start>,
    /// Whether the last line was part of a solution or of steps, in comments.
    is_in_solution: bool,
    follows_blank: bool,
}

#[derive(Clone, Copy)]
struct Start {
    /// In the block's text.
    offset: usize,
    line: usize,
}

impl Splitter for Entries {
    type Item = Entry;

    fn push(&mut self, line: &str, entries: &mut Vec<Entry>) {
        self.lines_read += 1;
        if self.has_json {
            self.push_json(self.lines_read, line, entries);
        } else if self.undecided.text.is_empty() && !looks_like_json(line) {
            self.push_text(self.lines_read, line, entries);
        } else {
            self.push_undecided(line, entries);
        }
    }

    fn finish(mut self, entries: &mut Vec<Entry>) {
        if self.has_pasted_json() {
            self.take_as_text(entries);
        } else if !self.undecided.text.is_empty() {
            self.start_json(entries);
        }
        if self.has_json {
            entries.extend(self.json.finish().map(Entry::of_json));
        } else if self.head.is_none() {
            let starts = Puzzle::later_puzzles_in(&self.block.text);
            entries.extend(self.block.split_at(&starts).into_iter().map(Entry::of_text));
        } else {
            entries.push(Entry::of_text(self.block));
        }
    }
}

/// JSON.
impl Entries {
    /// A `%%` shows that the lines were rows. A record, or more lines than any puzzle has rows,
    /// shows that they are JSON.
    fn push_undecided(&mut self, line: &str, entries: &mut Vec<Entry>) {
        self.undecided.push(self.lines_read, line);
        if is_divider(line) {
            return self.take_as_text(entries);
        }
        self.possible_rows += usize::from(has_content(line));
        let ends_record = line.trim_end().ends_with('}')
            && [line, &self.undecided.text].iter().any(|json| puzzle_field(json).is_ok());
        if ends_record || self.possible_rows > Puzzle::MAX_CATEGORIES {
            self.start_json(entries);
        }
    }

    /// Whether the undecided lines are part of a pasted puzzle, which may show the form of an answer.
    fn has_pasted_json(&self) -> bool {
        let is_below_pasted = self.head.is_none() && self.block.text.lines().any(has_content);
        is_below_pasted && !self.undecided.text.contains("\"puzzle\"")
    }

    fn take_as_text(&mut self, entries: &mut Vec<Entry>) {
        self.possible_rows = 0;
        let lines = std::mem::take(&mut self.undecided);
        for (number, line) in lines.numbered_lines() {
            self.push_text(number, line, entries);
        }
    }

    fn start_json(&mut self, entries: &mut Vec<Entry>) {
        self.has_json = true;
        let text = self.block.take().filter(|block| block.text.lines().any(has_content));
        entries.extend(text.map(Entry::of_text));
        let json = std::mem::take(&mut self.undecided);
        for (number, line) in json.numbered_lines() {
            self.push_json(number, line, entries);
        }
    }

    fn push_json(&mut self, number: usize, line: &str, entries: &mut Vec<Entry>) {
        entries.extend(self.json.push(number, line).map(Entry::of_json));
    }
}

/// Text.
impl Entries {
    fn push_text(&mut self, number: usize, line: &str, entries: &mut Vec<Entry>) {
        if is_divider(line) {
            if self.head.is_some() {
                entries.extend(self.cut().map(Entry::of_text));
            }
            self.block.push(number, line);
            self.head = Some(self.block.text.len());
            self.follows_blank = false;
            self.paragraph = None;
            self.story = None;
            return;
        }
        let here = Start { offset: self.block.text.len(), line: number };
        self.is_in_solution = [SOLUTION_HEADING, STEPS_HEADING].contains(&line.trim())
            || (self.is_in_solution && line.starts_with(SOLUTION_INDENT));
        if line.trim().is_empty() {
            self.follows_blank = true;
            self.story = None;
        } else if self.follows_blank && has_content(line) {
            self.follows_blank = false;
            self.paragraph = Some(self.story.take().unwrap_or(here));
        } else if self.is_in_solution {
            self.story = None;
        } else if self.follows_blank {
            self.story.get_or_insert(here);
        }
        self.block.push(number, line);
    }

    /// Takes off the puzzle before the last paragraph, if it is plain that it ends there.
    fn cut(&mut self) -> Option<Block> {
        let start = self.paragraph.filter(|start| self.is_spoilt || !self.is_clue(start.offset));
        self.is_spoilt = start.is_none();
        let Start { offset, line } = start?;
        let rows = self.block.text.split_off(offset);
        let puzzle = self.block.take();
        for (number, row) in (line..).zip(rows.lines()) {
            self.block.push(number, row);
        }
        puzzle
    }

    /// Whether the first line with content from `offset` on is a formal clue. A first row such as `1 2 3`
    /// may read as one too, where the puzzle before has those symbols.
    fn is_clue(&self, offset: usize) -> bool {
        let head = &self.block.text[..self.head.unwrap_or(0)];
        let line =
            self.block.text[offset..].lines().find(|line| has_content(line)).unwrap_or_default();
        let is_first_row = head.lines().find(|row| has_content(row)) == Some(line);
        // A row might also pass for a heading, or even for a sentence.
        let has_clue = |puzzle: Puzzle| {
            (puzzle.clues().len() > 0 && !puzzle.has_sentences()) || line.starts_with("group ")
        };
        !is_first_row
            && !is_series(line)
            && Puzzle::parse(&format!("{head}{line}")).is_ok_and(has_clue)
    }
}

/// Whether a line is all numbers or all single letters, and they ascend: `1 2 3`, or `A B C`.
fn is_series(line: &str) -> bool {
    let fields = line.split_whitespace().take_while(|&field| field != "#");
    let words = fields.map(|field| field.trim_end_matches(','));
    let numbers: Option<Vec<f64>> = words.clone().map(|word| word.parse().ok()).collect();
    let letter = |word: &str| word.parse().ok().filter(|c: &char| c.is_alphabetic());
    let letters: Option<Vec<char>> = words.map(letter).collect();
    numbers.is_some_and(|numbers| numbers.is_sorted())
        || letters.is_some_and(|letters| letters.is_sorted())
}
