//! Problems of any size whose answers are known.

use std::ops::Range;

use dlx_core::Matrix;

pub fn queens(n: usize) -> Matrix {
    beside_queens(Matrix::new(), n)
}

/// Adds a board for `n` queens, on columns of its own.
pub fn beside_queens(mut matrix: Matrix, n: usize) -> Matrix {
    let first = matrix.columns();
    for rank in 0..n {
        for file in 0..n {
            let rising = 2 * n + rank + file;
            let falling = 5 * n + rank - file;
            matrix.add_row([rank, n + file, rising, falling].map(|column| first + column)).unwrap();
        }
    }
    for diagonal in 2 * n..6 * n {
        matrix.mark_optional(first + diagonal).unwrap();
    }
    matrix
}

pub fn dominoes(height: usize, width: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for row in 0..height {
        for column in 0..width {
            let cell = row * width + column;
            if column + 1 < width {
                matrix.add_row([cell, cell + 1]).unwrap();
            }
            if row + 1 < height {
                matrix.add_row([cell, cell + width]).unwrap();
            }
        }
    }
    matrix
}

/// Each column has two rows of its own: an even one for heads, and an odd one for tails.
pub fn coins(columns: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for column in 0..columns {
        matrix.add_row([column]).unwrap();
        matrix.add_row([column]).unwrap();
    }
    matrix
}

/// One pigeon too many: no solution, and no short proof of that but by counting.
pub fn pigeons(holes: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for hole in 0..holes {
        matrix.mark_optional(hole).unwrap();
    }
    for pigeon in 0..=holes {
        for hole in 0..holes {
            matrix.add_row([holes + pigeon, hole]).unwrap();
        }
    }
    matrix
}

const TRAP_PIGEONS: usize = 4;
/// The ways to put the pigeons in as many holes.
pub const TRAP_SOLUTIONS: usize = 24;

/// A trap for backtracking: some switches, and four pigeons in four holes.
///
/// Each switch has only two rows, so it is set before the pigeons. Its first row blocks a hole.
/// Then the pigeons fail, but only once they are tried, and that is for every setting of the
/// switches.
pub fn trap(switches: usize) -> Matrix {
    let mut matrix = Matrix::new();
    add_trap(&mut matrix, 0..switches, &[]);
    matrix
}

/// A trap behind a master switch. Row 0 allows only the good setting of the other switches, and
/// row 1 allows any. So it has each of the trap's solutions twice.
pub fn trap_with_master_switch(switches: usize) -> Matrix {
    let master = 0;
    let lock = 1 + switches + 2 * TRAP_PIGEONS;
    let mut matrix = Matrix::new();
    matrix.add_row([master, lock]).unwrap();
    matrix.add_row([master]).unwrap();
    matrix.mark_optional(lock).unwrap();
    add_trap(&mut matrix, 1..1 + switches, &[lock]);
    matrix
}

/// Adds a trap in the columns from `switches` on. Rows that block a hole also block `locks`.
fn add_trap(matrix: &mut Matrix, switches: Range<usize>, locks: &[usize]) {
    let pigeons = switches.end..switches.end + TRAP_PIGEONS;
    let holes = pigeons.end..pigeons.end + TRAP_PIGEONS;
    for hole in holes.clone() {
        matrix.mark_optional(hole).unwrap();
    }
    for switch in switches {
        // With one colour, the switches block a column for other rows but not for each other.
        let blocking = matrix.add_row([switch]).unwrap();
        matrix.set_coloured(blocking, holes.start, 1).unwrap();
        for &lock in locks {
            matrix.set_coloured(blocking, lock, 1).unwrap();
        }
        matrix.add_row([switch]).unwrap();
    }
    for pigeon in pigeons {
        for hole in holes.clone() {
            matrix.add_row([pigeon, hole]).unwrap();
        }
    }
}

/// Graphs on so many labelled vertices, each of which has this `degree`.
pub fn regular_graphs(vertices: usize, degree: u32) -> Matrix {
    let mut matrix = Matrix::new();
    for vertex in 0..vertices {
        matrix.set_bounds(vertex, degree..=degree).unwrap();
        for earlier in 0..vertex {
            matrix.add_row([earlier, vertex]).unwrap();
        }
    }
    matrix
}

/// Steiner triple systems: triples of so many points, with each pair in just one.
pub fn triple_systems(points: usize) -> Matrix {
    let pair = |low: usize, high: usize| high * (high - 1) / 2 + low;
    let mut matrix = Matrix::new();
    for high in 0..points {
        for middle in 0..high {
            for low in 0..middle {
                matrix.add_row([pair(low, middle), pair(low, high), pair(middle, high)]).unwrap();
            }
        }
    }
    matrix
}

/// Ways to give each cell of a square board one of three colours, so that neighbours differ. Each pair of
/// neighbours is a column, and each cell one with colours. The columns are in no useful order.
pub fn colourings(side: usize) -> Matrix {
    /// A prime that does not divide the number of columns, so that multiplying by it permutes them.
    const STRIDE: usize = 7919;
    let cells = side * side;
    let pairs = dominoes(side, side);
    let column = |place: usize| place * STRIDE % (cells + pairs.rows());
    let mut matrix = Matrix::new();
    for cell in 0..cells {
        matrix.mark_optional(column(cell)).unwrap();
    }
    for pair in 0..pairs.rows() {
        for colours in [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]] {
            let row = matrix.add_row([column(cells + pair)]).unwrap();
            for (cell, colour) in pairs.row(pair).zip(colours) {
                matrix.set_coloured(row, column(cell), colour).unwrap();
            }
        }
    }
    matrix
}

/// Dominoes on a square board that has lost two opposite corners.
pub fn mutilated(side: usize) -> Matrix {
    let board = dominoes(side, side);
    let last = side * side - 1;
    let mut matrix = Matrix::new();
    for row in 0..board.rows() {
        if board.row(row).all(|cell| cell != 0 && cell != last) {
            matrix.add_row(board.row(row).map(|cell| cell - 1)).unwrap();
        }
    }
    matrix
}

/// Two of each number up to `n` in a line, where the two of k have k others between them. The first
/// `n` columns are the numbers, and the rest are the places.
pub fn langford(n: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for number in 1..=n {
        for place in 0..2 * n - number - 1 {
            matrix.add_row([number - 1, n + place, n + place + number + 1]).unwrap();
        }
    }
    matrix
}

/// Adds a row with just these columns, which a colour keeps out of every solution. Weights know nothing of
/// colours, so it can spoil a proof.
pub fn spoiled(mut matrix: Matrix, columns: &[usize]) -> Matrix {
    let lock = matrix.columns();
    matrix.mark_optional(lock).unwrap();
    let spoiler = matrix.add_row(columns.iter().copied()).unwrap();
    matrix.set_coloured(spoiler, lock, 1).unwrap();
    let keeper = matrix.add_row([lock + 1]).unwrap();
    matrix.set_coloured(keeper, lock, 2).unwrap();
    matrix
}

/// No solution, and no short proof of that for any method.
pub fn hopeless() -> Matrix {
    [0, 1, 30].into_iter().fold(langford(30), |matrix, column| spoiled(matrix, &[column]))
}

/// A choice between `n` queens, which come first, and pigeons that backtracking never gets through.
pub fn queens_or_pigeons(n: usize) -> Matrix {
    const HOLES: usize = 30;
    let pigeons = pigeons(HOLES);
    let first_rank = pigeons.columns();
    let mut matrix = beside_queens(pigeons, n);
    let choice = matrix.columns();
    matrix.add_row((HOLES..first_rank).chain([choice])).unwrap();
    matrix.add_row((first_rank..first_rank + 2 * n).chain([choice])).unwrap();
    matrix
}
