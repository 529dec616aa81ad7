//! All that the sentences of one puzzle are read against.

use foldhash::{HashMap, HashSet};

use super::names::Names;
use super::pieces::pieces;
use super::rows::Row;
use super::token::{Token, Tokens};
use crate::english::lexicon::{Class, Property, is_past, is_plural};
use crate::model::{Amount, CategoryId, Puzzle, Symbol};

/// A verb this many words before a value, or fewer, is taken to speak of it: "*got* a total of 11".
const VERB_REACH: usize = 5;

pub(super) struct Setting<'p> {
    pub puzzle: &'p Puzzle,
    pub rows: Vec<Row<'p>>,
    pub names: Names,
    /// For each stem, the rows that have it in their name.
    row_words: HashMap<String, Vec<CategoryId>>,
    story_words: HashSet<String>,
    /// For each stem, the rows whose values the clues use it with: `graduated` in 2007.
    usage: HashMap<String, Vec<CategoryId>>,
    /// The stems of verbs that pick out one individual: "the one who *whittles* spoons".
    defining_verbs: HashSet<String>,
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
                add_once(row_words.entry(stem.clone()).or_default(), row.id);
            }
        }
        let story = pieces(&puzzle.story);
        let is_circular = story.iter().any(|word| word.is("circle circular clockwise"))
            || story.windows(2).any(|pair| pair[0].is("round") && pair[1].is("table"))
            || story.windows(3).any(|three| three[0].is("round around") && three[2].is("table"));
        Self {
            puzzle,
            rows,
            names: Names::of(puzzle),
            row_words,
            story_words: story.into_iter().map(|word| word.stem).collect(),
            usage: HashMap::default(),
            defining_verbs: HashSet::default(),
            is_circular,
        }
    }

    pub fn row(&self, id: CategoryId) -> &Row<'p> {
        &self.rows[id.number()]
    }

    pub fn row_of(&self, symbol: Symbol) -> &Row<'p> {
        self.row(self.puzzle.shape().category_of(symbol))
    }

    pub fn rows_named(&self, stem: &str) -> &[CategoryId] {
        self.row_words.get(stem).map_or(&[], Vec::as_slice)
    }

    /// Those, and the rows that the word is a unit of: `miles` for a row of distances.
    pub fn rows_called(&self, word: &str, stem: &str) -> Vec<CategoryId> {
        let mut rows = self.rows_named(stem).to_vec();
        let Some(unit) = Some(word).filter(|word| is_plural(word)).and_then(Amount::one) else {
            return rows;
        };
        for row in self.rows.iter().filter(|row| row.property.is_some_and(Property::is_amount)) {
            if row.measure().is_some_and(|measure| measure.difference(&unit).is_some()) {
                add_once(&mut rows, row.id);
            }
        }
        rows
    }

    pub fn is_attested(&self, stem: &str) -> bool {
        self.story_words.contains(stem) || self.row_words.contains_key(stem)
    }

    pub fn is_used_with(&self, token: &Token<'_>, row: CategoryId) -> bool {
        token.is_content() && self.usage.get(&token.stem).is_some_and(|rows| rows.contains(&row))
    }

    pub fn is_defining_verb(&self, token: &Token<'_>) -> bool {
        self.defining_verbs.contains(&token.stem)
    }

    /// Notes how a sentence uses its words, which may settle what they mean in another.
    pub fn learn_from(&mut self, tokens: Tokens<'_>) {
        for (index, token) in tokens.iter().enumerate() {
            // The 3 of "3 points lower" is no entry, even where a row has one.
            let is_a_gap = token.count().is_some()
                && tokens[index..]
                    .iter()
                    .take(VERB_REACH)
                    .any(|later| later.class == Class::Logical && !later.is(". , and or nor"));
            if let Some(row) = self.only_row_of_value(token).filter(|_| !is_a_gap) {
                let mut earlier = tokens[..index].iter().rev().take(VERB_REACH);
                let verb = earlier.find(|word| word.class == Class::Verb || word.is_mention());
                let noun = tokens
                    .get(index + 1)
                    .filter(|next| next.class == Class::Open && token.count().is_some());
                for word in verb.into_iter().chain(noun).filter(|word| word.is_content()) {
                    add_once(self.usage.entry(word.stem.clone()).or_default(), row);
                }
            }
            if let [.., previous] = &tokens[..index]
                && token.class == Class::Open
                && (previous.class == Class::Relative
                    || (previous.is_content() || previous.is("one"))
                        && is_past(&token.word)
                        && tokens.get(index + 1).is_some_and(|next| next.is("by")))
            {
                self.defining_verbs.insert(token.stem.clone());
            }
        }
    }

    /// The one row that a value can be of, by its unit or else by its symbol.
    fn only_row_of_value(&self, token: &Token<'_>) -> Option<CategoryId> {
        if token.class != Class::Value {
            return None;
        }
        let rows: Vec<CategoryId> = match token.amount {
            Some(amount) if amount.has_unit() => {
                let fits = |row: &&Row<'_>| {
                    row.measure().is_some_and(|own| own.difference(&amount).is_some())
                };
                self.rows.iter().filter(fits).map(|row| row.id).collect()
            }
            _ => token.symbols.iter().map(|&symbol| self.row_of(symbol).id).collect(),
        };
        rows.first().copied().filter(|_| rows.len() == 1)
    }
}

fn add_once(rows: &mut Vec<CategoryId>, row: CategoryId) {
    if !rows.contains(&row) {
        rows.push(row);
    }
}
