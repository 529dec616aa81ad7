//! `grizzly check`: a report for whoever typed the puzzle in.

use cli::{Session, Status, counted};
use grizzly::{Check, Puzzle, Verdict};
use serde_json::json;

use crate::print::lines;
use crate::source::Source;

pub fn check(session: &Session, source: &Source) -> Status {
    source.each(
        session,
        |solver, puzzle| solver.check(puzzle),
        |_, puzzle, check| {
            if session.flags.json {
                let open: Vec<_> = check
                    .open
                    .iter()
                    .map(|(symbol, places)| json!({ "symbol": symbol, "with": places }))
                    .collect();
                session.say_json(&json!({
                    "status": check.verdict.name(),
                    "solution": check.verdict.solution().map(lines),
                    "solutions": check.solutions,
                    "conflict": check.conflict,
                    "droppable": check.droppable,
                    "redundant": check.redundant,
                    "certain": check.certain,
                    "open": open,
                    "helpful": check.helpful.as_ref().map(|(clue, _)| clue),
                }));
            } else {
                session.start_block();
                session.say(report(puzzle, &check));
            }
            if let Verdict::Unique(_) = check.verdict { Status::Solved } else { Status::NoSolution }
        },
    )
}

fn report(puzzle: &Puzzle, check: &Check) -> String {
    let section = |heading: &str, items: Vec<String>, otherwise: &str| {
        let lines: String = items.iter().map(|item| format!("  {item}\n")).collect();
        if items.is_empty() { format!("{otherwise}\n") } else { format!("{heading}:\n{lines}") }
    };
    let clues = |lines: &[usize]| {
        let chosen = puzzle.clues().filter(|(line, ..)| lines.binary_search(line).is_ok());
        chosen
            .map(|(line, text, comment)| {
                format!(
                    "line {line}: {text}{}",
                    comment.map_or(String::new(), |words| format!("  # {words}"))
                )
            })
            .collect()
    };
    let solutions = |count: u64| {
        counted(count, "solution") + if count == Check::MOST_SOLUTIONS { " or more" } else { "" }
    };
    let mut report = format!("{}\n", check.verdict.name());
    if check.verdict == Verdict::None {
        report += &section(
            "These clues cannot all hold, and each is needed for that",
            clues(&check.conflict),
            "",
        );
        return report
            + &section(
                "Dropping any one of these would give a solution",
                clues(&check.droppable),
                "No single clue can be dropped to mend it.",
            );
    }
    if let Some((clue, left)) = &check.helpful {
        report += &format!("It has {}.\n", solutions(check.solutions));
        report += &section(
            "Certain to go together",
            check.certain.iter().map(|group| group.join(", ")).collect(),
            "No match is certain.",
        );
        report += &section(
            "Open",
            check
                .open
                .iter()
                .map(|(symbol, places)| format!("{symbol}: {}", places.join(" or ")))
                .collect(),
            "",
        );
        report += &format!("The clue `{clue}` would leave {}.\n", solutions(*left));
    }
    report
        + &section(
            "Redundant clues, of which any one can go",
            clues(&check.redundant),
            "No clue is redundant.",
        )
}
