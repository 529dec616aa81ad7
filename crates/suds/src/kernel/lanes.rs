//! Gives each lane a puzzle, and runs its backtracking between sweeps.
//!
//! Copying one lane's cells out of the vectors would cost more than a sweep does. So no lane has a
//! stack of positions: a guess only bans a digit from triads, and a lane goes back by lifting bans and
//! starting again, from the position before its last guess if that will do, and else from the givens.

use super::Tally;
use super::sweep::{ALL, Boards, Sweeper, order};
use crate::Puzzle;

/// The guesses in a row without a solution after which a puzzle is left to clause learning. The
/// hardest proper puzzles take a few hundred; a sparse grid with no solution can take millions.
const PATIENCE: u32 = 1200;

/// A digit goes in the first of some boxes of a line, or else in one of the others.
#[derive(Clone, Copy)]
struct Guess {
    digit: u16,
    line: u16,
    boxes: u16,
    /// The boxes that are banned now.
    banned: u16,
    /// Whether this lane has still to try the other way.
    open: bool,
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    guesses: Vec<Guess>,
    /// The number of guesses just after the cells were saved.
    saved_at: usize,
}

struct Lanes<'a> {
    boards: Box<Boards>,
    lanes: Vec<Lane>,
    /// A bit for each lane that has work.
    busy: u32,
    tallies: Vec<Tally>,
    puzzles: &'a [&'a Puzzle],
    limit: u64,
}

pub(super) fn run(sweeper: &Sweeper, puzzles: &[&Puzzle], limit: u64) -> Vec<Tally> {
    let lanes = (0..sweeper.lanes).map(|_| Lane::default()).collect();
    let tallies = Vec::with_capacity(puzzles.len());
    let mut this = Lanes { boards: Boards::new(), lanes, busy: 0, tallies, puzzles, limit };
    let every_lane = u32::MAX >> (32 - sweeper.lanes);
    loop {
        this.employ(every_lane & !this.busy);
        if this.busy == 0 {
            return this.tallies;
        }
        let outcome = (sweeper.sweep)(&mut this.boards);
        bits(outcome.solved & this.busy).for_each(|lane| this.record(lane));
        bits(outcome.stuck & this.busy).for_each(|lane| this.guess(lane));
        bits((outcome.dead | outcome.solved) & this.busy).for_each(|lane| this.go_back(lane));
    }
}

fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize % 32);
        set &= set.wrapping_sub(1);
        lane
    })
}

impl Lanes<'_> {
    /// Finds work for idle lanes: new puzzles, and then parts of those under way.
    fn employ(&mut self, idle: u32) {
        let mut donors = bits(self.busy);
        for lane in bits(idle) {
            if self.tallies.len() < self.puzzles.len() {
                self.start(lane);
            } else if !donors.any(|donor| self.share(donor, lane)) {
                return;
            }
            self.boards.orders.0[lane] = order::RESTART;
            self.lanes[lane].saved_at = 0;
            self.busy |= 1 << lane;
        }
    }

    fn start(&mut self, lane: usize) {
        const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let puzzle = self.puzzles[self.tallies.len()];
        for (given, &digit) in self.boards.given.iter_mut().zip(&puzzle.givens.digits[..81]) {
            given.0[lane] = CANDIDATES[usize::from(digit & 15)];
        }
        for (given, &marks) in self.boards.given.iter_mut().zip(puzzle.marks()) {
            given.0[lane] &= marks as u16;
        }
        self.lanes[lane].puzzle = self.tallies.len();
        self.tallies.push(Tally { solutions: 0, first: [0; 81], guesses: 0, gave_up: false });
    }

    /// Hands `lane` the other way of `donor`'s earliest open guess. This waits for the puzzle's first
    /// solution, which must not depend on how many lanes there are.
    fn share(&mut self, donor: usize, lane: usize) -> bool {
        let Lane { puzzle, guesses, .. } = &mut self.lanes[donor];
        let Some(at) = guesses.iter().position(|guess| guess.open) else { return false };
        if self.tallies[*puzzle].solutions == 0 {
            return false;
        }
        guesses[at].open = false;
        let (puzzle, mut guesses) = (*puzzle, guesses[..=at].to_vec());
        guesses[at].banned ^= guesses[at].boxes;
        guesses.iter().for_each(|guess| toggle(&mut self.boards, lane, guess, guess.banned));
        self.boards.given.iter_mut().for_each(|given| given.0[lane] = given.0[donor]);
        self.lanes[lane] = Lane { puzzle, guesses, saved_at: 0 };
        true
    }

    fn record(&mut self, lane: usize) {
        let tally = &mut self.tallies[self.lanes[lane].puzzle];
        if tally.solutions == 0 && !tally.gave_up {
            for (digit, cell) in tally.first.iter_mut().zip(&self.boards.cells) {
                *digit = (u32::from(cell.0[lane]) << 1 | 1 << 16).trailing_zeros() as u8;
            }
        }
        (tally.solutions, tally.guesses) = (self.limit.min(tally.solutions + 1), 0);
    }

    fn guess(&mut self, lane: usize) {
        let tally = &mut self.tallies[self.lanes[lane].puzzle];
        tally.guesses += 1;
        tally.gave_up |= tally.guesses > PATIENCE;
        let boards = &mut *self.boards;
        let [digit, line, boxes] =
            [&boards.digit, &boards.line, &boards.boxes].map(|words| words.0[lane]);
        let guess = Guess { digit, line, boxes, banned: boxes & (boxes - 1), open: true };
        toggle(boards, lane, &guess, guess.banned);
        boards.orders.0[lane] = order::SAVE;
        let lane = &mut self.lanes[lane];
        lane.guesses.push(guess);
        lane.saved_at = lane.guesses.len();
    }

    fn go_back(&mut self, lane: usize) {
        let Lane { puzzle, guesses, saved_at } = &mut self.lanes[lane];
        let tally = &self.tallies[*puzzle];
        let wanted = tally.solutions < self.limit && !tally.gave_up;
        while let Some(guess) = guesses.last_mut() {
            if guess.open && wanted {
                toggle(&mut self.boards, lane, guess, guess.boxes);
                (guess.banned, guess.open) = (guess.banned ^ guess.boxes, false);
                let at_hand = std::mem::take(saved_at) == guesses.len();
                self.boards.orders.0[lane] = if at_hand { order::RESTORE } else { order::RESTART };
                return;
            }
            toggle(&mut self.boards, lane, guess, guess.banned);
            guesses.pop();
        }
        self.busy &= !(1 << lane);
    }
}

/// Bans a guess's digit from some boxes of its line, or lifts that. A guess is only among boxes that
/// are not banned yet, so no two guesses touch the same bit.
fn toggle(boards: &mut Boards, lane: usize, guess: &Guess, boxes: u16) {
    for (index, triad) in boards.banned[usize::from(guess.line)..][..3].iter_mut().enumerate() {
        triad.0[lane % 32] ^= guess.digit * (boxes >> index & 1);
    }
}
