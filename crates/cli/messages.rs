//! Standard error: notes, and errors that show their place in the input.

use std::io::Write;
use std::ops::Range;

use codespan_reporting::diagnostic::{self, Label, Severity};
use codespan_reporting::files::{self, Files};
use codespan_reporting::term;
use dlx_core::Diagnostic;
use termcolor::{ColorChoice, StandardStream};

use crate::Input;

/// The most characters shown on each side of a place, and of the place itself.
const CONTEXT: usize = 90;

/// A failure to write to standard error has nowhere to be reported, so it is ignored.
pub(crate) struct Messages {
    pub tool: &'static str,
    pub colour: bool,
}

impl Messages {
    pub fn note(&self, message: &str) {
        std::io::stderr().write_all(format!("{}: {message}\n", self.tool).as_bytes()).ok();
    }

    pub fn diagnose(&self, input: &Input, diagnostic: &Diagnostic, severity: Severity) {
        let (excerpt, place) = Excerpt::new(input, diagnostic.span());
        let report = diagnostic::Diagnostic::new(severity)
            .with_message(shortened(diagnostic.message()))
            .with_label(Label::primary((), place))
            .with_notes_iter(diagnostic.help().map(shortened));
        let mut stream = StandardStream::stderr(if self.colour {
            ColorChoice::Always
        } else {
            ColorChoice::Never
        });
        term::emit_to_write_style(&mut stream, &term::Config::default(), &excerpt, &report).ok();
    }
}

/// A message may quote a token of any length.
fn shortened(message: &str) -> String {
    const HALF: usize = 150;
    let head = message.char_indices().nth(HALF).map_or(message.len(), |(at, _)| at);
    let tail = message.char_indices().nth_back(HALF).map_or(0, |(at, _)| at);
    if head < tail {
        format!("{}…{}", &message[..head], &message[tail..])
    } else {
        message.to_owned()
    }
}

/// The part of one line that is around a place, posing as a whole file.
struct Excerpt<'i> {
    name: &'i str,
    text: String,
    line: usize,
    column: usize,
}

impl<'i> Excerpt<'i> {
    /// Also returns where the place is in the excerpt.
    fn new(input: &'i Input, span: Range<usize>) -> (Self, Range<usize>) {
        let (before, after) = input.text.split_at(span.start);
        let (before, line) =
            (before.rsplit('\n').next().unwrap_or(""), before.matches('\n').count());
        let after = after.split('\n').next().unwrap_or("");
        let (place, after) = after.split_at(span.len().min(after.len()));
        let column = before.chars().count();
        let shown = |text: &str, skipped: usize| -> String {
            let safe = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
            let more = text.chars().nth(skipped + CONTEXT).map(|_| '…');
            text.chars().skip(skipped).take(CONTEXT).map(safe).chain(more).collect()
        };
        let cut = column.saturating_sub(CONTEXT);
        let (before, place) =
            (if cut > 0 { "…" } else { "" }.to_owned() + &shown(before, cut), shown(place, 0));
        let range = before.len()..before.len() + place.len();
        let text = before + &place + &shown(after, 0);
        (
            Self {
                name: &input.name,
                text,
                line: input.lines_before + line + 1,
                column: column + 1,
            },
            range,
        )
    }
}

impl<'a> Files<'a> for Excerpt<'_> {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, files::Error> {
        Ok(self.name)
    }

    fn source(&'a self, (): ()) -> Result<&'a str, files::Error> {
        Ok(&self.text)
    }

    fn line_index(&'a self, (): (), _byte: usize) -> Result<usize, files::Error> {
        Ok(0)
    }

    fn line_range(&'a self, (): (), _line: usize) -> Result<Range<usize>, files::Error> {
        Ok(0..self.text.len())
    }

    fn line_number(&'a self, (): (), _line: usize) -> Result<usize, files::Error> {
        Ok(self.line)
    }

    fn column_number(&'a self, (): (), _line: usize, _byte: usize) -> Result<usize, files::Error> {
        Ok(self.column)
    }
}
