//! Dancing links: Knuth's Algorithm X, with the colours of his Algorithm C and the multiplicities
//! of his Algorithm M.
//!
//! Each column is a circular list of its live 1s, through a header node. A node that is taken out
//! of its list keeps its own links, so it can be put back, provided that nodes return in reverse
//! order. Knuth gets that order by running each loop backwards. Here a trail of the nodes keeps it,
//! so every kind of undoing is one flat loop.
//!
//! | Knuth's word                        | Here                                       |
//! |-------------------------------------|--------------------------------------------|
//! | primary item, secondary item        | required column, optional column           |
//! | option                              | row                                        |
//! | cover, hide, commit, purify, tweak  | the functions of those names               |
//! | uncover, unhide, unpurify, untweak  | [`Dance::rewind`]                          |
//! | `LEN`, and the branching degree     | [`Dance::size`], and [`Dance::degrees`]    |
//! | `BOUND`, and `BOUND` less `SLACK`   | [`ColumnState::room`], and `need`          |

use typed_index_collections::{TiSlice, TiVec};

use super::node::{Header, Node, NodeId};
use super::open::OpenColumns;
use crate::matrix::{Colour, Row};

/// Added to the degree of a column that needs no row, so that it is the last choice for a fork.
pub const SATISFIED: i32 = 1 << 30;

pub struct Dance {
    pub nodes: TiVec<NodeId, Node>,
    /// The row and the colour of each node, kept apart because the innermost loop needs neither.
    pub rows: TiVec<NodeId, Row>,
    pub colours: TiVec<NodeId, Colour>,

    pub columns: TiVec<Header, ColumnState>,
    /// For each column, its live rows plus one, less its need.
    pub degrees: TiVec<Header, i32>,
    pub open: OpenColumns,
    /// The number of rows that are not hidden.
    pub live: u32,

    /// The first `unlinked` of these are the nodes that are out of their lists, earliest first.
    pub trail: Vec<NodeId>,
    pub unlinked: usize,
    /// The changes to `columns`, earliest first.
    pub changes: Vec<Change>,

    /// Whether there are no colours and no multiplicities, as in Algorithm X.
    pub is_plain: bool,
}

#[derive(Clone, Copy)]
pub struct ColumnState {
    /// How many more rows it needs.
    pub need: u32,
    /// How many more rows it can take. Covering it leaves this at 1.
    pub room: u32,
    /// The colour that it has been purified to.
    pub colour: Colour,
}

/// What a column was before a row used it, and what that added to its degree.
pub struct Change {
    column: Header,
    before: ColumnState,
    degree_added: i32,
}

/// A state to go back to.
#[derive(Clone, Copy)]
pub struct Mark {
    pub unlinked: usize,
    changes: u32,
    open: u32,
    live: u32,
}

impl Dance {
    /// Closes a column, and hides its rows from every other column.
    #[inline(always)]
    pub fn cover(&mut self, column: Header) {
        self.open.close(column);
        self.hide_rows(column, Colour::NONE);
    }

    /// Applies a hidden row to its columns, other than that of `node`.
    #[inline(always)]
    pub fn commit(&mut self, node: NodeId) {
        let mut other = self.nodes[node].right;
        while other != node {
            let Node { column, right, .. } = self.nodes[other];
            if self.is_plain || self.is_filled_by(column, other) {
                self.cover(column);
            } else if self.colours[other] == Colour::NONE {
                self.count_row(column);
            } else if self.columns[column].colour == Colour::NONE {
                self.purify(column, self.colours[other]);
            }
            other = right;
        }
    }

    /// Hides the rows that use `column` in any way but `colour`.
    fn purify(&mut self, column: Header, colour: Colour) {
        self.change(column, 0).colour = colour;
        self.hide_rows(column, colour);
    }

    /// Hides the row of `node` from every column, its own included.
    pub fn tweak(&mut self, node: NodeId) {
        let mut lists = self.lists();
        lists.hide(node);
        lists.unlink(node);
        self.unlinked = lists.unlinked;
        self.live -= 1;
    }

    /// Counts a row against a column that has room for more.
    pub fn count_row(&mut self, column: Header) {
        let degree_added = match self.columns[column].need {
            0 => 0,
            1 => 1 + SATISFIED,
            _ => 1,
        };
        let state = self.change(column, degree_added);
        state.need = state.need.saturating_sub(1);
        state.room -= 1;
    }

    #[inline(always)]
    pub fn mark(&self) -> Mark {
        Mark {
            unlinked: self.unlinked,
            changes: self.changes.len() as u32,
            open: self.open.len,
            live: self.live,
        }
    }

    /// Undoes every change since `mark`, latest first.
    #[inline(always)]
    pub fn rewind(&mut self, mark: Mark) {
        let nodes = self.nodes.as_mut_slice();
        let degrees = self.degrees.as_mut_slice();
        for &node in self.trail[mark.unlinked..self.unlinked].iter().rev() {
            let Node { up, down, column, .. } = nodes[node];
            nodes[up].down = node;
            nodes[down].up = node;
            degrees[column] += 1;
        }
        if self.changes.len() > mark.changes as usize {
            for change in self.changes.drain(mark.changes as usize..).rev() {
                self.columns[change.column] = change.before;
                degrees[change.column] -= change.degree_added;
            }
        }
        self.unlinked = mark.unlinked;
        self.open.len = mark.open;
        self.live = mark.live;
    }

    /// The number of live rows in an open column.
    pub fn size(&self, column: Header) -> u32 {
        (self.degrees[column] - degree_when_empty(self.columns[column].need)) as u32
    }

    /// Whether an open column has room for several rows.
    #[inline(always)]
    pub fn has_spare_room(&self, column: Header) -> bool {
        !self.is_plain && self.columns[column].room > 1
    }

    /// Whether `node` leaves no room in its `column` for any other row.
    fn is_filled_by(&self, column: Header, node: NodeId) -> bool {
        self.colours[node] == Colour::NONE && self.columns[column].room == 1
    }

    /// Notes that `column` is about to change, and adds to its degree.
    fn change(&mut self, column: Header, degree_added: i32) -> &mut ColumnState {
        let state = &mut self.columns[column];
        self.changes.push(Change { column, before: *state, degree_added });
        self.degrees[column] += degree_added;
        state
    }

    /// Hides the rows of `column`, except those that give it the colour `keep`.
    #[inline(always)]
    fn hide_rows(&mut self, column: Header, keep: Colour) {
        let mut lists = self.lists();
        let mut hidden = 0;
        let mut node = lists.nodes[column.node()].down;
        while node != column.node() {
            let down = lists.nodes[node].down;
            if keep == Colour::NONE || lists.colours[node] != keep {
                lists.hide(node);
                hidden += 1;
            }
            node = down;
        }
        self.unlinked = lists.unlinked;
        self.live -= hidden;
    }

    #[inline(always)]
    fn lists(&mut self) -> Lists<'_> {
        let Self { nodes, degrees, trail, colours, unlinked, .. } = self;
        Lists { nodes, degrees, trail, colours, unlinked: *unlinked }
    }
}

/// The degree of a column that has this need and no live row. Each live row adds one.
pub fn degree_when_empty(need: u32) -> i32 {
    if need > 0 { 1 - need as i32 } else { 1 + SATISFIED }
}

/// What the innermost loop touches, borrowed apart so that it can stay in registers.
struct Lists<'d> {
    nodes: &'d mut TiSlice<NodeId, Node>,
    degrees: &'d mut TiSlice<Header, i32>,
    trail: &'d mut [NodeId],
    colours: &'d TiSlice<NodeId, Colour>,
    unlinked: usize,
}

impl Lists<'_> {
    /// Takes the other nodes of a row out of their columns.
    #[inline(always)]
    fn hide(&mut self, node: NodeId) {
        let mut other = self.nodes[node].right;
        while other != node {
            let right = self.nodes[other].right;
            self.unlink(other);
            other = right;
        }
    }

    /// Takes a node out of its column. Its own links stay as they are.
    #[inline(always)]
    fn unlink(&mut self, node: NodeId) {
        let Node { up, down, column, .. } = self.nodes[node];
        self.nodes[up].down = down;
        self.nodes[down].up = up;
        self.degrees[column] -= 1;
        self.trail[self.unlinked] = node;
        self.unlinked += 1;
    }
}
