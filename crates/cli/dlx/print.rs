//! How `dlx` prints a solution, or the lack of one.

use std::ops::ControlFlow;

use clap::ValueEnum;
use cli::Session;
use dlx_core::{Document, Event, Matrix};

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// Each row as it was written, on a line of its own
    #[default]
    Text,
    /// One line of row numbers, counted from 0
    Rows,
}

pub struct Printer<'d> {
    document: &'d Document<'d>,
    format: Format,
    json: bool,
}

impl<'d> Printer<'d> {
    pub fn new(session: &Session, format: Format, document: &'d Document<'d>) -> Self {
        Self { document, format, json: session.flags.json }
    }

    pub fn prints_blocks(&self) -> bool {
        self.format == Format::Text
    }

    pub fn solution(&self, rows: &[usize], cost: Option<u128>, out: &mut Vec<u8>) {
        if self.json {
            out.extend(b"{\"solution\":[");
            numbers(rows, b',', out);
            out.push(b']');
            out.extend(cost.into_iter().flat_map(|cost| format!(",\"cost\":{cost}").into_bytes()));
            out.extend(b"}\n");
        } else if self.format == Format::Rows || rows.is_empty() {
            numbers(rows, b' ', out);
            out.push(b'\n');
        } else {
            for &row in rows {
                out.extend_from_slice(self.document.row_text(row).as_bytes());
                out.push(b'\n');
            }
        }
    }
}

fn numbers(rows: &[usize], separator: u8, out: &mut Vec<u8>) {
    for (index, &row) in rows.iter().enumerate() {
        out.extend((index > 0).then_some(separator));
        out.extend_from_slice(itoa::Buffer::new().format(row).as_bytes());
    }
}

/// Names the column that fails, if one does before any guess is made.
pub fn why_none(matrix: &Matrix) -> Option<String> {
    let (mut forced, mut dead) = (0_usize, None);
    matrix.search().observe(|event| {
        match event {
            Event::Try { forced: true, .. } => {
                forced += 1;
                return ControlFlow::Continue(());
            }
            Event::DeadEnd { column, .. } => dead = Some(column),
            _ => {}
        }
        ControlFlow::Break(())
    });
    let name = matrix.column_name(dead?).map_or(dead?.to_string(), |name| format!("`{name}`"));
    Some(match forced {
        0 => format!("too few rows cover column {name}"),
        _ => format!("the rows that are forced leave too few to cover column {name}"),
    })
}
