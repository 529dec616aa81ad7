//! Functions of up to two variables, as tables of their values.

use super::literal::Variable;

/// A condition's table holds these.
pub(super) const FALSE: i128 = 0;
pub(super) const TRUE: i128 = 1;

/// A table's size is the product of its variables', so more would soon be too large.
pub(super) const MAX_AXES: usize = 2;

#[derive(Clone)]
pub(super) struct Table {
    /// The variables that it depends on.
    pub axes: Vec<Variable>,
    /// The last axis runs fastest.
    pub values: Vec<i128>,
}

impl Table {
    pub fn constant(value: i128) -> Self {
        Self { axes: Vec::new(), values: vec![value] }
    }

    /// The variable's own value, plus `offset`.
    pub fn of_variable(variable: Variable, offset: usize) -> Self {
        Self { axes: vec![variable], values: (offset as i128..).take(variable.size).collect() }
    }

    pub fn map(mut self, change: impl Fn(i128) -> i128) -> Self {
        for value in &mut self.values {
            *value = change(*value);
        }
        self
    }

    /// This table's axes, and then those that only `other` has.
    pub fn axes_with(&self, other: &Self) -> Vec<Variable> {
        let mut axes = self.axes.clone();
        axes.extend(other.axes.iter().filter(|axis| !self.axes.contains(axis)));
        axes
    }

    /// The table of `operation` on two tables. `axes` are those of both, [`MAX_AXES`] at most.
    pub fn combined(
        axes: Vec<Variable>,
        left: &Self,
        right: &Self,
        operation: impl Fn(i128, i128) -> i128,
    ) -> Self {
        let height = axes.first().map_or(1, |axis| axis.size);
        let width = axes.get(1).map_or(1, |axis| axis.size);
        let mut values = Vec::with_capacity(height * width);
        for first in 0..height {
            for second in 0..width {
                let point = [first, second];
                values.push(operation(left.at(&axes, point), right.at(&axes, point)));
            }
        }
        Self { axes, values }
    }

    /// The value where the variables of `axes`, which include this table's, have those of `point`.
    pub fn at(&self, axes: &[Variable], point: [usize; MAX_AXES]) -> i128 {
        let mut index = 0;
        for axis in &self.axes {
            let coordinate = if *axis == axes[0] { point[0] } else { point[1] };
            index = index * axis.size + coordinate;
        }
        self.values[index]
    }
}
