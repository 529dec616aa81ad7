//! Suppositions: place a row, draw the singles that follow, and reach a column with no row.
//!
//! Where singles run out, further suppositions nested inside rule more rows out. With enough depth
//! this refutes any row that is in no solution, so it is the ladder's last rung.

use std::collections::VecDeque;

use crate::reason::bit_set::BitSet;
use crate::reason::deduction::{Findings, Move, Reason, Supposition, for_length};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row};
use crate::rules::Digit;
use crate::{Halt, Solver};

/// Nested suppositions are costly to find, so the best of the first few is taken.
const ENOUGH_NESTED: usize = 12;

/// Suppositions that follow only the supposed digit, or that follow everything.
pub fn simple(position: &Position<'_>, targets: &BitSet, one_digit: bool, found: &mut Findings) {
    let (technique, base) = if one_digit { ("nishio", 75) } else { ("supposition", 85) };
    for row in targets.iter() {
        let mut trial = Trial::new(position, row, position.matrix.digit(row).filter(|_| one_digit));
        if let Some(empty) = trial.draw_singles().filter(|_| !one_digit || trial.digit.is_some()) {
            let proof = trial.proof(empty);
            found.remove(
                technique,
                base + for_length(proof.length),
                position.matrix.set([row]),
                || Reason::Supposition(proof),
            );
        }
    }
}

/// The shallowest nested suppositions that refute a target. No target may be in a solution.
pub fn nested(
    position: &Position<'_>,
    targets: &BitSet,
    solver: Solver<'_>,
    found: &mut Findings,
) -> Result<(), Halt> {
    let mut count = 0;
    for depth in (1..).take_while(|_| !targets.is_empty()) {
        for row in
            scarcest_first(position, usize::MAX).into_iter().filter(|&row| targets.contains(row))
        {
            if let Some(proof) = refute(position, row, depth, solver)? {
                let rating =
                    90 + 5 * depth.min(8) as u8 + for_length(proof.length).saturating_sub(5);
                found.remove("nested supposition", rating, position.matrix.set([row]), || {
                    Reason::Supposition(proof)
                });
                count += 1;
            }
            if count == ENOUGH_NESTED {
                break;
            }
        }
        if count > 0 {
            break;
        }
    }
    Ok(())
}

/// The live rows of columns with up to `widest` rows, those of small columns first.
fn scarcest_first(position: &Position<'_>, widest: usize) -> Vec<Row> {
    let scarcity = |row: Row| {
        position.matrix.columns_of(row).map(|column| position.size(column)).min().unwrap_or(0)
    };
    let mut rows: Vec<_> = position.live.iter().map(|row| (scarcity(row), row)).collect();
    rows.sort_unstable();
    rows.iter()
        .take_while(|&&(size, _)| size <= widest.max(rows[0].0))
        .map(|&(_, row)| row)
        .collect()
}

fn refute(
    position: &Position<'_>,
    row: Row,
    depth: usize,
    solver: Solver<'_>,
) -> Result<Option<Supposition>, Halt> {
    let mut trial = Trial::new(position, row, None);
    if let Some(empty) = trial.draw_singles() {
        return Ok(Some(trial.proof(empty)));
    }
    if depth == 0 {
        return Ok(None);
    }
    loop {
        solver.proceed()?;
        // The shortest refutations are used first. Each may shorten the others, or make them needless.
        let mut refutable = Vec::new();
        for row in scarcest_first(&trial.position, if depth == 1 { usize::MAX } else { 2 }) {
            refutable.extend(
                refute(&trial.position, row, 0, solver)?.map(|proof| (proof.length, row, 0)),
            );
        }
        for row in scarcest_first(&trial.position, 2).into_iter().filter(|_| depth > 1) {
            if refutable.is_empty() && refute(&trial.position, row, depth - 1, solver)?.is_some() {
                refutable.push((0, row, depth - 1));
            }
        }
        refutable.sort_unstable();
        if refutable.is_empty() {
            return Ok(None);
        }
        for (_, row, depth) in refutable {
            if trial.position.live.contains(row)
                && let Some(proof) = refute(&trial.position, row, depth, solver)?
            {
                trial.position.remove(row, &mut |column| trial.scarce.push_back(column));
                trial.moves.push((Move::Refuted(proof), position.matrix.set([row])));
                if let Some(empty) = trial.draw_singles() {
                    return Ok(Some(trial.proof(empty)));
                }
            }
        }
    }
}

struct Trial<'n> {
    position: Position<'n>,
    row: Row,
    /// The only digit to follow, if there is one.
    digit: Option<Digit>,
    /// What the supposed row itself ruled out.
    first_out: BitSet,
    /// Each move, with what it ruled out.
    moves: Vec<(Move, BitSet)>,
    scarce: VecDeque<Column>,
}

impl<'n> Trial<'n> {
    fn new(position: &Position<'n>, row: Row, digit: Option<Digit>) -> Self {
        let (mut position, mut scarce) = (position.clone(), VecDeque::with_capacity(64));
        let first_out = position.place(row, &mut |column| scarce.push_back(column));
        Self { position, row, digit, first_out, moves: Vec::new(), scarce }
    }

    /// Places singles, nearest first, until a column is empty or none is left.
    fn draw_singles(&mut self) -> Option<Column> {
        let (matrix, digit) = (self.position.matrix, self.digit);
        let follows = |column: Column| {
            let facts = &matrix.columns[column];
            digit.is_none()
                || facts.kind.is_house()
                    && facts.rows.iter().next().and_then(|row| matrix.digit(row)) == digit
        };
        let mut checked = 0;
        loop {
            let fresh = self.scarce.iter().skip(checked).copied();
            if let Some(empty) = fresh
                .filter(|&column| self.position.size(column) == 0)
                .find(|&column| follows(column))
            {
                return Some(empty);
            }
            let column = self.scarce.pop_front()?;
            checked = self.scarce.len();
            if self.position.size(column) == 1 && follows(column) {
                let row = self.position.rows(column).next()?;
                let out = self.position.place(row, &mut |column| self.scarce.push_back(column));
                self.moves.push((Move::Only(column, row), out));
            }
        }
    }

    /// Keeps only the moves that the contradiction rests on.
    fn proof(self, empty: Column) -> Supposition {
        let matrix = self.position.matrix;
        let (mut needs, mut moves, mut length) =
            (matrix.columns[empty].rows.clone(), Vec::new(), 1);
        for (step, out) in self.moves.into_iter().rev() {
            let used = needs.intersection(&out).count();
            if used == 0 {
                continue;
            }
            needs -= &out;
            length += used;
            match &step {
                Move::Only(column, row) => {
                    needs |= &matrix.columns[*column].rows;
                    needs.remove(*row);
                    length += 1;
                }
                Move::Refuted(inner) => {
                    needs |= &inner.needs;
                    length += inner.length;
                }
            }
            moves.push(step);
        }
        moves.reverse();
        length += needs.intersection(&self.first_out).count();
        // Even a row that was out before need not have been, if the supposed row conflicts with it.
        needs -= &matrix.conflicts[self.row];
        Supposition { row: self.row, moves, empty, needs, length }
    }
}
