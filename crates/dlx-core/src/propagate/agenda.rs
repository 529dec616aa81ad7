//! The nodes of the tree that are still to be searched: some in lanes, and the rest on a stack.

use super::board::Board;
use super::branch::Guess;
use super::network::{Values, Variable, places};
use super::vector::{LANE_COUNT, Lanes};

/// How a node came about.
#[derive(Clone, Copy)]
struct Origin {
    /// The variable of the guess that made it. The root has none.
    guessed: Option<Variable>,
    /// Its part of the whole tree, if all the rows of a column have as much below them.
    share: f64,
}

const ROOT: Origin = Origin { guessed: None, share: 1.0 };

pub(super) struct Agenda<'p> {
    pub board: Box<dyn Board + 'p>,
    /// The lanes that hold a node.
    busy: Lanes,
    lane_origins: [Origin; LANE_COUNT],
    /// The domains of the nodes on the stack, end to end.
    waiting: Vec<Values>,
    waiting_origins: Vec<Origin>,
    variable_count: usize,
    /// The shares of the nodes that are done with.
    covered: f64,
}

impl<'p> Agenda<'p> {
    pub fn new(board: Box<dyn Board + 'p>, root: &[Values]) -> Self {
        Self {
            board,
            busy: 0,
            lane_origins: [ROOT; LANE_COUNT],
            waiting: root.to_vec(),
            waiting_origins: vec![ROOT],
            variable_count: root.len(),
            covered: 0.0,
        }
    }

    pub fn busy(&self) -> Lanes {
        self.busy
    }

    /// A guess at how much of the tree has been searched, from 0 to 1.
    pub fn covered(&self) -> f64 {
        self.covered.min(1.0)
    }

    pub fn guessed(&self, lane: usize) -> Option<Variable> {
        self.lane_origins[lane].guessed
    }

    /// Gives the idle lanes the newest nodes on the stack.
    pub fn fill_lanes(&mut self) {
        let every_lane = (1 << LANE_COUNT) - 1;
        for lane in places(every_lane & !self.busy) {
            let Some(origin) = self.waiting_origins.pop() else { return };
            let start = self.waiting.len() - self.variable_count;
            self.board.write(lane, &self.waiting[start..]);
            self.waiting.truncate(start);
            self.lane_origins[lane] = origin;
            self.busy |= 1 << lane;
        }
    }

    /// The lane's node has failed, or is a solution.
    pub fn finish(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        self.covered += self.lane_origins[lane].share;
    }

    /// The lane goes on with the lowest of the guess's values, and the node without it waits.
    pub fn branch(&mut self, lane: usize, Guess { variable, values }: Guess) {
        let value = values & values.wrapping_neg();
        let share = self.lane_origins[lane].share;
        let domain = &mut self.push_copy(lane)[variable];
        let rows = if values == *domain { values.count_ones() } else { 2 };
        *domain &= !value;
        let taken = share / f64::from(rows);
        self.waiting_origins.push(Origin { guessed: Some(variable), share: share - taken });
        self.board.set(lane, variable, value);
        self.lane_origins[lane] = Origin { guessed: Some(variable), share: taken };
    }

    /// Goes on with another board.
    pub fn move_to(&mut self, board: Box<dyn Board + 'p>) {
        for lane in places(self.busy) {
            self.push_copy(lane);
            self.waiting_origins.push(self.lane_origins[lane]);
        }
        self.busy = 0;
        self.board = board;
    }

    /// Drops every node for the root.
    pub fn restart(&mut self, root: &[Values]) {
        self.busy = 0;
        self.waiting = root.to_vec();
        self.waiting_origins = vec![ROOT];
        self.covered = 0.0;
    }

    /// Puts a lane's domains on the stack. The caller adds their origin.
    fn push_copy(&mut self, lane: usize) -> &mut [Values] {
        let start = self.waiting.len();
        self.waiting.resize(start + self.variable_count, 0);
        let copy = &mut self.waiting[start..];
        self.board.read(lane, copy);
        copy
    }
}
