//! How to compare two individuals by one row: "paid $2 more than", "is directly left of".
//!
//! Here is what can be said of a row; [`sentences`] has the ways to say it, and [`words`] their
//! words.

mod sentences;
mod words;

use super::gap::Gap;
use super::row::Row;
use super::voice::Voice;
use crate::english::lexicon::{BETWEEN, NEAR, Property, SEQUENCE};
use crate::model::{Amount, CategoryId, Symbol};

pub(super) struct Order<'v> {
    voice: &'v Voice<'v>,
    row: &'v Row<'v>,
    /// `None` if it goes by how the first row is listed, and not by any values.
    property: Option<Property>,
    /// For each entry of the row.
    pub values: Vec<i128>,
}

impl<'v> Order<'v> {
    /// By the row's values, if a sentence can make plain that they are meant.
    pub fn by_values(voice: &'v Voice<'v>, row: &'v Row<'v>) -> Option<Self> {
        let mut property = row.property?;
        let values =
            row.measure().map_or_else(|| counting(row), |own| own.whole.numerators.clone());
        // Left and right are those of the first row. In `3 2 1` they could go either way.
        if property == Property::Place && !(row.id == CategoryId::FIRST && values.is_sorted()) {
            property = row.measure().map(|_| Property::Count)?;
        }
        let is_confusable = |other: Property| {
            let is_a_time = matches!(other, Property::Time | Property::Year);
            other == property || (row.value_noun() == "number" && !is_a_time)
        };
        let is_nameless = row.noun.is_none() && (row.label().is_empty() || row.has_codes());
        let order = Self { voice, row, property: Some(property), values };
        let is_lost = is_nameless && order.other_properties().any(is_confusable);
        (!is_lost).then_some(order)
    }

    /// By the first row, as it is written.
    pub fn as_listed(voice: &'v Voice<'v>) -> Self {
        let row = voice.row(CategoryId::FIRST);
        Self { voice, row, property: None, values: counting(row) }
    }

    /// Whether its values are places, which are counted off, and not amounts or times.
    pub fn is_of_places(&self) -> bool {
        self.property.is_none_or(|own| {
            matches!(own, Property::Place | Property::Level | Property::Rank | Property::Order)
        })
    }

    /// Whether a puzzle in print might have such a clue.
    pub fn is_usual(&self, gap: Gap) -> bool {
        match gap {
            Gap::Beyond { .. } => true,
            // "Arrived on a day 2 days later" is true, but nobody says it.
            Gap::Difference(_)
                if self.verb_of_noun() != "has" && self.verb_for(&SEQUENCE).is_none() =>
            {
                false
            }
            Gap::Difference(size) => self.amount(size.abs()).is_some(),
            Gap::Distance(size) => {
                let is_idiomatic = self.verb_of_distance().is_some()
                    || self.is_of_places()
                    || self.property == Some(Property::Money);
                is_idiomatic && self.amount(size.abs()).is_some()
            }
            Gap::Next { .. } if self.is_of_places() => !self.has_gaps(),
            Gap::Next { .. } => {
                self.property == Some(Property::Time) && self.verb_of_link(&SEQUENCE).is_some()
            }
            Gap::Neighbours => self.verb_of_link(&NEAR).is_some() && !self.has_gaps(),
        }
    }

    /// The same for `between`.
    pub fn suits_between(&self) -> bool {
        self.verb_of_link(&BETWEEN).is_some()
    }

    /// The best of `gaps`, which all mean the same, said of `a` and `b`.
    pub fn sentence(&self, mut gaps: Vec<Gap>, [a, b]: [Symbol; 2]) -> Option<String> {
        let is_by_neighbour = |gap: &Gap| matches!(gap, Gap::Next { .. } | Gap::Neighbours);
        if !self.is_of_places() {
            gaps.sort_by_key(is_by_neighbour);
        }
        gaps.into_iter().find_map(|gap| match gap {
            Gap::Beyond { is_greater } => Some(self.beyond([a, b], is_greater, None)),
            Gap::Difference(size) => {
                Some(self.beyond([a, b], size > 0, Some(self.amount(size.abs())?)))
            }
            Gap::Distance(size) => self.apart([a, b], size),
            _ if self.has_gaps() || self.is_taken_for_amount() => None,
            Gap::Next { is_greater } => Some(self.next([a, b], is_greater)),
            Gap::Neighbours if self.verb_of_link(&NEAR).is_some() => {
                Some(self.linked(a, &NEAR, "next to", &[b]))
            }
            Gap::Neighbours => {
                let subject = self.voice.who(a);
                let [after, before] = [true, false]
                    .map(|is_greater| self.next([a, b], is_greater).split_off(subject.len()));
                Some(format!("{subject}{after} or{before}"))
            }
        })
    }

    pub fn between(&self, [one, middle, other]: [Symbol; 3]) -> String {
        let vaguely = if self.suits_between() { self.vaguely() } else { "somewhere" };
        self.linked(middle, &BETWEEN, &format!("{vaguely} between"), &[one, other])
    }

    /// In "has a year directly after", a reader would see one year, and not the next in the row.
    fn is_taken_for_amount(&self) -> bool {
        !self.is_of_places()
            && self.verb_of_link(&SEQUENCE).is_none()
            && Amount::one(&self.noun()).is_some()
    }

    fn is_consecutive(&self) -> bool {
        self.steps().all(|step| step == 1)
    }

    /// In seats `1 2 4 5`, it is open whether 2 is next to 4.
    fn has_gaps(&self) -> bool {
        self.is_of_places() && !self.is_consecutive() && self.steps().any(|step| step == 1)
    }

    /// From each value to the next greater.
    fn steps(&self) -> impl Iterator<Item = i128> {
        let mut values = self.values.clone();
        values.sort_unstable();
        (1..values.len()).map(move |index| values[index] - values[index - 1])
    }

    fn is_own(&self, symbol: Symbol) -> bool {
        self.voice.puzzle.shape().category_of(symbol) == self.row.id
    }
}

fn counting(row: &Row<'_>) -> Vec<i128> {
    (1..).take(row.category.words.len()).collect()
}
