//! Dancing links with every move reported.

use std::ops::ControlFlow;

use super::engine::Links;
use crate::fuel::Fuel;
use crate::matrix::{Column, Matrix, Residue, Row, sorted_numbers};
use crate::report::{End, Event};
use crate::tree::walk::{Moves, Settled, Step, Stop, Walk};

/// Takes a move and the number of nodes so far.
type Observer<'o> = dyn FnMut(Event<'_>, u64) -> ControlFlow<End> + 'o;

/// Walks the whole tree, telling `observer` of each move until it breaks. Returns the nodes
/// visited, and why the walk ended.
pub(crate) fn observe(matrix: &Matrix, root: &Residue, observer: &mut Observer<'_>) -> (u64, End) {
    let mut engine = Observed {
        links: Links::new(matrix, root),
        reporter: Reporter { observer, nodes: 0, standing: Vec::new(), end: None },
        forks: Vec::new(),
    };
    // With no fuel, the walk stops after every node.
    let mut walk = Walk { chosen: root.chosen.clone(), fuel: -1, ..Walk::default() };
    let mut step = Step::Restart;
    while engine.reporter.end.is_none() {
        engine.reporter.nodes = walk.nodes;
        step = match walk.run(&mut engine, step) {
            Stop::Solution => {
                engine.reporter.tell(Event::Solution { rows: &sorted_numbers(&walk.chosen) });
                Step::Backtrack
            }
            Stop::Fork { width, .. } => Step::Enter(0..width),
            Stop::Paused => Step::Backtrack,
            Stop::Floor => break,
        };
    }
    engine.reporter.undo_to(0);
    (walk.nodes, engine.reporter.end.unwrap_or(End::Exhausted))
}

struct Reporter<'o> {
    observer: &'o mut Observer<'o>,
    nodes: u64,
    /// The rows tried and not yet undone.
    standing: Vec<Row>,
    /// Set once the observer has broken. It is told nothing after that.
    end: Option<End>,
}

/// A row that is taken for a column, which had `size` live rows when it was chosen.
struct Try {
    column: Column,
    size: u32,
    row: Row,
    forced: bool,
}

impl Reporter<'_> {
    fn tell(&mut self, event: Event<'_>) {
        if self.end.is_none() {
            self.end = (self.observer)(event, self.nodes).break_value();
        }
    }

    fn tell_try(&mut self, Try { column, size, row, forced }: Try) {
        self.standing.push(row);
        let column = column.index();
        self.tell(Event::Try { column, size: size as usize, row: row.index(), forced });
    }

    /// Takes back all but the first `standing` rows, latest first.
    fn undo_to(&mut self, standing: usize) {
        for row in self.standing.split_off(standing).into_iter().rev() {
            self.tell(Event::Undo { row: row.index() });
        }
    }
}

struct Observed<'o> {
    links: Links,
    reporter: Reporter<'o>,
    /// By level.
    forks: Vec<ObservedFork>,
}

#[derive(Clone, Copy)]
struct ObservedFork {
    column: Column,
    size: u32,
    /// The number of rows standing above it.
    standing: usize,
}

impl Moves for Observed<'_> {
    fn restart(&mut self, level: usize) {
        self.links.restart(level);
    }

    fn settle(&mut self, chosen: &mut Vec<Row>, _fuel: &mut Fuel) -> Settled {
        let settled = self.links.settle_with(chosen, |links| {
            let (column, size) = links.chosen_column();
            self.reporter.tell_try(Try { column, size, row: links.first_row(), forced: true });
        });
        if let Settled::Dead = settled {
            let (column, _) = self.links.chosen_column();
            self.reporter.tell(Event::DeadEnd { column: column.index() });
        }
        settled
    }

    fn live(&self) -> u32 {
        self.links.live()
    }

    fn forks_on_combination(&self, width: u32) -> bool {
        self.links.forks_on_combination(width)
    }

    fn open(&mut self, level: usize, skipped: u32) {
        let (column, size) = self.links.chosen_column();
        self.forks.truncate(level);
        self.forks.push(ObservedFork { column, size, standing: self.reporter.standing.len() });
        self.links.open(level, skipped);
    }

    fn descend(&mut self, level: usize, chosen: &mut Vec<Row>) {
        let ObservedFork { column, size, standing } = self.forks[level];
        self.reporter.undo_to(standing);
        let rows_before = chosen.len();
        self.links.descend(level, chosen);
        if let Some(&row) = chosen.get(rows_before) {
            self.reporter.tell_try(Try { column, size, row, forced: false });
        }
    }
}
