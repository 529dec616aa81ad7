//! Lists the 15 partitions of {a, b, c, d}: `cargo run --example partitions`.

use dlx_core::Matrix;

fn main() -> Result<(), dlx_core::Error> {
    let things = ["a", "b", "c", "d"];
    let mut matrix = Matrix::new();
    for thing in things {
        matrix.add_column(thing)?;
    }

    let mut subsets = Vec::new();
    for bits in 1..1 << things.len() {
        let subset: Vec<&str> =
            (0..things.len()).filter(|i| bits >> i & 1 == 1).map(|i| things[i]).collect();
        matrix.add_named_row(&subset)?;
        subsets.push(format!("{{{}}}", subset.join(" ")));
    }

    for rows in matrix.solutions() {
        println!("{}", rows.iter().map(|&row| &subsets[row][..]).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
