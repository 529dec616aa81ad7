//! N columns whose rows all lie in N others: naked subsets, hidden subsets and fish.
//!
//! Each happens in a *plane*: a square of candidates whose every line is a column of the matrix. A
//! house is a plane of cells by digits, and a digit is a plane of grid rows by grid columns.

use super::singles::leaves_single;
use crate::Shape;
use crate::reason::bit_set::ones;
use crate::reason::deduction::{Findings, Reason, Tenths};
use crate::reason::position::Position;
use crate::rules::{Cell, Digit, Digits, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Naked,
    Hidden,
    /// Hidden subsets that leave a single in their house.
    Direct,
    Fish,
}

pub type Masks = [u32; Shape::MAX_SIZE];

/// A house, or a digit less one. Bases are cells or grid rows, unless it is `turned`.
#[derive(Clone, Copy)]
struct Plane {
    fish: bool,
    index: usize,
    turned: bool,
}

impl Plane {
    fn candidate(self, rules: &Rules, base: usize, cover: usize) -> (Cell, Digit) {
        let (a, b) = if self.turned { (cover, base) } else { (base, cover) };
        if self.fish {
            (a * rules.size + b, self.index as Digit + 1)
        } else {
            (rules.houses[self.index].cells[a], b as Digit + 1)
        }
    }

    /// The matrix column of a base, or of a cover.
    fn column(self, rules: &Rules, line: usize, is_cover: bool) -> usize {
        match (self.fish, self.turned != is_cover) {
            (true, across) => {
                rules.column(line + usize::from(across) * rules.size, self.index as Digit + 1)
            }
            (false, true) => rules.column(self.index, line as Digit + 1),
            (false, false) => rules.houses[self.index].cells[line],
        }
    }

    /// For each base, the covers that it has a row in.
    fn masks(self, rules: &Rules, candidates: &[Digits]) -> Masks {
        let mut masks = Masks::default();
        for (a, mask) in masks[..rules.size].iter_mut().enumerate() {
            *mask = if self.fish {
                let row = candidates[a * rules.size..][..rules.size].iter().rev();
                row.fold(0, |mask, digits| mask << 1 | digits >> self.index & 1)
            } else {
                candidates[rules.houses[self.index].cells[a]]
            };
        }
        let mut turned = Masks::default();
        (0..rules.size)
            .filter(|_| self.turned)
            .for_each(|a| ones(masks[a]).for_each(|b| turned[b] |= 1 << a));
        if self.turned { turned } else { masks }
    }
}

pub fn covers(position: &Position<'_>, family: Family, count: usize, found: &mut Findings) {
    let (technique, rating): (_, Tenths) = match family {
        Family::Naked => [("naked pair", 30), ("naked triple", 36), ("naked quad", 50)][count - 2],
        Family::Hidden => {
            [("hidden pair", 34), ("hidden triple", 40), ("hidden quad", 54)][count - 2]
        }
        Family::Direct => [("direct hidden pair", 20), ("direct hidden triple", 25)][count - 2],
        Family::Fish => [("X-wing", 32), ("swordfish", 38), ("jellyfish", 52)][count - 2],
    };
    let (matrix, rules, candidates) =
        (position.matrix, position.matrix.rules, position.candidates());
    let fish = family == Family::Fish;
    for index in 0..if fish { 2 * rules.size } else { rules.houses.len() } {
        let plane = if fish {
            Plane { fish, index: index / 2, turned: index % 2 == 1 }
        } else {
            Plane { fish, index, turned: family != Family::Naked }
        };
        let masks = &plane.masks(rules, &candidates)[..rules.size];
        if masks.iter().filter(|&&mask| mask != 0).count() <= count {
            continue;
        }
        subsets(masks, count, count, &mut |bases, covers| {
            let others = (0..rules.size).filter(|base| bases >> base & 1 == 0);
            let out = others.flat_map(|base| {
                ones(masks[base] & covers).map(move |cover| plane.candidate(rules, base, cover))
            });
            let out = matrix.set(out.map(|(cell, digit)| matrix.row(cell, digit)));
            let in_house = |column: usize| {
                (rules.column(index, 1)..rules.column(index + 1, 1))
                    .contains(&matrix.columns[column].id)
            };
            if family != Family::Direct || leaves_single(position, &out, in_house) {
                let columns = |lines, is_cover| {
                    ones(lines)
                        .map(|line| matrix.column(plane.column(rules, line, is_cover)))
                        .collect()
                };
                found.remove(technique, rating, out, || Reason::Cover {
                    bases: columns(bases, false),
                    covers: columns(covers, true),
                });
            }
        });
    }
}

/// Calls `each` on every choice of `count` masks of two bits or more that have `width` bits between
/// them, with the choice and those bits.
pub fn subsets(masks: &[u32], count: usize, width: usize, each: &mut impl FnMut(u32, u32)) {
    fn extend(
        masks: &[u32],
        pool: u32,
        left: usize,
        width: u32,
        chosen: [u32; 2],
        each: &mut impl FnMut(u32, u32),
    ) {
        for (before, index) in ones(pool).enumerate() {
            let chosen = [chosen[0] | 1 << index, chosen[1] | masks[index]];
            if left == 1 && chosen[1].count_ones() == width {
                each(chosen[0], chosen[1]);
            } else if left > 1 && before + 1 >= left && chosen[1].count_ones() <= width {
                extend(masks, pool & ((1 << index) - 1), left - 1, width, chosen, each);
            }
        }
    }
    let fits = |mask: &u32| (2..=width as u32).contains(&mask.count_ones());
    let pool = masks.iter().rev().fold(0, |pool, mask| pool << 1 | u32::from(fits(mask)));
    extend(masks, pool, count, width as u32, [0, 0], each);
}
