//! A line of input, its words, and errors that point into it. The rules read their arguments from
//! these, as the reader does its grids.

mod ascii;
mod characters;
mod error;
mod line;
mod printed;

pub(crate) use characters::{BLANKS, CSV_DELIMITERS, WALLS, is_digit_or_dot, is_separator, is_x};
pub use error::ReadError;
pub(crate) use error::{excerpt, floor_char_boundary};
pub(crate) use line::{Line, Token};
