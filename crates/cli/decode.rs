//! Turns bytes into clean text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-16, if the start of a file has its mark or the zero bytes that it gives ASCII.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding).filter(|&encoding| encoding != UTF_8);
    }
    let start = &start[..start.len().min(1024)];
    let zeros =
        |parity: usize| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && 16 * odd >= start.len() => Some(UTF_16LE),
        (even, odd) if even > 4 * odd && 16 * even >= start.len() => Some(UTF_16BE),
        _ => None,
    }
}

/// Decodes UTF-8, UTF-16 or Windows-1252. Every line end becomes `\n`, and invisible marks go.
pub fn text(bytes: Vec<u8>) -> String {
    let text = match utf16(&bytes) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    };
    match tidy(&text) {
        Cow::Borrowed(_) => text,
        Cow::Owned(tidied) => tidied,
    }
}

pub fn tidy(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        return text.into();
    }
    // DOS ended its files with ^Z.
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n");
    if is_plain(&text) {
        return text.into();
    }
    let tidied = text.chars().filter_map(|c| match c {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        c => Some(c),
    });
    tidied.collect::<String>().into()
}

/// The first character that no text holds. It could also take over a terminal.
pub fn first_control(text: &str) -> Option<(usize, char)> {
    let control =
        |&(_, c): &(usize, char)| (c.is_control() && c != '\n' && c != '\t') || c == '\u{fffd}';
    if is_plain(text) { None } else { text.char_indices().find(control) }
}

/// Without an early exit, so that it compiles to vector code.
fn is_plain(text: &str) -> bool {
    let odd = |byte: u8| {
        u8::from(byte.wrapping_sub(b' ') > b'~' - b' ') & u8::from(byte.wrapping_sub(b'\t') > 1)
    };
    text.bytes().fold(0, |any, byte| any | odd(byte)) == 0
}
