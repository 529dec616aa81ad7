//! The commands of `grizzly`.

use commands::grid::{Algorithm, Prepared, Solve, read, read_rows};
use commands::{Error, Record};

use crate::hosts::{listed, patient, stopped};

const ALGORITHMS: [Algorithm; 2] = [Algorithm::ExactCover, Algorithm::BruteForce];

#[test]
fn working_ahead_changes_no_answer() {
    let few = "a b c\nx y z\n%%\n! a x";
    let many = "a b c d e f\nu v w x y z\n%%";
    let cases = [(few, None, 4), (few, Some(3), 3), (many, None, 720), (many, Some(200), 200)];
    for (text, limit, expected) in cases {
        let puzzle = read(text).unwrap();
        for algorithm in ALGORITHMS {
            let solve = Solve { limit, algorithm, ..Solve::default() };
            let ahead = || solve.prepare(&puzzle, &patient());
            let lists = [&ahead as &dyn Fn() -> Prepared, &Prepared::default].map(|prepared| {
                assert_eq!(
                    solve.count(&puzzle, prepared(), &patient()).unwrap().solutions,
                    expected
                );
                listed(|sink| {
                    assert!(solve.list(&puzzle, prepared(), &patient(), sink).unwrap().finished);
                })
            });
            assert_eq!(lists[0].len() as u64, expected);
            assert_eq!(lists[0], lists[1]);
        }
    }
}

#[test]
fn a_stopped_count_is_unfinished_and_claims_nothing() {
    let row = |letter: char| (0..20).map(|index| format!("{letter}{index} ")).collect::<String>();
    let puzzle = read(&format!("{}\n{}\n{}\n%%", row('a'), row('b'), row('c'))).unwrap();
    for algorithm in ALGORITHMS {
        let solve = Solve { algorithm, ..Solve::default() };
        let prepared = solve.prepare(&puzzle, &stopped());
        let count = solve.count(&puzzle, prepared, &stopped()).unwrap();
        assert!(!count.finished);
        assert_eq!(count.remark(), None);
    }
}

#[test]
fn errors_in_rows_lie_within_their_text() {
    assert_eq!(read_rows("rows", "a b\nx y").unwrap().positions(), 2);
    assert_eq!(read_rows("rows", " \n").err(), Some(Error::Refused("rows has no rows".to_owned())));
    for text in ["# only a comment", "# only a comment\n", "a b\nx", "a \"b"] {
        let Err(Error::BadInput(errors)) = read_rows("rows", text) else { panic!("{text}") };
        assert!(errors.iter().all(|error| error.span().end <= text.len()), "{text}: {errors:?}");
    }
}
