//! Puts a colouring into words, and marks it on the board.

use std::collections::BTreeMap;

use super::colouring::{Colouring, Share};
use crate::model::words::{MOST_NAMED, counted, listed};
use crate::model::{Need, Puzzle};

/// A reader sees at a glance how long a list of so many names is. A longer one starts with its length.
const MOST_UNCOUNTED: usize = 4;

/// How the weights are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scheme {
    /// A cell of weight 1 is marked X, and the others count for nothing.
    Shaded,
    /// 1 is X, and -1 is o.
    TwoColours,
    Numbers,
}

pub(super) struct Wording<'w> {
    puzzle: &'w Puzzle,
    colouring: &'w Colouring,
    scheme: Scheme,
}

impl<'w> Wording<'w> {
    pub fn new(puzzle: &'w Puzzle, colouring: &'w Colouring) -> Self {
        let are_within =
            |least: i64| colouring.weights.iter().all(|weight| (least..=1).contains(weight));
        let scheme = if are_within(0) {
            Scheme::Shaded
        } else if are_within(-1) && colouring.modulus == 0 {
            Scheme::TwoColours
        } else {
            Scheme::Numbers
        };
        Self { puzzle, colouring, scheme }
    }

    /// What is written in a cell of this weight.
    pub fn mark(&self, weight: i64) -> String {
        match (self.scheme, weight) {
            (Scheme::Numbers, _) => weight.to_string(),
            (_, 1) => "X".to_owned(),
            (_, -1) => "o".to_owned(),
            _ => "-".to_owned(),
        }
    }

    /// What to look at, what each piece does, and why that is not enough: a line each.
    pub fn argument(&self) -> String {
        let opening = match self.scheme {
            Scheme::Shaded => "count the cells marked X",
            Scheme::TwoColours => "compare the cells marked X and o",
            Scheme::Numbers => "add up the numbers in the cells",
        };
        format!("{opening}.\nWherever it lies, {}.\n{}.", self.pieces(), self.conclusion())
    }

    /// What each piece covers, with those that cover the same named together.
    fn pieces(&self) -> String {
        let mut groups: BTreeMap<i64, Vec<&Share>> = BTreeMap::new();
        for share in &self.colouring.shares {
            groups.entry(share.each).or_default().push(share);
        }
        // Pieces that add nothing need not be counted, so they need not be named.
        let idle = groups.remove(&0);
        let clause = |subject: String, group: &[&Share]| {
            let is_constant = group.iter().all(|share| share.is_constant);
            format!("{subject} covers {}", self.amount(group[0].each, is_constant))
        };
        let mut clauses: Vec<String> =
            groups.values().rev().map(|group| clause(self.names(group), group)).collect();
        if let Some(group) = idle {
            let subject = if clauses.is_empty() { "every piece" } else { "every other piece" };
            clauses.push(clause(subject.to_owned(), &group));
        }
        if clauses.is_empty() { "no piece fits".to_owned() } else { clauses.join("; ") }
    }

    fn names(&self, group: &[&Share]) -> String {
        let name = |share: &&Share| {
            let piece = &self.puzzle.pieces[share.piece];
            let copies = if share.copies == 1 {
                "1 copy".to_owned()
            } else {
                format!("{} copies", share.copies)
            };
            match (piece.copies.is_exact(), share.copies) {
                (true, 1) => format!("`{}`", piece.name),
                (true, _) => format!("`{}` ({copies})", piece.name),
                (false, 0) if share.each < 0 => format!("`{}` (which may be left out)", piece.name),
                (false, _) if share.each < 0 => format!("`{}` (at least {copies})", piece.name),
                (false, most) if piece.copies.most == Some(most) => {
                    format!("`{}` (at most {copies})", piece.name)
                }
                (false, _) => format!("`{}` (the board has room for {copies})", piece.name),
            }
        };
        let mut names: Vec<String> = group.iter().take(MOST_NAMED).map(name).collect();
        if group.len() > MOST_NAMED {
            names.push(format!("{} more", group.len() - MOST_NAMED));
        }
        match group.len() {
            1 => names.remove(0),
            2..=MOST_UNCOUNTED => format!("each of {}", listed(&names, "and")),
            count => format!("each of the {count} pieces {}", listed(&names, "and")),
        }
    }

    /// What is covered, where `value` is the most or the remainder.
    fn amount(&self, value: i64, is_constant: bool) -> String {
        let at_most = if is_constant { "" } else { "at most " };
        let at_least = if is_constant { "" } else { "at least " };
        match (self.scheme, self.colouring.modulus, value) {
            (Scheme::Numbers, 0, _) => format!("a sum of {at_most}{value}"),
            (Scheme::Numbers, 2, _) => format!("an {} sum", parity(value)),
            (Scheme::Numbers, modulus, _) => format!("a sum that is {}", remainder(value, modulus)),
            (Scheme::TwoColours, _, 0) if is_constant => "as many X as o".to_owned(),
            (Scheme::TwoColours, _, 0) => "no more X than o".to_owned(),
            (Scheme::TwoColours, _, 1..) => format!("{at_most}{value} more X than o"),
            (Scheme::TwoColours, ..) => format!("{at_least}{} more o than X", -value),
            (Scheme::Shaded, 0, 0) => "no X".to_owned(),
            (Scheme::Shaded, 0, _) => format!("{at_most}{value} X"),
            (Scheme::Shaded, 2, _) => format!("an {} number of X", parity(value)),
            (Scheme::Shaded, modulus, _) => {
                format!("a number of X that is {}", remainder(value, modulus))
            }
        }
    }

    fn conclusion(&self) -> String {
        let Colouring { weights, shares, by_pieces, by_cells, .. } = self.colouring;
        let board = &self.puzzle.board;
        let cells = || board.ids().map(|id| (weights[id.index()], board.need(id)));
        let is_all_needed = cells().all(|(weight, need)| weight == 0 || need == Need::Required);
        let dark = cells().filter(|&cell| cell == (1, Need::Required)).count();
        let light = cells().filter(|&(weight, _)| weight == -1).count();
        let fact = match (self.scheme, is_all_needed) {
            (Scheme::Numbers, true) => format!("the board adds up to {by_cells}"),
            (Scheme::Numbers, false) if self.colouring.modulus == 0 => {
                format!("the cells that a packing fills add up to at least {by_cells}")
            }
            (Scheme::Numbers, false) => {
                let amount = self.amount(by_cells.rem_euclid(self.colouring.modulus), true);
                format!("the cells that a packing fills have {amount}")
            }
            (Scheme::Shaded, true) => format!("the board has {dark} X"),
            (Scheme::Shaded, false) => format!("{} marked X must be filled", counted(dark, "cell")),
            (Scheme::TwoColours, true) => format!("the board has {dark} X and {light} o"),
            (Scheme::TwoColours, false) => {
                format!("the board has {dark} X that must be filled, and {light} o")
            }
        };
        let is_certain = |share: &Share| {
            share.is_constant
                && (share.each == 0 || self.puzzle.pieces[share.piece].copies.is_exact())
        };
        let together = self.amount(*by_pieces, shares.iter().all(is_certain));
        format!("So together they cover {together}, but {fact}")
    }
}

fn parity(number: i64) -> &'static str {
    if number % 2 == 0 { "even" } else { "odd" }
}

fn remainder(value: i64, modulus: i64) -> String {
    match value {
        0 => format!("a multiple of {modulus}"),
        _ => format!("{value} more than a multiple of {modulus}"),
    }
}
