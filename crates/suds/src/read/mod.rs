//! Finds the puzzles in a text, a line at a time.
//!
//! Each line is classified by itself, and the lines are then assembled into *sheets*: grids with
//! the rule lines that stand above them. A sheet becomes a [`Record`] once its rules are built.
//!
//! A part imports only from those before it in this table.
//!
//! | Part | Its job |
//! |---|---|
//! | `settings` | What the caller asked for |
//! | `sheet` | Cuts lines into cells, and turns cells into a sheet |
//! | `line` | Reads the puzzles that stand on one line |
//! | `block` | Reads a block of lines as grids |
//! | `layout` | Classifies the lines of a free layout, and assembles them |
//! | `building` | Builds a sheet's rules |
//! | `records` | Turns sheets into records |
//! | `reader` | The [`Reader`] |

mod block;
mod building;
mod layout;
mod line;
mod reader;
mod records;
mod settings;
mod sheet;

pub use reader::Reader;
pub use records::Record;
pub use sheet::Answer;
