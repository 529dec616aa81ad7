//! A network with its plans.

use std::sync::OnceLock;

use super::differences::Differences;
use super::filters::Plan;
use super::implied::{Effort, stated_sums};
use super::merge::merge_equals;
use super::overlaps::overlaps;
use crate::propagate::network::{Network, Sum, Values, Variable};

/// A [`Network`], prepared for any number of searches.
#[derive(Debug)]
pub struct Propagator {
    /// With variables that must be equal merged.
    network: Network,
    /// What each of the caller's variables has become.
    merged: Vec<Variable>,
    differences: Differences,
    quick: Plan,
    /// It is made for the first search that turns out to be hard.
    thorough: OnceLock<Option<Plan>>,
}

impl Propagator {
    /// Works out how to apply the constraints.
    pub fn new(mut network: Network) -> Self {
        let merged = merge_equals(&mut network);
        for sums in [&mut network.sums, &mut network.implied_sums] {
            *sums = sums.drain(..).map(Sum::tidy).collect();
        }
        let differences = Differences::of(&network);
        for variable in differences.differing_from_themselves() {
            network.domains[variable] = 0;
        }
        let locked = overlaps(&network);
        network.anagrams.extend(locked);
        let quick = Plan::new(&network, &differences, Effort::Quick);
        Self { network, merged, differences, quick, thorough: OnceLock::new() }
    }

    pub(in crate::propagate) fn quick_plan(&self) -> &Plan {
        &self.quick
    }

    /// `None` if there are no sums to derive more from.
    pub(in crate::propagate) fn thorough_plan(&self) -> Option<&Plan> {
        let plan = || Plan::new(&self.network, &self.differences, Effort::Thorough);
        self.thorough.get_or_init(|| (!stated_sums(&self.network).is_empty()).then(plan)).as_ref()
    }

    /// The domains of the merged variables, within those given for the caller's.
    pub(in crate::propagate) fn root(&self, domains: &[Values]) -> Vec<Values> {
        let mut root = self.network.domains.clone();
        for (&variable, &domain) in self.merged.iter().zip(domains) {
            root[variable] &= domain;
        }
        root
    }

    /// The domains of the caller's variables.
    pub(in crate::propagate) fn unmerged(&self, node: &[Values]) -> impl Iterator<Item = Values> {
        self.merged.iter().map(|&variable| node[variable])
    }
}
