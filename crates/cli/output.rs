//! Standard output, and colour.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use termcolor::{Ansi, Color, ColorChoice, ColorSpec, StandardStream, WriteColor};

/// Buffers standard output. After a failure it drops everything, and keeps the error for the end.
pub(crate) struct Output {
    stream: StandardStream,
    buffer: Vec<u8>,
    flushed: Instant,
    pub terminal: bool,
    pub error: Option<io::Error>,
}

impl Output {
    const CAPACITY: usize = 1 << 16;

    pub fn new() -> Self {
        // Colour is already in the bytes. Asking for it makes a Windows console understand them.
        let stream = StandardStream::stdout(ColorChoice::Always);
        Self {
            stream,
            buffer: Vec::new(),
            flushed: Instant::now(),
            terminal: io::stdout().is_terminal(),
            error: None,
        }
    }

    /// Keeps `bytes`, if there is room.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        let fits = self.buffer.len() + bytes.len() <= Self::CAPACITY;
        if fits {
            self.buffer.extend_from_slice(bytes);
        }
        fits
    }

    /// Whether something has waited long enough that a reader would notice.
    pub fn is_stale(&self) -> bool {
        !self.buffer.is_empty() && self.flushed.elapsed() > Duration::from_millis(10)
    }

    /// Writes what was kept, and then `more`.
    pub fn flush(&mut self, more: &[u8]) {
        for bytes in [&self.buffer, more] {
            if self.error.is_none() && !bytes.is_empty() {
                self.error = self.stream.write_all(bytes).and_then(|()| self.stream.flush()).err();
            }
        }
        self.buffer.clear();
        self.flushed = Instant::now();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    Faint,
    /// Something worked out.
    Found,
    /// Part of a pattern.
    Marked,
    /// Something ruled out.
    Struck,
}

/// Writes text in a style, if colour is on.
#[derive(Clone, Copy)]
pub struct Paint {
    pub(crate) on: bool,
}

impl Paint {
    pub fn is_on(self) -> bool {
        self.on
    }

    pub fn write(self, out: &mut Vec<u8>, text: &str, style: Style) {
        let mut spec = ColorSpec::new();
        match style {
            _ if !self.on || text.trim().is_empty() => {
                return out.extend_from_slice(text.as_bytes());
            }
            Style::Plain => return out.extend_from_slice(text.as_bytes()),
            Style::Strong => spec.set_bold(true),
            Style::Faint => spec.set_dimmed(true),
            Style::Found => spec.set_fg(Some(Color::Green)),
            Style::Marked => spec.set_fg(Some(Color::Cyan)).set_bold(true),
            Style::Struck => spec.set_fg(Some(Color::Red)).set_bold(true),
        };
        let (mut ansi, line) = (Ansi::new(&mut *out), text.trim_end_matches('\n'));
        let painted =
            ansi.set_color(spec.set_reset(false)).and_then(|()| ansi.write_all(line.as_bytes()));
        painted.and_then(|()| ansi.reset()).expect("writing to memory cannot fail");
        out.extend_from_slice(&text.as_bytes()[line.len()..]);
    }
}

/// Appends `value` as a line of JSON.
pub fn json_line(out: &mut Vec<u8>, value: &impl serde::Serialize) {
    serde_json::to_writer(&mut *out, value).expect("these values all have a form in JSON");
    out.push(b'\n');
}
