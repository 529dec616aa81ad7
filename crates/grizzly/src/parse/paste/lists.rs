//! Finds all that is shaped like a row: a line, a wrapped line, a heading with its items below it,
//! or part of a Markdown table.

use std::mem::discriminant;
use std::ops::Range;

use crate::model::Puzzle;
use crate::parse::clue_list::starts_with_sign;
use crate::parse::label::split_label;
use crate::parse::lines::{Line, NARROWEST_COLUMN, text_over};
use crate::parse::list::List;
use crate::parse::marker::split_marker;
use crate::parse::prose::{EMPHASIS, after_clue_heading, ends_sentence, is_clue_heading, words};

/// Enough for the most rows that a puzzle has, and as many lines of its story.
const MOST_LISTS: usize = 2 * Puzzle::MAX_CATEGORIES + 1;
/// "The Lion, the Witch and the Wardrobe" is as long as symbols get; a clue is seldom shorter.
const MOST_ITEM_WORDS: usize = 7;
/// A longer line with no colon is more likely a title than the name of the list below it.
const MOST_BARE_LABEL_WORDS: usize = 3;

/// A list is wrapped over no more than this, so that each line is looked at only a few times.
const MOST_LINES_OF_LIST: usize = 32;

pub(super) struct Found<'t> {
    pub list: List<'t>,
    /// Its place among the lines.
    pub lines: Range<usize>,
}

/// In the order of `lines`, which are those of `text`. None is sought below the heading of the
/// clues, unless there is none above it.
pub(super) fn find<'t>(text: &'t str, lines: &[Line<'t>]) -> Vec<Found<'t>> {
    let mut found: Vec<Found<'t>> = Vec::new();
    let mut start = 0;
    while start < lines.len() && found.len() < MOST_LISTS {
        let rest = &lines[start..];
        let is_named = |other: &&Found<'_>| other.list.label.is_some() && other.list.is_separated;
        let has_first_clue = after_clue_heading(rest[0].text)
            .is_some_and(|clue| split_marker(clue).is_some() && ends_sentence(clue));
        if (is_clue_heading(rest[0].text) || has_first_clue)
            && found.iter().filter(is_named).count() > 1
        {
            break;
        }
        let (lists, length) = table(text, rest).unwrap_or_else(|| {
            let above = found.iter().rfind(is_named);
            let may_have_stop = above.is_none_or(|above| above.list.source.ends_with('.'));
            let one = labelled_above(text, rest).or_else(|| wrapped(text, rest, may_have_stop));
            one.map_or((Vec::new(), 1), |(list, length)| (vec![list], length))
        });
        let lines = start..start + length;
        found.extend(lists.into_iter().map(|list| Found { list, lines: lines.clone() }));
        start = lines.end;
    }
    found
}

fn is_short(item: &str) -> bool {
    item.split_whitespace().nth(MOST_ITEM_WORDS).is_none()
}

fn is_row_shaped(list: &List<'_>) -> bool {
    let is_one_sentence = list.label.is_none_or(|label| !label.split_whitespace().any(is_stop));
    list.likely_width() > 1 && is_one_sentence && list.items.iter().all(|item| is_short(&item.word))
}

/// An abbreviation in a label, as in "No. of pets", is shorter than most words that end sentences.
fn is_stop(word: &str) -> bool {
    ends_sentence(word) && word.len() > "Max.".len()
}

/// The list that starts on the first of `lines`, and how many lines it takes. Unless it `may_have_stop`,
/// a line below it that has one is a clue.
fn wrapped<'t>(
    text: &'t str,
    lines: &[Line<'t>],
    may_have_stop: bool,
) -> Option<(List<'t>, usize)> {
    if starts_with_sign(lines[0].text) {
        return None;
    }
    let may_go_on = |pair: &&[Line<'_>]| {
        pair[1].is_directly_below(pair[0])
            && split_label(pair[1].text).is_none()
            && split_marker(pair[1].text).is_none_or(|(_, rest)| rest.is_empty())
    };
    let breaks = lines.windows(2).take(MOST_LINES_OF_LIST).take_while(may_go_on);
    let is_open =
        |pair: &&[Line<'_>]| pair[0].text.ends_with(',') || pair[0].text.ends_with(" and");
    let mut length = 1 + breaks.clone().take_while(is_open).count();
    // A break may also fall inside an item, where the list has a full stop to end it.
    let is_named_list = lines[0].text.contains(',') && split_label(lines[0].text).is_some();
    if may_have_stop && is_named_list {
        let is_wrapped = |pair: &&[Line<'_>]| {
            is_open(pair)
                || (pair[0].text.len() >= NARROWEST_COLUMN && !ends_sentence(pair[0].text))
        };
        let count = breaks.take_while(is_wrapped).count();
        if lines[count].text.ends_with('.') {
            length = 1 + count;
        }
    }
    let list = List::split(text_over(text, lines[0].text, lines[length - 1].text))?;
    is_row_shaped(&list).then_some((list, length))
}

/// A name on a line of its own, above a list or above a bullet for each item.
fn labelled_above<'t>(text: &'t str, lines: &[Line<'t>]) -> Option<(List<'t>, usize)> {
    let heading = lines[0].text;
    let name = split_marker(heading).map_or(heading, |(_, rest)| rest);
    let name = name.trim_start_matches(['#', ' ']).trim_matches(EMPHASIS);
    let label = name.trim_end_matches(':').trim_end_matches(EMPHASIS).trim_end();
    let is_bare_name = words(name).nth(MOST_BARE_LABEL_WORDS).is_none() && !ends_sentence(name);
    let is_label = !label.contains([':', ',']) && (name.ends_with(':') || is_bare_name);
    if !is_label || label.is_empty() || is_clue_heading(heading) || starts_with_sign(name) {
        return None;
    }
    let below = lines.get(1..).filter(|below| !below.is_empty())?;
    let first_marker = split_marker(below[0].text).map(|(marker, _)| discriminant(&marker));
    let bullet = |line: &Line<'t>| {
        let (marker, item) = split_marker(line.text)?;
        let is_alike = first_marker == Some(discriminant(&marker)) && !starts_with_sign(item);
        (is_alike && is_short(item) && !item.contains(':') && !item.contains(", ")).then_some(item)
    };
    let items: Vec<&str> = below.iter().take(Puzzle::MAX_POSITIONS).map_while(bullet).collect();
    let (mut list, length) = if items.len() > 1 && !items.iter().all(|item| ends_sentence(item)) {
        let length = items.len();
        (List::of_items(heading, None, items), length)
    } else {
        wrapped(text, below, false).filter(|(list, _)| list.label.is_none() && list.is_separated)?
    };
    // A title above rows without names is the name of none of them.
    let next = below.get(length).filter(|next| next.is_directly_below(below[length - 1]));
    let is_unnamed = |next: &Line<'_>| {
        List::split(next.text).is_some_and(|other| {
            other.label.is_none() && other.is_separated && other.may_have_width(list.likely_width())
        })
    };
    if next.is_some_and(is_unnamed) {
        return None;
    }
    list.label = Some(label);
    list.source = text_over(text, heading, below[length - 1].text);
    Some((list, 1 + length))
}

/// Whether a line is the second of a Markdown table.
pub(super) fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

/// A Markdown table has a list in each line if a cell holds one, and otherwise in each column.
fn table<'t>(text: &'t str, lines: &[Line<'t>]) -> Option<(Vec<List<'t>>, usize)> {
    if !is_table_rule(lines.get(1)?.text) {
        return None;
    }
    let cells = |line: &Line<'t>| -> Vec<&'t str> {
        let cells = line.text.trim_matches('|').split('|').take(Puzzle::MAX_POSITIONS + 1);
        cells.map(str::trim).collect()
    };
    let body =
        lines[2..].iter().take(Puzzle::MAX_POSITIONS).take_while(|line| line.text.contains('|'));
    let body: Vec<Vec<&str>> = body.map(cells).collect();
    let length = 2 + body.len();
    let source = text_over(text, lines[0].text, lines[length - 1].text);
    let in_line = |cells: &Vec<&'t str>| {
        let &[label, items] = cells.as_slice() else { return None };
        let mut list = List::split(items).filter(|list| list.is_separated)?;
        list.label = Some(label.trim_matches(EMPHASIS));
        Some(list)
    };
    let in_column = |(column, label): (usize, &'t str)| {
        let items = body.iter().filter_map(|cells| cells.get(column).copied());
        let items = items.filter(|item| !item.is_empty()).collect();
        List::of_items(source, Some(label.trim_matches(EMPHASIS)), items)
    };
    let by_lines: Option<Vec<List<'t>>> = body.iter().map(in_line).collect();
    let mut lists = by_lines
        .unwrap_or_else(|| cells(&lines[0]).into_iter().enumerate().map(in_column).collect());
    lists.retain(is_row_shaped);
    Some((lists, length))
}
