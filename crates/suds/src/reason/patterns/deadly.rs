//! Unique rectangles, longer loops, and the bivalue universal grave (BUG).
//!
//! A *deadly pattern* is two candidates in each of some cells, such that every column has two of them
//! or none. If a solution took only those, the other half would be a second solution. So in a puzzle
//! known to have one solution, a *guard* is in: one of the other candidates of those cells.

use super::subsets::subsets;
use crate::reason::bit_set::{BitSet, ones};
use crate::reason::deduction::{Escape, Findings, Reason, Tenths};
use crate::reason::position::Position;
use crate::reason::submatrix::Row;
use crate::rules::{Cell, Digits, bit, digits_of};

const LONGEST_LOOP: usize = 10;

pub fn loops(position: &Position<'_>, found: &mut Findings) {
    let candidates = position.candidates();
    for (cell, &pair) in
        candidates.iter().enumerate().filter(|(_, digits)| digits.count_ones() == 2)
    {
        extend(position, &candidates, pair, &mut vec![cell], found);
    }
}

/// Follows cells that could hold `pair`, each in a house with the one before.
fn extend(
    position: &Position<'_>,
    candidates: &[Digits],
    pair: Digits,
    path: &mut Vec<Cell>,
    found: &mut Findings,
) {
    let matrix = position.matrix;
    let row = |cell: Cell| matrix.row(cell, pair.ilog2() as u8 + 1);
    let last = row(path[path.len() - 1]);
    if path.len() >= 4
        && path.len().is_multiple_of(2)
        && matrix.conflicts[last].contains(row(path[0]))
    {
        let pattern = matrix.set(
            path.iter().flat_map(|&cell| digits_of(pair).map(move |digit| matrix.row(cell, digit))),
        );
        if is_deadly(position, &pattern) {
            let (technique, rating) = if path.len() == 4 {
                ("unique rectangle", 45)
            } else {
                ("unique loop", 43 + path.len() as Tenths / 2)
            };
            return escapes(position, candidates, &pattern, (technique, [rating, rating]), found);
        }
    }
    let guarded = path.iter().filter(|&&cell| candidates[cell] != pair).count();
    for (next, _) in
        matrix.conflicts[last].intersection(&position.live).filter_map(|row| matrix.candidate(row))
    {
        // A loop is found from its first cell without guards, and cells an even way apart hold one digit.
        let fits = candidates[next] & pair == pair
            && if candidates[next] == pair { next > path[0] } else { guarded < 2 };
        let clashes = || {
            path.iter()
                .rev()
                .skip(1)
                .step_by(2)
                .any(|&cell| matrix.conflicts[row(cell)].contains(row(next)))
        };
        if fits && path.len() < LONGEST_LOOP && !path.contains(&next) && !clashes() {
            path.push(next);
            extend(position, candidates, pair, path, found);
            path.pop();
        }
    }
}

pub fn find_bug(position: &Position<'_>, found: &mut Findings) {
    let matrix = position.matrix;
    let is_guard = |&row: &Row| matrix.columns_of(row).all(|column| position.size(column) > 2);
    let pattern = matrix.set(position.live.iter().filter(|row| !is_guard(row)));
    let is_pair =
        |(column, _)| position.rows(column).filter(|&row| pattern.contains(row)).count() == 2;
    if matrix.rules.cages.is_empty()
        && position.open().all(is_pair)
        && is_deadly(position, &pattern)
    {
        escapes(position, &position.candidates(), &pattern, ("BUG", [56, 57]), found);
    }
}

/// Optional columns count too, so this holds under any variant.
fn is_deadly(position: &Position<'_>, pattern: &BitSet) -> bool {
    let rows = position.matrix.rules.rows();
    let mut columns: Vec<usize> =
        pattern.iter().flat_map(|row| &rows[position.matrix.rows[row].id]).copied().collect();
    columns.sort_unstable();
    columns.chunk_by(|a, b| a == b).all(|same| same.len() == 2)
}

/// What the guards rule out. The ratings are for guards in one cell, and in several.
fn escapes(
    position: &Position<'_>,
    candidates: &[Digits],
    pattern: &BitSet,
    (technique, ratings): (&'static str, [Tenths; 2]),
    found: &mut Findings,
) {
    let matrix = position.matrix;
    let cells_of = |rows: &BitSet| {
        let mut cells: Vec<Cell> =
            rows.iter().filter_map(|row| Some(matrix.candidate(row)?.0)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    };
    let guards = &matrix
        .set(cells_of(pattern).into_iter().flat_map(|cell| position.rows(matrix.column(cell))))
        - pattern;
    let guarded = cells_of(&guards);
    let Some(&rating) = ratings.get(usize::from(guarded.len() > 1)).filter(|_| !guarded.is_empty())
    else {
        return;
    };
    let mut report = |rating, out, escape| {
        found.remove(technique, rating, out, || Reason::Deadly {
            pattern: pattern.clone(),
            guards: guards.clone(),
            escape,
        });
    };
    report(rating, position.seen_by(guards.iter()), Escape::Direct);

    let [a, b] = guarded[..] else { return };
    let extra = guards
        .iter()
        .filter_map(|row| matrix.digit(row))
        .fold(0, |digits, digit| digits | bit(digit));
    let own = &matrix.set([a, b].into_iter().flat_map(|cell| position.rows(matrix.column(cell))))
        - &guards;
    for (house, cells) in matrix
        .rules
        .houses
        .iter()
        .map(|house| &house.cells)
        .enumerate()
        .filter(|(_, cells)| cells.contains(&a) && cells.contains(&b))
    {
        for digit in digits_of(candidates[a] & candidates[b] & !extra) {
            let column = matrix.column(matrix.rules.column(house, digit));
            if position.size(column) == 2 {
                report(rating, &own - &matrix.columns[column].rows, Escape::Conjugate(column));
            }
        }
        // The guards take the place of cell `a`.
        let masks: Vec<u32> = cells
            .iter()
            .map(|&cell| {
                if cell == a {
                    extra
                } else if cell == b {
                    0
                } else {
                    candidates[cell]
                }
            })
            .collect();
        for count in 2..=4 {
            subsets(&masks, count, count, &mut |chosen, digits| {
                let members = || ones(chosen).map(|index| cells[index]);
                if members().any(|cell| cell == a) {
                    let others = cells
                        .iter()
                        .filter(|&&cell| cell != b && members().all(|member| member != cell));
                    let out = matrix.set(others.flat_map(|&cell| {
                        digits_of(candidates[cell] & digits)
                            .map(move |digit| matrix.row(cell, digit))
                    }));
                    let cells = members()
                        .filter(|&cell| cell != a)
                        .map(|cell| matrix.column(cell))
                        .collect();
                    report(rating + count as Tenths - 1, out, Escape::Subset { house, cells });
                }
            });
        }
    }
}
