//! Whether a puzzle has exactly one packing, apart from its rotations and reflections.

use polly::{Figure, Obstacle, Packing, Puzzle};
use serde::{Serialize, Serializer};

use super::compiled::{Searched, first_packings, in_sentences};
use super::json::{ObstacleFields, Placed, placed};
use super::solution::{Format, Solution};
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

/// Asks whether a puzzle has one packing, several or none, and why.
#[derive(Clone, Copy, Debug, Default)]
pub struct Check {
    /// How the examples are written.
    pub format: Format,
}

/// The report.
#[derive(Debug)]
pub struct Checked<'p> {
    puzzle: &'p Puzzle,
    /// The first two, if there are so many.
    examples: Vec<Packing<'p>>,
    obstacle: Option<Obstacle<'p>>,
    symmetries: Option<usize>,
    format: Format,
}

impl Request<Puzzle> for Check {
    type Record<'p> = Checked<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Checked<'p>, Error> {
        let (examples, Searched { obstacle, symmetries, .. }) = first_packings(puzzle, 2, host)?;
        Ok(Checked { puzzle, examples, obstacle, symmetries, format: self.format })
    }
}

impl<'p> Checked<'p> {
    /// The packings that it shows.
    pub fn examples(&self) -> impl Iterator<Item = Solution<'p>> {
        self.examples
            .iter()
            .map(|packing| Solution { packing: packing.clone(), format: self.format })
    }

    /// The picture that shows why there is no packing, if one does.
    pub fn obstacle_figure(&self) -> Option<Figure> {
        self.obstacle.as_ref()?.figure()
    }

    fn verdict(&self) -> &'static str {
        match self.examples.len() {
            0 => "none",
            1 => "unique",
            _ => "multiple",
        }
    }

    fn why(&self) -> String {
        let is_symmetric = self.symmetries != Some(1);
        match (self.examples.len(), is_symmetric) {
            (0, _) => in_sentences(self.obstacle.as_ref()),
            (1, false) => "This is the only packing.".to_owned(),
            (1, true) => {
                "This is the only packing, apart from turning or reflecting the whole.".to_owned()
            }
            (_, false) => "Here are two packings.".to_owned(),
            (_, true) => {
                "Here are two packings, and no symmetry takes one to the other.".to_owned()
            }
        }
    }
}

#[derive(Serialize)]
struct Fields<'p> {
    status: &'static str,
    why: String,
    examples: Vec<Vec<Placed<&'p str>>>,
    obstacle: Option<ObstacleFields>,
    symmetries: Option<usize>,
}

impl Serialize for Checked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lattice = self.puzzle.lattice();
        let fields = Fields {
            status: self.verdict(),
            why: self.why(),
            examples: self.examples.iter().map(placed).collect(),
            obstacle: self.obstacle.as_ref().map(|it| ObstacleFields::new(it, lattice)),
            symmetries: self.symmetries,
        };
        fields.serialize(serializer)
    }
}

impl Record for Checked<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        page.line(self.verdict());
        for line in self.why().lines() {
            page.paragraph(line, "", "");
        }
        if let Some(picture) = self.obstacle.as_ref().and_then(Obstacle::picture) {
            page.start_block();
            page.write(&picture);
        }
        for packing in &self.examples {
            page.start_block();
            self.format.write(packing, page);
        }
    }

    fn status(&self) -> Status {
        if self.examples.len() == 1 { Status::Solved } else { Status::NoSolution }
    }
}
