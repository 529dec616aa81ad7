//! `whisper:`, perhaps a gap, and some cells. Each differs from the next by the gap or more.
//! `dutch-whisper:` is the same with a smaller default.

use crate::constraint::Constraints;
use crate::model::{Colour, Figure, Grid, Pen, Stroke};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const GERMAN: Entry = Entry {
    names: &["whisper", "whispers", "german-whisper", "german-whispers"],
    noun: "whisper line",
    syntax: syntax(usual_gap),
    statement: |rule| {
        let gap = rule.number();
        let marked =
            if gap == usual_gap(rule.size()) { String::new() } else { format!(" marked {gap}") };
        format!("Digits next to each other on a green line{marked} differ by at least {gap}.")
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| format!("changes by at least {} from each cell to the next", rule.number()),
    breach,
    lower,
    figures,
    sampler: Sampler::Path { shortest: 3, longest: 8 },
};

pub(super) const DUTCH: Entry = Entry {
    names: &["dutch-whisper", "dutch-whispers"],
    noun: "Dutch whisper line",
    syntax: syntax(|size| usual_gap(size) - 1),
    ..GERMAN
};

const fn syntax(default_gap: fn(usize) -> usize) -> Syntax {
    Syntax::line(Form::Cells(Number::Default(default_gap), Cells::AtLeast(2)), "r3c2 r3c3 r4c4")
}

fn usual_gap(size: usize) -> usize {
    size.div_ceil(2)
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let gap = rule.number();
    rule.test_pairs(grid, rule.cells_apart(1), |digit, next| digit.abs_diff(next) >= gap)
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let gap = rule.number();
    for cells in rule.cells_apart(1) {
        constraints.relate(cells, |digit, next| digit.abs_diff(next) >= gap);
        constraints.separate(cells, "next to each other on a whisper line");
    }
}

fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let gap = rule.number();
    let label = if gap == usual_gap(rule.size()) { String::new() } else { gap.to_string() };
    let pen = Pen::new(Colour::Green, Stroke::Wide);
    vec![Figure::Line { cells: rule.cells.to_vec(), pen, label }]
}
