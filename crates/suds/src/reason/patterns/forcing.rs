//! Cell and house forcing chains: every row of a column leads by a chain to the same row being out.
//!
//! A chain can be read backward, so one search from the row to be removed finds all the branches.

use super::graph::{Graph, LinkId, LinkSet};
use crate::reason::bit_set::Member;
use crate::reason::deduction::{Branch, Reason};
use crate::reason::findings::Findings;
use crate::reason::link::Link;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths, length_surcharge};
use crate::reason::submatrix::{Column, ColumnKind, Row, RowSet};
use crate::solve::{Halt, Solver};

/// A forcing chain is rated this and the surcharge for its length.
const BASE_RATING: Tenths = 80;
/// But none is rated below its rung of the ladder.
const LEAST_RATING: Tenths = 82;
/// On the largest grids so many targets take a fifth of a second. A classic grid has fewer in all,
/// so these looks at whether to stop take nothing from the budget of its hints.
const TARGETS_BETWEEN_LOOKS: usize = 1024;

/// The rows that would be off if some target were in, and the shortest chain to each.
struct Consequences<'g> {
    graph: &'g Graph,
    /// The links by their distance from the target.
    layers: Vec<LinkSet>,
    off: RowSet,
    /// For each row that is off. It is `None` if the target itself conflicts with the row.
    routes: Vec<Option<Route>>,
}

#[derive(Clone, Copy)]
struct Route {
    last_link: LinkId,
    /// The layer of that link, which is the number of links before it.
    layer: u32,
}

pub fn find(
    position: &Position<'_>,
    graph: &Graph,
    targets: &RowSet,
    solver: Solver<'_>,
    findings: &mut Findings,
) -> Result<(), Halt> {
    let matrix = position.matrix;
    for (target, number) in targets.iter().zip(1_usize..) {
        if number.is_multiple_of(TARGETS_BETWEEN_LOOKS) {
            solver.proceed()?;
        }
        let consequences = Consequences::new(position, graph, target);
        let Some((length, column)) = consequences.nearest_empty_column(position) else { continue };
        let technique = match matrix.kind(column) {
            ColumnKind::Cell => "cell forcing chain",
            ColumnKind::Cage if position.matrix.is_of_a_drawn_line(column) => "line forcing chain",
            ColumnKind::Cage => "cage forcing chain",
            ColumnKind::Box | ColumnKind::Line | ColumnKind::Extra => "house forcing chain",
        };
        let tenths = (BASE_RATING + length_surcharge(length)).max(LEAST_RATING);
        findings.add_removal(Rating::new(technique, tenths), matrix.row_set([target]), || {
            let branches = position.rows(column).map(|row| consequences.branch(row)).collect();
            Reason::Forcing { column, branches }
        });
    }
    Ok(())
}

impl<'g> Consequences<'g> {
    fn new(position: &Position<'_>, graph: &'g Graph, target: Row) -> Self {
        let mut off = position.seen_by([target]);
        let first_links = graph.link_ids().filter(|&link| off.contains(graph.link(link).off[0]));
        let layers = graph.layers(graph.link_set(first_links), usize::MAX);
        let mut routes = vec![None; position.matrix.row_count()];
        for (layer, links) in (0..).zip(&layers) {
            for last_link in links.iter() {
                let seen = &graph.seen(last_link).by_on;
                let newly_off = seen - &off;
                for row in newly_off.iter() {
                    routes[row.index()] = Some(Route { last_link, layer });
                }
                off |= seen;
            }
        }
        // A chain from the target back to itself is no case of a forcing chain.
        off.remove(target);
        Self { graph, layers, off, routes }
    }

    /// The fewest candidates in the chains that turn off all the rows of a column, and that column.
    fn nearest_empty_column(&self, position: &Position<'_>) -> Option<(usize, Column)> {
        let is_empty = |&column: &Column| position.rows(column).all(|row| self.off.contains(row));
        let length = |column| position.rows(column).map(|row| self.chain_length(row)).sum();
        position.open_columns().filter(is_empty).map(|column| (length(column), column)).min()
    }

    /// The candidates in the chain to `row`: two for each link, the target and the row itself.
    fn chain_length(&self, row: Row) -> usize {
        let links = self.routes[row.index()].map_or(0, |route| route.layer as usize + 1);
        2 * links + 2
    }

    /// The chain to `row`, read backward.
    fn branch(&self, row: Row) -> Branch {
        let Some(Route { last_link, layer }) = self.routes[row.index()] else {
            return Branch { row, links: Vec::new() };
        };
        let path = self.graph.path(&self.layers[..layer as usize], last_link);
        Branch { row, links: path.iter().rev().map(Link::reversed).collect() }
    }
}
