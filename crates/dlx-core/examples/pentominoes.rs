//! Tiles a 6×10 board with the twelve pentominoes: `cargo run --release --example pentominoes`.

use std::collections::BTreeSet;
use std::io::IsTerminal;

use dlx_core::Matrix;

const HEIGHT: usize = 6;
const WIDTH: usize = 10;

/// Each piece's name, its rows, and a colour from the terminal's 256.
const PIECES: [(char, &str, u8); 12] = [
    ('F', ".##/##./.#.", 160),
    ('I', "#####", 208),
    ('L', "####/#...", 220),
    ('N', "###./..##", 112),
    ('P', "###/##.", 28),
    ('T', "###/.#./.#.", 44),
    ('U', "#.#/###", 27),
    ('V', "#../#../###", 93),
    ('W', "#../##./.##", 205),
    ('X', ".#./###/.#.", 255),
    ('Y', "####/.#..", 130),
    ('Z', "##./.#./.##", 244),
];

type Shape = BTreeSet<(usize, usize)>;

/// Every way to turn and flip a piece, each pushed into the top left corner.
fn orientations(picture: &str) -> BTreeSet<Shape> {
    let rows = picture.split('/').enumerate();
    let mut shape: Shape =
        rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (y, x))).collect();
    let mut found = BTreeSet::new();
    for _ in 0..4 {
        shape = shape.iter().map(|&(y, x)| (x, y)).collect();
        found.insert(shape.clone());
        let bottom = shape.iter().map(|&(y, _)| y).max().unwrap_or(0);
        shape = shape.iter().map(|&(y, x)| (bottom - y, x)).collect();
        found.insert(shape.clone());
    }
    found
}

fn main() -> Result<(), dlx_core::Error> {
    // A column for each cell, then one for each piece. A row lays a piece on five cells.
    let mut matrix = Matrix::new();
    for (piece, (_, picture, _)) in PIECES.iter().enumerate() {
        for shape in orientations(picture) {
            for (top, left) in (0..HEIGHT * WIDTH).map(|cell| (cell / WIDTH, cell % WIDTH)) {
                if shape.iter().all(|(y, x)| top + y < HEIGHT && left + x < WIDTH) {
                    let cells = shape.iter().map(|(y, x)| (top + y) * WIDTH + left + x);
                    matrix.add_row(cells.chain([HEIGHT * WIDTH + piece]))?;
                }
            }
        }
    }

    let coloured = std::io::stdout().is_terminal();
    for rows in matrix.solutions().take(3) {
        let mut board = vec![String::new(); HEIGHT * WIDTH];
        for columns in rows.iter().map(|&row| matrix.row(row).collect::<Vec<_>>()) {
            let (name, _, colour) = PIECES[columns[5] - HEIGHT * WIDTH];
            for &cell in &columns[..5] {
                board[cell] = if coloured {
                    format!("\x1b[48;5;{colour}m  \x1b[0m")
                } else {
                    format!("{name} ")
                };
            }
        }
        board.chunks(WIDTH).for_each(|line| println!("{}", line.concat()));
        println!();
    }
    println!(
        "{} tilings, with turned and flipped ones",
        matrix.search().threads(0).count().solutions
    );
    Ok(())
}
