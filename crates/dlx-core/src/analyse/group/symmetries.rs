//! The group itself: checked against its matrix, and listed from its generators.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashMap;
use foldhash::fast::FixedState;
use typed_index_collections::{TiVec, ti_vec};

use crate::analyse::permutation::closure;
use crate::error::Error;
use crate::limits::{MAX_ONES, MAX_SYMMETRIES};
use crate::matrix::{Colour, Column, ColumnKind, Matrix, Row};

/// Where a symmetry takes each row.
pub(crate) type RowMap = TiVec<Row, Row>;

/// Some symmetries of a matrix that the caller knows, such as those of a board. It is for
/// [`Search::symmetries`](crate::Search::symmetries).
///
/// ```
/// use dlx_core::{Document, Symmetries};
///
/// // Four cells in a ring, and a row for each pair of neighbours.
/// let document = Document::parse("a b c d\na b\nb c\nc d\nd a\n")?;
/// let matrix = document.matrix();
/// let classes = |generator: Vec<usize>| {
///     let group = Symmetries::new(matrix, [generator]).unwrap();
///     matrix.search().symmetries(&group).up_to_symmetry(true).count().solutions
/// };
/// assert_eq!(classes(vec![1, 2, 3, 0]), 1, "a quarter turn takes one solution to the other");
/// assert_eq!(classes(vec![2, 3, 0, 1]), 2, "a half turn does not");
/// # Ok::<(), dlx_core::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Symmetries {
    /// The identity comes first.
    elements: Vec<RowMap>,
    /// Enough of the elements to give them all.
    generators: Vec<RowMap>,
    /// Of the matrix that they were checked against.
    fingerprint: u64,
}

/// Symmetries that are conjugate, and so leave equally many solutions as they are.
pub(crate) struct ConjugacyClass<'s> {
    pub member: &'s RowMap,
    pub size: usize,
}

impl Symmetries {
    /// The most symmetries in a group. Times the rows, they may be at most [`Matrix::MAX_ONES`].
    pub const MAX_ORDER: usize = MAX_SYMMETRIES;

    /// The group of all products of the `generators`. Each lists, for every row, the row that it goes to.
    ///
    /// A generator must keep costs, picks and removals, and take the rows of each column to those of a
    /// column with the same bounds. Rows that share a colour there must go to rows that do.
    pub fn new(
        matrix: &Matrix,
        generators: impl IntoIterator<Item = Vec<usize>>,
    ) -> Result<Self, Error> {
        let identity: RowMap = matrix.rows.keys().collect();
        let mut own_columns = None;
        let mut group = Self {
            elements: vec![identity],
            generators: Vec::new(),
            fingerprint: fingerprint(matrix),
        };
        for (index, images) in generators.into_iter().enumerate() {
            let generator = as_row_map(matrix, &images).ok_or(Error::NoSymmetry(index))?;
            if group.elements.contains(&generator) {
                continue;
            }
            let own_columns =
                own_columns.get_or_insert_with(|| columns_under(matrix, &group.elements[0]));
            if columns_under(matrix, &generator) != *own_columns {
                return Err(Error::NoSymmetry(index));
            }
            group.generators.push(generator);
            let most = MAX_SYMMETRIES.min(MAX_ONES / matrix.rows());
            group.elements =
                closure(group.elements, &group.generators, most).ok_or(Error::TooManySymmetries)?;
        }
        Ok(group)
    }

    /// The number of symmetries, the identity included. Two that move every row alike count as one.
    pub fn order(&self) -> usize {
        self.elements.len()
    }

    pub(crate) fn is_of(&self, matrix: &Matrix) -> bool {
        self.fingerprint == fingerprint(matrix)
    }

    /// The identity comes first.
    pub(crate) fn elements(&self) -> &[RowMap] {
        &self.elements
    }

    /// All but that of the identity.
    pub(crate) fn conjugacy_classes(&self) -> Vec<ConjugacyClass<'_>> {
        let places: HashMap<&RowMap, usize> = self.elements.iter().zip(0..).collect();
        let mut is_seen = vec![false; self.order()];
        let mut classes = Vec::new();
        for (first, member) in self.elements.iter().enumerate().skip(1) {
            let mut size = 0;
            let mut unfollowed = vec![first];
            while let Some(place) = unfollowed.pop() {
                if is_seen[place] {
                    continue;
                }
                is_seen[place] = true;
                size += 1;
                for generator in &self.generators {
                    unfollowed.push(places[&conjugate(&self.elements[place], generator)]);
                }
            }
            if size > 0 {
                classes.push(ConjugacyClass { member, size });
            }
        }
        classes
    }
}

/// Whether `map` takes some `rows` to just those of `target`, which are in ascending order.
pub(super) fn maps_onto(map: &RowMap, rows: &[Row], target: &[Row]) -> bool {
    rows.len() == target.len() && rows.iter().all(|&row| target.binary_search(&map[row]).is_ok())
}

/// The `images`, if they are a permutation of the rows that keeps costs, picks and removals.
fn as_row_map(matrix: &Matrix, images: &[usize]) -> Option<RowMap> {
    if images.len() != matrix.rows() {
        return None;
    }
    let mut is_image = vec![false; images.len()];
    for &image in images {
        *is_image.get_mut(image)? = true;
    }
    let map: RowMap = images.iter().copied().map(Row::from).collect();
    let traits = |row: Row| (matrix.cost_of(row), matrix.rows[row].status);
    let keeps_traits = map.iter_enumerated().all(|(row, &image)| traits(row) == traits(image));
    (keeps_traits && !is_image.contains(&false)).then_some(map)
}

/// What each column asks for, and its rows. With each row comes the first that has its colour there.
type ColumnOutline = (ColumnKind, Vec<(Row, Row)>);

/// The columns in ascending order, if each row had the entries of its image. A permutation is a
/// symmetry just when it gives what the identity does.
fn columns_under(matrix: &Matrix, map: &RowMap) -> Vec<ColumnOutline> {
    let mut columns: TiVec<Column, ColumnOutline> =
        matrix.columns.iter().map(|&kind| (kind, Vec::new())).collect();
    let mut first_rows: TiVec<Colour, Option<Row>> = ti_vec![None; matrix.colours()];
    for (row, &image) in map.iter_enumerated() {
        for entry in matrix.entries(image) {
            let first = match entry.colour {
                Colour::NONE => row,
                colour => *first_rows[colour].get_or_insert(row),
            };
            columns[entry.column].1.push((row, first));
        }
    }
    columns.sort_unstable();
    columns.into()
}

/// What `map` becomes when every row is renamed `by` another symmetry.
fn conjugate(map: &RowMap, by: &RowMap) -> RowMap {
    let mut conjugate = map.clone();
    for (row, &image) in map.iter_enumerated() {
        conjugate[by[row]] = by[image];
    }
    conjugate
}

/// A hash of all that decides a matrix's solutions.
fn fingerprint(matrix: &Matrix) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    matrix.columns.hash(&mut hasher);
    for row in &matrix.rows {
        row.entries.hash(&mut hasher);
        row.status.hash(&mut hasher);
    }
    hasher.finish()
}
