//! All that the generator knows of each clue type: how often to try it, where its symbols must lie
//! for it to be true, and which symbols make a natural clue.

use kit::Random;
use rand::prelude::*;

use crate::model::{Kind, Position, Rule, Shape, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ClueType {
    Basic(Kind),
    /// A `?` clue. `conditions.rs` writes those.
    Condition,
}

/// How often a type is drawn, compared with the others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frequency {
    pub clue_type: ClueType,
    pub weight: usize,
    /// The weight when a redundant clue is being replaced.
    pub weight_in_exchange: usize,
    /// Whether it is used without being asked for.
    pub is_usual: bool,
}

/// The types that the generator can write. Their order is that of its messages, and decides what a
/// seed gives.
pub(super) const FREQUENCIES: &[Frequency] = &[
    // The type, its weight, and its weight in an exchange.
    Frequency::usual(ClueType::Basic(Kind::Together), 3, 12),
    Frequency::usual(ClueType::Basic(Kind::Apart), 3, 1),
    Frequency::usual(ClueType::Basic(Kind::Left), 2, 1),
    Frequency::usual(ClueType::Basic(Kind::Right), 2, 1),
    Frequency::usual(ClueType::Basic(Kind::Adjacent), 4, 2),
    Frequency::usual(ClueType::Basic(Kind::DirectlyLeft), 4, 4),
    Frequency::usual(ClueType::Basic(Kind::OneOf), 4, 2),
    Frequency::usual(ClueType::Basic(Kind::Paired), 4, 2),
    Frequency::usual(ClueType::Condition, 4, 2),
    // These seldom appear in print.
    Frequency::on_request(ClueType::Basic(Kind::AtMostOnePair), 1, 1),
    Frequency::on_request(ClueType::Basic(Kind::AtMostOneShared), 1, 1),
];

/// Every type, with `X` as likely as all the rest. It ties two marks together and states neither,
/// which is what keeps a small grid from being easy.
pub(super) fn mostly_exclusions() -> Vec<Frequency> {
    let weight = FREQUENCIES.iter().map(|entry| entry.weight).sum();
    let favoured = ClueType::Basic(Kind::AtMostOnePair);
    let others = FREQUENCIES.iter().copied().filter(|entry| entry.clue_type != favoured);
    others.chain([Frequency::on_request(favoured, weight, weight)]).collect()
}

/// The types that give the fewest marks, each by itself, and the usual one first. Among any stronger
/// clues, a grid of three columns hardly ever needs a long supposition.
pub(super) fn weakest_types() -> Vec<Vec<Frequency>> {
    let alone = |kind| vec![Frequency::on_request(ClueType::Basic(kind), 1, 1)];
    vec![alone(Kind::OneOf), alone(Kind::AtMostOnePair)]
}

impl Frequency {
    const fn usual(clue_type: ClueType, weight: usize, weight_in_exchange: usize) -> Self {
        Self { clue_type, weight, weight_in_exchange, is_usual: true }
    }

    const fn on_request(clue_type: ClueType, weight: usize, weight_in_exchange: usize) -> Self {
        Self { clue_type, weight, weight_in_exchange, is_usual: false }
    }
}

impl ClueType {
    pub fn with_sign(sign: char) -> Option<Self> {
        if sign == Rule::CONDITION_SIGN {
            return Some(Self::Condition);
        }
        Kind::with_sign(sign).map(Self::Basic)
    }

    pub fn sign(self) -> char {
        match self {
            Self::Basic(kind) => kind.definition().sign,
            Self::Condition => Rule::CONDITION_SIGN,
        }
    }

    /// A position for each symbol of a clue, such that it is true. `shape` is two wide, or more.
    pub fn draw_positions(self, shape: Shape, random: &mut Random) -> Vec<Position> {
        let mut shuffled: Vec<Position> = shape.positions().collect();
        shuffled.shuffle(random);
        // These differ, as far as the width allows.
        let [p, q, r, s] = [0, 1, 2, 3].map(|index| shuffled[index % shape.width]);
        let left = p.min(q);
        let right = p.max(q);
        let heads = random.random_bool(0.5);

        let Self::Basic(kind) = self else {
            return if heads && shape.width > 2 { vec![p, q, r] } else { vec![p, q] };
        };
        match kind {
            Kind::Together => vec![p, p],
            Kind::Apart if heads && shape.width > 3 => vec![p, q, r],
            Kind::Apart => vec![p, q],
            Kind::Left => vec![left, right],
            Kind::Right => vec![right, left],
            Kind::DirectlyLeft => vec![left, left.next()],
            Kind::Adjacent if heads => vec![left, left.next()],
            Kind::Adjacent => vec![left.next(), left],
            Kind::OneOf if heads => vec![p, p, q],
            Kind::OneOf => vec![p, q, p],
            Kind::Paired if heads => vec![p, q, p, q],
            Kind::Paired => vec![p, q, q, p],
            Kind::AtMostOnePair if heads => vec![p, p, q, r],
            Kind::AtMostOnePair => vec![q, r, p, q],
            Kind::AtMostOneShared if heads => vec![p, q, p, s],
            Kind::AtMostOneShared => vec![p, q, r, s],
        }
    }

    /// A clue names no symbol twice, sets none against one of its own row that it could never meet,
    /// and is sparing with places, which are the symbols of the first row.
    pub fn is_natural(self, shape: Shape, symbols: &[Symbol]) -> bool {
        if !all_pairs(symbols, |a, b| a != b) {
            return false;
        }
        let can_meet = |a: Symbol, b: Symbol| !shape.same_category(a, b);
        let can_meet_all = |a: Symbol, others: &[Symbol]| others.iter().all(|&b| can_meet(a, b));
        let places_in = |symbols: &[Symbol]| {
            symbols.iter().filter(|&&symbol| shape.fixed_position(symbol).is_some()).count()
        };
        match self {
            Self::Basic(Kind::Together | Kind::Apart) => {
                all_pairs(symbols, can_meet) && (symbols.len() == 2 || places_in(symbols) == 0)
            }
            Self::Basic(Kind::OneOf) => can_meet_all(symbols[0], &symbols[1..]),
            Self::Basic(Kind::Paired) => {
                let (subjects, objects) = symbols.split_at(2);
                places_in(subjects) == 0 && subjects.iter().all(|&a| can_meet_all(a, objects))
            }
            Self::Basic(Kind::AtMostOnePair) => {
                symbols.chunks(2).all(|pair| can_meet(pair[0], pair[1]))
            }
            Self::Basic(Kind::AtMostOneShared) => places_in(symbols) == 0,
            // How two places lie is known without a clue.
            _ => places_in(symbols) <= 1,
        }
    }
}

fn all_pairs(symbols: &[Symbol], test: impl Fn(Symbol, Symbol) -> bool) -> bool {
    let mut numbered = symbols.iter().enumerate();
    numbered.all(|(index, &later)| symbols[..index].iter().all(|&earlier| test(earlier, later)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clue_type_has_one_frequency() {
        for clue_type in Kind::all().map(ClueType::Basic).chain([ClueType::Condition]) {
            let entries = FREQUENCIES.iter().filter(|entry| entry.clue_type == clue_type);
            assert_eq!(entries.count(), 1, "entries in FREQUENCIES for {clue_type:?}");
        }
    }
}
