//! Lays out lines of fields as a drawn table, or as CSV.

use unicode_width::UnicodeWidthStr;

use crate::page::{Page, Style};

/// Lines that all have the same number of fields, perhaps below a header that does too.
pub(super) struct Table<'t> {
    pub header: Option<Vec<&'t str>>,
    pub body: Vec<Vec<&'t str>>,
}

impl Table<'_> {
    fn lines(&self) -> impl Iterator<Item = &Vec<&str>> {
        self.header.iter().chain(&self.body)
    }

    pub fn draw(&self, page: &mut Page<'_>) {
        let columns = self.lines().next().map_or(0, Vec::len);
        let width = |column: usize| self.lines().map(|line| line[column].width()).max();
        let widths: Vec<usize> = (0..columns).filter_map(width).collect();

        draw_rule(&widths, ["┌", "┬", "┐"], page);
        if let Some(header) = &self.header {
            draw_line(&widths, header, Style::Strong, page);
            draw_rule(&widths, ["├", "┼", "┤"], page);
        }
        for line in &self.body {
            draw_line(&widths, line, Style::Found, page);
        }
        draw_rule(&widths, ["└", "┴", "┘"], page);
    }

    pub fn write_csv(&self, page: &mut Page<'_>) {
        let mut csv = csv::Writer::from_writer(page.buffer());
        for line in self.lines() {
            let fields = line.iter().copied().map(defuse_formula);
            csv.write_record(fields).expect("writing to memory cannot fail");
        }
    }
}

fn draw_rule(widths: &[usize], [left, middle, right]: [&str; 3], page: &mut Page<'_>) {
    // There is a space on each side of a field.
    let spans: Vec<String> = widths.iter().map(|width| "─".repeat(width + 2)).collect();
    page.styled(&format!("{left}{}{right}\n", spans.join(middle)), Style::Faint);
}

/// The first field is a heading, and the others are in `style`.
fn draw_line(widths: &[usize], fields: &[&str], style: Style, page: &mut Page<'_>) {
    for (column, (field, width)) in fields.iter().zip(widths).enumerate() {
        page.styled("│ ", Style::Faint);
        page.styled(&field.replace('\t', " "), if column == 0 { Style::Strong } else { style });
        page.write(&" ".repeat(width - field.width() + 1));
    }
    page.styled("│\n", Style::Faint);
}

/// A spreadsheet would run some fields as formulas, but not after an apostrophe.
fn defuse_formula(field: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_formula = field.starts_with('\t') || field.trim_start().starts_with(SIGNS);
    // `-inf` parses as a number too.
    let is_number = field.parse::<f64>().is_ok() && field.ends_with(|c: char| c.is_ascii_digit());
    if is_formula && !is_number { format!("'{field}") } else { field.to_owned() }
}
