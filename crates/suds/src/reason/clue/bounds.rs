//! The bounds of a sum: a digit stays only if the other cells can be small enough, and large enough.
//!
//! Cells that all differ are taken together, so that three of them are at least 1+2+3.

use super::domains::{Domains, PerPlace, Places};
use crate::model::{Digit, Digits};

/// Its places are the terms of its sum.
pub struct Bounds {
    pub weights: Vec<i32>,
    pub total: i32,
    /// They share out the places. Those of one group have one weight, and all differ.
    groups: Vec<Places>,
}

/// An end of the range that some digits can add up to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Least,
    Most,
}

/// The terms on one side of the equals sign, once those with negative weights are moved across.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl End {
    pub fn opposite(self) -> Self {
        match self {
            Self::Least => Self::Most,
            Self::Most => Self::Least,
        }
    }
}

impl Side {
    pub fn of(weight: i32) -> Self {
        if weight > 0 { Self::Left } else { Self::Right }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Bounds {
    /// `differ` tells whether two places must.
    pub fn new(weights: Vec<i32>, total: i32, differ: impl Fn(usize, usize) -> bool) -> Self {
        let mut groups: Vec<Places> = Vec::new();
        for (place, &weight) in weights.iter().enumerate() {
            let fits = |&other: &usize| weights[other] == weight && differ(place, other);
            let joinable = groups.iter_mut().filter(|group| group.iter().all(fits));
            match joinable.max_by_key(|group| group.len()) {
                Some(group) => group.push(place),
                None => groups.push(Places::from_slice(&[place])),
            }
        }
        Self { weights, total, groups }
    }

    /// What is left of `domains`, unless some place is left nothing.
    pub fn narrow(&self, domains: &Domains) -> Option<Domains> {
        let mut narrowed = domains.clone();
        for end in [End::Least, End::Most] {
            let reach = self.reach(domains, end, None);
            let is_beyond = if end == End::Least { reach > self.total } else { reach < self.total };
            if is_beyond {
                return None;
            }
            for group in &self.groups {
                let of_other_groups = reach - self.reach_of(group, domains, end, None);
                for &place in group.iter().filter(|&&place| domains[place].len() > 1) {
                    let of_others =
                        of_other_groups + self.reach_of(group, domains, end, Some(place));
                    narrowed[place] &= self.fitting(domains, place, end, of_others);
                }
            }
        }
        (!narrowed.contains(&Digits::NONE)).then_some(narrowed)
    }

    /// The candidates of `place` that fit, given that the other terms go no further than `end`.
    pub fn allowed(&self, domains: &Domains, place: usize, end: End) -> Digits {
        self.fitting(domains, place, end, self.reach(domains, end, Some(place)))
    }

    fn fitting(&self, domains: &Domains, place: usize, end: End, of_others: i32) -> Digits {
        let left = self.total - of_others;
        let fits = |&digit: &Digit| {
            let value = self.weights[place] * i32::from(digit);
            if end == End::Least { value <= left } else { value >= left }
        };
        domains[place].iter().filter(fits).collect()
    }

    /// How far the weighted terms can go, apart from one that is `left_out`.
    pub fn reach(&self, domains: &Domains, end: End, left_out: Option<usize>) -> i32 {
        self.groups.iter().map(|group| self.reach_of(group, domains, end, left_out)).sum()
    }

    /// The weight and digit of each term that goes into [`reach`](Self::reach).
    pub fn extremes(&self, domains: &Domains, end: End, left_out: usize) -> Vec<(i32, Digit)> {
        let of_group = |group: &Places| {
            let weight = self.weights[group[0]];
            let digits = self.digits_of(group, domains, end, Some(left_out));
            digits.into_iter().map(move |digit| (weight, digit))
        };
        self.groups.iter().flat_map(of_group).collect()
    }

    fn reach_of(
        &self,
        group: &Places,
        domains: &Domains,
        end: End,
        left_out: Option<usize>,
    ) -> i32 {
        let digits = self.digits_of(group, domains, end, left_out);
        self.weights[group[0]] * digits.into_iter().map(i32::from).sum::<i32>()
    }

    fn digits_of(
        &self,
        group: &Places,
        domains: &Domains,
        end: End,
        left_out: Option<usize>,
    ) -> PerPlace<Digit> {
        let end = if self.weights[group[0]] > 0 { end } else { end.opposite() };
        let kept = group.iter().filter(|&&place| Some(place) != left_out);
        extreme_digits(&kept.map(|&place| domains[place]).collect(), end)
    }
}

/// Different digits for cells with these candidates. No others that fit go further toward `end`.
fn extreme_digits(candidates: &Domains, end: End) -> PerPlace<Digit> {
    let outermost =
        |digits: Digits| if end == End::Least { digits.lowest() } else { digits.highest() };
    let mut unused = candidates.iter().fold(Digits::NONE, |all, &digits| all | digits);
    let mut extremes = PerPlace::new();
    // Filled cells come first, so that the others cannot take their digits.
    let filled = candidates.iter().filter(|digits| digits.len() == 1);
    for &digits in filled.chain(candidates.iter().filter(|digits| digits.len() > 1)) {
        let limit = outermost(digits);
        let within = match end {
            End::Least => unused - Digits::up_to(usize::from(limit) - 1),
            End::Most => unused & Digits::up_to(usize::from(limit)),
        };
        // With none left the cells cannot differ, and then any bound is true of them.
        let digit = if within.is_empty() { limit } else { outermost(within) };
        unused.remove(digit);
        extremes.push(digit);
    }
    extremes
}
