//! How a puzzle's matrix is searched, and when to give up.

use std::ops::ControlFlow;

use dlx_core::{End, Engine, InstructionSet, Matrix, Search};

/// Says whether work should end. Any thread may ask.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The work was ended by [`Settings::stop`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// The inside of each puzzle library's `Solver`.
#[derive(Clone, Copy, Default)]
pub struct Settings<'a> {
    /// The method of search.
    pub engine: Engine,
    /// The vector instructions that may be used.
    pub instruction_set: InstructionSet,
    /// Asked from time to time.
    pub stop: Option<Stop<'a>>,
}

impl Settings<'_> {
    /// Fails if work should end.
    pub fn proceed(&self) -> Result<(), Stopped> {
        if self.stop.is_some_and(|stop| stop()) { Err(Stopped) } else { Ok(()) }
    }

    /// A search on the calling thread, which ends as [`End::Cancelled`] if it is stopped.
    pub fn search<'m>(&'m self, matrix: &'m Matrix) -> Search<'m> {
        let search = matrix.search().engine(self.engine).instruction_set(self.instruction_set);
        search.monitor(|_| match self.proceed() {
            Ok(()) => ControlFlow::Continue(()),
            Err(Stopped) => ControlFlow::Break(()),
        })
    }

    /// Up to `limit` solutions, each as `decode` makes it from the chosen rows.
    pub fn solutions<T>(
        &self,
        matrix: &Matrix,
        limit: u64,
        mut decode: impl FnMut(&[usize]) -> T,
    ) -> Result<Vec<T>, Stopped> {
        // A short search never asks, so a loop of short searches has to ask here.
        self.proceed()?;
        let mut found = Vec::new();
        let report = self.search(matrix).limit(limit).for_each(|rows| {
            found.push(decode(rows));
            ControlFlow::Continue(())
        });
        if report.end == End::Cancelled { Err(Stopped) } else { Ok(found) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One column, which each of three rows covers.
    fn three_solutions() -> Matrix {
        let mut matrix = Matrix::new();
        for _ in 0..3 {
            matrix.add_row([0]).unwrap();
        }
        matrix
    }

    #[test]
    fn solutions_end_at_the_limit() {
        let found = Settings::default().solutions(&three_solutions(), 2, |rows| rows[0]);
        assert_eq!(found, Ok(vec![0, 1]));
    }

    #[test]
    fn even_a_short_search_is_stopped() {
        let settings = Settings { stop: Some(&|| true), ..Settings::default() };
        assert_eq!(settings.solutions(&three_solutions(), 2, |rows| rows[0]), Err(Stopped));
    }
}
