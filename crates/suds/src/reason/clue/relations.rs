//! Restrictions and relations: a digit stays only if each related cell has one to go with it.

use super::domains::{Domains, place_of};
use crate::constraint::{Condition, Relation};
use crate::model::{Cell, Digit, Digits, Geometry};

#[derive(Default)]
pub struct Relations {
    /// Places that may hold only some digits.
    pub restrictions: Vec<(usize, Digits)>,
    /// Each relation forward and in order, and then each backward and in reverse order. So one
    /// pass carries a limit along a whole line, either way.
    pub(super) arcs: Vec<Arc>,
}

/// A relation, as seen from one of its cells.
pub(super) struct Arc {
    pub from: usize,
    pub to: usize,
    /// For each digit at `from`, from 1, those that `to` may then hold.
    partners: Vec<Digits>,
    /// As in [`Relation`].
    barred_repeats: Digits,
}

/// What one place's candidates leave another.
pub struct Revision {
    pub cause: usize,
    /// The candidates of the cause at that time.
    pub had: Digits,
    pub target: usize,
    pub lost: Digits,
    pub left: Digits,
    /// All that go with what the cause had, whether or not the target has them.
    pub partners: Digits,
    /// The others that would, if the two did not share a house.
    pub barred_repeats: Digits,
}

impl Relations {
    /// It takes the restrictions and relations among `conditions`, which are about `cells`.
    pub(super) fn new(geometry: Geometry, cells: &[Cell], conditions: &[&Condition]) -> Self {
        let mut relations = Self::default();
        let mut backward = Vec::new();
        for condition in conditions {
            match condition {
                Condition::Restriction(restriction) => {
                    let place = place_of(cells, restriction.cell);
                    relations.restrictions.push((place, restriction.digits));
                }
                Condition::Relation(relation) => {
                    let forward = Arc::new(geometry, cells, relation);
                    backward.push(forward.reversed(geometry));
                    relations.arcs.push(forward);
                }
                Condition::Sum(_) | Condition::Automaton(_) => {}
            }
        }
        relations.arcs.extend(backward.into_iter().rev());
        relations
    }

    pub fn has_only_restrictions(&self) -> bool {
        self.arcs.is_empty()
    }

    /// Those of `digits` that no place may hold, because some relation gives them no partner.
    pub fn barred(&self, digits: Digits) -> Digits {
        let barred_at = |place: usize| {
            let arcs = self.arcs.iter().filter(|arc| arc.to == place);
            arcs.fold(Digits::NONE, |barred, arc| barred | (digits - arc.partners_of_any(digits)))
        };
        let places = self.arcs.iter().map(|arc| arc.to);
        places.map(barred_at).reduce(|all, barred| all & barred).unwrap_or_default()
    }

    /// The pairs of places where one of `digits` has no partner at all, but would have itself if
    /// they did not share a house.
    pub fn barring_by_house(&self, digits: Digits) -> impl Iterator<Item = [usize; 2]> {
        let bars = move |arc: &&Arc| {
            (digits & arc.barred_repeats).iter().any(|digit| arc.partners(digit).is_empty())
        };
        self.arcs.iter().filter(bars).map(|arc| [arc.from, arc.to])
    }

    /// What is left of `domains`, unless some place is left nothing. It tells `on_revision` of each
    /// change that a relation makes.
    pub fn narrow(
        &self,
        domains: &Domains,
        on_revision: &mut impl FnMut(Revision),
    ) -> Option<Domains> {
        let mut domains = domains.clone();
        for &(place, digits) in &self.restrictions {
            domains[place] &= digits;
        }
        let mut has_changed = true;
        while has_changed {
            if domains.contains(&Digits::NONE) {
                return None;
            }
            has_changed = false;
            for arc in &self.arcs {
                let had = domains[arc.from];
                let partners = arc.partners_of_any(had);
                let lost = domains[arc.to] - partners;
                if lost.is_empty() {
                    continue;
                }
                let left = domains[arc.to] - lost;
                let barred_repeats = (had & arc.barred_repeats) - partners;
                on_revision(Revision {
                    cause: arc.from,
                    had,
                    target: arc.to,
                    lost,
                    left,
                    partners,
                    barred_repeats,
                });
                if left.is_empty() {
                    return None;
                }
                domains[arc.to] = left;
                has_changed = true;
            }
        }
        Some(domains)
    }
}

impl Arc {
    fn new(geometry: Geometry, cells: &[Cell], relation: &Relation) -> Self {
        let [from, to] = relation.cells.map(|cell| place_of(cells, cell));
        let partners = geometry.digits().iter().map(|digit| relation.partners(digit)).collect();
        Self { from, to, partners, barred_repeats: relation.barred_repeats }
    }

    fn reversed(&self, geometry: Geometry) -> Self {
        let digits = geometry.digits();
        let partners_of =
            |second| digits.iter().filter(|&first| self.partners(first).contains(second)).collect();
        let partners = digits.iter().map(partners_of).collect();
        Self { from: self.to, to: self.from, partners, barred_repeats: self.barred_repeats }
    }

    pub fn partners(&self, digit: Digit) -> Digits {
        self.partners[usize::from(digit) - 1]
    }

    fn partners_of_any(&self, digits: Digits) -> Digits {
        digits.iter().fold(Digits::NONE, |all, digit| all | self.partners(digit))
    }
}
