//! What every method of search offers: a stream of solutions, worked on a slice at a time.
//!
//! To add a method, implement [`Method`], name it in `MethodKind`, say in `challengers.rs` when
//! it runs, and start it in the portfolio's `start`.

use num_bigint::BigUint;

use crate::fuel::Fuel;
use crate::report::Structure;
use crate::tree::Route;

/// Appends the text of a solution to a buffer.
pub(super) type Render<'a> = dyn Fn(&[usize], &mut Vec<u8>) + Sync + 'a;

/// A search under way. It finds each solution once, in an order that is the same on every run.
pub(super) trait Method {
    /// Works until it has a solution, has done a slice of work, or has finished.
    fn pull(&mut self) -> Pull;

    /// When listing, the solution that the latest pull found.
    fn solution(&self) -> Solution<'_>;

    /// The nodes that come before the latest pull. For a solution, this never depends on threads.
    fn nodes(&self) -> u64;

    /// When counting, the solutions so far.
    fn count(&self) -> BigUint;

    /// What it has used so far. Its turns are measured by this.
    fn usage(&self) -> Usage;

    /// The structure that it has made use of.
    fn structure(&self) -> Structure {
        Structure::default()
    }

    /// Holds or frees any threads that work for it between pulls.
    fn set_paused(&self, _paused: bool) {}

    /// Has those threads work on, which would rest after a while with no pull.
    fn keep_working(&self) {}

    /// After a tick, where it stands in the tree. A method that walks no tree has no routes.
    fn outlook(&self) -> Outlook {
        Outlook::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pull {
    Solution,
    /// Some work was done. No method goes for more than a few milliseconds without a tick.
    Tick,
    Done,
}

#[derive(Clone, Copy)]
pub(super) struct Solution<'s> {
    /// In ascending order.
    pub rows: &'s [usize],
    /// The place of the root that it was found below.
    pub root: usize,
    /// Its text, if that has been rendered.
    pub text: Option<&'s [u8]>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// The fuel of the slices that it has finished.
    pub fuel: Fuel,
    /// The 32-bit words that it has piled up, leaving out memory that has a bound of its own.
    pub words: usize,
    /// The fuel that it expects to have spent when it ends, if it can tell.
    pub projection: Option<f64>,
    /// Whether it can do no more, although it has not finished.
    pub has_given_up: bool,
}

#[derive(Default)]
pub(super) struct Outlook {
    /// The size of the part of the tree that all threads have dealt with.
    pub covered: f64,
    /// The parts that are left, in the tree's order.
    pub routes: Vec<Route>,
}
