//! The numbers of rows.

pub(crate) type Row = u32;

/// Appends the numbers of `rows` in ascending order, which is how callers get a solution.
pub(crate) fn append_sorted(numbers: &mut Vec<usize>, rows: &[Row]) {
    let start = numbers.len();
    numbers.extend(rows.iter().map(|&row| row as usize));
    numbers[start..].sort_unstable();
}

/// The numbers of `rows` in ascending order.
pub(crate) fn sorted_numbers(rows: &[Row]) -> Vec<usize> {
    let mut numbers = Vec::new();
    append_sorted(&mut numbers, rows);
    numbers
}
