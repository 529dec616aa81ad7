//! Writes a puzzle as a link to play.

use serde::Serialize;
use suds::{Puzzle, Verdict};

use super::solver::solver;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

/// Asks for a link that opens the puzzle in SudokuPad.
#[derive(Clone, Debug, Default)]
pub struct Link {
    /// It takes the place of the puzzle's own.
    pub title: Option<String>,
    /// Whether to solve the puzzle, so that the site can tell a player whether they are right.
    pub solution: bool,
}

/// The link.
#[derive(Debug, Serialize)]
pub struct Linked {
    link: String,
    /// What was found, if the puzzle was to be solved and has no single solution.
    #[serde(skip)]
    fault: Option<&'static str>,
}

impl Link {
    /// The link to a puzzle whose solution is known.
    pub fn of_solved(&self, puzzle: &Puzzle, solution: &suds::Grid) -> Linked {
        let link = puzzle.to_link(self.title.as_deref(), self.solution.then_some(solution));
        Linked { link, fault: None }
    }

    fn of_unsolved(&self, puzzle: &Puzzle, fault: Option<&'static str>) -> Linked {
        Linked { link: puzzle.to_link(self.title.as_deref(), None), fault }
    }
}

impl Request<Puzzle> for Link {
    type Record<'p> = Linked;

    fn run(&self, puzzle: &Puzzle, host: &impl Host) -> Result<Linked, Error> {
        if !self.solution {
            return Ok(self.of_unsolved(puzzle, None));
        }
        Ok(match solver(host.settings()).judge(puzzle)? {
            Verdict::Unique(solution) => self.of_solved(puzzle, &solution),
            Verdict::Multiple(_) => self.of_unsolved(puzzle, Some("several solutions")),
            Verdict::None => self.of_unsolved(puzzle, Some("no solution")),
        })
    }
}

impl Record for Linked {
    fn write_text(&self, page: &mut Page<'_>) {
        page.line(&self.link);
    }

    fn is_block(&self) -> bool {
        false
    }

    fn remark(&self) -> Option<String> {
        self.fault.map(|fault| format!("it has {fault}, so none was put in its link"))
    }

    fn status(&self) -> Status {
        if self.fault.is_some() { Status::NoSolution } else { Status::Solved }
    }
}
