//! Counts by formula, for subproblems that mostly ask for so many rows out of so many.
//!
//! The tree spells out every subset of a column's rows, however alike they are. Here the rows are
//! put in [`Classes`] that no column tells apart, so that a solution only has to say how many it
//! takes from each. Where that leaves few [`cases`], each is a product of [`binomial`] sums.

mod binomial;
mod cases;

use foldhash::HashMap;
use num_bigint::BigUint;
use rand::Rng;
use rand::seq::index;

use self::cases::Case;
use crate::count::random_below;
use crate::fuel::Fuel;
use crate::matrix::{Class, Classes, Matrix, Residue, Row};

/// Each 1 is hashed a few times, and pays for a step of the search for cases.
const FUEL_PER_ONE: Fuel = 60;

pub(super) struct Combinations {
    classes: Vec<Class>,
    cases: Vec<Case>,
    /// For each case, its solutions and those of the cases before it.
    running_counts: Vec<BigUint>,
}

impl Combinations {
    /// The fuel that [`of`](Self::of) may take to find no formula.
    pub fn cost(matrix: &Matrix, residue: &Residue) -> Fuel {
        FUEL_PER_ONE * residue.ones(matrix) as Fuel
    }

    /// The formula for the subproblem at a fork, if it has a short one.
    pub fn of(matrix: &Matrix, residue: &Residue) -> Option<Self> {
        let classes = Classes::of(matrix, residue);
        let cases = cases::find(&classes, residue.ones(matrix))?;
        let classes = classes.classes;

        let mut known_subsets = HashMap::default();
        let mut total = BigUint::ZERO;
        let mut running_counts = Vec::new();
        for case in &cases {
            let mut count = BigUint::from(1_u32);
            for (class, sizes) in classes.iter().zip(case) {
                let subsets = known_subsets.entry((class.size(), sizes));
                count *= &*subsets.or_insert_with(|| binomial::subsets(class.size(), sizes));
            }
            total += count;
            running_counts.push(total.clone());
        }
        drop(known_subsets);
        Some(Self { classes, cases, running_counts })
    }

    /// The number of solutions.
    pub fn count(&self) -> &BigUint {
        self.running_counts.last().unwrap_or(const { &BigUint::ZERO })
    }

    /// Appends the rows of a uniformly random solution. There must be one.
    pub fn draw(&self, chosen: &mut Vec<Row>, random: &mut impl Rng) {
        let rank = random_below(self.count(), random);
        let case = &self.cases[self.running_counts.partition_point(|count| *count <= rank)];
        for (class, sizes) in self.classes.iter().zip(case) {
            let size = binomial::random_size(class.size(), sizes, random);
            let places = index::sample(random, class.rows.len(), size as usize);
            chosen.extend(places.into_iter().map(|place| class.rows[place]));
        }
    }
}
