//! Tiles a 6×10 board with the twelve pentominoes: `cargo run --release --example pentominoes`.

use std::collections::BTreeSet;
use std::io::IsTerminal;

use dlx_core::{Error, Matrix};

const HEIGHT: usize = 6;
const WIDTH: usize = 10;
const CELLS: usize = HEIGHT * WIDTH;

struct Piece {
    name: char,
    /// Its rows, with a `/` between them.
    picture: &'static str,
    /// One of the terminal's 256.
    colour: u8,
}

const PIECES: [Piece; 12] = [
    Piece { name: 'F', picture: ".##/##./.#.", colour: 160 },
    Piece { name: 'I', picture: "#####", colour: 208 },
    Piece { name: 'L', picture: "####/#...", colour: 220 },
    Piece { name: 'N', picture: "###./..##", colour: 112 },
    Piece { name: 'P', picture: "###/##.", colour: 28 },
    Piece { name: 'T', picture: "###/.#./.#.", colour: 44 },
    Piece { name: 'U', picture: "#.#/###", colour: 27 },
    Piece { name: 'V', picture: "#../#../###", colour: 93 },
    Piece { name: 'W', picture: "#../##./.##", colour: 205 },
    Piece { name: 'X', picture: ".#./###/.#.", colour: 255 },
    Piece { name: 'Y', picture: "####/.#..", colour: 130 },
    Piece { name: 'Z', picture: "##./.#./.##", colour: 244 },
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Square {
    y: usize,
    x: usize,
}

type Shape = BTreeSet<Square>;

fn shape_of(picture: &str) -> Shape {
    let mut shape = Shape::new();
    for (y, row) in picture.split('/').enumerate() {
        for (x, _) in row.match_indices('#') {
            shape.insert(Square { y, x });
        }
    }
    shape
}

fn transposed(shape: &Shape) -> Shape {
    shape.iter().map(|square| Square { y: square.x, x: square.y }).collect()
}

fn upside_down(shape: &Shape) -> Shape {
    let bottom = shape.iter().map(|square| square.y).max().unwrap_or(0);
    shape.iter().map(|square| Square { y: bottom - square.y, x: square.x }).collect()
}

/// Every way to turn and flip a shape, each pushed into the top left corner.
fn orientations(mut shape: Shape) -> BTreeSet<Shape> {
    let mut found = BTreeSet::new();
    // The two flips together make a quarter turn.
    for _ in 0..4 {
        shape = transposed(&shape);
        found.insert(shape.clone());
        shape = upside_down(&shape);
        found.insert(shape.clone());
    }
    found
}

/// The cells that a shape covers, for each place where it fits on the board.
fn placements(shape: &Shape) -> Vec<Vec<usize>> {
    let mut placements = Vec::new();
    for top in 0..HEIGHT {
        for left in 0..WIDTH {
            let is_inside = |square: &Square| top + square.y < HEIGHT && left + square.x < WIDTH;
            let cell = |square: &Square| (top + square.y) * WIDTH + left + square.x;
            if shape.iter().all(is_inside) {
                placements.push(shape.iter().map(cell).collect());
            }
        }
    }
    placements
}

/// A column for each cell, then one for each piece. A row lays a piece on five cells.
fn matrix() -> Result<Matrix, Error> {
    let mut matrix = Matrix::new();
    for (index, piece) in PIECES.iter().enumerate() {
        for shape in orientations(shape_of(piece.picture)) {
            for mut columns in placements(&shape) {
                columns.push(CELLS + index);
                matrix.add_row(columns)?;
            }
        }
    }
    Ok(matrix)
}

fn print_tiling(matrix: &Matrix, rows: &[usize]) {
    let mut board = vec![String::new(); CELLS];
    for &row in rows {
        let mut cells: Vec<usize> = matrix.row(row).collect();
        let piece_column = cells.pop().expect("a row ends with its piece");
        let piece = &PIECES[piece_column - CELLS];
        let tile = if std::io::stdout().is_terminal() {
            format!("\x1b[48;5;{}m  \x1b[0m", piece.colour)
        } else {
            format!("{} ", piece.name)
        };
        for cell in cells {
            board[cell] = tile.clone();
        }
    }
    for line in board.chunks(WIDTH) {
        println!("{}", line.concat());
    }
    println!();
}

fn main() -> Result<(), Error> {
    let matrix = matrix()?;
    for rows in matrix.solutions().take(3) {
        print_tiling(&matrix, &rows);
    }
    // 0 threads is one for each core.
    let report = matrix.search().threads(0).count();
    println!("{} tilings, with turned and flipped ones", report.solutions);
    Ok(())
}
