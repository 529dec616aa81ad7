//! Guesses what it would take to walk an ordered tree, before any table is made for it.
//!
//! A single probe of such a tree mostly dies young. So a sample of nodes goes down together, and is thinned
//! out at each depth where it has grown.

use super::layout::{Layout, Node};
use super::tables::Tables;
use crate::fuel::Fuel;

/// The nodes that are kept at each depth. On a board of a dozen pieces, most guesses are then within a factor of two.
const SAMPLE: usize = 256;
/// Most branches end among the last few rows, so a sample gets at least this share of the way to the end. If it
/// dies sooner, it has only lost the branches that go on, and its guess may be too low by any factor.
const LEAST_REACH: f64 = 0.6;
/// So many rows are tried for each unit of fuel.
const TRIES_PER_FUEL: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Gauge {
    /// The fuel that a walk would take, with its tables. It is infinite if there is no telling.
    pub work: f64,
    /// The size of those tables.
    pub words: usize,
    /// The fuel of the guess itself.
    pub fuel: Fuel,
}

impl Layout {
    /// It goes no further once the walk is seen to take over `most_work`.
    pub fn gauge(&self, most_work: f64) -> Gauge {
        let step_cost = Tables::step_cost(self) as f64;
        let mut work = Tables::cost(self) as f64;
        let mut sample = vec![Node::default()];
        let mut children = Vec::new();
        // The number of nodes that each one of the sample stands for.
        let mut weight = 1.0;
        let mut is_thinned = false;
        let mut reach = 0;
        let mut tries = 0;
        while !sample.is_empty() && work <= most_work {
            children.clear();
            for node in sample.drain(..).filter(|node| self.may_have_children(node)) {
                let choices = &self.choices[node.position];
                let fitting = choices.iter().filter(|choice| choice.mask & node.state == 0);
                children.extend(fitting.map(|choice| self.window.child(node, choice.mask)));
                tries += choices.len();
            }
            work += weight * children.len() as f64 * step_cost;
            reach = children.iter().map(|child: &Node| child.position).fold(reach, usize::max);
            is_thinned |= children.len() > SAMPLE;

            // Evenly spaced, and each in the middle of those that it stands for.
            let kept = children.len().min(SAMPLE);
            let place = |index: usize| (2 * index + 1) * children.len() / (2 * kept);
            sample.extend((0..kept).map(|index| children[place(index)]));
            weight *= children.len() as f64 / sample.len() as f64;
        }
        if is_thinned && (reach as f64) < LEAST_REACH * self.end() as f64 {
            work = f64::INFINITY;
        }
        Gauge { work, words: Tables::words(self), fuel: (tries / TRIES_PER_FUEL) as Fuel }
    }

    fn may_have_children(&self, node: &Node) -> bool {
        node.position < self.end() && self.overdue[node.position] & !node.state == 0
    }
}
