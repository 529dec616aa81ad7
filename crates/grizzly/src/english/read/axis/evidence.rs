//! All that a sentence has to say which row a comparison is about.

use crate::english::lexicon::{Property, Scale};
use crate::english::read::setting::Row;
use crate::english::read::token::Token;
use crate::model::{Amount, Notation};

pub(crate) type Words<'t> = Vec<&'t Token<'t>>;

pub(crate) struct Evidence<'t> {
    pub scale: &'static Scale,
    /// The word that compares.
    pub place: &'t Token<'t>,
    /// "*2 days* before".
    pub amount: Option<(&'t Token<'t>, Amount)>,
    /// Whether the gap is exactly the amount.
    pub is_exact: bool,
    /// "before *noon*".
    pub point: Option<&'t Token<'t>>,
    /// The nouns of the comparison itself: "2 more *gold medals*".
    pub attached: Words<'t>,
    /// The rest of its predicate: "has a *wingspan* 4 inches shorter".
    pub nearby: Words<'t>,
    /// Words of the things compared: "Ann's *age* is greater".
    pub distant: Words<'t>,
}

impl<'t> Evidence<'t> {
    pub fn new(scale: &'static Scale, place: &'t Token<'t>) -> Self {
        Self {
            scale,
            place,
            amount: None,
            is_exact: false,
            point: None,
            attached: Vec::new(),
            nearby: Vec::new(),
            distant: Vec::new(),
        }
    }

    /// The attached words and the nearby ones.
    pub(super) fn close_words(&self) -> Words<'t> {
        [&self.attached[..], &self.nearby[..]].concat()
    }

    /// Whether any of its words is one of `words`.
    pub(super) fn has(&self, words: &str) -> bool {
        self.attached.iter().chain(&self.nearby).chain(&self.distant).any(|word| word.is(words))
    }

    pub(super) fn size(&self) -> Option<Amount> {
        self.amount.map(|(_, amount)| amount)
    }

    /// Whether its amount or its point is more than a bare number.
    pub(super) fn has_unit(&self) -> bool {
        self.size().is_some_and(|amount| amount.has_unit())
            || self.point.is_some_and(|point| point.amount.is_none() || point.has_unit())
    }

    /// Whether its amount and its point could be of the row.
    pub(super) fn values_fit(&self, row: &Row<'_>) -> bool {
        self.period_fits(row)
            && self.size().is_none_or(|amount| {
                row.difference(&amount).or_else(|| row.months_apart(&amount)).is_some()
            })
            && self.point.is_none_or(|point| row.value_of(point).is_some())
    }

    /// "Earlier in the day" is by the clock, and "in the month" is by dates of one month.
    fn period_fits(&self, row: &Row<'_>) -> bool {
        let is_period = |words: &&[&Token<'_>]| words[0].is("in") && words[1].is("the");
        let Some(period) = self.attached.windows(3).find(is_period).map(|words| words[2]) else {
            return true;
        };
        let month = |word: &String| {
            word.split(' ').find(|own| own.starts_with(char::is_alphabetic)).map(str::to_owned)
        };
        let words = &row.category.words;
        match (period.word.as_str(), row.notation()) {
            ("day" | "morning" | "afternoon" | "evening", notation) => {
                matches!(notation, Some(Notation::Clock | Notation::Number | Notation::Ordinal))
            }
            ("week" | "month" | "year", Some(Notation::Clock)) => false,
            ("month", Some(Notation::Date(_))) => {
                words.iter().all(|word| month(word) == month(&words[0]))
            }
            _ => true,
        }
    }

    /// Whether some entries of the row are its amount apart, or lie on each side of its point.
    pub(super) fn is_in_range(&self, row: &Row<'_>) -> bool {
        let difference = self.size().filter(|_| self.is_exact).and_then(|own| row.difference(&own));
        let point = self.point.and_then(|point| row.value_of(point));
        let spans = |point| {
            row.values.iter().any(|&own| own <= point) && row.values.iter().any(|&own| own >= point)
        };
        difference.is_none_or(|difference| row.has_difference(difference))
            && point.is_none_or(spans)
    }

    /// Whether the row is named, or its values are known by their unit.
    pub(super) fn points_to(&self, row: &Row<'_>) -> bool {
        let has_its_label = self.amount.is_some_and(|(token, _)| {
            token.text.contains(char::is_alphabetic)
                && token.symbols.iter().any(|&symbol| row.has(symbol))
        });
        has_its_label
            || times_named(row, &self.close_words()) > 0
            || self.names_from_afar(row)
            || self.has_unit()
    }

    /// "Ann's age" says what is compared, but "Ann's house" may only say whose.
    pub(super) fn names_from_afar(&self, row: &Row<'_>) -> bool {
        row.is(Property::is_amount) && times_named(row, &self.distant) > 0
    }
}

/// How many of `words` are in the row's name.
pub(crate) fn times_named(row: &Row<'_>, words: &[&Token<'_>]) -> usize {
    words.iter().filter(|word| word.rows.contains(&row.id)).count()
}

/// Whether one of `words` speaks of what the row measures, as `paid` does of money.
pub(crate) fn is_suggested(row: &Row<'_>, words: &[&Token<'_>]) -> bool {
    row.is(|property| words.iter().any(|word| word.suggests(property)))
}

/// Keeps the `items` with the highest score.
pub(crate) fn keep_best<T, S: Ord>(items: &mut Vec<T>, score: impl Fn(&T) -> S) {
    if let Some(best) = items.iter().map(&score).max() {
        items.retain(|item| score(item) == best);
    }
}
