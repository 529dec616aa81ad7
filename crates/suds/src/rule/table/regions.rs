//! `regions:` and a label for each cell. The cells of each label hold every digit, and there are
//! no boxes.

use crate::constraint::Constraints;
use crate::model::{Cell, Grid};
use crate::rule::entry::{Entry, Genre, LineSyntax, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["regions"],
    noun: "map of regions",
    syntax: Syntax::Line(LineSyntax {
        form: Form::Labels,
        example: "aaaabbccc aaabbbccc aabbbbccc dddeeefff dddeeefff dddeeefff \
                  ggghhhiii ggghhhiii ggghhhiii",
        genre: Some(Genre { name: "jigsaw", help: "a jigsaw needs only its `regions:` line" }),
    }),
    statement: |_| "The regions are the shapes inside the thick lines.".to_owned(),
    treats_digits_alike: true,
    objection: Some(objection),
    demand: |_| "forbids repeats in a region".to_owned(),
    breach,
    lower,
    // Every picture has walls round whatever stands for the boxes.
    figures: |_| Vec::new(),
    sampler: Sampler::Regions,
};

fn objection(rule: Rule<'_>) -> Option<String> {
    rule.all_of(rule.entry).next().map(|_| "the regions are given twice".to_owned())
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let region_of = &rule.arguments.numbers;
    (0..rule.size()).find_map(|region| {
        let is_inside = |cell: &Cell| region_of[cell.index()] == region;
        let cells = Vec::from_iter(rule.geometry.cells().filter(is_inside));
        Some(Repeat::among(&cells, grid, rule.geometry)?.within("a region"))
    })
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    constraints.replace_boxes(&rule.arguments.numbers.iter().copied().collect());
}
