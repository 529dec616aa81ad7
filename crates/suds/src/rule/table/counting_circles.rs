//! `counting-circles:` and some cells. A digit that is in them is in exactly so many of them.

use crate::constraint::{Automaton, Constraints, House};
use crate::model::{Cell, Colour, Figure, Glyph, Grid};
use crate::rule::breach::{digit_in, digits_in};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["counting-circles"],
    noun: "set of counting circles",
    syntax: Syntax::line(Form::Cells(Number::None, Cells::Set), "r1c1 r2c4 r5c5"),
    statement: |rule| {
        let circle = if rule.all_of(rule.entry).count() > 1 { " with its mark" } else { "" };
        format!("A digit in a dashed circle says how many dashed circles{circle} hold that digit.")
    },
    treats_digits_alike: false,
    objection: None,
    demand: |_| "has each of its digits as many times as that digit says".to_owned(),
    breach,
    lower,
    figures,
    sampler: Sampler::Counted,
};

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let blanks = rule.cells.len() - digits_in(grid, rule.cells).len();
    (1..=rule.size()).find_map(|digit| {
        let has_it = |&cell: &Cell| digit_in(grid, cell) == Some(digit);
        let holders: Vec<Cell> = rule.cells.iter().copied().filter(has_it).collect();
        let count = holders.len();
        rule.require(count == 0 || (count..=count + blanks).contains(&digit), grid, &holders)
    })
}

/// The different digits in the circles add up to the number of circles. That rules some digits out,
/// and shows that others must be there. Each that is left is counted by an automaton of its own.
fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let circles = rule.cells.len();
    let houses = by_fewest_houses(rule, constraints);
    // No digit can be in more circles.
    let highest = houses.len();
    let others_make = |digit, total| can_make(total, (1..=highest).filter(|&other| other != digit));
    let is_possible =
        |digit: usize| digit <= highest.min(circles) && others_make(digit, circles - digit);
    let possible: Vec<usize> = (1..=rule.size()).filter(|&digit| is_possible(digit)).collect();
    for &cell in rule.cells {
        constraints.restrict(cell, |digit| possible.contains(&digit));
    }
    for &counted in &possible {
        let may_be_absent = others_make(counted, circles);
        constraints.add_automaton(counter(rule, &houses, counted, may_be_absent));
    }
}

/// The circles of each row, of each column or of each box, whichever makes the fewest lists.
fn by_fewest_houses(rule: Rule<'_>, constraints: &Constraints) -> Vec<Vec<Cell>> {
    let circles_in = |house: &House| {
        Vec::from_iter(house.cells.iter().copied().filter(|cell| rule.cells.contains(cell)))
    };
    // The houses start with the rows, the columns and any boxes, a grid's size of each.
    let kinds = if constraints.box_kind().is_some() { 3 } else { 2 };
    let partitions = constraints.houses.chunks(rule.size()).take(kinds).map(|houses| {
        Vec::from_iter(houses.iter().map(circles_in).filter(|circles| !circles.is_empty()))
    });
    partitions.min_by_key(Vec::len).unwrap_or_default()
}

/// How often a digit has been read.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Count {
    times: usize,
    is_in_this_house: bool,
}

/// Reads the circles a house at a time, since each house has the digit at most once.
fn counter(rule: Rule<'_>, houses: &[Vec<Cell>], counted: usize, may_be_absent: bool) -> Automaton {
    let cells = houses.concat();
    let starts_house = |place: usize| houses.iter().any(|circles| circles[0] == cells[place]);
    let starts = Vec::from_iter((0..cells.len()).map(starts_house));
    let step = |count: &Count, place: usize, digit: usize| {
        let is_in_this_house = count.is_in_this_house && !starts[place];
        if digit != counted {
            return Some(Count { is_in_this_house, ..*count });
        }
        let has_room = !is_in_this_house && count.times < counted;
        has_room.then_some(Count { times: count.times + 1, is_in_this_house: true })
    };
    let accepts = |count: &Count| count.times == counted || (count.times == 0 && may_be_absent);
    Automaton::new(rule.geometry, cells, Count::default(), step, accepts)
}

/// Whether some of `digits` add up to `total`.
fn can_make(total: usize, digits: impl Iterator<Item = usize>) -> bool {
    let mut is_made = vec![false; total + 1];
    is_made[0] = true;
    for digit in digits {
        for sum in (digit..=total).rev() {
            is_made[sum] |= is_made[sum - digit];
        }
    }
    is_made[total]
}

/// Each rule counts only its own circles, so where there are several, each has a mark.
fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let circle = |&cell| Figure::InCell(cell, Glyph::DashedCircle);
    let mut figures: Vec<Figure> = rule.cells.iter().map(circle).collect();
    let sets: Vec<_> = rule.all_of(rule.entry).map(|other| other.cells).collect();
    if sets.len() > 1 {
        let earlier = sets.iter().take_while(|&&cells| cells != rule.cells).count();
        let label = format!("*{}", earlier + 1);
        figures.push(Figure::Tint { cells: rule.cells.to_vec(), colour: Colour::Teal, label });
    }
    figures
}
