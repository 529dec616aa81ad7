//! A problem without colours, in the words of linear programming: its rows are *variables*, and its
//! columns are *constraints*.

use typed_index_collections::TiVec;

use crate::fuel::Fuel;
use crate::id::define_id;
use crate::matrix::Lists;

/// The fuel for making one: for the call, and for each 1.
const FUEL: Fuel = 500;
const FUEL_PER_ONE: Fuel = 5;

define_id! {
    /// How much of some row is taken.
    pub(crate) struct Variable;
}

define_id! {
    /// A limit on the sum of some variables.
    pub(crate) struct Constraint;
}

/// What the variables of a constraint must add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub least: u32,
    pub most: u32,
}

impl Limits {
    pub const ONCE: Self = Self { least: 1, most: 1 };
    pub const AT_MOST_ONCE: Self = Self { least: 0, most: 1 };

    pub fn is_exact(self) -> bool {
        self.least == self.most
    }
}

pub(crate) struct Program {
    pub limits: TiVec<Constraint, Limits>,
    /// The constraints that each variable is in.
    pub entries: Lists<Variable, Constraint>,
    /// The variables of each constraint, in ascending order.
    pub members: Lists<Constraint, Variable>,
}

impl Program {
    pub fn new(limits: TiVec<Constraint, Limits>, entries: Lists<Variable, Constraint>) -> Self {
        let members = entries.transposed(limits.len(), |&constraint| constraint);
        Self { limits, entries, members }
    }

    /// The fuel that it takes to make one with this many 1s.
    pub fn cost(ones: usize) -> Fuel {
        FUEL + FUEL_PER_ONE * ones as Fuel
    }

    pub fn variables(&self) -> usize {
        self.entries.len()
    }

    pub fn constraints(&self) -> usize {
        self.limits.len()
    }

    pub fn ones(&self) -> usize {
        self.entries.items()
    }
}
