//! Finds weights by which every row weighs a multiple of some number, and the columns do not.
//!
//! The weight of each exact column starts as a free *parameter*. Each row is an equation: its weight
//! is zero. That is solved for one parameter by Euclid's algorithm, which needs no division, so one
//! pass modulo one number serves all its divisors. Any values of the parameters that are left then
//! give weights that suit every row.

use num_integer::Integer;
use typed_index_collections::TiVec;

use crate::fuel::{Fuel, SLICE};
use crate::id::define_id;
use crate::relax::{Constraint, Program, Variable};

/// The least multiple of every number up to [`LARGEST_MODULUS`].
pub(super) const EVERY_MODULUS: i64 = 232_792_560;
/// With the next prime, a factor would not fit in 32 bits.
const LARGEST_MODULUS: i64 = 22;
/// Where weights come to have this many terms in all, some 50 MB, it gives up.
const MOST_TERMS: usize = 1 << 22;
/// So many of the parameters that are left are tried, for weights that are simple to tell.
const MOST_CANDIDATES: usize = 8;
/// The fuel for each term that is added up, and for each that is rewritten.
const FUEL_PER_TERM_READ: Fuel = 3;
const FUEL_PER_TERM_WRITTEN: Fuel = 8;

define_id! {
    /// A number that may be chosen freely.
    struct Parameter;
}

#[derive(Clone, Copy)]
struct Term {
    parameter: Parameter,
    /// The nearest to zero that has its remainder. It is not zero.
    factor: i32,
}

/// In ascending order of parameter.
type Sum = Vec<Term>;

/// Weights that are not yet confirmed. A modulus of 0 says that each row may weigh exactly 0.
pub(super) struct Candidate {
    pub weights: TiVec<Constraint, i64>,
    pub modulus: u64,
}

pub(super) enum Headway {
    Working,
    /// The simplest first. There are none if there are no such weights, or it has given up.
    Done(Vec<Candidate>),
}

pub(super) struct Remainders {
    modulus: Modulus,
    /// How often each constraint is covered, if that is exact, and else 0.
    times: TiVec<Constraint, i64>,
    weights: TiVec<Constraint, Sum>,
    /// The constraints whose weights have had each parameter.
    users: TiVec<Parameter, Vec<Constraint>>,
    terms: usize,
    /// The rows before it weigh zero.
    next: usize,
    /// All zero, but while a row is added up.
    totals: TiVec<Parameter, i64>,
    pub spent: Fuel,
}

impl Remainders {
    /// `exact_times` says how often each constraint is covered, if that is exact. The `modulus` divides
    /// [`EVERY_MODULUS`].
    pub fn new(modulus: i64, exact_times: impl Iterator<Item = Option<u32>>) -> Self {
        let mut times = TiVec::new();
        let mut weights: TiVec<Constraint, Sum> = TiVec::new();
        let mut users: TiVec<Parameter, Vec<Constraint>> = TiVec::new();
        for exact in exact_times {
            let constraint = times.push_and_get_key(i64::from(exact.unwrap_or(0)));
            let mut weight = Sum::new();
            if exact.is_some() {
                let parameter = users.push_and_get_key(vec![constraint]);
                weight.push(Term { parameter, factor: 1 });
            }
            weights.push(weight);
        }
        let terms = users.len();
        let totals = vec![0; terms].into();
        Self { modulus: Modulus(modulus), times, weights, users, terms, next: 0, totals, spent: 0 }
    }

    /// Does a slice of work.
    pub fn step(&mut self, program: &Program) -> Headway {
        let end_of_slice = self.spent + SLICE;
        while self.spent < end_of_slice {
            if self.terms == 0 || self.terms > MOST_TERMS {
                return Headway::Done(Vec::new());
            }
            if self.next == program.variables() {
                return Headway::Done(self.candidates());
            }
            let weight = self.weight_of(&program.entries[Variable::from(self.next)]);
            if weight.is_empty() {
                self.next += 1;
            } else {
                self.reduce(&weight);
            }
        }
        Headway::Working
    }

    fn weight_of(&mut self, constraints: &[Constraint]) -> Sum {
        let terms = || constraints.iter().flat_map(|&constraint| &self.weights[constraint]);
        for term in terms() {
            self.totals[term.parameter] += i64::from(term.factor);
            self.spent += FUEL_PER_TERM_READ;
        }
        let mut sum = Sum::new();
        for &Term { parameter, .. } in terms() {
            let total = std::mem::take(&mut self.totals[parameter]);
            if total != 0 {
                sum.extend(self.modulus.term(parameter, total));
            }
        }
        sum.sort_unstable_by_key(|term| term.parameter);
        self.spent += FUEL_PER_TERM_READ * constraints.len() as Fuel;
        sum
    }

    /// Changes one parameter, so that `weight` has smaller factors or comes to zero.
    fn reduce(&mut self, weight: &[Term]) {
        let effort = |term: &&Term| (term.factor.abs(), self.users[term.parameter].len());
        let pivot = *weight.iter().min_by_key(effort).expect("the weight is not zero");
        let divides_all = weight.iter().all(|term| term.factor % pivot.factor == 0);
        // Once it stands alone, the parameter must be a multiple of this.
        let Modulus(modulus) = self.modulus;
        let multiple = if divides_all { modulus / modulus.gcd(&pivot.factor.into()) } else { 1 };
        let change_by = |other: &Term| {
            let is_pivot = other.parameter == pivot.parameter;
            let factor =
                if is_pivot { multiple - 1 } else { -i64::from(other.factor / pivot.factor) };
            self.modulus.term(other.parameter, factor)
        };
        let change: Sum = weight.iter().filter_map(change_by).collect();

        let mut users = std::mem::take(&mut self.users[pivot.parameter]);
        users.sort_unstable();
        users.dedup();
        for user in users {
            if let Some(factor) = factor_of(&self.weights[user], pivot.parameter) {
                self.add_to_weight(user, factor, &change);
            }
            if factor_of(&self.weights[user], pivot.parameter).is_some() {
                self.users[pivot.parameter].push(user);
            }
        }
    }

    /// Adds so many `times` a `change` to the weight of `user`.
    fn add_to_weight(&mut self, user: Constraint, times: i64, change: &[Term]) {
        let old = std::mem::take(&mut self.weights[user]);
        let mut new = Sum::with_capacity(old.len().max(change.len()));
        let mut rest = old.iter().copied().peekable();
        for &Term { parameter, factor } in change {
            new.extend(std::iter::from_fn(|| rest.next_if(|term| term.parameter < parameter)));
            let before = rest.next_if(|term| term.parameter == parameter);
            if before.is_none() {
                self.users[parameter].push(user);
            }
            let before = before.map_or(0, |term| i64::from(term.factor));
            new.extend(self.modulus.term(parameter, before + times * i64::from(factor)));
        }
        new.extend(rest);
        self.terms = self.terms - old.len() + new.len();
        self.spent += FUEL_PER_TERM_WRITTEN * (old.len() + change.len()) as Fuel;
        self.weights[user] = new;
    }

    /// The weights that come of setting one parameter to 1, where the columns then leave a remainder.
    fn candidates(&mut self) -> Vec<Candidate> {
        for (weight, &times) in self.weights.iter().zip(&self.times) {
            for term in weight {
                let total = &mut self.totals[term.parameter];
                *total = (*total + times * i64::from(term.factor)) % self.modulus.0;
            }
        }
        let mut telling: Vec<Parameter> = self.totals.keys().collect();
        telling.retain(|&parameter| self.totals[parameter] != 0);
        telling.sort_by_key(|&parameter| self.users[parameter].len());

        let mut candidates = Vec::new();
        for &parameter in telling.iter().take(MOST_CANDIDATES) {
            let factor = |weight: &Sum| factor_of(weight, parameter).unwrap_or(0);
            let weights: TiVec<Constraint, i64> = self.weights.iter().map(factor).collect();
            candidates.push(self.modulus.least_for(&weights, self.totals[parameter]));
            candidates.push(self.without_modulus(weights));
        }
        candidates.sort_by_cached_key(Candidate::complexity);
        candidates
    }

    /// Factors that were never reduced make each row weigh exactly 0.
    fn without_modulus(&self, mut weights: TiVec<Constraint, i64>) -> Candidate {
        let product = |(&weight, &times): (&i64, &i64)| i128::from(weight * times);
        let total: i128 = weights.iter().zip(&self.times).map(product).sum();
        if total < 0 {
            for weight in &mut weights {
                *weight = -*weight;
            }
        }
        Candidate { weights, modulus: 0 }
    }
}

impl Candidate {
    /// How many different sizes of weight there are, then the modulus, and then how many weights.
    fn complexity(&self) -> (usize, u64, usize) {
        let mut sizes: Vec<i64> = self.weights.iter().map(|weight| weight.abs()).collect();
        sizes.retain(|&size| size != 0);
        let count = sizes.len();
        sizes.sort_unstable();
        sizes.dedup();
        (sizes.len(), self.modulus, count)
    }
}

#[derive(Clone, Copy)]
struct Modulus(i64);

impl Modulus {
    /// `None` if the `factor` leaves no remainder.
    fn term(self, parameter: Parameter, factor: i64) -> Option<Term> {
        let half = self.0 / 2;
        // Most factors are small, and division is slow.
        let factor =
            if factor.abs() < half { factor } else { (factor + half).rem_euclid(self.0) - half };
        (factor != 0).then_some(Term { parameter, factor: factor as i32 })
    }

    /// Its least divisor that leaves a remainder of `total`, with `weights` as small as may be.
    fn least_for(self, weights: &TiVec<Constraint, i64>, total: i64) -> Candidate {
        let is_telling = |modulus: &i64| self.0 % modulus == 0 && total % modulus != 0;
        let modulus = (2..=LARGEST_MODULUS).find(is_telling).expect("the total leaves a remainder");
        let divisor = weights.iter().fold(modulus, |divisor, weight| divisor.gcd(weight));
        let modulus = modulus / divisor;
        let mut weights: TiVec<Constraint, i64> =
            weights.iter().map(|weight| (weight / divisor).rem_euclid(modulus)).collect();

        // Multiplying by a number that is prime to the modulus keeps the proof, and makes one weight 1.
        let unit = weights.iter().find(|weight| weight.gcd(&modulus) == 1);
        let inverse = unit.map_or(1, |unit| unit.extended_gcd(&modulus).x);
        for weight in &mut weights {
            *weight = (*weight * inverse).rem_euclid(modulus);
        }
        Candidate { weights, modulus: modulus as u64 }
    }
}

fn factor_of(sum: &[Term], parameter: Parameter) -> Option<i64> {
    let place = sum.binary_search_by_key(&parameter, |term| term.parameter).ok()?;
    Some(sum[place].factor.into())
}
