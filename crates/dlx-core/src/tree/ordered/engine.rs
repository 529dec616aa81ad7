//! The moves of the `ordered` engine.
//!
//! A node's children are the rows that fit there and leave some row that fits the next column. They are all tested
//! in one loop, with no branch on the outcome. Every node that has a child is a fork, even if it has only one.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::layout::{Layout, Node};
use super::tables::{
    FEW_CHUNKS, MORE_CHUNKS, MOST_CHUNKS, MOST_WORDS, Page, Tables, WORD_CHOICES, fitting,
};
use crate::fuel::Fuel;
use crate::matrix::Row;
use crate::tree::walk::{Moves, Settled, Step, Stop, Walk};

/// A layout that has been chosen, and its tables. All its walkers share them.
#[derive(Debug)]
pub(crate) struct Order {
    layout: Layout,
    tables: Tables,
}

impl Order {
    pub fn new(layout: Layout) -> Self {
        Self { tables: Tables::new(&layout), layout }
    }
}

pub struct Ordered {
    level: Level,
    order: Arc<Order>,
    step_cost: Fuel,
    /// The root, and then the children of each fork on the way down.
    children: Vec<Child>,
    now: Place,
    /// The number of children of the fork found last.
    width: usize,
    /// For each open fork, by level: its next child.
    forks: Vec<Place>,
}

#[derive(Clone, Copy, Default)]
struct Child {
    node: Node,
    /// The row that leads to it.
    row: Row,
    /// The choices that fit there.
    fitting: [u64; MOST_WORDS],
}

/// Where a child lies among them all, and where its siblings end and its own children start.
#[derive(Clone, Copy, Default)]
struct Place {
    own: usize,
    end: usize,
}

impl Ordered {
    pub fn new(order: &Arc<Order>, level: Level) -> Self {
        let layout = &order.layout;
        Self {
            level,
            order: Arc::clone(order),
            step_cost: Tables::step_cost(layout),
            // No way down comes to a position twice.
            children: vec![Child::default(); 1 + layout.choices.items()],
            now: Place::default(),
            width: 0,
            forks: vec![Place::default(); layout.end()],
        }
    }

    /// Two words that tell the current node's subproblem from any other of this layout.
    pub fn frontier(&self) -> [u64; 2] {
        let Node { position, state } = self.children[self.now.own].node;
        [position as u64, state]
    }

    pub fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        match self.order.tables.shape.chunks {
            FEW_CHUNKS => self.run_by_words::<FEW_CHUNKS>(walk, step),
            MORE_CHUNKS => self.run_by_words::<MORE_CHUNKS>(walk, step),
            _ => self.run_by_words::<MOST_CHUNKS>(walk, step),
        }
    }

    fn run_by_words<const CHUNKS: usize>(&mut self, walk: &mut Walk, step: Step) -> Stop {
        match self.order.tables.shape.words {
            1 => self.run_as::<CHUNKS, 1>(walk, step),
            2 => self.run_as::<CHUNKS, 2>(walk, step),
            _ => self.run_as::<CHUNKS, MOST_WORDS>(walk, step),
        }
    }

    /// It is dispatched for the instructions that count bits, and not for vectors.
    #[inline(never)]
    fn run_as<const CHUNKS: usize, const WORDS: usize>(
        &mut self,
        walk: &mut Walk,
        step: Step,
    ) -> Stop {
        dispatch!(self.level, _simd => {
            let mut cursor = Cursor::<CHUNKS, WORDS> {
                layout: &self.order.layout,
                pages: self.order.tables.pages(),
                step_cost: self.step_cost,
                children: &mut self.children,
                now: self.now,
                width: self.width,
                forks: &mut self.forks,
            };
            let stop = walk.run(&mut cursor, step);
            self.now = cursor.now;
            self.width = cursor.width;
            stop
        })
    }
}

/// An `ordered` engine while it runs.
struct Cursor<'e, const CHUNKS: usize, const WORDS: usize> {
    layout: &'e Layout,
    pages: &'e [Page<CHUNKS, WORDS>],
    step_cost: Fuel,
    children: &'e mut [Child],
    now: Place,
    width: usize,
    forks: &'e mut [Place],
}

impl<const CHUNKS: usize, const WORDS: usize> Cursor<'_, CHUNKS, WORDS> {
    /// Writes a child at `place`, and returns whether it is worth a visit.
    #[inline(always)]
    fn put(&mut self, place: usize, node: Node, row: Row) -> bool {
        let fitting = fitting(&self.pages[node.position], node.state);
        let child = &mut self.children[place];
        child.node = node;
        child.row = row;
        child.fitting[..WORDS].copy_from_slice(&fitting);
        fitting != [0; WORDS]
    }
}

impl<const CHUNKS: usize, const WORDS: usize> Moves for Cursor<'_, CHUNKS, WORDS> {
    #[inline(always)]
    fn restart(&mut self, _level: usize) {
        self.put(0, Node::default(), Row::default());
        self.now = Place { own: 0, end: 1 };
    }

    #[inline(always)]
    fn settle(&mut self, _chosen: &mut Vec<Row>, fuel: &mut Fuel) -> Settled {
        let Child { node, fitting, .. } = self.children[self.now.own];
        if node.position == self.layout.end() {
            *fuel -= self.step_cost;
            return Settled::Solution;
        }
        let choices = &self.layout.choices[node.position];
        let window = self.layout.window;
        let mut end = self.now.end;
        for (word, &fitting) in fitting[..WORDS].iter().enumerate() {
            *fuel -= self.step_cost * Fuel::from(fitting.count_ones());
            let mut untried = fitting;
            while untried != 0 {
                let choice = choices[WORD_CHOICES * word + untried.trailing_zeros() as usize];
                let is_kept = self.put(end, window.child(node, choice.mask), choice.row);
                end += usize::from(is_kept);
                untried &= untried - 1;
            }
        }
        self.width = end - self.now.end;
        match self.width {
            0 => Settled::Dead,
            width => Settled::Fork { width: width as u32 },
        }
    }

    /// The live rows are not known. The positions that are left say as much of a subtree's size.
    #[inline(always)]
    fn live(&self) -> u32 {
        (self.layout.end() - self.children[self.now.own].node.position) as u32
    }

    #[inline(always)]
    fn forks_on_combination(&self, _width: u32) -> bool {
        false
    }

    #[inline(always)]
    fn open(&mut self, level: usize, skipped: u32) {
        let first = self.now.end;
        self.forks[level] = Place { own: first + skipped as usize, end: first + self.width };
    }

    #[inline(always)]
    fn descend(&mut self, level: usize, chosen: &mut Vec<Row>) {
        self.now = self.forks[level];
        self.forks[level].own += 1;
        chosen.push(self.children[self.now.own].row);
    }
}
