//! Steps of reasoning, as JSON and as numbered paragraphs.

use grizzly::Step;
use serde::Serialize;

use crate::page::{Page, Style};

/// How much further in the steps of a supposition stand.
const INDENT: usize = 4;
/// However deep suppositions nest, most of a line is left for words.
const DEEPEST_MARGIN: usize = 40;

#[derive(Serialize)]
pub(super) struct StepFields<'s> {
    label: &'s str,
    text: &'s str,
    clues: &'s [usize],
    clue_numbers: &'s [usize],
    uses: &'s [usize],
    same: &'s [[String; 2]],
    apart: &'s [[String; 2]],
    steps: Vec<Self>,
}

pub(super) fn fields(steps: &[Step]) -> Vec<StepFields<'_>> {
    let each = steps.iter().map(|step| StepFields {
        label: &step.label,
        text: &step.text,
        clues: &step.clues,
        clue_numbers: &step.clue_numbers,
        uses: &step.uses,
        same: &step.same,
        apart: &step.apart,
        steps: fields(&step.steps),
    });
    each.collect()
}

pub(super) fn write(steps: &[Step], page: &mut Page<'_>) {
    write_from(0, steps, page);
}

fn write_from(margin: usize, steps: &[Step], page: &mut Page<'_>) {
    // The last label is the longest.
    let width = margin + steps.last().map_or(0, |step| step.label.len());
    for step in steps {
        let label = format!("{:>width$}.", step.label);
        let lines = page.wrapped(&step.text, &format!("{label} "), &" ".repeat(label.len() + 1));
        // A match that is only supposed does not stand out.
        let is_new_match = margin == 0 && !step.same.is_empty();
        page.styled(&label, if is_new_match { Style::Found } else { Style::Faint });
        page.write(&lines[label.len()..]);
        write_from((margin + INDENT).min(DEEPEST_MARGIN), &step.steps, page);
    }
}
