//! Says why a problem has no solution: by weights for its columns, or by a few of them that clash.

use std::ops::ControlFlow;

use super::control::Control;
use super::run::{Run, Step};
use super::settings::{Question, Settings};
use super::weighing::weigh;
use crate::certificate::Certificate;
use crate::conflict::shrink_conflict;
use crate::fuel::Fuel;
use crate::matrix::Matrix;
use crate::report::End;

/// The fuel for each kind of reason: about a second.
const MOST_FUEL: Fuel = 1_000_000_000;
/// Where there are weights, a conflict adds little, and gets a tenth of that.
const MOST_FUEL_BESIDE_WEIGHTS: Fuel = MOST_FUEL / 10;
/// For making a part of a matrix and setting up its search: for the call, and for each row and 1.
const FUEL_PER_TEST: Fuel = 20_000;
const FUEL_PER_ITEM: Fuel = 40;

pub(super) fn certificate(mut run: Run<'_>) -> ControlFlow<End, Option<Certificate>> {
    let weigher = &mut *run.weigher.borrow_mut();
    weigh(weigher, MOST_FUEL, &mut || run.control.tick_without_nodes(0, None))?;
    ControlFlow::Continue(weigher.certificate())
}

/// Why a test of some columns has no answer.
enum Undecided {
    OutOfFuel,
    Ended(End),
}

/// The columns that a `certificate` weighs are where it starts, if there is one.
pub(super) fn conflict(
    mut run: Run<'_>,
    certificate: Option<&Certificate>,
) -> ControlFlow<End, Option<Vec<usize>>> {
    let matrix = run.tree.matrix;
    let weighed = certificate.filter(|certificate| matrix.confirm(certificate).is_ok());
    let mut tester = Tester {
        matrix,
        size: matrix.rows() + (0..matrix.rows()).flat_map(|row| matrix.row(row)).count(),
        settings: run.settings,
        control: &mut run.control,
        fuel: if weighed.is_some() { MOST_FUEL_BESIDE_WEIGHTS } else { MOST_FUEL },
    };
    match tester.minimal_conflict(weighed) {
        Ok(columns) => ControlFlow::Continue(columns),
        Err(Undecided::OutOfFuel) => ControlFlow::Continue(None),
        Err(Undecided::Ended(end)) => ControlFlow::Break(end),
    }
}

struct Tester<'t, 'a> {
    matrix: &'a Matrix,
    /// Its rows and 1s.
    size: usize,
    settings: Settings,
    control: &'t mut Control<'a>,
    /// What is left for all its tests.
    fuel: Fuel,
}

impl Tester<'_, '_> {
    fn minimal_conflict(
        &mut self,
        certificate: Option<&Certificate>,
    ) -> Result<Option<Vec<usize>>, Undecided> {
        let weighed = certificate.map(|certificate| {
            let mut columns: Vec<usize> = certificate.weights.iter().map(|&(it, _)| it).collect();
            columns.sort_unstable();
            columns.dedup();
            columns
        });
        let all = (0..self.matrix.columns()).collect();
        // Weights may also rest on picks, which rule out rows by other columns.
        for columns in weighed.into_iter().chain([all]) {
            if self.conflicts(&columns)? {
                let longest_run = columns.len() / 2;
                return shrink_conflict(columns, longest_run, |some| self.conflicts(some))
                    .map(Some);
            }
        }
        Ok(None)
    }

    /// Whether no rows keep the rules of just these `columns`.
    fn conflicts(&mut self, columns: &[usize]) -> Result<bool, Undecided> {
        self.spend(FUEL_PER_TEST + FUEL_PER_ITEM * self.size as Fuel)?;
        let part = self.matrix.with_only(columns);
        let settings =
            Settings { instruction_set: self.settings.instruction_set, ..Settings::default() };
        let mut run = Run::new(&part, Question::List, settings, Control::default());
        let mut lead = run.start_lead();
        loop {
            let fuel_before = run.fuel(&*lead);
            let flow = run.step_alone(&mut lead);
            // The count of fuel starts again if the run does.
            self.spend((run.fuel(&*lead) - fuel_before).max(0))?;
            match flow {
                ControlFlow::Continue(Step::Solution) => return Ok(false),
                ControlFlow::Continue(Step::Dropped | Step::Tick) => {}
                ControlFlow::Break(End::Exhausted) => return Ok(true),
                ControlFlow::Break(end) => return Err(Undecided::Ended(end)),
            }
        }
    }

    fn spend(&mut self, fuel: Fuel) -> Result<(), Undecided> {
        self.fuel -= fuel;
        match self.control.tick_without_nodes(0, None) {
            ControlFlow::Break(end) => Err(Undecided::Ended(end)),
            ControlFlow::Continue(()) if self.fuel <= 0 => Err(Undecided::OutOfFuel),
            ControlFlow::Continue(()) => Ok(()),
        }
    }
}
