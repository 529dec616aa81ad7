//! Hands each line to the format whose document it starts or goes on with, or else to the reading
//! of free layouts. So does a document that turns out to hold no puzzle.

use super::document::Document;
use super::field::Grids;
use super::json_scanner::{self, Progress, Scanner};
use super::table::Table;
use super::walk::Walk;
use super::{fpuzzles, json, xml};
use crate::read::layout::{self, Assembler};
use crate::read::settings::Purpose;
use crate::read::sheet::GAP;
use crate::read::sheet::roles::Role;
use crate::text::ReadError;

/// A document is held whole until it ends. The limit keeps an endless one from taking all memory.
const MAX_DOCUMENT_MIB: usize = 1024;
/// A quoted field may hold a grid, or a page of prose. One that goes on longer has lost its quote.
const MAX_LINES_IN_ROW: usize = 200;

#[derive(Default)]
pub(crate) struct Formats {
    open: Option<Open>,
    /// The table whose header came last.
    table: Option<Table>,
    /// Whether any line has had more than space, so that the text is no XML.
    has_begun: bool,
    /// Whether the last JSON value was an object on one line.
    is_in_json_lines: bool,
}

/// A document that has not ended.
struct Open {
    document: Document,
    format: Format,
}

enum Format {
    Json {
        scanner: Scanner,
        /// Where the value starts on the first line.
        start: usize,
    },
    /// It goes on to the end of the text.
    Xml,
    Row,
}

impl Formats {
    /// Whether a line would be for a format, whatever is on it.
    pub fn is_within(&self) -> bool {
        self.open.is_some() || self.table.is_some()
    }

    /// Whether a line starts a format that may be written all on one.
    pub fn may_take_long(&self, line: &str) -> bool {
        let is_json = json_scanner::start(line).is_some() && line.contains('"');
        is_json || xml::is_declared(line) || self.open.is_some()
    }

    pub fn push(&mut self, number: usize, line: &str, assembler: &mut Assembler) {
        if self.starts_next_record(line) {
            self.finish(assembler);
        }
        if self.open.is_none() && self.table.as_ref().is_some_and(|table| table.is_rule(line)) {
            return;
        }
        let Some(mut open) = self.open.take().or_else(|| self.start(number, line, assembler))
        else {
            assembler.push(number, line);
            return;
        };
        let line_start = open.document.text.len();
        open.document.add(line);
        let document = &open.document;
        let has_ended = match &mut open.format {
            _ if document.text.len() > MAX_DOCUMENT_MIB << 20 => {
                let message = format!("this document is over the limit of {MAX_DOCUMENT_MIB} MiB");
                assembler.add_records(vec![Err(document.error(0..1, message))]);
                true
            }
            Format::Json { scanner, start } => {
                let from = line_start.max(*start);
                let progress = scanner.scan(&line[from - line_start..]);
                self.end_json(document, *start, from, progress, scanner, assembler)
            }
            Format::Xml => false,
            Format::Row => self.end_row(document, assembler),
        };
        if !has_ended {
            self.open = Some(open);
        }
    }

    /// Says that the open document, if there is one, gets no more lines.
    pub fn finish(&mut self, assembler: &mut Assembler) {
        let Some(Open { document, format }) = self.open.take() else { return };
        match format {
            Format::Json { scanner, start } if scanner.is_identified => {
                refuse(cut_short(&document, start), assembler);
            }
            Format::Json { .. } => read_as_free(&document, assembler),
            Format::Xml => read_xml(&document, assembler),
            Format::Row => refuse(unclosed_quote(&document), assembler),
        }
    }

    fn start(&mut self, number: usize, line: &str, assembler: &Assembler) -> Option<Open> {
        let is_first = !self.has_begun;
        self.has_begun |= !line.trim_ascii().is_empty();
        let format = if let Some(start) = json_scanner::start(line) {
            Format::Json { scanner: Scanner::default(), start }
        } else if is_first && xml::may_start(line) {
            Format::Xml
        } else if let Some(table) = Table::headed_by(line, assembler.settings.purpose)
            && self.table.as_ref().is_none_or(|_| table.roles.contains(&Role::Puzzle))
        {
            self.table = Some(table);
            return None;
        } else {
            let delimiter = self.table.as_ref()?.delimiter;
            let is_row = line.as_bytes().contains(&delimiter) && !line.starts_with('#');
            is_row.then_some(Format::Row)?
        };
        Some(Open { document: Document::new(number), format })
    }

    /// Whether this line is the next of some JSON Lines, though the one before was cut short.
    fn starts_next_record(&self, line: &str) -> bool {
        let Some(Open { format: Format::Json { scanner, .. }, .. }) = &self.open else {
            return false;
        };
        line.starts_with("{\"") && (self.is_in_json_lines || !scanner.awaits_value())
    }

    /// Reads a JSON value if it has ended, and says whether it has. It starts at the byte `start`,
    /// and `progress` is that of the scanner on the text `from` a byte.
    fn end_json(
        &mut self,
        document: &Document,
        start: usize,
        from: usize,
        progress: Progress,
        scanner: &Scanner,
        assembler: &mut Assembler,
    ) -> bool {
        match progress {
            Progress::Open => return false,
            Progress::NotJson => read_as_free(document, assembler),
            Progress::Cut => refuse(cut_short(document, start), assembler),
            Progress::Closed(end) => {
                self.is_in_json_lines = scanner.is_identified && document.line_count() == 1;
                read_json(document, start..from + end, scanner.is_identified, assembler);
            }
        }
        true
    }

    /// Reads a row of the table if it has ended, and says whether it has.
    fn end_row(&mut self, document: &Document, assembler: &mut Assembler) -> bool {
        let table = self.table.as_mut().expect("a row starts only within a table");
        let Some(fields) = table.row(&document.text) else {
            let is_too_long = document.line_count() > MAX_LINES_IN_ROW;
            if is_too_long {
                refuse(unclosed_quote(document), assembler);
            }
            return is_too_long;
        };
        let columns = table.roles.len();
        let has_surplus = fields.iter().skip(columns).any(|field| !field.text.trim().is_empty());
        let named = table.roles.iter().copied().zip(fields).collect();
        let grids = Walk::new(document, &assembler.settings).row(named);
        if has_surplus && !grids.is_empty() {
            let message = format!("this row has more fields than the {columns} of its header");
            refuse(document.error(0..document.text.len(), message), assembler);
        } else {
            accept(grids, document, assembler);
        }
        true
    }
}

fn read_json(
    document: &Document,
    place: std::ops::Range<usize>,
    is_identified: bool,
    assembler: &mut Assembler,
) {
    match json::parse(document, place) {
        Ok(values) => {
            let walk = Walk::new(document, &assembler.settings);
            let grids: Grids = values.iter().flat_map(|value| walk.document(value)).collect();
            if !is_identified && grids.is_empty() {
                read_as_free(document, assembler);
            } else if !is_identified && document.line_count() > 1 {
                assembler.add_grids(grids);
            } else {
                accept(grids, document, assembler);
            }
        }
        Err(error) if fpuzzles::is_meant(&document.text) => refuse(error, assembler),
        // It may be a program's source, which allows a last comma, comments and more.
        Err(error) if is_identified => {
            let grids = layout::read_apart(document.lines(), &assembler.settings, false);
            let is_sound = grids.iter().all(Result::is_ok);
            assembler.add_records(if is_sound { grids } else { vec![Err(error)] });
        }
        Err(_) => read_as_free(document, assembler),
    }
}

fn read_xml(document: &Document, assembler: &mut Assembler) {
    let walk = Walk::new(document, &assembler.settings);
    // The reading of free layouts would take a puzzle from a comment.
    let may_be_free = !document.text.contains("<!--");
    match xml::parse(document).map(|root| walk.document(&&root)) {
        Ok(grids) if !grids.is_empty() => assembler.add_records(grids),
        Ok(_) if may_be_free => read_as_free(document, assembler),
        Ok(_) => refuse(document.error(0..1, "found no sudoku in this XML"), assembler),
        Err(_) if may_be_free && !xml::is_declared(&document.text) => {
            read_as_free(document, assembler);
        }
        Err(error) => refuse(error, assembler),
    }
}

/// Takes the grids of a record. One without any may be a header, or else says that it has no answer.
fn accept(grids: Grids, document: &Document, assembler: &mut Assembler) {
    if !grids.is_empty() {
        assembler.add_records(grids);
    } else if assembler.settings.purpose == Purpose::Answers {
        assembler.add_no_answer(document.error(0..1, GAP));
    } else {
        read_as_free(document, assembler);
    }
}

fn read_as_free(document: &Document, assembler: &mut Assembler) {
    for (number, line) in document.lines() {
        assembler.push(number, line);
    }
}

fn refuse(error: ReadError, assembler: &mut Assembler) {
    assembler.add_records(vec![Err(error)]);
}

fn cut_short(document: &Document, start: usize) -> ReadError {
    document.error(start..start + 1, "this JSON ends before it is closed")
}

fn unclosed_quote(document: &Document) -> ReadError {
    document.error(0..document.text.len(), "a quote in this row is not closed")
}
