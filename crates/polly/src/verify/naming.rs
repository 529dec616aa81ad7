//! Says which piece each part of a picture is.
//!
//! A character that starts some pieces' names stands for one of them. Any other stands for whichever
//! piece has the shape.

use super::cut::{Cut, MOST_STEPS, cut};
use super::flaw::Flaw;
use super::picture::cells_by_character;
use super::rules::{Tally, Verifier};
use crate::lattice::{Cell, Shape};
use crate::model::words::counted;

/// The cells of one copy of a piece.
struct Part {
    cells: Vec<Cell>,
    /// The pieces that it may be. There is at least one.
    candidates: Vec<usize>,
}

/// One character of a picture.
struct Character<'v> {
    verifier: &'v Verifier,
    character: char,
    /// The pieces that it may stand for.
    pieces: Vec<usize>,
    /// Whether their names start with it.
    is_own: bool,
}

impl Verifier {
    /// Tests an answer that is the board's picture, with a character for each piece.
    pub fn verify_picture(&self, text: &str) -> Result<(), Flaw> {
        let mut parts = Vec::new();
        let mut steps = MOST_STEPS;
        for (character, cells) in cells_by_character(&self.puzzle, text)? {
            parts.extend(Character::new(self, character).parts(cells, &mut steps)?);
        }
        // Two parts' candidates are apart, or those of one are among the other's. So if the parts with
        // fewest choose first, and each takes a piece that is still lacking, no choice has to be undone.
        parts.sort_by_key(|part| part.candidates.len());
        let mut tally = Tally::new(self);
        for Part { cells, candidates } in parts {
            let lacking = candidates.iter().find(|&&piece| tally.lacks(piece));
            let allowed =
                lacking.or_else(|| candidates.iter().find(|&&piece| tally.has_room_for(piece)));
            tally.add(*allowed.unwrap_or(&candidates[0]), &cells)?;
        }
        tally.finish()
    }
}

impl<'v> Character<'v> {
    fn new(verifier: &'v Verifier, character: char) -> Self {
        let all = &verifier.puzzle.pieces;
        let own: Vec<usize> =
            (0..all.len()).filter(|&piece| all[piece].letter == Some(character)).collect();
        let is_own = !own.is_empty();
        let pieces = if is_own { own } else { (0..all.len()).collect() };
        Self { verifier, character, pieces, is_own }
    }

    /// `cells` are all that have this character.
    fn parts(&self, mut cells: Vec<Cell>, steps: &mut usize) -> Result<Vec<Part>, Flaw> {
        let puzzle = &self.verifier.puzzle;
        cells.sort_unstable();
        if let Some(whole) = self.part(&cells) {
            return Ok(vec![whole]);
        }
        let may_be_scattered =
            self.is_own && self.pieces.iter().any(|&it| puzzle.pieces[it].is_scattered);
        let regions = if may_be_scattered { vec![cells] } else { puzzle.lattice.regions(&cells) };
        let mut parts = Vec::new();
        for region in regions {
            match self.part(&region) {
                Some(part) => parts.push(part),
                None => parts.extend(self.touching_copies(&region, steps)?),
            }
        }
        Ok(parts)
    }

    /// `cells` as one piece, if they can be.
    fn part(&self, cells: &[Cell]) -> Option<Part> {
        let candidates =
            self.takers(&Shape::new(self.verifier.puzzle.lattice, cells.iter().copied()));
        (!candidates.is_empty()).then(|| Part { cells: cells.to_vec(), candidates })
    }

    fn takers(&self, shape: &Shape) -> Vec<usize> {
        self.pieces.iter().copied().filter(|&piece| self.verifier.can_take(piece, shape)).collect()
    }

    fn touching_copies(&self, region: &[Cell], steps: &mut usize) -> Result<Vec<Part>, Flaw> {
        let Verifier { puzzle, orientations, .. } = self.verifier;
        let most_copies: usize =
            self.pieces.iter().map(|&it| puzzle.most_copies(&puzzle.pieces[it])).sum();
        if !self.is_own || most_copies < 2 {
            return Err(self.misshapen(region));
        }
        let mut shapes: Vec<&Shape> =
            self.pieces.iter().flat_map(|&piece| &orientations[piece]).collect();
        shapes.sort_unstable();
        shapes.dedup();
        match cut(puzzle.lattice, region, &shapes, steps) {
            Cut::Unique(parts) => Ok(parts.iter().filter_map(|cells| self.part(cells)).collect()),
            Cut::Impossible => Err(self.misshapen(region)),
            Cut::Unclear => Err(Flaw::Incomplete(format!(
                "{} does not show where one piece ends; give pieces that touch different characters",
                self.describe(region)
            ))),
        }
    }

    fn misshapen(&self, region: &[Cell]) -> Flaw {
        let puzzle = &self.verifier.puzzle;
        let shape = Shape::new(puzzle.lattice, region.iter().copied());
        let name = |piece: usize| &puzzle.pieces[piece].name;
        let fault = match (&self.takers(&shape.mirrored(puzzle.lattice))[..], &self.pieces[..]) {
            (&[piece, ..], _) => format!("is the mirror image of `{}`", name(piece)),
            ([], &[only]) => format!("is not the shape of `{}`", name(only)),
            ([], _) if self.is_own => "is not the shape of any piece with that letter".to_owned(),
            ([], _) => "is not the shape of any piece".to_owned(),
        };
        Flaw::Wrong(format!("{} {fault}", self.describe(region)))
    }

    fn describe(&self, region: &[Cell]) -> String {
        let size = counted(region.len(), "cell");
        format!("the `{}` of {size} at {}", self.character, self.verifier.place(region[0]))
    }
}
