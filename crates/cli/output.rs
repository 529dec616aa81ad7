//! Standard output.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use termcolor::{ColorChoice, StandardStream};

/// What a pipe holds on Linux.
const CAPACITY: usize = 1 << 16;
/// Output that waits no longer than this seems to come at once.
const LONGEST_WAIT: Duration = Duration::from_millis(10);

/// Buffers standard output. After a failure it drops everything, and keeps the error for the end.
pub(crate) struct Output {
    stream: StandardStream,
    buffer: Vec<u8>,
    flushed: Instant,
    pub terminal: bool,
    pub error: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self {
            // Colour is already in the bytes. Asking for it makes a Windows console show it.
            stream: StandardStream::stdout(ColorChoice::Always),
            buffer: Vec::new(),
            flushed: Instant::now(),
            terminal: io::stdout().is_terminal(),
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
            if self.error.is_none() && !bytes.is_empty() {
                self.error = self.stream.write_all(bytes).and_then(|()| self.stream.flush()).err();
            }
        }
        self.buffer.clear();
        self.flushed = Instant::now();
    }
}
