//! Grids on a web page, side by side as far as they fit.

use suds::KeyEntry;

use crate::booklet;
use crate::html::{Document, escaped};

const STYLE: &str = include_str!("figure.css");

/// A larger grid takes a page's width, or its cells would be too small to write in.
const LARGEST_TO_SHARE: usize = 12;
/// Three answers of this width fit across a page, and four down it.
const ANSWER_MILLIMETRES: usize = 51;
/// An answer is only read, so its cells may be this small.
const ANSWER_CELL_MILLIMETRES: usize = 5;

/// A grid of `size` rows, large enough to write in. `content` is its heading, picture and notes.
pub(super) fn full(size: usize, content: &str) -> String {
    let class = if size > LARGEST_TO_SHARE { "puzzle large" } else { "puzzle" };
    format!("<figure class=\"{class}\">\n{content}</figure>\n")
}

/// Like [`full`], but only large enough to read.
pub(super) fn small(size: usize, content: &str) -> String {
    let width = ANSWER_MILLIMETRES.max(size * ANSWER_CELL_MILLIMETRES);
    format!("<figure class=\"answer\" style=\"width: {width}mm\">\n{content}</figure>\n")
}

/// Rules in words: a paragraph of those that have no sample, and then a line for each other.
pub(super) fn key(entries: &[KeyEntry]) -> String {
    let mut sentences = Vec::new();
    let mut lines = String::new();
    for entry in entries {
        let sentence = escaped(&entry.sentence);
        match &entry.sample {
            Some(sample) => lines += &format!("<p class=\"key\">{sample}{sentence}</p>\n"),
            None => sentences.push(sentence),
        }
    }
    if sentences.is_empty() {
        return lines;
    }
    format!("<p class=\"rules\">{}</p>\n{lines}", sentences.join(" "))
}

/// Lays out figures in rows.
pub(super) fn rows(figures: &str) -> String {
    format!("<div class=\"figures\">\n{figures}</div>\n")
}

/// The whole file, for a body that has figures.
pub(super) fn document(title: &str, body: &str) -> String {
    Document { title, style: &[booklet::STYLE, STYLE].concat(), body }.to_html()
}
