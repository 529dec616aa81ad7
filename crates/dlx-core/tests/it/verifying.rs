//! Testing a set of rows against the rules.

use dlx_core::{Document, Violation};
use proptest::collection::btree_set;
use proptest::prelude::*;

use crate::common::seeded;
use crate::random;

#[test]
fn picked_and_removed_rows() {
    let mut matrix = Document::parse("a b\na\nb\na b\n").unwrap().into_matrix();
    matrix.pick_row(0).unwrap();
    assert_eq!(matrix.verify(&[2]), Err(Violation::MissingPick(0)));
    assert_eq!(matrix.verify(&[0, 1]), Ok(()));
    matrix.clear_picks();
    assert_eq!(matrix.verify(&[2]), Ok(()));
    matrix.remove_row(2).unwrap();
    assert_eq!(matrix.verify(&[2]), Err(Violation::Removed(2)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// Sets that are a row or two from a solution are the likeliest to be taken for one.
    #[test]
    fn only_solutions_pass(problem in random::small(), changes in btree_set(0..14_usize, 0..3)) {
        let matrix = problem.matrix();
        let solutions = problem.solve();
        for near in solutions.iter().take(20).chain([&Vec::new()]) {
            let is_in = |row: &usize| near.contains(row) != changes.contains(row);
            let rows: Vec<usize> = (0..problem.rows.len()).filter(is_in).collect();
            let verdict = matrix.verify(&rows);
            prop_assert_eq!(verdict.is_ok(), solutions.contains(&rows));
            prop_assert_eq!(matrix.cost(&rows), Some(problem.cost(&rows)));
            match verdict {
                Err(Violation::TooFew { .. }) => prop_assert!(problem.fits(&rows)),
                Err(Violation::TooMany { .. } | Violation::Colours { .. }) => {
                    prop_assert!(!problem.fits(&rows));
                }
                _ => {}
            }
        }
    }
}
