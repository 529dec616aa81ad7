//! Puts a puzzle's heading, grid and clues together.

use grizzly::{Diagram, Puzzle, Solution};

use super::clues;
use super::fit::{COMFORTABLE_LABELS, Fit, Text, Type};
use super::tables::{answer_table, blank_table, categories};
use crate::booklet;
use crate::html::{Document, escaped};

const STYLE: &str = include_str!("sheet.css");

/// An unsolved puzzle. Only the scale of its grid is left to settle.
pub(in crate::grid) struct Sheet {
    fit: Fit,
    content: String,
}

impl Sheet {
    /// `heading` is markup. The first sheet of a booklet must leave room for the `title_above`.
    pub fn new(puzzle: &Puzzle, number: usize, heading: &str, title_above: Option<&str>) -> Self {
        let diagram = Diagram::of(puzzle);
        let key = clues::key(puzzle);
        let mut notes = vec![key.clone()];
        if !diagram.shows_all() {
            notes.extend(puzzle.symbols().map(|symbols| symbols.join(" · ")));
        }
        let wordings = Vec::from_iter(clues::wordings(puzzle));
        let clues = wordings.iter().map(AsRef::as_ref).collect();
        let story = Some(puzzle.story()).filter(|story| !story.is_empty());
        let text =
            Text { title: title_above, story, clues, notes, table_lines: puzzle.positions() + 1 };
        let fit = Fit::of(&diagram, &text);

        let has_grid = fit.labels.is_some();
        let mut content = heading.to_owned() + &clues::story(puzzle);
        if has_grid {
            content += &format!("<figure>\n{}</figure>\n", diagram.to_svg(None));
        }
        if !has_grid || !diagram.shows_all() {
            content += &categories(puzzle);
        }
        let Type { size, columns } = fit.clues;
        let list = clues::list(puzzle);
        let list = format!("<ol style=\"font-size: {size}pt; columns: {columns}\">\n{list}</ol>\n");
        content += &if fit.runs_over { with_running_head(number, &list) } else { list };
        if !key.is_empty() {
            content += &format!("<p class=\"key\">{}</p>\n", escaped(&key));
        }
        if fit.has_table {
            content += &blank_table(puzzle);
        }
        Self { fit, content }
    }
}

/// A browser repeats the head of a table on each page that the table reaches.
fn with_running_head(number: usize, clues: &str) -> String {
    format!(
        "<div class=\"running\">\n<div class=\"head\">Clues of puzzle {number}</div>\n\
         <div>\n{clues}</div>\n</div>\n"
    )
}

/// The sheets in order, with all their grids to one scale. One that only fits if it is cramped has
/// a scale of its own, so that the others stay easy to write in.
pub(in crate::grid) fn lay_out(sheets: &[Sheet]) -> String {
    let largest_sizes = sheets.iter().filter_map(|sheet| sheet.fit.labels);
    let shared = largest_sizes.filter(|&size| size >= COMFORTABLE_LABELS).reduce(f64::min);
    let shared = shared.unwrap_or(COMFORTABLE_LABELS);
    let mut html = String::new();
    for Sheet { fit, content } in sheets {
        let class = if fit.runs_over { "puzzle long" } else { "puzzle" };
        let labels = fit.labels.map_or(shared, |largest| largest.min(shared));
        html += &format!(
            "<section class=\"{class}\" style=\"--labels: {labels:.2}pt\">\n{content}</section>\n"
        );
    }
    html
}

/// A solution as a table, and then as ticks and crosses if there is room for those.
pub(in crate::grid) fn solved(puzzle: &Puzzle, solution: &Solution) -> String {
    let diagram = Diagram::of(puzzle);
    let text =
        Text { title: Some("Solutions"), table_lines: puzzle.positions() + 1, ..Text::default() };
    let mut content = answer_table(puzzle, solution);
    if let Some(labels) = Fit::of(&diagram, &text).labels {
        let grid = diagram.to_svg(Some(solution));
        content += &format!("<figure style=\"--labels: {labels:.2}pt\">\n{grid}</figure>\n");
    }
    format!("<section class=\"puzzle\">\n{content}</section>\n")
}

/// The whole file, for a body that has sheets.
pub(in crate::grid) fn document(title: &str, body: &str) -> String {
    Document { title, style: &[booklet::STYLE, STYLE].concat(), body }.to_html()
}
