//! `suds -v` and `suds hint`: reasoning, as text or JSON.

use cli::{Session, Status, Style, counted};
use serde_json::{Value, json};
use suds::{Candidate, Detail, Explanation, Grid, Halt, Hint, Puzzle, Solver, Step, Verdict};

use crate::print::{self, Printer};

/// Steps from this rating up are drawn, where there is colour to show their pattern.
const DRAWN: f64 = 3.0;
const ARROWS: &str =
    "In a chain, each digit is then the only choice left in the place in brackets.";

/// Prints the reasoning and then the solution. `unfold` shows nested suppositions.
pub fn explain(
    session: &Session,
    solver: Solver<'_>,
    name: &str,
    printer: &Printer<'_>,
    unfold: bool,
) -> Result<Status, Halt> {
    let explanation = solver.explain(printer.puzzle)?;
    let Explanation { verdict, steps, reached, .. } = &explanation;
    if session.flags.json {
        let solution = verdict.solution().map(Grid::to_line);
        session.say_json(
            &json!({ "status": verdict.name(), "solution": solution, "steps": steps_json(steps) }),
        );
        return Ok(status(session, name, verdict));
    }
    print_steps(session, printer.puzzle, steps, unfold);
    if let Verdict::Multiple(_) = verdict {
        let open = reached.digits().iter().filter(|&&digit| digit == 0).count();
        session.start_block();
        session.say(format!(
            "Logic ends here, with {} open: the puzzle has multiple solutions.\n",
            counted(open, "cell")
        ));
    }
    if *verdict != Verdict::None {
        session.start_block();
        session.say(printer.render(reached));
    }
    Ok(status(session, name, verdict))
}

pub fn hint(
    session: &Session,
    solver: Solver<'_>,
    name: &str,
    puzzle: &Puzzle,
) -> Result<Status, Halt> {
    let (text, mut report, status) = match solver.hint(puzzle)? {
        Hint::WrongEntry(entry) => {
            let text =
                format!("Your entry {} is wrong. Take it out, and ask again.", puzzle.name(entry));
            (text, json!({ "status": "wrong entry", "entry": triple(entry) }), Status::Solved)
        }
        Hint::WrongMarks(row, column) => {
            let text = format!(
                "The pencil marks in r{row}c{column} are wrong: they leave out the digit that belongs there."
            );
            (text, json!({ "status": "wrong marks", "cell": [row, column] }), Status::Solved)
        }
        Hint::Next(next) => {
            let Explanation { verdict, steps, .. } = *next;
            let text = match verdict {
                _ if !steps.is_empty() => "",
                Verdict::Unique(_) => "The grid is full, and correct.",
                _ => "No digit follows by logic: the puzzle has multiple solutions.",
            };
            if !session.flags.json {
                print_steps(session, puzzle, &steps, false);
            }
            (
                text.to_owned(),
                json!({ "status": verdict.name(), "steps": steps_json(&steps) }),
                status(session, name, &verdict),
            )
        }
        _ => unreachable!("these are all the hints"),
    };
    if session.flags.json {
        report["text"] = json!(Some(text).filter(|text| !text.is_empty()));
        session.say_json(&report);
    } else if !text.is_empty() {
        session.start_block();
        session.say(text + "\n");
    }
    Ok(status)
}

fn status(session: &Session, name: &str, verdict: &Verdict) -> Status {
    if *verdict == Verdict::None {
        session.note(&format!("{name}: no solution"));
        return Status::NoSolution;
    }
    Status::Solved
}

fn print_steps(session: &Session, puzzle: &Puzzle, steps: &[Step], unfold: bool) {
    let mut legends = vec![("→", ARROWS)];
    legends.push((
        "*",
        if unfold {
            "A * marks a supposition within this one, refuted below it."
        } else {
            "A * marks a supposition within this one; `suds -vv` shows how each is refuted."
        },
    ));
    let (paint, width) = (session.paint, steps.len().to_string().len());
    for (index, step) in steps.iter().enumerate() {
        if index == 0 {
            session.start_block();
        }
        let (mut out, number) = (
            Vec::new(),
            if steps.len() > 1 { format!("{:width$}. ", index + 1) } else { String::new() },
        );
        let indent = " ".repeat(number.len());
        let text = format!("{}: {}", step.rating.technique(), step.words.text);
        let lines = session.wrap(&text, &number, &indent);
        let (before, after) = lines.split_at(lines.find(':').map_or(0, |at| at + 1));
        paint.write(&mut out, before, Style::Strong);
        out.extend(after.bytes());
        for (_, legend) in legends.extract_if(.., |(sign, _)| text.contains(*sign)) {
            paint.write(
                &mut out,
                &session.wrap(&format!("({legend})"), &indent, &indent),
                Style::Faint,
            );
        }
        if unfold {
            unfolded(session, &step.words, &indent, &mut out);
        }
        if paint.is_on() && step.rating.value() >= DRAWN {
            puzzle.draw_step(step, |text, ink| paint.write(&mut out, text, print::style(ink)));
        }
        session.say(out);
    }
}

fn unfolded(session: &Session, detail: &Detail, indent: &str, out: &mut Vec<u8>) {
    let inner = format!("{indent}  ");
    for detail in &detail.details {
        out.extend(session.wrap(&detail.text, &format!("{indent}* "), &inner).bytes());
        unfolded(session, detail, &inner, out);
    }
}

pub fn triple(candidate: Candidate) -> Value {
    json!([candidate.row, candidate.column, candidate.digit])
}

pub fn triples(candidates: &[Candidate]) -> Value {
    candidates.iter().copied().map(triple).collect()
}

fn steps_json(steps: &[Step]) -> Value {
    fn nested(detail: &Detail) -> Value {
        detail
            .details
            .iter()
            .map(|inner| json!({ "text": inner.text, "suppositions": nested(inner) }))
            .collect()
    }
    let step = |step: &Step| {
        json!({
            "technique": step.rating.technique(),
            "rating": step.rating.value(),
            "text": step.words.text,
            "place": triples(&step.place),
            "eliminate": triples(&step.eliminate),
            "suppositions": nested(&step.words),
        })
    };
    steps.iter().map(step).collect()
}
