//! What there is to see of one step of reasoning, whatever draws it.

use super::candidate::Placement;
use super::cell::{Cell, PerCell};
use super::digits::Digits;
use super::grid::Grid;

/// A grid with its candidates, and the pattern that a step finds in them.
/// [`Puzzle::draw_picture`](crate::Puzzle::draw_picture) draws one in characters, and
/// [`Puzzle::picture_to_svg`](crate::Puzzle::picture_to_svg) in SVG.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The givens, and the digits that were entered or placed before the step.
    pub(crate) placed: Grid,
    /// What each open cell has left before the step.
    pub(crate) candidates: PerCell<Digits>,
    /// A candidate has one mark at most. So may a digit of `placed`.
    pub(crate) marks: Vec<(Placement, Mark)>,
    /// In the order in which they are walked.
    pub(crate) arrows: Vec<Arrow>,
    pub(crate) areas: Vec<Area>,
}

/// The part that a candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// It is one of the pattern.
    Pattern,
    /// It spoils the plain pattern: a fin of a fish, or a guard of a rectangle.
    Extra,
    /// The chain or supposition makes it true. In colouring, it has the first colour.
    On,
    /// The chain makes it false. In colouring, it has the second colour.
    Off,
    Placed,
    Eliminated,
}

/// One inference. Several candidates at one end act as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Vec<Placement>,
    pub to: Vec<Placement>,
    pub inference: Inference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// If `from` is false, `to` is true. It is drawn solid.
    Strong,
    /// If `from` is true, `to` is false. It is drawn dashed.
    Weak,
}

/// Shaded cells. Areas may overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub cells: Vec<Cell>,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shade {
    /// A house that the step argues in.
    House,
    /// One of several sets of cells, counted from 0, which the words call A, B, C…
    Set(usize),
    /// The cell or house that is left with nothing.
    Contradiction,
}

impl Picture {
    /// A grid with no candidates, and nothing marked.
    pub(crate) fn of_grid(placed: Grid) -> Self {
        let candidates = PerCell::filled(Digits::NONE, placed.digits.len());
        Self { placed, candidates, marks: Vec::new(), arrows: Vec::new(), areas: Vec::new() }
    }

    /// Only the pattern, for a player who wants to find what follows from it.
    #[doc(hidden)]
    #[must_use]
    pub fn without_result(mut self) -> Self {
        self.marks.retain(|&(_, mark)| !matches!(mark, Mark::Placed | Mark::Eliminated));
        self
    }

    /// Marks a candidate, in place of any mark that it had.
    pub(crate) fn mark(&mut self, placement: Placement, mark: Mark) {
        self.marks.retain(|&(other, _)| other != placement);
        self.marks.push((placement, mark));
    }

    pub(crate) fn mark_of(&self, placement: Placement) -> Option<Mark> {
        self.marks.iter().find(|&&(other, _)| other == placement).map(|&(_, mark)| mark)
    }

    pub(crate) fn has_mark(&self, wanted: Mark) -> bool {
        self.marks.iter().any(|&(_, mark)| mark == wanted)
    }
}

/// What the words and the drawings call [`Shade::Set`] with this number: A to Z, then A2 and so on.
pub(crate) fn set_name(number: usize) -> String {
    const LETTERS: usize = 26;
    let letter = char::from(b'A' + (number % LETTERS) as u8);
    match number / LETTERS {
        0 => letter.to_string(),
        round => format!("{letter}{}", round + 1),
    }
}
