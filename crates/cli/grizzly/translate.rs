//! `grizzly translate`.

use cli::{Exit, Session};
use commands::grid::Translate;

use crate::source::{Output, Source};

pub const EXAMPLES: &str = "\
Each sentence becomes a formal clue, with the sentence as its comment. The output is a puzzle too,
so a clue that was misread can be mended there.

Examples:
  grizzly translate pasted.txt
  grizzly translate pasted.txt > formal.gr";

pub fn run(source: &Source, session: &Session) -> Exit {
    source.answer_as(session, Output::Puzzles, Translate)
}
