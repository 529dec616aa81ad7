//! The solutions of one slice of work, packed end to end for the trip between threads.

use crate::matrix::{Row, append_sorted};
use crate::search::method::{Render, Solution};

#[derive(Default)]
pub(super) struct Batch {
    rows: Vec<usize>,
    text: Vec<u8>,
    ends: Vec<Ends>,
    /// The place of the root that the slice was below.
    pub root: usize,
    /// The nodes of the whole slice.
    pub nodes: u64,
}

/// How far a batch had got at the end of a solution.
#[derive(Clone, Copy, Default)]
struct Ends {
    rows: usize,
    text: usize,
    nodes: u64,
}

impl Batch {
    /// Adds a solution that was found `nodes` into the slice.
    pub fn push(&mut self, chosen: &[Row], nodes: u64, render: &Render<'_>) {
        let start = self.rows.len();
        append_sorted(&mut self.rows, chosen);
        render(&self.rows[start..], &mut self.text);
        self.ends.push(Ends { rows: self.rows.len(), text: self.text.len(), nodes });
    }

    /// The number of solutions.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn solution(&self, index: usize) -> Solution<'_> {
        let from = if index == 0 { Ends::default() } else { self.ends[index - 1] };
        let to = self.ends[index];
        Solution {
            rows: &self.rows[from.rows..to.rows],
            root: self.root,
            text: Some(&self.text[from.text..to.text]),
        }
    }

    /// The nodes of the slice that come before a solution.
    pub fn nodes_before(&self, index: usize) -> u64 {
        self.ends[index].nodes
    }

    pub fn bytes(&self) -> usize {
        let contents = size_of_val(&self.rows[..]) + self.text.len() + size_of_val(&self.ends[..]);
        size_of::<Self>() + contents
    }
}
