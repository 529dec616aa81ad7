//! `dlx_tools._native`: the commands, for the Python package beside this crate.
//!
//! A problem or a puzzle is read once into an object, whose methods run the commands. Each runs as
//! a [`Job`](job::Job) without the GIL, and gives [`Reply`](reply::Reply)s with the tool's JSON and
//! text. The package makes typed results of those. `_native.pyi` has this module's types.

mod cover;
mod errors;
mod grid;
mod job;
mod listing;
mod options;
mod packing;
mod pool;
mod reply;
mod stream;
mod sudoku;
mod text;
mod watch;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::cover::Problem;
    #[pymodule_export]
    use crate::grid::{Grid, draw_grids, generate_grids, split_grids};
    #[pymodule_export]
    use crate::listing::{Listing, panicking};
    #[pymodule_export]
    use crate::packing::{Packing, draw_packings};
    #[pymodule_export]
    use crate::reply::{Picture, Reply};
    #[pymodule_export]
    use crate::stream::Stream;
    #[pymodule_export]
    use crate::sudoku::{
        Sudoku, draw_sudokus, generate_sudokus, rate_sudokus, solve_sudokus, split_sudokus,
    };
    #[pymodule_export]
    use crate::text::Text;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
