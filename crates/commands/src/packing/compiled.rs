//! The steps that every search of a puzzle takes: cheap reasons, the search itself, and then a colouring.

use std::ops::ControlFlow;

use dlx_core::{Search, Symmetries};
use polly::{Cover, Obstacle, Packing, Puzzle};

use crate::error::Error;
use crate::host::Host;
use crate::outcome::Outcome;
use crate::record::{Record, Status};
use crate::search::search;
use crate::words::counted;

/// A matrix with more rows is not weighed just to say why it has no solution, which could take a second.
const MOST_ROWS_TO_WEIGH: usize = 20_000;

/// How a search of a puzzle ended.
pub(super) struct Searched<'p> {
    pub outcome: Outcome,
    /// Why there is no packing, if that can be said.
    pub obstacle: Option<Obstacle<'p>>,
    /// The number of the puzzle's symmetries, unless it needed no search.
    pub symmetries: Option<usize>,
}

/// Which packings to look for.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub limit: Option<u64>,
    pub has_every_image: bool,
}

impl Scope {
    /// Has `ask` put its question to a search, unless it is plain that there is no packing.
    pub fn search<'p>(
        self,
        puzzle: &'p Puzzle,
        host: &impl Host,
        ask: impl FnOnce(Search<'_>, &Cover<'p>) -> Outcome,
    ) -> Result<Searched<'p>, Error> {
        if let Some(obstacle) = puzzle.area_obstacle() {
            return Ok(Searched::ruled_out(obstacle));
        }
        let cover = puzzle.cover()?;
        if let Some(obstacle) = cover.fit_obstacle() {
            return Ok(Searched::ruled_out(obstacle));
        }
        let symmetries = cover.symmetries();
        let whole = search(cover.matrix(), self.limit, host).symmetries(&symmetries);
        let mut outcome = ask(whole.up_to_symmetry(!self.has_every_image), &cover);
        outcome.method = Some(method(&cover, &symmetries, outcome.method.take()));
        let has_none = outcome.status() == Status::NoSolution;
        let obstacle = has_none.then(|| colouring(&cover, &outcome, host)).flatten();
        let outcome = outcome.explained(|| Some(why_none(obstacle.as_ref())));
        Ok(Searched { outcome, obstacle, symmetries: Some(symmetries.order()) })
    }
}

/// Up to `limit` packings that are not images of each other. It fails if the host stops it.
pub(super) fn first_packings<'p>(
    puzzle: &'p Puzzle,
    limit: u64,
    host: &impl Host,
) -> Result<(Vec<Packing<'p>>, Searched<'p>), Error> {
    let mut packings = Vec::new();
    let scope = Scope { limit: Some(limit), has_every_image: false };
    let searched = scope.search(puzzle, host, |search, cover| {
        let keep = |rows: &[usize]| {
            packings.push(cover.packing(rows));
            ControlFlow::Continue(())
        };
        search.for_each(keep).into()
    })?;
    if !searched.outcome.finished {
        return Err(Error::Stopped { so_far: counted(packings.len(), "solution") });
    }
    Ok((packings, searched))
}

impl<'p> Searched<'p> {
    fn ruled_out(obstacle: Obstacle<'p>) -> Self {
        let outcome = Outcome::refuted(why_none(Some(&obstacle)));
        Self { outcome, obstacle: Some(obstacle), symmetries: None }
    }
}

fn colouring<'p>(cover: &Cover<'p>, outcome: &Outcome, host: &impl Host) -> Option<Obstacle<'p>> {
    let matrix = cover.matrix();
    cover.colouring_obstacle(|| match &outcome.certificate {
        None if matrix.rows() <= MOST_ROWS_TO_WEIGH => {
            search(matrix, None, host).certificate().ok()?
        }
        found => found.clone(),
    })
}

/// The words that follow "no solution:".
fn reason(obstacle: Option<&Obstacle<'_>>) -> String {
    obstacle.map_or("every way to place the pieces fails".to_owned(), Obstacle::to_string)
}

/// The [`reason`], as sentences of its own.
pub(super) fn in_sentences(obstacle: Option<&Obstacle<'_>>) -> String {
    format!("There is no solution: {}.", reason(obstacle).trim_end_matches('.'))
}

/// The [`reason`], above its picture if it has one.
fn why_none(obstacle: Option<&Obstacle<'_>>) -> String {
    match obstacle.and_then(Obstacle::picture) {
        Some(picture) => format!("{}\n\n{}", reason(obstacle), picture.trim_end()),
        None => reason(obstacle),
    }
}

/// What was searched, and then what the search itself has to tell.
fn method(cover: &Cover<'_>, symmetries: &Symmetries, of_search: Option<String>) -> String {
    let placements = counted(cover.matrix().rows(), "placement");
    let own = match symmetries.order() {
        1 => format!("{placements}, and no symmetry"),
        order => format!("{placements}, and {order} symmetries"),
    };
    match of_search {
        Some(more) => format!("{own}; {more}"),
        None => own,
    }
}
