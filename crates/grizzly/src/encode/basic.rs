//! The ten clue types as constraints. Only `X` and `^` need variables of their own.

use super::Encoder;
use super::constraints::{Added, Literal};
use crate::model::{Kind, Symbol, at_most_twice};

impl Encoder<'_> {
    pub(super) fn basic(&mut self, kind: Kind, symbols: &[Symbol]) -> Added {
        match (kind, symbols) {
            // These two have already joined their symbols into one variable.
            (Kind::Together | Kind::DirectlyLeft, _) => Ok(()),
            (Kind::Apart, _) => self.apart(symbols),
            (Kind::Left, &[a, b]) | (Kind::Right, &[b, a]) => self.relate(a, b, |a, b| a < b, None),
            (Kind::Adjacent, &[a, b]) => self.relate(a, b, |a, b| a.abs_diff(b) == 1, None),
            (Kind::OneOf, [first, others @ ..]) => self.one_of(*first, others),
            (Kind::Paired, &[a, b, c, d]) => {
                self.apart(&[a, b])?;
                self.apart(&[c, d])?;
                let sides = [(a, [c, d]), (b, [c, d]), (c, [a, b]), (d, [a, b])];
                sides.iter().try_for_each(|(symbol, others)| self.with_any(*symbol, others))
            }
            (Kind::AtMostOneShared, _) => self.one_crowd(symbols),
            (Kind::AtMostOnePair, _) => self.one_match(symbols),
            _ => unreachable!("the parser checks the number of symbols"),
        }
    }

    /// Asks that the positions of `a` and `b` be `allowed`, `unless` something else holds.
    fn relate(
        &mut self,
        a: Symbol,
        b: Symbol,
        allowed: impl Fn(usize, usize) -> bool,
        unless: Option<Literal>,
    ) -> Added {
        // One direction would do, but each lets the search draw conclusions that the other does not.
        for position in self.positions() {
            let forward = [!self.at(a, position), self.within(b, |other| allowed(position, other))];
            let backward =
                [!self.at(b, position), self.within(a, |other| allowed(other, position))];
            self.constraints.clause(forward.into_iter().chain(unless.clone()))?;
            self.constraints.clause(backward.into_iter().chain(unless.clone()))?;
        }
        Ok(())
    }

    fn all_at(&self, symbols: &[Symbol], position: usize) -> Vec<Literal> {
        symbols.iter().map(|&symbol| self.at(symbol, position)).collect()
    }

    fn apart(&mut self, symbols: &[Symbol]) -> Added {
        self.positions()
            .try_for_each(|position| self.constraints.at_most_one(&self.all_at(symbols, position)))
    }

    fn with_any(&mut self, symbol: Symbol, others: &[Symbol]) -> Added {
        self.positions().try_for_each(|position| {
            self.constraints.clause(
                self.all_at(others, position).into_iter().chain([!self.at(symbol, position)]),
            )
        })
    }

    /// Asks that wherever two of `symbols` meet, `outcome` for that position hold.
    fn if_two_meet(
        &mut self,
        symbols: &[Symbol],
        outcome: impl Fn(&Self, usize) -> Literal,
    ) -> Added {
        for (index, &a) in symbols.iter().enumerate() {
            // Two symbols of one category never meet.
            let can_meet =
                |&&b: &&Symbol| a == b || self.puzzle.category_of(a) != self.puzzle.category_of(b);
            for b in symbols[..index].iter().filter(can_meet).copied().collect::<Vec<_>>() {
                for position in self.positions() {
                    self.constraints.clause([
                        !self.at(a, position),
                        !self.at(b, position),
                        outcome(self, position),
                    ])?;
                }
            }
        }
        Ok(())
    }

    fn one_of(&mut self, first: Symbol, others: &[Symbol]) -> Added {
        let others = at_most_twice(others);
        self.with_any(first, &others)?;
        self.if_two_meet(&others, |encoder, position| !encoder.at(first, position))
    }

    fn one_crowd(&mut self, symbols: &[Symbol]) -> Added {
        let symbols = at_most_twice(symbols);
        if symbols.len() < 4 {
            return Ok(());
        }
        // The crowded position, or one past the last if there is none.
        let crowded = self.constraints.variable(self.positions().len() + 1)?;
        self.if_two_meet(&symbols, |_, position| crowded.is(position))?;
        for (position, left_out) in
            self.positions().flat_map(|p| (0..symbols.len()).map(move |s| (p, s)))
        {
            let mut others = self.all_at(&symbols, position);
            others[left_out] = !crowded.is(position);
            self.constraints.clause(others)?;
        }
        Ok(())
    }

    fn one_match(&mut self, symbols: &[Symbol]) -> Added {
        let mut matches = Vec::new();
        for pair in symbols.chunks(2).filter(|_| symbols.len() > 2) {
            let matched = self.constraints.variable(2)?.is(1);
            self.relate(pair[0], pair[1], |a, b| a == b, Some(!matched.clone()))?;
            self.if_two_meet(pair, |_, _| matched.clone())?;
            matches.push(matched);
        }
        self.constraints.at_most_one(&matches)
    }
}
