//! A grid of ticks and crosses, as the page keeps it: a character for each square.

use grizzly::{Progress, Squares};

use crate::fault::Fault;

pub const BLANK: u8 = b'.';
pub const TICK: u8 = b'o';
pub const CROSS: u8 = b'x';

/// This is 12 categories of 12, which already takes several screens each way.
const MOST_SQUARES: usize = 10_000;

pub fn is_playable(squares: &Squares<'_>) -> bool {
    (1..=MOST_SQUARES).contains(&squares.count())
}

/// The player's marks. An empty text is a blank grid.
pub fn progress(squares: &Squares<'_>, marks: &str) -> Result<Progress, Fault> {
    if !marks.is_empty() && marks.len() != squares.count() {
        return Err(Fault::plain("the marks that were saved with this puzzle do not fit its grid"));
    }
    let ticks = holding(TICK, marks).map(|square| (square, true));
    let crosses = holding(CROSS, marks).map(|square| (square, false));
    Ok(squares.progress(ticks.chain(crosses)))
}

/// The squares that a tick in their line or column of the block rules out.
pub fn ruled_out(squares: &Squares<'_>, marks: &str) -> Vec<usize> {
    let mut rivals = Vec::from_iter(holding(TICK, marks).flat_map(|tick| squares.rivals(tick)));
    rivals.sort_unstable();
    rivals.dedup();
    rivals
}

pub fn holding(mark: u8, marks: &str) -> impl Iterator<Item = usize> {
    marks.bytes().enumerate().filter(move |&(_, own)| own == mark).map(|(square, _)| square)
}

/// `is_tick` is `None` for a blank square.
pub fn character(is_tick: Option<bool>) -> char {
    char::from(match is_tick {
        None => BLANK,
        Some(true) => TICK,
        Some(false) => CROSS,
    })
}
