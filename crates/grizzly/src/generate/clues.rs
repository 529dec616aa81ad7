//! Makes up clues that are true of a solution, each with its wording.

use kit::Random;
use rand::prelude::*;

use super::themes::{Row, Theme};
use crate::model::Puzzle;
use crate::model::Symbol;
use crate::model::values::written;

pub(super) struct Author<'a> {
    /// The rows, without clues.
    pub puzzle: &'a Puzzle,
    /// The theme, and its row for each category after the first.
    pub theme: Option<(&'a Theme, &'a [Row])>,
    /// The position of each symbol.
    pub at: &'a [usize],
}

impl Author<'_> {
    /// A line with a clue of this type and its comment, if the symbols that are drawn suit one.
    pub fn clue(&self, sign: char, random: &mut Random) -> Option<String> {
        let (width, height) = (self.puzzle.positions(), self.puzzle.categories.len());
        let mut places: Vec<usize> = (0..width).collect();
        places.shuffle(random);
        let (p, q, r) = (places[0], *places.get(1)?, places[2 % width]);
        let (low, high, coin) = (p.min(q), p.max(q), random.random_bool(0.5));
        let positions = match sign {
            '=' => vec![p, p],
            '!' if coin && width > 3 => vec![p, q, r],
            '!' => vec![p, q],
            '<' => vec![low, high],
            '>' => vec![high, low],
            '1' => vec![low, low + 1],
            'A' => {
                if coin {
                    vec![low, low + 1]
                } else {
                    vec![low + 1, low]
                }
            }
            'i' => {
                if coin {
                    vec![p, p, q]
                } else {
                    vec![p, q, p]
                }
            }
            'p' => {
                if coin {
                    vec![p, q, p, q]
                } else {
                    vec![p, q, q, p]
                }
            }
            'X' => {
                if coin {
                    vec![p, p, q, r]
                } else {
                    vec![q, r, p, q]
                }
            }
            '^' => vec![p, q, if coin { p } else { r }, places[3 % width]],
            _ if coin && width > 2 => vec![p, q, r],
            _ => vec![p, q],
        };
        let symbols: Vec<Symbol> = positions
            .iter()
            .map(|&position| self.in_position(random.random_range(0..height), position))
            .collect::<Option<_>>()?;
        let (fields, wording) =
            self.write(sign, &symbols).filter(|_| self.is_natural(sign, &symbols))?;
        // A user's symbol keeps its case.
        let first = if self.theme.is_some() || wording.starts_with("of ") {
            wording[..1].to_uppercase()
        } else {
            String::new()
        };
        Some(format!("{sign} {fields}  # {first}{}.\n", &wording[first.len()..]))
    }

    fn in_position(&self, category: usize, position: usize) -> Option<Symbol> {
        (category * self.puzzle.positions()..)
            .take(self.puzzle.positions())
            .find(|&symbol| self.at[symbol] == position)
    }

    /// A clue names no symbol twice, and sets none against one of its own row that it could never meet.
    fn is_natural(&self, sign: char, symbols: &[Symbol]) -> bool {
        let meet = |i: usize, j: usize| {
            self.puzzle.category_of(symbols[i]) != self.puzzle.category_of(symbols[j])
        };
        let pairs = || (0..symbols.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let is_place = |at: usize| symbols[at] < self.puzzle.positions();
        pairs().all(|(i, j)| symbols[i] != symbols[j])
            && match sign {
                '=' | '!' => {
                    pairs().all(|(i, j)| meet(i, j))
                        && (symbols.len() == 2 || !(0..3).any(is_place))
                }
                'i' => meet(0, 1) && meet(0, 2),
                'p' => {
                    meet(0, 2)
                        && meet(0, 3)
                        && meet(1, 2)
                        && meet(1, 3)
                        && !is_place(0)
                        && !is_place(1)
                }
                'X' => meet(0, 1) && meet(2, 3),
                '^' => !(0..4).any(is_place),
                _ => (0..symbols.len()).filter(|&at| is_place(at)).count() <= 1,
            }
    }

    /// The person, or the symbol itself.
    fn who(&self, symbol: Symbol) -> String {
        match (self.theme, self.puzzle.category_of(symbol)) {
            (None, _) => self.puzzle.label(symbol),
            (Some((theme, _)), 0) => {
                format!("the person {} {} {}", theme.preposition, theme.place[0], symbol + 1)
            }
            (Some((_, rows)), category) => {
                rows[category - 1][1].replace('@', self.puzzle.word(symbol))
            }
        }
    }

    /// That someone goes with `symbol`, or does not.
    fn has(&self, symbol: Symbol, holds: bool) -> String {
        match (self.theme, self.puzzle.category_of(symbol)) {
            (None, _) => format!(
                "{} with {}",
                if holds { "goes" } else { "does not go" },
                self.puzzle.label(symbol)
            ),
            (Some((theme, _)), 0) => format!(
                "{} {} {} {}",
                theme.verb[usize::from(!holds)],
                theme.preposition,
                theme.place[0],
                symbol + 1
            ),
            (Some((_, rows)), category) => {
                rows[category - 1][3 - usize::from(holds)].replace('@', self.puzzle.word(symbol))
            }
        }
    }

    /// The clue's fields, and its wording.
    fn write(&self, sign: char, symbols: &[Symbol]) -> Option<(String, String)> {
        let (who, has) =
            (|at: usize| self.who(symbols[at]), |at: usize| self.has(symbols[at], true));
        let (verb, many) =
            self.theme.map_or(("is", "columns"), |(theme, _)| (theme.verb[0], theme.place[1]));
        // A name makes the best subject, and a place the best predicate.
        let says = |i: usize, j: usize, holds: bool| {
            let rank = |at: usize| self.puzzle.category_of(symbols[at]).wrapping_sub(1);
            let (i, j) = if rank(i) < rank(j) { (i, j) } else { (j, i) };
            format!("{} {}", who(i), self.has(symbols[j], holds))
        };
        let wording = match (sign, symbols.len()) {
            ('=', _) => says(0, 1, true),
            ('!', 2) => says(0, 1, false),
            ('!', _) if self.theme.is_some() => {
                format!("{}, {} and {} are three different people", who(0), who(1), who(2))
            }
            ('!', _) => {
                format!("{}, {} and {} are in three different columns", who(0), who(1), who(2))
            }
            ('<', _) => format!("{} {verb} somewhere left of {}", who(0), who(1)),
            ('>', _) => format!("{} {verb} somewhere right of {}", who(0), who(1)),
            ('1', _) => format!("{} {verb} directly left of {}", who(0), who(1)),
            ('A', _) => format!("{} {verb} next to {}", who(0), who(1)),
            ('i', _) => format!("{} either {} or {}, but not both", who(0), has(1), has(2)),
            ('p', _) => {
                format!("of {} and {}, one {} and the other {}", who(0), who(1), has(2), has(3))
            }
            ('X', _) => {
                format!("of these, at most one is true: {}; {}", says(0, 1, true), says(2, 3, true))
            }
            ('^', _) => {
                let one = self.theme.map_or("column holds", |_| "person fits");
                format!(
                    "of {}, {}, {} and {}, at most one {one} two or more",
                    who(0),
                    who(1),
                    who(2),
                    who(3)
                )
            }
            _ => return self.condition(symbols, verb, many),
        };
        Some((
            symbols
                .iter()
                .map(|&symbol| self.puzzle.field(symbol, false))
                .collect::<Vec<_>>()
                .join(" "),
            wording,
        ))
    }

    /// A `?` clue: one symbol between two others, or the distance between two.
    fn condition(&self, symbols: &[Symbol], verb: &str, many: &str) -> Option<(String, String)> {
        let (first, mut symbols) = (&self.puzzle.categories[0], symbols.to_vec());
        let value = |symbol: Symbol| first.values.scaled[self.at[symbol]];
        let (in_order, counts) = (
            first.values.scaled.is_sorted(),
            first.values.scaled.iter().copied().eq(1..=first.words.len() as i128),
        );
        if let [a, b, c] = &mut symbols[..] {
            // The middle one goes second, and nothing shows which of the others is on the left.
            if (value(*a) < value(*b)) == (value(*a) > value(*c)) {
                std::mem::swap(a, b);
            } else if (value(*c) < value(*a)) == (value(*c) > value(*b)) {
                std::mem::swap(c, b);
            }
        }
        let (fields, who): (Vec<_>, Vec<_>) = symbols
            .iter()
            .map(|&symbol| (self.puzzle.field(symbol, true), self.who(symbol)))
            .unzip();
        let gap = value(symbols[0]) - value(symbols[1]);
        Some(match &fields[..] {
            [a, b, c] if in_order => (
                format!("{a} < {b} < {c} or {c} < {b} < {a}"),
                format!("{} {verb} somewhere between {} and {}", who[1], who[0], who[2]),
            ),
            [a, b] if !first.values.in_doubt && counts && gap.abs() > 1 => {
                let wording = format!(
                    "{} and {} are exactly {} {many} apart, with {} between them",
                    who[0],
                    who[1],
                    gap.abs(),
                    gap.abs() - 1
                );
                (format!("abs({a} - {b}) = {}", gap.abs()), wording)
            }
            [a, b] if !first.values.in_doubt && !counts && gap > 0 => {
                let (gap, name) =
                    (written(gap, first.values.places), first.name.as_deref().unwrap_or("value"));
                (
                    format!("{a} = {b} + {gap}"),
                    format!("{}'s {name} is exactly {gap} more than {}'s", who[0], who[1]),
                )
            }
            _ => return None,
        })
    }
}
