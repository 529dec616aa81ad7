//! Lets through one solution of each class, out of those that the parts of a problem hold.
//!
//! A part that has few symmetries passes only the least of the images that they make of a solution.
//! That needs no memory, and settles the matter if the part is apart from the others. What is still
//! in doubt goes to the [`Register`].

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use super::fork::Permutation;
use super::part::{MOST_LISTED, Part};
use super::register::Register;
use super::whole::Whole;
use crate::analyse::permutation::{RowSet, closure};
use crate::analyse::sift::Sift;
use crate::fuel::Tick;
use crate::matrix::{LocalRow, Row};
use crate::report::End;
use crate::tree::Root;

/// Even a few symmetries are not listed if that would take more rows than this in all: 16 MiB.
const MOST_LISTED_ROWS: f64 = (1 << 22) as f64;

pub struct Sieve {
    /// By the places of their roots.
    parts: Vec<SievedPart>,
    /// The place of the latest solution's part, and the list of its symmetries.
    latest: Option<(usize, Vec<Permutation>)>,
    register: Register,
}

struct SievedPart {
    root: Arc<Root>,
    /// None, if they would make too many symmetries to list.
    generators: Vec<Permutation>,
    needs_register: bool,
}

impl Sieve {
    /// `bytes` bounds only the memory that it takes to be quicker.
    pub fn new(whole: Rc<Whole>, parts: Vec<Part>, bytes: usize) -> Self {
        let sieved = |(place, mut part): (usize, Part)| {
            let root = part.take_unweighted_root(place);
            let listed_rows = part.order * root.residue.live.len() as f64;
            if part.order > MOST_LISTED || listed_rows > MOST_LISTED_ROWS {
                return SievedPart { root, generators: Vec::new(), needs_register: true };
            }
            SievedPart { root, generators: part.generators, needs_register: !part.is_apart }
        };
        let parts = parts.into_iter().enumerate().map(sieved).collect();
        Self { parts, latest: None, register: Register::new(whole, bytes) }
    }

    pub fn roots(&self) -> impl Iterator<Item = &Arc<Root>> {
        self.parts.iter().map(|part| &part.root)
    }

    /// Whether the solutions below `root` must be set against others, there or in other parts.
    pub fn needs_register(&self, root: &Root) -> bool {
        self.parts[root.place].needs_register
    }
}

impl Sift for Sieve {
    fn passes_all(&self, root: &Root) -> bool {
        let part = &self.parts[root.place];
        !part.needs_register && part.generators.is_empty()
    }

    fn passes(
        &mut self,
        place: usize,
        rows: &[usize],
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, bool> {
        let part = &self.parts[place];
        if self.passes_all(&part.root) {
            return ControlFlow::Continue(true);
        }
        let live = &part.root.residue.live;
        self.latest.take_if(|(latest, _)| *latest != place);
        let (_, group) = self.latest.get_or_insert_with(|| (place, group_of(&part.generators)));

        let rows: Vec<Row> = rows.iter().copied().map(Row::from).collect();
        let places = rows.iter().filter_map(|row| live.binary_search(row).ok());
        let own: Vec<LocalRow> = places.map(LocalRow::from).collect();
        let own = RowSet::new(&own);
        let is_least = !group.iter().any(|symmetry| own.has_lesser_image(symmetry));
        if is_least && part.needs_register {
            return self.register.add(rows, tick);
        }
        ControlFlow::Continue(is_least)
    }
}

/// Every product of the `generators` but the identity, which makes no other image.
fn group_of(generators: &[Permutation]) -> Vec<Permutation> {
    let Some(any) = generators.first() else { return Vec::new() };
    let identity = any.keys().collect();
    let mut group = closure(vec![identity], generators, usize::MAX).expect("any size will do");
    group.swap_remove(0);
    group
}
