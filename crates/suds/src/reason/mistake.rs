//! Finds the first of a player's entries or pencil marks that is wrong, and says why it is.

use super::advice::{Advice, Hint};
use super::attempt::{Attempt, Note};
use crate::model::{Area, BLANK, Candidate, Cell, Mark, Picture, Placement, Shade};
use crate::solve::{Halt, Solver, Verdict};

/// An entry that changes a given, or else one that the setter's pencil marks do not allow.
pub(super) fn against_the_setter(attempt: &Attempt) -> Option<Advice> {
    let puzzle = &attempt.puzzle;
    if let Some(entry) = attempt.entries().find(|entry| puzzle.givens.get(entry.cell) != BLANK) {
        let cell = puzzle.geometry().cell_name(entry.cell);
        let given = puzzle.symbol(puzzle.givens.get(entry.cell));
        return Some(wrong_entry(attempt, entry, Some(format!("{cell} is given as {given}"))));
    }
    let entry =
        attempt.entries().find(|entry| !puzzle.allowed(entry.cell).contains(entry.digit))?;
    Some(wrong_entry(attempt, entry, Some("the puzzle's pencil marks rule it out".to_owned())))
}

/// The note to blame, for an attempt that has no solution. `None` if its puzzle has none either.
pub(super) fn to_blame(solver: &Solver<'_>, attempt: &Attempt) -> Result<Option<Advice>, Halt> {
    let verdict = solver.judge(&attempt.puzzle)?;
    let index = match &verdict {
        Verdict::None => return Ok(None),
        Verdict::Unique(solution) => {
            attempt.notes.iter().take_while(|note| note.fits(solution)).count()
        }
        Verdict::Multiple(_) => most_notes_with_a_solution(solver, attempt)?,
    };
    // Among several solutions, a note may be wrong only beside others.
    let unless_unique = |why: &str| matches!(verdict, Verdict::Multiple(_)).then(|| why.to_owned());
    Ok(Some(match attempt.notes[index] {
        Note::Entry(entry) => {
            let earlier = unless_unique("no solution has it, with the entries before it");
            let mut advice = wrong_entry(attempt, entry, earlier);
            if let Some(clash) = attempt.state().clash_with(entry) {
                advice.why = Some(clash.to_string());
                for other in clash.givens.into_iter().filter(|&other| other != entry) {
                    advice.picture.mark(other, Mark::Pattern);
                }
            } else if let Some(breach) = breach(attempt, index, entry) {
                advice.why = Some(breach);
            }
            advice
        }
        Note::Marks(cell, _) => {
            let why = unless_unique("no solution fits both them and the cells before them");
            wrong_marks(attempt, cell, why)
        }
    }))
}

/// Bisects, since each try is a search.
fn most_notes_with_a_solution(solver: &Solver<'_>, attempt: &Attempt) -> Result<usize, Halt> {
    let mut solvable = 0;
    let mut unsolvable = attempt.notes.len();
    while solvable + 1 < unsolvable {
        let middle = solvable.midpoint(unsolvable);
        match solver.judge(&attempt.trusting(middle))? {
            Verdict::None => unsolvable = middle,
            Verdict::Unique(_) | Verdict::Multiple(_) => solvable = middle,
        }
    }
    Ok(solvable)
}

/// A rule that the first wrong entry breaks at sight, such as the sum of a cage that it fills. It
/// may do so only together with later entries.
fn breach(attempt: &Attempt, index: usize, entry: Placement) -> Option<String> {
    let rules = &attempt.puzzle.rules;
    rules.breach(&attempt.trusting(index + 1).givens).or_else(|| {
        let grid = attempt.state().givens;
        let mut without = grid.clone();
        without.set(entry.cell, BLANK);
        let mut kept_without = rules.iter().filter(|rule| rule.breach(&without).is_none());
        kept_without.find_map(|rule| rule.breach(&grid))
    })
}

fn wrong_entry(attempt: &Attempt, entry: Placement, why: Option<String>) -> Advice {
    // Candidates that follow from a wrong entry would only mislead.
    let mut picture = Picture::of_grid(attempt.state().givens);
    picture.mark(entry, Mark::Eliminated);
    let hint = Hint::WrongEntry(Candidate::new(attempt.puzzle.geometry(), entry));
    Advice { hint, why, picture }
}

fn wrong_marks(attempt: &Attempt, cell: Cell, why: Option<String>) -> Advice {
    let geometry = attempt.puzzle.geometry();
    let mut picture = attempt.picture();
    picture.areas.push(Area { cells: vec![cell], shade: Shade::Contradiction });
    let hint = Hint::WrongMarks(geometry.row_of(cell) + 1, geometry.column_of(cell) + 1);
    Advice { hint, why, picture }
}
