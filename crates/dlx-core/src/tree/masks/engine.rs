//! The moves of the `masks` engine.
//!
//! Lists hold masks alone. Which rows those are is worked out only when the walk stops at a solution.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::list::{Span, Stack};
use super::sift::Mask;
use super::sizes::{Smallest, smallest};
use super::top::Top;
use crate::fuel::Fuel;
use crate::matrix::{Demand, Matrix, Residue, Row};
use crate::tree::walk::{Layer, Moves, Settled, Step, Stop, Walk};

// The fuel for a step: for the call, for filtering a list, and for finding the fork in what is left.
const STEP_FUEL: usize = 12;
const FILTERED_ROWS_PER_FUEL: usize = 8;
const COUNTED_ROWS_PER_FUEL: usize = 4;

pub struct Masks {
    level: Level,
    top: Top,
    top_list: Span,
    required: Mask,
    /// The list of each node on the way down.
    lists: Stack,
    /// For each of those, the rows that it forks on or is forced to take.
    choices: Stack,
    /// The places among `choices` of the rows taken: each range ends at one, from the first of its node.
    taken: Vec<Range<usize>>,
    now: Node,
    forks: Vec<OpenFork>,
    /// The number of forks above this subproblem.
    base: usize,
    steps: Fuel,
}

#[derive(Clone, Copy, Default)]
struct Node {
    covered: Mask,
    /// Until the node is settled, these are its parent's.
    list: Span,
    choices: Span,
}

struct OpenFork {
    node: Node,
    /// The number of rows taken on the way to it.
    taken: usize,
    /// The place among the choices of its next child.
    next: usize,
}

impl Masks {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            top: Top::default(),
            top_list: Span::default(),
            required: 0,
            lists: Stack::default(),
            choices: Stack::default(),
            taken: Vec::new(),
            now: Node::default(),
            forks: Vec::new(),
            base: 0,
            steps: 0,
        }
    }

    /// Takes on `residue` if it can, reusing the memory of the last one.
    pub fn pack(&mut self, matrix: &Matrix, residue: &Residue) -> bool {
        if self.top.pack(matrix, residue).is_none() {
            return false;
        }
        self.top_list = self.lists.restart(&self.top.masks);
        self.required = self.top.required();
        self.steps = 0;
        true
    }

    /// How often it has looked for a node's smallest column, since it was packed.
    pub fn steps(&self) -> Fuel {
        self.steps
    }

    fn append_taken(&mut self, chosen: &mut Vec<Row>) {
        for places in &self.taken {
            let mask = self.choices.row(places.end);
            let equals = places.clone().filter(|&place| self.choices.row(place) == mask).count();
            chosen.push(self.top.row_with(mask, equals));
        }
    }
}

impl Layer for Masks {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        let stop = dispatch!(self.level, simd => walk.run(&mut Cursor { simd, masks: self }, step));
        if let Stop::Solution = stop {
            // The walk drops these again when it goes back to a fork.
            self.append_taken(&mut walk.chosen);
        }
        stop
    }

    fn list_live(&self, live: &mut Vec<Row>) {
        let rows = self.top.rows.iter().zip(&self.top.masks);
        live.clear();
        live.extend(rows.filter(|&(_, mask)| mask & self.now.covered == 0).map(|(&row, _)| row));
    }

    fn list_demands(&self, demands: &mut Vec<Demand>) {
        let by_bit = self.top.demands.iter().enumerate();
        let open = by_bit.filter(|&(bit, _)| self.now.covered >> bit & 1 == 0);
        demands.clear();
        demands.extend(open.map(|(_, &demand)| demand));
    }
}

/// A `masks` engine while it runs.
struct Cursor<'m, S> {
    simd: S,
    masks: &'m mut Masks,
}

impl<S: Simd> Moves for Cursor<'_, S> {
    #[inline(always)]
    fn restart(&mut self, level: usize) {
        let masks = &mut *self.masks;
        masks.base = level;
        masks.now = Node { list: masks.top_list, ..Node::default() };
        masks.taken.clear();
    }

    #[inline(always)]
    fn settle(&mut self, _chosen: &mut Vec<Row>, fuel: &mut Fuel) -> Settled {
        let Masks { required, lists, choices, taken, now, steps, .. } = &mut *self.masks;
        loop {
            *steps += 1;
            *fuel -= (STEP_FUEL + now.list.len / FILTERED_ROWS_PER_FUEL) as Fuel;
            let needy = *required & !now.covered;
            if needy == 0 {
                return Settled::Solution;
            }
            let (list, touched) = lists.push_avoiding(self.simd, now.list, now.covered);
            if needy & !touched != 0 {
                return Settled::Dead;
            }
            *fuel -= (list.len / COUNTED_ROWS_PER_FUEL) as Fuel;

            let rows = lists.padded(list);
            let Smallest { columns, size } = smallest(self.simd, rows, needy);
            let first_column = columns & columns.wrapping_neg();
            let decided = if size == 1 { columns } else { first_column };
            now.list = list;
            now.choices = choices.put_meeting(self.simd, now.choices.end(), rows, decided);
            if size > 1 {
                return Settled::Fork { width: size };
            }
            for place in now.choices.start..now.choices.start + now.choices.len {
                let row = choices.row(place);
                if row & now.covered != 0 {
                    return Settled::Dead;
                }
                now.covered |= row;
                taken.push(place..place);
            }
        }
    }

    #[inline(always)]
    fn live(&self) -> u32 {
        self.masks.now.list.len as u32
    }

    #[inline(always)]
    fn forks_on_combination(&self, _width: u32) -> bool {
        false
    }

    #[inline(always)]
    fn open(&mut self, level: usize, skipped: u32) {
        let Masks { forks, base, now, taken, .. } = &mut *self.masks;
        let next = now.choices.start + skipped as usize;
        forks.truncate(level - *base);
        forks.push(OpenFork { node: *now, taken: taken.len(), next });
    }

    #[inline(always)]
    fn descend(&mut self, level: usize, _chosen: &mut Vec<Row>) {
        let Masks { forks, base, now, taken, choices, .. } = &mut *self.masks;
        let fork = &mut forks[level - *base];
        *now = fork.node;
        now.covered |= choices.row(fork.next);
        taken.truncate(fork.taken);
        taken.push(now.choices.start..fork.next);
        fork.next += 1;
    }
}
