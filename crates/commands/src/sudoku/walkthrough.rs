//! Explanations and hints as one web page, with each step beside its picture.

use suds::{Detail, Grid, Picture, Puzzle, Step};

use super::steps::Nested;
use super::{figure, prose};
use crate::html::{Sections, escaped};

const STYLE: &str = include_str!("walkthrough.css");
/// A larger grid takes the width of a page, and has its words above it.
const LARGEST_BESIDE_WORDS: usize = 10;

/// A record that can be shown as steps with pictures.
pub trait Illustrated {
    /// What there is to show of it.
    fn chapter(&self) -> Chapter<'_>;
}

/// What is shown for one puzzle.
pub struct Chapter<'r> {
    pub(super) puzzle: &'r Puzzle,
    pub(super) steps: &'r [Step],
    pub(super) nested: Nested,
    /// What follows the steps: some words, and perhaps a grid.
    pub(super) ending: Option<(String, Option<FinalGrid<'r>>)>,
}

pub(super) enum FinalGrid<'r> {
    Plain(&'r Grid),
    Marked(&'r Picture),
}

/// A web page that puzzles are added to.
#[derive(Default)]
pub struct Walkthrough {
    title: &'static str,
    sections: Sections,
}

impl Walkthrough {
    /// Nothing added yet.
    pub fn new(title: &'static str) -> Self {
        Self { title, sections: Sections::default() }
    }

    /// Adds a record after the others. Its `name` heads it, if there are several.
    pub fn add(&mut self, name: &str, record: &impl Illustrated) {
        let markup = record.chapter().markup(self.sections.count() + 1);
        self.sections.add(name, markup);
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        self.sections.to_html(self.title, STYLE)
    }
}

impl Chapter<'_> {
    /// What is said after the steps, or in place of them.
    pub fn last_words(&self) -> Option<&str> {
        self.ending.as_ref().map(|(text, _)| text.as_str())
    }

    /// No other chapter of the page may have this `number`.
    fn markup(&self, number: usize) -> String {
        let Self { puzzle, steps, nested, ending } = self;
        let mut html = String::new();
        // Some rules, such as anti-knight, show in no picture.
        if !puzzle.is_classic() {
            html += &figure::key(&puzzle.key());
        }
        let drawings = puzzle.pictures_to_svg(steps.iter().map(|step| &step.picture), number);
        for ((step, svg), count) in steps.iter().zip(&drawings).zip(1..) {
            let label = if steps.len() > 1 { format!("{count}. ") } else { String::new() };
            let heading = format!("<h3>{label}{}</h3>\n", escaped(step.rating.technique()));
            html += &self.row(svg, &(heading + &step_in_html(step, *nested)));
        }
        if let Some((text, grid)) = ending {
            let text = format!("<p>{}</p>\n", escaped(text));
            html += &match grid {
                Some(FinalGrid::Plain(grid)) => self.row(&puzzle.to_svg(grid), &text),
                Some(FinalGrid::Marked(picture)) => {
                    self.row(&puzzle.picture_to_svg(picture), &text)
                }
                None => text,
            };
        }
        html
    }

    fn row(&self, svg: &str, words: &str) -> String {
        let is_large = self.puzzle.givens().size() > LARGEST_BESIDE_WORDS;
        let class = if is_large { "step large" } else { "step" };
        format!(
            "<section class=\"{class}\">\n<figure>\n{svg}</figure>\n\
             <div class=\"words\">\n{words}</div>\n</section>\n"
        )
    }
}

/// The words of a step, as paragraphs and lists.
pub fn step_in_html(step: &Step, nested: Nested) -> String {
    words(&prose::lines(&step.words), nested)
}

/// Sentences as paragraphs, and the lines between them as lists.
fn words(lines: &[prose::Line<'_>], nested: Nested) -> String {
    let mut html = String::new();
    // So many lists are open, each with an open item.
    let mut open = 0;
    for line in lines {
        // An item can only be one level below the line before it.
        let depth = line.depth.min(open + 1);
        html += &"</li></ul>\n".repeat(open.saturating_sub(depth));
        let text = escaped(line.text);
        html += &match depth {
            0 => format!("<p>{text}</p>\n"),
            _ if depth > open => format!("<ul><li>{text}"),
            _ => format!("</li>\n<li>{text}"),
        };
        open = depth;
        for proof in line.proofs {
            html += &folded(proof, nested);
        }
    }
    html + &"</li></ul>\n".repeat(open)
}

fn folded(proof: &Detail, nested: Nested) -> String {
    let state = if nested == Nested::Unfolded { " open=\"\"" } else { "" };
    // Its first line says what it supposes, which tells it from the others of its claim.
    let lines = prose::lines(proof);
    let summary = format!("<summary>{} {}</summary>", prose::STAR, escaped(lines[0].text));
    format!("<details{state}>{summary}\n{}</details>\n", words(&lines[1..], nested))
}
