//! What a row of values measures, and the words that speak of that.

use std::sync::LazyLock;

use foldhash::HashMap;
use rust_decimal::Decimal;

use super::is_in;
use super::stem::stem;
use crate::model::{Category, Dimension, Measure, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    /// Houses in a street.
    Place,
    /// Floors, where higher is a greater number.
    Level,
    /// Results, where higher is a smaller number.
    Rank,
    /// Any other order.
    Order,
    /// A time of day, or a day or a month.
    Time,
    Year,
    Duration,
    Age,
    Money,
    Length,
    Weight,
    Size,
    Speed,
    Score,
    Temperature,
    /// A number of anything else.
    Count,
    /// Plain numbers in a row with no name, which could be anything.
    Unknown,
}

/// Each property, the nouns that name it, and the verbs that speak of it.
const WORDS: &[(Property, &str, &str)] = &[
    (
        Property::Place,
        "house home seat stall column lane room desk table address booth lot space locker \
         cage door \
         chair shop cabin bay berth apartment flat tent plot aisle office stand platform",
        "live sit stand park reside come locate place",
    ),
    (Property::Level, "floor storey level shelf deck tier grade", "live"),
    (Property::Rank, "rank ranking place placement standing seed prize", "finish come"),
    (Property::Order, "position order turn period round spot slot", "finish sit stand"),
    (
        Property::Time,
        "time date day month weekday birthday",
        "arrive leave depart start begin come happen occur born",
    ),
    (Property::Year, "year vintage birth born", "build found start begin"),
    (Property::Duration, "duration time length period", "last take stay wait speak finish run"),
    (Property::Age, "age", "born date form"),
    (
        Property::Money,
        "price cost fee fare salary wage pay rent budget money cash bill tip income allowance",
        "list retail fetch spend earn charge sell owe bid donate worth",
    ),
    (
        Property::Length,
        "length height distance width depth diameter wingspan altitude elevation",
        "walk drive run travel hike ride fly jump throw swim cycle sail",
    ),
    (Property::Weight, "weight mass", "weigh"),
    (Property::Size, "size area volume footage population capacity", "hold resident inhabitant"),
    (Property::Speed, "speed tempo rpm bpm", ""),
    (Property::Score, "score point mark goal rating", "finish stroke"),
    (Property::Temperature, "temperature", ""),
];

/// For each stem, the properties that it names, and those that it names or speaks of.
#[derive(Default)]
struct Senses {
    names: Vec<Property>,
    suggests: Vec<Property>,
}

static SENSES: LazyLock<HashMap<String, Senses>> = LazyLock::new(|| {
    let mut senses: HashMap<String, Senses> = HashMap::default();
    for &(property, nouns, verbs) in WORDS {
        for noun in nouns.split_ascii_whitespace() {
            senses.entry(stem(noun)).or_default().names.push(property);
        }
        for word in nouns.split_ascii_whitespace().chain(verbs.split_ascii_whitespace()) {
            senses.entry(stem(word)).or_default().suggests.push(property);
        }
    }
    senses
});

impl Property {
    /// Those that a word with this stem speaks of.
    pub fn suggested_by(stem: &str) -> &'static [Self] {
        SENSES.get(stem).map_or(&[], |senses| &senses.suggests)
    }

    /// Whether its values are amounts of something, and not places in an order.
    pub fn is_amount(self) -> bool {
        !matches!(
            self,
            Self::Place | Self::Level | Self::Rank | Self::Order | Self::Time | Self::Year
        )
    }

    /// Whether its values are where things are.
    pub fn is_spatial(self) -> bool {
        matches!(self, Self::Place | Self::Level | Self::Order)
    }

    /// Whether bare numbers of this property could be in a unit of `dimension`.
    pub fn can_be_in(self, dimension: Dimension) -> bool {
        match dimension {
            Dimension::Rank => matches!(self, Self::Place | Self::Level | Self::Rank | Self::Order),
            _ if matches!(self, Self::Count | Self::Unknown) => true,
            Dimension::Months => {
                matches!(self, Self::Age | Self::Year | Self::Time | Self::Duration)
            }
            Dimension::Time => matches!(self, Self::Duration | Self::Time),
            Dimension::Percent => self == Self::Score,
            _ => self == Self::of_dimension(dimension) || self == Self::Size,
        }
    }

    /// `None` if the row has no order.
    pub fn of_row(row: &Category, is_first_row: bool) -> Option<Self> {
        match &row.measure {
            Some(measure) if !is_first_row && are_codes(row, measure) => None,
            Some(measure) => Some(Self::of(row, measure, is_first_row)),
            None => order_in_words(row, is_first_row),
        }
    }

    fn of(row: &Category, measure: &Measure, is_first_row: bool) -> Self {
        let name = format!("{} {}", measure.label, row.name.as_deref().unwrap_or_default());
        let named = Self::named_in(&name);
        match (measure.notation, measure.dimension()) {
            (Notation::Ordinal, _) => named.filter(|own| !own.is_amount()).unwrap_or(Self::Order),
            (Notation::Number, Some(Dimension::Rank)) => named.unwrap_or(Self::Order),
            (Notation::Number, Some(Dimension::Months)) if named == Some(Self::Age) => Self::Age,
            (Notation::Number, Some(Dimension::Months)) if measure.label == "old" => Self::Age,
            (Notation::Number, Some(Dimension::Months)) if are_years(row) => Self::Year,
            (Notation::Number, Some(dimension)) => Self::of_dimension(dimension),
            (Notation::Number, None) => match named {
                Some(Self::Time | Self::Year) | None if are_years(row) => Self::Year,
                // Plain numbers are no times of day.
                Some(Self::Time) if name.contains("time") => Self::Duration,
                Some(property) => property,
                None if is_first_row && is_numbering(row, measure) => Self::Place,
                None if name.trim().is_empty() => Self::Unknown,
                None => Self::Count,
            },
            _ => Self::Time,
        }
    }

    /// By its last word that names one: a `house price` is money.
    pub fn named_in(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let mut words = name.rsplit(|c: char| !c.is_alphabetic());
        words.find_map(|word| SENSES.get(&stem(word))?.names.first().copied())
    }

    fn of_dimension(dimension: Dimension) -> Self {
        match dimension {
            Dimension::Money(_) => Self::Money,
            Dimension::Time | Dimension::Months => Self::Duration,
            Dimension::Length => Self::Length,
            Dimension::Area | Dimension::Volume | Dimension::Data => Self::Size,
            Dimension::Mass => Self::Weight,
            Dimension::Speed => Self::Speed,
            Dimension::Percent => Self::Count,
            Dimension::Degrees => Self::Temperature,
            Dimension::Rank => Self::Order,
        }
    }
}

/// Whether it is such as `b1 b2 b3`, whose numbers only tell the entries apart.
fn are_codes(row: &Category, measure: &Measure) -> bool {
    measure.label.len() == 1 && row.words.iter().all(|word| word.starts_with(&measure.label))
}

/// Whether every entry is four figures, and no later than the next century.
fn are_years(row: &Category) -> bool {
    row.words.iter().all(|word| word.parse().is_ok_and(|year: u16| (1000..2200).contains(&year)))
}

/// Whether it is `1 2 3` or `a1 a2 a3`, under no name but such as `number`.
fn is_numbering(row: &Category, measure: &Measure) -> bool {
    let counts =
        measure.values.iter().zip(1..).all(|(&value, count)| value == Decimal::from(count));
    let is_vague = |name: &str| name.len() <= 2 || name.to_lowercase().starts_with("num");
    counts && row.name.as_deref().is_none_or(is_vague) && is_vague(&measure.label)
}

/// The order of a row such as `left middle right`, `small medium large`, or a first row `A B C`.
fn order_in_words(row: &Category, is_first: bool) -> Option<Property> {
    const SIZES: [&str; 9] = [
        "tiny",
        "extra small",
        "small",
        "medium",
        "large",
        "extra large",
        "huge",
        "jumbo",
        "giant",
    ];
    let [first, .., last] = &row.words[..] else { return None };
    let says = |symbol: &str, side: &str| {
        symbol.to_lowercase().split(|c: char| !c.is_alphanumeric()).any(|word| is_in(side, word))
    };
    let size = |word: &String| {
        SIZES.iter().position(|own| word.replace('-', " ").eq_ignore_ascii_case(own))
    };
    let sizes: Option<Vec<usize>> = row.words.iter().map(size).collect();
    let named = row.name.as_deref().map(str::to_lowercase).unwrap_or_default();
    if named.contains("grade") {
        return are_grades(&row.words).then_some(Property::Rank);
    }
    let runs_across = says(first, "left leftmost") && says(last, "right rightmost");
    if runs_across || (is_first && are_lettered(&row.words)) {
        Some(Property::Place)
    } else if says(first, "bottom") && says(last, "top") {
        Some(Property::Level)
    } else if says(first, "top") && says(last, "bottom") {
        Some(Property::Rank)
    } else {
        sizes.filter(|sizes| sizes.is_sorted()).map(|_| Property::Size)
    }
}

/// Whether they are such as `A B C`, or `Row A`, `Row B`, `Row C`.
fn are_lettered(words: &[String]) -> bool {
    let label = |word: &String| {
        let (label, letter) = word.rsplit_once(' ').unwrap_or(("", word));
        (letter.chars().count() == 1).then(|| label.to_owned())
    };
    let first = label(&words[0]);
    first.is_some() && words.iter().all(|word| label(word) == first) && words.is_sorted()
}

/// Whether they are marks such as `A A- B+`, from the best down.
fn are_grades(words: &[String]) -> bool {
    let rank = |word: &String| match *word.as_bytes() {
        [letter @ b'A'..=b'F', b'+'] => Some((letter, 0)),
        [letter @ b'A'..=b'F'] => Some((letter, 1)),
        [letter @ b'A'..=b'F', b'-'] => Some((letter, 2)),
        _ => None,
    };
    words.iter().map(rank).collect::<Option<Vec<_>>>().is_some_and(|ranks| ranks.is_sorted())
}
