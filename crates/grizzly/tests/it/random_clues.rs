//! Small random puzzles with every type of clue but `?`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const SIGNS: &[&str] = &["!", "=", "<", ">", "A", "1", "i", "^", "p", "X"];
const ROW_LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

#[derive(Clone, Copy, Debug)]
struct Size {
    rows: usize,
    columns: usize,
}

const SIZES: &[Size] = &[
    Size { rows: 1, columns: 3 },
    Size { rows: 3, columns: 1 },
    Size { rows: 2, columns: 4 },
    Size { rows: 2, columns: 5 },
    Size { rows: 3, columns: 3 },
    Size { rows: 3, columns: 4 },
    Size { rows: 4, columns: 2 },
    Size { rows: 4, columns: 3 },
];

impl Size {
    /// `a0`, `a1` and so on through the rows, and then round again.
    fn symbol(self, number: usize) -> String {
        let row = number / self.columns % self.rows;
        format!("{}{}", ROW_LETTERS[row], number % self.columns)
    }

    fn line(self, symbols: impl Iterator<Item = usize>) -> String {
        let symbols: Vec<String> = symbols.map(|number| self.symbol(number)).collect();
        symbols.join(" ") + "\n"
    }
}

pub fn puzzle() -> impl Strategy<Value = String> {
    let clue = (select(SIGNS), vec(0..60_usize, 2..7));
    (select(SIZES), vec(clue, 0..4)).prop_map(|(size, clues)| {
        let mut text = String::new();
        for row in 0..size.rows {
            let first = row * size.columns;
            text += &size.line(first..first + size.columns);
        }
        text += "%%\n";
        for (sign, drawn) in clues {
            let symbols = drawn.iter().copied().cycle().take(arity(sign, drawn.len()));
            text += &format!("{sign} {}", size.line(symbols));
        }
        text
    })
}

/// How many symbols a clue gets, when `drawn` were drawn for it.
fn arity(sign: &str, drawn: usize) -> usize {
    match sign {
        "<" | ">" | "A" | "1" => 2,
        "p" => 4,
        "X" => drawn / 2 * 2,
        // Long ones of these would seldom leave a solution.
        "!" | "=" => drawn.div_ceil(2),
        _ => drawn,
    }
}
