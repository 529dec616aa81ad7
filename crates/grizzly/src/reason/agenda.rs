//! The readings of clues that new marks may have given something to say.

use std::collections::VecDeque;

use super::mark::{PartId, Reading};
use crate::model::Shape;

/// A queue without repeats.
#[derive(Clone)]
pub(super) struct Agenda {
    shape: Shape,
    queue: VecDeque<Reading>,
    /// For each part, and then each axis.
    is_queued: Vec<bool>,
}

impl Agenda {
    pub fn new(shape: Shape) -> Self {
        Self { shape, queue: VecDeque::new(), is_queued: Vec::new() }
    }

    /// Allows for one more part.
    pub fn make_room(&mut self) {
        self.is_queued.resize(self.is_queued.len() + self.shape.height, false);
    }

    pub fn push(&mut self, reading: Reading) {
        let index = self.index(reading);
        if !self.is_queued[index] {
            self.is_queued[index] = true;
            self.queue.push_back(reading);
        }
    }

    /// Queues a part along each category but the first.
    pub fn push_along_later_rows(&mut self, part: PartId) {
        for axis in self.shape.categories().skip(1) {
            self.push(Reading { part, axis });
        }
    }

    pub fn pop(&mut self) -> Option<Reading> {
        let reading = self.queue.pop_front()?;
        let index = self.index(reading);
        self.is_queued[index] = false;
        Some(reading)
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }

    fn index(&self, reading: Reading) -> usize {
        reading.part.0 * self.shape.height + reading.axis.number()
    }
}
