//! What the arguments and results of `dlx_core` mean, where their types alone cannot tell.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use dlx_core::{Count, Diagnostic, Document, End, Engine, Error, InstructionSet, Matrix, Search};

/// Its solutions are rows 0 and 1, and row 2 alone.
fn two_ways() -> Matrix {
    Document::parse("A B\nA\nB\nA B").unwrap().into_matrix()
}

fn sorted_solutions(matrix: &Matrix) -> Vec<Vec<usize>> {
    let mut solutions: Vec<_> = matrix.solutions().collect();
    solutions.sort();
    solutions
}

#[test]
fn limits_do_not_shrink() {
    const { assert!(Matrix::MAX_ROWS >= 1 << 26) };
    const { assert!(Matrix::MAX_COLUMNS >= 1 << 26) };
    const { assert!(Matrix::MAX_ONES >= 1 << 30) };
    const { assert!(Search::MAX_SHARDS >= 100_000) };
}

#[test]
fn defaults() {
    assert_eq!(Engine::default(), Engine::Auto);
    assert_eq!(InstructionSet::default(), InstructionSet::Best);
    assert_eq!(Count::default(), 0);
    assert_eq!(Matrix::default().rows(), 0);
}

#[test]
fn a_row_is_given_before_its_column() -> Result<(), Error> {
    let mut matrix = Matrix::new();
    matrix.set(0, 2)?;
    assert_eq!(matrix.rows(), 1);
    assert_eq!(matrix.columns(), 3);
    matrix.mark_optional(1)?;
    matrix.set_coloured(0, 1, 7)?;
    let mut columns: Vec<usize> = matrix.row(0).collect();
    columns.sort_unstable();
    assert_eq!(columns, [1, 2]);
    Ok(())
}

#[test]
fn picks_and_removals_narrow_the_solutions() -> Result<(), Error> {
    let mut matrix = two_ways();
    matrix.pick_row(1)?;
    assert_eq!(sorted_solutions(&matrix), [[0, 1]]);
    assert_eq!(matrix.pick_row(2), Err(Error::Clash { row: 2, earlier: 1, column: 1 }));
    matrix.release_row(1)?;
    matrix.remove_row(0)?;
    assert_eq!(sorted_solutions(&matrix), [[2]]);
    Ok(())
}

#[test]
fn a_report_says_why_the_search_ended() {
    let matrix = two_ways();
    assert_eq!(matrix.search().count().end, End::Exhausted);
    assert_eq!(matrix.search().limit(1).count().end, End::Limit);
    assert_eq!(matrix.search().for_each(|_| ControlFlow::Break(())).end, End::Cancelled);
    let never = AtomicBool::new(false);
    assert_eq!(matrix.search().cancel_on(&never).count().solutions, 2);
}

#[test]
fn a_shard_is_given_before_the_number_of_shards() -> Result<(), Error> {
    let matrix = two_ways();
    let mut total = matrix.search().shard(0, 2)?.count().solutions;
    total += &matrix.search().shard(1, 2)?.count().solutions;
    assert_eq!(total, 2);
    assert_eq!(matrix.search().shard(2, 2).err(), Some(Error::NoSuchShard));
    Ok(())
}

#[test]
fn probes_are_given_before_the_seed() {
    assert_eq!(two_ways().search().estimate(50, 7).probes, 50);
}

#[test]
fn the_cheapest_solution_comes_first() -> Result<(), Error> {
    let mut matrix = two_ways();
    for (row, cost) in [(0, 1), (1, 2), (2, 9)] {
        matrix.set_cost(row, cost)?;
    }
    let (cheapest, _) = matrix.search().limit(2).cheapest();
    let costs: Vec<u128> = cheapest.iter().map(|solution| solution.cost).collect();
    assert_eq!(costs, [3, 9]);
    assert!(cheapest[0] < cheapest[1]);
    Ok(())
}

#[test]
fn a_count_is_written_in_decimal_at_any_size() {
    let past_64_bits = "18446744073709551616";
    let count = Count::from_decimal(past_64_bits).unwrap();
    assert_eq!(count.to_string(), past_64_bits);
    assert_eq!(count.to_u64(), None);
    let largest_small_count = Count::from(u64::MAX);
    assert!(count > largest_small_count);
}

#[test]
fn a_matrix_is_displayed_in_knuths_format() -> Result<(), Diagnostic> {
    let text = two_ways().to_string();
    assert_eq!(sorted_solutions(Document::parse_knuth(&text)?.matrix()), [vec![0, 1], vec![2]]);
    Ok(())
}

#[test]
fn a_span_counts_bytes() {
    let error = Document::parse("é B\né C").unwrap_err();
    assert_eq!(error.span(), 8..9);
}
