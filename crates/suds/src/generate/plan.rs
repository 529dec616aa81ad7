//! Sorts the rules that were asked for by how they are placed, and places them on a full grid.

use kit::Random;

use super::fill::{self, Filler};
use super::kind::RuleKind;
use super::place::Placer;
use super::regions::Regions;
use super::sketch::Sketch;
use super::tiling::Tiling;
use crate::model::{Geometry, Grid, Shape};
use crate::rule::{Arguments, Entry, Sampler, StatedRule, Variant, entry_named};
use crate::solve::{Halt, Solver};

/// Up to this size, a search soon fills most random jigsaws.
const LARGEST_FREE_JIGSAW: usize = 9;
/// Random jigsaws to try, before making one to suit a grid.
const FREE_JIGSAW_TRIES: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    geometry: Geometry,
    /// The variants that a full grid must obey before it has any clues.
    strict: Vec<StatedRule>,
    /// The variants that signs will excuse it from, wherever it would break them.
    excused: Vec<StatedRule>,
    /// Those signs.
    excuses: Vec<&'static Entry>,
    regions: Option<&'static Entry>,
    cages: Option<&'static Entry>,
    /// The other kinds of clue.
    scattered: Vec<&'static Entry>,
}

impl Plan {
    pub fn new(shape: Shape, variants: &[Variant], kinds: &[RuleKind]) -> Self {
        let named = kinds.iter().flat_map(|kind| kind.entries.iter().copied());
        let mut entries: Vec<&'static Entry> = Vec::new();
        for entry in variants.iter().map(|variant| variant.entry()).chain(named) {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        let mut plan = Self {
            geometry: Geometry::new(shape),
            strict: Vec::new(),
            excused: Vec::new(),
            excuses: Vec::new(),
            regions: None,
            cages: None,
            scattered: Vec::new(),
        };
        for &entry in &entries {
            let variant = || StatedRule::new(entry, Arguments::default());
            match entry.sampler {
                Sampler::WholeGrid => plan.strict.push(variant()),
                Sampler::Unmarked(names) => {
                    let signs = Vec::from_iter(names.iter().filter_map(|name| entry_named(name)));
                    if signs.iter().any(|sign| entries.contains(sign)) {
                        plan.excused.push(variant());
                        plan.excuses.extend(signs);
                    } else {
                        plan.strict.push(variant());
                    }
                }
                Sampler::Regions => plan.regions = Some(entry),
                Sampler::Tiling => plan.cages = Some(entry),
                _ => plan.scattered.push(entry),
            }
        }
        plan.scattered.retain(|entry| !plan.excuses.contains(entry));
        plan
    }

    /// The rules of the full grids that a round starts from. A jigsaw's regions are still regular.
    pub fn groundwork(&self) -> Vec<StatedRule> {
        self.groundwork_with(&Regions::regular(self.geometry))
    }

    /// Whether it has clues, which can stand in for givens.
    pub fn has_clues(&self) -> bool {
        self.cages.is_some() || !self.scattered.is_empty() || !self.excused.is_empty()
    }

    /// A full grid with clues, in which any cages are still single cells. There is none if some
    /// kind of clue finds no place. `filler` fills the [`groundwork`](Self::groundwork), and
    /// `density` is in hundredths of the usual number of clues.
    pub fn sketch(
        &self,
        filler: &Filler,
        density: usize,
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Option<Sketch>, Halt> {
        let Some((regions, solution)) = self.full_grid(filler, solver, random)? else {
            return Ok(None);
        };
        let mut fixed = self.groundwork_with(&regions);
        let mut placer = Placer::new(self.geometry, &solution, &fixed);
        let signs = self.excuses.iter().flat_map(|&entry| placer.mark_every_edge(entry)).collect();
        let Some(clues) = placer.place(&self.scattered, density, random) else { return Ok(None) };
        fixed.extend(self.without_doubles(signs, &solution));
        fixed.extend(self.excused.iter().cloned());
        let cages = self.cages.map(|entry| (entry, Tiling::of_single_cells(self.geometry)));
        Ok(Some(Sketch { geometry: self.geometry, solution, fixed, clues, cages }))
    }

    fn groundwork_with(&self, regions: &Regions) -> Vec<StatedRule> {
        let arguments = || Arguments { numbers: regions.numbers(), ..Arguments::default() };
        let regions = self.regions.map(|entry| StatedRule::new(entry, arguments()));
        self.strict.iter().cloned().chain(regions).collect()
    }

    fn full_grid(
        &self,
        filler: &Filler,
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Option<(Regions, Grid)>, Halt> {
        let mut regions = Regions::regular(self.geometry);
        if self.regions.is_some() && self.geometry.size <= LARGEST_FREE_JIGSAW {
            for _ in 0..FREE_JIGSAW_TRIES {
                let mut stirred = regions.clone();
                stirred.stir(|_, _| true, random);
                let Ok(empty) = fill::empty_puzzle(self.geometry, self.groundwork_with(&stirred))
                else {
                    continue;
                };
                if let Some(solution) = fill::quick_solution(&empty, solver, random)? {
                    return Ok(Some((stirred, solution)));
                }
            }
        }
        let Some(solution) = filler.fill(1, solver, random)?.pop() else { return Ok(None) };
        if self.regions.is_some() {
            // Regions that trade equal digits still hold every digit.
            regions.stir(|one, other| solution.get(one) == solution.get(other), random);
            if regions.is_regular() {
                return Ok(None);
            }
        }
        Ok(Some((regions, solution)))
    }

    /// A 1 and a 2 could have either dot. They keep only one, as either is excuse enough.
    fn without_doubles(&self, mut signs: Vec<StatedRule>, solution: &Grid) -> Vec<StatedRule> {
        for index in (0..signs.len()).rev() {
            let cells = &signs[index].arguments.cells;
            if signs[..index].iter().any(|earlier| earlier.arguments.cells == *cells) {
                let double = signs.remove(index);
                let is_broken = |variant: &StatedRule| {
                    variant.among(self.geometry, &signs).breach(solution).is_some()
                };
                if self.excused.iter().any(is_broken) {
                    signs.insert(index, double);
                }
            }
        }
        signs
    }
}
