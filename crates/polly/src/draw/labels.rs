//! Chooses the character that stands for each piece of a packing.
//!
//! A piece has its own letter unless a neighbour has taken it. It then gets a *spare* one, which is no
//! piece's own. So each run of one character is one piece, and its shape tells which.
//!
//! A piece in several parts is not one run. If there is such a piece, its letter and the spare ones each
//! stand for only one piece in the whole picture.

use std::collections::BTreeSet;

use super::neighbours::Neighbours;
use crate::model::Piece;

/// The first letter after ASCII and its signs.
const FIRST_ACCENTED_LETTER: char = 'À';

/// A character for each placement.
pub(super) fn labels(neighbours: &Neighbours<'_>) -> Vec<char> {
    let pieces = &neighbours.packing.puzzle.pieces;
    let placements = &neighbours.packing.placements;
    let scattered = pieces.iter().filter(|piece| piece.is_scattered);
    let single_use: BTreeSet<Option<char>> = scattered.map(|piece| piece.letter).collect();

    let mut labels = vec![None; placements.len()];
    let mut used = BTreeSet::new();
    for (index, placement) in placements.iter().enumerate() {
        let letter = pieces[placement.piece].letter;
        let is_first_use = used.insert(letter);
        let is_beside = || neighbours.of(index).any(|other| labels[other] == letter);
        if is_first_use || !(single_use.contains(&letter) || is_beside()) {
            labels[index] = letter;
        }
    }
    if labels.contains(&None) {
        add_spares(&mut labels, neighbours, single_use.is_empty());
    }
    labels.into_iter().flatten().collect()
}

fn add_spares(labels: &mut [Option<char>], neighbours: &Neighbours<'_>, may_repeat: bool) {
    let pieces = &neighbours.packing.puzzle.pieces;
    let mut barred: BTreeSet<char> = pieces.iter().filter_map(|piece| piece.letter).collect();
    let mut unused = characters();
    for (index, placement) in neighbours.packing.placements.iter().enumerate() {
        if labels[index].is_some() {
            continue;
        }
        let nearby: BTreeSet<char> =
            neighbours.of(index).filter_map(|other| labels[other]).collect();
        let is_free = |spare: &char| !barred.contains(spare) && !nearby.contains(spare);
        let in_other_case = pieces[placement.piece].letter.and_then(other_case).filter(is_free);
        let any_free =
            || if may_repeat { characters().find(is_free) } else { unused.find(is_free) };
        let spare = in_other_case.or_else(any_free).expect("there are more letters than cells");
        labels[index] = Some(spare);
        if !may_repeat {
            barred.insert(spare);
        }
    }
}

fn other_case(letter: char) -> Option<char> {
    let mut cases = letter.to_lowercase().chain(letter.to_uppercase());
    cases.find(|&other| other != letter && Piece::can_be_letter(other))
}

/// Every letter and digit, with the most legible first. Those that are two columns wide come last.
fn characters() -> impl Iterator<Item = char> {
    let ascii = ('a'..='z').chain('A'..='Z').chain('0'..='9');
    let others = (FIRST_ACCENTED_LETTER..=char::MAX).filter(|c| c.is_alphanumeric());
    let narrow = others.clone().filter(|&c| Piece::can_be_letter(c));
    ascii.chain(narrow).chain(others.filter(|&c| !Piece::can_be_letter(c)))
}
