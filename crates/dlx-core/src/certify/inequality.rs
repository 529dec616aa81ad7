//! Asks the linear relaxation, ever more strictly, whether anything keeps the limits.
//!
//! Where nothing does, the simplex method ends on a ray. By Farkas's lemma that is a set of weights by
//! which the columns outweigh the rows.

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use typed_index_collections::{TiVec, ti_vec};

use crate::fuel::{Fuel, SLICE};
use crate::relax::{Constraint, Interval, Limits, Program, Simplex, Status};

/// How much room a column must have to spare. It is well above the simplex method's tolerance, and
/// well below what any weights of a useful size could tell from nothing.
const SPARE_ROOM: f64 = 1e-5;
/// A larger limit would swamp that tolerance, and is taken for none.
const LARGEST_LIMIT: u32 = 1 << 24;

/// What is asked, beyond what the stages before it ask.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// A row may be taken any number of times. So a ray gives no row a weight above zero.
    Limits,
    EachRowOnce,
    /// No column with a range is full. So a ray shows columns that every solution fills.
    RoomToSpare,
}

pub(super) enum Headway {
    Working,
    Ray(TiVec<Constraint, f64>),
    Done,
}

pub(super) struct Inequality {
    program: Rc<Program>,
    simplex: Simplex,
    stage: Stage,
    pub spent: Fuel,
}

impl Inequality {
    pub fn new(program: &Rc<Program>) -> Self {
        // Any costs will do. Unequal ones keep the method from stalling on ties.
        let mut random = Pcg64::seed_from_u64(0);
        let costs = (0..program.variables()).map(|_| random.random_range(1.0..2.0)).collect();
        let prices: TiVec<Constraint, f64> = ti_vec![0.0; program.constraints()];
        let any_amount = Interval { lower: 0.0, upper: f64::INFINITY };
        let mut simplex = Simplex::new(Rc::clone(program), costs, &prices, any_amount, &[]);
        let limits = program.limits.iter_enumerated();
        simplex.limit_sums(limits.map(|(constraint, &limits)| (constraint, interval(limits, 0.0))));
        Self { program: Rc::clone(program), simplex, stage: Stage::Limits, spent: 0 }
    }

    /// Does a slice of work.
    pub fn step(&mut self) -> Headway {
        let end_of_slice = self.spent + SLICE;
        while self.spent < end_of_slice {
            let status = self.simplex.step();
            self.spent += self.simplex.take_fuel();
            match (status, self.stage) {
                (Status::Unfinished, _) => {}
                (Status::Infeasible, _) => return Headway::Ray(self.simplex.ray()),
                (Status::Optimal, Stage::Limits) => self.take_each_row_once(),
                (Status::Optimal, Stage::EachRowOnce) => self.ask_for_room_to_spare(),
                (Status::Optimal, Stage::RoomToSpare) | (Status::Stalled, _) => {
                    return Headway::Done;
                }
            }
        }
        Headway::Working
    }

    /// Goes on after a ray has shown that every solution fills these constraints.
    pub fn fill(&mut self, constraints: impl Iterator<Item = Constraint>) {
        self.simplex.limit_sums(constraints.map(|constraint| {
            let most = f64::from(self.program.limits[constraint].most);
            (constraint, Interval { lower: most, upper: most })
        }));
    }

    fn take_each_row_once(&mut self) {
        let variables = self.program.entries.keys();
        self.simplex.limit_variables(variables.map(|variable| (variable, Interval::UP_TO_ONE)));
        self.stage = Stage::EachRowOnce;
    }

    fn ask_for_room_to_spare(&mut self) {
        let ranges = self.program.limits.iter_enumerated().filter(|(_, limits)| !limits.is_exact());
        let narrowed = |(constraint, &limits)| (constraint, interval(limits, SPARE_ROOM));
        self.simplex.limit_sums(ranges.map(narrowed));
        self.stage = Stage::RoomToSpare;
    }
}

fn interval(limits: Limits, spare_room: f64) -> Interval {
    let is_limited = limits.most <= LARGEST_LIMIT || limits.is_exact();
    let upper = if is_limited { f64::from(limits.most) - spare_room } else { f64::INFINITY };
    Interval { lower: limits.least.into(), upper }
}
