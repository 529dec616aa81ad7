//! The rows of a new puzzle, as text.

use kit::Random;
use rand::prelude::*;

use super::themes::{Row, SYMBOLS_IN_ROW, THEMES, Theme};
use crate::english::write::{Phrasing, Voice};
use crate::model::{Puzzle, Shape};

/// A theme, and the rows of it that a puzzle has.
pub(super) struct ThemedRows {
    pub theme: &'static Theme,
    /// One for each category after the first, which is the numbered places.
    pub rows: Vec<&'static Row>,
}

/// `None` if no theme has enough rows and symbols.
pub(super) fn choose_theme(shape: Shape, random: &mut Random) -> Option<&'static Theme> {
    let fits =
        |theme: &&Theme| shape.height <= theme.rows.len() + 1 && shape.width <= SYMBOLS_IN_ROW;
    let fitting: Vec<&Theme> = THEMES.iter().filter(fits).collect();
    fitting.choose(random).copied()
}

impl ThemedRows {
    pub fn choose(theme: &'static Theme, shape: Shape, random: &mut Random) -> Self {
        let mut rows: Vec<&Row> = theme.rows.iter().collect();
        rows[1..].shuffle(random);
        rows.truncate(shape.height - 1);
        Self { theme, rows }
    }

    /// The rows, each with `width` of its symbols.
    pub fn write(&self, width: usize, random: &mut Random) -> String {
        let mut text = numbered_row(self.theme.place, "", width);
        for row in &self.rows {
            let symbols = choose_symbols(row, width, random);
            text += &format!("{}: {}\n", row.name, symbols.join(" "));
        }
        text
    }

    /// The theme's phrases, for a `puzzle` with these rows.
    pub fn voice<'p>(&self, puzzle: &'p Puzzle) -> Voice<'p> {
        let Theme { place, verb, negated_verb, preposition, .. } = self.theme;
        let mut phrasings = vec![Phrasing {
            who: format!("the person {preposition} {place} @"),
            has: format!("{verb} {preposition} {place} @"),
            lacks: format!("{negated_verb} {preposition} {place} @"),
        }];
        phrasings.extend(self.rows.iter().map(|row| Phrasing {
            who: row.person.to_owned(),
            has: row.has.to_owned(),
            lacks: row.lacks.to_owned(),
        }));
        Voice::themed(puzzle, verb, phrasings)
    }
}

/// They keep the theme's order, so that months stay in theirs.
fn choose_symbols(row: &Row, count: usize, random: &mut Random) -> Vec<&'static str> {
    let mut numbered: Vec<(usize, &str)> = row.symbols.split(' ').enumerate().collect();
    numbered.shuffle(random);
    numbered.truncate(count);
    numbered.sort_unstable();
    numbered.into_iter().map(|(_, symbol)| symbol).collect()
}

/// `column: 1 2 …`, `A: a1 a2 …`, `B: b1 b2 …` and so on.
pub(super) fn lettered_rows(shape: Shape) -> String {
    let mut text = numbered_row("column", "", shape.width);
    for letter in ('A'..='Z').take(shape.height - 1) {
        let name = letter.to_string();
        text += &numbered_row(&name, &name.to_lowercase(), shape.width);
    }
    text
}

fn numbered_row(name: &str, prefix: &str, width: usize) -> String {
    let symbols: String = (1..=width).map(|number| format!(" {prefix}{number}")).collect();
    format!("{name}:{symbols}\n")
}
