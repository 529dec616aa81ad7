//! All that the sentences of one puzzle are read against: its [`row`]s, the [`names`] in them, its
//! story, and the [`usage`] of words in its other sentences.

mod names;
mod row;
mod usage;

use foldhash::{HashMap, HashSet};

pub(super) use names::{Likeness, Match, Named};
pub(super) use row::Row;

use super::pieces::{Piece, pieces};
use crate::english::lexicon::{Property, is_plural};
use crate::model::{Amount, CategoryId, Puzzle, Symbol};
use names::Names;
use usage::Usage;

pub(crate) struct Setting<'p> {
    pub puzzle: &'p Puzzle,
    pub rows: Vec<Row<'p>>,
    pub names: Names,
    pub usage: Usage,
    /// For each stem, the rows that have it in their name.
    row_words: HashMap<String, Vec<CategoryId>>,
    story_words: HashSet<String>,
    /// Whether the story seats people in a circle, where the two ends would be neighbours.
    pub is_circular: bool,
}

impl<'p> Setting<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let rows = puzzle.shape().categories().map(|id| Row::new(id, puzzle.category(id)));
        let rows = Vec::from_iter(rows);
        let mut row_words: HashMap<String, Vec<CategoryId>> = HashMap::default();
        for row in &rows {
            for stem in &row.stems {
                row_words.entry(stem.clone()).or_default().push(row.id);
            }
        }
        let story = pieces(&puzzle.story);
        Self {
            puzzle,
            rows,
            names: Names::of(puzzle),
            usage: Usage::default(),
            row_words,
            is_circular: speaks_of_circle(&story),
            story_words: story.into_iter().map(|word| word.stem).collect(),
        }
    }

    pub fn row(&self, id: CategoryId) -> &Row<'p> {
        &self.rows[id.number()]
    }

    pub fn row_of(&self, symbol: Symbol) -> &Row<'p> {
        self.row(self.puzzle.shape().category_of(symbol))
    }

    /// Whether any of `rows` has an order.
    pub fn any_is_ordered(&self, rows: &[CategoryId]) -> bool {
        rows.iter().any(|&row| self.row(row).property.is_some())
    }

    pub fn rows_named(&self, stem: &str) -> &[CategoryId] {
        self.row_words.get(stem).map_or(&[], Vec::as_slice)
    }

    /// The rows that `word` is in the name of, or is a unit of: `miles` for a row of distances.
    pub fn rows_called(&self, word: &Piece<'_>) -> Vec<CategoryId> {
        let mut rows = self.rows_named(&word.stem).to_vec();
        if is_plural(&word.word)
            && let Some(unit) = Amount::one(&word.word)
        {
            let of_amounts = self.rows.iter().filter(|row| row.is(Property::is_amount));
            rows.extend(of_amounts.filter(|row| row.converts(&unit)).map(|row| row.id));
        }
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// Whether the story or a row's name has a word with this stem.
    pub fn is_attested(&self, stem: &str) -> bool {
        self.story_words.contains(stem) || self.row_words.contains_key(stem)
    }
}

fn speaks_of_circle(story: &[Piece<'_>]) -> bool {
    let is_round_table = |words: &[Piece<'_>]| {
        words[0].is("round around") && words[1..].iter().any(|word| word.is("table campfire"))
    };
    // Three words take in "around the table".
    story.iter().any(|word| word.is("circle circular clockwise"))
        || story.windows(3).any(is_round_table)
}
