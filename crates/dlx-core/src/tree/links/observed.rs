//! Dancing links with every move reported.

use std::ops::ControlFlow;

use super::Links;
use crate::report::{End, Event};
use crate::tree::Tree;
use crate::tree::walk::{Board, Node, Step, Stop, Walk};

/// Takes a move and the number of nodes so far.
type Observer<'o> = dyn FnMut(Event<'_>, u64) -> ControlFlow<End> + 'o;

/// Walks the whole tree, telling `observer` of each move until it breaks. Returns the nodes visited.
pub(crate) fn observe(tree: &Tree<'_>, observer: &mut Observer<'_>) -> (u64, End) {
    let links = Links::new(tree.matrix, &tree.root);
    let (required, flow) = (links.required.clone(), ControlFlow::Continue(()));
    let reporter = Reporter { observer, required, nodes: 0, standing: Vec::new(), flow };
    let mut board = Observed { links, reporter, forks: Vec::new() };
    // With no fuel, the walk stops after every node.
    let mut walk = Walk { chosen: tree.root.chosen.clone(), fuel: -1, ..Walk::default() };
    let mut step = Step::Restart;
    while board.reporter.flow.is_continue() {
        board.reporter.nodes = walk.nodes;
        step = match walk.run(&mut board, step) {
            Stop::Solution => {
                let mut rows: Vec<usize> = walk.chosen.iter().map(|&row| row as usize).collect();
                rows.sort_unstable();
                board.reporter.tell(Event::Solution { rows: &rows });
                Step::Backtrack
            }
            Stop::Fork { width, .. } => Step::Enter(0..width),
            Stop::Paused => Step::Backtrack,
            Stop::Floor => break,
        };
    }
    board.reporter.undo_to(0);
    (walk.nodes, board.reporter.flow.break_value().unwrap_or(End::Exhausted))
}

struct Reporter<'o> {
    observer: &'o mut Observer<'o>,
    /// The matrix's number for each of the dance's columns.
    required: Vec<u32>,
    nodes: u64,
    /// The rows tried and not yet undone.
    standing: Vec<usize>,
    flow: ControlFlow<End>,
}

impl Reporter<'_> {
    fn tell(&mut self, event: Event<'_>) {
        if self.flow.is_continue() {
            self.flow = (self.observer)(event, self.nodes);
        }
    }

    fn tried(&mut self, column: u32, size: u32, row: u32, forced: bool) {
        let (column, size, row) =
            (self.required[column as usize] as usize, size as usize, row as usize);
        self.standing.push(row);
        self.tell(Event::Try { column, size, row, forced });
    }

    fn undo_to(&mut self, standing: usize) {
        for row in self.standing.split_off(standing).into_iter().rev() {
            self.tell(Event::Undo { row });
        }
    }
}

struct Observed<'o> {
    links: Links,
    reporter: Reporter<'o>,
    /// For each open fork, its column's size and the number of tries above it.
    forks: Vec<(u32, usize)>,
}

impl Board for Observed<'_> {
    fn restart(&mut self, level: usize) {
        self.links.restart(level);
    }

    fn settle(&mut self, chosen: &mut Vec<u32>, _fuel: &mut i64) -> Node {
        let node = self.links.settle_with(chosen, |links| {
            let row = links.dance.rows[links.dance.nodes[links.column as usize].down as usize];
            self.reporter.tried(links.column, links.size(links.column), row, true);
        });
        if let Node::Dead = node {
            let column = self.links.required[self.links.column as usize] as usize;
            self.reporter.tell(Event::DeadEnd { column });
        }
        node
    }

    fn live(&self) -> u32 {
        self.links.live()
    }

    fn open(&mut self, level: usize, skipped: u32) {
        self.forks.truncate(level);
        self.forks.push((self.links.size(self.links.column), self.reporter.standing.len()));
        self.links.open(level, skipped);
    }

    fn descend(&mut self, level: usize, chosen: &mut Vec<u32>) {
        let ((size, standing), before) = (self.forks[level], chosen.len());
        self.reporter.undo_to(standing);
        self.links.descend(level, chosen);
        if let Some(&row) = chosen.get(before) {
            self.reporter.tried(self.links.forks[level].column, size, row, false);
        }
    }
}
