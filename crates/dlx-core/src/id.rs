//! Typed numbers, so that one kind of thing cannot index a table of another.

/// Defines a 32-bit number that indexes a [`TiVec`](typed_index_collections::TiVec).
///
/// Making one from a `usize` does not check its range: the [`limits`](crate::limits) of a matrix
/// keep every table short enough.
macro_rules! define_id {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(pub u32);

        impl $name {
            #[inline(always)]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl From<usize> for $name {
            #[inline(always)]
            fn from(index: usize) -> Self {
                Self(index as u32)
            }
        }

        impl From<$name> for usize {
            #[inline(always)]
            fn from(id: $name) -> Self {
                id.index()
            }
        }
    };
}

pub(crate) use define_id;
