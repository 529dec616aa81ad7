//! The items of a stream, as many at a time as are at hand.

use anyhow::{Context, Result};
use commands::input::{LongLine, Splitter};

use crate::stream::Stream;

pub struct Batches<S> {
    stream: Stream,
    /// It is gone once the stream has ended or failed.
    splitter: Option<S>,
}

impl<S: Splitter> Batches<S> {
    pub fn new(stream: Stream, splitter: S) -> Self {
        Self { stream, splitter: Some(splitter) }
    }
}

impl<S: Splitter> Iterator for Batches<S> {
    /// A batch may be empty.
    type Item = Result<Vec<S::Item>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut splitter = self.splitter.take()?;
        let mut items = Vec::new();
        let more = self.stream.lines.read(|line| splitter.push(line, &mut items));
        match more {
            Ok(true) => self.splitter = Some(splitter),
            Ok(false) => splitter.finish(&mut items),
            Err(error) => {
                let can_go_on =
                    LongLine::is(&error) && splitter.push_unread(&error.to_string(), &mut items);
                if !can_go_on {
                    return Some(Err(error).context(format!("cannot read {}", self.stream.name)));
                }
                self.splitter = Some(splitter);
            }
        }
        Some(Ok(items))
    }
}
