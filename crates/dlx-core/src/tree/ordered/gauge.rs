//! Guesses what it would take to walk an ordered tree, before any table is made for it.
//!
//! A single probe of such a tree mostly dies young. So a sample of nodes goes down together, and is thinned
//! out at each depth where it has grown.

use super::layout::{Layout, Node};
use super::tables::Tables;
use crate::fuel::Fuel;

/// The nodes that are kept at each depth. Most guesses are then within a factor of two.
const SAMPLE: usize = 256;
/// So many rows are tried for each unit of fuel.
const TRIES_PER_FUEL: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Gauge {
    /// The fuel that a walk would take, with its tables.
    pub work: f64,
    /// The size of those tables.
    pub words: usize,
    /// The fuel of the guess itself.
    pub fuel: Fuel,
}

impl Layout {
    pub fn gauge(&self) -> Gauge {
        let mut sample = vec![Node::default()];
        let mut children = Vec::new();
        // The number of nodes that each one of the sample stands for.
        let mut weight = 1.0;
        let mut nodes = 0.0;
        let mut tries = 0;
        while !sample.is_empty() {
            children.clear();
            for node in sample.drain(..).filter(|node| self.may_have_children(node)) {
                let choices = &self.choices[node.position];
                let fitting = choices.iter().filter(|choice| choice.mask & node.state == 0);
                children.extend(fitting.map(|choice| self.window.child(node, choice.mask)));
                tries += choices.len();
            }
            nodes += weight * children.len() as f64;

            // Evenly spaced, and each in the middle of those that it stands for.
            let kept = children.len().min(SAMPLE);
            let place = |index: usize| (2 * index + 1) * children.len() / (2 * kept);
            sample.extend((0..kept).map(|index| children[place(index)]));
            weight *= children.len() as f64 / sample.len() as f64;
        }
        let work = nodes * Tables::step_cost(self) as f64 + Tables::cost(self) as f64;
        Gauge { work, words: Tables::words(self), fuel: (tries / TRIES_PER_FUEL) as Fuel }
    }

    fn may_have_children(&self, node: &Node) -> bool {
        node.position < self.end() && self.overdue[node.position] & !node.state == 0
    }
}
