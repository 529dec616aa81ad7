//! Picks the rows among the lists of a text, since a story or a clue may hold a list too.
//!
//! A short name with commas after it is plainly a row. Any other list must be as long as those, and
//! stand next to one or be spoken of further down.

use foldhash::{HashMap, HashSet};

use super::lists::Found;
use crate::model::Amount;
use crate::parse::lines::Line;
use crate::parse::list::List;
use crate::parse::marker::Marker;
use crate::parse::prose::{ends_sentence, is_small_word, key_words, starts_with_any, words};
use crate::parse::vocabulary::Vocabulary;

/// "number of pets" is as long as plain names get; a longer label may be a clause.
const MOST_NAME_WORDS: usize = 3;
/// A label that starts with one of these is usually about the puzzle, and no part of it.
const ASIDES: [&str; 31] = [
    "note",
    "hint",
    "tip",
    "question",
    "questions",
    "story",
    "title",
    "source",
    "author",
    "goal",
    "task",
    "instructions",
    "answer",
    "solution",
    "example",
    "difficulty",
    "puzzle",
    "categories",
    "tags",
    "group",
    "remember",
    "clue",
    "clues",
    "the",
    "it",
    "they",
    "he",
    "she",
    "we",
    "you",
    "there",
];
/// A list with such a label is about the puzzle even where it is set out like its rows.
const CREDITS: [&str; 7] =
    ["title", "source", "author", "difficulty", "puzzle", "categories", "tags"];

/// In the order of `lines`.
pub(super) fn rows<'t>(found: Vec<Found<'t>>, lines: &[Line<'t>]) -> Vec<Found<'t>> {
    let has_separators = found.iter().filter(|found| is_plain(&found.list, true)).count() > 1;
    let plain: Vec<bool> =
        found.iter().map(|found| is_plain(&found.list, has_separators)).collect();
    let Some(width) = usual_width(&found, &plain) else { return Vec::new() };
    let mut selection = Selection {
        is_row: vec![false; found.len()],
        last_uses: last_uses(&found, lines),
        vocabulary: Vocabulary::default(),
        found: &found,
        lines,
    };
    for index in (0..found.len()).filter(|&index| plain[index]) {
        let list = &found[index].list;
        if list.may_have_width(width) && !selection.is_clue(list) {
            selection.take(index);
        }
    }
    let has_plain = selection.is_row.contains(&true);
    let taken = found.iter().zip(&selection.is_row).filter(|&(_, &is_row)| is_row);
    let labels = Vocabulary::of_labels(taken.filter_map(|(found, _)| found.list.label));
    // Going both ways lets each row of a run bear out the next.
    for index in (0..found.len()).chain((0..found.len()).rev()) {
        let list = &found[index].list;
        if selection.is_row[index] || selection.repeats_rows(list) || list.is_of_labels(&labels) {
            continue;
        }
        let is_touching = selection.touches_row(index);
        let is_borne_out = is_touching || selection.is_spoken_of(&found[index]);
        let fits = list.may_have_width(width);
        let is_row = match list.label {
            // If its length is wrong, that must be reported.
            Some(_) if plain[index] => is_borne_out,
            Some(label) if starts_with_any(label, &ASIDES) && !list.is_separated => {
                fits && selection.is_spoken_of(&found[index])
            }
            Some(_) => fits && (is_borne_out || (!has_plain && list.is_separated)),
            None => fits && is_bare_row(list) && (is_touching || (!has_plain && list.is_separated)),
        };
        if is_row || selection.is_like_neighbour(index, fits) {
            selection.take(index);
        }
    }
    let is_row = selection.is_row;
    found.into_iter().zip(is_row).filter_map(|(found, is_row)| is_row.then_some(found)).collect()
}

pub(super) fn is_plain(list: &List<'_>, needs_separators: bool) -> bool {
    let Some(label) = list.label else { return false };
    let starts_with_number_word = words(label).next().is_some_and(|first| {
        first.starts_with(char::is_alphabetic) && Amount::read(&first).is_some()
    });
    let is_name = words(label).nth(MOST_NAME_WORDS).is_none()
        && !starts_with_any(label, &ASIDES)
        && !starts_with_number_word;
    let is_set_out =
        list.marker == Some(Marker::Bullet) && list.items.iter().all(|item| item.is_quoted);
    (is_name || is_set_out)
        && (list.is_separated || !(needs_separators || ends_sentence(list.source)))
}

/// Whether a list with no name is neither a sentence nor a title.
fn is_bare_row(list: &List<'_>) -> bool {
    if list.is_separated {
        let is_numbered = list.marker.is_some_and(|marker| marker != Marker::Bullet);
        // Cells from a spreadsheet may have their names above them or before them.
        return !is_numbered && !list.source.contains('\t');
    }
    let is_title_word = |word: String| (is_small_word(&word) && word.len() > 1) || word == "puzzle";
    let mut bare = list.items.iter().filter(|item| !item.is_quoted);
    list.marker.is_none()
        && !ends_sentence(list.source)
        && !bare.any(|item| is_title_word(item.word.to_lowercase()))
}

/// The length that most of the plain rows have, or else that of two other lists. The earlier wins
/// a tie.
fn usual_width(found: &[Found<'_>], plain: &[bool]) -> Option<usize> {
    let has_plain = plain.contains(&true);
    let votes = |&(found, &is_plain): &(&Found<'_>, &bool)| {
        let list = &found.list;
        is_plain || (!has_plain && list.is_separated && (list.label.is_some() || is_bare_row(list)))
    };
    let voters: Vec<&List<'_>> =
        found.iter().zip(plain).filter(votes).map(|(found, _)| &found.list).collect();
    let support = |width: usize| voters.iter().filter(|list| list.may_have_width(width)).count();
    let width =
        voters.iter().rev().map(|list| list.likely_width()).max_by_key(|&width| support(width))?;
    (has_plain || support(width) > 1).then_some(width)
}

/// For each word, the last line that has it and is in no named list.
fn last_uses(found: &[Found<'_>], lines: &[Line<'_>]) -> HashMap<String, usize> {
    let named = found.iter().filter(|found| found.list.label.is_some());
    let in_lists: HashSet<usize> = named.flat_map(|found| found.lines.clone()).collect();
    let items = found.iter().flat_map(|found| &found.list.items);
    let mut uses: HashMap<String, usize> =
        items.flat_map(|item| key_words(&item.word)).map(|word| (word, 0)).collect();
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !in_lists.contains(index)) {
        for word in key_words(line.text) {
            uses.entry(word).and_modify(|last| *last = index);
        }
    }
    uses
}

struct Selection<'s, 't> {
    found: &'s [Found<'t>],
    lines: &'s [Line<'t>],
    is_row: Vec<bool>,
    last_uses: HashMap<String, usize>,
    /// Of the rows that have been taken.
    vocabulary: Vocabulary,
}

impl Selection<'_, '_> {
    fn take(&mut self, index: usize) {
        self.is_row[index] = true;
        self.vocabulary.add_row(&self.found[index].list.items);
    }

    /// Whether a list is such as `All different: Ann, the cat owner, the tea drinker`. Rows of
    /// numbers or of quoted items may well share them.
    fn is_clue(&self, list: &List<'_>) -> bool {
        let names = list.items.iter().filter(|item| item.word.starts_with(char::is_alphabetic));
        let bare = names.filter(|item| !item.is_quoted);
        let rows: HashSet<usize> =
            bare.flat_map(|item| self.vocabulary.rows_in(&item.word)).collect();
        rows.len() > 1 && self.repeats_rows(list)
    }

    /// Only a row with a name may share symbols, and only one of numbers all of them.
    fn repeats_rows(&self, list: &List<'_>) -> bool {
        let mut are_known = list.items.iter().map(|item| self.vocabulary.mentions(&item.word) > 0);
        let has_quotes = list.items.iter().any(|item| item.is_quoted);
        if list.label.is_some()
            && list.items.iter().all(|item| item.word.starts_with(char::is_numeric))
        {
            return false;
        }
        if list.label.is_some() || has_quotes {
            are_known.all(|is| is)
        } else {
            are_known.any(|is| is)
        }
    }

    /// Whether a row is directly above or below the list.
    fn touches_row(&self, index: usize) -> bool {
        let touch = |upper: &Found<'_>, lower: &Found<'_>| {
            upper.lines == lower.lines
                || self.lines[lower.lines.start].is_directly_below(self.lines[upper.lines.end - 1])
        };
        let own = &self.found[index];
        let is_row = |&other: &usize| self.is_row.get(other) == Some(&true);
        index.checked_sub(1).filter(is_row).is_some_and(|above| touch(&self.found[above], own))
            || Some(index + 1).filter(is_row).is_some_and(|below| touch(own, &self.found[below]))
    }

    /// Whether a list with new symbols is set out like a row that only blank lines part it from. One
    /// of the wrong length is then a row too, so that it is reported.
    fn is_like_neighbour(&self, index: usize, fits: bool) -> bool {
        let own = &self.found[index];
        let list = &own.list;
        let Some(label) = list.label else { return false };
        let is_name =
            words(label).nth(MOST_NAME_WORDS).is_none() && !starts_with_any(label, &CREDITS);
        if !is_name || list.all_items().any(|item| self.vocabulary.mentions(item) > 0) {
            return false;
        }
        let has_stop = ends_sentence(list.source);
        // "It rained: hard, long, and cold." is a sentence, even among rows with full stops.
        let is_remark =
            has_stop && starts_with_any(label, &ASIDES) && !(fits && words(label).count() == 1);
        let is_like = |other: &usize| {
            self.is_row.get(*other) == Some(&true) && {
                let row = &self.found[*other];
                (row.lines.end == own.lines.start || own.lines.end == row.lines.start)
                    && ends_sentence(row.list.source) == has_stop
                    && (list.is_separated || (fits && !row.list.is_separated))
            }
        };
        // Above the rows there may be a title or a date, which has capitals.
        let may_be_first =
            fits || list.all_items().all(|item| item.starts_with(char::is_lowercase));
        !is_remark
            && (index.checked_sub(1).as_ref().is_some_and(is_like)
                || (may_be_first && is_like(&(index + 1))))
    }

    /// Whether later lines have at least half of its items.
    fn is_spoken_of(&self, found: &Found<'_>) -> bool {
        let is_used =
            |word: String| self.last_uses.get(&word).is_some_and(|&last| last >= found.lines.end);
        let items = &found.list.items;
        2 * items.iter().filter(|item| key_words(&item.word).all(is_used)).count() >= items.len()
    }
}
