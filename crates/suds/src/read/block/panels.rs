//! Grids that stand beside each other, or beside a menu or other text.

use std::ops::Range;

use super::best::best_reading;
use super::fixed_width::blanks_are_spaces;
use super::row::is_row;
use crate::model::Shape;
use crate::read::sheet::Sheet;
use crate::text::{CSV_DELIMITERS, Line, Token};

/// Gutters of so many different widths are tried, widest first. A menu may have wider ones within
/// it than beside it.
const MOST_GUTTER_WIDTHS: usize = 3;
/// A gutter this wide is not just the space between boxes.
const WIDE_GUTTER: usize = 3;
/// More grids than this do not fit across a page. It bounds the work on long lines.
const MOST_PANELS: usize = 12;

/// The grids, from left to right, if gutters part the lines into grids and text.
pub(crate) fn read_panels(lines: &[Line], shapes: &[Shape]) -> Option<Vec<Sheet>> {
    let gutters = gutters(lines);
    let mut widths: Vec<usize> = gutters.iter().map(Range::len).collect();
    widths.sort_unstable_by(|a, b| b.cmp(a));
    widths.dedup();
    let read_at = |&width: &usize| read_each(&panels(lines, &gutters, width)?, shapes);
    let read_sheet =
        |shape: &Shape| read_each(&spreadsheet_panels(lines, shape.size())?, &[*shape]);
    let in_text = widths.iter().take(MOST_GUTTER_WIDTHS).find_map(read_at);
    in_text.or_else(|| shapes.iter().find_map(read_sheet))
}

/// Whether the lines may be a spreadsheet's, in which grids stand side by side.
pub(crate) fn may_be_wide_spreadsheet(lines: &[Line], shapes: &[Shape]) -> bool {
    let is_filled = |panel: &Vec<Line>| panel.iter().any(Line::has_value);
    let has_panels = |shape: &Shape| {
        spreadsheet_panels(lines, shape.size()).is_some_and(|panels| panels.iter().all(is_filled))
    };
    // A 9×9 grid whose middle column is empty is not two 4×4 ones.
    let width = 1 + lines[0].ascii.iter().filter(|c| CSV_DELIMITERS.contains(c)).count();
    let is_one_grid = shapes.iter().any(|shape| shape.size() == width);
    !is_one_grid && shapes.iter().any(has_panels)
}

/// The lines once for each panel, if they are a spreadsheet's rows in which a few columns that are
/// empty part each grid from the next.
fn spreadsheet_panels(lines: &[Line], size: usize) -> Option<Vec<Vec<Line>>> {
    let is_in_all = |delimiter: &&u8| lines.iter().all(|line| line.ascii.contains(delimiter));
    let &delimiter = CSV_DELIMITERS.iter().find(is_in_all)?;
    let rows: Vec<Vec<Token<'_>>> =
        lines.iter().map(|line| line.whole().split(|c| c == delimiter).collect()).collect();
    let width = rows.first()?.len();
    if width <= size || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_empty = |column: usize| rows.iter().all(|row| row[column].trimmed().text.is_empty());
    // A pitch is the columns from the start of one grid to the start of the next.
    let parts_grids = |pitch: &usize| {
        let mut gutters = (0..width).filter(|column| column % pitch >= size);
        (width - size).is_multiple_of(*pitch) && gutters.all(is_empty)
    };
    let pitch = (size + 1..=size + WIDE_GUTTER).find(parts_grids)?;
    let panel = |first: usize| {
        let part = |row: &Vec<Token<'_>>| {
            row[first].line.only(row[first].at..row[first + size - 1].range().end)
        };
        rows.iter().map(part).collect()
    };
    (width / pitch < MOST_PANELS).then(|| (0..width).step_by(pitch).map(panel).collect())
}

/// Whether the lines may be the first rows of grids that stand side by side.
pub(crate) fn may_start_panels(lines: &[Line], shapes: &[Shape]) -> bool {
    let Some(panels) = panels(lines, &gutters(lines), WIDE_GUTTER) else { return false };
    best_reading(&panels[0], shapes).is_some_and(|reading| reading.is_partial())
}

/// The stretches in which no line has anything, with something on both sides.
fn gutters(lines: &[Line]) -> Vec<Range<usize>> {
    let width = lines.iter().map(|line| line.ascii.len()).max().unwrap_or(0);
    let mut is_used = vec![false; width];
    for line in lines {
        for (used, c) in is_used.iter_mut().zip(&line.ascii) {
            *used |= *c != b' ' && !CSV_DELIMITERS.contains(c);
        }
    }
    let used: Vec<usize> = (0..width).filter(|&at| is_used[at]).collect();
    let gaps = used.windows(2).map(|pair| pair[0] + 1..pair[1]);
    gaps.filter(|gap| !gap.is_empty()).collect()
}

/// The lines once for each panel, with the others erased, if there are a few.
fn panels(lines: &[Line], gutters: &[Range<usize>], min_width: usize) -> Option<Vec<Vec<Line>>> {
    let wide: Vec<&Range<usize>> =
        gutters.iter().filter(|gutter| gutter.len() >= min_width).collect();
    if !(1..MOST_PANELS).contains(&wide.len()) {
        return None;
    }
    let starts = std::iter::once(0).chain(wide.iter().map(|gutter| gutter.end));
    let ends = wide.iter().map(|gutter| gutter.start).chain([usize::MAX]);
    let panel = |(start, end)| lines.iter().map(|line| line.only(start..end)).collect();
    Some(starts.zip(ends).map(panel).collect())
}

/// Each panel must be grids, or else mostly text.
fn read_each(panels: &[Vec<Line>], shapes: &[Shape]) -> Option<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for panel in panels {
        match best_reading(panel, shapes).map(|reading| reading.sheets) {
            // Most of a panel's spaces stand for the other panels, and not for blanks.
            Some(Ok(found)) if !blanks_are_spaces(panel) || found.iter().all(Sheet::is_full) => {
                sheets.extend(found)
            }
            _ if is_text(panel) => {}
            _ => return None,
        }
    }
    // Grids that follow one another in each panel are in rows across the page.
    sheets.sort_by_key(|sheet| sheet.line);
    (!sheets.is_empty()).then_some(sheets)
}

/// Whether under half of its lines could be rows.
fn is_text(panel: &[Line]) -> bool {
    let rows = panel.iter().filter(|line| line.words().next().is_some() && is_row(line));
    2 * rows.count() < panel.len()
}
