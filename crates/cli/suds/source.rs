//! The puzzles of a file: all at once, or as a stream of chunks.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use clap::Args;
use cli::{Input, Session, Status, Stream};
use suds::{Halt, Puzzle, ReadError, Reader, Record, Shape, Solver, Variant};

/// What to read, and under which rules.
#[derive(Args)]
pub struct Source {
    /// The files to read [default: standard input]
    pub files: Vec<PathBuf>,

    /// The shape of a box, as rows by columns, such as 3x2 [default: from the grid's size]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,

    /// Add a rule: x, windoku, anti-knight or anti-king (may be repeated)
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',')]
    variants: Vec<Variant>,
}

impl Source {
    fn reader(&self) -> Reader {
        let reader = self.shape.into_iter().fold(Reader::new(), Reader::shape);
        self.variants.iter().copied().fold(reader, Reader::variant)
    }

    /// Calls `each` on the puzzles of every file, with what `prepare` made for them some hundreds at
    /// a time, and reports the bad ones.
    pub fn each_prepared<T>(
        &self,
        session: &Session,
        prepare: impl Fn(&[&Puzzle]) -> Vec<T>,
        mut each: impl FnMut(&str, &Puzzle, T) -> Status,
    ) -> Status {
        session.each_input(&self.files, |input| {
            let (records, mut status) = (self.reader().read(&input.text), Status::Solved);
            for chunk in records.chunks(1024) {
                let mut prepared = prepare(&puzzles(chunk).collect::<Vec<_>>()).into_iter();
                for record in chunk {
                    let name = if records.len() > 1 {
                        format!("{}:{}", input.name, record.line)
                    } else {
                        input.name.clone()
                    };
                    if status >= Status::TimedOut
                        || session.tick(None, || name.clone()).is_break() && records.len() > 1
                    {
                        return Ok(if status >= Status::TimedOut {
                            status
                        } else {
                            status.max(session.stopped(&name, "the puzzles before this line done"))
                        });
                    }
                    status = status.max(match &record.puzzle {
                        Ok(puzzle) => {
                            each(&name, puzzle, prepared.next().expect("each puzzle is prepared"))
                        }
                        Err(error) => refuse(session, &input.name, error),
                    });
                }
            }
            Ok(status)
        })
    }

    /// Calls `each` on the puzzles of every file, with a solver that the user can stop.
    pub fn each(
        &self,
        session: &Session,
        mut each: impl FnMut(Solver<'_>, &str, &Puzzle) -> Result<Status, Halt>,
    ) -> Status {
        let stop = session.stopper();
        let solver = crate::solver(session).stop_when(&stop);
        self.each_prepared(
            session,
            |puzzles| vec![(); puzzles.len()],
            |name, puzzle, ()| {
                each(solver, name, puzzle).unwrap_or_else(|halt| match halt {
                    Halt::Stopped => session.stopped(name, "no answer"),
                    _ => (session.note(&format!("{name}: {halt}")), Status::Failed).1,
                })
            },
        )
    }

    /// Chunks of about `usual` classic puzzles, or fewer of another kind.
    pub fn chunks(&self, stream: Stream, usual: usize, threads: usize) -> Chunks {
        Chunks {
            stream,
            reader: self.reader().streaming(),
            waiting: VecDeque::new(),
            ended: false,
            error: None,
            usual,
            threads,
        }
    }
}

pub fn puzzles(records: &[Record]) -> impl Iterator<Item = &Puzzle> {
    records.iter().filter_map(|record| record.puzzle.as_ref().ok())
}

fn refuse(session: &Session, name: &str, error: &ReadError) -> Status {
    let line = Input {
        name: name.to_owned(),
        text: error.text().to_owned(),
        lines_before: error.line() - 1,
    };
    session.refuse(&line, std::slice::from_ref(error.diagnostic()))
}

pub struct Chunk {
    pub records: Vec<Record>,
    /// The work in it, counted in classic puzzles.
    pub weight: usize,
    /// How much of the file had been read by its end.
    pub fraction: Option<f64>,
}

pub struct Chunks {
    stream: Stream,
    reader: Reader,
    waiting: VecDeque<Record>,
    ended: bool,
    /// What ended the stream, kept until the records before it are handed out.
    error: Option<io::Error>,
    usual: usize,
    threads: usize,
}

impl Chunks {
    /// Threads share a larger amount, to hand over less often. Toward the end of a file they take
    /// less, so that they finish together.
    fn capacity(&self) -> usize {
        let left = self
            .stream
            .remaining()
            .map_or(usize::MAX, |bytes| (bytes / 82) as usize + self.waiting.len());
        if self.threads == 1 {
            self.usual
        } else {
            (left / (2 * self.threads))
                .min(8 * self.usual / self.threads)
                .max(self.usual.div_ceil(8))
        }
    }
}

impl Iterator for Chunks {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        // More of a file is there to be had at once; more of a pipe may be long in coming.
        while !self.ended
            && self.waiting.len()
                < if self.stream.remaining().is_some() { self.capacity() } else { 1 }
        {
            match self.stream.lines.read(|line| self.reader.push(line)) {
                Ok(true) => {}
                Ok(false) => (self.ended, ()) = (true, self.reader.finish()),
                Err(error) => {
                    self.ended = true;
                    self.error = Some(error);
                }
            }
            self.waiting.extend(self.reader.records());
        }
        if self.waiting.is_empty() {
            return self.error.take().map(Err);
        }
        let (capacity, mut weight) = (self.capacity(), 0);
        let fits = |record: &&Record| {
            (weight < capacity, weight += if weight < capacity { weigh(record) } else { 0 }).0
        };
        let count = self.waiting.iter().take_while(fits).count();
        let records: Vec<_> = self.waiting.drain(..count).collect();
        (count > 0).then(|| Ok(Chunk { records, weight, fraction: self.stream.fraction() }))
    }
}

fn weigh(record: &Record) -> usize {
    match &record.puzzle {
        Ok(puzzle) if puzzle.givens().size() > 12 => 1024,
        Ok(puzzle) if !puzzle.is_classic() => 32,
        _ => 1,
    }
}
