//! The items of a stream, as many at a time as are at hand.

use anyhow::{Context, Result};
use cli::Stream;
use commands::grid::Splitter;

pub struct Batches<S> {
    stream: Stream,
    /// It is gone once the stream has ended or failed.
    splitter: Option<S>,
}

impl<S: Splitter> Batches<S> {
    pub fn new(stream: Stream) -> Self {
        Self { stream, splitter: Some(S::default()) }
    }
}

impl<S: Splitter> Iterator for Batches<S> {
    /// A batch may be empty.
    type Item = Result<Vec<S::Item>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut splitter = self.splitter.take()?;
        let mut items = Vec::new();
        let more = self.stream.lines.read(|line| splitter.push(line, &mut items));
        match more.with_context(|| format!("cannot read {}", self.stream.name)) {
            Ok(true) => self.splitter = Some(splitter),
            Ok(false) => splitter.finish(&mut items),
            Err(error) => return Some(Err(error)),
        }
        Some(Ok(items))
    }
}
