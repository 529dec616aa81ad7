//! `suds check`: a report for a puzzle's setter.

use cli::{Session, Status, counted};
use serde_json::json;
use suds::{Candidate, Check, Grid, Halt, Puzzle, Solver, Verdict};

use crate::explain::{triple, triples};

pub fn check(session: &Session, solver: Solver<'_>, puzzle: &Puzzle) -> Result<Status, Halt> {
    let check = solver.check(puzzle)?;
    if session.flags.json {
        session.say_json(&json!({
            "status": check.verdict.name(),
            "solution": check.verdict.solution().map(Grid::to_line),
            "solutions": check.solutions,
            "open": check.open,
            "helpful": check.helpful.map(|(given, _)| triple(given)),
            "conflict": triples(&check.conflict),
            "redundant": triples(&check.redundant),
        }));
    } else {
        session.start_block();
        report(puzzle, &check).iter().for_each(|line| session.say(session.wrap(line, "", "  ")));
    }
    Ok(if let Verdict::Unique(_) = check.verdict { Status::Solved } else { Status::NoSolution })
}

fn report(puzzle: &Puzzle, check: &Check) -> Vec<String> {
    let names = |givens: &[Candidate]| {
        givens.iter().map(|&given| puzzle.name(given).to_string()).collect::<Vec<_>>().join(" ")
    };
    let solutions = |count: u64| {
        counted(count, "solution") + if count == Check::MOST_SOLUTIONS { " or more" } else { "" }
    };
    let mut lines = vec![check.verdict.name().to_owned()];
    if check.verdict == Verdict::None {
        lines.push(if check.conflict.is_empty() {
            "The rules and pencil marks allow no solution, whatever the givens.".to_owned()
        } else {
            format!(
                "These givens allow no solution together, and each is needed for that: {}",
                names(&check.conflict)
            )
        });
        return lines;
    }
    if let Some((given, left)) = check.helpful {
        let open: Vec<String> =
            check.open.iter().map(|(row, column)| format!("r{row}c{column}")).collect();
        lines.push(format!(
            "It has {}, which differ in {}: {}",
            solutions(check.solutions),
            counted(open.len(), "cell"),
            open.join(" ")
        ));
        lines.push(format!("The given {} would leave {}.", puzzle.name(given), solutions(left)));
    }
    lines.push(if check.redundant.is_empty() {
        "No given is redundant.".to_owned()
    } else {
        format!("Redundant givens, of which any one can go: {}", names(&check.redundant))
    });
    lines
}
