//! The filter for automata: a value stays if some path from the first state to the last reads it.
//!
//! A state holds a bit for each lane, so one plain instruction makes a move in them all.

use fearless_simd::Simd;

use crate::propagate::plan::Graph;
use crate::propagate::vector::{Lanes, Vector, Width};

/// Room for the states of any one automaton.
#[derive(Default)]
pub struct Paths {
    /// The lanes in which each state can be reached from the first.
    reached: Vec<Lanes>,
    /// The lanes in which the last can be reached from it as well.
    on_path: Vec<Lanes>,
    /// The lanes in which the moves of each bundle can be made.
    open: Vec<Lanes>,
}

impl Paths {
    #[inline(always)]
    pub fn filter<S: Simd, W: Width>(
        &mut self,
        simd: S,
        domains: &mut [Vector<S, W>],
        graph: &Graph,
    ) -> Vector<S, W> {
        self.walk_forward(simd, domains, graph);
        self.walk_back(simd, domains, graph);
        Vector::of_lanes(simd, self.on_path[0])
    }

    #[inline(always)]
    fn walk_forward<S: Simd, W: Width>(
        &mut self,
        simd: S,
        domains: &[Vector<S, W>],
        graph: &Graph,
    ) {
        self.open.clear();
        self.reached.clear();
        self.reached.resize(graph.state_count, 0);
        let reached = &mut self.reached[..];
        reached[0] = Lanes::MAX;
        for layer in &graph.layers {
            let domain = domains[layer.variable];
            for bundle in &layer.bundles {
                let open = !(domain & Vector::splat(simd, bundle.values)).zero_lanes();
                self.open.push(open);
                for &[from, to] in &bundle.moves {
                    reached[to as usize] |= reached[from as usize] & open;
                }
            }
        }
    }

    #[inline(always)]
    fn walk_back<S: Simd, W: Width>(
        &mut self,
        simd: S,
        domains: &mut [Vector<S, W>],
        graph: &Graph,
    ) {
        let last = graph.state_count - 1;
        let reached = &self.reached[..];
        self.on_path.clear();
        self.on_path.resize(reached.len(), 0);
        let on_path = &mut self.on_path[..reached.len()];
        on_path[last] = reached[last];
        for layer in graph.layers.iter().rev() {
            let mut read = Vector::splat(simd, 0);
            for bundle in layer.bundles.iter().rev() {
                let open = self.open.pop().unwrap_or(0);
                let mut used = 0;
                for &[from, to] in &bundle.moves {
                    let made = reached[from as usize] & open & on_path[to as usize];
                    on_path[from as usize] |= made;
                    used |= made;
                }
                read |= Vector::of_lanes(simd, used) & Vector::splat(simd, bundle.values);
            }
            domains[layer.variable] &= read;
        }
    }
}
