//! A report for a puzzle's setter.

use serde::{Serialize, Serializer};
use suds::{Candidate, Flaw, Puzzle, Verdict, WrongTotal};

use super::json::{Triple, VerdictFields, triple, triples};
use super::solver::solver;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;
use crate::words::{counted, solutions_up_to};

/// Asks whether a puzzle is unique, what is wrong if not, and which givens and rules are redundant.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// The report.
#[derive(Debug)]
pub struct Checked<'p> {
    /// What the library found.
    pub check: suds::Check,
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
    #[serde(flatten)]
    verdict: VerdictFields,
    solutions: u64,
    open: &'c [(usize, usize)],
    helpful: Option<Triple>,
    conflict: Vec<Triple>,
    redundant: Vec<Triple>,
    conflicting_rules: &'c [String],
    wrong_totals: Vec<TotalFields<'c>>,
    redundant_rules: &'c [String],
    unsettled_rules: &'c [String],
    candidates: Vec<Triple>,
    unsettled_candidates: Vec<Triple>,
    stored_solution_flaw: Option<String>,
}

#[derive(Serialize)]
struct TotalFields<'c> {
    place: &'c str,
    total: usize,
    expected: usize,
}

impl<'c> From<&'c WrongTotal> for TotalFields<'c> {
    fn from(wrong: &'c WrongTotal) -> Self {
        Self { place: &wrong.place, total: wrong.total, expected: wrong.expected }
    }
}

impl Serialize for Checked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let check = &self.check;
        let fields = Fields {
            verdict: VerdictFields::from(&check.verdict),
            solutions: check.solutions,
            open: &check.open,
            helpful: check.helpful.map(|(given, _)| triple(given)),
            conflict: triples(&check.conflict),
            redundant: triples(&check.redundant),
            conflicting_rules: &check.conflicting_rules,
            wrong_totals: check.wrong_totals.iter().map(TotalFields::from).collect(),
            redundant_rules: &check.redundant_rules,
            unsettled_rules: &check.unsettled_rules,
            candidates: triples(&check.candidates),
            unsettled_candidates: triples(&check.unsettled_candidates),
            stored_solution_flaw: check.stored_solution.as_ref().map(Flaw::to_string),
        };
        fields.serialize(serializer)
    }
}

impl Record for Checked<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        page.line(self.check.verdict.name());
        match self.check.verdict {
            Verdict::None => self.write_conflict(page),
            Verdict::Unique(_) | Verdict::Multiple(_) => self.write_findings(page),
        }
        match &self.check.stored_solution {
            Some(Flaw::Incomplete(why)) => {
                say(page, &format!("The stored solution is incomplete: {why}."));
            }
            Some(flaw) => say(page, &format!("The stored solution is wrong: {flaw}.")),
            None => {}
        }
    }

    fn status(&self) -> Status {
        match self.check.verdict {
            Verdict::Unique(_) => Status::Solved,
            Verdict::None | Verdict::Multiple(_) => Status::NoSolution,
        }
    }
}

impl Checked<'_> {
    fn write_conflict(&self, page: &mut Page<'_>) {
        let check = &self.check;
        for WrongTotal { place, total, expected, .. } in &check.wrong_totals {
            say(page, &format!("The sums that fill {place} total {total}, not {expected}."));
        }
        say(page, &self.conflict());
        list(page, &check.conflicting_rules);
        let blames_several = check.conflicting_rules.len() + check.conflict.len() > 1;
        if !check.unsettled_rules.is_empty() {
            say(page, "It would take too long to tell whether these are needed for that:");
            list(page, &check.unsettled_rules);
        } else if blames_several && !check.conflicting_rules.is_empty() {
            say(page, "Each is needed for that.");
        }
    }

    /// The sentence that any conflicting rules are listed under.
    fn conflict(&self) -> String {
        let givens = self.names(&self.check.conflict);
        let rules = match self.check.conflicting_rules.len() {
            0 if givens.is_empty() => {
                return "The houses and pencil marks allow no solution, whatever the givens."
                    .into();
            }
            0 => {
                return format!(
                    "These givens allow no solution together, and each is needed for that: {givens}"
                );
            }
            1 => "this rule allows",
            _ => "these rules allow",
        };
        if givens.is_empty() {
            format!("Whatever the givens, {rules} no solution:")
        } else {
            format!("With just {givens} given, {rules} no solution:")
        }
    }

    fn write_findings(&self, page: &mut Page<'_>) {
        if let Some((given, left)) = self.check.helpful {
            say(page, &self.open_cells());
            let given = self.puzzle.name(given);
            say(page, &format!("The given {given} would leave {}.", solutions(left)));
        }
        say(page, &self.redundant());
        self.write_redundant_rules(page);
        if !self.check.open.is_empty() {
            self.write_candidates(page);
        }
    }

    fn write_redundant_rules(&self, page: &mut Page<'_>) {
        let suds::Check { redundant_rules, unsettled_rules, solutions, .. } = &self.check;
        if !redundant_rules.is_empty() {
            say(page, "Redundant rules, of which any one can go:");
            list(page, redundant_rules);
        }
        if unsettled_rules.is_empty() {
            if redundant_rules.is_empty() && self.check.rule_count > 0 {
                say(page, "No rule is redundant.");
            }
        } else if *solutions == suds::Check::MOST_SOLUTIONS {
            say(page, "With so many solutions, redundant rules are not looked for.");
        } else {
            say(page, "It would take too long to tell whether these rules are redundant:");
            list(page, unsettled_rules);
        }
    }

    /// A grid of pencil marks, in columns.
    fn write_candidates(&self, page: &mut Page<'_>) {
        let suds::Check { candidates, unsettled_candidates, .. } = &self.check;
        let size = self.puzzle.givens().size();
        let symbol = |candidate: &Candidate| self.puzzle.symbol(candidate.digit);
        let gap = if candidates.iter().all(|it| symbol(it).len() == 1) { "" } else { "," };
        let in_one_cell = |a: &Candidate, b: &Candidate| a.row == b.row && a.column == b.column;
        let marks = |of_cell: &[Candidate]| Vec::from_iter(of_cell.iter().map(symbol)).join(gap);
        let cells = Vec::from_iter(candidates.chunk_by(in_one_cell).map(marks));
        let width = |column| cells.iter().skip(column).step_by(size).map(String::len).max();
        let widths = Vec::from_iter((0..size).filter_map(width));

        say(page, "The digits that some solution has in each cell:");
        for row in cells.chunks(size) {
            let padded = row.iter().zip(&widths).map(|(marks, &width)| format!("{marks:width$}"));
            page.line(format!("  {}", Vec::from_iter(padded).join(" ")).trim_end());
        }
        if !unsettled_candidates.is_empty() {
            let names = self.names(unsettled_candidates);
            say(
                page,
                &format!("It would take too long to tell whether these are possible: {names}"),
            );
        }
    }

    fn open_cells(&self) -> String {
        let name = |(row, column): &(usize, usize)| format!("r{row}c{column}");
        let cells: Vec<String> = self.check.open.iter().map(name).collect();
        format!(
            "It has {}, which differ in {}: {}",
            solutions(self.check.solutions),
            counted(cells.len(), "cell"),
            cells.join(" "),
        )
    }

    fn redundant(&self) -> String {
        if self.check.redundant.is_empty() {
            return "No given is redundant.".to_owned();
        }
        format!("Redundant givens, of which any one can go: {}", self.names(&self.check.redundant))
    }

    fn names(&self, givens: &[Candidate]) -> String {
        let names: Vec<String> =
            givens.iter().map(|&given| self.puzzle.name(given).to_string()).collect();
        names.join(" ")
    }
}

fn solutions(count: u64) -> String {
    solutions_up_to(suds::Check::MOST_SOLUTIONS, count)
}

fn say(page: &mut Page<'_>, sentence: &str) {
    page.paragraph(sentence, "", "  ");
}

/// Rule lines are not wrapped, so that they can be searched for and copied.
fn list(page: &mut Page<'_>, lines: &[String]) {
    for line in lines {
        page.line(&format!("  {line}"));
    }
}
