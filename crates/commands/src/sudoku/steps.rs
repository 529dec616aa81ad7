//! Steps of reasoning, as JSON and as numbered paragraphs.

use serde::Serialize;
use suds::{Brief, Detail, Picture, Puzzle, Step};

use super::json::{Triple, triples};
use super::prose;
use super::solution::style;
use crate::page::{Page, Style};

/// From this rating, that of a naked pair, a pattern is hard to see without the candidates.
const DRAWN_FROM: f64 = 3.0;

/// Suppositions that would fill more lines than this between them, which is several screens, are
/// told in brief.
const MOST_LINES_IN_FULL: usize = 200;
const TABLE_LEGEND: &str = "(Read along each line: every digit is the last choice in the place in \
    brackets. `suds -vv` or `--format html` says why.)";
/// The indent for each level of a list.
const LEVEL: &str = "  ";

/// What becomes of a supposition that is nested in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Nested {
    /// It is only marked.
    #[default]
    Folded,
    /// Its proof follows the line that marks it.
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

/// It is told once, after the first step that has a nested supposition.
fn legend(nested: Nested) -> &'static str {
    match nested {
        Nested::Folded => {
            "(A * marks a supposition within this one; `suds -vv` or `--format html` shows how each \
             is refuted.)"
        }
        Nested::Unfolded => "(A * marks a supposition within this one, refuted below it.)",
    }
}

pub(super) fn write(
    puzzle: &Puzzle,
    steps: &[Step],
    nested: Nested,
    drawn: Drawn,
    page: &mut Page<'_>,
) {
    let mut untold = Some(legend(nested));
    let is_brief = nested == Nested::Folded && lines_of_suppositions(steps) > MOST_LINES_IN_FULL;
    let mut is_table_untold = is_brief;
    let width = steps.len().to_string().len();
    for (step, number) in steps.iter().zip(1..) {
        let label = if steps.len() > 1 { format!("{number:width$}. ") } else { String::new() };
        let indent = " ".repeat(label.len());

        let heading = format!("{label}{}:", step.rating.technique());
        let opening = format!("{heading} ");
        let brief = step.words.brief.as_ref().filter(|_| is_brief);
        let lines = match brief {
            Some(brief) => tabulated(brief, &opening, &indent, page),
            None => laid_out(&step.words, &opening, &indent, nested, page),
        };
        let (heading, rest) = lines.split_at(heading.len());
        page.styled(heading, Style::Strong);
        page.write(rest);

        if is_table_untold && brief.is_some() {
            page.styled(&page.wrapped(TABLE_LEGEND, &indent, &indent), Style::Faint);
            is_table_untold = false;
        }
        if let Some(legend) = untold.take_if(|_| !step.words.details.is_empty()) {
            page.styled(&page.wrapped(legend, &indent, &indent), Style::Faint);
        }
        if drawn == Drawn::All || step.rating.value() >= DRAWN_FROM {
            draw(puzzle, &step.picture, page);
        }
    }
}

fn lines_of_suppositions(steps: &[Step]) -> usize {
    let suppositions = steps.iter().filter(|step| step.words.brief.is_some());
    suppositions.map(|step| step.words.text.lines().count()).sum()
}

/// A supposition with its moves in as many columns as fit the page.
fn tabulated(brief: &Brief, opening: &str, indent: &str, page: &Page<'_>) -> String {
    let widest = brief.moves.iter().map(|entry| entry.chars().count()).max().unwrap_or_default();
    let room = page.width().saturating_sub(indent.len() + LEVEL.len());
    let mut text = page.wrapped(&brief.opening, opening, indent);
    for entries in brief.moves.chunks((room / (widest + 1)).max(1)) {
        let padded: String = entries.iter().map(|entry| format!("{entry:widest$} ")).collect();
        text += &format!("{indent}{LEVEL}{}\n", padded.trim_end());
    }
    text + &page.wrapped(&brief.closing, indent, indent)
}

/// Words in lines that fit the page. The first starts with `opening`, and the others with `indent`
/// and their own. An item of a list that takes several lines hangs.
fn laid_out(
    detail: &Detail,
    opening: &str,
    indent: &str,
    nested: Nested,
    page: &Page<'_>,
) -> String {
    let mut text = String::new();
    for line in prose::lines(detail) {
        let own = format!("{indent}{}", LEVEL.repeat(line.depth));
        let first = if text.is_empty() { opening } else { &own };
        let hanging = if line.depth > 0 { format!("{own}{LEVEL}") } else { own.clone() };
        text += &page.wrapped(line.text, first, &hanging);
        if nested == Nested::Unfolded {
            for proof in line.proofs {
                let bullet = format!("{hanging}{} ", prose::STAR);
                text += &laid_out(proof, &bullet, &format!("{hanging}{LEVEL}"), nested, page);
            }
        }
    }
    text
}

/// Draws a picture, if the page is one that shows them.
pub(super) fn draw(puzzle: &Puzzle, picture: &Picture, page: &mut Page<'_>) {
    if page.shows_pictures() {
        puzzle.draw_picture(picture, page.width(), |text, ink| page.styled(text, style(ink)));
    }
}
