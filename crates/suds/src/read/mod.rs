//! Finds the puzzles in a text, a line at a time.
//!
//! A format that identifies itself is parsed as that format. Any other line is classified by itself,
//! and those lines are then assembled. Either way gives *sheets*: grids with their rule lines. A
//! sheet becomes a [`Record`] once its rules are built.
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
//! | `format` | Reads JSON, XML and tables with a header, and hands the other lines to `layout` |
//! | `building` | Builds a sheet's rules |
//! | `records` | Turns sheets into records |
//! | `reader` | The [`Reader`] |

mod block;
mod building;
mod format;
mod layout;
mod line;
mod reader;
mod records;
mod settings;
mod sheet;

pub use reader::Reader;
pub use records::Record;
pub use sheet::Answer;
