//! Reads a file of any length a piece at a time, decoded as a whole file would be.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Decoder, WINDOWS_1252};

use crate::{decode, input};

const BLOCK: usize = 1 << 16;
/// The most bytes in a line.
const MAX_LINE: usize = 1 << 24;

pub struct Stream {
    pub name: String,
    source: Box<dyn Read + Send>,
    /// The bytes in the file, if it is one.
    length: Option<u64>,
    consumed: u64,
    /// Made when the first bytes show whether they are UTF-16.
    utf16: Option<Option<Decoder>>,
    buffer: Vec<u8>,
    /// `buffer[..handed]` was handed out last time, and `buffer[handed..filled]` starts a line.
    handed: usize,
    filled: usize,
    /// Whether the last piece ended in CR, so that an LF now is part of the same line end.
    after_return: bool,
    transcoded: String,
}

impl Stream {
    /// `-` is standard input.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let name = input::name(path);
        let source =
            input::open(path).map_err(|error| anyhow::anyhow!("cannot read {name}: {error}"))?;
        let file = if input::is_stdin(path) { Path::new("/dev/stdin") } else { path };
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        let (buffer, transcoded) = (Vec::new(), String::new());
        Ok(Self {
            name,
            source,
            length,
            consumed: 0,
            utf16: None,
            buffer,
            handed: 0,
            filled: 0,
            after_return: false,
            transcoded,
        })
    }

    /// The bytes that are still to be read, if that is known.
    pub fn remaining(&self) -> Option<u64> {
        self.length.map(|length| length.saturating_sub(self.consumed))
    }

    pub fn fraction(&self) -> Option<f64> {
        self.length.map(|length| self.consumed as f64 / length.max(1) as f64)
    }

    /// Calls `each` on the next few lines, and says whether there may be more. It blocks only until
    /// it has a line.
    pub fn read(&mut self, mut each: impl FnMut(&str)) -> io::Result<bool> {
        self.buffer.copy_within(self.handed..self.filled, 0);
        (self.filled, self.handed) = (self.filled - self.handed, 0);
        let mut more = true;
        while more && self.handed == 0 {
            let old = self.filled;
            if old > MAX_LINE {
                return Err(io::Error::other(format!(
                    "a line is over the limit of {} MiB",
                    MAX_LINE >> 20
                )));
            }
            more = self.fill()?;
            let end = memchr::memrchr2(b'\n', b'\r', &self.buffer[old..self.filled]);
            self.handed = if more { end.map_or(0, |end| old + end + 1) } else { self.filled };
        }
        let mut bytes = &self.buffer[..self.handed];
        if std::mem::replace(&mut self.after_return, bytes.ends_with(b"\r")) {
            bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        let text = str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Into::into);
        let text = decode::tidy(&text);
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes())
            .chain((!text.is_empty() && !text.ends_with('\n')).then_some(text.len()))
        {
            each(&text[start..end]);
            start = end + 1;
        }
        Ok(more)
    }

    /// Appends to the buffer, turning UTF-16 into UTF-8.
    fn fill(&mut self) -> io::Result<bool> {
        let start = self.filled;
        // A small input should not pay for clearing a large buffer.
        let room = if self.consumed == 0 { BLOCK / 4 } else { BLOCK };
        self.buffer.resize(self.buffer.len().max(start + room), 0);
        let count = loop {
            match self.source.read(&mut self.buffer[start..start + room]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let bytes = &self.buffer[start..start + count];
        let utf16 = self
            .utf16
            .get_or_insert_with(|| decode::utf16(bytes).map(|encoding| encoding.new_decoder()));
        if let Some(decoder) = utf16 {
            self.transcoded.clear();
            self.transcoded.reserve(3 * count + 16);
            let _ = decoder.decode_to_string(bytes, &mut self.transcoded, count == 0);
            self.buffer.truncate(start);
            self.buffer.extend(self.transcoded.bytes());
            self.filled = self.buffer.len();
        } else if self.consumed == 0 && bytes.contains(&0) {
            return Err(io::Error::other("it is not plain text"));
        } else {
            self.filled += count;
        }
        self.consumed += count as u64;
        Ok(count > 0)
    }
}
