//! Links a subproblem into a dance.

use typed_index_collections::TiVec;

use super::dance::{ColumnState, Dance, degree_when_empty};
use super::node::{Header, Node, NodeId};
use super::open::OpenColumns;
use crate::matrix::{Colour, Column, Matrix, Residue, Row};

pub fn link(matrix: &Matrix, residue: &Residue) -> Dance {
    let mut dance = without_rows(matrix, residue);
    let headers = headers(matrix, residue);
    for &row in &residue.live {
        let first = dance.nodes.next_key();
        for entry in matrix.entries(row) {
            append(&mut dance, row, headers[entry.column], entry.colour);
        }
        dance.nodes.last_mut().expect("a live row is not empty").right = first;
    }
    dance
}

/// Numbers the columns afresh: those of the residue's demands first, and then the rest.
fn headers(matrix: &Matrix, residue: &Residue) -> TiVec<Column, Header> {
    let mut headers = TiVec::with_capacity(matrix.columns());
    let mut demands = residue.demands.iter().enumerate().peekable();
    let mut next_other = residue.demands.len();
    for column in matrix.columns.keys() {
        let demand = demands.next_if(|(_, demand)| demand.column == column);
        if let Some((index, _)) = demand {
            headers.push(Header::from(index));
        } else {
            headers.push(Header::from(next_other));
            next_other += 1;
        }
    }
    headers
}

/// Every column as an empty list, with room for the nodes of the live rows.
fn without_rows(matrix: &Matrix, residue: &Residue) -> Dance {
    let state = |need, room| ColumnState { need, room, colour: Colour::NONE };
    let mut columns: TiVec<Header, ColumnState> =
        residue.demands.iter().map(|demand| state(demand.need, demand.room)).collect();
    columns.resize(matrix.columns(), state(0, 1));

    let size = columns.len() + residue.ones(matrix);
    let mut nodes = TiVec::with_capacity(size);
    for column in columns.keys() {
        let itself = column.node();
        nodes.push(Node { up: itself, down: itself, right: itself, column });
    }
    // These start as plain zeros, which the system supplies without touching the memory.
    let rows = vec![0; size].into_iter().map(Row).collect();
    let colours = vec![Colour::NONE.0; size].into_iter().map(Colour).collect();
    let trail = vec![0; size].into_iter().map(NodeId).collect();
    Dance {
        nodes,
        rows,
        colours,
        degrees: columns.iter().map(|state| degree_when_empty(state.need)).collect(),
        columns,
        open: OpenColumns::new(residue.demands.len() as u32),
        live: residue.live.len() as u32,
        trail,
        unlinked: 0,
        changes: Vec::new(),
        is_plain: !matrix.has_colours() && !residue.has_bounds(),
    }
}

/// Adds a node at the bottom of `column`, whose right neighbour is the next to be added.
fn append(dance: &mut Dance, row: Row, column: Header, colour: Colour) {
    let node = dance.nodes.next_key();
    let up = dance.nodes[column.node()].up;
    dance.nodes.push(Node { up, down: column.node(), right: NodeId(node.0 + 1), column });
    dance.nodes[up].down = node;
    dance.nodes[column.node()].up = node;
    dance.degrees[column] += 1;
    dance.rows[node] = row;
    if colour != Colour::NONE {
        dance.colours[node] = colour;
    }
}
