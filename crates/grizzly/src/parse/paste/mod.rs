//! Finds the parts of a puzzle that was pasted whole, with no `%%` to show where its clues start.
//!
//! [`lists`] finds all that is shaped like a row, and [`selection`] picks the rows among them.
//! [`inline`] and [`positions`] add rows that only the story gives, and [`several`] parts one puzzle from the next.
//! [`answer`] finds where the puzzle ends, if its answer follows.

mod answer;
mod inline;
mod lists;
mod positions;
mod selection;
mod several;

use std::ops::Range;

use super::closing;
use super::clue_list::starts_formally;
use super::falsehood;
use super::fault::Fault;
use super::lines::Line;
use super::list::{List, into_rows};
use super::marker::{printed_number, split_marker};
use super::prose::{
    after_clue_heading, is_clue_heading, is_decoration, is_heading, is_question, words,
};
use super::rows::Row;
use super::story::story_sentences;
use super::vocabulary::Vocabulary;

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

/// A heading with one of these adds to clues above it.
const ADDITIONS: [&str; 7] =
    ["more", "extra", "additional", "further", "bonus", "other", "continued"];
/// Each try reads the puzzle again, and no paste has more rules and tables above its answer.
const MOST_ANSWER_TRIES: usize = 8;

pub(super) struct Parts<'t> {
    pub rows: Vec<Row<'t>>,
    /// All the lines that are no rows, clues or headings.
    pub story: Vec<Line<'t>>,
    /// Perhaps with closing words after them.
    pub clues: Vec<Line<'t>>,
    /// The first line of an answer, or of other text that is set apart below the clues.
    pub unused: Option<Line<'t>>,
}

impl Parts<'_> {
    fn vocabulary(&self) -> Vocabulary {
        let mut vocabulary = Vocabulary::default();
        for row in &self.rows {
            vocabulary.add_row(&row.fields);
        }
        vocabulary
    }

    /// Whether it has a clue about its symbols, and not only rules for solving.
    fn is_whole(&self) -> bool {
        let vocabulary = self.vocabulary();
        self.rows.len() > 1 && self.clues.iter().any(|line| vocabulary.mentions(line.text) > 1)
    }
}

/// `lines` are those of `text`. `None` if there are no rows.
pub(super) fn parts<'t>(text: &'t str, lines: &[Line<'t>]) -> Result<Option<Parts<'t>>, Fault<'t>> {
    let undecorated = without_decoration(lines);
    if let Some(later) = several::later_puzzles(&undecorated).first() {
        let help = "put each in a file of its own, or number the clues of each";
        return Err(Fault::new(later.first_row.text, "these are the rows of another puzzle", help));
    }
    let parts = match above_answer(text, lines) {
        None => sort_lines(text, lines)?,
        parts => parts,
    };
    if let Some(parts) = &parts {
        // Markdown's largest headings are comments to the grizzly language.
        let headings = text.lines().filter(|line| line.starts_with("# "));
        let sentences = story_sentences(text, &undecorated).into_iter().chain(headings);
        falsehood::check(sentences, &parts.vocabulary())?;
    }
    Ok(parts)
}

fn without_decoration<'t>(lines: &[Line<'t>]) -> Vec<Line<'t>> {
    lines.iter().copied().filter(|line| !is_decoration(line.text)).collect()
}

/// The parts of a puzzle that has something other than clues set apart below it.
fn above_answer<'t>(text: &'t str, lines: &[Line<'t>]) -> Option<Parts<'t>> {
    answer::starts(text, lines).into_iter().take(MOST_ANSWER_TRIES).find_map(|start| {
        let mut parts = sort_lines(text, &lines[..start]).ok()?.filter(Parts::is_whole)?;
        for line in without_decoration(&lines[start..]) {
            if is_question(line.text) {
                // Questions have their own check.
                parts.clues.push(line);
            } else if !is_heading(line.text, &closing::TOPICS) {
                parts.unused = Some(line);
                break;
            }
        }
        Some(parts)
    })
}

/// Sorts `lines` into rows, story and clues.
fn sort_lines<'t>(text: &'t str, lines: &[Line<'t>]) -> Result<Option<Parts<'t>>, Fault<'t>> {
    let lines = without_decoration(lines);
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
    Ok(Some(Parts { rows, story, clues, unused: None }))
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
    let first_marked = range.clone().find(|&index| is_marked(&lines[index]));
    let has_first_clue = |index: usize| after_clue_heading(lines[index].text).is_some();
    let resumes = |index: usize| {
        let line = lines[index].text;
        let heading = line.split(':').next().unwrap_or(line);
        let next = after_clue_heading(line).or(lines.get(index + 1).map(|below| below.text));
        let counts_on = next.and_then(printed_number).is_some_and(|number| number > 1);
        (index > range.start && words(heading).any(|word| ADDITIONS.contains(&word.as_str())))
            || (counts_on && first_marked.is_some_and(|first| first < index))
    };
    let headings = range.clone().filter(|&index| {
        (is_clue_heading(lines[index].text) || has_first_clue(index)) && !resumes(index)
    });
    // Rules for solving may have a heading too, above that of the clues.
    let is_plainest =
        |&index: &usize| is_heading(lines[index].text, &["clues"]) || has_first_clue(index);
    if let Some(heading) = headings.clone().find(is_plainest).or(headings.clone().next()) {
        return Some(heading + usize::from(!has_first_clue(heading)));
    }
    let first = first_marked?;
    let marked = range.clone().filter(|&index| is_marked(&lines[index])).count();
    (marked > 1 || first == range.start).then_some(first)
}

/// Whether a line has a number or a bullet, and is no question.
fn is_marked(line: &Line<'_>) -> bool {
    split_marker(after_clue_heading(line.text).unwrap_or(line.text)).is_some()
        && !is_question(line.text)
}
