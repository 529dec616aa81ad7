//! Chooses a filter for each sum: a relation, a selection, or bounds on groups.

use foldhash::HashMap;

use super::differences::Differences;
use super::terms::Group;
use crate::propagate::network::{Relation, Selection, Sum, Values, Variable};

/// With more sets than this, a selection seldom needs a value, and bounds are much quicker. Nine
/// values have at most 12.
const MOST_SETS: usize = 64;

type Numbers = HashMap<Vec<Variable>, usize>;

/// The sums that are filtered by their bounds.
#[derive(Debug, Default)]
pub struct Sums {
    /// The variables of each group differ.
    pub groups: Vec<Vec<Variable>>,
    pub equations: Vec<Equation>,
    /// Those of all the groups.
    pub variables: Vec<Variable>,
    /// No number in the filter is further from 0.
    pub magnitude: u32,
}

/// A sum of the totals of groups.
#[derive(Debug, Default)]
pub struct Equation {
    pub added: Vec<usize>,
    pub subtracted: Vec<usize>,
    /// Groups of one variable, each with a weight other than 1 and −1.
    pub weighted: Vec<(usize, i32)>,
    pub total: i32,
    pub variables: Vec<Variable>,
}

/// The filters of some sums.
#[derive(Default)]
pub struct Filters {
    /// For those with two terms.
    pub relations: Vec<Relation>,
    /// For those that are one group.
    pub selections: Vec<Selection>,
    pub rest: Sums,
}

pub fn filters<'s>(
    sums: impl Iterator<Item = &'s Sum>,
    size: usize,
    differences: &Differences,
) -> Filters {
    let mut filters = Filters::default();
    let rest = &mut filters.rest;
    let mut numbers = Numbers::default();
    for sum in sums {
        let groups = sum.groups(differences);
        if let Some(relation) = as_relation(sum, size) {
            filters.relations.push(relation);
        } else if let Some(selection) = as_selection(&groups, sum.total, size) {
            filters.selections.push(selection);
        } else {
            rest.add(sum, groups, &mut numbers);
            rest.magnitude = rest.magnitude.max(magnitude(sum, size));
        }
    }
    rest.variables = rest.groups.concat();
    rest.variables.sort_unstable();
    rest.variables.dedup();
    filters
}

/// No number that the filter of this sum works with is further from 0.
fn magnitude(sum: &Sum, size: usize) -> u32 {
    // Long division starts from 16 times a weight.
    let highest = size.max(16) as u32;
    let weights: u32 = sum.terms.iter().map(|term| term.weight.unsigned_abs()).sum();
    // The slack of the sum is added to the total of a group.
    2 * (sum.total.unsigned_abs() + highest * weights)
}

fn as_relation(sum: &Sum, size: usize) -> Option<Relation> {
    let &[first, second] = &sum.terms[..] else { return None };
    let values = 1..=size as i32;
    let partners_of = |own: i32| {
        let fits = |other: &i32| first.weight * own + second.weight * other == sum.total;
        values.clone().find(fits).map_or(0, |other| 1 << (other - 1))
    };
    let partners = values.clone().map(partners_of).collect();
    Some(Relation { variables: [first.variable, second.variable], partners })
}

fn as_selection(groups: &[Group], total: i32, size: usize) -> Option<Selection> {
    let [Group { variables, weight: 1 }] = groups else { return None };
    let mut sets = Vec::new();
    list_sets(size as i32, variables.len() as i32, total, 0, &mut sets)?;
    Some(Selection { variables: variables.clone(), sets })
}

/// Adds to `chosen` each set of `count` values up to `highest` that has this total. `None` if there
/// are too many.
fn list_sets(
    highest: i32,
    count: i32,
    total: i32,
    chosen: Values,
    sets: &mut Vec<Values>,
) -> Option<()> {
    let least = count * (count + 1) / 2;
    let most = count * (2 * highest + 1 - count) / 2;
    if count > highest || !(least..=most).contains(&total) {
        return Some(());
    }
    if count == 0 {
        sets.push(chosen);
        return (sets.len() <= MOST_SETS).then_some(());
    }
    list_sets(highest - 1, count, total, chosen, sets)?;
    list_sets(highest - 1, count - 1, total - highest, chosen | 1 << (highest - 1), sets)
}

impl Sums {
    /// `numbers` has the index of each group so far.
    fn add(&mut self, sum: &Sum, groups: Vec<Group>, numbers: &mut Numbers) {
        let variables = sum.terms.iter().map(|term| term.variable).collect();
        let mut equation = Equation { total: sum.total, variables, ..Equation::default() };
        for Group { variables, weight } in groups {
            let number = *numbers.entry(variables).or_insert_with_key(|variables| {
                self.groups.push(variables.clone());
                self.groups.len() - 1
            });
            match weight {
                1 => equation.added.push(number),
                -1 => equation.subtracted.push(number),
                _ => equation.weighted.push((number, weight)),
            }
        }
        self.equations.push(equation);
    }
}
