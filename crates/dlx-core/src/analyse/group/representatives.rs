//! Picks one solution of each class, with no memory of those that went before.
//!
//! Of the images of a solution that the search can meet, the least stands for them all.

use std::ops::ControlFlow;

use typed_index_collections::{TiVec, ti_vec};

use super::symmetries::{RowMap, Symmetries, maps_onto};
use crate::analyse::sift::Sift;
use crate::analyse::symmetry::mix;
use crate::fuel::Tick;
use crate::matrix::{Residue, Row};
use crate::report::End;
use crate::tree::Root;

pub(crate) struct Representatives<'s> {
    group: &'s Symmetries,
    /// The rows that have been left out of the search.
    is_dropped: TiVec<Row, bool>,
    first: First,
}

/// The first solution may have been hard to find, so where it can, it stands for its class.
enum First {
    Awaited,
    Found(Vec<Row>),
    /// Shards cannot tell each other what they found first.
    LikeAnyOther,
}

impl<'s> Representatives<'s> {
    /// For solutions that come in any order, and perhaps more than once.
    pub fn among_all(group: &'s Symmetries) -> Self {
        let rows = group.elements()[0].len();
        Self { group, is_dropped: ti_vec![false; rows], first: First::LikeAnyOther }
    }

    /// For a search of `part`, which holds an image of each solution of `root`.
    pub fn within(group: &'s Symmetries, root: &Residue, part: &Residue) -> Self {
        let mut representatives = Self::among_all(group);
        for &row in &root.live {
            representatives.is_dropped[row] = true;
        }
        for &row in &part.live {
            representatives.is_dropped[row] = false;
        }
        representatives
    }

    /// For a search that sees every solution of its root, once.
    pub fn starting_with_first(self) -> Self {
        Self { first: First::Awaited, ..self }
    }

    /// The most solutions that one of them stands for.
    pub fn largest_class(&self) -> usize {
        self.group.order()
    }

    /// Whether a solution, in ascending order, stands for its class.
    pub fn includes(&mut self, rows: &[usize]) -> bool {
        let rows: Vec<Row> = rows.iter().copied().map(Row::from).collect();
        let mut others = self.group.elements()[1..].iter();
        match &self.first {
            First::Awaited => {
                self.first = First::Found(rows);
                true
            }
            First::Found(first) => {
                others.all(|map| !maps_onto(map, &rows, first) && !self.improves(map, &rows))
            }
            First::LikeAnyOther => others.all(|map| !self.improves(map, &rows)),
        }
    }

    /// Whether the image of `rows` is in the search, and is less than they are.
    ///
    /// They are compared first by a hash. In the order of the rows, a search could meet billions of
    /// solutions before one that is the least of its class.
    fn improves(&self, map: &RowMap, rows: &[Row]) -> bool {
        let image = || rows.iter().map(|&row| map[row]);
        if image().any(|row| self.is_dropped[row]) {
            return false;
        }
        let by_rows = || {
            let mut image: Vec<Row> = image().collect();
            image.sort_unstable();
            image[..].cmp(rows)
        };
        hash(image()).cmp(&hash(rows.iter().copied())).then_with(by_rows).is_lt()
    }
}

impl Sift for Representatives<'_> {
    fn passes_all(&self, _root: &Root) -> bool {
        false
    }

    fn passes(&mut self, _: usize, rows: &[usize], _: &mut Tick<'_>) -> ControlFlow<End, bool> {
        ControlFlow::Continue(self.includes(rows))
    }
}

fn hash(rows: impl Iterator<Item = Row>) -> u64 {
    rows.fold(0, |sum, row| sum.wrapping_add(mix(row.0.into(), 0)))
}
