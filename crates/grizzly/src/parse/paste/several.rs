//! Finds where one pasted puzzle ends and the next begins.
//!
//! Another puzzle shows itself by rows that come below clues, and that have clues below them too.

use foldhash::HashSet;

use super::selection::is_plain;
use crate::model::Puzzle;
use crate::parse::closing::has_heading;
use crate::parse::lines::{Line, lines_with_content};
use crate::parse::list::List;
use crate::parse::marker::split_marker;
use crate::parse::prose::{is_clue_heading, is_question};
use crate::parse::vocabulary::Vocabulary;

/// One list alone may be part of a story or of a clue.
const FEWEST_ROWS: usize = 2;

impl Puzzle {
    /// For a text with no `%%`, the number of the line on which each puzzle after the first starts,
    /// from 1, as far as that is plain.
    #[doc(hidden)]
    pub fn later_puzzles_in(text: &str) -> Vec<usize> {
        let lines = lines_with_content(text, 0);
        let ends = later_puzzles(&lines).into_iter().map_while(|later| later.last_above);
        let all: Vec<&str> = text.lines().collect();
        let is_blank =
            |number: &usize| all.get(number - 1).is_some_and(|line| line.trim().is_empty());
        // A title may be a comment, so the next puzzle starts with all that is not blank.
        ends.filter_map(|end| (end.number + 1..).find(|number| !is_blank(number))).collect()
    }
}

pub(super) struct Later<'t> {
    pub first_row: Line<'t>,
    /// The last line of the puzzle above, if that is plain.
    last_above: Option<Line<'t>>,
}

pub(super) fn later_puzzles<'t>(lines: &[Line<'t>]) -> Vec<Later<'t>> {
    let mut scan = Scan::default();
    for &line in lines {
        match List::split(line.text) {
            Some(list) if is_plain(&list, true) => scan.pass_list(line, &list),
            // It may be a row, whatever bullet it has.
            Some(list) if list.label.is_some() && list.is_separated && scan.row_count > 0 => {}
            _ => scan.pass_other(line),
        }
    }
    scan.found
}

#[derive(Default)]
struct Scan<'t> {
    found: Vec<Later<'t>>,
    /// The symbols of the puzzle whose clues have begun, if there is one.
    symbols: Option<Vocabulary>,
    /// Its last line so far, if its clues have numbers or bullets.
    end: Option<Line<'t>>,
    /// The lists since then, which may be the next puzzle's rows.
    first_row: Option<Line<'t>>,
    row_count: usize,
    next_symbols: Vocabulary,
    previous: Option<Line<'t>>,
}

impl<'t> Scan<'t> {
    fn pass_list(&mut self, line: Line<'t>, list: &List<'t>) {
        let names_symbol =
            |symbols: &Vocabulary| list.label.is_some_and(|label| symbols.mentions(label) > 0);
        let is_of_symbols = |symbols: &Vocabulary| {
            let rows = list.items.iter().flat_map(|item| symbols.rows_in(&item.word));
            rows.collect::<HashSet<usize>>().len() >= list.items.len()
        };
        // `Ann: cat, tea` is a line of the answer.
        if self
            .symbols
            .as_ref()
            .is_some_and(|symbols| names_symbol(symbols) && is_of_symbols(symbols))
        {
            self.end = self.end.and(Some(line));
        } else {
            self.first_row.get_or_insert(line);
            self.row_count += 1;
            self.next_symbols.add_row(&list.items);
        }
        self.previous = Some(line);
    }

    fn pass_other(&mut self, line: Line<'t>) {
        let is_marked = split_marker(line.text).is_some_and(|(_, rest)| !rest.is_empty());
        if is_marked || is_clue_heading(line.text) {
            self.start_clues();
        }
        let follows_end =
            self.end.zip(self.previous).filter(|(end, previous)| end.number == previous.number);
        let is_closing = is_question(line.text) || has_heading(line.text);
        let goes_on = follows_end.is_some_and(|(end, _)| line.is_directly_below(end) || is_closing);
        if self.symbols.is_some() && (is_marked || goes_on) {
            self.end = Some(line);
        }
        self.previous = Some(line);
    }

    /// Takes the lists since the last clue for rows, if they are enough.
    fn start_clues(&mut self) {
        let symbols = std::mem::take(&mut self.next_symbols);
        let row_count = std::mem::take(&mut self.row_count);
        let Some(first_row) = self.first_row.take() else { return };
        if row_count < FEWEST_ROWS {
            return;
        }
        if self.symbols.is_some() {
            let last_above = self.end.take();
            self.found.push(Later { first_row, last_above });
        }
        self.symbols = Some(symbols);
    }
}
