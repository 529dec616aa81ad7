//! Picks one solution of each class, with no memory of those that went before.
//!
//! Of the images of a solution that the search can meet, the least stands for them all.

use std::ops::ControlFlow;

use typed_index_collections::{TiVec, ti_vec};

use super::symmetries::{RowMap, Symmetries, maps_onto};
use crate::analyse::permutation::RowSet;
use crate::analyse::sift::Sift;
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
        let own = RowSet::new(&rows);
        let improves = |map: &RowMap| {
            let is_searched = rows.iter().all(|&row| !self.is_dropped[map[row]]);
            is_searched && own.has_lesser_image(map)
        };
        match &self.first {
            First::Awaited => {
                self.first = First::Found(rows);
                true
            }
            First::Found(first) => !others.any(|map| maps_onto(map, &rows, first) || improves(map)),
            First::LikeAnyOther => !others.any(improves),
        }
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
