//! Which part of a problem to search, and by what means.

use std::str::FromStr;

use dlx_core::{Matrix, Search};

use crate::host::Host;
use crate::search::search;

/// One of the parts that a search is cut into. It reads as `0/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// Part `index`, from 0, of `count`.
    pub fn new(index: u32, count: u32) -> Result<Self, dlx_core::Error> {
        if index < count && count <= Search::MAX_SHARDS {
            Ok(Self { index, count })
        } else {
            Err(dlx_core::Error::NoSuchShard)
        }
    }

    pub(super) fn index(self) -> u32 {
        self.index
    }

    pub(super) fn count(self) -> u32 {
        self.count
    }
}

impl FromStr for Shard {
    type Err = dlx_core::Error;

    fn from_str(text: &str) -> Result<Self, dlx_core::Error> {
        let number = |digits: &str| digits.parse().map_err(|_| dlx_core::Error::NoSuchShard);
        let (index, count) = text.split_once('/').ok_or(dlx_core::Error::NoSuchShard)?;
        Self::new(number(index)?, number(count)?)
    }
}

/// Which part of a problem to search, and by what means.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    /// Only this part, or else the whole.
    pub shard: Option<Shard>,
    /// The most bytes for remembering counts and for a sweep, or else the library's default.
    pub memory: Option<usize>,
    /// Whether to search the matrix as it is, without looking for structure.
    pub skips_analysis: bool,
    /// Whether to search for only one solution of each class of symmetric ones.
    pub up_to_symmetry: bool,
}

impl Scope {
    pub(super) fn search<'a>(
        self,
        matrix: &'a Matrix,
        limit: Option<u64>,
        host: &'a impl Host,
    ) -> Search<'a> {
        let mut search = search(matrix, limit, host)
            .analyse(!self.skips_analysis)
            .up_to_symmetry(self.up_to_symmetry);
        if let Some(bytes) = self.memory {
            search = search.memory(bytes);
        }
        if let Some(Shard { index, count }) = self.shard {
            search = search.shard(index, count).expect("a shard is checked when it is made");
        }
        search
    }
}
