//! Turns records into bytes, on any thread: JSON, or text that suits the terminal.

use std::io::{self, Write};

use commands::{Layout, Page, Record, Status, Style};
use termcolor::{Ansi, Color, ColorSpec, WriteColor};

use crate::flags::RunFlags;

/// On a terminal narrower than this, indented prose would have hardly a word to a line.
const NARROWEST: usize = 40;

#[derive(Clone, Copy)]
pub enum Printer {
    Json,
    Text(Layout),
}

/// A record that is ready to be shown, and no longer borrows its puzzle.
pub struct Rendered {
    pub(crate) text: Vec<u8>,
    pub(crate) is_block: bool,
    pub(crate) status: Status,
    pub(crate) remark: Option<String>,
}

impl Printer {
    /// For standard output, given whether that is a terminal.
    pub(crate) fn new(flags: &RunFlags, terminal: bool) -> Self {
        if flags.json {
            return Self::Json;
        }
        let mut layout = Layout { is_terminal: terminal, ..Layout::PLAIN };
        if terminal && let Some((columns, _)) = terminal_size::terminal_size() {
            layout.width = usize::from(columns.0).clamp(NARROWEST, layout.width);
        }
        if flags.color.applies(terminal) {
            layout.paint = Some(paint);
        }
        Self::Text(layout)
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::Json)
    }

    /// Appends a record, in whole lines.
    pub fn write(self, record: &impl Record, out: &mut Vec<u8>) {
        match self {
            Self::Json => {
                serde_json::to_writer(&mut *out, record).expect("a record has a form in JSON");
                out.push(b'\n');
            }
            Self::Text(layout) => record.write_text(&mut Page::new(out, layout)),
        }
    }

    pub fn render(self, record: &impl Record) -> Rendered {
        let mut text = Vec::new();
        self.write(record, &mut text);
        let is_block = record.is_block() && !self.is_json() && !text.is_empty();
        Rendered { text, is_block, status: record.status(), remark: record.remark() }
    }
}

fn paint(out: &mut Vec<u8>, text: &str, style: Style) {
    // Space looks the same in any colour, and a colour must end before its line does.
    let coloured = if text.trim().is_empty() { "" } else { text.trim_end_matches('\n') };
    if !coloured.is_empty() {
        write_in_colour(out, coloured, style).expect("writing to memory cannot fail");
    }
    out.extend_from_slice(&text.as_bytes()[coloured.len()..]);
}

fn write_in_colour(out: &mut Vec<u8>, text: &str, style: Style) -> io::Result<()> {
    let mut colour = ColorSpec::new();
    colour.set_reset(false);
    match style {
        Style::Strong => colour.set_bold(true),
        Style::Faint => colour.set_dimmed(true),
        Style::Found => colour.set_fg(Some(Color::Green)),
        Style::Marked => colour.set_fg(Some(Color::Cyan)).set_bold(true),
        Style::Struck => colour.set_fg(Some(Color::Red)).set_bold(true),
        Style::Odd => colour.set_fg(Some(Color::Magenta)).set_bold(true),
        Style::Denied => colour.set_fg(Some(Color::Yellow)),
        Style::Tinted(rgb) => colour.set_fg(Some(nearest([0; 3]))).set_bg(Some(nearest(rgb))),
    };
    let mut ansi = Ansi::new(out);
    ansi.set_color(&colour)?;
    ansi.write_all(text.as_bytes())?;
    ansi.reset()
}

/// The nearest of the 6×6×6 colours that look the same on every terminal, whatever its theme.
fn nearest(rgb: [u8; 3]) -> Color {
    const FIRST: u8 = 16;
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level =
        |value: u8| (0..6).min_by_key(|&level: &u8| LEVELS[usize::from(level)].abs_diff(value));
    let [red, green, blue] = rgb.map(|value| level(value).unwrap_or_default());
    Color::Ansi256(FIRST + 36 * red + 6 * green + blue)
}
