//! Variables, and the constraints on them.

use crate::ones::ones;

/// Variables count from 0.
pub type Variable = usize;

/// A set of values, with 1 in the lowest bit.
pub type Values = u32;

/// Constraints on variables that each take a value from 1 to `size`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Network {
    /// The highest value, which is at most [`Network::MAX_SIZE`].
    pub size: usize,
    /// The values that each variable may take.
    pub domains: Vec<Values>,
    /// Each lists `size` variables, which take every value once.
    pub permutations: Vec<Vec<Variable>>,
    /// Variables that differ.
    pub pairs: Vec<[Variable; 2]>,
    /// Variables that take one of some sets of values.
    pub selections: Vec<Selection>,
    /// Conditions on two variables.
    pub relations: Vec<Relation>,
    /// Linear equations.
    pub sums: Vec<Sum>,
    /// Conditions on sequences.
    pub automata: Vec<Automaton>,
    /// Sums that follow from the constraints. They are used only where they are likely to pay.
    pub implied_sums: Vec<Sum>,
    /// Pairs of lists that the constraints make take the same values, in some order.
    pub anagrams: Vec<[Vec<Variable>; 2]>,
}

/// Variables that differ, and between them take one of `sets`.
#[derive(Clone, Debug)]
pub struct Selection {
    /// In any order.
    pub variables: Vec<Variable>,
    /// Each has a value for every variable.
    pub sets: Vec<Values>,
}

/// The values that two variables may take together.
#[derive(Clone, Debug)]
pub struct Relation {
    /// The first and the second.
    pub variables: [Variable; 2],
    /// For each value of the first, those that the second may take.
    pub partners: Vec<Values>,
}

/// Terms that add up to a total. Without their signs, the weights and the total must add up to
/// less than 2²⁴.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    /// In any order.
    pub terms: Vec<Term>,
    /// What they add up to.
    pub total: i32,
}

/// The value of a variable, times a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term {
    /// Whose value it is.
    pub variable: Variable,
    /// It may be negative.
    pub weight: i32,
}

/// Variables whose values, read in order, lead from state 0 to state 0.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// At least one.
    pub variables: Vec<Variable>,
    /// For each variable, the moves that read it. States count from 0 between any two variables.
    ///
    /// Every move must be on some path, since the filter takes the highest state for the last.
    pub moves: Vec<Vec<Move>>,
}

/// A way from one state of an [`Automaton`] to the next.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// The state before.
    pub from: usize,
    /// The state after.
    pub to: usize,
    /// Any one of these makes the move.
    pub values: Values,
}

impl Network {
    /// The most values that a variable can have.
    pub const MAX_SIZE: usize = 26;

    /// Variables that may take any value, with no constraint.
    pub fn new(variable_count: usize, size: usize) -> Self {
        assert!((1..=Self::MAX_SIZE).contains(&size), "a variable has from 1 to 26 values");
        Self { size, domains: vec![all_values(size); variable_count], ..Self::default() }
    }
}

/// The values from 1 to `size`.
pub(super) fn all_values(size: usize) -> Values {
    (1 << size) - 1
}

/// The places of the bits that are set, from the lowest. A value is one more than its place.
#[inline]
pub(super) fn places(values: Values) -> impl Iterator<Item = usize> {
    ones(values.into())
}
