//! Line ends, invisible marks and control codes.

use dlx_core::Diagnostic;

/// CR, vertical tab, form feed, next line, and the line and paragraph separators.
const LINE_ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
/// The byte-order mark, the zero-width space and the word joiner.
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{2060}'];
/// DOS ended its files with ^Z.
const END_OF_FILE: char = '\x1a';
/// It starts a command to a terminal. Numbers and an `m` after it set a colour.
const ESCAPE: &str = "\x1b[";

/// Makes every line end `\n`, and takes out invisible marks and a terminal's colours.
pub(super) fn tidy(text: String) -> String {
    if is_plain_ascii(&text) {
        return text;
    }
    let text = text.trim_end_matches(END_OF_FILE).replace("\r\n", "\n");
    if is_plain_ascii(&text) {
        return text;
    }
    let text = if text.contains(ESCAPE) { without_colours(&text) } else { text };
    let visible = text.chars().filter(|c| !INVISIBLE.contains(c));
    visible.map(|c| if LINE_ENDS.contains(&c) { '\n' } else { c }).collect()
}

/// Takes out what `--color always` adds. Any other escape code stays, to be refused.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split(ESCAPE);
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match after_numbers.strip_prefix('m') {
            Some(rest) => plain.push_str(rest),
            None => plain.extend([ESCAPE, piece]),
        }
    }
    plain
}

/// Refuses a text with a character that no text holds, which could also take over a terminal.
pub fn check_plain(text: &str) -> Result<(), Diagnostic> {
    let Some((start, control)) = first_control(text) else { return Ok(()) };
    let code = u32::from(control);
    let message = format!("this is not plain text: it holds the character U+{code:04X}");
    let span = start..start + control.len_utf8();
    Err(Diagnostic::new(span, message).with_help("save it as text, in UTF-8"))
}

/// The first control code, or mark of bytes that could not be decoded, and where it is.
pub(super) fn first_control(text: &str) -> Option<(usize, char)> {
    if is_plain_ascii(text) {
        return None;
    }
    text.char_indices().find(|&(_, c)| match c {
        '\n' | '\t' => false,
        char::REPLACEMENT_CHARACTER => true,
        _ => c.is_control(),
    })
}

/// Whether there are only printable ASCII, tabs and `\n`, as in nearly every large input.
fn is_plain_ascii(text: &str) -> bool {
    // With no branch and no early exit, this compiles to vector code.
    let mut odd = 0_u8;
    for byte in text.bytes() {
        let unprintable = byte.wrapping_sub(b' ') > b'~' - b' ';
        let neither_tab_nor_newline = byte.wrapping_sub(b'\t') > b'\n' - b'\t';
        odd |= u8::from(unprintable) & u8::from(neither_tab_nor_newline);
    }
    odd == 0
}
