//! Chooses each lane's next guess: the unfinished chute with the fewest possibilities, and in it a
//! digit and a line with few. That takes half the guesses that picking a cell with two candidates
//! does.

// Closures and iterator adaptors would not always be inlined under the caller's vector features.
#![allow(clippy::needless_range_loop)]

use super::boards::{Boards, CHUTES, TRIADS_PER_CHUTE};
use super::vector::Vector;

/// The possibilities that a finished chute has: three digits in each of nine triads.
const FINISHED: u16 = 27;

/// A chute for each lane.
struct Chute<V> {
    /// The number of its first triad.
    first_triad: V,
    /// The digits that each of its triads can take.
    triads: [V; TRIADS_PER_CHUTE],
}

/// A number from 0 to 9 for each digit, bit-sliced: `fours` has the digits whose number has that
/// bit.
struct Counts<V> {
    ones: V,
    twos: V,
    fours: V,
    eights: V,
}

/// Writes the guess to the boards. Returns its digit, which is 0 if every chute is finished.
#[inline(always)]
pub(super) fn choose_guess<V: Vector>(boards: &mut Boards, zero: V) -> V {
    let chute = choose_chute(boards, zero);
    let digit = choose_digit(&chute, zero);

    // Take the first line where the digit has two boxes. If there is none, every line has three.
    let mut line = chute.first_triad;
    let mut boxes = zero.splat(0b111);
    for index in (0..3).rev() {
        let first = chute.triads[3 * index];
        let second = chute.triads[3 * index + 1];
        let third = chute.triads[3 * index + 2];
        let in_two_boxes = first.majority(second, third) & !(first & second & third);
        let pair_with_first = digit.if_disjoint(second, zero.splat(0b101), zero.splat(0b011));
        let pair = digit.if_disjoint(first, zero.splat(0b110), pair_with_first);
        let this_line = chute.first_triad + zero.splat(3 * index as u16);
        boxes = digit.if_disjoint(in_two_boxes, boxes, pair);
        line = digit.if_disjoint(in_two_boxes, line, this_line);
    }
    digit.store(&mut boards.guess_digit);
    line.store(&mut boards.guess_line);
    boxes.store(&mut boards.guess_boxes);
    digit
}

/// The first unfinished chute with the fewest possibilities. If there is none, its triads are
/// empty.
#[inline(always)]
fn choose_chute<V: Vector>(boards: &Boards, zero: V) -> Chute<V> {
    let mut best = Chute { first_triad: zero, triads: [zero; TRIADS_PER_CHUTE] };
    let mut best_score = zero.splat(u16::MAX);
    for chute in 0..CHUTES {
        let first_triad = TRIADS_PER_CHUTE * chute;
        let mut triads = [zero; TRIADS_PER_CHUTE];
        for triad in 0..TRIADS_PER_CHUTE {
            triads[triad] = zero.load(&boards.possible[first_triad + triad]);
        }
        // A finished chute wraps round to the largest score.
        let score = total(count_triads(&triads)) - zero.splat(FINISHED + 1);
        let least_score = best_score.min(score);
        let improvement = least_score ^ best_score;
        for triad in 0..TRIADS_PER_CHUTE {
            best.triads[triad] = improvement.if_zero(best.triads[triad], triads[triad]);
        }
        best.first_triad = improvement.if_zero(best.first_triad, zero.splat(first_triad as u16));
        best_score = least_score;
    }
    best
}

/// The bit of the lowest digit among those with the fewest ways to go, settled ones aside.
#[inline(always)]
fn choose_digit<V: Vector>(chute: &Chute<V>, zero: V) -> V {
    // A digit has 3 triads if it is settled, 5 or 6 if it has two ways to go, and else 7 to 9.
    let Counts { ones, twos, fours, eights } = count_triads(&chute.triads);
    let two_ways = fours & (ones ^ twos);
    let more_ways = fours.if_zero(eights, fours);
    let digits = two_ways.if_zero(more_ways, two_ways);
    digits & (zero - digits)
}

/// For each digit, how many of the triads hold it. Of three bits that are added, `^` gives the
/// sum's low bit, and `majority` its carry.
#[inline(always)]
fn count_triads<V: Vector>(triads: &[V; TRIADS_PER_CHUTE]) -> Counts<V> {
    let [a, b, c, d, e, f, g, h, i] = *triads;
    let line_ones = [a ^ b ^ c, d ^ e ^ f, g ^ h ^ i];
    let line_twos = [a.majority(b, c), d.majority(e, f), g.majority(h, i)];
    let carried_twos = line_ones[0].majority(line_ones[1], line_ones[2]);
    let twos = line_twos[0] ^ line_twos[1] ^ line_twos[2];
    let fours = line_twos[0].majority(line_twos[1], line_twos[2]);
    let carried_fours = carried_twos & twos;
    Counts {
        ones: line_ones[0] ^ line_ones[1] ^ line_ones[2],
        twos: carried_twos ^ twos,
        fours: fours ^ carried_fours,
        eights: fours & carried_fours,
    }
}

/// The sum of the counts over all digits. It is a population count with weights, and no partial sum
/// outgrows its nibble or its byte.
#[inline(always)]
fn total<V: Vector>(counts: Counts<V>) -> V {
    let Counts { ones, twos, fours, eights } = counts;
    let low = sum_by_byte(count_by_nibble(ones) + (count_by_nibble(twos) << 1));
    let high = sum_by_byte(count_by_nibble(fours) + (count_by_nibble(eights) << 1));
    let bytes = low + (high << 2);
    (bytes + (bytes >> 8)) & bytes.splat(0xff)
}

/// Replaces each nibble with the number of its bits that are set.
#[inline(always)]
fn count_by_nibble<V: Vector>(bits: V) -> V {
    let pairs = bits - ((bits >> 1) & bits.splat(0x5555));
    (pairs & bits.splat(0x3333)) + ((pairs >> 2) & bits.splat(0x3333))
}

/// Replaces each byte with the sum of its two nibbles.
#[inline(always)]
fn sum_by_byte<V: Vector>(nibbles: V) -> V {
    (nibbles & nibbles.splat(0x0f0f)) + ((nibbles >> 4) & nibbles.splat(0x0f0f))
}
