//! Finds which of a problem's columns, or of a puzzle's clues, are to blame for its having no solution.

/// Shrinks `items`, which conflict, until each one that is left is needed for that.
///
/// It goes from the last item to the first, and drops a run of items wherever the rest still
/// conflict. The first pass tries runs of `longest_run`, and each later one runs half as long, down
/// to single items. Long runs save tests where few of many items are to blame.
///
/// `conflicts` gets items in their order. It must hold for any superset of a set that it holds for.
pub fn shrink_conflict<T: Clone, E>(
    mut items: Vec<T>,
    longest_run: usize,
    mut conflicts: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut run = longest_run.max(1);
    loop {
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&items[..start], &items[end..]].concat();
            if conflicts(&rest)? {
                items = rest;
            }
            end = start;
        }
        if run == 1 {
            return Ok(items);
        }
        run = run.div_ceil(2);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::shrink_conflict;

    #[test]
    fn what_is_left_conflicts_and_is_minimal() {
        for case in 0..200 {
            let mut random = Pcg64::seed_from_u64(case);
            let planted: [[u8; 3]; 4] =
                std::array::from_fn(|_| std::array::from_fn(|_| random.random_range(0..20)));
            let conflicts = |items: &[u8]| {
                planted.iter().any(|conflict| conflict.iter().all(|item| items.contains(item)))
            };
            let longest_run = random.random_range(0..25);
            let test = |items: &[u8]| Ok::<_, ()>(conflicts(items));
            let left = shrink_conflict((0..20).collect(), longest_run, test).unwrap();
            assert!(conflicts(&left), "case {case}");
            for index in 0..left.len() {
                let mut fewer = left.clone();
                fewer.remove(index);
                assert!(!conflicts(&fewer), "case {case}");
            }
        }
    }

    #[test]
    fn an_error_ends_the_shrinking() {
        assert_eq!(shrink_conflict(vec![1, 2], 1, |_| Err("stopped")), Err("stopped"));
    }
}
