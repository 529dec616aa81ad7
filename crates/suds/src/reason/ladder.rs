//! The techniques, easiest first. Explanations, hints, ratings and new puzzles all climb this
//! ladder, but a rating skips the rungs that its scale does not have.

use std::ops::RangeInclusive;

use super::deduction::Deduction;
use super::findings::Findings;
use super::patterns::graph::{ChainKind, Graphs};
use super::patterns::grouped_chains::LinkKinds;
use super::patterns::singles::SingleKind;
use super::patterns::subsets::SubsetKind;
use super::patterns::{
    chains, clues, colouring, confined, deadly, finned, forcing, grouped_chains, last_resort,
    locked, rectangles, remote_pairs, singles, subsets, sue_de_coq, suppose, wings,
};
use super::position::Position;
use super::rating::Tenths;
use super::submatrix::{Row, RowSet};
use crate::model::{Digits, PerCell, Placement};
use crate::solve::{Halt, Solver};

/// What one rung looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Singles(SingleKind),
    /// The steps from a variant's clues that are rated from the first of these to the second.
    Clues(Tenths, Tenths),
    DirectPointing,
    LockedCandidates,
    /// With this many bases.
    Subset(SubsetKind, usize),
    /// With this many bases.
    FinnedFish(usize),
    RemotePair,
    SimpleColouring,
    SueDeCoq,
    /// With up to this many links.
    Chain(ChainKind, usize),
    /// A chain whose links may have several rows on a side.
    GroupedChain(LinkKinds),
    /// With this many cells.
    Wing(usize),
    /// Unique rectangles, and longer loops.
    UniqueLoop,
    /// Hidden rectangles, and the rarer unique ones.
    OtherRectangle,
    /// BUG, for short.
    BivalueUniversalGrave,
    Nishio,
    ForcingChain,
    Supposition,
    NestedSupposition,
}

struct Rung {
    /// The least rating that it gives.
    least: Tenths,
    pattern: Pattern,
    /// Whether a puzzle's rating may rest on it.
    is_rated: bool,
}

/// The rating of the first rung that only explains.
pub(super) const FIRST_UNRATED: Tenths = 39;
/// The rating from which chains may mix digits and have any length.
const LONG_CHAINS: Tenths = 71;
/// The rating from which results depend on how rows are numbered.
pub(super) const ORDER_MATTERS: Tenths = 75;
/// The rating of the last rung that nests no suppositions.
pub(super) const SUPPOSITIONS: Tenths = 85;
const NESTED_SUPPOSITIONS: Tenths = 95;
/// The ratings of the steps that one look at a clue gives.
const AT_A_GLANCE: RangeInclusive<Tenths> = 13..=23;
/// Those of an automaton, and of the combinations in a few cells.
const FEW_COMBINATIONS: RangeInclusive<Tenths> = 24..=29;
pub(super) const ANY_LENGTH: usize = usize::MAX;

const RUNGS: &[Rung] = &[
    rung(12, Pattern::Singles(SingleKind::Hidden)),
    clue_rung(AT_A_GLANCE),
    rung(17, Pattern::DirectPointing),
    rung(20, Pattern::Subset(SubsetKind::DirectHidden, 2)),
    rung(23, Pattern::Singles(SingleKind::HiddenOrNaked)),
    clue_rung(FEW_COMBINATIONS),
    rung(25, Pattern::Subset(SubsetKind::DirectHidden, 3)),
    rung(26, Pattern::LockedCandidates),
    rung(30, Pattern::Subset(SubsetKind::Naked, 2)),
    clue_rung(30..=39),
    rung(32, Pattern::Subset(SubsetKind::Fish, 2)),
    rung(34, Pattern::Subset(SubsetKind::Hidden, 2)),
    rung(36, Pattern::Subset(SubsetKind::Naked, 3)),
    rung(38, Pattern::Subset(SubsetKind::Fish, 3)),
    unrated(FIRST_UNRATED, Pattern::RemotePair),
    rung(40, Pattern::Subset(SubsetKind::Hidden, 3)),
    rung(40, Pattern::Chain(ChainKind::X, 2)),
    clue_rung(40..=49),
    unrated(41, Pattern::FinnedFish(2)),
    rung(42, Pattern::Wing(3)),
    rung(43, Pattern::Chain(ChainKind::GroupedX, 2)),
    rung(44, Pattern::Chain(ChainKind::WWing, 3)),
    rung(45, Pattern::UniqueLoop),
    unrated(47, Pattern::OtherRectangle),
    rung(50, Pattern::Subset(SubsetKind::Naked, 4)),
    clue_rung(50..=70),
    rung(52, Pattern::Subset(SubsetKind::Fish, 4)),
    unrated(52, Pattern::FinnedFish(3)),
    rung(54, Pattern::Subset(SubsetKind::Hidden, 4)),
    unrated(54, Pattern::SimpleColouring),
    unrated(54, Pattern::SueDeCoq),
    rung(55, Pattern::Chain(ChainKind::X, 3)),
    rung(55, Pattern::Wing(4)),
    rung(56, Pattern::BivalueUniversalGrave),
    rung(57, Pattern::Chain(ChainKind::GroupedX, 4)),
    unrated(62, Pattern::FinnedFish(4)),
    rung(63, Pattern::Wing(5)),
    rung(66, Pattern::Wing(6)),
    rung(68, Pattern::Chain(ChainKind::X, ANY_LENGTH)),
    rung(LONG_CHAINS, Pattern::Chain(ChainKind::Xy, ANY_LENGTH)),
    rung(LONG_CHAINS, Pattern::Chain(ChainKind::Alternating, ANY_LENGTH)),
    unrated(72, Pattern::GroupedChain(LinkKinds::Columns)),
    unrated(72, Pattern::GroupedChain(LinkKinds::Sets)),
    unrated(73, Pattern::GroupedChain(LinkKinds::Any)),
    rung(ORDER_MATTERS, Pattern::Nishio),
    rung(82, Pattern::ForcingChain),
    rung(SUPPOSITIONS, Pattern::Supposition),
    rung(NESTED_SUPPOSITIONS, Pattern::NestedSupposition),
];

const fn rung(least: Tenths, pattern: Pattern) -> Rung {
    Rung { least, pattern, is_rated: true }
}

const fn clue_rung(band: RangeInclusive<Tenths>) -> Rung {
    rung(*band.start(), Pattern::Clues(*band.start(), *band.end()))
}

/// A pattern that players know, but that the scale of ratings was made without.
const fn unrated(least: Tenths, pattern: Pattern) -> Rung {
    Rung { least, pattern, is_rated: false }
}

/// What the ladder is climbed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Rating,
    Explaining,
}

/// Whether a puzzle is known to have exactly one solution, which deadly patterns argue from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    Proved,
    Unproved,
}

#[derive(Clone, Copy)]
pub(super) struct Ladder<'a> {
    pub solver: Solver<'a>,
    pub purpose: Purpose,
    pub uniqueness: Uniqueness,
    /// For each cell, digits that some solution has, if there is a solution. They cannot be
    /// refuted, so it saves time not to try. Nested suppositions need all of them.
    pub possible: Option<&'a PerCell<Digits>>,
    /// The hardest rung to use.
    pub top: Tenths,
}

impl Ladder<'_> {
    /// The easiest deductions of the first rung that has any, and with them all others up to
    /// `floor`.
    pub fn climb(&self, position: &Position<'_>, floor: Tenths) -> Result<Vec<Deduction>, Halt> {
        let graphs = Graphs::default();
        let mut findings = Findings::new(floor, floor);
        for rung in self.short_cuts(floor.min(self.top)) {
            self.search(position, &graphs, rung.pattern, &mut findings)?;
            if !findings.is_empty() {
                return Ok(findings.deductions);
            }
        }
        findings.ceiling = Tenths::MAX;
        for rung in self.rungs_up_to(self.top) {
            // A rung's harder finds wait, if the next rung may have easier ones.
            let may_be_easier = rung.least < findings.ceiling.min(ORDER_MATTERS);
            let easy_enough = findings.ceiling == floor;
            if !findings.is_empty() && (easy_enough || !may_be_easier) {
                break;
            }
            self.search(position, &graphs, rung.pattern, &mut findings)?;
        }
        Ok(findings.deductions)
    }

    /// All that trial and error finds without nesting, or else some of what it finds with that.
    pub fn every_trial(&self, position: &Position<'_>) -> Result<Vec<Deduction>, Halt> {
        let graphs = Graphs::default();
        let mut findings = Findings::new(Tenths::MAX, Tenths::MAX);
        for rung in self.rungs_up_to(self.top).filter(|rung| rung.least >= ORDER_MATTERS) {
            if rung.least < NESTED_SUPPOSITIONS || findings.is_empty() {
                self.search(position, &graphs, rung.pattern, &mut findings)?;
            }
        }
        Ok(findings.deductions)
    }

    pub fn search(
        &self,
        position: &Position<'_>,
        graphs: &Graphs,
        pattern: Pattern,
        findings: &mut Findings,
    ) -> Result<(), Halt> {
        let is_unique = self.uniqueness == Uniqueness::Proved;
        match pattern {
            Pattern::Singles(kind) => {
                singles::find(position, kind, findings);
                // Singles are too quick and too many to ask after each whether to stop.
                return Ok(());
            }
            Pattern::Clues(..) if position.matrix.clues().is_none() => return Ok(()),
            Pattern::Clues(least, most) => {
                clues::find(position, &(least..=most), self.possible.is_some(), findings);
                if most > *AT_A_GLANCE.end() {
                    confined::find(position, &(least..=most), findings);
                }
            }
            Pattern::DirectPointing => locked::find_direct_pointing(position, findings),
            Pattern::LockedCandidates => locked::find(position, findings),
            Pattern::Subset(kind, size) => subsets::find(position, kind, size, findings),
            Pattern::FinnedFish(size) => finned::find(position, size, findings),
            Pattern::RemotePair => remote_pairs::find(position, findings),
            Pattern::SimpleColouring => colouring::find(position, findings),
            Pattern::SueDeCoq => sue_de_coq::find(position, findings),
            Pattern::Chain(kind, most_links) => {
                chains::find(position, graphs.get(position, kind), kind, most_links, findings);
            }
            Pattern::GroupedChain(kinds) => {
                let graph = graphs.of_groups(position);
                let targets = self.targets(position);
                grouped_chains::find(position, graph, kinds, &targets, findings);
            }
            Pattern::Wing(cells) => wings::find(position, cells, findings),
            Pattern::UniqueLoop if is_unique => deadly::find_loops(position, findings),
            Pattern::BivalueUniversalGrave if is_unique => deadly::find_bug(position, findings),
            Pattern::OtherRectangle if is_unique => rectangles::find(position, findings),
            Pattern::UniqueLoop | Pattern::OtherRectangle | Pattern::BivalueUniversalGrave => {}
            Pattern::Nishio => suppose::find_nishio(position, &self.targets(position), findings),
            Pattern::ForcingChain => {
                let graph = graphs.get(position, ChainKind::Alternating);
                forcing::find(position, graph, &self.targets(position), self.solver, findings)?;
            }
            Pattern::Supposition => {
                suppose::find(position, &self.targets(position), self.solver, findings)?;
            }
            Pattern::NestedSupposition => {
                // A cage's combination may be in a solution, as far as `possible` shows.
                let matrix = position.matrix;
                let targets = self.targets(position);
                let candidates = targets.iter().filter(|&row| matrix.placement(row).is_some());
                let candidates = matrix.row_set(candidates);
                if matrix.clues().is_some() {
                    let is_solvable = self.possible.is_some();
                    last_resort::find(position, &candidates, is_solvable, self.solver, findings)?;
                } else {
                    suppose::find_nested(position, &candidates, self.solver, findings)?;
                }
            }
        }
        // A hint's budget counts these calls, so patterns that take polynomial time make no others,
        // unless they follow clues.
        self.solver.proceed()
    }

    /// The live rows that are not known to be in a solution.
    fn targets(&self, position: &Position<'_>) -> RowSet {
        let matrix = position.matrix;
        let is_possible = |row: Row| match (self.possible, matrix.placement(row)) {
            (Some(possible), Some(Placement { cell, digit })) => possible[cell].contains(digit),
            _ => false,
        };
        matrix.row_set(position.live.iter().filter(|&row| !is_possible(row)))
    }

    fn rungs_up_to(&self, top: Tenths) -> impl DoubleEndedIterator<Item = &'static Rung> {
        let takes_all = self.purpose == Purpose::Explaining;
        let rungs = &RUNGS[..RUNGS.partition_point(|rung| rung.least <= top)];
        rungs.iter().filter(move |rung| rung.is_rated || takes_all)
    }

    /// Up to `floor` the order of the rungs is free, so what is cheap or worked before is tried
    /// first.
    fn short_cuts(&self, floor: Tenths) -> impl Iterator<Item = &'static Rung> {
        let is_cheap = |rung: &&Rung| match rung.pattern {
            Pattern::Singles(SingleKind::HiddenOrNaked) | Pattern::LockedCandidates => true,
            // A supposition takes it that these have nothing more to say.
            Pattern::Clues(least, _) => least <= *FEW_COMBINATIONS.start(),
            _ => false,
        };
        let cheap = self.rungs_up_to(floor).filter(is_cheap);
        let is_broad = |rung: &&Rung| (LONG_CHAINS..NESTED_SUPPOSITIONS).contains(&rung.least);
        let worked_before = self.rungs_up_to(floor).next_back().filter(is_broad);
        cheap.chain(worked_before)
    }
}
