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
        let first_row = self.read_bits()?;
        if self.tokens.peek() == ";" {
            // MATLAB's `[1 0; 0 1]`.
            self.push(first_row.text, first_row.width)?;
            while self.tokens.accept(";") && self.tokens.peek() != close {
                let row = self.read_bits()?;
                self.push(row.text, row.width)?;
            }
            return self.expect(close);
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
        let width = self.read_bits()?.width;
        let end = self.tokens.peek();
        self.expect(close)?;
        if is_call {
            close_call(&mut self.tokens).map_err(|token| self.unexpected(token))?;
        }
        self.push(self.span(open, end), width)
    }

    /// Reads values up to a bracket or a `;`, into `ones`.
    fn read_bits(&mut self) -> Result<Bits<'t>, Diagnostic> {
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
            if next.is_empty() || is_sign(next) {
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

/// The values of one row, without brackets.
struct Bits<'t> {
    text: &'t str,
    width: usize,
}
