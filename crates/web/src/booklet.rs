//! What every kind of booklet is asked for with, and comes as.

use commands::{Medium, Printing};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::fault::{Fault, Reply};
use crate::worker::sent;

/// The browser lays out the whole booklet at once, and these may already fill 200 pages.
const MOST_PUZZLES: usize = 200;

#[derive(Deserialize, Tsify)]
pub struct BookletOptions {
    /// If it is empty, the booklet is named after its kind of puzzle.
    title: String,
    /// Whether the answers are at the back.
    solutions: bool,
}

#[derive(Serialize, Tsify)]
pub struct Booklet {
    /// A whole document.
    html: String,
    /// What its maker should be told of its puzzles.
    remarks: Vec<String>,
}

impl From<BookletOptions> for Printing {
    fn from(BookletOptions { title, solutions }: BookletOptions) -> Self {
        let title = Some(title).filter(|title| !title.trim().is_empty());
        Self { medium: Medium::Html, title, solutions }
    }
}

pub fn check_count(count: usize) -> Result<(), Fault> {
    if count <= MOST_PUZZLES {
        return Ok(());
    }
    Err(Fault::plain(format!(
        "a booklet made here has up to {MOST_PUZZLES} puzzles, and not {count}; \
         the command-line tools make longer ones"
    )))
}

pub fn finish(document: Option<String>, remarks: Vec<String>) -> Reply<Booklet> {
    let html = document.ok_or_else(|| Fault::plain("there is no puzzle to print"))?;
    Ok(sent(&Booklet { html, remarks }))
}
