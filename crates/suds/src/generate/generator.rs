//! Sets new puzzles: fills a grid, takes givens away while one solution is left, and rates the rest.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use kit::Random;
use rand::prelude::*;

use crate::grid::Symbols;
use crate::rules::{Cell, Digit, Rules};
use crate::{Grid, Halt, Puzzle, Rating, Shape, Solver, Variant, Verdict};

/// The most nodes of search to spend on filling one grid.
const EFFORT: u64 = 100_000;

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.7 to 2.9: naked singles and locked candidates.
    Medium,
    /// 3.0 to 6.4: subsets, fish, wings and short chains.
    Hard,
    /// 6.5 and up: long chains and beyond.
    Expert,
}

/// What the pattern of givens is unchanged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing.
    #[default]
    None,
    /// A half turn.
    HalfTurn,
    /// A quarter turn.
    QuarterTurn,
    /// Swapping left and right.
    Mirror,
    /// Swapping top and bottom.
    Flip,
    /// Swapping rows and columns.
    Diagonal,
}

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// It has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
    /// As [`Solver::rate`] gives it.
    pub rating: Rating,
}

/// Rules that no grid obeys, or that do not suit the size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsettable(String);

impl fmt::Display for Unsettable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unsettable {}

/// Makes puzzles in numbered rounds. A round depends only on the seed and its number, so rounds can be
/// made on any thread or machine.
///
/// ```
/// use suds::{Generator, Level, Shape, Solver};
///
/// let generator = Generator::new(Shape::CLASSIC, &[], 7)?.level(Level::Hard);
/// let made = generator.round(0, Solver::new())?;
/// assert!(made.iter().all(|one| (3.0..6.5).contains(&one.rating.value())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    empty: Puzzle,
    /// Some full grid, for variants so tight that random givens seldom lead to one.
    spare: Option<Grid>,
    seed: u64,
    level: Level,
    symmetry: Symmetry,
}

impl Level {
    fn tenths(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 1..=15,
            Self::Medium => 16..=29,
            Self::Hard => 30..=64,
            Self::Expert => 65..=u8::MAX,
        }
    }
}

impl Generator {
    /// A generator of medium puzzles with no symmetry.
    pub fn new(shape: Shape, variants: &[Variant], seed: u64) -> Result<Self, Unsettable> {
        if let Some(objection) = variants.iter().find_map(|variant| variant.objection(shape)) {
            return Err(Unsettable(objection));
        }
        let (size, rules) = (shape.size(), Rules::new(shape, variants, None, Vec::new()).into());
        let symbols = if size > 16 {
            Symbols::Characters { first: 10, lower_case: false }
        } else {
            Symbols::USUAL
        };
        let empty = Puzzle {
            rules,
            givens: Grid::new(size, symbols, smallvec::smallvec![0; size * size]),
            notes: None,
        };
        let (mut first_row, mut spare) = (empty.clone(), None);
        first_row
            .givens
            .digits
            .iter_mut()
            .zip(1..=size as Digit)
            .for_each(|(cell, digit)| *cell = digit);
        if !variants.is_empty() {
            spare = complete(&first_row, 10 * EFFORT, Solver::new()).ok().flatten();
            spare.as_ref().ok_or_else(|| {
                Unsettable(format!("found no {size}×{size} grid that obeys these variants"))
            })?;
        }
        Ok(Self { empty, spare, seed, level: Level::Medium, symmetry: Symmetry::None })
    }

    /// Keeps only puzzles of this level.
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Gives the givens this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// After this many rounds in a row without a new puzzle, take the level to be out of reach.
    pub fn patience(&self) -> u64 {
        match self.empty.rules.size {
            _ if self.empty.is_classic() => 500,
            4 => 300,
            5..=6 => 3000,
            7..=10 => 300,
            _ => 40,
        }
    }

    /// The puzzles of one round, which may be none.
    pub fn round(&self, number: u64, solver: Solver<'_>) -> Result<Vec<Generated>, Halt> {
        // Enough to fill the kernel's lanes.
        const SIDE_BY_SIDE: usize = 64;
        let (classic, band) = (self.empty.is_classic(), self.level.tenths());
        let random = &mut kit::random(self.seed, number);
        let solver = solver.engine(dlx_core::Engine::Auto);
        let solutions = self.fill(if classic { SIDE_BY_SIDE } else { 1 }, solver, random)?;
        let mut puzzles: Vec<Puzzle> = solutions
            .iter()
            .map(|grid| Puzzle { givens: grid.clone(), ..self.empty.clone() })
            .collect();
        let orbits = self.orbits();
        let mut orders: Vec<Vec<&[Cell]>> =
            vec![orbits.iter().map(Vec::as_slice).collect(); puzzles.len()];
        orders.iter_mut().for_each(|order| order.shuffle(random));
        for turn in 0..orbits.len() {
            puzzles.iter_mut().zip(&orders).for_each(|(puzzle, order)| {
                order[turn].iter().for_each(|&cell| puzzle.givens.digits[cell] = 0)
            });
            // Elsewhere search is slow, and would leave puzzles far harder than any level asks for.
            let sound: Vec<bool> = if classic {
                solver
                    .judge_all(&puzzles)?
                    .iter()
                    .map(|verdict| matches!(verdict, Verdict::Unique(_)))
                    .collect()
            } else {
                vec![
                    solver
                        .rate_up_to(&puzzles[0], &solutions[0], false, 73.min(*band.end()))?
                        .is_some(),
                ]
            };
            for index in (0..puzzles.len()).filter(|&index| !sound[index]) {
                orders[index][turn].iter().for_each(|&cell| {
                    puzzles[index].givens.digits[cell] = solutions[index].digits[cell]
                });
            }
        }
        let mut made = Vec::new();
        for (puzzle, solution) in puzzles.into_iter().zip(solutions) {
            let rating = solver.rate_up_to(&puzzle, &solution, true, *band.end())?;
            made.extend(
                rating.filter(|rating| band.contains(&rating.tenths)).map(|rating| Generated {
                    puzzle,
                    solution,
                    rating,
                }),
            );
        }
        Ok(made)
    }

    /// Full grids, each a solution of a few random givens.
    fn fill(
        &self,
        count: usize,
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Vec<Grid>, Halt> {
        let (rules, mut grids) = (&*self.empty.rules, Vec::new());
        let mut givens = 2 * rules.size;
        while grids.len() < count {
            let seeds: Vec<Puzzle> =
                (grids.len()..count).map(|_| self.scatter(givens, random)).collect();
            match &seeds[..] {
                [seed] if !seed.is_classic() => grids.extend(complete(seed, EFFORT, solver)?),
                _ => grids.extend(
                    solver.judge_all(&seeds)?.iter().filter_map(Verdict::solution).cloned(),
                ),
            }
            if givens == 0 && grids.is_empty() {
                grids.extend(self.spare.clone());
                break;
            }
            givens = givens * 2 / 3;
        }
        for grid in &mut grids {
            let mut names: Vec<Digit> = (1..=rules.size as Digit).collect();
            names.shuffle(random);
            grid.digits.iter_mut().for_each(|digit| *digit = names[usize::from(*digit) - 1]);
        }
        Ok(grids)
    }

    /// Up to `count` random givens that do not clash outright.
    fn scatter(&self, count: usize, random: &mut Random) -> Puzzle {
        let (rules, mut puzzle) = (&*self.empty.rules, self.empty.clone());
        let mut covered = vec![false; rules.columns()];
        for _ in 0..count {
            let (cell, digit) = (
                random.random_range(0..rules.cells()),
                random.random_range(1..=rules.size as Digit),
            );
            let columns = &rules.rows()[rules.row(cell, digit)];
            if columns.iter().all(|&column| !covered[column]) {
                columns.iter().for_each(|&column| covered[column] = true);
                puzzle.givens.digits[cell] = digit;
            }
        }
        puzzle
    }

    /// The sets of cells that the symmetry moves among themselves.
    fn orbits(&self) -> Vec<Vec<Cell>> {
        let (size, last) = (self.empty.rules.size, self.empty.rules.size - 1);
        let image = |cell: Cell| {
            let (row, column) = (cell / size, cell % size);
            let (row, column) = match self.symmetry {
                Symmetry::None => (row, column),
                Symmetry::HalfTurn => (last - row, last - column),
                Symmetry::QuarterTurn => (column, last - row),
                Symmetry::Mirror => (row, last - column),
                Symmetry::Flip => (last - row, column),
                Symmetry::Diagonal => (column, row),
            };
            row * size + column
        };
        let orbit = |start: Cell| {
            std::iter::successors(Some(start), |&cell| {
                Some(image(cell)).filter(|&next| next != start)
            })
            .collect()
        };
        (0..size * size)
            .map(orbit)
            .filter(|orbit: &Vec<Cell>| orbit.iter().all(|&cell| cell >= orbit[0]))
            .collect()
    }
}

/// A solution, if one turns up within so many nodes. That does not depend on the machine.
fn complete(puzzle: &Puzzle, nodes: u64, solver: Solver<'_>) -> Result<Option<Grid>, Halt> {
    let (Ok(cover), mut found) = (puzzle.cover(), None) else { return Ok(None) };
    let watch = |progress: &dlx_core::Progress| {
        if progress.nodes > nodes || solver.proceed().is_err() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let report = solver
        .search(cover.matrix())
        .engine(dlx_core::Engine::Learn)
        .monitor(watch)
        .limit(1)
        .for_each(|rows| {
            found = Some(cover.solution(rows));
            ControlFlow::Continue(())
        });
    solver.proceed().map(|()| found.filter(|_| report.nodes <= nodes))
}
