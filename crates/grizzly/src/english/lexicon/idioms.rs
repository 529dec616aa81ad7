//! The usual ways to say that someone has an entry of a row. In each, `@` stands for the entry.

use super::is_in;
use super::property::Property::{self, *};

/// In a phrase, this stands for the entry.
pub(crate) const ENTRY: char = '@';

/// A kind of row whose entries have no order.
pub(crate) struct Trait {
    /// The names of such a row.
    nouns: &'static str,
    /// Common entries, by which a row without a name is known.
    entries: &'static str,
    pub has: &'static str,
    /// Whether only a person could be said to.
    pub is_personal: bool,
}

const fn personal(nouns: &'static str, has: &'static str, entries: &'static str) -> Trait {
    Trait { nouns, entries, has, is_personal: true }
}

const fn general(nouns: &'static str, has: &'static str, entries: &'static str) -> Trait {
    Trait { nouns, entries, has, is_personal: false }
}

const TRAITS: &[Trait] = &[
    general(
        "pet animal",
        "has the @",
        "bird cat dog eel ferret fish fox goat hamster hen horse parrot pony rabbit snail snake \
         tortoise turtle zebra",
    ),
    general("gift present prize toy item object tool flower plant tree gem fruit", "has the @", ""),
    general("city town hometown country origin", "is from @", ""),
    general("destination", "is going to @", ""),
    personal("nationality", "is @", ""),
    personal("drink beverage", "drinks @", "beer cocoa coffee cola juice milk soda tea water wine"),
    personal("food meal dish breakfast lunch dinner snack dessert", "eats @", ""),
    personal("smoke cigar cigarette", "smokes @", ""),
    personal(
        "job occupation profession role",
        "is the @",
        "actor baker chef dentist doctor farmer judge lawyer nurse pilot teacher vet",
    ),
    personal(
        "instrument",
        "plays the @",
        "banjo cello drum flute guitar harp horn oboe piano trumpet tuba violin",
    ),
    personal(
        "sport hobby pastime activity music",
        "likes @",
        "baseball chess cricket cycling football golf hockey judo rugby soccer swimming tennis",
    ),
    personal("game", "plays @", ""),
    personal("subject major", "studies @", ""),
    personal("language", "speaks @", ""),
    personal("car vehicle", "drives the @", ""),
];

impl Trait {
    pub fn named(noun: &str) -> Option<&'static Self> {
        TRAITS.iter().find(|own| is_in(own.nouns, noun))
    }

    /// The one that at least half of `entries` are known to be of.
    pub fn of_entries(entries: &[String]) -> Option<&'static Self> {
        TRAITS.iter().find(|own| {
            let known = entries.iter().filter(|entry| is_in(own.entries, entry));
            2 * known.count() >= entries.len()
        })
    }
}

/// What a puzzle's columns are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Being {
    Person,
    Thing,
    Unknown,
}

/// A verb for a row of values: "*paid* $5", "*paid* $2 *more* than".
pub(crate) struct Idiom {
    property: Property,
    /// The names of such a row, less any word such as `time`. `-` is for one that has no other.
    nouns: &'static str,
    /// `None` if it suits all.
    being: Option<Being>,
    pub verb: &'static str,
    /// What follows the verb. Before a time or a date, there is also a preposition.
    pub value: &'static str,
    /// A comparative and its opposite, unless `before` and `after` do that work.
    pub comparatives: Option<[&'static str; 2]>,
}

const fn amount(
    property: Property,
    nouns: &'static str,
    verb: &'static str,
    value: &'static str,
    comparatives: [&'static str; 2],
) -> Idiom {
    Idiom { property, nouns, being: None, verb, value, comparatives: Some(comparatives) }
}

const fn event(property: Property, nouns: &'static str, verb: &'static str) -> Idiom {
    Idiom { property, nouns, being: None, verb, value: "@", comparatives: None }
}

const MORE: [&str; 2] = ["more", "less"];

/// The first that fits counts.
const IDIOMS: &[Idiom] = &[
    amount(Money, "- price cost bill fee fare paid payment", "paid", "@", MORE).of(Being::Person),
    amount(Money, "- price cost", "costs", "@", MORE).of(Being::Thing),
    amount(Money, "salary wage pay income earning", "earns", "@", MORE),
    amount(Money, "spent spending", "spent", "@", MORE),
    amount(Money, "bid", "bid", "@", MORE).of(Being::Person),
    amount(Money, "donation", "donated", "@", MORE),
    amount(Age, "- age", "is", "@ old", ["older", "younger"]),
    amount(Length, "height", "is", "@ tall", ["taller", "shorter"]),
    amount(Length, "length", "is", "@ long", ["longer", "shorter"]),
    amount(Length, "width", "is", "@ wide", ["wider", "narrower"]),
    amount(Length, "depth", "is", "@ deep", ["deeper", "shallower"]),
    amount(Weight, "- weight mass", "weighs", "@", MORE),
    amount(Duration, "- duration", "took", "@", ["longer", "less"]).of(Being::Person),
    amount(Duration, "- duration length", "is", "@ long", ["longer", "shorter"]).of(Being::Thing),
    amount(Score, "score", "scored", "@", MORE),
    amount(Year, "-", "is", "from @", ["older", "newer"]).of(Being::Thing),
    event(Year, "-", "started").of(Being::Person),
    event(Year, "birth", "was born"),
    event(Time, "arrival", "arrived"),
    event(Time, "departure", "departed"),
    event(Time, "start", "started"),
    event(Time, "launch", "launched"),
    event(Time, "-", "is scheduled").of(Being::Thing),
    event(Time, "-", "arrived"),
];

impl Idiom {
    const fn of(self, being: Being) -> Self {
        Self { being: Some(being), ..self }
    }

    /// For a row whose name has this `topic`, which may be empty.
    pub fn find(property: Property, topic: &str, being: Being) -> Option<&'static Self> {
        let topic = if topic.is_empty() { "-" } else { topic };
        IDIOMS.iter().find(|idiom| {
            idiom.property == property
                && is_in(idiom.nouns, topic)
                && idiom.being.is_none_or(|own| own == being)
        })
    }
}

/// What a row's name says beyond that it is a time: `arrival` for `time of arrival`.
pub(crate) fn topic(noun: &str) -> String {
    let words =
        noun.split(' ').filter(|word| !is_in("time date day weekday month season year of", word));
    Vec::from_iter(words).join(" ")
}

/// What to call the values of a row that has no name.
pub(crate) fn noun_for(property: Property) -> &'static str {
    match property {
        Place | Order => "position",
        Level => "floor",
        Rank => "rank",
        Time => "time",
        Year => "year",
        Duration => "duration",
        Age => "age",
        Money => "price",
        Length => "length",
        Weight => "weight",
        Size => "size",
        Speed => "speed",
        Score => "score",
        Temperature => "temperature",
        Count | Unknown => "number",
    }
}

/// The word before a place: "*in* house 3", "*at* table 3".
pub(crate) fn preposition_for(place: &str) -> &'static str {
    if is_in("table desk stall stand booth door stop station gate", place) {
        "at"
    } else if is_in("floor storey level shelf deck tier plot platform track page day", place) {
        "on"
    } else {
        "in"
    }
}

/// `did not pay @` for `paid @`.
pub(crate) fn denied(predicate: &str) -> String {
    let (verb, rest) = predicate.split_once(' ').unwrap_or((predicate, ""));
    let (helper, plain) = match verb {
        "is" | "was" => return format!("{verb} not {rest}"),
        "has" => ("does", "have"),
        "goes" => ("does", "go"),
        "studies" => ("does", "study"),
        "paid" => ("did", "pay"),
        "spent" => ("did", "spend"),
        "took" => ("did", "take"),
        "arrived" | "donated" | "scored" => ("did", verb.trim_end_matches('d')),
        _ => match verb.strip_suffix('s') {
            Some(plain) => ("does", plain),
            None => ("did", verb.strip_suffix("ed").unwrap_or(verb)),
        },
    };
    format!("{helper} not {plain} {rest}")
}

/// `are` for `is`, and `weigh` for `weighs`.
pub(crate) fn said_of_several(verb: &str) -> String {
    match verb.split_once(' ').unwrap_or((verb, "")) {
        ("is", "") => "are".to_owned(),
        ("is", rest) => format!("are {rest}"),
        ("was", rest) => format!("were {rest}"),
        _ => verb.strip_suffix('s').unwrap_or(verb).to_owned(),
    }
}
