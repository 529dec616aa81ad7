//! Reads a row as people write a list: `last day: January 13, May 8 and July 8.`

use std::borrow::Cow;

use super::fault::span;
use super::field::Field;
use super::label::{row_name, split_label};
use super::lines::without_comment;
use super::marker::{Marker, split_marker};
use super::prose::{EMPHASIS, collapse_space};
use super::rows::{Row, RowName, split_fields};
use super::vocabulary::Vocabulary;
use crate::model::Puzzle;
use crate::model::quoting::opens_quote;

/// Each opening quote, with those that close it.
const QUOTES: [(char, &[char]); 6] = [
    ('"', &['"', '”']),
    ('“', &['”', '"']),
    ('„', &['“', '”']),
    ('`', &['`']),
    ('\'', &['\'']),
    ('‘', &['’']),
];
/// In characters. Without a limit, each quote that is never closed would be a search of the line.
const LONGEST_QUOTATION: usize = 500;
const CONJUNCTIONS: [&str; 3] = ["and", "or", "&"];
const ARTICLES: [&str; 2] = ["a ", "an "];
/// A name that ends in one of these keeps its full stop.
const ABBREVIATIONS: [&str; 10] =
    ["Inc", "Ltd", "Co", "Corp", "Bros", "Jr", "Sr", "St", "Ave", "Rd"];
/// Such a remark in parentheses is about the whole list.
const REMARKS: [&str; 3] = [" (in ", " (from ", " (not "];

/// A row, before the other rows have settled what is doubtful in it.
pub(super) struct List<'t> {
    pub source: &'t str,
    /// The text before its colon.
    pub label: Option<&'t str>,
    pub marker: Option<Marker>,
    pub items: Vec<Field<'t>>,
    /// Whether more than spaces are between its items.
    pub is_separated: bool,
    /// Whether a full stop was taken off its end.
    has_stop: bool,
    /// The last item with that stop, if it may be part of it.
    abbreviation: Option<Field<'t>>,
    /// The two halves of a last item such as `Ben and Cy`.
    halves: Option<[Field<'t>; 2]>,
}

impl<'t> List<'t> {
    /// `None` if it has an open quote, or too many items.
    pub fn split(source: &'t str) -> Option<Self> {
        let line = without_comment(source);
        let (marker, line) = match split_marker(line) {
            Some((marker, rest)) => (Some(marker), rest),
            None => (None, line),
        };
        let (label, body) = match split_label(line) {
            Some((label, body)) => (Some(label), body),
            None => (None, line),
        };
        Some(Self { source, label, marker, ..Self::unlabelled(body)? })
    }

    /// Items alone, whatever colons they have.
    pub fn unlabelled(body: &'t str) -> Option<Self> {
        let mut list = Self::of_items(body, None, Vec::new());
        list.fill(body)?;
        Some(list)
    }

    /// A list whose items are apart already, each on a line or in a cell.
    pub fn of_items(source: &'t str, label: Option<&'t str>, items: Vec<&'t str>) -> Self {
        Self {
            source,
            label,
            marker: None,
            items: items.into_iter().map(item).collect(),
            is_separated: true,
            has_stop: false,
            abbreviation: None,
            halves: None,
        }
    }

    /// The number of its items, if a last `and` parts two of them.
    pub fn likely_width(&self) -> usize {
        self.items.len() + usize::from(self.halves.is_some())
    }

    /// Its items, if a last `and` parts two of them.
    pub fn all_items(&self) -> impl Iterator<Item = &str> {
        let whole = &self.items[..self.items.len() - usize::from(self.halves.is_some())];
        whole.iter().chain(self.halves.iter().flatten()).map(|item| &*item.word)
    }

    /// Whether it is such as `Categories: name, pet`, where those are among the `labels` of lists.
    pub fn is_of_labels(&self, labels: &Vocabulary) -> bool {
        2 * self.all_items().filter(|item| labels.mentions(item) > 0).count() > self.likely_width()
    }

    pub fn may_have_width(&self, width: usize) -> bool {
        width == self.items.len() || width == self.likely_width()
    }

    fn fill(&mut self, body: &'t str) -> Option<()> {
        let bare = body.strip_suffix('.').unwrap_or(body);
        let mut pieces = pieces(without_brackets(without_remark(bare)));
        if pieces.len() > Puzzle::MAX_POSITIONS {
            return None;
        }
        let last = pieces.last_mut()?;
        match after_conjunction(last) {
            Some(rest) => *last = rest,
            None => self.halves = halves(last),
        }
        if pieces.len() == 1 && self.halves.is_none() {
            self.is_separated = false;
            self.items = split_fields(body, &|_| false)
                .ok()
                .filter(|fields| fields.len() <= Puzzle::MAX_POSITIONS)?;
            return Some(());
        }
        self.items = pieces.iter().copied().map(item).collect();
        self.has_stop = bare.len() < body.len();
        let (last, others) = pieces.split_last()?;
        if self.has_stop && bare.ends_with(last) && !last.ends_with('.') {
            self.weigh_stop(&body[bare.len() - last.len()..], others);
        }
        Some(())
    }

    /// Sees whether the full stop that ends `last` is its own.
    fn weigh_stop(&mut self, last: &'t str, others: &[&str]) {
        let word = last.rsplit(char::is_whitespace).next().unwrap_or(last).trim_end_matches('.');
        let has_initials = word.contains('.') && word.ends_with(char::is_alphabetic);
        if has_initials || (!others.is_empty() && others.iter().all(|other| other.ends_with('.'))) {
            self.items.pop();
            self.items.push(item(last));
            self.halves = halves(last);
        } else if ABBREVIATIONS.contains(&word) {
            self.abbreviation = Some(item(last));
        }
    }

    fn into_row(mut self, width: usize, are_stops_usual: bool) -> Row<'t> {
        if let Some(halves) = self.halves.filter(|_| self.items.len() != width) {
            self.items.pop();
            self.items.extend(halves);
        } else if let Some(abbreviation) = self.abbreviation.filter(|_| !are_stops_usual) {
            self.items.pop();
            self.items.push(abbreviation);
        }
        drop_articles(&mut self.items);
        let name = self.label.map(|label| RowName { name: row_name(label), source: label });
        Row { source: self.source, name, fields: self.items }
    }
}

/// Whether `black and white` is one item or two goes by the other rows, and so does the full stop
/// of `Inc.`
pub(super) fn into_rows(lists: Vec<List<'_>>) -> Vec<Row<'_>> {
    let plain = lists.iter().find(|list| list.halves.is_none());
    let width = plain.or(lists.first()).map_or(0, List::likely_width);
    let are_stops_usual = lists.iter().any(|list| list.has_stop && list.abbreviation.is_none());
    lists.into_iter().map(|list| list.into_row(width, are_stops_usual)).collect()
}

/// `body`, cut at the strongest kind of separator that it has.
fn pieces(body: &str) -> Vec<&str> {
    let by_tabs = cut(body, '\t');
    if by_tabs.len() > 1 && !by_tabs.iter().any(|piece| piece.ends_with([',', ';'])) {
        return by_tabs;
    }
    let mut cuts = [';', '|', ',', '•', '·'].into_iter().map(|separator| cut(body, separator));
    cuts.find(|pieces| pieces.len() > 1).unwrap_or(vec![body.trim_end_matches(',')])
}

/// Cuts at each `separator` that is outside quotes, parentheses and numbers. It stops once there
/// are too many pieces.
fn cut(body: &str, separator: char) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    // In `20,30,40` the commas can only be separators.
    let has_space = body.contains(char::is_whitespace);
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut quotation_end = quotation_length(body);
    let mut is_in_parentheses = false;
    for (index, c) in body.char_indices() {
        if index < quotation_end {
            continue;
        }
        // An apostrophe may start a word, and so only a double quote opens one inside an item.
        if opens_quote(c) && body[..index].ends_with(char::is_whitespace) {
            quotation_end = index + quotation_length(&body[index..]);
        }
        is_in_parentheses = c == '(' || (is_in_parentheses && c != ')');
        let end = index + c.len_utf8();
        let is_in_number =
            || body[..index].ends_with(is_digit) && body[end..].starts_with(is_digit);
        if c != separator || is_in_parentheses || (c == ',' && has_space && is_in_number()) {
            continue;
        }
        let piece = body[start..index].trim();
        start = end;
        if piece.is_empty() {
            continue;
        }
        pieces.push(piece);
        if pieces.len() > Puzzle::MAX_POSITIONS {
            return pieces;
        }
        quotation_end = end + quotation_length(&body[end..]);
    }
    pieces.extend(Some(body[start..].trim()).filter(|last| !last.is_empty()));
    pieces
}

/// How far into `text` a quotation at its start goes, or 0. An apostrophe closes none.
fn quotation_length(text: &str) -> usize {
    let rest = text.trim_start();
    let rest = after_conjunction(rest).unwrap_or(rest);
    let Some((inside, closers)) = open_quotation(rest) else { return 0 };
    let marks = inside.char_indices().take(LONGEST_QUOTATION).filter(|(_, c)| closers.contains(c));
    let mut afters = marks.map(|(index, closer)| &inside[index + closer.len_utf8()..]);
    let ends_item = |after: &&str| after.chars().next().is_none_or(|c| " \t,;|".contains(c));
    // Two quotes together stand for one, and close nothing.
    let is_unpaired = |after: &&str| {
        let before = &inside[..inside.len() - after.len()];
        let quotes = before.len() - before.trim_end_matches('"').len();
        quotes == 0 || !quotes.is_multiple_of(2)
    };
    afters
        .find(|after| ends_item(after) && is_unpaired(after))
        .map_or(0, |after| text.len() - after.len())
}

fn open_quotation(text: &str) -> Option<(&str, &'static [char])> {
    QUOTES.iter().find_map(|&(opener, closers)| Some((text.strip_prefix(opener)?, closers)))
}

fn halves(last: &str) -> Option<[Field<'_>; 2]> {
    let mut quotation_end = quotation_length(last);
    let mut places = last.split_whitespace().filter_map(|word| {
        let place = span(last, word);
        if place.start >= quotation_end && word.starts_with(opens_quote) {
            quotation_end = place.start + quotation_length(&last[place.start..]);
        }
        (place.start >= quotation_end && matches!(word, "and" | "or")).then_some(place)
    });
    let conjunction = places.find(|place| place.start > 0 && place.end < last.len())?;
    Some([item(last[..conjunction.start].trim_end()), item(last[conjunction.end..].trim_start())])
}

fn after_conjunction(text: &str) -> Option<&str> {
    let rest = CONJUNCTIONS.iter().find_map(|word| text.strip_prefix(word))?;
    rest.strip_prefix(char::is_whitespace).map(str::trim_start)
}

fn item(source: &str) -> Field<'_> {
    let is_emphasised = source.starts_with(EMPHASIS) && source.ends_with(EMPHASIS);
    let plain =
        Some(source.trim_matches(EMPHASIS)).filter(|plain| is_emphasised && !plain.is_empty());
    let text = plain.unwrap_or(source);
    let inside = open_quotation(text).and_then(|(inside, closers)| inside.strip_suffix(closers));
    let inside = inside.filter(|inside| !inside.trim().is_empty());
    let word =
        collapse_space(&inside.map_or(text.to_owned(), |inside| inside.replace("\"\"", "\"")));
    Field { source, row: None, word: Cow::Owned(word), is_quoted: inside.is_some() }
}

fn without_brackets(body: &str) -> &str {
    let pairs = [('[', ']'), ('{', '}'), ('(', ')')];
    let inside = pairs.into_iter().find_map(|(opener, closer)| {
        body.strip_prefix(opener)?.strip_suffix(closer).filter(|inside| !inside.contains(closer))
    });
    inside.map_or(body, str::trim)
}

fn without_remark(body: &str) -> &str {
    let start = REMARKS.iter().find_map(|remark| body.find(remark));
    let is_final = |&start: &usize| body.find('(') == Some(start + 1) && body.ends_with(')');
    start.filter(is_final).map_or(body, |start| body[..start].trim_end())
}

/// `a cat, a dog and an eel` lists `cat`, `dog` and `eel`.
fn drop_articles(items: &mut [Field<'_>]) {
    let noun = |item: &Field<'_>| {
        let noun = ARTICLES.iter().find_map(|article| item.word.strip_prefix(article));
        noun.filter(|_| !item.is_quoted).map(str::to_owned)
    };
    let nouns: Option<Vec<String>> = items.iter().map(noun).collect();
    for (item, noun) in items.iter_mut().zip(nouns.unwrap_or_default()) {
        item.word = noun.into();
    }
}
