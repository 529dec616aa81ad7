//! The graph of a matrix as the user gave it. Its automorphisms are the matrix's own symmetries:
//! they permute rows and columns, and keep bounds, colours, costs and picks.

use std::collections::BTreeMap;

use foldhash::HashMap;
use typed_index_collections::{TiVec, ti_vec};

use super::graph::{Edge, Graph, Point};
use crate::matrix::{Colour, Column, ColumnKind, Entry, Matrix, Residue, Row, Status};

/// What a subproblem has done with a row. It is added to the label of the row's edge.
#[derive(Clone, Copy)]
enum Mark {
    Live = 1,
    Chosen = 2,
}

/// The marks, and none, for each kind of row.
const LABELS_PER_KIND: u32 = 3;

pub struct Whole {
    graph: Graph,
    /// A removed row has none.
    edges: TiVec<Row, Option<Edge>>,
    rows: TiVec<Edge, Row>,
}

/// What tells points apart.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum PointKind {
    /// What each of the columns asks for, in ascending order.
    Columns(Vec<ColumnKind>),
    Colour(Option<String>),
}

impl Whole {
    pub fn new(matrix: &Matrix) -> Self {
        let is_present = |&row: &Row| matrix.rows[row].status != Status::Removed;
        let rows: TiVec<Edge, Row> = matrix.rows.keys().filter(is_present).collect();
        let points = Points::new(matrix, &rows.raw);

        let mut graph = Graph::with_capacity(rows.len());
        graph.point_labels.extend(ranks(&points.kinds.raw).into_iter().map(u64::from));
        let kind = |&row: &Row| {
            (matrix.rows[row].cost.unwrap_or(0), matrix.rows[row].status == Status::Picked)
        };
        let kinds: Vec<_> = rows.iter().map(kind).collect();
        let mut edges = ti_vec![None; matrix.rows()];
        for (&row, rank) in rows.iter().zip(ranks(&kinds)) {
            edges[row] = Some(graph.edge_labels.next_key());
            let entries = matrix.entries(row).iter();
            graph.add_edge(LABELS_PER_KIND * rank, entries.filter_map(|&entry| points.of(entry)));
        }
        for &(colour, column) in &points.ties {
            graph.tie(colour, column);
        }
        Self { graph, edges, rows }
    }

    pub fn graph(&self) -> Graph {
        self.graph.clone()
    }

    /// The graph whose automorphisms also keep what `residue` has chosen, and what it has left.
    pub(super) fn graph_at(&self, residue: &Residue) -> Graph {
        let mut graph = self.graph_of_solution(&residue.chosen);
        self.mark(&mut graph, &residue.live, Mark::Live);
        graph
    }

    /// The graph whose automorphisms also keep this set of rows.
    pub(super) fn graph_of_solution(&self, rows: &[Row]) -> Graph {
        let mut graph = self.graph();
        self.mark(&mut graph, rows, Mark::Chosen);
        graph
    }

    /// Where a permutation of the edges takes `row`.
    pub(super) fn image(&self, row: Row, permutation: &TiVec<Edge, Edge>) -> Row {
        self.rows[permutation[self.edge(row)]]
    }

    fn mark(&self, graph: &mut Graph, rows: &[Row], mark: Mark) {
        for &row in rows {
            graph.edge_labels[self.edge(row)] += mark as u32;
        }
    }

    fn edge(&self, row: Row) -> Edge {
        self.edges[row].expect("a removed row is neither live nor chosen")
    }
}

/// The points of a matrix. Columns that have the same entries share one, and a column with none has
/// none. So no automorphism but the identity leaves every row where it is.
struct Points {
    kinds: TiVec<Point, PointKind>,
    /// Only the first of the columns that share a point has it here.
    of_columns: TiVec<Column, Option<Point>>,
    of_colours: TiVec<Colour, Option<Point>>,
    /// The point of each colour, and of its column.
    ties: Vec<(Point, Point)>,
}

impl Points {
    fn new(matrix: &Matrix, rows: &[Row]) -> Self {
        let names: Vec<_> = (0..matrix.colours()).map(|n| matrix.colour_name(n.into())).collect();
        let name_ranks: TiVec<Colour, u32> = ranks(&names).into();
        let mut uses: TiVec<Column, Vec<(Row, u32)>> = ti_vec![Vec::new(); matrix.columns()];
        for &row in rows {
            for entry in matrix.entries(row) {
                uses[entry.column].push((row, name_ranks[entry.colour]));
            }
        }

        let mut of_columns = ti_vec![None; matrix.columns()];
        let mut twins: TiVec<Point, Vec<ColumnKind>> = TiVec::new();
        let mut by_uses = HashMap::default();
        for (column, uses) in uses.iter_enumerated().filter(|(_, uses)| !uses.is_empty()) {
            let point = *by_uses.entry(uses).or_insert_with(|| {
                of_columns[column] = Some(twins.next_key());
                twins.push_and_get_key(Vec::new())
            });
            twins[point].push(matrix.columns[column]);
        }
        let kind = |mut columns: Vec<ColumnKind>| {
            columns.sort_unstable();
            PointKind::Columns(columns)
        };

        let mut points = Self {
            kinds: twins.into_iter().map(kind).collect(),
            of_columns,
            of_colours: ti_vec![None; matrix.colours()],
            ties: Vec::new(),
        };
        for &entry in rows.iter().flat_map(|&row| matrix.entries(row)) {
            points.add_colour(entry, &names[entry.colour.index()]);
        }
        points
    }

    fn add_colour(&mut self, Entry { column, colour }: Entry, name: &Option<String>) {
        let Some(column) = self.of_columns[column] else { return };
        if colour != Colour::NONE && self.of_colours[colour].is_none() {
            let point = self.kinds.push_and_get_key(PointKind::Colour(name.clone()));
            self.of_colours[colour] = Some(point);
            self.ties.push((point, column));
        }
    }

    fn of(&self, Entry { column, colour }: Entry) -> Option<Point> {
        if colour == Colour::NONE { self.of_columns[column] } else { self.of_colours[colour] }
    }
}

/// For each value, the number of different values that are less.
fn ranks<T: Ord>(values: &[T]) -> Vec<u32> {
    let mut ranks: BTreeMap<&T, u32> = values.iter().map(|value| (value, 0)).collect();
    for (rank, slot) in ranks.values_mut().enumerate() {
        *slot = rank as u32;
    }
    values.iter().map(|value| ranks[value]).collect()
}
