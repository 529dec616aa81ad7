//! The basic clue types as constraints. Only `X` and `^` need variables of their own.

use std::ops::Range;

use super::draft::Added;
use super::encoder::Encoder;
use super::groups::fixed_distance;
use super::literal::Literal;
use crate::model::{Kind, Position, Puzzle, Symbol, at_most_twice};

/// It takes two symbols to share a position, so fewer than this cannot share two.
const FEWEST_TO_SHARE_TWO: usize = 4;

/// How far one symbol may be to the right of another. The ranges ascend.
type Distances = &'static [Range<isize>];

const ANYWHERE_RIGHT: Range<isize> = 1..Puzzle::MAX_POSITIONS as isize;
const SAME_POSITION: Range<isize> = 0..1;
const NEIGHBOURING: Distances = &[-1..0, 1..2];

impl Encoder<'_> {
    pub(super) fn require_basic(&mut self, kind: Kind, symbols: &[Symbol]) -> Added {
        // Such a clue has already joined its symbols into one variable.
        if fixed_distance(kind).is_some() {
            return Ok(());
        }
        match (kind, symbols) {
            (Kind::Apart, _) => self.apart(symbols),
            (Kind::Left, &[a, b]) => self.relate(a, b, &[ANYWHERE_RIGHT], None),
            (Kind::Right, &[a, b]) => self.relate(b, a, &[ANYWHERE_RIGHT], None),
            (Kind::Adjacent, &[a, b]) => self.relate(a, b, NEIGHBOURING, None),
            (Kind::OneOf, [first, others @ ..]) => self.one_of(*first, others),
            (Kind::Paired, &[a, b, c, d]) => self.paired([a, b], [c, d]),
            (Kind::AtMostOneShared, _) => self.at_most_one_shared(symbols),
            (Kind::AtMostOnePair, _) => self.at_most_one_pair(symbols),
            // This is right for any type, though it may add more helper variables.
            _ => self.require(&kind.condition(symbols)),
        }
    }

    fn apart(&mut self, symbols: &[Symbol]) -> Added {
        for position in self.shape.positions() {
            let literals = self.each_at(symbols, position);
            self.constraints.at_most_one(&literals)?;
        }
        Ok(())
    }

    fn one_of(&mut self, first: Symbol, others: &[Symbol]) -> Added {
        let others = at_most_twice(others);
        self.with_any(first, &others)?;
        self.if_two_meet(&others, |encoder, position| !encoder.at(first, position))
    }

    fn paired(&mut self, left: [Symbol; 2], right: [Symbol; 2]) -> Added {
        self.apart(&left)?;
        self.apart(&right)?;
        for symbol in left {
            self.with_any(symbol, &right)?;
        }
        for symbol in right {
            self.with_any(symbol, &left)?;
        }
        Ok(())
    }

    fn at_most_one_shared(&mut self, symbols: &[Symbol]) -> Added {
        let symbols = at_most_twice(symbols);
        if symbols.len() < FEWEST_TO_SHARE_TWO {
            return Ok(());
        }
        // The shared position, or one past the last if there is none.
        let shared = self.constraints.draft.variable(self.shape.width + 1)?;
        self.if_two_meet(&symbols, |_, position| shared.is(position.number()))?;
        // The shared position holds two: with any one symbol left out, another is still there.
        for position in self.shape.positions() {
            for left_out in 0..symbols.len() {
                let mut literals = self.each_at(&symbols, position);
                literals[left_out] = !shared.is(position.number());
                self.constraints.clause(literals)?;
            }
        }
        Ok(())
    }

    fn at_most_one_pair(&mut self, symbols: &[Symbol]) -> Added {
        let pairs = symbols.chunks(2);
        if pairs.len() <= 1 {
            return Ok(());
        }
        let mut pairs_together = Vec::new();
        for pair in pairs {
            let together = self.constraints.draft.variable(2)?.is(1);
            self.relate(pair[0], pair[1], &[SAME_POSITION], Some(!together.clone()))?;
            self.if_two_meet(pair, |_, _| together.clone())?;
            pairs_together.push(together);
        }
        self.constraints.at_most_one(&pairs_together)
    }

    /// Asks that `b` be right of `a` by one of `distances`, `unless` something else holds.
    fn relate(
        &mut self,
        a: Symbol,
        b: Symbol,
        distances: Distances,
        unless: Option<Literal>,
    ) -> Added {
        // One direction would do, but each lets the search draw conclusions that the other does
        // not.
        for position in self.shape.positions() {
            let b_fits = self.right_of(b, position, distances.iter().cloned());
            let forward = [!self.at(a, position), b_fits];
            self.constraints.clause(forward.into_iter().chain(unless.clone()))?;

            let mirrored = distances.iter().rev().map(|range| 1 - range.end..1 - range.start);
            let a_fits = self.right_of(a, position, mirrored);
            let backward = [!self.at(b, position), a_fits];
            self.constraints.clause(backward.into_iter().chain(unless.clone()))?;
        }
        Ok(())
    }

    /// Asks that `symbol` be with at least one of `others`.
    fn with_any(&mut self, symbol: Symbol, others: &[Symbol]) -> Added {
        for position in self.shape.positions() {
            let one_is_there = self.each_at(others, position);
            let is_elsewhere = !self.at(symbol, position);
            self.constraints.clause(one_is_there.into_iter().chain([is_elsewhere]))?;
        }
        Ok(())
    }

    /// Asks that wherever two of `symbols` meet, `outcome` for that position hold.
    fn if_two_meet(
        &mut self,
        symbols: &[Symbol],
        outcome: impl Fn(&Self, Position) -> Literal,
    ) -> Added {
        for (index, &a) in symbols.iter().enumerate() {
            for &b in &symbols[..index] {
                // Two symbols of one category never meet.
                if a != b && self.shape.same_category(a, b) {
                    continue;
                }
                for position in self.shape.positions() {
                    let literals =
                        [!self.at(a, position), !self.at(b, position), outcome(self, position)];
                    self.constraints.clause(literals)?;
                }
            }
        }
        Ok(())
    }

    /// For each of `symbols`, says that it is in `position`.
    fn each_at(&self, symbols: &[Symbol], position: Position) -> Vec<Literal> {
        symbols.iter().map(|&symbol| self.at(symbol, position)).collect()
    }
}
