//! Finds the layer, row and column of each character of a picture, whatever the characters mean.
//!
//! A space is a place with no cell, but people also indent a picture, and put spaces round the bars
//! between its layers. Those margins are taken off.

use super::fault::{Fault, too_large, too_many_cells};
use crate::lattice::Cell;
use crate::model::limits::{MAX_CELLS, MAX_PLACES};

/// A character of a picture, other than a space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark<'t> {
    pub cell: Cell,
    pub character: char,
    /// The character, as a slice of the text.
    pub text: &'t str,
}

#[derive(Debug)]
pub(crate) struct Layout<'t> {
    pub marks: Vec<Mark<'t>>,
    /// The space that was taken off the start of each line.
    pub margin: &'t str,
    /// Whether spaces were taken for margins that would move one layer against another if they were not.
    pub is_doubtful: bool,
}

/// One line of a picture, cut at its bars.
struct Row<'t> {
    line: &'t str,
    /// How many dividers are above it.
    band: usize,
    segments: Vec<&'t str>,
}

/// Whether a line parts the layer above from the one below. Editors turn `--` into a long dash.
pub(super) fn is_divider(line: &str) -> bool {
    let line = line.trim();
    !matches!(line, "" | "-") && line.chars().all(|c| matches!(c, '-' | '–' | '—'))
}

impl<'t> Layout<'t> {
    /// No line is blank or ends in a space. The text round the picture is indented by `outer_indent`.
    pub fn of(lines: &[&'t str], outer_indent: usize) -> Result<Self, Fault<'t>> {
        check_size(lines)?;
        let rows = rows(lines);
        for band in rows.chunk_by(|a, b| a.band == b.band) {
            check_bars(band)?;
        }
        let has_bars = rows.iter().any(|row| row.segments.len() > 1);
        // Whoever writes a dot for an empty place does not also write a space for one.
        let has_dots = lines.iter().any(|line| line.contains('.'));
        let padding = padding(&rows);
        let mut margin = common_margin(&rows);
        let mut is_doubtful = false;
        if has_bars && !has_dots {
            // Some of the spaces before the first layer may be places, which line it up with the others.
            margin = first_characters(margin, spare_width(&rows, padding).max(outer_indent));
            is_doubtful = padding > 0 || width(margin) > outer_indent;
        }
        Ok(Self { marks: marks(&rows, width(margin), padding)?, margin, is_doubtful })
    }

    pub fn has_layers(&self) -> bool {
        self.marks.iter().any(|mark| mark.cell.layer > 0)
    }
}

/// Refuses a picture that has too many characters, before memory is spent on each.
fn check_size<'t>(lines: &[&'t str]) -> Result<(), Fault<'t>> {
    let mut places = 0;
    let mut cells = 0;
    for line in lines.iter().filter(|line| !is_divider(line)) {
        places += line.chars().filter(|&c| !c.is_whitespace()).count();
        cells += line.chars().filter(|&c| !c.is_whitespace() && c != '.' && c != '|').count();
        if cells > MAX_CELLS {
            return Err(too_many_cells(line));
        }
        if places > MAX_PLACES {
            return Err(too_large(line));
        }
    }
    Ok(())
}

fn rows<'t>(lines: &[&'t str]) -> Vec<Row<'t>> {
    let mut rows = Vec::new();
    for (band, lines) in lines.split(|line| is_divider(line)).enumerate() {
        rows.extend(lines.iter().map(|line| Row {
            line,
            band,
            segments: line.split('|').collect(),
        }));
    }
    rows
}

/// A row may stop short of a bar, but may not run on past where the other rows have one.
fn check_bars<'t>(band: &[Row<'t>]) -> Result<(), Fault<'t>> {
    let mut widths_before_bars = Vec::new();
    for row in band {
        let before_bars = &row.segments[..row.segments.len() - 1];
        widths_before_bars.resize(widths_before_bars.len().max(before_bars.len()), 0);
        for (widest, segment) in widths_before_bars.iter_mut().zip(before_bars) {
            *widest = width(segment).max(*widest);
        }
    }
    for Row { line, segments, .. } in band {
        let last = segments.len() - 1;
        if widths_before_bars.get(last).is_some_and(|&widest| width(segments[last]) > widest) {
            let fault = Fault::new(line, "this row has fewer `|` than another");
            return Err(fault.help("put `|` between the layers in every row"));
        }
    }
    Ok(())
}

/// The space that all rows start with.
fn common_margin<'t>(rows: &[Row<'t>]) -> &'t str {
    let shared = |a: &'t str, b: &'t str| {
        first_characters(a, a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count())
    };
    rows.iter().map(|row| leading_space(row.line)).reduce(shared).unwrap_or_default()
}

/// The spaces after each bar, if every bar has space on both sides.
fn padding(rows: &[Row<'_>]) -> usize {
    let mut before_bars = rows.iter().flat_map(|row| row.segments.iter().rev().skip(1));
    if !before_bars.all(|segment| segment.is_empty() || segment.ends_with(char::is_whitespace)) {
        return 0;
    }
    later_segments(rows).map(|segment| width(leading_space(segment))).min().unwrap_or_default()
}

/// How much wider the first layer is than the others.
fn spare_width(rows: &[Row<'_>], padding: usize) -> usize {
    let first = rows.iter().map(|row| width(row.segments[0].trim_end())).max();
    let others = later_segments(rows).map(|segment| width(segment.trim_end()) - padding).max();
    first.unwrap_or_default().saturating_sub(others.unwrap_or_default())
}

/// Those that follow a bar, and are not blank.
fn later_segments<'t>(rows: &[Row<'t>]) -> impl Iterator<Item = &'t str> {
    let segments = rows.iter().flat_map(|row| row.segments.iter().copied().skip(1));
    segments.filter(|segment| !segment.trim().is_empty())
}

fn marks<'t>(rows: &[Row<'t>], margin: usize, padding: usize) -> Result<Vec<Mark<'t>>, Fault<'t>> {
    let mut marks = Vec::new();
    let mut layers_before = 0;
    for band in rows.chunk_by(|a, b| a.band == b.band) {
        for (row, Row { segments, .. }) in band.iter().enumerate() {
            for (index, segment) in segments.iter().enumerate() {
                let start =
                    Cell { layer: (layers_before + index) as i32, row: row as i32, column: 0 };
                let skipped = first_characters(segment, if index == 0 { margin } else { padding });
                push_marks(&segment[skipped.len()..], start, &mut marks)?;
            }
        }
        layers_before += band.iter().map(|row| row.segments.len()).max().unwrap_or_default();
    }
    // A bar down the left of a picture starts no layer.
    let first_layer = marks.iter().map(|mark| mark.cell.layer).min().unwrap_or_default();
    for mark in &mut marks {
        mark.cell.layer -= first_layer;
    }
    Ok(marks)
}

fn push_marks<'t>(
    segment: &'t str,
    start: Cell,
    marks: &mut Vec<Mark<'t>>,
) -> Result<(), Fault<'t>> {
    for (column, (at, character)) in segment.trim_end().char_indices().enumerate() {
        let text = &segment[at..at + character.len_utf8()];
        if character == '\t' {
            let fault = Fault::new(text, "a tab in a picture has no certain width");
            return Err(fault.help("write `.` or a space for each place that has no cell"));
        }
        if !character.is_whitespace() {
            marks.push(Mark { cell: Cell { column: column as i32, ..start }, character, text });
        }
    }
    Ok(())
}

fn leading_space(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

fn first_characters(text: &str, count: usize) -> &str {
    &text[..text.char_indices().nth(count).map_or(text.len(), |(at, _)| at)]
}

fn width(text: &str) -> usize {
    text.chars().count()
}
