//! Many short lists, end to end in one allocation.

use std::marker::PhantomData;
use std::ops::Index;

/// A list of `T` for each number of the kind `K`.
#[derive(Clone, Debug)]
pub(crate) struct Lists<K, T> {
    items: Vec<T>,
    /// Where each list starts, and then where the last one ends.
    bounds: Vec<u32>,
    key: PhantomData<K>,
}

impl<K: From<usize> + Into<usize>, T> Lists<K, T> {
    /// No lists yet, but room for so many items.
    pub fn with_capacity(items: usize) -> Self {
        Self { items: Vec::with_capacity(items), bounds: vec![0], key: PhantomData }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
    }

    /// The number of lists.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of items in all the lists.
    pub fn items(&self) -> usize {
        self.items.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = K> + use<K, T> {
        (0..self.len()).map(K::from)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.bounds.windows(2).map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }

    /// For each of `count` numbers, the lists in which `number_of` gives it, in ascending order.
    pub fn transposed<J: Into<usize>>(
        &self,
        count: usize,
        number_of: impl Fn(&T) -> J,
    ) -> Lists<J, K>
    where
        K: Clone,
    {
        self.regrouped(count, number_of, |key, _| key)
    }

    /// The same, but with what `convert` makes of each item and the key of its list.
    pub fn regrouped<J: Into<usize>, U: Clone>(
        &self,
        count: usize,
        number_of: impl Fn(&T) -> J,
        convert: impl Fn(K, &T) -> U,
    ) -> Lists<J, U> {
        let mut bounds = vec![0; count + 1];
        for item in &self.items {
            bounds[number_of(item).into() + 1] += 1;
        }
        for number in 0..count {
            bounds[number + 1] += bounds[number];
        }
        let mut ends = bounds.clone();
        let filler = self.items.first().map(|item| convert(K::from(0), item));
        let mut items = filler.map_or(Vec::new(), |filler| vec![filler; self.items.len()]);
        for (key, list) in self.iter().enumerate() {
            for item in list {
                let end = &mut ends[number_of(item).into()];
                items[*end as usize] = convert(K::from(key), item);
                *end += 1;
            }
        }
        Lists { items, bounds, key: PhantomData }
    }
}

impl<K: Into<usize>, T> Index<K> for Lists<K, T> {
    type Output = [T];

    #[inline]
    fn index(&self, key: K) -> &[T] {
        let key = key.into();
        &self.items[self.bounds[key] as usize..self.bounds[key + 1] as usize]
    }
}
