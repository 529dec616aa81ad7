//! `grizzly -v` and `grizzly hint`: reasoning, as text or JSON.

use cli::{Session, Status, Style};
use grizzly::{Explanation, Step, Verdict};
use serde_json::{Value, json};

use crate::print::{Format, Printer, lines};
use crate::source::Source;

const SEVERAL: &str =
    "Logic ends here: the puzzle has multiple solutions. `grizzly check` shows what is open.\n";

pub fn explain(session: &Session, source: &Source, format: Option<Format>) -> Status {
    source.each(session, |solver, puzzle| solver.explain(puzzle), |input, puzzle, Explanation { verdict, steps, .. }| {
        let printer = Printer::new(session, format, puzzle);
        if session.flags.json {
            let report = json!({ "status": verdict.name(), "solution": verdict.solution().map(lines), "steps": steps_json(&steps) });
            session.say_json(&printer.with_names(report));
        } else {
            print_steps(session, &steps);
            match &verdict {
                Verdict::Unique(solution) => block(session, &printer.render(solution)),
                Verdict::Multiple(_) => block(session, SEVERAL.as_bytes()),
                Verdict::None => {}
            }
        }
        status(session, &input.name, &verdict)
    })
}

pub fn hint(session: &Session, source: &Source) -> Status {
    source.each(
        session,
        |solver, puzzle| solver.hint(puzzle),
        |input, _, Explanation { verdict, steps, .. }| {
            match verdict {
                _ if session.flags.json => session
                    .say_json(&json!({ "status": verdict.name(), "steps": steps_json(&steps) })),
                _ if !steps.is_empty() => print_steps(session, &steps),
                Verdict::Multiple(_) => block(session, SEVERAL.as_bytes()),
                _ => block(session, b"The clues state every match already.\n"),
            }
            status(session, &input.name, &verdict)
        },
    )
}

fn block(session: &Session, text: &[u8]) {
    session.start_block();
    session.say(text);
}

fn status(session: &Session, name: &str, verdict: &Verdict) -> Status {
    if *verdict == Verdict::None {
        session.note(&format!("{name}: no solution: `grizzly check` finds the clues that clash"));
        return Status::NoSolution;
    }
    Status::Solved
}

fn print_steps(session: &Session, steps: &[Step]) {
    fn write(session: &Session, steps: &[Step], margin: usize, out: &mut Vec<u8>) {
        let width = margin + steps.last().map_or(0, |step| step.label.len());
        for step in steps {
            let text = session.wrap(
                &step.text,
                &format!("{:>width$}. ", step.label),
                &" ".repeat(width + 2),
            );
            // A new match stands out.
            session.paint.write(
                out,
                &text[..width + 1],
                if step.same.is_empty() || margin > 0 { Style::Faint } else { Style::Found },
            );
            out.extend(text[width + 1..].bytes());
            write(session, &step.steps, (margin + 4).min(40), out);
        }
    }
    let mut out = Vec::new();
    write(session, steps, 0, &mut out);
    if !out.is_empty() {
        block(session, &out);
    }
}

pub fn steps_json(steps: &[Step]) -> Value {
    let step = |Step { label, text, clues, uses, same, apart, steps, .. }: &Step| json!({ "label": label, "text": text, "clues": clues, "uses": uses, "same": same, "apart": apart, "steps": steps_json(steps) });
    steps.iter().map(step).collect()
}
