//! One round of deduction on every lane at once.
//!
//! A word holds a cell's candidates, a bit for each digit, and a vector holds that cell for every
//! lane. So a house's logic is bitwise across vectors, and nothing is ever shuffled.
//!
//! A *chute* is three boxes in a line, and a *triad* is the three cells where one of its lines meets
//! one of its boxes. Each digit takes one triad in each line and each box of a chute. A sweep applies
//! that to the three bands, then to the three stacks.

// Closures and iterator adaptors would not always be inlined under the caller's vector features.
#![allow(clippy::needless_range_loop)]

use super::vector::{Vector, Words};

/// Every digit.
pub(super) const ALL: u16 = 0x1ff;

/// [`Boards::sweep`] for one instruction set.
pub(super) struct Sweeper {
    pub lanes: usize,
    pub sweep: Box<dyn Fn(&mut Boards) -> Outcome>,
}

/// Orders that a lane can be given for the start of the next sweep.
pub(super) mod order {
    /// Go back to the puzzle as given.
    pub const RESTART: u16 = 1;
    /// Remember the cells as they are.
    pub const SAVE: u16 = 2;
    /// Go back to the cells that were remembered.
    pub const RESTORE: u16 = 4;
}

pub(super) struct Boards {
    pub cells: [Words; 81],
    saved: [Words; 81],
    pub given: [Words; 81],
    /// By chute, line and box: the digits that guesses keep out of each triad.
    pub banned: [Words; 54],
    /// Likewise, the digits that the last sweep left possible.
    possible: [Words; 54],
    pub orders: Words,
    /// The guess to make: a digit's bit, the first triad of a line, and a bit for each box of the
    /// line that could take the digit.
    pub digit: Words,
    pub line: Words,
    pub boxes: Words,
}

/// A bit for each lane. A lane in none of the three needs another sweep.
pub(super) struct Outcome {
    pub dead: u32,
    pub solved: u32,
    pub stuck: u32,
}

/// What a sweep has seen so far.
struct Signs<V> {
    /// The digits that have a place in every chute.
    placeable: V,
    /// The least cell, which is 0 if any has no candidate.
    least: V,
    changed: V,
}

impl Boards {
    pub fn new() -> Box<Self> {
        let zero = Words::default();
        Box::new(Self {
            cells: [zero; 81],
            saved: [zero; 81],
            given: [zero; 81],
            banned: [zero; 54],
            possible: [zero; 54],
            orders: zero,
            digit: zero,
            line: zero,
            boxes: zero,
        })
    }

    #[inline(always)]
    pub fn sweep<V: Vector>(&mut self, zero: V) -> Outcome {
        self.obey(zero);
        let all = zero.splat(ALL);
        let mut signs = Signs { placeable: all, least: all, changed: zero };
        for band in 0..3 {
            self.reduce::<V, false>(band, zero, &mut signs);
        }
        for stack in 0..3 {
            self.reduce::<V, true>(stack, zero, &mut signs);
        }
        let dead = !(signs.placeable ^ all).zero_lanes() | signs.least.zero_lanes();
        // If every digit is down to one triad of each line, it has one cell of each box.
        let solved = self.choose_guess(zero).zero_lanes() & !dead;
        // Bands might still yield something, but guessing now is cheaper than making sure.
        Outcome { dead, solved, stuck: signs.changed.zero_lanes() & !dead & !solved }
    }

    #[inline(always)]
    fn obey<V: Vector>(&mut self, zero: V) {
        let orders = zero.load(&self.orders);
        zero.store(&mut self.orders);
        let (restart, save) = (zero.splat(order::RESTART), zero.splat(order::SAVE));
        let restore = zero.splat(order::RESTORE);
        for cell in 0..81 {
            let (now, saved) = (zero.load(&self.cells[cell]), zero.load(&self.saved[cell]));
            orders.if_disjoint(save, saved, now).store(&mut self.saved[cell]);
            let now = orders.if_disjoint(restore, now, saved);
            orders
                .if_disjoint(restart, now, zero.load(&self.given[cell]))
                .store(&mut self.cells[cell]);
        }
    }

    /// Draws every conclusion that one chute offers.
    #[inline(always)]
    fn reduce<V: Vector, const STACK: bool>(
        &mut self,
        chute: usize,
        zero: V,
        signs: &mut Signs<V>,
    ) {
        let (one, all) = (zero.splat(1), zero.splat(ALL));
        let (origin, across, along) = if STACK { (3 * chute, 1, 9) } else { (27 * chute, 9, 1) };
        let cells = &mut self.cells[origin..];
        let first = 9 * chute + if STACK { 27 } else { 0 };
        let (banned, possible) = (&self.banned[first..][..9], &mut self.possible[first..][..9]);

        // Each triad's candidates, and the digits of its solved cells.
        let (mut may, mut has) = ([zero; 9], [zero; 9]);
        each_triad!(line, part => {
            let at = line * across + 3 * part * along;
            for k in 0..3 {
                let cell = zero.load(&cells[at + k * along]);
                let triad = 3 * line + part;
                may[triad] = may[triad] | cell;
                has[triad] = cell.if_disjoint(cell - one, has[triad] | cell, has[triad]);
            }
        });
        each_triad!(line, part => {
            let in_line = has[near(line, part + 1)] | has[near(line, part + 2)];
            let in_box = has[near(line + 1, part)] | has[near(line + 2, part)];
            let triad = 3 * line + part;
            may[triad] = may[triad] & !(in_line | in_box | zero.load(&banned[triad]));
        });
        // A digit can take a triad only if the other two lines can then take the other two boxes.
        let mut fits = [zero; 9];
        each_triad!(line, part => {
            let straight = may[near(line + 1, part + 1)] & may[near(line + 2, part + 2)];
            let crossed = may[near(line + 1, part + 2)] & may[near(line + 2, part + 1)];
            fits[3 * line + part] = may[3 * line + part] & (straight | crossed);
            fits[3 * line + part].store(&mut possible[3 * line + part]);
        });
        signs.placeable = signs.placeable & (fits[0] | fits[1] | fits[2]);

        each_triad!(line, part => {
            let must = all & !(fits[near(line, part + 1)] | fits[near(line, part + 2)]);
            // Three digits that must be here leave room for no other.
            let after_one = must & (must - one);
            let allowed = after_one.if_disjoint(after_one - one, fits[3 * line + part], must);
            let at = line * across + 3 * part * along;
            let old = [zero.load(&cells[at]), zero.load(&cells[at + along]), zero.load(&cells[at + 2 * along])];
            let hidden_singles = must & !old[0].majority(old[1], old[2]);
            for k in 0..3 {
                let new = old[k] & old[k].if_disjoint(hidden_singles, allowed, hidden_singles);
                new.store(&mut cells[at + k * along]);
                if STACK {
                    signs.least = signs.least.min(new);
                    signs.changed = signs.changed | (new ^ old[k]);
                }
            }
        });
    }

    /// Picks the unfinished chute with the fewest possibilities, and in it a digit and a line with
    /// few. That takes half the guesses that picking a cell with two candidates does.
    /// Returns the digit, which is 0 if every chute is finished.
    #[inline(always)]
    fn choose_guess<V: Vector>(&mut self, zero: V) -> V {
        let mut best = zero.splat(!0);
        let (mut triads, mut line) = ([zero; 9], zero);
        for chute in 0..6 {
            let mut these = [zero; 9];
            for triad in 0..9 {
                these[triad] = zero.load(&self.possible[9 * chute + triad]);
            }
            // A finished chute has 27, and wraps round to the largest score.
            let least = best.min(total(tally(&these)) - zero.splat(28));
            let better = least ^ best;
            for triad in 0..9 {
                triads[triad] = better.if_zero(triads[triad], these[triad]);
            }
            (best, line) = (least, better.if_zero(line, zero.splat(9 * chute as u16)));
        }
        // A digit has 3 triads if it is settled, 5 or 6 if it has two ways to go, and else 7 to 9.
        let [ones, twos, fours, eights] = tally(&triads);
        let two_ways = fours & (ones ^ twos);
        let digits = two_ways.if_zero(fours.if_zero(eights, fours), two_ways);
        let digit = digits & (zero - digits);

        let (start, mut boxes) = (line, zero.splat(0b111));
        for index in (0..3).rev() {
            let [a, b, c] = [triads[3 * index], triads[3 * index + 1], triads[3 * index + 2]];
            let in_two = a.majority(b, c) & !(a & b & c);
            let these = digit.if_disjoint(
                a,
                zero.splat(0b110),
                digit.if_disjoint(b, zero.splat(0b101), zero.splat(0b011)),
            );
            boxes = digit.if_disjoint(in_two, boxes, these);
            line = digit.if_disjoint(in_two, line, start + zero.splat(3 * index as u16));
        }
        digit.store(&mut self.digit);
        line.store(&mut self.line);
        boxes.store(&mut self.boxes);
        digit
    }
}

/// Repeats a block for the nine triads of a chute. Unrolled, its arrays live in registers.
macro_rules! each_triad {
    ($line:ident, $part:ident => $body:block) => {
        each_triad!($line, $part, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($line:ident, $part:ident, $body:block, $($triad:literal)*) => {
        $({
            let ($line, $part) = TRIADS[$triad];
            $body
        })*
    };
}
use each_triad;

const TRIADS: [(usize, usize); 9] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)];

/// The triad at a line and a box of a chute, wrapping round.
const fn near(line: usize, part: usize) -> usize {
    3 * (line % 3) + part % 3
}

/// For each digit, how many of the triads hold it: the bits of that number, lowest first.
#[inline(always)]
fn tally<V: Vector>(triads: &[V; 9]) -> [V; 4] {
    let [a, b, c, d, e, f, g, h, i] = *triads;
    let (low, high) =
        ([a ^ b ^ c, d ^ e ^ f, g ^ h ^ i], [a.majority(b, c), d.majority(e, f), g.majority(h, i)]);
    let (carry, twos) = (low[0].majority(low[1], low[2]), high[0] ^ high[1] ^ high[2]);
    let (fours, carry_on) = (high[0].majority(high[1], high[2]), carry & twos);
    [low[0] ^ low[1] ^ low[2], carry ^ twos, fours ^ carry_on, fours & carry_on]
}

/// The sum of a [`tally`] over all digits.
#[inline(always)]
fn total<V: Vector>([ones, twos, fours, eights]: [V; 4]) -> V {
    let low = count_by_byte(count_by_nibble(ones) + (count_by_nibble(twos) << 1));
    let high = count_by_byte(count_by_nibble(fours) + (count_by_nibble(eights) << 1));
    let bytes = low + (high << 2);
    (bytes + (bytes >> 8)) & bytes.splat(0xff)
}

#[inline(always)]
fn count_by_nibble<V: Vector>(bits: V) -> V {
    let pairs = bits - ((bits >> 1) & bits.splat(0x5555));
    (pairs & bits.splat(0x3333)) + ((pairs >> 2) & bits.splat(0x3333))
}

#[inline(always)]
fn count_by_byte<V: Vector>(nibbles: V) -> V {
    (nibbles & nibbles.splat(0x0f0f)) + ((nibbles >> 4) & nibbles.splat(0x0f0f))
}
