//! The [`Picture`] for each kind of [`Reason`].

use super::deduction::{
    Colouring, ConjugatePair, Deduction, Effect, Escape, Move, Reason, Supposition,
};
use super::link::{Link, sets_of};
use super::position::Position;
use super::submatrix::{Column, Row};
use crate::encode::Requirement;
use crate::model::{Area, Arrow, Grid, Inference, Mark, Picture, Placement, Shade};

/// The picture of a deduction in `position`, where the digits of `reached` are placed.
pub(super) fn illustrate(
    position: &Position<'_>,
    reached: &Grid,
    deduction: &Deduction,
) -> Picture {
    let mut picture = Picture::of_grid(reached.clone());
    picture.candidates = position.candidates();
    let mut sketch = Sketch { position, picture };
    match (&deduction.effect, &deduction.reason) {
        (Effect::Contradiction, &Reason::Column(empty)) => {
            sketch.shade(empty, Shade::Contradiction);
        }
        (_, reason) => sketch.reason(reason),
    }
    // The effect comes last, since its marks take the place of any others.
    match &deduction.effect {
        &Effect::Place(row) if position.matrix.placement(row).is_some() => {
            sketch.mark([row], Mark::Placed);
        }
        &Effect::Place(combination) => {
            sketch.mark(position.seen_by([combination]).iter(), Mark::Eliminated);
        }
        Effect::Remove(rows) => sketch.mark(rows.iter(), Mark::Eliminated),
        Effect::Contradiction => {}
    }
    sketch.picture
}

/// A picture that is being made.
struct Sketch<'a> {
    position: &'a Position<'a>,
    picture: Picture,
}

impl Sketch<'_> {
    fn reason(&mut self, reason: &Reason) {
        match reason {
            &Reason::Column(column) => self.premise(column),
            Reason::Cover { bases, .. } => {
                for &base in bases {
                    self.premise(base);
                }
            }
            Reason::Finned(fish) => {
                for &base in &fish.bases {
                    self.premise(base);
                }
                self.mark(fish.fins.iter(), Mark::Extra);
            }
            Reason::Colouring(colouring) => self.colouring(colouring),
            Reason::RemotePair(path) => self.remote_pair(path),
            Reason::SueDeCoq(pattern) => {
                for (number, cells) in pattern.sets().into_iter().enumerate() {
                    self.set(number, cells);
                    for &cell in cells {
                        self.mark(self.position.rows(cell), Mark::Pattern);
                    }
                }
            }
            Reason::Wing(wing) => {
                let position = self.position;
                let rows = || wing.cells.iter().flat_map(|&cell| position.rows(cell));
                self.mark(rows().chain([wing.trigger, wing.other]), Mark::Pattern);
                let cells = position.matrix.cells_of(rows());
                self.picture.areas.push(Area { cells, shade: Shade::Set(0) });
            }
            Reason::Deadly { pattern, guards, escape } => {
                self.mark(pattern.intersection(&self.position.live), Mark::Pattern);
                self.mark(guards.iter(), Mark::Extra);
                match escape {
                    Escape::Direct => {}
                    Escape::Completion(singles) => {
                        self.mark(singles.iter().map(|single| single.row), Mark::On);
                    }
                    &Escape::Conjugate(column) => self.premise(column),
                    Escape::Subset { cells, .. } => {
                        for &cell in cells {
                            self.premise(cell);
                        }
                    }
                }
            }
            Reason::Chain(links) => self.chain(&[], links),
            Reason::Loop(links) => self.chain(&links[links.len() - 1].on, links),
            Reason::Forcing { column, branches } => {
                self.premise(*column);
                for branch in branches {
                    self.chain(&[branch.row], &branch.links);
                }
            }
            Reason::Supposition(supposition) => self.supposition(supposition),
        }
    }

    fn colouring(&mut self, colouring: &Colouring) {
        for (colour, mark) in colouring.colours.iter().zip([Mark::On, Mark::Off]) {
            self.mark(colour.iter(), mark);
        }
        for &ConjugatePair { rows: [from, to], .. } in &colouring.pairs {
            self.arrow(&[from], &[to], Inference::Strong);
        }
    }

    /// One of the two ways in which the cells can take their digits in turn.
    fn remote_pair(&mut self, path: &[Column]) {
        let mut last_on = Vec::new();
        for (index, &cell) in path.iter().enumerate() {
            let mut rows: Vec<Row> = self.position.rows(cell).collect();
            let on = rows.remove(index % 2);
            self.arrow(&last_on, &rows, Inference::Weak);
            self.mark(rows, Mark::Off);
            self.mark([on], Mark::On);
            last_on = vec![on];
        }
    }

    /// Links that follow each other, and any rows that turn the first one's `off` off.
    fn chain(&mut self, start: &[Row], links: &[Link]) {
        for (number, set) in sets_of(links).into_iter().enumerate() {
            self.set(number, &set.cells);
        }
        let mut last_on = start.to_vec();
        for link in links {
            self.arrow(&last_on, &link.off, Inference::Weak);
            self.arrow(&link.off, &link.on, Inference::Strong);
            self.mark(link.off.iter().copied(), Mark::Off);
            self.mark(link.on.iter().copied(), Mark::On);
            last_on = link.on.to_vec();
        }
    }

    fn supposition(&mut self, supposition: &Supposition) {
        for step in &supposition.moves {
            match step {
                Move::Single(single) => self.mark([single.row], Mark::On),
                Move::Refuted(inner) => self.mark([inner.row], Mark::Off),
            }
        }
        self.shade(supposition.empty, Shade::Contradiction);
    }

    /// Cells that the words call by the letter for `number`.
    fn set(&mut self, number: usize, cells: &[Column]) {
        let position = self.position;
        let cells = position.matrix.cells_of(cells.iter().flat_map(|&cell| position.rows(cell)));
        self.picture.areas.push(Area { cells, shade: Shade::Set(number) });
    }

    /// All that a column has left, and where that is.
    fn premise(&mut self, column: Column) {
        let position = self.position;
        self.mark(position.rows(column), Mark::Pattern);
        self.shade(column, Shade::House);
    }

    fn mark(&mut self, rows: impl IntoIterator<Item = Row>, mark: Mark) {
        for placement in self.placements(rows) {
            self.picture.mark(placement, mark);
        }
    }

    /// There is none if either end has no candidate.
    fn arrow(&mut self, from: &[Row], to: &[Row], inference: Inference) {
        let from = self.placements(from.iter().copied());
        let to = self.placements(to.iter().copied());
        if !from.is_empty() && !to.is_empty() {
            self.picture.arrows.push(Arrow { from, to, inference });
        }
    }

    /// Shades the cell, house or cage that a column is about.
    fn shade(&mut self, column: Column, shade: Shade) {
        let matrix = self.position.matrix;
        let cells = match matrix.requirement(column) {
            Requirement::Cell(cell) => vec![cell],
            Requirement::HouseDigit(house, _) => house.cells.clone(),
            Requirement::Sum(sum) | Requirement::SumDigit(sum, _) => {
                matrix.constraints().sums[sum].cells.to_vec()
            }
            Requirement::PairDigit(pair, _) => pair.cells.to_vec(),
        };
        let area = Area { cells, shade };
        if !self.picture.areas.contains(&area) {
            self.picture.areas.push(area);
        }
    }

    /// The rows of cages are left out.
    fn placements(&self, rows: impl IntoIterator<Item = Row>) -> Vec<Placement> {
        rows.into_iter().filter_map(|row| self.position.matrix.placement(row)).collect()
    }
}
