//! Rows that are listed inside the story: "The pets are a cat, a dog and an eel", or "Each grew a
//! flower (rose, iris or lily)".

use foldhash::HashSet;

use crate::model::Puzzle;
use crate::parse::fault::span;
use crate::parse::label::row_name;
use crate::parse::lines::Line;
use crate::parse::list::List;
use crate::parse::prose::key_words;
use crate::parse::story::story_sentences;
use crate::parse::vocabulary::Vocabulary;

/// Two things with `and` between them are too common in a story to be taken for a row.
const FEWEST_ITEMS: usize = 3;
/// In a sentence, a longer item is more likely a clause.
const MOST_ITEM_WORDS: usize = 3;
/// A list comes after one of these or a colon, and runs to the end of its sentence.
const OPENERS: [&str; 5] = ["are", "were", "include", "named", "called"];
const REMARKS: [&str; 2] = [", in some order,", ", in no particular order,"];

/// The lists of the `story` that are as long as the `rows`, have none of their symbols, and that the
/// `clues` speak of.
pub(super) fn lists<'t>(
    text: &'t str,
    story: &[Line<'t>],
    rows: &[List<'t>],
    clues: &[Line<'t>],
) -> Vec<List<'t>> {
    let found = story_sentences(text, story).into_iter().flat_map(in_sentence);
    let mut found: Vec<List<'t>> = found.take(Puzzle::MAX_CATEGORIES).collect();
    if found.is_empty() {
        return found;
    }
    let used: HashSet<String> = clues.iter().flat_map(|line| key_words(line.text)).collect();
    let mut vocabulary = Vocabulary::default();
    for row in rows {
        vocabulary.add_row(&row.items);
    }
    let mut names: HashSet<String> =
        rows.iter().filter_map(|row| row.label).map(row_name).collect();
    let labels = Vocabulary::of_labels(rows.iter().filter_map(|row| row.label));
    let mut width = rows.first().map(List::likely_width);
    found.retain_mut(|list| {
        let is_used = |item: &str| key_words(item).all(|word| used.contains(&word));
        let is_row = width.is_none_or(|width| list.may_have_width(width))
            && !list.is_of_labels(&labels)
            && list.all_items().any(is_used)
            && list.all_items().any(|item| vocabulary.mentions(item) == 0);
        if is_row {
            width.get_or_insert(list.likely_width());
            vocabulary.add_row(&list.items);
            list.label = list.label.filter(|label| names.insert(row_name(label)));
        }
        is_row
    });
    found
}

fn in_sentence(sentence: &str) -> Vec<List<'_>> {
    let pieces: Vec<&str> = sentence.split(['(', ')', '—']).collect();
    let asides = pieces.chunks_exact(2).filter_map(|pair| {
        let noun = pair[0].split_whitespace().next_back()?;
        list(sentence, noun, pair[1].trim())
    });
    asides.chain(after_opener(sentence)).collect()
}

fn after_opener(sentence: &str) -> Option<List<'_>> {
    let is_opener =
        |word: &&str| word.ends_with(':') || OPENERS.contains(&word.trim_end_matches(','));
    let opener = sentence.split_whitespace().rfind(is_opener)?.trim_end_matches(',');
    let (label, body) = sentence.split_at(span(sentence, opener).end);
    let body = REMARKS.iter().find_map(|remark| body.strip_prefix(remark)).unwrap_or(body);
    let label = label.trim_end_matches(':');
    // Only a clause such as "The pets are" has a name that `row_name` can find.
    let is_clause = label.ends_with(" are") || label.ends_with(" were");
    let mut before = label.split_whitespace().rev().filter(|word| !OPENERS.contains(word));
    list(sentence, if is_clause { label } else { before.next()? }, body.trim())
}

fn list<'t>(source: &'t str, label: &'t str, body: &'t str) -> Option<List<'t>> {
    let mut list = List::unlabelled(body)?;
    let is_short = |item: &str| item.split_whitespace().nth(MOST_ITEM_WORDS).is_none();
    if !list.is_separated || list.likely_width() < FEWEST_ITEMS || !list.all_items().all(is_short) {
        return None;
    }
    list.source = source;
    list.label = Some(label);
    Some(list)
}
