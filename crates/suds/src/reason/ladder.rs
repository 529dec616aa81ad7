//! The techniques, easiest first. Explanations, hints, ratings and new puzzles all climb this ladder.

use super::bits::Bits;
use super::deduction::{Deduction, Found, Tenths};
use super::patterns::chains::{self, Family as Chain, Graphs};
use super::patterns::covers::{self, Family as Cover};
use super::patterns::{deadly, forcing, singles, suppose, wings};
use super::position::Position;
use crate::rules::Digit;
use crate::{Halt, Solver};

#[derive(Clone, Copy)]
pub(super) enum Rung {
    Singles { naked: bool },
    Locked { direct: bool },
    Cover(Cover, usize),
    Chain(Chain, usize),
    Wing(usize),
    Loops,
    Grave,
    Forcing,
    Suppose { one_digit: bool },
    Nested,
}

const NESTED: Tenths = 95;
const ANY: usize = usize::MAX;

/// Each rung, after the least rating that it gives.
pub(super) const RUNGS: &[(Tenths, Rung)] = &[
    (12, Rung::Singles { naked: false }),
    (17, Rung::Locked { direct: true }),
    (20, Rung::Cover(Cover::Direct, 2)),
    (23, Rung::Singles { naked: true }),
    (25, Rung::Cover(Cover::Direct, 3)),
    (26, Rung::Locked { direct: false }),
    (30, Rung::Cover(Cover::Naked, 2)),
    (32, Rung::Cover(Cover::Fish, 2)),
    (34, Rung::Cover(Cover::Hidden, 2)),
    (36, Rung::Cover(Cover::Naked, 3)),
    (38, Rung::Cover(Cover::Fish, 3)),
    (40, Rung::Cover(Cover::Hidden, 3)),
    (40, Rung::Chain(Chain::Digit, 2)),
    (42, Rung::Wing(3)),
    (43, Rung::Chain(Chain::Grouped, 2)),
    (44, Rung::Chain(Chain::WWing, 3)),
    (45, Rung::Loops),
    (50, Rung::Cover(Cover::Naked, 4)),
    (52, Rung::Cover(Cover::Fish, 4)),
    (54, Rung::Cover(Cover::Hidden, 4)),
    (55, Rung::Chain(Chain::Digit, 3)),
    (55, Rung::Wing(4)),
    (56, Rung::Grave),
    (57, Rung::Chain(Chain::Grouped, 4)),
    (63, Rung::Wing(5)),
    (66, Rung::Wing(6)),
    (68, Rung::Chain(Chain::Digit, ANY)),
    (71, Rung::Chain(Chain::Cells, ANY)),
    (71, Rung::Chain(Chain::Any, ANY)),
    (75, Rung::Suppose { one_digit: true }),
    (82, Rung::Forcing),
    (85, Rung::Suppose { one_digit: false }),
    (NESTED, Rung::Nested),
];

/// The rating from which results depend on how rows are numbered.
pub(super) const ORDER_MATTERS: Tenths = 75;

#[derive(Clone, Copy)]
pub(super) struct Ladder<'a> {
    pub solver: Solver<'a>,
    /// Whether the puzzle is known to have exactly one solution.
    pub unique: bool,
    /// For each cell, digits that some solution has. They cannot be refuted, so it saves time not to
    /// try. Nested suppositions need all of them.
    pub possible: &'a [crate::rules::Digits],
    /// The hardest rung to use.
    pub top: Tenths,
}

impl Ladder<'_> {
    /// The easiest deductions of the first rung that has any, and with them all others up to `floor`.
    pub fn climb(&self, position: &Position<'_>, floor: Tenths) -> Result<Vec<Deduction>, Halt> {
        let graphs = Graphs::default();
        // Below the floor the order is free, so what is cheap or worked before is tried first.
        let mut found = Found { deductions: Vec::new(), floor, ceiling: floor };
        let free = &RUNGS[..RUNGS.partition_point(|&(least, _)| least <= floor.min(self.top))];
        let cheap = free.iter().filter(|(_, rung)| {
            matches!(rung, Rung::Singles { naked: true } | Rung::Locked { direct: false })
        });
        for &(_, rung) in cheap.chain(free.last().filter(|(least, _)| (71..NESTED).contains(least)))
        {
            self.search(position, &graphs, rung, &mut found)?;
            if !found.deductions.is_empty() {
                return Ok(found.deductions);
            }
        }
        found.ceiling = Tenths::MAX;
        for &(least, rung) in RUNGS.iter().take_while(|&&(least, _)| least <= self.top) {
            // A rung's harder finds wait, if the next rung may have easier ones.
            if !found.deductions.is_empty()
                && (least >= found.ceiling || least >= ORDER_MATTERS || found.ceiling == floor)
            {
                break;
            }
            self.search(position, &graphs, rung, &mut found)?;
        }
        Ok(found.deductions)
    }

    pub fn search(
        &self,
        position: &Position<'_>,
        graphs: &Graphs,
        rung: Rung,
        found: &mut Found,
    ) -> Result<(), Halt> {
        match rung {
            Rung::Singles { naked } => singles::singles(position, naked, found),
            Rung::Locked { direct } => singles::locked(position, direct, found),
            Rung::Cover(family, count) => covers::covers(position, family, count, found),
            Rung::Chain(family, longest) => {
                chains::chains(position, graphs.get(position, family), family, longest, found)
            }
            Rung::Wing(count) => wings::wings(position, count, found),
            Rung::Loops if self.unique => deadly::loops(position, found),
            Rung::Grave if self.unique => deadly::grave(position, found),
            Rung::Loops | Rung::Grave => {}
            Rung::Forcing => forcing::forcing(
                position,
                graphs.get(position, Chain::Any),
                &self.targets(position),
                found,
            ),
            Rung::Suppose { one_digit } => {
                suppose::simple(position, &self.targets(position), one_digit, found)
            }
            Rung::Nested => {
                let net = position.net;
                let candidates = net
                    .set(self.targets(position).iter().filter(|&row| net.candidate(row).is_some()));
                suppose::nested(position, &candidates, self.solver, found)?;
            }
        }
        if matches!(rung, Rung::Singles { .. }) { Ok(()) } else { self.solver.proceed() }
    }

    fn targets(&self, position: &Position<'_>) -> Bits {
        let possible = |(cell, digit): (usize, Digit)| {
            self.possible.get(cell).is_some_and(|digits| digits >> (digit - 1) & 1 == 1)
        };
        position.net.set(
            position.live.iter().filter(|&row| !position.net.candidate(row).is_some_and(possible)),
        )
    }
}
