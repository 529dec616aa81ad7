//! Names for parts of the tree.

use std::ops::Range;

/// A part of the tree, as the children to visit at each fork on one way down from the root.
///
/// The first child of each range leads to the next fork. The other children are visited whole, and
/// so is everything below the last range. The empty route is the whole tree.
pub(crate) type Route = Vec<Range<u32>>;

/// The step of a route that visits `child` and none of its siblings.
pub(crate) fn only_child(child: u32) -> Range<u32> {
    child..child + 1
}
