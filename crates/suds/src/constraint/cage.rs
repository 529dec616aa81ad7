//! Cells that hold different digits, which are one of a list of sets.

use std::ops::RangeInclusive;

use crate::model::{Cell, Digit, Digits, Geometry};

#[derive(Clone, Debug)]
pub(crate) struct Cage {
    /// What a sentence calls it, such as `cage` or `renban`.
    pub noun: &'static str,
    /// That of every combination, if they are chosen by their total.
    pub total: Option<usize>,
    /// In ascending order.
    pub cells: Vec<Cell>,
    /// The sets of digits that the cells could hold.
    pub combinations: Vec<Digits>,
}

/// A combination whose digits over `highest` are chosen.
struct Partial {
    chosen: Digits,
    highest: usize,
    digits_left: usize,
    total_left: usize,
}

impl Cage {
    /// A killer's cage. `None` if there would be over `most_combinations`.
    pub fn new(
        geometry: Geometry,
        total: usize,
        mut cells: Vec<Cell>,
        most_combinations: usize,
    ) -> Option<Self> {
        cells.sort_unstable();
        let mut combinations = Vec::new();
        let mut pending = vec![Partial {
            chosen: Digits::NONE,
            highest: geometry.size,
            digits_left: cells.len(),
            total_left: total,
        }];
        while let Some(partial) = pending.pop() {
            if !partial.can_be_finished() {
                continue;
            }
            if partial.digits_left > 0 {
                if let Some(taken) = partial.with_highest() {
                    pending.push(taken);
                }
                pending.push(Partial { highest: partial.highest - 1, ..partial });
            } else if combinations.len() < most_combinations {
                combinations.push(partial.chosen);
            } else {
                return None;
            }
        }
        Some(Self { noun: "cage", total: Some(total), cells, combinations })
    }

    /// One that holds consecutive digits. The cells differ, and are no more than the digits.
    pub fn of_runs(geometry: Geometry, noun: &'static str, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        let run_above = |below| Digits::up_to(below + cells.len()) - Digits::up_to(below);
        let combinations = (0..=geometry.size - cells.len()).map(run_above).collect();
        Self { noun, total: None, cells, combinations }
    }

    /// The totals that `count` different digits up to `highest` can have.
    pub fn possible_totals(highest: usize, count: usize) -> RangeInclusive<usize> {
        let least = count * (count + 1) / 2;
        let most = count * (2 * highest + 1 - count) / 2;
        least..=most
    }

    /// `15-cage`, or `renban`.
    pub fn kind(&self) -> String {
        match self.total {
            Some(total) => format!("{total}-{}", self.noun),
            None => self.noun.to_owned(),
        }
    }

    /// `the 15-cage at r1c1`.
    pub fn name(&self, geometry: Geometry) -> String {
        format!("the {} at {}", self.kind(), geometry.cell_name(self.cells[0]))
    }
}

impl Partial {
    fn can_be_finished(&self) -> bool {
        self.digits_left <= self.highest
            && Cage::possible_totals(self.highest, self.digits_left).contains(&self.total_left)
    }

    /// `None` if the highest digit is more than is left of the total.
    fn with_highest(&self) -> Option<Self> {
        Some(Self {
            chosen: self.chosen | Digits::only(self.highest as Digit),
            highest: self.highest - 1,
            digits_left: self.digits_left - 1,
            total_left: self.total_left.checked_sub(self.highest)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Shape;

    fn combinations(total: usize, cell_count: usize, most: usize) -> Option<Vec<Digits>> {
        let cells = (0..cell_count).map(Cell).collect();
        let cage = Cage::new(Geometry::new(Shape::CLASSIC), total, cells, most)?;
        Some(cage.combinations)
    }

    #[test]
    fn the_combinations_are_all_the_sets_with_that_size_and_total() {
        let total_of = |digits: Digits| digits.iter().map(usize::from).sum::<usize>();
        let every_set = (0..=Digits::up_to(9).bits()).map(Digits::from_bits);
        for cell_count in 1..=9 {
            for total in 0..=46 {
                let fits = |&set: &Digits| set.len() == cell_count && total_of(set) == total;
                let expected: Vec<Digits> = every_set.clone().filter(fits).collect();
                assert_eq!(combinations(total, cell_count, usize::MAX), Some(expected));
            }
        }
    }

    #[test]
    fn the_limit_on_combinations_is_exact() {
        // 1+9, 2+8, 3+7 and 4+6.
        assert!(combinations(10, 2, 4).is_some());
        assert!(combinations(10, 2, 3).is_none());
    }
}
