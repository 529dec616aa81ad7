//! Finds the puzzles in a text, a line at a time.
//!
//! Each line is a comment, a rule, a section's name, a whole puzzle, something like a row, or a
//! note. Rows gather into a *block*, which is read once it has ended: it is cut into cells in every
//! way there is, and the reading that fits best is taken. Either way the result is a *sheet*, a
//! grid without its rules, which then becomes a [`Record`].
//!
//! A file imports only from those before it in this table.
//!
//! | Stage | Files |
//! |---|---|
//! | Kinds of line | `classify`, `labels` |
//! | Text to cells | `cut`, `fixed_width` |
//! | Cells to sheets | `symbols`, `cells`, `cell_count` |
//! | A puzzle on one line | `fast_path`, `candidates`, `spread`, `fields` |
//! | A grid on several lines | `reading`, `block` |
//! | Sheets to records | `rule_lines`, `state`, `records` |
//! | The [`Reader`] | `notes`, `gather`, `interpret`, `reader` |

mod block;
mod candidates;
mod cell_count;
mod cells;
mod classify;
mod cut;
mod fast_path;
mod fields;
mod fixed_width;
mod gather;
mod interpret;
mod labels;
mod notes;
mod reader;
mod reading;
mod records;
mod rule_lines;
mod spread;
mod state;
mod symbols;

pub use state::{Reader, Record};
