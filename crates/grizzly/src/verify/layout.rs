//! Finds which words of a table go together: those of a line, or those of a column if the table is
//! laid out as the puzzle's rows are. Headings, labels and the numbers of a list are no entries.

use super::flaw::Flaw;
use super::lexicon::{Lexicon, is_blank};
use crate::model::CategoryId;

/// Words that go together.
pub(super) type Group<'w> = Vec<Cell<'w>>;

#[derive(Clone, Copy)]
pub(super) struct Cell<'w> {
    pub word: &'w str,
    /// The row that its place in the table suggests.
    pub row: Option<CategoryId>,
}

/// A line that lists one row's symbols.
struct Listing<'l, 'w> {
    /// `None` if it has only blanks.
    row: Option<CategoryId>,
    is_labelled: bool,
    words: &'l [&'w str],
}

pub(super) fn groups<'w>(
    lexicon: &Lexicon,
    lines: &[Vec<&'w str>],
) -> Result<Vec<Group<'w>>, Flaw> {
    let layout = Layout { lexicon };
    if let Some(columns) = layout.header(lines) {
        return Ok(lines[1..].iter().map(|line| layout.group(line, &columns)).collect());
    }
    if let Some(listings) = layout.listings(lines) {
        return transposed(&listings);
    }
    let columns: Vec<_> = lexicon.puzzle.shape().categories().map(Some).collect();
    Ok(lines.iter().map(|line| layout.group(line, &columns)).collect())
}

struct Layout<'x> {
    lexicon: &'x Lexicon,
}

/// A line for each position.
impl Layout<'_> {
    /// The row of each column that has a name, if the first of `lines` is names.
    fn header(&self, lines: &[Vec<&str>]) -> Option<Vec<Option<CategoryId>>> {
        let names = lines.first()?;
        let rows: Vec<_> = names.iter().map(|name| self.lexicon.row_named(name)).collect();
        let are_names = names.iter().zip(&rows).all(|(name, row)| row.is_some() || name.is_empty());
        // A row may be named as one of its symbols is.
        let may_be_symbols = || {
            lines.len() <= self.lexicon.puzzle.positions()
                && names.iter().all(|name| self.lexicon.knows(name))
        };
        (are_names && rows.iter().any(Option::is_some) && !may_be_symbols()).then_some(rows)
    }

    fn group<'w>(&self, line: &[&'w str], columns: &[Option<CategoryId>]) -> Group<'w> {
        let mut cells = Vec::new();
        let mut label = None;
        for &word in line {
            match self.label(word) {
                Some(row) => label = Some(row),
                None => cells.push(Cell { word, row: label.take() }),
            }
        }
        let is_numbering = |first: &Cell<'_>| {
            is_list_mark(first.word)
                && (cells.len() > columns.len() || !self.lexicon.knows(first.word))
        };
        if cells.first().is_some_and(is_numbering) {
            cells.remove(0);
        }
        if cells.len() == columns.len() {
            for (cell, &column) in cells.iter_mut().zip(columns) {
                cell.row = cell.row.or(column);
            }
        }
        cells
    }

    /// The row that `word` names, unless it is a symbol or a blank.
    fn label(&self, word: &str) -> Option<CategoryId> {
        self.lexicon.row_named(word).filter(|_| !self.lexicon.knows(word) && !is_blank(word))
    }
}

/// A line for each row.
impl Layout<'_> {
    /// `None` unless each line lists another row, and they cannot be lines of positions.
    fn listings<'l, 'w>(&self, lines: &'l [Vec<&'w str>]) -> Option<Vec<Listing<'l, 'w>>> {
        let listings = lines.iter().enumerate().map(|(index, line)| self.listing(index, line));
        let listings: Vec<_> = listings.collect::<Option<_>>()?;
        let mut rows: Vec<_> = listings.iter().filter_map(|listing| listing.row).collect();
        rows.sort_unstable();
        let all_differ = rows.windows(2).all(|pair| pair[0] != pair[1]);
        let is_plain = |listing: &Listing<'_, '_>| {
            listing.is_labelled || (lines.len() > 1 && self.has_two_of_one_row(listing.words))
        };
        (all_differ && listings.iter().any(is_plain)).then_some(listings)
    }

    /// Where several rows have the words of a `line`, its `index` tells which is meant.
    fn listing<'l, 'w>(&self, index: usize, line: &'l [&'w str]) -> Option<Listing<'l, 'w>> {
        let (&first, rest) = line.split_first()?;
        let has_spare_cell = rest.len() == self.lexicon.puzzle.positions();
        // A row may be named as a symbol is. The rest of the line shows that, if it has two words.
        let is_name_first = has_spare_cell && rest.len() > 1;
        let label = if is_name_first { self.lexicon.row_named(first) } else { self.label(first) };
        let has_heading = label.is_some() || (has_spare_cell && !self.lexicon.knows(first));
        let words = if has_heading { rest } else { line };

        // The rows that hold every symbol so far.
        let mut common = label.map(|row| vec![row]);
        for rows in words.iter().map(|word| self.rows_of(word)).filter(|rows| !rows.is_empty()) {
            let common = common.get_or_insert_with(|| rows.clone());
            common.retain(|row| rows.contains(row));
        }
        let row = match common {
            Some(rows) => Some(*rows.iter().find(|row| row.number() == index).or(rows.first())?),
            None => None,
        };
        Some(Listing { row, is_labelled: label.is_some(), words })
    }

    /// Whether two of the `words` of a listing can be of no other row, and so cannot go together.
    fn has_two_of_one_row(&self, words: &[&str]) -> bool {
        words.iter().filter(|word| self.rows_of(word).len() == 1).count() >= 2
    }

    fn rows_of(&self, word: &str) -> Vec<CategoryId> {
        let shape = self.lexicon.puzzle.shape();
        self.lexicon.symbols(word).into_iter().map(|symbol| shape.category_of(symbol)).collect()
    }
}

fn transposed<'w>(listings: &[Listing<'_, 'w>]) -> Result<Vec<Group<'w>>, Flaw> {
    let filled = listings.iter().filter(|listing| !listing.words.is_empty());
    let width = filled.clone().map(|listing| listing.words.len()).max().unwrap_or(0);
    if filled.clone().any(|listing| listing.words.len() < width) {
        let reason = "these rows differ in length; write `?` for an entry that is not known";
        return Err(Flaw::Unreadable(reason.to_owned()));
    }
    let column = |index: usize| {
        filled
            .clone()
            .map(|listing| Cell { word: listing.words[index], row: listing.row })
            .collect()
    };
    Ok((0..width).map(column).collect())
}

/// Whether a word is such as starts an item of a list: `1.`, `2)`, `3:` or a bullet.
fn is_list_mark(word: &str) -> bool {
    let number = word.strip_suffix(['.', ')', ':']).filter(|number| !number.is_empty());
    number.is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()))
        || matches!(word, "*" | "•")
}
