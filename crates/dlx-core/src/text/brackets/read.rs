//! Builds the matrix of a list of rows.

use super::tokens::{Tokens, closer, is_sign};
use super::values::take_value;
use super::wrapper::{Wrapper, close_call, open_call, starts_list};
use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::limits::MAX_COLUMNS;
use crate::text::bit::{bit, is_numeric, number};
use crate::text::document::{Document, Format};
use crate::text::lines::{at, check_row_limit, counted_fields, offset};

const EXAMPLE: &str = "write a list of rows, as in `[[1, 0, 1], [0, 1, 0]]`";

/// Whether brackets open on a number, so that this reader's errors are the useful ones.
pub fn looks_like_one(text: &str) -> bool {
    let Some((_, mut tokens)) = Wrapper::open(text) else { return false };
    while starts_list(&tokens) {
        open_call(&mut tokens);
        tokens.take();
    }
    let first = take_value(&mut tokens);
    bit(first).is_some() || is_numeric(first)
}

pub fn read(text: &str) -> Result<Document<'_>, Diagnostic> {
    let Some((wrapper, tokens)) = Wrapper::open(text) else {
        return Err(at(text, &text[..0], "there is no matrix").with_help(EXAMPLE));
    };
    check_row_limit(text, row_ends(&text[offset(text, tokens.peek())..]))?;
    let document = Document::empty(text, Format::Table);
    let mut reader = Reader { document, tokens, ones: Vec::new() };
    reader.read_matrix()?;
    wrapper.close(&mut reader.tokens).map_err(|token| reader.unexpected(token))?;
    reader.check_dimensions(&wrapper.dimensions)?;
    Ok(reader.document)
}

/// The sign that ends each row: the first `]`, `}`, `)` or `;` after a value.
///
/// Tokens would take ten times as long. A comment may pass for a row, which matters only to a text
/// that is at the very limit.
fn row_ends(text: &str) -> impl Iterator<Item = &str> {
    let mut has_values = false;
    text.bytes().enumerate().filter_map(move |(place, byte)| {
        let is_end = has_values && matches!(byte, b']' | b'}' | b')' | b';');
        has_values = !is_end && (has_values || byte.is_ascii_alphanumeric());
        is_end.then(|| &text[place..=place])
    })
}

struct Reader<'t> {
    document: Document<'t>,
    tokens: Tokens<'t>,
    /// The columns of the row at hand.
    ones: Vec<usize>,
}

impl<'t> Reader<'t> {
    fn read_matrix(&mut self) -> Result<(), Diagnostic> {
        let start = self.tokens.clone();
        let open = self.tokens.take();
        let close = closer(open).unwrap_or_default();
        if starts_list(&self.tokens) {
            self.read_bracketed_rows(true)?;
            return self.expect(close);
        }
        let inside = self.tokens.clone();
        let values = self.read_bits(LineEnd::IsSpace)?.text;
        let has_semicolon = self.tokens.peek() == ";";
        // Lists that were printed one by one may be wrapped, and Python's have commas between lines.
        let is_only_list = self.tokens.accept("]") && !starts_list(&self.tokens);
        let has_lines = is_only_list && has_bare_line_end(values);
        if has_semicolon || has_lines {
            self.tokens = inside;
            self.read_matlab_rows(close)?;
            if has_lines {
                self.warn_unless_assigned(open);
            }
            return Ok(());
        }
        // Rows that were printed one by one.
        self.tokens = start;
        self.read_bracketed_rows(false)?;
        if self.document.matrix.rows() == 1 {
            let error = self.document.at(open, "this is one list, which does not show its rows");
            return Err(error.with_help(EXAMPLE));
        }
        Ok(())
    }

    /// Reads the rest of `[1 0; 0 1]`, in which the end of a line does as well as a `;`.
    fn read_matlab_rows(&mut self, close: &str) -> Result<(), Diagnostic> {
        loop {
            let row = self.read_bits(LineEnd::EndsRow)?;
            self.push(row.text, row.width)?;
            self.tokens.accept(";");
            if self.tokens.accept(close) {
                return Ok(());
            }
        }
    }

    /// numpy prints one long list on several lines too, but with no `=` before it.
    fn warn_unless_assigned(&mut self, open: &str) {
        let text = self.document.text;
        if !text[..offset(text, open)].trim_end().ends_with('=') {
            let warning = self.document.at(open, "each line of this one list is read as a row");
            self.document.warn_first(warning.with_help("end each row with `;` if that is meant"));
        }
    }

    fn read_bracketed_rows(&mut self, are_enclosed: bool) -> Result<(), Diagnostic> {
        while starts_list(&self.tokens) {
            self.read_bracketed_row()?;
            // `(0,1) (1,0)` is a line of names.
            let is_parted = self.tokens.accept(",") || self.tokens.is_at_line_end();
            if !is_parted && !are_enclosed {
                break;
            }
        }
        Ok(())
    }

    /// Reads `[1, 0]` or `array([1, 0])`.
    fn read_bracketed_row(&mut self) -> Result<(), Diagnostic> {
        let is_call = open_call(&mut self.tokens);
        let open = self.tokens.take();
        let close = closer(open).ok_or_else(|| self.unexpected(open))?;
        let width = self.read_bits(LineEnd::IsSpace)?.width;
        let end = self.tokens.peek();
        self.expect(close)?;
        if is_call {
            close_call(&mut self.tokens).map_err(|token| self.unexpected(token))?;
        }
        self.push(self.span(open, end), width)
    }

    /// Reads values up to a bracket or a `;`, into `ones`.
    fn read_bits(&mut self, line_end: LineEnd) -> Result<Bits<'t>, Diagnostic> {
        self.ones.clear();
        let first = self.tokens.peek();
        let mut width = 0;
        loop {
            let token = take_value(&mut self.tokens);
            match bit(token) {
                Some(true) => self.ones.push(width),
                Some(false) => {}
                None => return Err(self.unexpected(token)),
            }
            width += 1;
            if width > MAX_COLUMNS {
                return Err(self.document.at(token, Error::TooLarge));
            }
            let end = self.tokens.place();
            self.tokens.accept(",");
            let next = self.tokens.peek();
            let has_ended = line_end == LineEnd::EndsRow && self.tokens.is_at_line_end();
            if has_ended || next.is_empty() || is_sign(next) {
                return Ok(Bits { text: self.span(first, end), width });
            }
        }
    }

    fn push(&mut self, row: &'t str, width: usize) -> Result<(), Diagnostic> {
        if self.document.matrix.rows() == 0 {
            self.document.set_width(row, width)?;
        }
        let columns = self.document.matrix.columns();
        if width != columns {
            let fields = counted_fields(width);
            let error = self.document.at(row, format!("this row has {fields}, not {columns}"));
            return Err(error.with_help("every row has a 0 or a 1 for each column"));
        }
        self.document.push_ones(row, &self.ones)
    }

    /// C fills with 0s what an initialiser leaves out, so a size that differs is another matrix.
    fn check_dimensions(&self, dimensions: &[&str]) -> Result<(), Diagnostic> {
        let size = [self.document.matrix.rows(), self.document.matrix.columns()];
        for (declared, actual) in dimensions.iter().zip(size) {
            if number(declared).is_some_and(|declared: usize| declared != actual) {
                let message =
                    format!("this size is wrong: the matrix is {} by {}", size[0], size[1]);
                return Err(self.document.at(declared, message));
            }
        }
        Ok(())
    }

    fn expect(&mut self, expected: &str) -> Result<(), Diagnostic> {
        let token = self.tokens.take();
        if token == expected { Ok(()) } else { Err(self.unexpected(token)) }
    }

    fn unexpected(&self, token: &str) -> Diagnostic {
        let error = |message: String| self.document.at(token, message);
        match token {
            "" => error("the text ends before its brackets are closed".to_owned()),
            "..." | "…" => error(format!("`{token}` stands for what numpy left out"))
                .with_help("write the whole matrix, with `numpy.savetxt` or `print(m.tolist())`"),
            _ if is_numeric(token) && bit(token).is_none() => {
                error(format!("`{token}` is not 0 or 1"))
                    .with_help("a row has a 0 or a 1 for each column; sparse lists are not read")
            }
            _ => error(format!("`{token}` is not part of a matrix")).with_help(EXAMPLE),
        }
    }

    /// The text from the start of one token to the end of another.
    fn span(&self, first: &str, last: &str) -> &'t str {
        let text = self.document.text;
        &text[offset(text, first)..offset(text, last) + last.len()]
    }
}

/// Whether `values` take several lines, and the first does not end in a comma.
fn has_bare_line_end(values: &str) -> bool {
    let mut tokens = Tokens::new(values);
    loop {
        let token = tokens.take();
        if token.is_empty() || tokens.is_at_line_end() {
            return !matches!(token, "" | ",");
        }
    }
}

/// What the end of a line means among values.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineEnd {
    IsSpace,
    EndsRow,
}

/// The values of one row, without brackets.
struct Bits<'t> {
    text: &'t str,
    width: usize,
}
