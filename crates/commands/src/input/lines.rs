//! Reads a text of any length, some lines at a time.

use std::fmt;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::decode::{ascii_compatible, decode, is_binary};

/// What a pipe holds on Linux, and small enough to stay in the cache.
const BLOCK: usize = 1 << 16;
/// The limit keeps an input with no line ends from taking all memory.
const MAX_LINE_MIB: usize = 16;

/// A line that is over the limit. It is the one error that reading can go on from.
#[derive(Debug)]
pub struct LongLine;

impl LongLine {
    /// Whether `error` is one.
    pub fn is(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|cause| cause.is::<Self>())
    }
}

impl fmt::Display for LongLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a line is over the limit of {MAX_LINE_MIB} MiB")
    }
}

impl std::error::Error for LongLine {}

/// The lines of a stream, decoded as [`read_text`](super::read_text) would decode them.
pub struct Lines {
    source: BufReader<Box<dyn Read + Send>>,
    at_start: bool,
    /// Whether the last piece ended in CR, so that an LF now is part of the same line end.
    after_return: bool,
    /// Whether the rest of a [`LongLine`] is still to be passed over.
    is_in_long_line: bool,
}

impl Lines {
    /// Nothing is read until it is asked for.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let source: Box<dyn Read + Send> = Box::new(ascii_compatible(source));
        let source = BufReader::with_capacity(BLOCK, source);
        Self { source, at_start: true, after_return: false, is_in_long_line: false }
    }

    /// Calls `each` on the next few lines, and says whether there may be more. It blocks only until
    /// it has a line. After any error but a [`LongLine`], the stream is not to be read again.
    pub fn read(&mut self, mut each: impl FnMut(&str)) -> io::Result<bool> {
        if self.is_in_long_line {
            return self.skip_some();
        }
        let mut piece = Vec::new();
        let more = self.read_to_line_end(&mut piece)?;
        self.check_start(&piece)?;

        let first_byte = piece.iter().find(|&&byte| byte != 0);
        let completes_line_end = self.after_return && first_byte == Some(&b'\n');
        self.after_return = piece.ends_with(b"\r");
        let text = decode(piece);
        let text =
            if completes_line_end { text.strip_prefix('\n').unwrap_or(&text) } else { &text };

        // `str::lines` is slower, by enough to show in `suds batch`.
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            each(&text[start..end]);
            start = end + 1;
        }
        if start < text.len() {
            each(&text[start..]);
        }
        Ok(more)
    }

    /// Appends the whole lines that are at hand, or else waits for one. False at the stream's end.
    fn read_to_line_end(&mut self, piece: &mut Vec<u8>) -> io::Result<bool> {
        loop {
            let block = self.next_block()?;
            if block.is_empty() {
                return Ok(false);
            }
            let line_end = memchr::memrchr2(b'\n', b'\r', block);
            let length = line_end.map_or(block.len(), |end| end + 1);
            piece.extend_from_slice(&block[..length]);
            self.source.consume(length);
            if line_end.is_some() {
                return Ok(true);
            }
            if piece.len() > MAX_LINE_MIB << 20 {
                self.check_start(piece)?;
                self.is_in_long_line = true;
                return Err(io::Error::other(LongLine));
            }
        }
    }

    /// Passes over as much of a long line as is at hand. False at the stream's end.
    fn skip_some(&mut self) -> io::Result<bool> {
        let block = self.next_block()?;
        let line_end = memchr::memchr2(b'\n', b'\r', block);
        let length = line_end.map_or(block.len(), |end| end + 1);
        self.after_return = block[..length].ends_with(b"\r");
        self.is_in_long_line = line_end.is_none();
        self.source.consume(length);
        Ok(length > 0)
    }

    /// The bytes that are at hand, which are none only at the stream's end.
    fn next_block(&mut self) -> io::Result<&[u8]> {
        while let Err(error) = self.source.fill_buf() {
            if error.kind() != ErrorKind::Interrupted {
                return Err(error);
            }
        }
        Ok(self.source.buffer())
    }

    /// Refuses a stream whose first piece is not text.
    fn check_start(&mut self, piece: &[u8]) -> io::Result<()> {
        if self.at_start && is_binary(piece) {
            return Err(io::Error::other("it is not plain text"));
        }
        self.at_start = false;
        Ok(())
    }
}
