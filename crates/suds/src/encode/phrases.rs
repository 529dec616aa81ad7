//! Words for the rows and columns of a puzzle's matrix.

use super::encoding::{Choice, Constraint};
use crate::Puzzle;
use crate::rules::{Digits, digits_of};

impl Puzzle {
    /// `r1c2`, the sign, and a digit; or the same for a cage and its digits.
    pub(crate) fn say_row(&self, row: usize, sign: &str) -> String {
        match self.rules.choice(row) {
            Choice::Place(cell, digit) => {
                format!("{}{sign}{}", self.rules.cell_name(cell), self.symbol(digit))
            }
            Choice::Fill(cage, digits) => {
                format!(
                    "cage({}){sign}{}",
                    self.rules.cell_name(self.rules.cages[cage].cells[0]),
                    self.say_sum(digits)
                )
            }
        }
    }

    /// `1+2+6`.
    pub(crate) fn say_sum(&self, digits: Digits) -> String {
        digits_of(digits).map(|digit| self.symbol(digit)).collect::<Vec<_>>().join("+")
    }

    /// That `row` is all that `column` has left.
    pub(crate) fn say_only(&self, column: usize, row: usize) -> String {
        let rules = &*self.rules;
        match (rules.choice(row), rules.constraint(column)) {
            (Choice::Fill(cage, digits), _) => {
                format!("{} can only be {}", rules.cage_name(cage), self.say_sum(digits))
            }
            (Choice::Place(cell, digit), constraint) => {
                let (cell, digit) = (rules.cell_name(cell), self.symbol(digit));
                match constraint {
                    Constraint::House(house, _) => {
                        format!("{cell} is the only place for {digit} in {house}")
                    }
                    Constraint::CageDigit(cage, _) => {
                        format!(
                            "{cell} is the only place for {digit} in {}, which needs it",
                            rules.cage_name(cage)
                        )
                    }
                    _ => format!("{digit} is the only digit that fits {cell}"),
                }
            }
        }
    }

    /// That a required column has no row left.
    pub(crate) fn say_empty(&self, column: usize) -> String {
        let rules = &*self.rules;
        match rules.constraint(column) {
            Constraint::Cell(cell) => format!("no digit fits {}", rules.cell_name(cell)),
            Constraint::House(house, digit) => {
                format!("{house} has no place for {}", self.symbol(digit))
            }
            Constraint::Cage(cage) => format!("no digits add up for {}", rules.cage_name(cage)),
            Constraint::CageDigit(cage, digit) => {
                format!(
                    "{} needs {} and has no place for it",
                    rules.cage_name(cage),
                    self.symbol(digit)
                )
            }
            Constraint::Pair(..) => unreachable!("a pair's columns are optional"),
        }
    }
}

/// `a, b and c`, with `last` for the final word.
pub(crate) fn list(items: impl Iterator<Item = String>, last: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        few => few.concat(),
    }
}
