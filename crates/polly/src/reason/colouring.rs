//! Tests whether weights on the board's cells show that there is no packing.
//!
//! Each placement covers some weight. Added up by pieces, a packing must come to the same as it does by
//! cells. The weights may come from anywhere, since all the rest is worked out here from the placements.

use num_integer::Integer;

use crate::encode::Cover;
use crate::model::{Need, Puzzle};

/// Weights that rule out every packing.
#[derive(Clone, Debug)]
pub(super) struct Colouring {
    /// For each cell of the board.
    pub weights: Vec<i64>,
    /// With 0, the pieces cannot cover enough weight. With any other, what they cover leaves the wrong
    /// remainder.
    pub modulus: i64,
    /// For each piece that fits on the board.
    pub shares: Vec<Share>,
    /// What the pieces cover together: the most, or else its remainder.
    pub by_pieces: i64,
    /// The least that a packing covers.
    pub by_cells: i64,
}

/// What a piece adds to a colouring's sum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub piece: usize,
    /// The most that one copy covers, or else its remainder.
    pub each: i64,
    /// Whether each placement covers just the same.
    pub is_constant: bool,
    /// The copies that are counted, which are those that suit the pieces best.
    pub copies: usize,
}

/// The weights that the placements of one piece cover.
struct Spread {
    piece: usize,
    most: i64,
    /// The greatest number that divides the difference between any two. It is 0 if all are equal.
    step: i64,
}

impl Colouring {
    /// Larger weights make no argument for a person. Sums of these are far from overflow.
    pub const MAX_WEIGHT: i64 = 9999;

    /// The argument that `weights` give, if they give any.
    pub fn test(cover: &Cover<'_>, weights: Vec<i64>) -> Option<Self> {
        let puzzle = cover.puzzle;
        let spreads: Vec<Spread> =
            (0..puzzle.pieces.len()).filter_map(|piece| spread(cover, piece, &weights)).collect();
        let by_bound = Self::with_modulus(puzzle, weights, &spreads, 0);
        if by_bound.by_pieces < by_bound.by_cells {
            return Some(by_bound);
        }
        // A remainder counts every copy that must be used, even if the board has no room for them all.
        let required = |it: &Spread| it.most * puzzle.pieces[it.piece].copies.least as i64;
        let gap = by_bound.by_cells - spreads.iter().map(required).sum::<i64>();
        if gap == 0 {
            return None;
        }
        let invariant = invariant(puzzle, &by_bound.weights, &spreads);
        let shows_gap = |modulus: &i64| invariant % modulus == 0 && gap % modulus != 0;
        // The least modulus is the easiest to check.
        let modulus = (2..=Self::MAX_WEIGHT).find(shows_gap)?;
        Some(Self::with_modulus(puzzle, by_bound.weights, &spreads, modulus))
    }

    fn with_modulus(puzzle: &Puzzle, weights: Vec<i64>, spreads: &[Spread], modulus: i64) -> Self {
        let reduced = |sum: i64| if modulus == 0 { sum } else { sum.rem_euclid(modulus) };
        let share = |&Spread { piece, most, step }: &Spread| {
            let own = &puzzle.pieces[piece];
            let copies =
                if modulus == 0 && most > 0 { puzzle.most_copies(own) } else { own.copies.least };
            Share { piece, each: reduced(most), is_constant: step == 0, copies }
        };
        let shares: Vec<Share> = spreads.iter().map(share).collect();
        let by_pieces = reduced(shares.iter().map(|share| share.each * share.copies as i64).sum());
        let least = |(id, &weight): (_, &i64)| match puzzle.board.need(id) {
            Need::Required => weight,
            Need::Optional => weight.min(0),
        };
        let by_cells = puzzle.board.ids().zip(&weights).map(least).sum();
        Self { weights, modulus, shares, by_pieces, by_cells }
    }
}

/// None if the piece fits nowhere.
fn spread(cover: &Cover<'_>, piece: usize, weights: &[i64]) -> Option<Spread> {
    let covered = |row| cover.cells_of(row).map(|id| weights[id.index()]).sum::<i64>();
    let mut sums = cover.placements.rows_of(piece).map(covered);
    let first = sums.next()?;
    let mut spread = Spread { piece, most: first, step: 0 };
    for sum in sums {
        spread.most = spread.most.max(sum);
        spread.step = spread.step.gcd(&(sum - first));
    }
    Some(spread)
}

/// The greatest number whose multiples are all that a player's choices can change the sum by: where a
/// piece lies, how many copies are used, and which optional cells are filled.
fn invariant(puzzle: &Puzzle, weights: &[i64], spreads: &[Spread]) -> i64 {
    let places = spreads.iter().map(|spread| spread.step);
    let varying = spreads.iter().filter(|spread| !puzzle.pieces[spread.piece].copies.is_exact());
    let optional = puzzle.board.ids().filter(|&id| puzzle.board.need(id) == Need::Optional);
    let changes = places
        .chain(varying.map(|spread| spread.most))
        .chain(optional.map(|id| weights[id.index()]));
    changes.fold(0, |divisor, change| divisor.gcd(&change))
}
