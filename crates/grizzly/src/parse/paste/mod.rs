//! Finds the parts of a puzzle that was pasted whole, with no `%%` to show where its clues start.
//!
//! [`lists`] finds all that is shaped like a row, and [`selection`] picks the rows among them.
//! [`inline`] and [`positions`] add rows that only the story gives, and [`several`] parts one puzzle from the next.

mod inline;
mod lists;
mod positions;
mod selection;
mod several;

use std::ops::Range;

use super::clue_list::starts_formally;
use super::fault::Fault;
use super::lines::Line;
use super::list::{List, into_rows};
use super::marker::split_marker;
use super::prose::{is_clue_heading, is_decoration, is_heading, is_question};
use super::rows::Row;

/// What a heading above the rows or the story is about.
const TOPICS: [&str; 14] = [
    "categories",
    "attributes",
    "options",
    "items",
    "rows",
    "characteristics",
    "values",
    "lists",
    "story",
    "backstory",
    "background",
    "introduction",
    "setup",
    "scenario",
];

pub(super) struct Parts<'t> {
    pub rows: Vec<Row<'t>>,
    /// All the lines that are no rows, clues or headings.
    pub story: Vec<Line<'t>>,
    /// Perhaps with closing words after them.
    pub clues: Vec<Line<'t>>,
}

/// `lines` are those of `text`. `None` if there are no rows.
pub(super) fn parts<'t>(text: &'t str, lines: &[Line<'t>]) -> Result<Option<Parts<'t>>, Fault<'t>> {
    let lines: Vec<Line<'t>> =
        lines.iter().copied().filter(|line| !is_decoration(line.text)).collect();
    if let Some(later) = several::later_puzzles(&lines).first() {
        let help = "put each in a file of its own, or number the clues of each";
        return Err(Fault::new(later.first_row.text, "these are the rows of another puzzle", help));
    }
    let found = selection::rows(lists::find(text, &lines), &lines);
    let clue_range = match found.first().zip(found.last()) {
        Some((first, last)) => clue_range(&lines, first.lines.start..last.lines.end),
        None => start_of_clues(&lines, 0..lines.len()).unwrap_or(lines.len())..lines.len(),
    };
    let mut is_row = vec![false; lines.len()];
    for row in &found {
        is_row[row.lines.clone()].fill(true);
    }
    let mut story = Vec::new();
    let mut clues = Vec::new();
    for (index, &line) in lines.iter().enumerate().filter(|&(index, _)| !is_row[index]) {
        if clue_range.contains(&index) || starts_formally(line.text) {
            clues.push(line);
        } else if !is_clue_heading(line.text) && !is_heading(line.text, &TOPICS) {
            story.push(line);
        }
    }
    let mut lists: Vec<List<'t>> = found.into_iter().map(|row| row.list).collect();
    let has_own_lines = !lists.is_empty();
    lists.extend(inline::lists(text, &story, &lists, &clues));
    // One list in a story, and no other, makes no puzzle.
    if !has_own_lines && lists.len() < 2 {
        return Ok(None);
    }
    let mut rows = into_rows(lists);
    if let Some(positions) = positions::in_story(text, &story, &rows)? {
        rows.insert(0, positions);
    }
    Ok(Some(Parts { rows, story, clues }))
}

/// Where the clues are among `lines`, given where the `rows` are: below them, or else above.
fn clue_range(lines: &[Line<'_>], rows: Range<usize>) -> Range<usize> {
    let below = rows.end..lines.len();
    if let Some(start) = start_of_clues(lines, below.clone()) {
        return start..below.end;
    }
    let has_statement = lines[below.clone()].iter().any(|line| !is_question(line.text));
    let has_heading_above = lines[..rows.start].iter().any(|line| is_clue_heading(line.text));
    let is_numbered_above = lines[..rows.start].iter().filter(|line| is_marked(line)).count() > 1;
    let are_above = if has_statement { has_heading_above && is_numbered_above } else { true };
    match start_of_clues(lines, 0..rows.start).filter(|_| are_above) {
        Some(start) => start..rows.start,
        None => below,
    }
}

/// The line after a heading, or else the first line with a number or a bullet, if most of the
/// lines from there on are not bare clues.
fn start_of_clues(lines: &[Line<'_>], range: Range<usize>) -> Option<usize> {
    let headings = range.clone().filter(|&index| is_clue_heading(lines[index].text));
    // Rules for solving may have a heading too, above that of the clues.
    let is_plainest = |&index: &usize| is_heading(lines[index].text, &["clues"]);
    if let Some(heading) = headings.clone().find(is_plainest).or(headings.clone().next()) {
        return Some(heading + 1);
    }
    let first = range.clone().find(|&index| is_marked(&lines[index]))?;
    let marked = range.clone().filter(|&index| is_marked(&lines[index])).count();
    (marked > 1 || first == range.start).then_some(first)
}

/// Whether a line has a number or a bullet, and is no question.
fn is_marked(line: &Line<'_>) -> bool {
    split_marker(line.text).is_some() && !is_question(line.text)
}
