//! Finds a problem's rows by their text.

use std::collections::{HashMap, HashSet};

use dlx_core::Document;

/// The rows that one text could be. Two groups are disjoint, or one holds the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Group(usize);

/// The rows by what they say, whatever their spacing.
pub(super) struct RowIndex<'d> {
    document: &'d Document<'d>,
    groups: HashMap<String, Group>,
    /// Those of each group, in ascending order.
    rows: Vec<Vec<usize>>,
    /// Whether a row takes several lines, as a wide one does when numpy prints it.
    pub has_wrapped_rows: bool,
}

impl<'d> RowIndex<'d> {
    pub fn new(document: &'d Document<'d>) -> Self {
        let mut index =
            Self { document, groups: HashMap::new(), rows: Vec::new(), has_wrapped_rows: false };
        for row in 0..document.matrix().rows() {
            let text = document.row_text(row);
            index.has_wrapped_rows |= text.contains('\n');
            index.insert(index.key(text), row);
            // An answer may leave the costs off.
            if !document.is_table() && text.split_whitespace().any(is_cost) {
                let names = text.split_whitespace().filter(|word| !is_cost(word));
                index.insert(sorted(names), row);
            }
        }
        index
    }

    fn insert(&mut self, key: String, row: usize) {
        let Group(number) = *self.groups.entry(key).or_insert(Group(self.rows.len()));
        if number == self.rows.len() {
            self.rows.push(Vec::new());
        }
        self.rows[number].push(row);
    }

    /// The rows that `text` could be, if it is a row.
    pub fn find(&self, text: &str) -> Option<Group> {
        self.groups.get(&self.key(text)).copied()
    }

    /// A row for each mention of a group. Equal rows are distinct, so each mention takes the next of
    /// them, and the last is repeated if they run out.
    pub fn choose(&self, mentions: &[Group]) -> Vec<usize> {
        // `a |1` chooses before `a`, which may be any row of that name.
        let mut order: Vec<usize> = (0..mentions.len()).collect();
        order.sort_by_key(|&place| self.rows[mentions[place].0].len());
        let mut chosen = vec![0; mentions.len()];
        let mut taken = HashSet::new();
        let mut untried = HashMap::new();
        for place in order {
            let rows = &self.rows[mentions[place].0];
            let untried = untried.entry(mentions[place]).or_insert_with(|| rows.iter().copied());
            chosen[place] = untried.find(|&row| taken.insert(row)).unwrap_or(rows[rows.len() - 1]);
        }
        chosen
    }

    /// Whether `text` is meant as a row of this problem, be it one or not.
    pub fn is_like_a_row(&self, text: &str) -> bool {
        if self.document.is_table() {
            let words = || text.split(|c: char| !c.is_alphanumeric());
            let is_bit =
                |word: &str| word.starts_with(['0', '1']) || word.eq_ignore_ascii_case("true");
            return words().any(is_bit);
        }
        let mut names = text.split_whitespace().filter_map(|word| word.split(':').next());
        names.any(|name| self.document.matrix().column_named(name).is_some())
    }

    fn key(&self, text: &str) -> String {
        if !self.document.is_table() {
            return sorted(text.split_whitespace());
        }
        // A tab stays, since it may be all that marks an empty cell.
        let words = text.split([' ', '\n']).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ").replace(", ", ",")
    }
}

fn is_cost(word: &str) -> bool {
    word.starts_with('|')
}

fn sorted<'t>(words: impl Iterator<Item = &'t str>) -> String {
    let mut words: Vec<&str> = words.collect();
    words.sort_unstable();
    words.join(" ")
}
