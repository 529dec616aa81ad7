//! `region-sum:` and its cells. Each unbroken stretch within a box or region has the same sum.

use super::{no_boxes, regions};
use crate::model::{Cell, Colour, Figure, Pen, Stroke};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["region-sum", "region-sum-line"],
    noun: "region-sum line",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4 r4c5"),
    statement,
    treats_digits_alike: false,
    objection: None,
    demand: |_| "has the same sum in each box or region that it crosses".to_owned(),
    breach: |rule, grid| rule.test_equal_totals(grid, &stretches(rule)),
    lower: |rule, constraints| constraints.add_equal_totals(&stretches(rule)),
    figures: |rule| vec![Figure::line(rule.cells, Pen::new(Colour::Blue, Stroke::Hollow))],
    sampler: Sampler::Path { shortest: 4, longest: 8 },
};

/// With `no-boxes` the line still goes by the boxes, though no picture has their walls.
fn statement(rule: Rule<'_>) -> String {
    let has = |entry| rule.all_of(entry).next().is_some();
    let borders = if has(&no_boxes::ENTRY) && !has(&regions::ENTRY) {
        format!("borders of the grid’s {} blocks", rule.geometry.box_shape)
    } else {
        "thick lines".to_owned()
    };
    format!("The {borders} cut a double blue line into stretches that have the same sum.")
}

fn stretches(rule: Rule<'_>) -> Vec<&[Cell]> {
    let jigsaw = rule.all_of(&regions::ENTRY).next();
    let region_of = |cell: Cell| match jigsaw {
        Some(regions) => regions.arguments.numbers[cell.index()],
        None => rule.geometry.box_of(cell),
    };
    rule.cells.chunk_by(|&cell, &next| region_of(cell) == region_of(next)).collect()
}
