//! Chooses the words for each kind of [`Reason`].

use super::repeats::closed_rivals;
use super::terms::{Terms, capitalised};
use super::{chains, clues, colouring, deadly, subsets, suppositions, wings};
use crate::encode::Phrases;
use crate::model::Grid;
use crate::puzzle::Puzzle;
use crate::reason::deduction::{Deduction, Effect, Reason};
use crate::reason::detail::Detail;
use crate::reason::position::Position;
use crate::reason::submatrix::RowSet;

const TOO_LONG: &str =
    "No argument short enough to read was found here. A search of all possibilities";

/// A deduction in a few sentences, and its nested suppositions. The digits of `reached` are placed.
pub(in crate::reason) fn describe(
    puzzle: &Puzzle,
    position: &Position<'_>,
    reached: &Grid,
    deduction: &Deduction,
) -> Detail {
    let terms = Terms {
        phrases: Phrases::new(puzzle),
        position,
        rules: &puzzle.rules,
        symbols: puzzle.givens.symbols,
    };
    let matrix = position.matrix;
    match (&deduction.effect, &deduction.reason) {
        (Effect::Remove(out), reason) => removal(&terms, out, reason),
        (&Effect::Place(row), &Reason::Column(column)) => {
            let only_row = terms.phrases.only_row(matrix.column_id(column), matrix.row_id(row));
            let rivals = closed_rivals(&terms, puzzle, reached, column);
            Detail::plain(format!("{}.{rivals}", capitalised(&only_row)))
        }
        (Effect::Contradiction, &Reason::Column(column)) => {
            let rivals = closed_rivals(&terms, puzzle, reached, column);
            Detail::plain(format!("{}, so there is no solution.{rivals}", terms.no_row(column)))
        }
        (&Effect::Place(row), &Reason::Clue(clue)) => {
            Detail::plain(clues::last_cell(&terms, clue, row))
        }
        (Effect::Contradiction, &Reason::Clue(clue)) => Detail::plain(clues::broken(&terms, clue)),
        (Effect::Contradiction, Reason::BruteForce) => {
            Detail::plain(format!("{TOO_LONG} shows that there is no solution."))
        }
        _ => unreachable!("only a column or a clue places a row or fails"),
    }
}

fn removal(terms: &Terms<'_>, out: &RowSet, reason: &Reason) -> Detail {
    Detail::plain(match reason {
        Reason::Column(column) => subsets::locked_candidates(terms, *column, out),
        Reason::Cover { bases, covers } => subsets::subset(terms, bases, covers, out),
        Reason::Finned(fish) => subsets::finned_fish(terms, fish, out),
        Reason::Colouring(colours) => colouring::colouring(terms, colours, out),
        Reason::RemotePair(path) => colouring::remote_pair(terms, path, out),
        Reason::SueDeCoq(pattern) => subsets::sue_de_coq(terms, pattern, out),
        Reason::Wing(wing) => wings::wing(terms, wing, out),
        Reason::Deadly { pattern, guards, escape } => {
            deadly::deadly(terms, pattern, guards, escape, out)
        }
        Reason::Chain(links) => chains::chain(terms, links, out),
        Reason::Loop(links) => chains::continuous_loop(terms, links, out),
        Reason::Forcing { column, branches } => {
            chains::forcing_chain(terms, *column, branches, out)
        }
        &Reason::Clue(clue) => clues::narrowing(terms, clue, out),
        Reason::BruteForce => {
            let matrix = terms.matrix();
            let cells =
                matrix.cells_of(out.iter()).into_iter().map(|cell| matrix.cell_column(cell));
            let left = &terms.position.rows_of_all(cells) - out;
            format!("{TOO_LONG} shows that {}.", terms.some(&Vec::from_iter(left.iter())))
        }
        Reason::Confined(column, required) => clues::confined_digit(terms, *column, required, out),
        Reason::Required(required) => clues::required_digit(terms, required, out),
        Reason::Supposition(proof) => return suppositions::supposition(terms, proof),
    })
}
