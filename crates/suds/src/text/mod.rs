//! A line of input, its words, and errors that point into it. The rules read their arguments from
//! these, as the reader does its grids.

mod ascii;
mod error;
mod line;

pub use error::ReadError;
pub(crate) use line::{BLANKS, CSV_DELIMITERS, Line, Token, WALLS};
pub(crate) use line::{is_digit_or_dot, is_separator, is_x};
