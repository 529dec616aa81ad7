//! What one [`Clue`] shows: that some of its candidates fit no filling, or that every filling has a
//! digit, which then leaves the cells that see all its places.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::model::{Cell, Digit};
use crate::reason::clue::{Clue, ClueId, Domains};
use crate::reason::deduction::{Deduction, Effect, Reason, RequiredDigit};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths};
use crate::reason::submatrix::RowSet;

/// One clue in one position.
struct Finder<'a> {
    position: &'a Position<'a>,
    id: ClueId,
    clue: &'a Clue,
}

/// The steps that are rated within `band`. A clue that is full can only be broken, so it is passed
/// over if the puzzle `is_solvable`.
pub fn find(
    position: &Position<'_>,
    band: &RangeInclusive<Tenths>,
    is_solvable: bool,
    findings: &mut Findings,
) {
    let Some(clues) = position.matrix.clues() else { return };
    for (id, clue) in clues.up_to(*band.end()) {
        let open = position.open_cells(clue).count();
        if open == 0 && is_solvable {
            continue;
        }
        let finder = Finder { position, id, clue };
        let is_wanted = |rating: &Rating, findings: &Findings| {
            band.contains(&rating.tenths) && findings.wants(rating.tenths)
        };
        if let Some(rating) = clue.rating(open).filter(|rating| is_wanted(rating, findings)) {
            finder.narrow(rating, findings);
        }
        let rating = clue.rating_of_required_digit(open);
        if let Some(rating) = rating.filter(|rating| is_wanted(rating, findings)) {
            finder.require_digits(rating, findings);
        }
    }
}

/// The live rows of a clue's cells that its test rules out.
pub fn eliminations(position: &Position<'_>, clue: &Clue) -> RowSet {
    let domains = position.domains(clue);
    match clue.narrow(&domains) {
        Some(narrowed) => position.matrix.rows_lost(clue, &domains, &narrowed),
        None => position.matrix.row_set([]),
    }
}

/// The other places for a required digit that conflict with all of its own.
pub fn seeing_all(position: &Position<'_>, required: &RequiredDigit) -> RowSet {
    let matrix = position.matrix;
    let seen = position.seen_by(required.rows(matrix));
    matrix.row_set(seen.iter().filter(|&row| matrix.digit(row) == Some(required.digit)))
}

/// Whether every filling of a clue has `digit` in one of `cells`.
pub fn requires(clue: &Clue, domains: &Domains, digit: Digit, cells: &[Cell]) -> bool {
    let mut without = domains.clone();
    for (digits, cell) in without.iter_mut().zip(&clue.cells) {
        if cells.contains(cell) {
            digits.remove(digit);
        }
    }
    clue.refutes(&without)
}

impl Finder<'_> {
    fn narrow(&self, rating: Rating, findings: &mut Findings) {
        let Self { position, id, clue } = *self;
        let matrix = position.matrix;
        let reason = Reason::Clue(id);
        let domains = position.domains(clue);
        let Some(narrowed) = clue.narrow(&domains) else {
            findings.add(Deduction { rating, effect: Effect::Contradiction, reason });
            return;
        };
        let has_narrowed = narrowed != domains;
        let mut open = position.open_cells(clue);
        // A sum gives its last cell, whatever the candidates there are.
        if let Some((place, cell)) = open.next()
            && open.next().is_none()
            && let Some(digit) = narrowed[place].single()
            && (has_narrowed || clue.as_sum().is_some())
        {
            let effect = Effect::Place(matrix.row(cell, digit));
            findings.add(Deduction { rating, effect, reason });
        } else if has_narrowed {
            findings.add_removal(rating, matrix.rows_lost(clue, &domains, &narrowed), || reason);
        }
    }

    fn require_digits(&self, rating: Rating, findings: &mut Findings) {
        let Self { position, id, clue } = *self;
        let domains = position.domains(clue);
        for digit in position.matrix.geometry().digits().iter() {
            let holders =
                position.open_cells(clue).filter(|&(place, _)| domains[place].contains(digit));
            let holders: Vec<Cell> = holders.map(|(_, cell)| cell).collect();
            if holders.len() < 2 || !requires(clue, &domains, digit, &holders) {
                continue;
            }
            let mut proved = position.matrix.row_set([]);
            for cells in self.seen_from_outside(digit, &holders) {
                let required = RequiredDigit { clue: id, digit, cells };
                let out = seeing_all(position, &required);
                if !out.is_subset(&proved) && requires(clue, &domains, digit, &required.cells) {
                    proved |= &out;
                    findings.add_removal(rating, out, || Reason::Required(required));
                }
            }
        }
    }

    /// All the `holders` of a digit, and then each two or more of them that some other place for
    /// that digit sees.
    fn seen_from_outside(&self, digit: Digit, holders: &[Cell]) -> Vec<Vec<Cell>> {
        let matrix = self.position.matrix;
        let mut parts = BTreeSet::new();
        for cell in matrix.geometry().cells() {
            let Some(row) = matrix.find_row(cell, digit) else { continue };
            if !self.position.live.contains(row) || holders.contains(&cell) {
                continue;
            }
            let is_seen =
                |&holder: &Cell| matrix.conflicts(row).contains(matrix.row(holder, digit));
            let seen: Vec<Cell> = holders.iter().copied().filter(is_seen).collect();
            if (2..holders.len()).contains(&seen.len()) {
                parts.insert(seen);
            }
        }
        std::iter::once(holders.to_vec()).chain(parts).collect()
    }
}
