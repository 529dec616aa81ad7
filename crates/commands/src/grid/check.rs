//! A report for whoever typed the puzzle in.

use std::collections::HashSet;

use grizzly::{Puzzle, Verdict};
use serde::{Serialize, Serializer};

use super::json::{Lines, lines};
use super::remarks::SEE_TRANSLATE;
use super::solver::solver;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;
use crate::words::solutions_up_to;

/// Asks whether a puzzle is unique, what is wrong if not, and which clues are redundant.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// The report.
#[derive(Debug)]
pub struct Checked<'p> {
    /// What the library found.
    pub check: grizzly::Check,
    puzzle: &'p Puzzle,
}

impl Request<Puzzle> for Check {
    type Record<'p> = Checked<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Checked<'p>, Error> {
        Ok(Checked { check: solver(host.settings()).check(puzzle)?, puzzle })
    }
}

#[derive(Serialize)]
struct Fields<'c> {
    status: &'static str,
    solution: Option<Lines<'c>>,
    solutions: u64,
    conflict: &'c [usize],
    droppable: &'c [usize],
    redundant: &'c [usize],
    certain: &'c [Vec<String>],
    open: Vec<OpenFields<'c>>,
    helpful: Option<&'c str>,
}

#[derive(Serialize)]
struct OpenFields<'c> {
    symbol: &'c str,
    with: &'c [String],
}

impl Serialize for Checked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let check = &self.check;
        let fields = Fields {
            status: check.verdict.name(),
            solution: check.verdict.solution().map(lines),
            solutions: check.solutions,
            conflict: &check.conflict,
            droppable: &check.droppable,
            redundant: &check.redundant,
            certain: &check.certain,
            open: check.open.iter().map(|(symbol, with)| OpenFields { symbol, with }).collect(),
            helpful: check.helpful.as_ref().map(|(clue, _)| clue.as_str()),
        };
        fields.serialize(serializer)
    }
}

impl Record for Checked<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        let check = &self.check;
        page.line(check.verdict.name());
        if check.verdict == Verdict::None {
            return self.write_conflict(page);
        }
        if let Some((clue, left)) = &check.helpful {
            self.write_what_is_open(page);
            page.line(&format!("The clue `{clue}` would leave {}.", solutions(*left)));
        }
        if check.redundant.is_empty() {
            page.line("No clue is redundant.");
        }
        write_list(
            "Redundant clues, of which any one can go",
            &self.clues(&check.redundant_numbers),
            page,
        );
    }

    fn status(&self) -> Status {
        match self.check.verdict {
            Verdict::Unique(_) => Status::Solved,
            Verdict::None | Verdict::Multiple(_) => Status::NoSolution,
        }
    }

    fn remark(&self) -> Option<String> {
        let is_in_doubt = self.status() != Status::Solved && self.puzzle.has_sentences();
        is_in_doubt.then(|| SEE_TRANSLATE.to_owned())
    }
}

impl Checked<'_> {
    fn write_conflict(&self, page: &mut Page<'_>) {
        let conflict = self.clues(&self.check.conflict_numbers);
        write_list("These clues cannot all hold, and each is needed for that", &conflict, page);
        let droppable = self.clues(&self.check.droppable_numbers);
        if droppable.is_empty() {
            page.line("No single clue can be dropped to mend it.");
        }
        write_list("Dropping any one of these would give a solution", &droppable, page);
    }

    fn write_what_is_open(&self, page: &mut Page<'_>) {
        let check = &self.check;
        page.line(&format!("It has {}.", solutions(check.solutions)));
        let certain: Vec<String> = check.certain.iter().map(|group| group.join(", ")).collect();
        if certain.is_empty() {
            page.line("No match is certain.");
        }
        write_list("Certain to go together", &certain, page);
        let options =
            |(symbol, with): &(String, Vec<String>)| format!("{symbol}: {}", with.join(" or "));
        let open: Vec<String> = check.open.iter().map(options).collect();
        write_list("Open", &open, page);
    }

    /// The clues that have these `numbers`, each with its number, line and comment.
    fn clues(&self, numbers: &[usize]) -> Vec<String> {
        let numbers: HashSet<usize> = numbers.iter().copied().collect();
        let numbered = self.puzzle.clues().zip(self.puzzle.clue_numbers());
        let chosen = numbered.filter(|(_, number)| numbers.contains(number));
        let quoted = chosen.map(|((line, text, comment), number)| match comment {
            Some(comment) => format!("clue {number}, line {line}: {text}  # {comment}"),
            None => format!("clue {number}, line {line}: {text}"),
        });
        quoted.collect()
    }
}

/// Writes items below a heading, if there are any.
fn write_list(heading: &str, items: &[String], page: &mut Page<'_>) {
    if !items.is_empty() {
        page.line(&format!("{heading}:"));
    }
    for item in items {
        page.line(&format!("  {item}"));
    }
}

fn solutions(count: u64) -> String {
    solutions_up_to(grizzly::Check::MOST_SOLUTIONS, count)
}
