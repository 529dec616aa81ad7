//! The techniques, easiest first. Explanations, hints, ratings and new puzzles all climb this ladder.

use super::bit_set::BitSet;
use super::deduction::{Deduction, Findings, Tenths};
use super::patterns::chains::{self, Family as Chain, Graphs};
use super::patterns::subsets::{self, Family as Cover};
use super::patterns::{deadly, forcing, singles, suppose, wings};
use super::position::Position;
use crate::rules::Digit;
use crate::{Halt, Solver};

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Singles { naked: bool },
    Locked { direct: bool },
    Cover(Cover, usize),
    Chain(Chain, usize),
    Wing(usize),
    UniqueLoop,
    BivalueUniversalGrave,
    Forcing,
    Suppose { one_digit: bool },
    Nested,
}

const NESTED: Tenths = 95;
const ANY: usize = usize::MAX;

/// Each rung, after the least rating that it gives.
pub(super) const RUNGS: &[(Tenths, Pattern)] = &[
    (12, Pattern::Singles { naked: false }),
    (17, Pattern::Locked { direct: true }),
    (20, Pattern::Cover(Cover::Direct, 2)),
    (23, Pattern::Singles { naked: true }),
    (25, Pattern::Cover(Cover::Direct, 3)),
    (26, Pattern::Locked { direct: false }),
    (30, Pattern::Cover(Cover::Naked, 2)),
    (32, Pattern::Cover(Cover::Fish, 2)),
    (34, Pattern::Cover(Cover::Hidden, 2)),
    (36, Pattern::Cover(Cover::Naked, 3)),
    (38, Pattern::Cover(Cover::Fish, 3)),
    (40, Pattern::Cover(Cover::Hidden, 3)),
    (40, Pattern::Chain(Chain::Digit, 2)),
    (42, Pattern::Wing(3)),
    (43, Pattern::Chain(Chain::Grouped, 2)),
    (44, Pattern::Chain(Chain::WWing, 3)),
    (45, Pattern::UniqueLoop),
    (50, Pattern::Cover(Cover::Naked, 4)),
    (52, Pattern::Cover(Cover::Fish, 4)),
    (54, Pattern::Cover(Cover::Hidden, 4)),
    (55, Pattern::Chain(Chain::Digit, 3)),
    (55, Pattern::Wing(4)),
    (56, Pattern::BivalueUniversalGrave),
    (57, Pattern::Chain(Chain::Grouped, 4)),
    (63, Pattern::Wing(5)),
    (66, Pattern::Wing(6)),
    (68, Pattern::Chain(Chain::Digit, ANY)),
    (71, Pattern::Chain(Chain::Cells, ANY)),
    (71, Pattern::Chain(Chain::Any, ANY)),
    (75, Pattern::Suppose { one_digit: true }),
    (82, Pattern::Forcing),
    (85, Pattern::Suppose { one_digit: false }),
    (NESTED, Pattern::Nested),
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
        let mut found = Findings { deductions: Vec::new(), floor, ceiling: floor };
        let free = &RUNGS[..RUNGS.partition_point(|&(least, _)| least <= floor.min(self.top))];
        let cheap = free.iter().filter(|(_, rung)| {
            matches!(rung, Pattern::Singles { naked: true } | Pattern::Locked { direct: false })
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
        rung: Pattern,
        found: &mut Findings,
    ) -> Result<(), Halt> {
        match rung {
            Pattern::Singles { naked } => singles::singles(position, naked, found),
            Pattern::Locked { direct } => singles::locked(position, direct, found),
            Pattern::Cover(family, count) => subsets::covers(position, family, count, found),
            Pattern::Chain(family, longest) => {
                chains::chains(position, graphs.get(position, family), family, longest, found)
            }
            Pattern::Wing(count) => wings::wings(position, count, found),
            Pattern::UniqueLoop if self.unique => deadly::loops(position, found),
            Pattern::BivalueUniversalGrave if self.unique => deadly::find_bug(position, found),
            Pattern::UniqueLoop | Pattern::BivalueUniversalGrave => {}
            Pattern::Forcing => forcing::forcing(
                position,
                graphs.get(position, Chain::Any),
                &self.targets(position),
                found,
            ),
            Pattern::Suppose { one_digit } => {
                suppose::simple(position, &self.targets(position), one_digit, found)
            }
            Pattern::Nested => {
                let matrix = position.matrix;
                let candidates = matrix.set(
                    self.targets(position).iter().filter(|&row| matrix.candidate(row).is_some()),
                );
                suppose::nested(position, &candidates, self.solver, found)?;
            }
        }
        if matches!(rung, Pattern::Singles { .. }) { Ok(()) } else { self.solver.proceed() }
    }

    fn targets(&self, position: &Position<'_>) -> BitSet {
        let possible = |(cell, digit): (usize, Digit)| {
            self.possible.get(cell).is_some_and(|digits| digits >> (digit - 1) & 1 == 1)
        };
        position.matrix.set(
            position
                .live
                .iter()
                .filter(|&row| !position.matrix.candidate(row).is_some_and(possible)),
        )
    }
}
