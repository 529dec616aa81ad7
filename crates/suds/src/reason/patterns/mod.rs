//! The patterns that the ladder looks for. Each is written once, on the matrix, and takes its name
//! from the kinds of column that it is found in.

mod cases;
pub(super) mod chains;
pub(super) mod clues;
pub(super) mod colouring;
pub(super) mod confined;
pub(super) mod deadly;
pub(super) mod finned;
pub(super) mod forcing;
pub(super) mod graph;
mod group_graph;
pub(super) mod grouped_chains;
pub(super) mod last_resort;
mod links;
pub(super) mod locked;
pub(super) mod loops;
mod plane;
pub(super) mod propagation;
pub(super) mod rectangles;
pub(super) mod remote_pairs;
mod selection;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod suppose;
mod trial;
mod watch;
pub(super) mod wings;
