//! Chooses each lane's next guess: the unfinished chute with the fewest possibilities, and in it a
//! digit and a line with few. That takes half the guesses that picking a cell with two candidates
//! does.

// Closures and iterator adaptors would not always be inlined under the caller's vector features.
#![allow(clippy::needless_range_loop)]

use super::boards::{Boards, ByTriad, CHUTES, TRIADS_PER_CHUTE};
use super::vector::Vector;

/// The largest word that [`Vector::min`] takes.
const WORST_SCORE: u16 = 0x7fff;

/// A chute for each lane.
struct Chute<V> {
    /// The number of its first triad.
    first_triad: V,
    /// The digits that each of its triads can take.
    triads: ByTriad<V>,
}

/// A chute's digits, by how many ways they have to take a triad of each line.
struct Ways<V> {
    two_or_more: V,
    /// Such a digit has all three triads of some line.
    three_or_more: V,
}

/// Writes the guess to the boards. Returns its digit, which is 0 if every chute is finished.
#[inline(always)]
pub(super) fn choose_guess<V: Vector>(boards: &mut Boards<V>) -> V {
    let chute = choose_chute(boards);
    let digit = choose_digit(&chute.triads);
    boards.guess_digit = digit;
    boards.guess_triad = chute.first_triad + choose_triad(&chute.triads, digit);
    digit
}

/// The first unfinished chute with the fewest possibilities. If there is none, its triads are
/// empty.
#[inline(always)]
fn choose_chute<V: Vector>(boards: &Boards<V>) -> Chute<V> {
    let zero = boards.cells[0].splat(0);
    let mut best = Chute { first_triad: zero, triads: [zero; TRIADS_PER_CHUTE] };
    let mut best_score = zero.splat(WORST_SCORE);
    for chute in 0..CHUTES {
        let triads = &boards.possible[chute];
        let least_score = best_score.min(score(triads));
        let improvement = least_score ^ best_score;
        for triad in 0..TRIADS_PER_CHUTE {
            best.triads[triad] = improvement.if_zero(best.triads[triad], triads[triad]);
        }
        let first_triad = zero.splat((TRIADS_PER_CHUTE * chute) as u16);
        best.first_triad = improvement.if_zero(best.first_triad, first_triad);
        best_score = least_score;
    }
    best
}

/// A point for each digit that has a second way, and one more if it has a third. Counting the
/// further ways too would save under 1% of the guesses.
#[inline(always)]
fn score<V: Vector>(triads: &ByTriad<V>) -> V {
    let Ways { two_or_more, three_or_more } = ways(triads);
    let points = sum_nibbles(count_by_nibble(two_or_more) + count_by_nibble(three_or_more));
    // A finished chute has no points, and wraps round to the worst score.
    (points - points.splat(1)) & points.splat(WORST_SCORE)
}

/// The bit of the lowest digit that has just two ways, or else of the lowest that has more.
#[inline(always)]
fn choose_digit<V: Vector>(triads: &ByTriad<V>) -> V {
    let Ways { two_or_more, three_or_more } = ways(triads);
    let just_two = two_or_more & !three_or_more;
    let digits = just_two.if_zero(three_or_more, just_two);
    digits & (digits.splat(0) - digits)
}

/// The first of `digit`'s triads in the first line where it has two. If there is no such line, it
/// has all nine.
#[inline(always)]
fn choose_triad<V: Vector>(triads: &ByTriad<V>, digit: V) -> V {
    let mut triad = digit.splat(0);
    for line in (0..3).rev() {
        let first = triads[3 * line];
        let second = triads[3 * line + 1];
        let third = triads[3 * line + 2];
        let in_just_two = first.majority(second, third) & !(first & second & third);
        let start = 3 * line as u16;
        let first_with_digit = digit.if_disjoint(first, digit.splat(start + 1), digit.splat(start));
        triad = digit.if_disjoint(in_just_two, triad, first_with_digit);
    }
    triad
}

#[inline(always)]
fn ways<V: Vector>(triads: &ByTriad<V>) -> Ways<V> {
    let [a, b, c, d, e, f, g, h, i] = *triads;
    Ways {
        // A digit that is settled in two lines is settled in the third.
        two_or_more: a.majority(b, c) | d.majority(e, f),
        three_or_more: (a & b & c) | (d & e & f) | (g & h & i),
    }
}

/// Replaces each nibble with the number of its bits that are set.
#[inline(always)]
fn count_by_nibble<V: Vector>(bits: V) -> V {
    let pairs = bits - ((bits >> 1) & bits.splat(0x5555));
    (pairs & bits.splat(0x3333)) + ((pairs >> 2) & bits.splat(0x3333))
}

/// The sum of a word's four nibbles.
#[inline(always)]
fn sum_nibbles<V: Vector>(nibbles: V) -> V {
    let bytes = (nibbles & nibbles.splat(0x0f0f)) + ((nibbles >> 4) & nibbles.splat(0x0f0f));
    (bytes + (bytes >> 8)) & bytes.splat(0xff)
}
