//! The strong links that chains are made of.

use std::rc::Rc;

use smallvec::SmallVec;

use super::submatrix::{Column, ColumnKind, Row, Submatrix};

/// Rows of which at most one is in, and that act together in a chain. In a classic grid a box meets
/// a line in three cells.
pub(super) type Group = SmallVec<[Row; 3]>;

/// A strong link. If one of its sides is off, the other is on.
#[derive(Clone)]
pub(super) struct Link {
    pub basis: Basis,
    pub off: Group,
    pub on: Group,
}

/// Why a link is strong.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Basis {
    /// Its sides are all that the column has left.
    Column(Column),
    /// Its sides are two digits of the set, which can do without only one.
    Set(Rc<AlmostLockedSet>),
}

/// Several cells of one house that have one digit more than cells.
#[derive(PartialEq, Eq)]
pub(super) struct AlmostLockedSet {
    pub house: usize,
    pub cells: Vec<Column>,
}

impl Link {
    pub fn reversed(&self) -> Self {
        Self { basis: self.basis.clone(), off: self.on.clone(), on: self.off.clone() }
    }

    pub fn column(&self) -> Option<Column> {
        match self.basis {
            Basis::Column(column) => Some(column),
            Basis::Set(_) => None,
        }
    }

    pub fn set(&self) -> Option<&AlmostLockedSet> {
        match &self.basis {
            Basis::Column(_) => None,
            Basis::Set(set) => Some(set),
        }
    }

    pub fn is_in(&self, matrix: &Submatrix<'_>, kind: ColumnKind) -> bool {
        self.column().is_some_and(|column| matrix.kind(column) == kind)
    }

    pub fn is_grouped(&self) -> bool {
        self.off.len() + self.on.len() > 2
    }

    pub fn premises(&self) -> &[Column] {
        match &self.basis {
            Basis::Column(column) => std::slice::from_ref(column),
            Basis::Set(set) => &set.cells,
        }
    }
}

/// The rows of a chain's first side and of its last, of which one is in.
pub(super) fn ends_of(links: &[Link]) -> impl Iterator<Item = Row> {
    links[0].off.iter().chain(&links[links.len() - 1].on).copied()
}

/// The sets of a chain, each once, in the order in which the words and the picture letter them.
pub(super) fn sets_of(links: &[Link]) -> Vec<&AlmostLockedSet> {
    let mut sets = Vec::new();
    for set in links.iter().filter_map(Link::set) {
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}
