//! A logic grid on a web page that is to be printed.

mod clues;
mod direction;
mod fit;
mod layout;
mod tables;

pub(super) use clues::{number_attributes, story, wordings};
pub(super) use layout::{Sheet, document, lay_out, solved};
pub(super) use tables::answer_table;
