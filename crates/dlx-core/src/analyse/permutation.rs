//! Permutations of rows: the group that some of them give, and the order in which images are compared.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use typed_index_collections::TiVec;

use super::hash::hash_in_any_order;

/// The `elements`, which all differ, and after them their other products with any number of `generators`.
/// `None` if those come to more than the `most`.
pub(super) fn closure<R: Copy + Eq + Hash>(
    mut elements: Vec<TiVec<R, R>>,
    generators: &[TiVec<R, R>],
    most: usize,
) -> Option<Vec<TiVec<R, R>>>
where
    usize: From<R>,
{
    let hash = |element: &TiVec<R, R>| FixedState::default().hash_one(element);
    // An element may take megabytes, so the table holds only its place.
    let mut places = HashTable::new();
    for (place, element) in elements.iter().enumerate() {
        places.insert_unique(hash(element), place, |&place| hash(&elements[place]));
    }
    let mut followed = 0;
    while followed < elements.len() {
        for generator in generators {
            let product: TiVec<R, R> =
                elements[followed].iter().map(|&row| generator[row]).collect();
            let key = hash(&product);
            if places.find(key, |&place| elements[place] == product).is_none() {
                places.insert_unique(key, elements.len(), |&place| hash(&elements[place]));
                elements.push(product);
            }
        }
        if elements.len() > most {
            return None;
        }
        followed += 1;
    }
    Some(elements)
}

/// A set of rows, to be compared with its images.
///
/// Sets are ordered by a hash, and only then by their rows. That needs no sorting. And by rows alone, a
/// search could meet billions of solutions before one that is the least of its class.
pub(super) struct RowSet<'r, R> {
    rows: &'r [R],
    hash: u64,
}

impl<'r, R: Copy + Ord> RowSet<'r, R>
where
    usize: From<R>,
{
    /// The `rows` are in ascending order.
    pub fn new(rows: &'r [R]) -> Self {
        Self { rows, hash: hash_in_any_order(rows.iter().copied()) }
    }

    pub fn has_lesser_image(&self, permutation: &TiVec<R, R>) -> bool {
        let image = || self.rows.iter().map(|&row| permutation[row]);
        let by_rows = || {
            let mut image: Vec<R> = image().collect();
            image.sort_unstable();
            image[..].cmp(self.rows)
        };
        hash_in_any_order(image()).cmp(&self.hash).then_with(by_rows).is_lt()
    }
}
