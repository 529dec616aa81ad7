//! The nodes of dancing links, which are linked by number and not by pointer.

use crate::id::define_id;

define_id! {
    /// A node. The columns' headers come first, and then the 1s of each row in turn.
    pub struct NodeId;
}

define_id! {
    /// A column of the dance, by the number of its header. The required columns come first.
    pub struct Header;
}

impl Header {
    #[inline(always)]
    pub fn node(self) -> NodeId {
        NodeId(self.0)
    }
}

/// Knuth's fields `U`, `D`, `R` and `C`. No loop runs leftwards, so there is no `L`.
#[derive(Clone, Copy)]
pub struct Node {
    pub up: NodeId,
    pub down: NodeId,
    /// The next node of the row, and round again.
    pub right: NodeId,
    pub column: Header,
}
