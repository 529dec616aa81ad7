//! Short ways to read and to search a puzzle.

use std::ops::ControlFlow;

use polly::{Packing, Puzzle};

/// Which of a packing's images are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Images {
    One,
    All,
}

#[track_caller]
pub fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap_or_else(|errors| panic!("{errors:?} in\n{text}"))
}

pub fn count(puzzle: &Puzzle, images: Images) -> u64 {
    let cover = puzzle.cover().unwrap();
    let symmetries = cover.symmetries();
    let search = cover.matrix().search().symmetries(&symmetries);
    search.up_to_symmetry(images == Images::One).count().solutions.to_u64().unwrap()
}

pub fn packings(puzzle: &Puzzle, images: Images, limit: u64) -> Vec<Packing<'_>> {
    let cover = puzzle.cover().unwrap();
    let symmetries = cover.symmetries();
    let search = cover.matrix().search().symmetries(&symmetries).limit(limit);
    let mut packings = Vec::new();
    search.up_to_symmetry(images == Images::One).for_each(|rows| {
        packings.push(cover.packing(rows));
        ControlFlow::Continue(())
    });
    packings
}
