//! Chooses the column to branch on: Knuth's "minimum remaining values" rule.
//!
//! Any forced column will do, so a scan starts where the last one ended, and stops once it has one.
//! A long run of forced rows then costs one pass over the columns, not one each.

use super::dance::Dance;
use super::node::Header;

/// Columns are scanned this many at a time, with no branch among them.
const STRIDE: usize = 16;
/// Among more open columns than this, it is quicker to look first at those that just lost a row.
const MANY_COLUMNS: usize = 8 * STRIDE;

/// A column below its degree in one word, so that the least is the first column of least degree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i64);

impl Candidate {
    /// What is chosen if no column is open. Its degree is past that of any column.
    const NONE: Self = Self(i64::MAX);

    #[inline(always)]
    fn new(column: Header, degree: i32) -> Self {
        Self((i64::from(degree) << 32) | i64::from(column.0))
    }

    #[inline(always)]
    pub fn column(self) -> Header {
        Header(self.0 as u32)
    }

    #[inline(always)]
    pub fn degree(self) -> i32 {
        (self.0 >> 32) as i32
    }
}

#[derive(Default)]
pub struct Chooser {
    /// The start of the stride that the last scan ended in.
    resume: usize,
    /// How much of the dance's trail has been searched for forced columns.
    pub trail_checked: usize,
}

impl Chooser {
    /// Finds a column that is dead or forced, or else the first of least degree. Adds the number of
    /// columns that it scans to `effort`.
    #[inline(always)]
    pub fn choose(&mut self, dance: &Dance, effort: &mut usize) -> Candidate {
        if dance.open.as_slice().len() > MANY_COLUMNS
            && let Some(candidate) = self.search_trail(dance)
        {
            return candidate;
        }
        self.scan(dance, effort)
    }

    /// Looks for a dead or forced column among those that lost the nodes on the trail.
    #[inline(always)]
    fn search_trail(&mut self, dance: &Dance) -> Option<Candidate> {
        while self.trail_checked < dance.unlinked {
            let column = dance.nodes[dance.trail[self.trail_checked]].column;
            let degree = dance.degrees[column];
            if degree <= 1 && dance.open.contains(column) {
                return Some(Candidate::new(column, degree));
            }
            self.trail_checked += 1;
        }
        None
    }

    #[inline(always)]
    fn scan(&mut self, dance: &Dance, effort: &mut usize) -> Candidate {
        let open = dance.open.as_slice();
        let degrees = dance.degrees.as_slice();
        let mut least = Candidate::NONE;
        let mut unseen = open.len();
        let mut start = if self.resume < open.len() { self.resume } else { 0 };
        while unseen > 0 {
            let stride = &open[start..open.len().min(start + STRIDE)];
            for &column in stride {
                least = least.min(Candidate::new(column, degrees[column]));
            }
            unseen -= stride.len();
            if least.degree() <= 1 {
                break;
            }
            start = if start + STRIDE < open.len() { start + STRIDE } else { 0 };
        }
        self.resume = start;
        *effort += open.len() - unseen;
        least
    }
}
