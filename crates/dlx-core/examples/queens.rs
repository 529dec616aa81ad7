//! Counts the ways to place n queens, and draws one: `cargo run --release --example queens 12`.

use dlx_core::Matrix;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n: usize = match std::env::args().nth(1) {
        Some(argument) => argument.parse()?,
        None => 8,
    };

    // A row puts a queen on a square. It covers a rank, a file, and a diagonal each way.
    let mut matrix = Matrix::new();
    for rank in 0..n {
        for file in 0..n {
            let rising = 2 * n + rank + file;
            let falling = 5 * n + rank - file;
            matrix.add_row([rank, n + file, rising, falling])?;
        }
    }
    for diagonal in 2 * n..6 * n {
        matrix.mark_optional(diagonal)?;
    }

    if let Some(squares) = matrix.solutions().next() {
        for square in squares {
            let file = square % n;
            println!("{}Q{}", ". ".repeat(file), " .".repeat(n - 1 - file));
        }
    }
    // 0 threads is one for each core.
    let report = matrix.search().threads(0).count();
    println!("{} solutions", report.solutions);
    Ok(())
}
