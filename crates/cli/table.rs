//! Draws a table for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::{Paint, Style};

/// Draws `rows`, below `header` if there is one. All have the same number of cells.
pub fn draw(out: &mut Vec<u8>, paint: Paint, header: Option<&[&str]>, rows: &[Vec<&str>]) {
    let all = || header.into_iter().chain(rows.iter().map(Vec::as_slice));
    let columns = all().next().map_or(0, <[_]>::len);
    let widths: Vec<usize> =
        (0..columns).map(|c| all().map(|row| row[c].width()).max().unwrap_or(0)).collect();
    let rule = |out: &mut Vec<u8>, [left, middle, right]: [&str; 3]| {
        let spans: Vec<String> = widths.iter().map(|width| "─".repeat(width + 2)).collect();
        paint.write(out, &format!("{left}{}{right}\n", spans.join(middle)), Style::Faint);
    };
    let line = |out: &mut Vec<u8>, cells: &[&str], style: &dyn Fn(usize) -> Style| {
        for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            paint.write(out, "│ ", Style::Faint);
            paint.write(out, &cell.replace('\t', " "), style(column));
            out.resize(out.len() + 1 + width - cell.width(), b' ');
        }
        paint.write(out, "│\n", Style::Faint);
    };
    rule(out, ["┌", "┬", "┐"]);
    if let Some(header) = header {
        line(out, header, &|_| Style::Strong);
        rule(out, ["├", "┼", "┤"]);
    }
    for row in rows {
        line(out, row, &|column| if column == 0 { Style::Strong } else { Style::Found });
    }
    rule(out, ["└", "┴", "┘"]);
}
