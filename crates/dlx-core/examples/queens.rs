//! Counts the ways to place n queens, and draws one: `cargo run --release --example queens 12`.

use dlx_core::Matrix;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n: usize = std::env::args().nth(1).map_or(Ok(8), |n| n.parse())?;

    // A row puts a queen on a square. It covers a rank, a file, and a diagonal each way.
    let mut matrix = Matrix::new();
    for rank in 0..n {
        for file in 0..n {
            matrix.add_row([rank, n + file, 2 * n + rank + file, 5 * n + rank - file])?;
        }
    }
    for diagonal in 2 * n..6 * n {
        matrix.mark_optional(diagonal)?;
    }

    for square in matrix.solutions().next().unwrap_or_default() {
        println!("{}Q{}", ". ".repeat(square % n), " .".repeat(n - 1 - square % n));
    }
    println!("{} solutions", matrix.search().threads(0).count().solutions);
    Ok(())
}
