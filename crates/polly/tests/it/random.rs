//! Small random puzzles, and their text.

use polly::{Cell, Lattice};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::naive::{Cells, Piece, Problem};

pub const LATTICES: [Lattice; 4] =
    [Lattice::Square, Lattice::Cube, Lattice::Hex, Lattice::Triangle];

/// Most of these have symmetries. Layers are parted by `|`.
fn boards(lattice: Lattice) -> &'static [&'static str] {
    match lattice {
        Lattice::Square => &[
            "###\n###\n###",
            "####\n####\n####",
            "#####\n#####",
            ".##.\n####\n####\n.##.",
            "##.##\n##.##",
            ".#..\n.###\n###.\n..#.",
            "######",
        ],
        Lattice::Cube => &[
            "##|##\n##|##",
            "###|###\n###|###",
            "###\n###\n###",
            "##|##|#.\n##|##|..",
            "###|#..|#..\n#..|...|...\n#..|...|...",
        ],
        Lattice::Hex => &[
            " # #\n# # #\n # #",
            "# # # #\n # # #\n  # #\n   #",
            "# # #\n # # #\n  # # #",
            "# # # #\n # # # #",
        ],
        _ => &[
            "###\n###",
            "..#..\n.###.\n#####",
            "...#...\n.#####.\n.#####.\n...#...",
            ".####.\n..####",
            "#####\n#####",
        ],
    }
}

fn cells_of(picture: &str) -> Cells {
    let mut cells = Cells::new();
    for (row, line) in (0..).zip(picture.lines()) {
        for (layer, segment) in (0..).zip(line.split('|')) {
            let filled = (0..).zip(segment.chars()).filter(|&(_, mark)| mark == '#');
            cells.extend(filled.map(|(column, _)| Cell { layer, row, column }));
        }
    }
    cells
}

/// Its pieces are cut from its board, so it is likely to have a packing.
pub fn problem(lattice: Lattice, seed: u64) -> Problem {
    let random = &mut Pcg64::seed_from_u64(seed);
    let mut board = cells_of(boards(lattice).choose(random).unwrap());
    if random.random_bool(0.2) {
        board.remove(&board.iter().copied().choose(random).unwrap());
    }
    let share_optional = *[0.0, 0.0, 0.0, 0.2, 1.0].choose(random).unwrap();
    let optional = board.iter().copied().filter(|_| random.random_bool(share_optional)).collect();
    let flips = lattice != Lattice::Cube && random.random_bool(0.5);

    let mut pieces: Vec<Piece> = Vec::new();
    let mut left = board.clone();
    while !left.is_empty() && pieces.len() < 5 {
        let source = if random.random_bool(0.85) { &left } else { &board };
        let cells = part_of(source, lattice, random);
        left = &left - &cells;
        let copies = [
            (1, Some(1)),
            (1, Some(1)),
            (1, Some(1)),
            (0, Some(1)),
            (2, Some(2)),
            (1, Some(2)),
            (0, Some(2)),
            (0, None),
        ];
        let &(least, most) = copies.choose(random).unwrap();
        let mut shapes = vec![cells];
        if random.random_bool(0.25) {
            shapes.push(mirrored(&shapes[0]));
            left = &left - &part_of(&board, lattice, random);
        }
        for cells in shapes {
            // Some names start alike.
            let name =
                format!("{}{}", ["A", "B", "C", "a", "_"].choose(random).unwrap(), pieces.len());
            pieces.push(Piece { name, cells, least, most });
        }
    }
    Problem { lattice, flips, board, optional, pieces }
}

/// A few cells that are near each other, though they need not touch.
fn part_of(cells: &Cells, lattice: Lattice, random: &mut Pcg64) -> Cells {
    let reach = if lattice == Lattice::Hex || random.random_bool(0.1) { 2 } else { 1 };
    let distance = |a: &Cell, b: &Cell| {
        (a.layer - b.layer).abs() + (a.row - b.row).abs() + (a.column - b.column).abs()
    };
    let mut part = Cells::from([*cells.iter().choose(random).unwrap()]);
    for _ in 0..random.random_range(1..=4) {
        let near =
            (cells - &part).into_iter().filter(|a| part.iter().any(|b| distance(a, b) <= reach));
        part.extend(near.choose(random));
    }
    part
}

/// An even width keeps each triangle pointing as it did.
fn mirrored(cells: &Cells) -> Cells {
    cells.iter().map(|&cell| Cell { column: 8 - cell.column, ..cell }).collect()
}

impl Problem {
    pub fn text(&self) -> String {
        let mut text = format!("lattice: {}\n", self.lattice.name());
        if !self.flips && self.lattice != Lattice::Cube {
            text += "flip: no\n";
        }
        for Piece { name, cells, least, most } in &self.pieces {
            let copies = most.map_or("any".to_owned(), |most| format!("x{least}-{most}"));
            text += &format!("piece {name} {copies}:\n{}\n", picture(cells, &Cells::new()));
        }
        text + "board:\n" + &picture(&self.board, &self.optional)
    }
}

/// With its layers one below another.
fn picture(cells: &Cells, optional: &Cells) -> String {
    let last = |coordinate: fn(&Cell) -> i32| cells.iter().map(coordinate).max().unwrap();
    let mark = |cell| match (cells.contains(&cell), optional.contains(&cell)) {
        (false, _) => '.',
        (true, false) => '#',
        (true, true) => '?',
    };
    let layer = |layer| -> String {
        let row = |row| {
            (0..=last(|it| it.column))
                .map(move |column| mark(Cell { layer, row, column }))
                .chain(['\n'])
        };
        (0..=last(|it| it.row)).flat_map(row).collect()
    };
    (0..=last(|it| it.layer)).map(layer).collect::<Vec<_>>().join("--\n")
}
