//! A puzzle's symbols in tables: its answer, and what stands in for a grid too large to print.

use grizzly::{Puzzle, Solution};

use super::direction::direction;
use crate::grid::json::names;
use crate::html::{escaped, isolated};
use crate::input::HIDDEN_SOLUTION;

/// A line for each position, below the categories' names. The same follows as hidden text, for
/// `grizzly verify`.
pub(in crate::grid) fn answer_table(puzzle: &Puzzle, solution: &Solution) -> String {
    let table = table(puzzle, "solution", solution.lines().map(|line| row("td", line)).collect());
    let lines = Vec::from_iter(solution.to_string().lines().map(escaped)).join("\n");
    format!("{table}{}\n{lines}\n{}\n", HIDDEN_SOLUTION.start, HIDDEN_SOLUTION.end)
}

/// Like [`answer_table`], with only the first category filled in.
pub(super) fn blank_table(puzzle: &Puzzle) -> String {
    let others = puzzle.symbols().len() - 1;
    let first_category = puzzle.symbols().next().unwrap_or_default();
    let line = |first: &String| {
        row("td", std::iter::once(first.as_str()).chain(std::iter::repeat_n("", others)))
    };
    table(puzzle, "blank", first_category.iter().map(line).collect())
}

/// A paragraph for each category, with all its symbols.
pub(super) fn categories(puzzle: &Puzzle) -> String {
    let mut html = String::new();
    for (name, symbols) in puzzle.category_names().zip(puzzle.symbols()) {
        let name = name.map(|name| format!("<b>{}:</b> ", escaped(name))).unwrap_or_default();
        let symbols: Vec<String> = symbols.iter().map(|symbol| isolated(symbol)).collect();
        html += &format!("<p class=\"category\" dir=\"auto\">{name}{}</p>\n", symbols.join(" · "));
    }
    html
}

fn table(puzzle: &Puzzle, class: &str, rows: String) -> String {
    /// With more columns than this, words of ordinary length need smaller letters to stay whole.
    const MOST_AT_FULL_SIZE: usize = 8;
    let width = if puzzle.symbols().len() > MOST_AT_FULL_SIZE { " wide" } else { "" };
    let header = names(puzzle).map(|names| format!("<thead>\n{}</thead>\n", row("th", names)));
    let header = header.unwrap_or_default();
    let direction = direction(puzzle.symbols().flatten().map(String::as_str));
    format!(
        "<table class=\"{class}{width}\" dir=\"{direction}\">\n{header}<tbody>\n{rows}</tbody>\n</table>\n"
    )
}

fn row<'w>(tag: &str, words: impl IntoIterator<Item = &'w str>) -> String {
    let cell = |word| format!("<{tag} dir=\"auto\">{}</{tag}>", escaped(word));
    format!("<tr>{}</tr>\n", String::from_iter(words.into_iter().map(cell)))
}
