//! Steps of reasoning, as JSON and as numbered paragraphs.

use serde::Serialize;
use suds::{Detail, Picture, Puzzle, Step};

use super::json::{Triple, triples};
use super::solution::style;
use crate::page::{Page, Style};

/// From this rating, that of a naked pair, a pattern is hard to see without the candidates.
const DRAWN_FROM: f64 = 3.0;

/// What becomes of a supposition that is nested in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Nested {
    /// It is only marked.
    #[default]
    Folded,
    /// Its proof follows the step.
    Unfolded,
}

/// Which steps have their pictures, on a page that shows any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drawn {
    All,
    Hard,
}

#[derive(Serialize)]
pub(super) struct StepFields<'s> {
    technique: &'static str,
    rating: f64,
    text: &'s str,
    place: Vec<Triple>,
    eliminate: Vec<Triple>,
    suppositions: Vec<SuppositionFields<'s>>,
}

#[derive(Serialize)]
struct SuppositionFields<'s> {
    text: &'s str,
    suppositions: Vec<Self>,
}

pub(super) fn fields(steps: &[Step]) -> Vec<StepFields<'_>> {
    let fields = steps.iter().map(|step| StepFields {
        technique: step.rating.technique(),
        rating: step.rating.value(),
        text: &step.words.text,
        place: triples(&step.place),
        eliminate: triples(&step.eliminate),
        suppositions: suppositions(&step.words),
    });
    fields.collect()
}

fn suppositions(detail: &Detail) -> Vec<SuppositionFields<'_>> {
    let nested = detail.details.iter();
    nested
        .map(|inner| SuppositionFields { text: &inner.text, suppositions: suppositions(inner) })
        .collect()
}

/// A sign, and what it means. That is told once, after the first step that has the sign.
struct Legend {
    sign: char,
    meaning: &'static str,
}

fn legends(nested: Nested) -> Vec<Legend> {
    let arrow = "In a chain, each digit is then the only choice left in the place in brackets.";
    let star = match nested {
        Nested::Folded => {
            "A * marks a supposition within this one; `suds -vv` shows how each is refuted."
        }
        Nested::Unfolded => "A * marks a supposition within this one, refuted below it.",
    };
    vec![Legend { sign: '→', meaning: arrow }, Legend { sign: '*', meaning: star }]
}

pub(super) fn write(
    puzzle: &Puzzle,
    steps: &[Step],
    nested: Nested,
    drawn: Drawn,
    page: &mut Page<'_>,
) {
    let mut untold = legends(nested);
    let width = steps.len().to_string().len();
    for (step, number) in steps.iter().zip(1..) {
        let label = if steps.len() > 1 { format!("{number:width$}. ") } else { String::new() };
        let indent = " ".repeat(label.len());

        let text = format!("{}: {}", step.rating.technique(), step.words.text);
        let lines = page.wrapped(&text, &label, &indent);
        let heading_end = lines.find(':').map_or(0, |colon| colon + 1);
        page.styled(&lines[..heading_end], Style::Strong);
        page.write(&lines[heading_end..]);

        for Legend { meaning, .. } in untold.extract_if(.., |legend| text.contains(legend.sign)) {
            let lines = page.wrapped(&format!("({meaning})"), &indent, &indent);
            page.styled(&lines, Style::Faint);
        }
        if nested == Nested::Unfolded {
            write_suppositions(&step.words, &indent, page);
        }
        if drawn == Drawn::All || step.rating.value() >= DRAWN_FROM {
            draw(puzzle, &step.picture, page);
        }
    }
}

/// Draws a picture, if the page is one that shows them.
pub(super) fn draw(puzzle: &Puzzle, picture: &Picture, page: &mut Page<'_>) {
    if page.shows_pictures() {
        puzzle.draw_picture(picture, page.width(), |text, ink| page.styled(text, style(ink)));
    }
}

fn write_suppositions(detail: &Detail, indent: &str, page: &mut Page<'_>) {
    let bullet = format!("{indent}* ");
    let deeper = format!("{indent}  ");
    for inner in &detail.details {
        page.paragraph(&inner.text, &bullet, &deeper);
        write_suppositions(inner, &deeper, page);
    }
}
