//! Cuts a stream of puzzles into chunks of work for threads.

use std::collections::VecDeque;
use std::io;

use cli::Stream;
use commands::input::LongLine;
use commands::sudoku::weight;
use suds::{Reader, Record};

/// The bytes of a one-line classic puzzle, by which the puzzles left in a file are guessed.
const PUZZLE_BYTES: u64 = 82;
/// With threads, a chunk is within this factor of its usual size.
const LEEWAY: usize = 8;

pub struct Chunk {
    pub records: Vec<Record>,
    /// The work in it, counted in classic puzzles.
    pub weight: usize,
    /// How much of the file had been read by its end, unless it is a pipe.
    pub fraction: Option<f64>,
}

pub struct Chunks {
    stream: Stream,
    reader: Reader,
    /// The usual weight of a chunk.
    usual: usize,
    threads: usize,
    waiting: VecDeque<Record>,
    ended: bool,
    /// What ended the stream, kept until the records before it are handed out.
    error: Option<io::Error>,
}

impl Chunks {
    pub fn new(stream: Stream, reader: Reader, usual: usize, threads: usize) -> Self {
        let reader = reader.streaming();
        Self { stream, reader, usual, threads, waiting: VecDeque::new(), ended: false, error: None }
    }

    /// The weight for the next chunk. Threads share a larger amount, to hand over less often.
    /// Toward the end of a file they take less, so that they finish together.
    fn capacity(&self) -> usize {
        if self.threads == 1 {
            return self.usual;
        }
        let puzzles_left = match self.stream.remaining() {
            Some(bytes) => (bytes / PUZZLE_BYTES) as usize + self.waiting.len(),
            None => usize::MAX,
        };
        let half_a_share = puzzles_left / (2 * self.threads);
        let most = LEEWAY * self.usual / self.threads;
        let least = self.usual.div_ceil(LEEWAY);
        half_a_share.min(most).max(least)
    }

    /// More of a file is there to be had at once. More of a pipe may be long in coming.
    fn wants_more(&self) -> bool {
        let is_file = self.stream.remaining().is_some();
        if is_file { self.waiting.len() < self.capacity() } else { self.waiting.is_empty() }
    }

    fn read_more(&mut self) {
        match self.stream.lines.read(|line| self.reader.push(line)) {
            Ok(true) => {}
            Ok(false) => {
                self.reader.finish();
                self.ended = true;
            }
            Err(error) if LongLine::is(&error) => self.reader.push_unread(&error.to_string()),
            Err(error) => {
                self.error = Some(error);
                self.ended = true;
            }
        }
        self.waiting.extend(self.reader.records());
    }

    fn take_chunk(&mut self) -> Chunk {
        let capacity = self.capacity();
        let mut total = 0;
        let mut count = 0;
        for record in &self.waiting {
            if total >= capacity {
                break;
            }
            total += weight(record);
            count += 1;
        }
        let records = self.waiting.drain(..count).collect();
        Chunk { records, weight: total, fraction: self.stream.fraction() }
    }
}

impl Iterator for Chunks {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended && self.wants_more() {
            self.read_more();
        }
        if self.waiting.is_empty() {
            self.error.take().map(Err)
        } else {
            Some(Ok(self.take_chunk()))
        }
    }
}
