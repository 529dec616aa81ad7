//! What is on the other side of a run: where its solutions go, and who may stop it.

use std::ops::ControlFlow;

use super::allowance::ChallengersWork;
use super::method::{Method, Render, Solution};
use crate::report::End;
use crate::tree::Tree;

/// Takes a solution's rows and text.
pub(super) type Visit<'a> = dyn FnMut(&[usize], &[u8]) -> ControlFlow<()> + 'a;

/// What an adviser calls between slices, with the share of the search that it thinks is done.
pub(super) type Pulse<'a> = dyn FnMut(Option<f64>) -> ControlFlow<End> + 'a;

/// What a run has used, beside the lead's own work.
#[derive(Clone, Copy)]
pub(super) struct Others<'r> {
    pub challengers: ChallengersWork,
    /// It holds the remembered counts.
    pub tree: &'r Tree<'r>,
}

/// Something that works beside a search, and may stop it.
pub(super) trait Adviser {
    /// Is called after each tick.
    fn advise(
        &mut self,
        lead: &dyn Method,
        others: Others<'_>,
        pulse: &mut Pulse<'_>,
    ) -> ControlFlow<End>;
}

/// Where solutions go.
pub(super) struct Sink<'s> {
    pub render: &'s Render<'s>,
    pub visit: &'s mut Visit<'s>,
    pub buffer: Vec<u8>,
    pub adviser: Option<&'s mut dyn Adviser>,
}

impl Sink<'_> {
    pub fn accept(&mut self, solution: Solution<'_>) -> ControlFlow<End> {
        let text = match solution.text {
            Some(text) => text,
            None => {
                self.buffer.clear();
                (self.render)(solution.rows, &mut self.buffer);
                &self.buffer
            }
        };
        (self.visit)(solution.rows, text).map_break(|()| End::Cancelled)
    }
}

/// A visitor that keeps each solution.
pub(super) fn keeper(
    solutions: &mut Vec<Vec<usize>>,
) -> impl FnMut(&[usize], &[u8]) -> ControlFlow<()> {
    |rows, _| {
        solutions.push(rows.to_vec());
        ControlFlow::Continue(())
    }
}
