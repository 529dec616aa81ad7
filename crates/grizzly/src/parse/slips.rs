//! Spots rows that split into other symbols than their writer meant.

use foldhash::HashSet;

use super::fault::{Fault, span};
use super::field::Field;
use super::rows::Row;
use super::symbols::SymbolTable;
use crate::model::quoting::{list_items, looks_like_comment, quoted};
use crate::model::{CategoryId, Clue, Puzzle, Rule, Shape, Symbol};

/// Spaces split a row, but its writer may have meant only commas, semicolons or tabs to. If every
/// row is as long as the first in that reading too, and it gives other symbols, neither is safe,
/// unless a clue names a symbol with such a mark in it.
pub(super) fn list_fault<'t>(
    rows: &[Row<'t>],
    table: &SymbolTable,
    clues: &[Clue],
) -> Option<Fault<'t>> {
    let lists: Vec<Vec<String>> = rows.iter().map(as_list).collect::<Option<_>>()?;
    let width = lists.first()?.len();
    if width < 2 || lists.iter().any(|list| list.len() != width) {
        return None;
    }
    let (row, list) = rows.iter().zip(&lists).find(|(row, _)| row.fields.len() != width)?;
    let mut named = named_symbols(clues).into_iter().filter_map(|symbol| table.word(symbol));
    // A quoted symbol is whole in both readings, and so shows nothing.
    let is_listed = |word: &str| lists.iter().flatten().any(|item| item == word);
    let is_meant = named.any(|word| list_items(word).count() > 1 && !is_listed(word));
    (!is_meant).then(|| not_a_list(row, list))
}

/// A row with commas between only some of its symbols, though other rows bear out their number.
pub(super) fn list_warning<'t>(row: &Row<'t>) -> Option<Fault<'t>> {
    let commas = gaps(row).filter(|gap| gap.contains(',')).count();
    if commas == 0 || commas == gaps(row).count() {
        return None;
    }
    Some(not_a_list(row, &as_list(row)?))
}

/// Whether a row has no comma, semicolon or tab outside its quotes and numbers.
pub(super) fn has_only_spaces(row: &Row<'_>) -> bool {
    gaps(row).all(|gap| !gap.contains([',', '\t']))
        && row.fields.iter().all(|field| field.is_quoted || list_items(&field.word).count() == 1)
}

/// A warning for a row that is read as a list, though spaces would split it into a valid one too.
pub(super) fn also_words(row: &str) -> Fault<'_> {
    let help = "put quotes round each symbol that has a space; to split it there, use only spaces";
    Fault::new(row, "this row is read as a list, and is not split at its spaces", help)
}

/// A full stop after a list with commas, which stays part of its last symbol in a formal puzzle.
pub(super) fn kept_stop<'t>(
    rows: &[Row<'t>],
    table: &SymbolTable,
    clues: &[Clue],
) -> Option<Fault<'t>> {
    let stopped = |row: &Row<'t>| {
        let (last, others) = row.fields.split_last()?;
        let has_stop = |field: &Field<'_>| field.source.ends_with('.');
        let is_list = !others.is_empty() && gaps(row).all(|gap| gap.contains(','));
        (is_list && has_stop(last) && !others.iter().any(has_stop)).then_some(last.source)
    };
    let last = rows.iter().find_map(stopped)?;
    let is_named = named_symbols(clues).into_iter().any(|symbol| table.word(symbol) == Some(last));
    let help = "take it off, or put the symbol in quotes";
    (!is_named).then(|| Fault::new(last, "this full stop is part of the symbol", help))
}

fn not_a_list<'t>(row: &Row<'t>, list: &[String]) -> Fault<'t> {
    let symbols: Vec<_> = list.iter().map(|symbol| quoted(symbol)).collect();
    let help = format!(
        "put spaces between symbols, and quotes round one that has a space or a comma: `{}`",
        symbols.join(" ")
    );
    Fault::new(row.source, "this row is split at every space, and only there", help)
}

/// The text between each symbol and the next.
fn gaps<'t>(row: &Row<'t>) -> impl Iterator<Item = &'t str> {
    let place = |field: &Field<'_>| span(row.source, field.source);
    row.fields.windows(2).map(move |pair| &row.source[place(&pair[0]).end..place(&pair[1]).start])
}

/// The symbols that a row would have if spaces did not split it, unless they are too many.
fn as_list(row: &Row<'_>) -> Option<Vec<String>> {
    let mut list: Vec<String> = Vec::new();
    let mut gaps = gaps(row);
    let mut is_separated = true;
    for field in &row.fields {
        let whole = field.is_quoted.then_some(&*field.word);
        let items = list_items(&field.word).filter(|_| !field.is_quoted);
        for (index, item) in items.chain(whole).enumerate() {
            is_separated |= index > 0;
            match list.last_mut() {
                _ if item.is_empty() => continue,
                Some(symbol) if !is_separated => *symbol += &format!(" {item}"),
                _ => list.push(item.to_owned()),
            }
            is_separated = false;
            if list.len() > Puzzle::MAX_POSITIONS {
                return None;
            }
        }
        is_separated |= gaps.next().is_some_and(|gap| gap.contains([',', '\t']));
    }
    Some(list)
}

/// Symbols that look like a comment or like part of a row's name, and that no clue names. One that
/// a clue names was plainly meant.
pub(super) fn stray_symbols<'t>(rows: &[Row<'t>], shape: Shape, clues: &[Clue]) -> Vec<Fault<'t>> {
    let mut suspects = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        if let Some((index, fault)) = first_suspect(row) {
            // No clue can name a symbol that is past the end of the first row.
            let symbol =
                (index < shape.width).then(|| shape.symbol(CategoryId::new(number), index));
            suspects.push((symbol, fault));
        }
    }
    if suspects.is_empty() {
        return Vec::new();
    }
    let named = named_symbols(clues);
    suspects.retain(|(symbol, _)| !symbol.is_some_and(|symbol| named.contains(&symbol)));
    suspects.into_iter().map(|(_, fault)| fault).collect()
}

/// With its index in the row.
fn first_suspect<'t>(row: &Row<'t>) -> Option<(usize, Fault<'t>)> {
    let are_all_tags =
        row.fields.len() > 1 && row.fields.iter().all(|field| field.word.starts_with('#'));
    for (index, field) in row.fields.iter().enumerate().filter(|(_, field)| !field.is_quoted) {
        if looks_like_comment(&field.word) && !are_all_tags {
            let help = "a comment starts with `#` and a space; for a symbol, put it in quotes";
            return Some((index, Fault::new(field.source, "this looks like a comment", help)));
        }
        if field.word.ends_with(':') && row.name.is_none() {
            let help = "a name of several words needs quotes, as in `\"first name\": Ann Ben`; \
                        so does a symbol that ends in a colon";
            return Some((index, Fault::new(field.source, "this looks like the row's name", help)));
        }
    }
    None
}

fn named_symbols(clues: &[Clue]) -> HashSet<Symbol> {
    let mut named = HashSet::default();
    for clue in clues {
        match &clue.rule {
            Rule::Basic(_, symbols) => named.extend(symbols),
            Rule::Condition(condition) => {
                named.extend(condition.atoms().iter().map(|atom| atom.symbol));
            }
        }
    }
    named
}
