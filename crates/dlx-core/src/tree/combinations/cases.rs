//! Finds how many rows a solution may take from each class.
//!
//! Classes that share no column do not affect each other, so each can be given a whole range of
//! numbers at once. The largest such classes are *free*. The others are *tied*, and their numbers
//! are tried one by one.

use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};

use crate::matrix::{Class, Classes, Colour, Column, Limit};

/// Each case may take long multiplications, during which the search cannot be stopped.
const MOST_CASES: usize = 256;
/// More tied classes than this are a search of their own, which the tree does better.
const MOST_TIED: usize = 16;
/// The steps that even the smallest subproblem is allowed: enough for the most cases, if the
/// classes are few.
const FIRST_STEPS: usize = 8 * MOST_CASES;

/// For each class, how many of its rows may be taken. Any such choice is a solution.
pub type Case = Vec<RangeInclusive<u32>>;

/// Cases that hold each solution once, unless they are too many or take more than a step for each
/// of the subproblem's `ones`.
pub fn find(classes: &Classes, ones: usize) -> Option<Vec<Case>> {
    let (tied, free) = tied_and_free(&classes.classes);
    if tied.len() > MOST_TIED {
        return None;
    }
    let unused = |(&column, &limit)| (column, ColumnState { limit, colour: None });
    let mut search = Search {
        classes: &classes.classes,
        free,
        columns: classes.limits.iter().map(unused).collect(),
        case: vec![0..=0; classes.classes.len()],
        cases: Vec::new(),
        steps_left: FIRST_STEPS + 2 * ones,
    };
    search.try_sizes(&tied).ok()?;
    Some(search.cases)
}

/// The places of both kinds of class.
fn tied_and_free(classes: &[Class]) -> (Vec<usize>, Vec<usize>) {
    let mut tied = Vec::new();
    let mut free = Vec::new();
    let mut columns_of_free = HashSet::default();
    for (place, class) in classes.iter().enumerate().rev() {
        let columns = class.entries.iter().map(|entry| entry.column);
        if columns.clone().any(|column| columns_of_free.contains(&column)) {
            tied.push(place);
        } else {
            columns_of_free.extend(columns);
            free.push(place);
        }
    }
    // Small classes go first, since they leave the large ones few numbers to try.
    tied.reverse();
    (tied, free)
}

struct TooLong;

#[derive(Clone, Copy)]
struct ColumnState {
    /// Its size counts only the classes whose numbers are still open.
    limit: Limit,
    /// How the rows that are taken use it, if any are.
    colour: Option<Colour>,
}

struct Search<'c> {
    classes: &'c [Class],
    free: Vec<usize>,
    columns: HashMap<Column, ColumnState>,
    /// The case that is being made.
    case: Case,
    cases: Vec<Case>,
    steps_left: usize,
}

impl Search<'_> {
    /// Tries every number of rows from each of the `tied` classes.
    fn try_sizes(&mut self, tied: &[usize]) -> Result<(), TooLong> {
        let Some((&place, later)) = tied.split_first() else { return self.finish_case() };
        let class = &self.classes[place];
        let before: Vec<_> =
            class.entries.iter().map(|entry| (entry.column, self.columns[&entry.column])).collect();
        for size in self.sizes(class) {
            self.pay_for(class)?;
            self.take(class, size);
            self.case[place] = size..=size;
            self.try_sizes(later)?;
            self.columns.extend(before.iter().copied());
        }
        Ok(())
    }

    /// Gives each free class its range, and keeps the case unless one is empty.
    fn finish_case(&mut self) -> Result<(), TooLong> {
        for index in 0..self.free.len() {
            let place = self.free[index];
            let class = &self.classes[place];
            self.pay_for(class)?;
            self.case[place] = self.sizes(class);
            if self.case[place].is_empty() {
                return Ok(());
            }
        }
        if self.cases.len() == MOST_CASES {
            return Err(TooLong);
        }
        self.cases.push(self.case.clone());
        Ok(())
    }

    /// The numbers of rows from `class` that fit, and that leave no column short for good.
    fn sizes(&self, class: &Class) -> RangeInclusive<u32> {
        let mut least = 0;
        let mut most = class.size();
        for entry in &class.entries {
            let ColumnState { limit, colour } = self.columns[&entry.column];
            let other_rows = limit.size - class.size();
            least = least.max(limit.need.saturating_sub(other_rows));
            if colour.is_some_and(|colour| colour != entry.colour) {
                most = 0;
            } else if entry.colour == Colour::NONE {
                most = most.min(limit.room);
            }
        }
        least..=most
    }

    /// Takes `size` rows from `class`, and rules out its others.
    fn take(&mut self, class: &Class, size: u32) {
        for entry in &class.entries {
            let state = self.columns.get_mut(&entry.column).expect("a class's columns bind");
            state.limit.size -= class.size();
            state.limit.need = state.limit.need.saturating_sub(size);
            if entry.colour == Colour::NONE {
                state.limit.room -= size;
            }
            if size > 0 {
                state.colour = Some(entry.colour);
            }
        }
    }

    /// A look at a class takes a step for each of its columns.
    fn pay_for(&mut self, class: &Class) -> Result<(), TooLong> {
        self.steps_left = self.steps_left.checked_sub(class.entries.len()).ok_or(TooLong)?;
        Ok(())
    }
}
