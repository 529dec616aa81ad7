//! Cell and house forcing chains: every row of a column leads by a chain to the same row being out.
//!
//! A chain can be read backward, so one search from the row to be removed finds all the branches.

use super::chains::Graph;
use crate::reason::bit_set::BitSet;
use crate::reason::deduction::{Findings, Link, Reason, for_length};
use crate::reason::position::Position;
use crate::reason::submatrix::{ColumnKind, Row};

pub fn forcing(position: &Position<'_>, graph: &Graph, targets: &BitSet, found: &mut Findings) {
    let matrix = position.matrix;
    for target in targets.iter() {
        // For each row that the target turns off: how many links that takes, and the last of them.
        let mut ways: Vec<(usize, usize)> = vec![(0, 0); matrix.rows.len()];
        let mut off = position.seen_by([target]);
        let first = (0..graph.links.len()).filter(|&link| off.contains(graph.links[link].off[0]));
        let layers = graph.layers(BitSet::of(graph.links.len(), first), usize::MAX);
        for (layer, links) in layers.iter().zip(1..) {
            for link in layer.iter() {
                (&graph.seen[link][1] - &off).iter().for_each(|row| ways[row] = (links, link));
                off |= &graph.seen[link][1];
            }
        }
        let emptied = position
            .open()
            .map(|(column, _)| column)
            .filter(|&column| position.rows(column).all(|row| off.contains(row) && row != target));
        let lengths = emptied.map(|column| {
            (position.rows(column).map(|row| 2 * ways[row].0 + 2).sum::<usize>(), column)
        });
        let Some((length, column)) = lengths.min() else { continue };
        let branch = |row: Row| {
            let (links, last) = ways[row];
            let path = if links == 0 { Vec::new() } else { graph.path(&layers[..links - 1], last) };
            (row, path.iter().rev().map(Link::reversed).collect())
        };
        let technique = match matrix.columns[column].kind {
            ColumnKind::Cell => "cell forcing chain",
            ColumnKind::Cage => "cage forcing chain",
            _ => "house forcing chain",
        };
        let reason =
            || Reason::Forcing { column, branches: position.rows(column).map(branch).collect() };
        found.remove(technique, (80 + for_length(length)).max(82), matrix.set([target]), reason);
    }
}
