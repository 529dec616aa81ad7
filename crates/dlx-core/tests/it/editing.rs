//! Random sequences of changes to a matrix, against the same changes to the naive model.

use dlx_core::{Document, Error, Matrix};
use proptest::prelude::*;

use crate::naive::Problem;
use crate::problems::{ENGINES, list, sorted};

#[derive(Clone, Debug)]
enum Call {
    Set(usize, usize, Option<u32>),
    Optional(usize),
    Bounds(usize, u32, u32),
    Pick(usize),
    Remove(usize),
    Release(usize),
    ClearPicks,
    Solve,
}

fn call() -> impl Strategy<Value = Call> {
    let (row, column) = (|| 0..8_usize, || 0..4_usize);
    prop_oneof![
        10 => (row(), column()).prop_map(|(row, column)| Call::Set(row, column, None)),
        4 => (row(), column(), 0..2_u32).prop_map(|(row, column, colour)| Call::Set(row, column, Some(colour))),
        1 => column().prop_map(Call::Optional),
        1 => (column(), 0..3_u32, 0..4_u32).prop_map(|(column, min, max)| Call::Bounds(column, min, max)),
        3 => row().prop_map(Call::Pick),
        1 => row().prop_map(Call::Remove),
        2 => row().prop_map(Call::Release),
        1 => Just(Call::ClearPicks),
        4 => Just(Call::Solve),
    ]
}

fn grow(model: &mut Problem, rows: usize, columns: usize) {
    model.rows.resize(model.rows.len().max(rows), Default::default());
    model.columns.resize(model.columns.len().max(columns), Some((1, 1)));
}

/// Returns whether the call should be accepted.
fn apply(model: &mut Problem, call: &Call) -> bool {
    let optional = |model: &Problem, column: usize| model.columns.get(column) == Some(&None);
    match *call {
        Call::Set(_, column, Some(_)) if !optional(model, column) => return false,
        Call::Set(row, column, colour) => {
            grow(model, row + 1, column + 1);
            return *model.rows[row].entry(column).or_insert(colour) == colour;
        }
        Call::Bounds(column, min, max) if min > max || max == 0 || optional(model, column) => {
            return false;
        }
        Call::Bounds(column, ..) | Call::Optional(column) => {
            grow(model, 0, column + 1);
            model.columns[column] =
                if let Call::Bounds(_, min, max) = *call { Some((min, max)) } else { None };
        }
        Call::Pick(row) | Call::Remove(row) | Call::Release(row) if row >= model.rows.len() => {
            return false;
        }
        Call::Pick(row) => {
            let mut picks = model.picked.clone();
            if picks.insert(row)
                && (model.removed.contains(&row) || !model.fits(&Vec::from_iter(picks)))
            {
                return false;
            }
            model.picked.insert(row);
        }
        Call::Remove(row) if model.picked.contains(&row) => return false,
        Call::Remove(row) => _ = model.removed.insert(row),
        Call::Release(row) => _ = (model.picked.remove(&row), model.removed.remove(&row)),
        Call::ClearPicks => model.picked.clear(),
        Call::Solve => {}
    }
    true
}

proptest! {
    #![proptest_config(crate::config(1500))]

    #[test]
    fn calls_in_any_order(calls in proptest::collection::vec(call(), 0..40)) {
        let (mut matrix, mut model) = (Matrix::new(), Problem::default());
        for call in &calls {
            if matches!(call, Call::Pick(_)) && !model.fits(&Vec::from_iter(model.picked.iter().copied())) {
                continue;
            }
            let result = match *call {
                Call::Set(row, column, None) => matrix.set(row, column),
                Call::Set(row, column, Some(colour)) => matrix.set_coloured(row, column, colour),
                Call::Optional(column) => matrix.mark_optional(column),
                Call::Bounds(column, min, max) => matrix.set_bounds(column, min..=max),
                Call::Pick(row) => matrix.pick_row(row),
                Call::Remove(row) => matrix.remove_row(row),
                Call::Release(row) => matrix.release_row(row),
                Call::ClearPicks => {
                    matrix.clear_picks();
                    Ok(())
                }
                Call::Solve => {
                    let (expected, text) = (model.solve(), matrix.to_string());
                    for engine in ENGINES {
                        prop_assert_eq!(&sorted(list(matrix.search().engine(engine))), &expected);
                    }
                    prop_assert_eq!(sorted(list(Document::parse_knuth(&text).unwrap().matrix().search())), expected);
                    Ok(())
                }
            };
            prop_assert_eq!(result.is_ok(), apply(&mut model, call), "{:?}", call);
            prop_assert_eq!((matrix.rows(), matrix.columns()), (model.rows.len(), model.columns.len()));
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let mut matrix = Matrix::new();
    matrix.add_column("a").unwrap();
    matrix.add_optional_column("x").unwrap();
    matrix.add_named_row(["a", "x:red"]).unwrap();
    matrix.add_named_row(["a", "a"]).unwrap();
    matrix.pick_row(0).unwrap();
    assert_eq!(matrix.pick_row(1), Err(Error::Clash { row: 1, earlier: 0, column: 0 }));
    assert_eq!(matrix.add_column("a"), Err(Error::NameTaken("a".into())));
    assert_eq!(matrix.add_column("a b"), Err(Error::BadName("a b".into())));
    assert_eq!(matrix.add_named_row(["b"]), Err(Error::UnknownName("b".into())));
    assert_eq!(matrix.add_named_row(["a:red"]), Err(Error::ColourOnRequired(0)));
    assert_eq!(matrix.add_named_row(["x:red", "x:blue"]), Err(Error::TwoColours(1)));
    assert_eq!(matrix.set(usize::MAX, 0), Err(Error::TooLarge));
    assert_eq!(matrix.add_row([usize::MAX]), Err(Error::TooLarge));
    assert_eq!((matrix.rows(), matrix.columns()), (2, 2));
}

#[test]
fn bounds_may_be_as_large_as_they_like() {
    for (text, count) in [("0:4294967295|a\na\na\n", 4), ("4294967295|a\na\na\n", 0)] {
        for engine in ENGINES {
            assert_eq!(
                Document::parse(text).unwrap().matrix().search().engine(engine).count().solutions,
                count
            );
        }
    }
}
