//! Lists the 15 partitions of {a, b, c, d}: `cargo run --example partitions`.

use dlx_core::Matrix;

fn main() -> Result<(), dlx_core::Error> {
    let things = ["a", "b", "c", "d"];
    let mut matrix = Matrix::new();
    for thing in things {
        matrix.add_column(thing)?;
    }

    // A row for each subset but the empty one. Each bit of a number stands for one thing.
    let mut subsets = Vec::new();
    for bits in 1..(1 << things.len()) {
        let mut subset = Vec::new();
        for (index, thing) in things.into_iter().enumerate() {
            if bits & (1 << index) != 0 {
                subset.push(thing);
            }
        }
        matrix.add_named_row(&subset)?;
        subsets.push(format!("{{{}}}", subset.join(" ")));
    }

    for rows in matrix.solutions() {
        let parts: Vec<&str> = rows.iter().map(|&row| subsets[row].as_str()).collect();
        println!("{}", parts.join(" "));
    }
    Ok(())
}
