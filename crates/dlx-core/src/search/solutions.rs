//! A search as a lazy iterator.

use std::ops::ControlFlow;

use super::method::Method;
use super::run::{Run, Step};
use crate::report::{End, Report};

/// The solutions of a search, each a list of row numbers in ascending order.
pub struct Solutions<'a> {
    run: Run<'a>,
    lead: Box<dyn Method + 'a>,
    end: Option<End>,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(run: Run<'a>) -> Self {
        Self { lead: run.start_lead(), end: run.early_end, run }
    }

    /// How the search went, once the iterator has returned `None`.
    pub fn report(&self) -> Option<Report> {
        self.end.map(|end| self.run.report(&*self.lead, end))
    }
}

impl Iterator for Solutions<'_> {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        while self.end.is_none() {
            match self.run.step_alone(&mut self.lead) {
                ControlFlow::Continue(Step::Solution) => {
                    return Some(self.run.solution(&*self.lead).rows.to_vec());
                }
                ControlFlow::Continue(Step::Dropped | Step::Tick) => {}
                ControlFlow::Break(end) => self.end = Some(end),
            }
        }
        None
    }
}

impl std::iter::FusedIterator for Solutions<'_> {}
