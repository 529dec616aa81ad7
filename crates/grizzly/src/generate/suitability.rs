//! Which clues about order suit a setter's own rows.

use super::clue_types::{ClueType, Frequency};
use super::conditions::{Axis, natural_axes};
use crate::english::write::Voice;
use crate::model::{CategoryId, Kind, Puzzle, Scale, rows_more_ordered_than_first};

#[derive(Clone, Debug)]
pub(super) struct Suitability {
    /// What `?` clues compare by. There is at least one.
    pub axes: Vec<Axis>,
    /// The types whose wording would mislead a reader, or sound forced.
    pub unsuited: Vec<ClueType>,
    /// Whether "left of the person in house 3" is the sort of thing that can be said.
    pub has_places: bool,
}

impl Suitability {
    /// For a first row of numbered places.
    pub fn of_theme() -> Self {
        Self { axes: vec![Axis::Positions], unsuited: Vec::new(), has_places: true }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let voice = Voice::new(puzzle);
        let first = puzzle.category(CategoryId::FIRST);
        let mut axes = natural_axes(puzzle, &voice);
        let is_only_a_list = first.measure.is_none() && !voice.is_of_places(CategoryId::FIRST);
        let is_misleading = !Scale::of(first).ascends
            || !rows_more_ordered_than_first(&puzzle.categories).is_empty()
            || (is_only_a_list && !axes.is_empty());
        let suits = |test: &dyn Fn(usize, usize) -> bool| {
            !is_misleading && (is_only_a_list || voice.is_usual_test(CategoryId::FIRST, test))
        };
        if is_misleading {
            axes.retain(|axis| !matches!(axis, Axis::Positions));
        }
        let has_order = suits(&|a, b| a < b);
        let types = [
            (ClueType::Basic(Kind::Left), has_order),
            (ClueType::Basic(Kind::Right), has_order),
            (ClueType::Basic(Kind::DirectlyLeft), suits(&|a, b| a + 1 == b)),
            (ClueType::Basic(Kind::Adjacent), suits(&|a, b| a.abs_diff(b) == 1)),
            (ClueType::Condition, has_order || !axes.is_empty()),
        ];
        let unsuited = types.into_iter().filter(|&(_, suits)| !suits).map(|(own, _)| own).collect();
        if axes.is_empty() {
            axes.push(Axis::Positions);
        }
        Self { axes, unsuited, has_places: is_only_a_list || voice.is_of_places(CategoryId::FIRST) }
    }

    /// `frequencies` without the types that do not suit. `?` clues make up for those, if they suit.
    pub fn preferred(&self, frequencies: &[Frequency]) -> Vec<Frequency> {
        let (dropped, mut kept): (Vec<Frequency>, Vec<Frequency>) =
            frequencies.iter().partition(|entry| self.unsuited.contains(&entry.clue_type));
        if let Some(conditions) = kept.iter_mut().find(|own| own.clue_type == ClueType::Condition) {
            for entry in dropped {
                conditions.weight += entry.weight;
                conditions.weight_in_exchange += entry.weight_in_exchange;
            }
        }
        kept
    }
}
