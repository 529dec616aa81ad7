//! Variables, and the statements about one of them that constraints are made of.

use std::ops::{Not, Range};

use smallvec::SmallVec;

/// It takes one of its values, which are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Variable {
    /// Variables are numbered from 0 as they are made.
    pub number: usize,
    /// Its number of values.
    pub size: usize,
}

impl Variable {
    /// Says that the variable has `value`.
    pub fn is(self, value: usize) -> Literal {
        self.among([value])
    }

    /// Says that the variable has one of `values`, which ascend.
    pub fn among(self, values: impl IntoIterator<Item = usize>) -> Literal {
        self.within(values.into_iter().map(|value| value..value + 1))
    }

    /// Says that its value is in one of `ranges`, whose starts ascend. They may pass its size.
    pub fn within(self, ranges: impl IntoIterator<Item = Range<usize>>) -> Literal {
        let mut runs = Runs::new();
        for range in ranges {
            let range = range.start..range.end.min(self.size);
            if range.is_empty() {
                continue;
            }
            match runs.last_mut() {
                Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
                _ => runs.push(range),
            }
        }
        Literal { variable: self, runs }
    }
}

/// Room for the commonest: one value, or all but one.
type Runs = SmallVec<[Range<usize>; 2]>;

/// Says that a variable has one of some values.
#[derive(Clone, Debug)]
pub(super) struct Literal {
    pub variable: Variable,
    runs: Runs,
}

impl Literal {
    /// The values that make it hold. The runs ascend, with gaps between them.
    pub fn runs(&self) -> &[Range<usize>] {
        &self.runs
    }

    /// The number of values that make it hold.
    pub fn true_count(&self) -> usize {
        self.runs.iter().map(Range::len).sum()
    }

    /// The number of values that make it fail.
    pub fn false_count(&self) -> usize {
        self.variable.size - self.true_count()
    }

    /// For another literal of the same variable.
    pub fn or(&self, other: &Self) -> Self {
        let mut runs = [self.runs(), other.runs()].concat();
        runs.sort_unstable_by_key(|run| run.start);
        self.variable.within(runs)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        let starts = [0].into_iter().chain(self.runs.iter().map(|run| run.end));
        let ends = self.runs.iter().map(|run| run.start).chain([self.variable.size]);
        self.variable.within(starts.zip(ends).map(|(start, end)| start..end))
    }
}
