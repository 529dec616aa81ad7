//! Picks the field of a record that is to be tested, and gives its grids to the puzzles.

use super::field::{GridField, Grids};
use crate::read::sheet::roles::{Role, Source};
use crate::read::sheet::{Answer, Sheet};
use crate::text::ReadError;

const SEVERAL: &str = "this record has several answers; name the one to test `prediction`";
const OUT_OF_STEP: &str = "this record does not have one answer for each puzzle";

/// The grids to test, of `fields` that are no puzzles. Someone's attempt is tested rather than the
/// setter's solution. `None` if there is no field.
pub(super) fn choose(mut fields: Vec<GridField>) -> Option<Grids> {
    let at = (0..fields.len()).max_by_key(|&at| (fields[at].source(), !fields[at].is_gap()))?;
    let chosen = fields.remove(at);
    let best = chosen.source();
    // A full grid under an unknown name may be the attempt as well as the solution.
    let is_unknown = |field: &GridField| field.role == Role::Other && field.has_full();
    let is_rival = |field: &GridField| {
        field.source() == best || (is_unknown(field) && best != Some(Source::Solver))
    };
    let mut rivals = fields.into_iter().filter(|field| is_rival(field) && !field.is_gap());
    if rivals.all(|rival| rival.good().eq(chosen.good())) {
        return Some(chosen.grids);
    }
    let refuse = |grid: Result<Sheet, ReadError>| match grid {
        Ok(sheet) => Err(sheet.error(SEVERAL)),
        Err(error) => Err(ReadError::at_line(error.line(), SEVERAL)),
    };
    Some(chosen.grids.into_iter().map(refuse).collect())
}

/// The puzzles, each with its answer. One that has several answers stands once for each.
pub(super) fn pair(mut puzzles: Grids, answers: Grids) -> Grids {
    if let [Ok(_)] = puzzles[..] {
        puzzles.resize(answers.len(), puzzles[0].clone());
    }
    if answers.len() != puzzles.len() {
        for sheet in puzzles.iter_mut().flatten() {
            sheet.answer = Some(answer(Err(sheet.error(OUT_OF_STEP))));
        }
        return puzzles;
    }
    for (puzzle, grid) in puzzles.iter_mut().zip(answers) {
        if let Ok(sheet) = puzzle {
            sheet.answer = Some(answer(grid));
        }
    }
    puzzles
}

fn answer(grid: Result<Sheet, ReadError>) -> Box<Answer> {
    Box::new(Answer::of(grid))
}
