//! `entropic:` and `modular:`. The digits fall into classes, and cells that are near each other on
//! the line are in different ones. The classes are thirds of the digits, or remainders.

use crate::constraint::Constraints;
use crate::model::{Colour, Figure, Grid, Pen, Stroke, and_list};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const ENTROPIC: Entry = Entry {
    names: &["entropic", "entropic-line"],
    noun: "entropic line",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4 r4c5"),
    statement: entropic_statement,
    treats_digits_alike: false,
    objection: None,
    demand: |_| "has a low, a middle and a high digit in any three cells running".to_owned(),
    breach: |rule, grid| breach(rule, grid, THIRDS, |digit| third(rule, digit)),
    lower: |rule, constraints| {
        let relation = "near each other on one entropic line";
        lower(rule, constraints, THIRDS, |digit| third(rule, digit), relation);
    },
    figures: |rule| vec![Figure::line(rule.cells, Pen::new(Colour::Peach, Stroke::Dashed))],
    sampler: Sampler::Path { shortest: 4, longest: 8 },
};

pub(super) const MODULAR: Entry = Entry {
    names: &["modular", "modular-line"],
    noun: "modular line",
    syntax: Syntax::line(
        Form::Cells(Number::Default(|_| 3), Cells::AtLeast(2)),
        "r3c2 r3c3 r4c4 r4c5",
    ),
    statement: |rule| {
        let modulus = rule.number();
        format!(
            "Any {modulus} cells running on a teal line{} leave different remainders when divided \
             by {modulus}.",
            rule.marked()
        )
    },
    demand: |rule| {
        let modulus = rule.number();
        format!("has different remainders modulo {modulus} in any {modulus} cells running")
    },
    breach: |rule, grid| breach(rule, grid, rule.number(), remainder(rule)),
    lower: |rule, constraints| {
        let relation = "near each other on one modular line";
        lower(rule, constraints, rule.number(), remainder(rule), relation);
    },
    figures: |rule| {
        let pen = Pen::new(Colour::Teal, Stroke::Dotted);
        vec![Figure::Line { cells: rule.cells.to_vec(), pen, label: rule.label() }]
    },
    ..ENTROPIC
};

const THIRDS: usize = 3;

/// From 0. The low third and the high one have the same size, and the middle one has the rest.
fn third(rule: Rule<'_>, digit: usize) -> usize {
    let outer = (rule.size() + 1) / THIRDS;
    usize::from(digit > outer) + usize::from(digit > rule.size() - outer)
}

fn entropic_statement(rule: Rule<'_>) -> String {
    let ranges = (0..THIRDS).map(|wanted| {
        let digits =
            Vec::from_iter((1..=rule.size()).filter(|&digit| third(rule, digit) == wanted));
        match digits[..] {
            [lowest, .., highest] => format!("{lowest}–{highest}"),
            _ => digits.iter().map(usize::to_string).collect(),
        }
    });
    format!("Any 3 cells running on a peach line hold one each of {}.", and_list(ranges))
}

fn remainder(rule: Rule<'_>) -> impl Fn(usize) -> usize {
    let modulus = rule.number();
    move |digit| digit % modulus
}

fn breach(
    rule: Rule<'_>,
    grid: &Grid,
    classes: usize,
    class_of: impl Fn(usize) -> usize,
) -> Option<String> {
    // Of more cells running than there are digits, two are equal, so no test need reach further.
    let reach = classes.min(rule.size() + 1);
    let near = (1..reach).flat_map(|steps| rule.cells_apart(steps));
    rule.test_pairs(grid, near, |first, second| class_of(first) != class_of(second))
}

/// `relation` is that of two cells that must be of different classes.
fn lower(
    rule: Rule<'_>,
    constraints: &mut Constraints,
    classes: usize,
    class_of: impl Fn(usize) -> usize,
    relation: &'static str,
) {
    if classes.min(rule.cells.len()) > rule.size() {
        return constraints.refute(rule.cells[0]);
    }
    for cells in (1..classes).flat_map(|steps| rule.cells_apart(steps)) {
        constraints.relate(cells, |first, second| class_of(first) != class_of(second));
        constraints.separate(cells, relation);
    }
    // So the classes come round in a fixed order, which no one of those relations shows.
    for cells in rule.cells_apart(classes) {
        constraints.relate(cells, |first, second| class_of(first) == class_of(second));
    }
}
