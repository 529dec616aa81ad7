//! Random sequences of changes to a matrix, against the same changes to the naive model.

use dlx_core::{Document, Error, Matrix};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{ENGINES, list, seeded, sorted};
use crate::naive::{Column, Problem, Row};

#[derive(Clone, Copy, Debug)]
enum Call {
    Set { row: usize, column: usize, colour: Option<u32> },
    MarkOptional(usize),
    SetBounds { column: usize, min: u32, max: u32 },
    Pick(usize),
    Remove(usize),
    Release(usize),
    ClearPicks,
    Solve,
}

fn call() -> impl Strategy<Value = Call> {
    let row = || 0..8_usize;
    let column = || 0..4_usize;
    let set = (row(), column()).prop_map(|(row, column)| Call::Set { row, column, colour: None });
    let set_coloured = (row(), column(), 0..2_u32).prop_map(|(row, column, colour)| Call::Set {
        row,
        column,
        colour: Some(colour),
    });
    let set_bounds = (column(), 0..3_u32, 0..4_u32)
        .prop_map(|(column, min, max)| Call::SetBounds { column, min, max });
    prop_oneof![
        10 => set,
        4 => set_coloured,
        1 => column().prop_map(Call::MarkOptional),
        1 => set_bounds,
        3 => row().prop_map(Call::Pick),
        1 => row().prop_map(Call::Remove),
        2 => row().prop_map(Call::Release),
        1 => Just(Call::ClearPicks),
        4 => Just(Call::Solve),
    ]
}

/// Whether a matrix that is like the model should accept the call.
fn is_allowed(model: &Problem, call: Call) -> bool {
    let is_optional = |column: usize| model.columns.get(column) == Some(&Column::Optional);
    let exists = |row: usize| row < model.rows.len();
    match call {
        Call::Set { row, column, colour } => {
            let earlier = model.rows.get(row).and_then(|entries| entries.get(&column));
            let agrees = earlier.is_none_or(|&earlier| earlier == colour);
            agrees && (colour.is_none() || is_optional(column))
        }
        Call::SetBounds { column, min, max } => min <= max && max > 0 && !is_optional(column),
        Call::Pick(row) if model.picked.contains(&row) => true,
        Call::Pick(row) => {
            let picks = [model.picks(), vec![row]].concat();
            exists(row) && !model.removed.contains(&row) && model.fits(&picks)
        }
        Call::Remove(row) => exists(row) && !model.picked.contains(&row),
        Call::Release(row) => exists(row),
        Call::MarkOptional(_) | Call::ClearPicks | Call::Solve => true,
    }
}

fn grow_to_column(model: &mut Problem, column: usize) {
    if column >= model.columns.len() {
        model.columns.resize(column + 1, Column::ONCE);
    }
}

fn apply_to_model(model: &mut Problem, call: Call) {
    match call {
        Call::Set { row, column, colour } => {
            grow_to_column(model, column);
            if row >= model.rows.len() {
                model.rows.resize(row + 1, Row::new());
            }
            model.rows[row].insert(column, colour);
        }
        Call::MarkOptional(column) => {
            grow_to_column(model, column);
            model.columns[column] = Column::Optional;
        }
        Call::SetBounds { column, min, max } => {
            grow_to_column(model, column);
            model.columns[column] = Column::Required { min, max };
        }
        Call::Pick(row) => {
            model.picked.insert(row);
        }
        Call::Remove(row) => {
            model.removed.insert(row);
        }
        Call::Release(row) => {
            model.picked.remove(&row);
            model.removed.remove(&row);
        }
        Call::ClearPicks => model.picked.clear(),
        Call::Solve => {}
    }
}

fn apply_to_matrix(matrix: &mut Matrix, call: Call) -> Result<(), Error> {
    match call {
        Call::Set { row, column, colour: None } => matrix.set(row, column)?,
        Call::Set { row, column, colour: Some(colour) } => {
            matrix.set_coloured(row, column, colour)?;
        }
        Call::MarkOptional(column) => matrix.mark_optional(column)?,
        Call::SetBounds { column, min, max } => matrix.set_bounds(column, min..=max)?,
        Call::Pick(row) => matrix.pick_row(row)?,
        Call::Remove(row) => matrix.remove_row(row)?,
        Call::Release(row) => matrix.release_row(row)?,
        Call::ClearPicks => matrix.clear_picks(),
        Call::Solve => {}
    }
    Ok(())
}

/// Solves by each engine, and again after writing the matrix out and reading it back.
fn assert_same_solutions(matrix: &Matrix, model: &Problem) {
    let expected = model.solve();
    for engine in ENGINES {
        assert_eq!(sorted(list(matrix.search().engine(engine))), expected, "{engine:?}");
    }
    let text = matrix.to_string();
    let read_back = Document::parse_knuth(&text).unwrap().into_matrix();
    assert_eq!(sorted(list(read_back.search())), expected, "{text}");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn calls_in_any_order(calls in vec(call(), 0..40)) {
        let mut matrix = Matrix::new();
        let mut model = Problem::default();
        for call in calls {
            // Edits can make earlier picks clash. The model has no rule for a pick after that.
            if matches!(call, Call::Pick(_)) && !model.fits(&model.picks()) {
                continue;
            }
            if let Call::Solve = call {
                assert_same_solutions(&matrix, &model);
            }
            let result = apply_to_matrix(&mut matrix, call);
            prop_assert_eq!(result.is_ok(), is_allowed(&model, call), "{:?}", call);
            if result.is_ok() {
                apply_to_model(&mut model, call);
            }
            prop_assert_eq!(matrix.rows(), model.rows.len());
            prop_assert_eq!(matrix.columns(), model.columns.len());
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
    assert_eq!(matrix.rows(), 2);
    assert_eq!(matrix.columns(), 2);
}

#[test]
fn bounds_may_be_as_large_as_they_like() {
    for (text, count) in [("0:4294967295|a\na\na\n", 4), ("4294967295|a\na\na\n", 0)] {
        let matrix = Document::parse(text).unwrap().into_matrix();
        for engine in ENGINES {
            assert_eq!(matrix.search().engine(engine).count().solutions, count);
        }
    }
}
