//! The verbs, comparatives and amounts that suit a row, and could not be taken for those of
//! another.

use super::Order;
use crate::english::lexicon::idioms::{Being, topic};
use crate::english::lexicon::nouns::plural;
use crate::english::lexicon::{
    ADVANCE, NEAR, Property, SEQUENCE, SIDEWAYS, Scale, Sign, UPWARDS, graded, stem,
};
use crate::english::write::amount::amount;
use crate::model::number_in_words;

/// The two directions along a row.
#[derive(Clone, Copy)]
pub(super) struct Directions {
    pub scale: &'static Scale,
    greater: &'static str,
    less: &'static str,
}

impl Directions {
    /// From a comparative and its opposite.
    fn of([one, other]: [&'static str; 2], property: Property) -> Self {
        let grade = graded(one).expect("it is a comparative");
        let (_, sign) = grade.scale.sense(property).expect("it suits the property");
        let is_greater = grade.is_up == (sign == Sign::Rises);
        let [greater, less] = if is_greater { [one, other] } else { [other, one] };
        Self { scale: grade.scale, greater, less }
    }

    pub fn word(self, is_greater: bool) -> &'static str {
        if is_greater { self.greater } else { self.less }
    }
}

impl Order<'_> {
    /// The row's own verb, unless with `scale` that could be about another row.
    pub(super) fn verb_for(&self, scale: &Scale) -> Option<String> {
        let Some(property) = self.property else { return Some("is".to_owned()) };
        let being = self.voice.being();
        let participle = self.row.participle().map(|participle| format!("was {participle}"));
        let verbs = match property {
            Property::Place => vec![self.voice.verb_of_place()],
            Property::Level if being == Being::Person => vec!["lives"],
            Property::Level => vec!["is"],
            Property::Order => vec!["is", "stands"],
            Property::Rank => vec!["finished"],
            _ => vec![self.row.idiom(being).map(|idiom| idiom.verb).or(participle.as_deref())?],
        };
        verbs.into_iter().find(|verb| self.is_plain(verb, scale) == Some(true)).map(str::to_owned)
    }

    /// The same, before a preposition. Nobody "paid directly above" another.
    pub(super) fn verb_of_link(&self, scale: &Scale) -> Option<String> {
        self.verb_for(scale).filter(|_| self.comparatives().is_none())
    }

    /// "*arrived* 2 days apart", "*are* 2 years apart".
    pub(super) fn verb_of_distance(&self) -> Option<String> {
        if self.property == Some(Property::Age) {
            let has_years = |other| {
                matches!(
                    other,
                    Property::Age
                        | Property::Year
                        | Property::Time
                        | Property::Duration
                        | Property::Count
                        | Property::Unknown
                )
            };
            return (!self.other_properties().any(has_years)).then(|| "is".to_owned());
        }
        self.verb_of_link(&SEQUENCE).filter(|_| !self.is_of_places())
    }

    /// "*has* a higher score", "*arrived on* a later day".
    pub(super) fn verb_of_noun(&self) -> String {
        let is_only_a_time =
            self.property == Some(Property::Time) && topic(&self.noun()).is_empty();
        match self.row.idiom(self.voice.being()).filter(|_| is_only_a_time) {
            Some(idiom) => format!("{} {}", idiom.verb, self.row.preposition_of_time()),
            None => "has".to_owned(),
        }
    }

    /// `arrival time`, where `arrival` alone would be the event.
    pub(super) fn noun(&self) -> String {
        let noun = self.row.value_noun();
        match (self.row.idiom(self.voice.being()), self.row.participle()) {
            _ if self.property != self.row.property && !noun.ends_with("number") => {
                format!("{noun} number")
            }
            (_, Some(participle)) if participle == "born" => format!("birth {noun}"),
            (Some(_), _) if self.property == Some(Property::Time) && topic(&noun) == noun => {
                format!("{noun} {}", self.row.noun_of_notation())
            }
            _ => noun,
        }
    }

    /// Whether `verb` and `scale` point to this row alone.
    pub(super) fn is_plain(&self, verb: &str, scale: &Scale) -> Option<bool> {
        let property = self.property?;
        let main_verb = stem(verb.rsplit(' ').next()?);
        let suggested = Property::suggested_by(&main_verb);
        let (fit, _) = scale.sense(property)?;
        let suits_as_well = |other: Property| {
            let Some((other_fit, _)) = scale.sense(other) else { return false };
            match (suggested.contains(&property), suggested.contains(&other)) {
                (true, false) => false,
                (false, true) => true,
                _ => other_fit <= fit,
            }
        };
        let is_named = self
            .row
            .noun
            .as_deref()
            .is_some_and(|noun| noun.split(' ').any(|word| stem(word) == main_verb));
        let needs_noun = scale.is(&NEAR) && !self.is_of_places();
        Some(!needs_noun && (is_named || !self.other_properties().any(suits_as_well)))
    }

    pub(super) fn other_properties(&self) -> impl Iterator<Item = Property> {
        let others = self.voice.rows().iter().filter(|row| row.id != self.row.id);
        others.filter_map(|row| row.property)
    }

    /// Those that go with the row's verb.
    pub(super) fn comparatives(&self) -> Option<Directions> {
        let pair = self.row.idiom(self.voice.being())?.comparatives?;
        Some(Directions::of(pair, self.property?))
    }

    /// Those that go with its name.
    pub(super) fn comparatives_of_noun(&self) -> Directions {
        let property = self.property.unwrap_or(Property::Order);
        let pair = match property {
            Property::Time | Property::Year => ["later", "earlier"],
            Property::Duration => ["longer", "shorter"],
            Property::Length | Property::Weight => ["greater", "smaller"],
            Property::Size => ["larger", "smaller"],
            _ => ["higher", "lower"],
        };
        Directions::of(pair, property)
    }

    pub(super) fn prepositions(&self) -> Directions {
        let (scale, greater, less) = match self.property {
            Some(Property::Place) => (&SIDEWAYS, "right of", "left of"),
            Some(Property::Rank) => (&ADVANCE, "behind", "ahead of"),
            Some(own) if own.is_amount() || own == Property::Level => (&UPWARDS, "above", "below"),
            _ => (&SEQUENCE, "after", "before"),
        };
        Directions { scale, greater, less }
    }

    pub(super) fn vaguely(&self) -> &'static str {
        let is_of_times = matches!(self.property, Some(Property::Time | Property::Year));
        if is_of_times { "sometime" } else { "somewhere" }
    }

    /// A positive difference of its values, with its unit: `$2`, `two houses`.
    pub(super) fn amount(&self, difference: i128) -> Option<String> {
        if self.is_of_places() { self.places(difference) } else { amount(self.row, difference) }
    }

    /// `None` where counting the places would not give the difference of their numbers.
    pub(super) fn places(&self, count: i128) -> Option<String> {
        let noun = match self.property {
            Some(Property::Place | Property::Level) => self.row.value_noun(),
            _ => "place".to_owned(),
        };
        let noun = noun.strip_suffix(" number").unwrap_or(&noun);
        let noun = if noun == "number" { "place" } else { noun };
        let is_whole = self.row.measure().is_none_or(|own| own.whole.denominator == 1);
        let is_countable = self.property.is_none() || (is_whole && self.is_consecutive());
        let count = usize::try_from(count).ok().filter(|_| is_countable)?;
        let noun = if count == 1 { noun.to_owned() } else { plural(noun) };
        Some(format!("{} {noun}", number_in_words(count)))
    }
}
