//! Finds a problem's rows by their text.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Bound::{Included, Unbounded};

use dlx_core::Document;

use super::cells::{cells, is_bit};
use super::number::Number;

const COMMENT_SIGNS: [&str; 2] = ["#", "//"];

/// The rows that one text could be. Two groups are disjoint, or one holds the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Group(usize);

/// The rows by what they say, however they are spelt.
pub(super) struct RowIndex<'d> {
    document: &'d Document<'d>,
    groups: HashMap<String, Group>,
    /// Those of each group, in ascending order.
    rows: Vec<Vec<usize>>,
    /// How many cells the rows of a table have, with and without their names and costs.
    widths: HashSet<usize>,
    /// Those of the [`COMMENT_SIGNS`] that start some column's name.
    signs_in_names: Vec<&'static str>,
    /// The rows that take several lines: a wide one that numpy has printed, or one with a line break
    /// in a quoted cell.
    wrapped: BTreeSet<&'d str>,
}

impl<'d> RowIndex<'d> {
    pub fn new(document: &'d Document<'d>) -> Self {
        let matrix = document.matrix();
        let names = || (0..matrix.columns()).filter_map(|column| matrix.column_name(column));
        let starts_a_name = |sign: &&str| names().any(|name| name.starts_with(sign));
        let mut index = Self {
            document,
            groups: HashMap::new(),
            rows: Vec::new(),
            widths: HashSet::new(),
            signs_in_names: COMMENT_SIGNS.into_iter().filter(starts_a_name).collect(),
            wrapped: BTreeSet::new(),
        };
        for row in 0..matrix.rows() {
            let text = document.row_text(row);
            if text.contains('\n') {
                index.wrapped.insert(text);
            }
            if document.is_table() {
                index.add_cells(text, row);
            } else {
                index.add_names(text, row);
            }
        }
        index
    }

    fn add_names(&mut self, text: &str, row: usize) {
        self.insert(self.key(text), row);
        // An answer may leave the costs off.
        if text.split_whitespace().any(is_cost) {
            let names = text.split_whitespace().filter(|word| !is_cost(word));
            self.insert(sorted(names), row);
        }
    }

    fn add_cells(&mut self, text: &str, row: usize) {
        let cells = self.cells(text);
        self.widths.insert(cells.len());
        self.insert(cells.join(" "), row);
        // An answer may leave the names and costs off.
        let mut bits = vec!["0"; self.document.matrix().columns()];
        for column in self.document.matrix().row(row) {
            bits[column] = "1";
        }
        if cells != bits {
            self.widths.insert(bits.len());
            self.insert(bits.join(" "), row);
        }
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
        let group = |text| self.groups.get(&self.key(text)).copied();
        group(text).or_else(|| group(self.before_comment(text)?))
    }

    pub fn has_wrapped_rows(&self) -> bool {
        !self.wrapped.is_empty()
    }

    /// Whether `text` is the first lines of a row that has more.
    pub fn starts_wrapped_row(&self, text: &str) -> bool {
        let start = format!("{text}\n");
        let mut from_start = self.wrapped.range::<str, _>((Included(start.as_str()), Unbounded));
        from_start.next().is_some_and(|row| row.starts_with(&start))
    }

    fn before_comment<'t>(&self, text: &'t str) -> Option<&'t str> {
        let mark = text.split_whitespace().find(|word| self.starts_comment(word))?;
        let start = mark.as_ptr().addr() - text.as_ptr().addr();
        Some(text[..start].trim_end_matches(' '))
    }

    /// Among columns named `#1` to `#6`, a `#7` is a slip, but `#` still starts a comment.
    fn starts_comment(&self, word: &str) -> bool {
        let name = word.split_once(':').map_or(word, |(name, _)| name);
        let is_bare =
            COMMENT_SIGNS.contains(&name) && self.document.matrix().column_named(name).is_none();
        let is_free = |sign: &&str| word.starts_with(sign) && !self.signs_in_names.contains(sign);
        is_bare || COMMENT_SIGNS.iter().any(is_free)
    }

    /// Whether `text` is a row just as the problem writes it, apart from the space in it.
    pub fn is_verbatim(&self, text: &str) -> bool {
        let is_same = |&row: &usize| {
            self.document.row_text(row).split_whitespace().eq(text.split_whitespace())
        };
        self.find(text).is_some_and(|Group(number)| self.rows[number].iter().any(is_same))
    }

    /// Whether `text` is a 0 or a 1 for each column of a table.
    pub fn is_bits(&self, text: &str) -> bool {
        let cells = self.cells(text);
        self.document.is_table()
            && cells.len() == self.document.matrix().columns()
            && cells.iter().all(|cell| is_bit(cell))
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
            let row = untried.find(|row| !taken.contains(row)).unwrap_or(rows[rows.len() - 1]);
            taken.insert(row);
            chosen[place] = row;
        }
        chosen
    }

    /// Whether `text` is meant as a row of this problem, be it one or not.
    pub fn is_like_a_row(&self, text: &str) -> bool {
        if self.document.is_table() {
            let cells = self.cells(text);
            let bits = cells.iter().filter(|cell| is_bit(cell)).count();
            return self.widths.contains(&cells.len()) && bits >= self.document.matrix().columns();
        }
        let mut names = text.split_whitespace().filter_map(|word| word.split(':').next());
        names.any(|name| self.document.matrix().column_named(name).is_some())
    }

    fn key(&self, text: &str) -> String {
        if !self.document.is_table() {
            return sorted(text.split_whitespace());
        }
        self.cells(text).join(" ")
    }

    fn cells(&self, text: &str) -> Vec<String> {
        cells(text, self.document.matrix().columns())
    }
}

fn is_cost(word: &str) -> bool {
    word.starts_with('|')
}

/// One spelling for `|12.5` and `|12.50`. A name is left as it is.
fn plain(word: &str) -> Cow<'_, str> {
    match word.strip_prefix('|').and_then(Number::parse) {
        Some(cost) => Cow::Owned(format!("|{cost}")),
        None => Cow::Borrowed(word),
    }
}

fn sorted<'t>(words: impl Iterator<Item = &'t str>) -> String {
    let mut words: Vec<Cow<'_, str>> = words.map(plain).collect();
    words.sort_unstable();
    words.join(" ")
}
