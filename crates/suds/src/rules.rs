//! The shape of a grid: which cells must differ, and which must add up.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use crate::{Shape, Variant};

/// Cells are numbered from 0, row by row.
pub(crate) type Cell = usize;
/// A value from 1 to the grid's size; 0 is a blank.
pub(crate) type Digit = u8;
/// A set of digits, with 1 in the lowest bit.
pub(crate) type Digits = u32;

pub(crate) fn bit(digit: Digit) -> Digits {
    1 << (digit - 1)
}

/// The digits of a set, in ascending order.
pub(crate) fn digits_of(mut set: Digits) -> impl Iterator<Item = Digit> + Clone {
    std::iter::from_fn(move || {
        let digit = (set != 0).then(|| set.trailing_zeros() as Digit + 1);
        set &= set.wrapping_sub(1);
        digit
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub size: usize,
    pub shape: Shape,
    /// In ascending order.
    pub variants: Vec<Variant>,
    /// The box or jigsaw region of each cell.
    pub boxes: Vec<usize>,
    /// Rows, columns, boxes or regions, and then those of the variants.
    pub houses: Vec<House>,
    /// Cells that share no house, but must differ.
    pub pairs: Vec<Pair>,
    pub cages: Vec<Cage>,
    pub encoded: Encoded,
}

/// The matrix's rows, once they are needed. They follow from the rules, so all compare equal.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Encoded(pub OnceLock<Vec<Vec<usize>>>);

impl PartialEq for Encoded {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Cells that hold every digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// From 1, among the houses of its kind.
    pub number: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub cells: [Cell; 2],
    /// The piece whose move joins them.
    pub piece: &'static str,
}

/// Cells that hold different digits with a given sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cage {
    pub sum: usize,
    /// In ascending order.
    pub cells: Vec<Cell>,
    /// The sets of digits that it could hold.
    pub fillings: Vec<Digits>,
}

impl HouseKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.number)
    }
}

impl Rules {
    /// `regions` gives each cell's jigsaw region. Windoku needs square boxes.
    pub fn new(
        shape: Shape,
        variants: &[Variant],
        regions: Option<Vec<usize>>,
        cages: Vec<Cage>,
    ) -> Self {
        let (size, Shape { rows, columns }) = (shape.size(), shape);
        let kind = if regions.is_some() { HouseKind::Region } else { HouseKind::Box };
        let box_of = |cell: Cell| cell / size / rows * rows + cell % size / columns;
        let boxes = regions.unwrap_or_else(|| (0..size * size).map(box_of).collect());
        let variants: Vec<_> =
            Variant::ALL.iter().copied().filter(|one| variants.contains(one)).collect();
        let mut rules = Self {
            size,
            shape,
            variants: variants.clone(),
            boxes: boxes.clone(),
            houses: Vec::new(),
            pairs: Vec::new(),
            cages,
            encoded: Encoded::default(),
        };
        rules.add_houses(HouseKind::Row, size, |index, row, _| row == index);
        rules.add_houses(HouseKind::Column, size, |index, _, column| column == index);
        rules.add_houses(kind, size, |index, row, column| boxes[row * size + column] == index);
        for variant in variants {
            match variant {
                Variant::X => rules.add_houses(HouseKind::Diagonal, 2, |index, row, column| {
                    column == [row, size - 1 - row][index]
                }),
                Variant::Windoku => {
                    // Windows are the size of boxes, with a line of cells round each.
                    let window =
                        |line: usize| (!line.is_multiple_of(rows + 1)).then_some(line / (rows + 1));
                    rules.add_houses(HouseKind::Window, (rows - 1).pow(2), |index, row, column| {
                        (window(row), window(column))
                            == (Some(index / (rows - 1)), Some(index % (rows - 1)))
                    });
                }
                Variant::AntiKnight => {
                    rules.add_pairs("knight", &[(1, -2), (1, 2), (2, -1), (2, 1)])
                }
                Variant::AntiKing => rules.add_pairs("king", &[(1, -1), (1, 1)]),
            }
        }
        rules
    }

    fn add_houses(
        &mut self,
        kind: HouseKind,
        count: usize,
        holds: impl Fn(usize, usize, usize) -> bool,
    ) {
        for index in 0..count {
            let cells =
                (0..self.cells()).filter(|&cell| holds(index, cell / self.size, cell % self.size));
            self.houses.push(House { kind, number: index + 1, cells: cells.collect() });
        }
    }

    fn add_pairs(&mut self, piece: &'static str, moves: &[(usize, isize)]) {
        for cell in 0..self.cells() {
            for &(down, right) in moves {
                let column = (cell % self.size)
                    .checked_add_signed(right)
                    .filter(|&column| column < self.size);
                let other = column.map(|column| (cell / self.size + down) * self.size + column);
                let apart =
                    |&other: &Cell| other < self.cells() && self.boxes[cell] != self.boxes[other];
                self.pairs
                    .extend(other.filter(apart).map(|other| Pair { cells: [cell, other], piece }));
            }
        }
    }

    pub fn cells(&self) -> usize {
        self.size * self.size
    }

    /// Every digit.
    pub fn digits(&self) -> Digits {
        (1 << self.size) - 1
    }

    pub fn is_jigsaw(&self) -> bool {
        self.houses[2 * self.size].kind == HouseKind::Region
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.variants.is_empty() && self.cages.is_empty() && !self.is_jigsaw()
    }

    /// `r1c2`.
    pub fn cell_name(&self, cell: Cell) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    pub fn cage_name(&self, cage: usize) -> String {
        let Cage { sum, cells, .. } = &self.cages[cage];
        format!("the {sum}-cage at {}", self.cell_name(cells[0]))
    }
}

/// The sets of `count` digits up to `top` that add up to `sum`, or `None` if there are over `most`.
pub(crate) fn fillings(top: usize, count: usize, sum: usize, most: usize) -> Option<Vec<Digits>> {
    let (mut found, mut pending) = (Vec::new(), vec![(top, count, sum, 0)]);
    while let Some((top, count, sum, chosen)) = pending.pop() {
        if count > top || !sums(top, count).contains(&sum) {
            continue;
        } else if count == 0 {
            found.push(chosen);
        } else {
            pending.extend(
                sum.checked_sub(top)
                    .map(|rest| (top - 1, count - 1, rest, chosen | bit(top as Digit))),
            );
            pending.push((top - 1, count, sum, chosen));
        }
        if found.len() > most {
            return None;
        }
    }
    Some(found)
}

/// The sums that `count` different digits up to `top` can have.
pub(crate) fn sums(top: usize, count: usize) -> std::ops::RangeInclusive<usize> {
    count * (count + 1) / 2..=count * (2 * top + 1 - count) / 2
}

/// Rules that many puzzles hold. The classic ones need no reference count, which threads would
/// contend for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SharedRules {
    Classic,
    Other(Arc<Rules>),
}

impl From<Rules> for SharedRules {
    fn from(rules: Rules) -> Self {
        if rules.shape == Shape::CLASSIC && rules.is_plain() {
            Self::Classic
        } else {
            Self::Other(Arc::new(rules))
        }
    }
}

impl Deref for SharedRules {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        static CLASSIC: LazyLock<Rules> =
            LazyLock::new(|| Rules::new(Shape::CLASSIC, &[], None, Vec::new()));
        match self {
            Self::Classic => &CLASSIC,
            Self::Other(rules) => rules,
        }
    }
}
