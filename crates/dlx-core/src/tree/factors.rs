//! Counts a fork whose subproblem has fallen into components, as the product of their counts.
//!
//! Most forks have one component, and testing for more costs as much as dozens of nodes. So each
//! bucket has an account, as it has for remembering.

use num_bigint::BigUint;

use super::accounts::Accounts;
use super::bucket::{Bucket, BucketSet};
use crate::fuel::{Fuel, SLICE};
use crate::matrix::{Compact, Compactor, Matrix, Residue};

/// The most fuel for the components of one fork, since no tick falls among them. Larger ones are
/// searched as one tree, until they are small enough.
const MOST_FUEL: Fuel = 10 * SLICE;
/// The most that one bucket may have in hand: about twenty milliseconds.
const MOST_CREDIT: Fuel = 20_000_000;
/// Each bucket gets one part in this many of all the work, to try again with.
const TRIAL_SHARE: Fuel = 4096;
/// A first test in each bucket adds up to a few tests at the root. They wait until the walk has taken
/// this many times as long as one of those.
const WAIT_IN_ROOT_TESTS: Fuel = 256;
/// For cutting out a component and starting a search of it, which a small one does not repay.
const FUEL_PER_COMPONENT: Fuel = 2000;

/// A count, unless it could not be made, and the fuel that was spent on it.
pub(crate) struct Counted {
    pub count: Option<BigUint>,
    pub fuel: Fuel,
}

pub(super) struct Factoriser<'m> {
    matrix: &'m Matrix,
    compactor: Option<Compactor<'m>>,
    accounts: Accounts,
    /// The fuel that the walk has yet to spend before the first test.
    wait: Fuel,
}

impl<'m> Factoriser<'m> {
    pub fn new(matrix: &'m Matrix, root: &Residue) -> Self {
        let wait = WAIT_IN_ROOT_TESTS * Compact::cost(root.ones(matrix));
        Self { matrix, compactor: None, accounts: Accounts::empty(MOST_CREDIT), wait }
    }

    pub fn worth_testing(&self) -> BucketSet {
        self.accounts.solvent()
    }

    /// Notes a slice of work that took `spent`.
    pub fn end_slice(&mut self, spent: Fuel) {
        if self.wait > 0 {
            self.wait -= spent;
        } else {
            self.accounts.grant(spent / TRIAL_SHARE);
        }
    }

    /// Counts the subproblem of a fork, if it has several components and they are small.
    /// `count_within` counts one, unless that takes more than the fuel that it is given.
    pub fn count(
        &mut self,
        residue: &Residue,
        bucket: Bucket,
        mut count_within: impl FnMut(Residue, Fuel) -> Counted,
    ) -> Counted {
        let compactor = self.compactor.get_or_insert_with(|| Compactor::new(self.matrix));
        let compact = compactor.compact(residue);
        let test = Compact::cost(compact.ones());
        self.accounts.credit(bucket, -test);
        let Some(components) = residue.components(self.matrix, &compact) else {
            return Counted { count: None, fuel: test };
        };
        let mut product = BigUint::from(1_u32);
        let mut fuel = 0;
        let mut costliest = 0;
        let mut overhead = 0;
        for component in components {
            let factor = count_within(component, MOST_FUEL - fuel);
            fuel += factor.fuel;
            costliest = costliest.max(factor.fuel);
            overhead += FUEL_PER_COMPONENT;
            let Some(count) = factor.count else {
                self.accounts.credit(bucket, -fuel - overhead);
                return Counted { count: None, fuel: test + fuel + overhead };
            };
            product *= count;
            if product == BigUint::ZERO {
                break;
            }
        }
        // As one tree, all but one component would have been searched at least once more. Remembering
        // would have saved much of the rest, so no more is claimed.
        self.accounts.credit(bucket, fuel - costliest - overhead);
        Counted { count: Some(product), fuel: test + fuel + overhead }
    }
}
