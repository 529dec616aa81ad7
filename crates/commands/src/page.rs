//! Where a record writes its text: styles, blocks and wrapped prose.

use std::fmt::Display;
use std::io::Write;

use textwrap::{Options, WordSplitter};

/// What a piece of text is, so that a front end can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A heading, or something given.
    Strong,
    /// A frame, or an aside.
    Faint,
    /// Something worked out.
    Found,
    /// Part of a pattern.
    Marked,
    /// Something ruled out.
    Struck,
    /// An exception to a pattern.
    Odd,
    /// Something that is false for the sake of an argument.
    Denied,
    /// A piece of a packing, in black on this red, green and blue.
    Tinted([u8; 3]),
}

/// How text is to look.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The most columns in a line of prose.
    pub width: usize,
    /// Appends a piece of text in a style. Without this, there are no styles.
    pub paint: Option<fn(&mut Vec<u8>, &str, Style)>,
    /// Whether a person is reading it as it is written, and not a program.
    pub is_terminal: bool,
}

impl Layout {
    /// No styles, and lines as long as can be read with ease.
    pub const PLAIN: Self = Self { width: 100, paint: None, is_terminal: false };
}

/// The text of one record, as UTF-8 at the end of a buffer.
pub struct Page<'b> {
    buffer: &'b mut Vec<u8>,
    /// Where in the buffer this record starts.
    start: usize,
    layout: Layout,
}

impl<'b> Page<'b> {
    /// A page that appends to `buffer`.
    pub fn new(buffer: &'b mut Vec<u8>, layout: Layout) -> Self {
        Self { start: buffer.len(), buffer, layout }
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    pub(crate) fn display(&mut self, value: impl Display) {
        write!(self.buffer, "{value}").expect("writing to memory cannot fail");
    }

    pub(crate) fn line(&mut self, text: &str) {
        self.write(text);
        self.write("\n");
    }

    /// For a library that appends its own text.
    pub(crate) fn buffer(&mut self) -> &mut Vec<u8> {
        self.buffer
    }

    /// Whether to add drawings that are for a person, and would be in a program's way.
    pub(crate) fn shows_pictures(&self) -> bool {
        self.layout.is_terminal || self.layout.paint.is_some()
    }

    /// Whether a style makes any difference.
    pub(crate) fn has_styles(&self) -> bool {
        self.layout.paint.is_some()
    }

    /// The most columns in a line.
    pub(crate) fn width(&self) -> usize {
        self.layout.width
    }

    pub(crate) fn styled(&mut self, text: &str, style: Style) {
        match self.layout.paint {
            Some(paint) => paint(self.buffer, text, style),
            None => self.write(text),
        }
    }

    /// Puts a blank line between what is on the page, if anything, and what follows.
    pub(crate) fn start_block(&mut self) {
        if self.buffer.len() > self.start {
            self.write("\n");
        }
    }

    /// `text` in lines that fit this page, each with its line end.
    pub(crate) fn wrapped(&self, text: &str, first_indent: &str, indent: &str) -> String {
        let options = Options::new(self.layout.width)
            .initial_indent(first_indent)
            .subsequent_indent(indent)
            .word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(&glue_brackets(text), options).replace(GLUE, " ") + "\n"
    }

    /// Writes `text` in lines that fit.
    pub(crate) fn paragraph(&mut self, text: &str, first_indent: &str, indent: &str) {
        let lines = self.wrapped(text, first_indent, indent);
        self.write(&lines);
    }
}

/// A no-break space.
const GLUE: &str = "\u{a0}";
/// A bracket with fewer bytes than this, such as `(steps 12 and 14)`, leaves room for other words
/// on even the narrowest line.
const SHORT_BRACKET: usize = 24;

/// Keeps each short bracket whole, and with the word before it.
fn glue_brackets(text: &str) -> String {
    let mut pieces = text.split(" (");
    let mut glued = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        glued += &match piece.split_once(')') {
            Some((inside, rest)) if inside.len() < SHORT_BRACKET => {
                format!("{GLUE}({}){rest}", inside.replace(' ', GLUE))
            }
            _ => format!(" ({piece}"),
        };
    }
    glued
}
