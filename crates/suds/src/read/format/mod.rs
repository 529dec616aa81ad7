//! Formats that identify themselves, and whose fields have names: JSON, XML, and tables with a
//! header. A library parses each, and one walk finds the puzzles in what it gives.
//!
//! | Part | Its job |
//! |---|---|
//! | `document` | The gathered lines, and errors that point into them |
//! | `value` | What all the formats are parsed into |
//! | `json`, `fpuzzles` | JSON, and the puzzles of f-puzzles in it |
//! | `array`, `opensudoku`, `ipuz` | Values that are grids or rules |
//! | `columns` | Turns a table that is saved by its columns into rows |
//! | `rules` | The rules that some fields state |
//! | `field`, `answers`, `record` | Tell the puzzles among some fields from their answers |
//! | `walk` | Finds the puzzles in a value |
//! | `json_scanner`, `xml`, `table` | The other formats, and where a document starts and ends |
//! | `dispatch` | Hands each line to a format, or else to the reading of free layouts |

mod answers;
mod array;
mod columns;
mod dispatch;
mod document;
mod field;
mod fpuzzles;
mod ipuz;
mod json;
mod json_scanner;
mod opensudoku;
mod record;
mod rules;
mod table;
mod value;
mod walk;
mod xml;

pub(super) use dispatch::Formats;
