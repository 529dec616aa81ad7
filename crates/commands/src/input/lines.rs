//! Reads a text of any length, some lines at a time.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::decode::{ascii_compatible, decode, is_binary};

/// What a pipe holds on Linux, and small enough to stay in the cache.
const BLOCK: usize = 1 << 16;
/// The limit keeps an input with no line ends from taking all memory.
const MAX_LINE_MIB: usize = 16;

/// The lines of a stream, cleaned as [`read_text`](super::read_text) would clean them.
pub struct Lines {
    source: BufReader<Box<dyn Read + Send>>,
    at_start: bool,
    /// Whether the last piece ended in CR, so that an LF now is part of the same line end.
    after_return: bool,
}

impl Lines {
    /// Nothing is read until it is asked for.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let source: Box<dyn Read + Send> = Box::new(ascii_compatible(source));
        let source = BufReader::with_capacity(BLOCK, source);
        Self { source, at_start: true, after_return: false }
    }

    /// Calls `each` on the next few lines, and says whether there may be more. It blocks only until
    /// it has a line. After an error, the stream is not to be read again.
    pub fn read(&mut self, mut each: impl FnMut(&str)) -> io::Result<bool> {
        let mut piece = Vec::new();
        let more = self.read_to_line_end(&mut piece)?;
        if self.at_start && is_binary(&piece) {
            return Err(io::Error::other("it is not plain text"));
        }
        self.at_start = false;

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
            let block = match self.source.fill_buf() {
                Ok([]) => return Ok(false),
                Ok(block) => block,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let line_end = memchr::memrchr2(b'\n', b'\r', block);
            let length = line_end.map_or(block.len(), |end| end + 1);
            piece.extend_from_slice(&block[..length]);
            self.source.consume(length);
            if line_end.is_some() {
                return Ok(true);
            }
            if piece.len() > MAX_LINE_MIB << 20 {
                let message = format!("a line is over the limit of {MAX_LINE_MIB} MiB");
                return Err(io::Error::other(message));
            }
        }
    }
}
