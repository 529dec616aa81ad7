//! Alternating chains, from the skyscraper up.
//!
//! In a chain of strong links the first side or the last is in, so whatever conflicts with both is
//! out. All chains grow together, a link at a time, so the shortest are found first.

use super::graph::{ChainKind, Graph, LinkId, LinkSet};
use crate::reason::deduction::Reason;
use crate::reason::findings::Findings;
use crate::reason::link::Link;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths, length_surcharge};
use crate::reason::submatrix::{ColumnKind, RowSet, Submatrix};

/// A breadth-first search for the chains that start with one link.
struct Frontier {
    first: LinkId,
    /// The links that its chains end in now.
    ends: LinkSet,
    /// All the links that they have reached.
    reached: LinkSet,
}

struct Finder<'a> {
    matrix: &'a Submatrix<'a>,
    graph: &'a Graph,
    kind: ChainKind,
    /// What the chains so far rule out. Many chains prove the same thing, and one is enough.
    proved: RowSet,
}

/// The shortest chains of a kind, with at most `most_links` links.
pub fn find(
    position: &Position<'_>,
    graph: &Graph,
    kind: ChainKind,
    most_links: usize,
    findings: &mut Findings,
) {
    let matrix = position.matrix;
    let mut finder = Finder { matrix, graph, kind, proved: matrix.row_set([]) };
    let starts = graph.link_ids().filter(|&link| finder.can_start(link));
    let mut frontiers: Vec<Frontier> = starts.map(|first| Frontier::new(graph, first)).collect();
    for length in 2..=most_links {
        if frontiers.is_empty() || !findings.wants(least_rating(kind, length)) {
            return;
        }
        for frontier in &mut frontiers {
            frontier.grow(graph);
            finder.report(frontier, length, findings);
        }
        frontiers.retain(|frontier| !frontier.ends.is_empty());
    }
}

impl Frontier {
    fn new(graph: &Graph, first: LinkId) -> Self {
        Self { first, ends: graph.link_set([first]), reached: graph.link_set([first]) }
    }

    fn grow(&mut self, graph: &Graph) {
        self.ends = graph.after(&self.ends);
        self.ends -= &self.reached;
        self.reached |= &self.ends;
    }
}

impl Finder<'_> {
    fn can_start(&self, link: LinkId) -> bool {
        self.can_end(link)
            && !self.graph.seen(link).by_off.is_empty()
            && !self.graph.successors(link).is_empty()
    }

    /// A W-wing has a cell at each end.
    fn can_end(&self, link: LinkId) -> bool {
        self.kind != ChainKind::WWing || self.graph.link(link).is_in(self.matrix, ColumnKind::Cell)
    }

    /// Adds the chains of a frontier that rule something out. They have `length` links.
    fn report(&mut self, frontier: &Frontier, length: usize, findings: &mut Findings) {
        let graph = self.graph;
        let first = frontier.first;
        let seen_by_first = &graph.seen(first).by_off;
        let mut wanted = seen_by_first.clone();
        // Chains of two links differ in their ratings, so each may be the easiest proof.
        if length > 2 {
            wanted -= &self.proved;
        }
        for last in frontier.ends.iter() {
            // A chain is also found backward, from its other end.
            if last.reversed() < first || !self.can_end(last) {
                continue;
            }
            let seen_by_last = &graph.seen(last).by_on;
            if !wanted.intersects(seen_by_last) {
                continue;
            }
            let layers = graph.layers(graph.link_set([first]), length - 1);
            let links = graph.path(&layers, last);
            if let Some(rating) = rating(self.matrix, self.kind, &links) {
                let out = seen_by_first & seen_by_last;
                self.proved |= &out;
                findings.add_removal(rating, out, || Reason::Chain(links));
            }
        }
    }
}

/// What any chain of this kind and length is rated at least.
fn least_rating(kind: ChainKind, links: usize) -> Tenths {
    // Each link has two sides, and what is ruled out stands at both ends.
    let candidates = 2 * links + 2;
    match (kind, links) {
        (ChainKind::X | ChainKind::GroupedX, 2) => 40,
        (ChainKind::X, 3) => 55,
        (ChainKind::GroupedX, 3) => 57,
        (ChainKind::X, 4) => 59,
        (ChainKind::GroupedX, 4) => 61,
        (ChainKind::X | ChainKind::GroupedX, _) => 66 + length_surcharge(candidates),
        (ChainKind::WWing, _) => 44,
        (ChainKind::Xy | ChainKind::Alternating, _) => 70 + length_surcharge(candidates),
    }
}

/// A chain's name and rating, unless it is not of this kind.
fn rating(matrix: &Submatrix<'_>, kind: ChainKind, links: &[Link]) -> Option<Rating> {
    let technique = match (kind, links) {
        (ChainKind::X | ChainKind::GroupedX, [first, second]) => {
            return Some(two_link_rating(matrix, [first, second]));
        }
        (ChainKind::WWing, _) if is_w_wing(matrix, links) => "W-wing",
        (ChainKind::WWing, _) => return None,
        (ChainKind::X, _) => "X-chain",
        (ChainKind::GroupedX, _) => "grouped X-chain",
        (ChainKind::Xy, _) => "XY-chain",
        (ChainKind::Alternating, _) => "alternating chain",
    };
    Some(Rating::new(technique, least_rating(kind, links.len())))
}

/// Two links on one digit take their name from the houses that they are in.
fn two_link_rating(matrix: &Submatrix<'_>, links: [&Link; 2]) -> Rating {
    let house_kind = |link: &Link| Some(matrix.house(link.column()?)?.kind);
    if links.iter().any(|link| link.is_grouped() && link.is_in(matrix, ColumnKind::Box)) {
        Rating::new("empty rectangle", 43)
    } else if links.iter().any(|link| link.is_grouped()) {
        Rating::new("grouped turbot fish", 43)
    } else if !links.iter().all(|link| link.is_in(matrix, ColumnKind::Line)) {
        Rating::new("turbot fish", 41)
    } else if house_kind(links[0]) == house_kind(links[1]) {
        Rating::new("skyscraper", 40)
    } else {
        Rating::new("two-string kite", 41)
    }
}

/// Two cells with the same two digits, joined by a house's link on one of those.
fn is_w_wing(matrix: &Submatrix<'_>, links: &[Link]) -> bool {
    let [first, middle, last] = links else { return false };
    let is_cell = |link: &Link| link.is_in(matrix, ColumnKind::Cell);
    let digit = |side: &[_]| matrix.digit(side[0]);
    let joining_digit = digit(&middle.on);
    is_cell(first)
        && is_cell(last)
        && middle.column().is_some_and(|column| matrix.kind(column).is_house())
        && digit(&first.off) == digit(&last.on)
        && digit(&first.on) == joining_digit
        && digit(&last.off) == joining_digit
}
