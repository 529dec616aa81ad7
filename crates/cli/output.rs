//! Standard output.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use termcolor::{ColorChoice, StandardStream};

/// What a pipe holds on Linux.
pub(crate) const CAPACITY: usize = 1 << 16;
/// What a pipe on Linux takes whole or not at all: `PIPE_BUF`.
const ATOMIC_WRITE: usize = 1 << 12;
/// Output that waits no longer than this seems to come at once.
const LONGEST_WAIT: Duration = Duration::from_millis(10);

/// Buffers standard output. After a failure it drops everything, and keeps the error for the end.
pub(crate) struct Output {
    stream: StandardStream,
    buffer: Vec<u8>,
    flushed: Instant,
    is_closed: bool,
    /// What takes the place of the next bytes, if the output is closed before they come.
    pub stand_in: Vec<u8>,
    pub error: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self {
            // Colour is already in the bytes. Asking for it makes a Windows console show it.
            stream: StandardStream::stdout(ColorChoice::Always),
            buffer: Vec::new(),
            flushed: Instant::now(),
            is_closed: false,
            stand_in: Vec::new(),
            error: None,
        }
    }

    pub fn has_room_for(&self, bytes: &[u8]) -> bool {
        self.buffer.len() + bytes.len() <= CAPACITY
    }

    pub fn keep(&mut self, bytes: &[u8]) {
        self.buffer.extend_from_slice(bytes);
    }

    /// Whether something has waited long enough that a reader would notice.
    pub fn is_stale(&self) -> bool {
        !self.buffer.is_empty() && self.flushed.elapsed() > LONGEST_WAIT
    }

    /// Writes what was kept, and then `more`.
    pub fn flush(&mut self, more: &[u8]) {
        for bytes in [&self.buffer, more] {
            if self.error.is_none() && !self.is_closed {
                self.error = write_in_pieces(&mut self.stream, bytes).err();
            }
        }
        self.buffer.clear();
        self.flushed = Instant::now();
    }

    /// Writes all that is waiting, and drops whatever comes later.
    pub fn close(&mut self) {
        let stand_in = std::mem::take(&mut self.stand_in);
        self.flush(&stand_in);
        self.is_closed = true;
    }
}

/// The process may be ended while a write is blocked. Half a record would then pass for a wrong
/// answer, so each write is of whole records, and no longer than a pipe will take in one go.
fn write_in_pieces(stream: &mut impl Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        let is_short = bytes.len() <= ATOMIC_WRITE;
        let most = if is_short || has_backlog() { ATOMIC_WRITE } else { CAPACITY };
        let (piece, rest) = bytes.split_at(piece_length(bytes, most));
        stream.write_all(piece)?;
        stream.flush()?;
        bytes = rest;
    }
    Ok(())
}

/// Up to `most` bytes, which end with a block of lines if they can, or else with a line.
fn piece_length(bytes: &[u8], most: usize) -> usize {
    if bytes.len() <= most {
        return bytes.len();
    }
    let start = most - ATOMIC_WRITE;
    let tail = &bytes[start..most];
    let block_end = tail.windows(2).rposition(|pair| pair == b"\n\n");
    let end = block_end.or_else(|| tail.iter().rposition(|&byte| byte == b'\n'));
    end.map_or(most, |line_feed| start + line_feed + 1)
}

/// Whether standard output is a pipe whose reader has not caught up.
#[cfg(unix)]
fn has_backlog() -> bool {
    rustix::io::ioctl_fionread(io::stdout()).is_ok_and(|unread| unread > 0)
}

#[cfg(not(unix))]
fn has_backlog() -> bool {
    false
}
