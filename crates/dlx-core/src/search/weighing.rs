//! Weighing the columns, as a method of search. It finds no solution, but may show that there is none.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use num_bigint::BigUint;

use super::method::{Method, Pull, Solution, Usage};
use crate::certify::{Verdict, Weigher};
use crate::fuel::{Fuel, Tick};
use crate::report::End;

/// A run has one weigher for its whole matrix, whose work outlasts each fresh start.
pub(super) type SharedWeigher<'m> = Rc<RefCell<Weigher<'m>>>;

pub(super) struct Weighing<'m> {
    weigher: SharedWeigher<'m>,
    spent: Fuel,
}

impl<'m> Weighing<'m> {
    pub fn new(weigher: &SharedWeigher<'m>) -> Self {
        Self { weigher: Rc::clone(weigher), spent: 0 }
    }
}

impl Method for Weighing<'_> {
    fn pull(&mut self) -> Pull {
        let mut weigher = self.weigher.borrow_mut();
        self.spent += weigher.step();
        match weigher.verdict() {
            Some(Verdict::Refuted(_)) => Pull::Done,
            Some(Verdict::Filled(_)) | None => Pull::Tick,
        }
    }

    fn solution(&self) -> Solution<'_> {
        unreachable!("weighing finds no solution")
    }

    fn nodes(&self) -> u64 {
        0
    }

    fn count(&self) -> BigUint {
        BigUint::ZERO
    }

    fn usage(&self) -> Usage {
        let has_given_up = matches!(self.weigher.borrow().verdict(), Some(Verdict::Filled(_)));
        Usage { fuel: self.spent, has_given_up, ..Usage::default() }
    }
}

/// Has `weigher` work by itself, until it ends or has had so much `fuel` in all.
pub(super) fn weigh(
    weigher: &mut Weigher<'_>,
    fuel: Fuel,
    tick: &mut Tick<'_>,
) -> ControlFlow<End> {
    while weigher.verdict().is_none() && weigher.spent() < fuel {
        weigher.step();
        tick()?;
    }
    ControlFlow::Continue(())
}
