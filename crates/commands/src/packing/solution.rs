//! A packing as text, and its record.

use polly::{Lettering, Packing};
use serde::{Serialize, Serializer};

use super::json::{Placed, placed};
use crate::page::{Page, Style};
use crate::record::Record;

/// How a packing is written as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// The board's picture, with a character for each piece.
    #[default]
    Plain,
    /// The same with square cells, and with as many layers side by side as the page holds.
    Blocks,
}

impl Format {
    pub(super) fn write(self, packing: &Packing<'_>, page: &mut Page<'_>) {
        let mut lettering = Lettering::default();
        lettering.is_tinted = page.has_styles();
        if self == Self::Blocks {
            lettering.is_spaced = true;
            lettering.width = Some(page.width());
        }
        packing.write(lettering, |text, tint| match tint {
            Some(tint) => page.styled(text, Style::Tinted(tint.rgb())),
            None => page.write(text),
        });
    }
}

/// One solution of a puzzle.
#[derive(Debug)]
pub struct Solution<'p> {
    /// Where each piece lies.
    pub packing: Packing<'p>,
    pub(super) format: Format,
}

#[derive(Serialize)]
struct Fields<'p> {
    solution: Vec<Placed<&'p str>>,
}

impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields { solution: placed(&self.packing) }.serialize(serializer)
    }
}

impl Record for Solution<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        self.format.write(&self.packing, page);
    }
}
