//! Formats that identify themselves, and whose fields have names: JSON, XML, and tables with a
//! header. A library parses each, and one walk finds the puzzles in what it gives.
//!
//! | Part | Its job |
//! |---|---|
//! | `document` | The gathered lines, and errors that point into them |
//! | `value` | What all the formats are parsed into |
//! | `array`, `opensudoku`, `ipuz` | Values that are grids or rules |
//! | `record` | Tells the puzzles among some fields from their solutions |
//! | `walk` | Finds the puzzles in a value |
//! | `json`, `xml`, `table` | Each format, and where a document of it starts and ends |
//! | `dispatch` | Hands each line to a format, or else to the reading of free layouts |

mod array;
mod dispatch;
mod document;
mod ipuz;
mod json;
mod json_scanner;
mod opensudoku;
mod record;
mod table;
mod value;
mod walk;
mod xml;

pub(super) use dispatch::Formats;
