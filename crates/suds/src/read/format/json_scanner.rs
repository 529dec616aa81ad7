//! Finds the line on which a JSON value ends, so that a stream of them can be read as it comes.
//!
//! Many grids start with a bracket and are no JSON. An array is given up at the first sign of that.
//! Only a field's name identifies a text as JSON, whose faults are then errors.

use crate::model::Shape;

/// The format ipuz may stand within a call of this name.
const IPUZ_CALL: &str = "ipuz(";

pub(super) enum Progress {
    Open,
    /// It ends before this byte of the line.
    Closed(usize),
    /// The line ends within a string.
    Cut,
    NotJson,
}

#[derive(Default)]
pub(super) struct Scanner {
    depth: usize,
    /// The last character that is no space, outside strings or at the end of one.
    last: u8,
    /// Whether a space or a line end has come since.
    after_space: bool,
    commas: usize,
    /// Whether there has been a list or an object within the value, or a string.
    is_nested: bool,
    pub is_identified: bool,
}

/// Where a value starts on this line, if one may.
pub(super) fn start(line: &str) -> Option<usize> {
    let text = line.trim_ascii_start();
    let text = text.strip_prefix(IPUZ_CALL).unwrap_or(text);
    text.starts_with(['{', '[']).then_some(line.len() - text.len())
}

impl Scanner {
    /// Takes the next line, or for the first, what stands from its [`start`].
    pub fn scan(&mut self, line: &str) -> Progress {
        let mut bytes = line.bytes().enumerate();
        self.after_space = true;
        while let Some((at, c)) = bytes.next() {
            if c.is_ascii_whitespace() {
                self.after_space = true;
                continue;
            }
            if !self.is_identified && !self.may_be_next(c) {
                return Progress::NotJson;
            }
            if c == b'"' && !skip_string(&mut bytes) {
                return if self.is_identified { Progress::Cut } else { Progress::NotJson };
            }
            self.take(c);
            let is_followed = || line[at + 1..].trim_ascii_start().starts_with('{');
            if self.depth == 0 && !is_followed() {
                return self.close(line, at + 1);
            }
        }
        Progress::Open
    }

    /// Whether a value that starts now could be a part of this one.
    pub fn awaits_value(&self) -> bool {
        b"[:,".contains(&self.last)
    }

    fn take(&mut self, c: u8) {
        self.is_nested |= self.depth > 0 && b"[{\"".contains(&c);
        match c {
            b'[' | b'{' => self.depth += 1,
            b']' | b'}' => self.depth = self.depth.saturating_sub(1),
            b',' => self.commas += 1,
            b':' => self.is_identified = true,
            _ => {}
        }
        self.last = c;
        self.after_space = false;
    }

    fn may_be_next(&self, c: u8) -> bool {
        let is_in_scalar = |c: u8| c.is_ascii_digit() || b"+-.Eaeflnrstu".contains(&c);
        match c {
            _ if self.last == b'{' => b"\"}".contains(&c),
            b':' => self.last == b'"',
            b',' | b']' | b'}' => true,
            b'[' | b'{' | b'"' => self.depth == 0 || self.awaits_value(),
            _ => {
                let goes_on = is_in_scalar(self.last) && !self.after_space;
                is_in_scalar(c) && (goes_on || self.awaits_value())
            }
        }
    }

    fn close(&self, line: &str, end: usize) -> Progress {
        let is_alone = line[end..].bytes().all(|c| c.is_ascii_whitespace() || b",;)".contains(&c));
        let may_be_row = !self.is_nested && self.commas < Shape::MAX_SIZE;
        match (self.is_identified, is_alone) {
            (true, true) => Progress::Closed(end),
            (true, false) => Progress::Closed(line.len()),
            (false, true) if !may_be_row => Progress::Closed(end),
            (false, _) => Progress::NotJson,
        }
    }
}

/// Goes on to a string's closing quote, and says whether there is one.
fn skip_string(bytes: &mut impl Iterator<Item = (usize, u8)>) -> bool {
    while let Some((_, c)) = bytes.next() {
        match c {
            b'"' => return true,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    false
}
