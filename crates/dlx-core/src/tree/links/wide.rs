//! Shares the hiding of rows among the children of a wide fork.
//!
//! If each of a fork's many rows gives one column a colour of its own, each hides nearly every row
//! of that column, and the fork takes quadratic time. So the children are taken in *spans*. A row
//! that clashes with every child of a span is hidden once for them all, and the span is then cut
//! into shorter ones. Each child would have hidden those rows itself, so the tree is unchanged.

use super::dance::{Dance, Mark};
use super::node::{Header, NodeId};
use crate::matrix::Colour;

/// A fork with fewer rows to try than this has too little to share.
const WIDE: u32 = 128;
/// Spans begin after a child that unlinks this many nodes, beside which they cost little.
const COSTLY_CHILD: usize = 2048;
/// A span is cut into this many. More parts hide the same row more often, and fewer sort more.
const PARTS: u32 = 4;
/// A span of at most this many children is not cut, since few rows are left for them to hide.
const LONGEST_UNCUT: u32 = 16;

/// An open fork that has many rows to try.
pub struct WideFork {
    /// The number of forks above it.
    pub level: usize,
    column: Header,
    /// Such a column is not covered, so each row that has been tried must be tweaked out of it.
    has_spare_room: bool,
    /// The rows that are still to be tried.
    left: u32,
    /// Where a child starts if it is in no span.
    start: Start,
    /// Each lies within the one before. There are none until a child has been costly.
    spans: Vec<Span>,
}

/// Some children in a row.
struct Span {
    length: u32,
    /// The rows that are left to try after it.
    after: u32,
    start: Start,
}

/// A state from which children start, and the rows that were left to try when it was marked.
struct Start {
    mark: Mark,
    left: u32,
}

/// What [`WideFork::prepare_child`] did.
pub struct Prepared {
    /// The node above the next child's, in the fork's column.
    pub previous: NodeId,
    /// The number of nodes that it unlinked.
    pub unlinked: usize,
}

impl WideFork {
    /// The fork that has just begun on `column` and passed over `skipped` rows, if it is wide.
    #[inline(always)]
    pub fn new(dance: &Dance, level: usize, column: Header, skipped: u32) -> Option<Self> {
        let has_spare_room = dance.has_spare_room(column);
        let untried = dance.size(column) - if has_spare_room { 0 } else { skipped };
        // The last rows get no child of their own if the column needs several.
        let left = (untried + 1).saturating_sub(dance.columns[column].need.max(1));
        if left < WIDE {
            return None;
        }
        let start = Start { mark: dance.mark(), left };
        Some(Self { level, column, has_spare_room, left, start, spans: Vec::new() })
    }

    /// Goes from below the row of `tried` to the state from which the next child starts.
    pub fn prepare_child(&mut self, dance: &mut Dance, tried: NodeId) -> Prepared {
        let was_costly = dance.unlinked - self.start.mark.unlinked >= COSTLY_CHILD;
        let uses_spans = was_costly || !self.spans.is_empty();
        self.spans.retain(|span| span.after < self.left);
        let start = self.spans.last_mut().map_or(&mut self.start, |span| &mut span.start);
        dance.rewind(start.mark);
        let unlinked_before = dance.unlinked;

        let mut previous = tried;
        if self.has_spare_room {
            previous = self.column.node();
            for _ in self.left..start.left {
                dance.tweak(dance.nodes[previous].down);
            }
            *start = Start { mark: dance.mark(), left: self.left };
        }
        if uses_spans {
            self.begin_spans(dance, previous);
        }
        self.left = self.left.saturating_sub(1);
        Prepared { previous, unlinked: dance.unlinked - unlinked_before }
    }

    /// Begins ever shorter spans at the row that follows `previous`.
    fn begin_spans(&mut self, dance: &mut Dance, previous: NodeId) {
        while let Some(length) = self.next_span_length() {
            self.hide_common_clashes(dance, previous, length);
            let start = Start { mark: dance.mark(), left: self.left };
            self.spans.push(Span { length, after: self.left - length, start });
        }
    }

    /// The length of a span to start at the next child, inside all that it is in.
    fn next_span_length(&self) -> Option<u32> {
        match self.spans.last() {
            None => (self.left > 0).then_some(self.left),
            Some(span) if span.length <= LONGEST_UNCUT => None,
            Some(span) => Some(span.length.div_ceil(PARTS).min(self.left - span.after)),
        }
    }

    /// Hides the rows that clash, in one column, with all of the `rows` that follow `previous`.
    fn hide_common_clashes(&self, dance: &mut Dance, previous: NodeId, rows: u32) {
        let mut uses = uses_of(dance, previous, rows);
        uses.sort_unstable();
        for uses in uses.chunk_by(|a, b| a.column == b.column) {
            let column = uses[0].column;
            let is_common = uses.len() == rows as usize;
            let is_purified = dance.columns[column].colour != Colour::NONE;
            // Rows that are not covered are still in their columns, and must not hide each other.
            let hides_own_rows =
                self.has_spare_room && uses.iter().any(|used| used.colour == Colour::NONE);
            if is_common && !is_purified && !hides_own_rows && !dance.has_spare_room(column) {
                hide_all_but_colours(dance, column, uses);
            }
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Use {
    column: Header,
    colour: Colour,
}

/// How the `rows` that follow `previous` in its column use their other columns.
fn uses_of(dance: &Dance, previous: NodeId, rows: u32) -> Vec<Use> {
    let mut uses = Vec::new();
    let mut node = previous;
    for _ in 0..rows {
        node = dance.nodes[node].down;
        let mut other = dance.nodes[node].right;
        while other != node {
            uses.push(Use { column: dance.nodes[other].column, colour: dance.colours[other] });
            other = dance.nodes[other].right;
        }
    }
    uses
}

/// Hides the rows of `column` that share a colour with none of its sorted `uses`.
fn hide_all_but_colours(dance: &mut Dance, column: Header, uses: &[Use]) {
    let mut node = dance.nodes[column.node()].down;
    while node != column.node() {
        let colour = dance.colours[node];
        let fits_one =
            colour != Colour::NONE && uses.binary_search(&Use { column, colour }).is_ok();
        if !fits_one {
            dance.tweak(node);
        }
        node = dance.nodes[node].down;
    }
}
