//! Gives each lane a puzzle, and runs its backtracking between sweeps.
//!
//! Copying one lane's cells out of the vectors would cost more than a sweep does. So no lane has a
//! stack of positions: a guess only bans a digit from triads, and a lane goes back by lifting bans
//! and starting again, from the position before its last guess if that will do, and else from the
//! givens.

use super::boards::{ALL_DIGITS, Boards, CELLS, order};
use super::sweep::Sweeper;
use super::tally::Tally;
use super::vector::MAX_LANES;
use crate::puzzle::Puzzle;

/// The guesses in a row without a solution after which a puzzle is left to clause learning. The
/// hardest proper puzzles take a few hundred; a sparse grid with no solution can take millions.
const MAX_FRUITLESS_GUESSES: u32 = 1200;

/// The candidates of a cell, by its given, where 0 is a blank. It is padded to a power of two so
/// that a remainder can stand in for the bounds check.
const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// A digit goes in the first of some boxes of a line, or else in one of the others.
#[derive(Clone, Copy)]
struct Guess {
    /// The digit's bit.
    digit: u16,
    /// The number of the line's first triad.
    line: u16,
    /// A bit for each box that could take the digit.
    boxes: u16,
    /// The boxes that are banned now.
    banned: u16,
    /// Whether this lane has still to try the other way.
    is_open: bool,
}

#[derive(Default)]
struct Lane {
    /// The index of its puzzle, and of that puzzle's tally.
    puzzle: usize,
    guesses: Vec<Guess>,
    /// The number of guesses just after the cells were saved, or 0 if the saved cells are of no
    /// use.
    saved_at: usize,
}

struct Search<'a> {
    boards: Box<Boards>,
    lanes: Vec<Lane>,
    /// A bit for each lane that has work.
    busy: u32,
    /// One for each puzzle that has been started.
    tallies: Vec<Tally>,
    puzzles: &'a [&'a Puzzle],
    limit: u64,
}

/// Counts the solutions of each puzzle, up to `limit`.
pub(super) fn run(sweeper: &Sweeper, puzzles: &[&Puzzle], limit: u64) -> Vec<Tally> {
    let lanes = (0..sweeper.lanes).map(|_| Lane::default()).collect();
    let tallies = Vec::with_capacity(puzzles.len());
    let mut search = Search { boards: Boards::new(), lanes, busy: 0, tallies, puzzles, limit };
    let every_lane = u32::MAX >> (MAX_LANES - sweeper.lanes);
    loop {
        search.assign_work(every_lane & !search.busy);
        if search.busy == 0 {
            return search.tallies;
        }
        let outcome = (sweeper.sweep)(&mut search.boards);
        for lane in lanes_in(outcome.solved & search.busy) {
            search.record_solution(lane);
        }
        for lane in lanes_in(outcome.stuck & search.busy) {
            search.guess(lane);
        }
        for lane in lanes_in((outcome.dead | outcome.solved) & search.busy) {
            search.backtrack(lane);
        }
    }
}

/// The lanes whose bits are set, lowest first.
fn lanes_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        // The remainder changes nothing, but spares the bounds checks of whoever indexes with it.
        let lane = set.trailing_zeros() as usize % MAX_LANES;
        set &= set - 1;
        Some(lane)
    })
}

impl Search<'_> {
    /// Finds work for idle lanes: new puzzles, and then parts of those under way.
    fn assign_work(&mut self, idle: u32) {
        let mut donors = lanes_in(self.busy);
        for lane in lanes_in(idle) {
            if self.tallies.len() < self.puzzles.len() {
                self.start_next_puzzle(lane);
            } else {
                let offer = donors.find_map(|donor| Some((donor, self.guess_to_share(donor)?)));
                let Some((donor, depth)) = offer else { return };
                self.share(donor, depth, lane);
            }
            self.boards.orders.0[lane] = order::RESTART;
            self.lanes[lane].saved_at = 0;
            self.busy |= 1 << lane;
        }
    }

    fn start_next_puzzle(&mut self, lane: usize) {
        let puzzle = self.puzzles[self.tallies.len()];
        for (given, &digit) in self.boards.given.iter_mut().zip(&puzzle.givens.digits[..CELLS]) {
            given.0[lane] = CANDIDATES[usize::from(digit) % CANDIDATES.len()];
        }
        for (given, &marks) in self.boards.given.iter_mut().zip(puzzle.marks()) {
            given.0[lane] &= marks.bits() as u16;
        }
        self.lanes[lane].puzzle = self.tallies.len();
        self.tallies.push(Tally { solutions: 0, first: [0; CELLS], guesses: 0, gave_up: false });
    }

    /// The depth of `donor`'s earliest open guess. Sharing waits for the puzzle's first solution,
    /// which must not depend on how many lanes there are.
    fn guess_to_share(&self, donor: usize) -> Option<usize> {
        let donor = &self.lanes[donor];
        let depth = donor.guesses.iter().position(|guess| guess.is_open)?;
        (self.tallies[donor.puzzle].solutions > 0).then_some(depth)
    }

    /// Hands `lane` the other way of `donor`'s guess at `depth`.
    fn share(&mut self, donor: usize, depth: usize, lane: usize) {
        let source = &mut self.lanes[donor];
        source.guesses[depth].is_open = false;
        let puzzle = source.puzzle;
        let mut guesses = source.guesses[..=depth].to_vec();
        guesses[depth].banned ^= guesses[depth].boxes;
        for guess in &guesses {
            toggle_bans(&mut self.boards, lane, guess, guess.banned);
        }
        for given in &mut self.boards.given {
            given.0[lane] = given.0[donor];
        }
        self.lanes[lane] = Lane { puzzle, guesses, saved_at: 0 };
    }

    fn record_solution(&mut self, lane: usize) {
        let tally = &mut self.tallies[self.lanes[lane].puzzle];
        if tally.solutions == 0 && !tally.gave_up {
            for (digit, cell) in tally.first.iter_mut().zip(&self.boards.cells) {
                *digit = solved_digit(cell.0[lane]);
            }
        }
        tally.solutions = self.limit.min(tally.solutions + 1);
        tally.guesses = 0;
    }

    /// Makes the guess that the last sweep proposed.
    fn guess(&mut self, lane: usize) {
        let tally = &mut self.tallies[self.lanes[lane].puzzle];
        tally.guesses += 1;
        tally.gave_up |= tally.guesses > MAX_FRUITLESS_GUESSES;

        let boards = &mut *self.boards;
        let digit = boards.guess_digit.0[lane];
        let line = boards.guess_line.0[lane];
        let boxes = boards.guess_boxes.0[lane];
        let all_but_first = boxes & (boxes - 1);
        let guess = Guess { digit, line, boxes, banned: all_but_first, is_open: true };
        toggle_bans(boards, lane, &guess, guess.banned);
        boards.orders.0[lane] = order::SAVE;

        let Lane { guesses, saved_at, .. } = &mut self.lanes[lane];
        guesses.push(guess);
        *saved_at = guesses.len();
    }

    /// Turns the lane's last open guess the other way, or else leaves the lane idle, with no bans.
    fn backtrack(&mut self, lane: usize) {
        let Lane { puzzle, guesses, saved_at } = &mut self.lanes[lane];
        let tally = &self.tallies[*puzzle];
        let wants_more = tally.solutions < self.limit && !tally.gave_up;
        while let Some(guess) = guesses.last_mut() {
            if guess.is_open && wants_more {
                toggle_bans(&mut self.boards, lane, guess, guess.boxes);
                guess.banned ^= guess.boxes;
                guess.is_open = false;
                let is_saved = *saved_at == guesses.len();
                *saved_at = 0;
                self.boards.orders.0[lane] = if is_saved { order::RESTORE } else { order::RESTART };
                return;
            }
            toggle_bans(&mut self.boards, lane, guess, guess.banned);
            guesses.pop();
        }
        self.busy &= !(1 << lane);
    }
}

/// The digit of a cell with one candidate.
#[inline]
fn solved_digit(candidates: u16) -> u8 {
    let bit_at_digit = u32::from(candidates) << 1;
    // A bit above them all tells the compiler that the word is not 0, which spares it a test.
    (bit_at_digit | (1 << 16)).trailing_zeros() as u8
}

/// Bans a guess's digit from some boxes of its line, or lifts that. A guess is only among boxes
/// that are not banned yet, so no two guesses touch the same bit.
fn toggle_bans(boards: &mut Boards, lane: usize, guess: &Guess, boxes: u16) {
    let triads = &mut boards.banned[usize::from(guess.line)..][..3];
    for (index, triad) in triads.iter_mut().enumerate() {
        // The product spares a branch, and the remainder a bounds check.
        let box_bit = (boxes >> index) & 1;
        triad.0[lane % MAX_LANES] ^= guess.digit * box_bit;
    }
}
