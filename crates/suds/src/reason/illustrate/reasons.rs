//! The [`Picture`] for each kind of [`Reason`].

use super::sketch::Sketch;
use crate::model::{BLANK, Cell, Grid, Inference, Mark, Picture, Placement, Shade};
use crate::reason::deduction::{
    Branch, Colouring, ConjugatePair, DeadEnd, Deduction, Effect, Escape, Move, Reason, Single,
    Supposition, Wing,
};
use crate::reason::link::{Link, sets_of};
use crate::reason::patterns::wings::{Pincer, Pivot};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row, RowSet};

/// With more moves than this, the arrows of a supposition would hide the grid.
const MOST_MOVES_WITH_ARROWS: usize = 6;

/// The picture of a deduction in `position`, where the digits of `reached` are placed.
pub(in crate::reason) fn illustrate(
    position: &Position<'_>,
    reached: &Grid,
    deduction: &Deduction,
) -> Picture {
    let mut picture = Picture::of_grid(reached.clone());
    picture.candidates = position.candidates();
    let mut sketch = Sketch { position, picture };
    // The effect comes last, since its marks take the place of any others.
    match (&deduction.effect, &deduction.reason) {
        (Effect::Remove(out), reason) => {
            sketch.reason(reason, out);
            sketch.mark(out.iter(), Mark::Eliminated);
        }
        (&Effect::Place(row), &Reason::Column(column)) => sketch.single(Single { column, row }),
        (Effect::Contradiction, &Reason::Column(empty)) => {
            sketch.shade(empty, Shade::Contradiction);
        }
        (&Effect::Place(row), &Reason::Clue(clue)) => {
            sketch.clue(clue);
            sketch.mark([row], Mark::Placed);
        }
        (Effect::Contradiction, &Reason::Clue(clue)) => {
            sketch.shade_clue(clue, Shade::Contradiction)
        }
        (Effect::Contradiction, Reason::BruteForce) => {}
        _ => unreachable!("only a column or a clue places a row or fails"),
    }
    sketch.picture
}

impl Sketch<'_> {
    fn single(&mut self, Single { column, row }: Single) {
        let position = self.position;
        self.shade(column, Shade::House);
        let Some(placement) = position.matrix.placement(row) else {
            self.mark(position.seen_by([row]).iter(), Mark::Eliminated);
            return;
        };
        if let Some(house) = position.matrix.house(column) {
            self.cross_hatch(&house.cells, placement);
        }
        self.mark([row], Mark::Placed);
    }

    /// Marks the placed digits that keep a hidden single out of the other open cells of its house.
    fn cross_hatch(&mut self, cells: &[Cell], Placement { cell: place, digit }: Placement) {
        let houses = &self.position.matrix.constraints().houses;
        let placed = &self.picture.placed;
        let mut blockers = Vec::new();
        for cell in cells.iter().filter(|&&cell| cell != place && placed.get(cell) == BLANK) {
            let around = houses.iter().filter(|house| house.cells.contains(cell));
            let peers = around.flat_map(|house| house.cells.iter().copied());
            let holders: Vec<Cell> = peers.filter(|&peer| placed.get(peer) == digit).collect();
            if !holders.iter().any(|holder| blockers.contains(holder)) {
                blockers.extend(holders.first());
            }
        }
        for cell in blockers {
            self.picture.mark(Placement { cell, digit }, Mark::Pattern);
        }
    }

    fn reason(&mut self, reason: &Reason, out: &RowSet) {
        match reason {
            &Reason::Column(column) => self.premises(&[column]),
            Reason::Cover { bases, .. } => self.premises(bases),
            Reason::Finned(fish) => {
                self.premises(&fish.bases);
                self.mark(fish.fins.iter(), Mark::Extra);
            }
            Reason::Colouring(colouring) => self.colouring(colouring),
            Reason::RemotePair(path) => self.remote_pair(path),
            Reason::SueDeCoq(pattern) => {
                for (number, cells) in pattern.sets().into_iter().enumerate() {
                    self.set(number, cells);
                }
            }
            Reason::Wing(wing) => self.wing(wing),
            Reason::Deadly { pattern, guards, escape } => self.deadly(pattern, guards, escape, out),
            Reason::Chain(links) => self.chain(&[], links),
            Reason::Loop(links) => self.chain(&links[links.len() - 1].on, links),
            Reason::Forcing { column, branches } => self.forcing_chain(*column, branches, out),
            Reason::Supposition(supposition) => self.supposition(supposition),
            &Reason::Clue(clue) => self.clue(clue),
            Reason::BruteForce => {}
            Reason::Confined(column, required) => {
                self.shade_clue(required.clue, Shade::House);
                self.premises(&[*column]);
            }
            Reason::Required(required) => {
                self.shade_clue(required.clue, Shade::House);
                self.mark(required.rows(self.position.matrix), Mark::Pattern);
            }
        }
    }

    fn wing(&mut self, wing: &Wing) {
        let position = self.position;
        if let Some(Pivot { cell, pincers }) = Pivot::of(position, wing) {
            self.premises(&[cell]);
            for Pincer { cause, lost, left } in pincers {
                self.arrow(&[cause], &[lost], Inference::Weak);
                self.link(&[lost], &[left]);
            }
            return;
        }
        let matrix = position.matrix;
        let with_digit_of = |like: Row| -> Vec<Row> {
            let rows = wing.cells.iter().flat_map(|&cell| position.rows(cell));
            rows.filter(|&row| matrix.digit(row) == matrix.digit(like)).collect()
        };
        let lost = with_digit_of(wing.trigger);
        self.set(0, &wing.cells);
        self.link(&[wing.other], &[wing.trigger]);
        self.arrow(&[wing.trigger], &lost, Inference::Weak);
        self.link(&lost, &with_digit_of(wing.other));
    }

    fn deadly(&mut self, pattern: &RowSet, guards: &RowSet, escape: &Escape, out: &RowSet) {
        self.mark(pattern.intersection(&self.position.live), Mark::Pattern);
        self.mark(guards.iter(), Mark::Extra);
        match escape {
            Escape::Direct => {}
            &Escape::Conjugate(column) => self.premises(&[column]),
            Escape::Subset { cells, .. } => self.premises(cells),
            Escape::Completion(singles) => {
                let mut placed: Vec<Row> = out.iter().collect();
                for &Single { column, row } in singles {
                    self.ruled_out(column, Some(row), &placed);
                    self.mark([row], Mark::On);
                    placed.push(row);
                }
            }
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
            let mut off: Vec<Row> = self.position.rows(cell).collect();
            let on = vec![off.remove(index % 2)];
            self.arrow(&last_on, &off, Inference::Weak);
            self.link(&off, &on);
            last_on = on;
        }
    }

    /// Links that follow each other, and any rows that turn the first one's `off` off.
    fn chain(&mut self, start: &[Row], links: &[Link]) {
        for (number, set) in sets_of(links).into_iter().enumerate() {
            self.set(number, &set.cells);
        }
        let mut last_on = start;
        for link in links {
            self.arrow(last_on, &link.off, Inference::Weak);
            self.link(&link.off, &link.on);
            last_on = &link.on;
        }
    }

    fn forcing_chain(&mut self, column: Column, branches: &[Branch], out: &RowSet) {
        let target: Vec<Row> = out.iter().collect();
        for Branch { row, links } in branches {
            let case = [*row];
            self.chain(&case, links);
            let end = links.last().map_or(&case[..], |link| &link.on);
            self.arrow(end, &target, Inference::Weak);
        }
        self.premises(&[column]);
    }

    fn supposition(&mut self, supposition: &Supposition) {
        let has_arrows = supposition.moves.len() <= MOST_MOVES_WITH_ARROWS;
        let mut placed = vec![supposition.row];
        for step in &supposition.moves {
            match step {
                &Move::Single(Single { column, row }) => {
                    if has_arrows {
                        self.ruled_out(column, Some(row), &placed);
                    }
                    self.mark([row], Mark::On);
                    placed.push(row);
                }
                Move::Refuted(inner) => self.mark([inner.row], Mark::Off),
                Move::Narrowed(narrowing) => {
                    if has_arrows {
                        self.shade_clue(narrowing.clue, Shade::House);
                        self.mark(narrowing.out.iter(), Mark::Off);
                    }
                }
            }
        }
        match supposition.end {
            DeadEnd::Column(empty) => {
                self.ruled_out(empty, None, &placed);
                self.shade(empty, Shade::Contradiction);
            }
            DeadEnd::Clue { clue, .. } => self.shade_clue(clue, Shade::Contradiction),
        }
    }

    /// How the rows that are `placed` leave a column only the row that is `kept`, or none.
    fn ruled_out(&mut self, column: Column, kept: Option<Row>, placed: &[Row]) {
        let position = self.position;
        let lost: Vec<Row> = position.rows(column).filter(|&row| Some(row) != kept).collect();
        for &row in &lost {
            let conflicts = position.matrix.conflicts(row);
            if let Some(&cause) = placed.iter().find(|&&cause| conflicts.contains(cause)) {
                self.arrow(&[cause], &[row], Inference::Weak);
            }
            self.mark([row], Mark::Off);
        }
        if let ([only], Some(kept)) = (&lost[..], kept) {
            self.arrow(&[*only], &[kept], Inference::Strong);
        }
    }
}
