//! A problem as a labelled hypergraph, whose automorphisms are its symmetries.
//!
//! There is a *point* for each column and each colour of a column. Each row is an *edge* through its
//! points. After the rows comes an edge for each colour, which ties it to its column.

use num_bigint::BigUint;
use typed_index_collections::{TiVec, ti_vec};

use crate::analyse::hash::mix;
use crate::fuel::Fuel;
use crate::id::define_id;
use crate::matrix::{Bound, Cell, Compact, Lists};

/// The label of the edges that tie colours to columns. No row has it.
const TIE: u32 = u32::MAX;
/// The fuel for a certificate, for each edge and for each point of an edge.
const FUEL_PER_EDGE: Fuel = 15;
const FUEL_PER_INCIDENCE: Fuel = 3;

define_id! {
    /// A column, or one of its colours.
    pub struct Point;
}

define_id! {
    /// A row, or what ties a colour to its column.
    pub struct Edge;
}

#[derive(Clone)]
pub struct Graph {
    /// A symmetry keeps every label.
    pub point_labels: TiVec<Point, u64>,
    pub edge_labels: TiVec<Edge, u32>,
    pub edges: Lists<Edge, Point>,
}

/// A graph written out with its points in some order. Two are equal only if their graphs are alike.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Certificate {
    point_labels: Vec<u64>,
    /// For each edge: its label, its length, and the places of its points in ascending order.
    edges: Vec<u32>,
}

/// A certificate, and how it came from its graph.
pub struct Transcript {
    pub certificate: Certificate,
    /// In the certificate's order. Equal edges keep their own order.
    pub edges: Vec<Edge>,
}

impl Graph {
    pub fn with_capacity(incidences: usize) -> Self {
        let edges = Lists::with_capacity(incidences);
        Self { point_labels: TiVec::new(), edge_labels: TiVec::new(), edges }
    }

    /// All that the number of solutions depends on. Its rows are the first edges, in order. Costs
    /// have no say, and the colours of a column may trade places.
    pub fn of(compact: &Compact) -> Self {
        /// No column has this label, since each has room for a row.
        const COLOUR: u64 = 0;
        let label = |bound: &Bound| u64::from(bound.need) << u32::BITS | u64::from(bound.room);

        let mut graph = Self::with_capacity(compact.ones());
        graph.point_labels.extend(compact.bounds.iter().map(label));
        let mut first_colours = TiVec::new();
        for bound in &compact.bounds {
            first_colours.push(graph.point_labels.next_key());
            graph.point_labels.extend((0..bound.colours).map(|_| COLOUR));
        }
        let point = |cell: &Cell| match cell.colour {
            Some(colour) => Point(first_colours[cell.column].0 + colour),
            None => Point(cell.column.0),
        };
        for cells in compact.cells.iter() {
            graph.add_edge(0, cells.iter().map(point));
        }
        for (column, bound) in compact.bounds.iter_enumerated() {
            for colour in 0..bound.colours {
                graph.tie(Point(first_colours[column].0 + colour), Point(column.0));
            }
        }
        graph
    }

    pub fn add_edge(&mut self, label: u32, points: impl IntoIterator<Item = Point>) {
        self.edge_labels.push(label);
        self.edges.push(points);
    }

    pub fn tie(&mut self, colour: Point, column: Point) {
        self.add_edge(TIE, [colour, column]);
    }

    pub fn points(&self) -> usize {
        self.point_labels.len()
    }

    /// The fuel that [`transcribe`](Self::transcribe) takes.
    pub fn transcript_cost(&self) -> Fuel {
        FUEL_PER_EDGE * self.edges.len() as Fuel + FUEL_PER_INCIDENCE * self.edges.items() as Fuel
    }

    /// Writes the graph out with its points in this `order`.
    pub fn transcribe(&self, order: &[Point]) -> Transcript {
        let mut places: TiVec<Point, u32> = ti_vec![0; order.len()];
        for (place, &point) in order.iter().enumerate() {
            places[point] = place as u32;
        }
        let mut records: Lists<Edge, u32> = Lists::with_capacity(self.edges.items());
        let mut record = Vec::new();
        // Edges are sorted by a hash first, since that is quicker to compare.
        let mut by_hash = Vec::with_capacity(self.edges.len());
        for (edge, points) in self.edges.keys().zip(self.edges.iter()) {
            record.clear();
            record.extend(points.iter().map(|&point| places[point]));
            record.sort_unstable();
            let label = u64::from(self.edge_labels[edge]);
            let hash = record.iter().fold(label, |hash, &place| mix(hash, place.into()));
            by_hash.push((hash, edge));
            records.push(record.iter().copied());
        }
        by_hash.sort_unstable_by_key(|&(hash, _)| hash);
        for ties in by_hash.chunk_by_mut(|a, b| a.0 == b.0).filter(|ties| ties.len() > 1) {
            ties.sort_unstable_by_key(|&(_, edge)| (self.edge_labels[edge], &records[edge], edge));
        }

        let mut words = Vec::with_capacity(self.edges.items() + 2 * self.edges.len());
        for &(_, edge) in &by_hash {
            words.extend([self.edge_labels[edge], records[edge].len() as u32]);
            words.extend_from_slice(&records[edge]);
        }
        let point_labels = order.iter().map(|&point| self.point_labels[point]).collect();
        Transcript {
            certificate: Certificate { point_labels, edges: words },
            edges: by_hash.into_iter().map(|(_, edge)| edge).collect(),
        }
    }
}

impl Certificate {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.point_labels[..]) + size_of_val(&self.edges[..])
    }

    /// The size of each set of several equal edges.
    pub fn twins(&self) -> Vec<usize> {
        let mut rest = &self.edges[..];
        let records = std::iter::from_fn(|| {
            let length = *rest.get(1)? as usize;
            rest.split_off(..2 + length)
        });
        let records: Vec<&[u32]> = records.collect();
        records.chunk_by(|a, b| a == b).map(<[_]>::len).filter(|&size| size > 1).collect()
    }
}

/// The number of ways to permute sets of these sizes, unless it is too long to be of use.
pub fn permutations(sizes: &[usize]) -> Option<BigUint> {
    /// The product then has at most about 80,000 digits.
    const MOST_FACTORS: usize = 20_000;
    let factors: Vec<usize> = sizes.iter().flat_map(|&size| 2..=size).collect();
    (factors.len() <= MOST_FACTORS).then(|| product(&factors))
}

/// By halves, since one factor at a time would take quadratic time.
fn product(factors: &[usize]) -> BigUint {
    match factors {
        [] => 1_u32.into(),
        [factor] => (*factor).into(),
        _ => {
            let (low, high) = factors.split_at(factors.len() / 2);
            product(low) * product(high)
        }
    }
}
