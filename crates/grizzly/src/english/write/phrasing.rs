//! How to speak of the entries of one row.

use super::cast::Cast;
use super::row::Row;
use crate::english::lexicon::idioms::{Being, ENTRY, Trait, denied, preposition_for, topic};
use crate::english::lexicon::nouns::{is_colour, is_content_word, is_role, with_article};
use crate::english::lexicon::{Property, is_in, is_plural};
use crate::model::Notation;

#[derive(Clone, Debug)]
pub(crate) struct Phrasing {
    /// "the @ owner".
    pub who: String,
    /// "keeps the @".
    pub has: String,
    /// "does not keep the @".
    pub lacks: String,
}

impl Phrasing {
    /// The most natural one.
    pub(super) fn of(row: &Row<'_>, cast: &Cast) -> Self {
        if cast.names == Some(row.id) {
            return Self::new("@", "is @");
        }
        match row.property {
            _ if row.has_codes() => Self::bare(),
            Some(property) => of_values(row, property, cast),
            None => of_things(row, cast),
        }
    }

    /// One that has no words but the row's own name, and so suits any row.
    pub(super) fn literal(row: &Row<'_>, cast: &Cast) -> Self {
        let Some(noun) = &row.noun else {
            return match cast.names {
                Some(_) => Self::new(&format!("the {} with @", cast.noun), "goes with @"),
                None => Self::bare(),
            };
        };

        let is_one_plain_word =
            |word: &String| word.chars().all(char::is_lowercase) && is_content_word(word);
        let has = if noun.starts_with("favo") {
            format!("has @ as a {noun}")
        } else if row.category.words.iter().all(is_one_plain_word) && !is_a_quality(row) {
            format!("has the @ {noun}")
        } else {
            format!("has the {noun} @")
        };
        Self::new(&format!("the {} whose {noun} is @", cast.noun), &has)
    }

    /// One that has the row's name right beside the entry.
    pub(super) fn naming_row(row: &Row<'_>, cast: &Cast) -> Self {
        match row.noun.as_deref() {
            Some("name") => Self::new(&format!("the {} named @", cast.noun), "is named @"),
            Some(noun) => Self::from_predicate(&format!("has the {noun} @"), cast),
            None => Self::labelled(row.category.name.as_deref().unwrap_or_default()),
        }
    }

    /// The entry stands for itself.
    fn bare() -> Self {
        Self::new("@", "goes with @")
    }

    /// For a row whose `name` is no noun.
    fn labelled(name: &str) -> Self {
        let entry = format!("{} @", name.replace(ENTRY, " "));
        Self::new(&entry, &format!("goes with {entry}"))
    }

    fn new(who: &str, has: &str) -> Self {
        Self { who: who.to_owned(), has: has.to_owned(), lacks: denied(has) }
    }

    /// "the person with the cat" from "has the cat", and so on.
    fn from_predicate(has: &str, cast: &Cast) -> Self {
        let Cast { noun, .. } = cast;
        let is_a_phrase = |rest: &str| rest.split(' ').next().is_some_and(is_linking);
        let who = match has.split_once(' ') {
            Some(("has", rest)) => format!("the {noun} with {rest}"),
            Some(("is", "the @")) => "the @".to_owned(),
            Some(("is" | "was", rest)) if is_a_phrase(rest) => format!("the {noun} {rest}"),
            _ => format!("the {noun} {} {has}", cast.relative()),
        };
        Self::new(&who, has)
    }
}

/// Whether a phrase that starts with it can follow a noun: "the wine *from* Chile".
fn is_linking(word: &str) -> bool {
    is_in("in on at from going scheduled born", word)
}

/// Whether its name would not do as the noun in "the red shirt".
fn is_a_quality(row: &Row<'_>) -> bool {
    is_in("word letter code color colour", row.head())
}

/// Whether it is such as `child` or `pet`.
fn is_called_something(row: &Row<'_>) -> bool {
    is_role(row.head()) || is_in("pet dog cat horse", row.head())
}

fn of_things(row: &Row<'_>, cast: &Cast) -> Phrasing {
    let words = &row.category.words;
    let mostly =
        |test: fn(&str) -> bool| 2 * words.iter().filter(|word| test(word)).count() > words.len();
    let known = match row.noun.as_deref() {
        Some("surname" | "last name" | "family name") => {
            let who = format!("the {} whose surname is @", cast.noun);
            return Phrasing::new(&who, "is known by the surname @");
        }
        Some(noun) => {
            if let Some(thing) = coloured_thing(noun, mostly(is_colour)) {
                let article = if thing == "hair" || is_plural(thing) { "" } else { "the " };
                let thing =
                    if thing == "eye" { "@ eyes".into() } else { format!("{article}@ {thing}") };
                return Phrasing::from_predicate(&format!("has {thing}"), cast);
            }
            Trait::named(noun)
        }
        None if mostly(is_colour) && cast.names.is_some() => {
            let who = format!("the {} whose colour is @", cast.noun);
            return Phrasing::new(&who, "has the colour @");
        }
        None => Trait::of_entries(words),
    };
    // A pet that is called Rex is not "the Rex", though a car may be "the Ford".
    let takes_article = |known: &Trait| known.has == "has the @" || known.has == "is the @";
    let suits = |known: &&Trait| {
        let is_for_others = known.is_personal && cast.being == Being::Thing;
        !(is_for_others || (takes_article(known) && row.has_proper_names()))
    };
    match known.filter(suits) {
        // Where nothing says what the columns are, a row with no name is no guide to that.
        Some(known) if row.noun.is_some() || cast.names.is_some() => {
            Phrasing::from_predicate(known.has, cast)
        }
        _ if row.has_proper_names() && is_called_something(row) => {
            let has = format!("has {} named @", with_article(&row.value_noun()));
            Phrasing::new(&Phrasing::literal(row, cast).who, &has)
        }
        _ => Phrasing::literal(row, cast),
    }
}

/// `shirt`, for a row of `shirt color`, or for a row of `shirt` that `has_colours`.
fn coloured_thing(noun: &str, has_colours: bool) -> Option<&str> {
    let thing = noun.strip_suffix("color").or(noun.strip_suffix("colour")).map(str::trim_end);
    let thing = thing.or(has_colours.then_some(noun))?;
    (!thing.is_empty() && !is_in("favorite favourite", thing)).then_some(thing)
}

fn of_values(row: &Row<'_>, property: Property, cast: &Cast) -> Phrasing {
    let has = match property {
        Property::Place | Property::Level | Property::Order | Property::Rank => {
            match at_a_place(row, property) {
                Some(has) => has,
                None => return Phrasing::literal(row, cast),
            }
        }
        Property::Time | Property::Year => at_a_time(row, cast),
        _ => with_an_amount(row, cast),
    };
    let phrasing = Phrasing::from_predicate(&has, cast);
    match (has.as_str(), cast.being) {
        ("is @ years old", Being::Person) => Phrasing::new("the @-year-old", &has),
        _ if has.starts_with("arrived") && cast.noun == "person" => {
            Phrasing::new(&format!("whoever {has}"), &has)
        }
        _ => phrasing,
    }
}

/// `None` for entries such as `left middle right`.
fn at_a_place(row: &Row<'_>, property: Property) -> Option<String> {
    let noun = row.value_noun();
    let has_label = !row.label().is_empty();
    let is_ordinal = row.notation() == Some(Notation::Ordinal);
    if row.measure().is_none() && row.category.words[0].chars().count() > 1 {
        return None;
    }
    let preposition = preposition_for(if has_label { row.label() } else { &noun });
    Some(match (property, is_ordinal, has_label) {
        (Property::Rank, true, false) => "finished @".to_owned(),
        (Property::Rank, true, true) => "finished in @".to_owned(),
        (Property::Rank, false, false) => format!("has {noun} @"),
        (_, true, false) if is_in("position order", &noun) => "is @".to_owned(),
        (_, true, false) => format!("is {preposition} the @ {noun}"),
        (_, true, true) => format!("is {preposition} the @"),
        (_, false, false) => format!("is {preposition} {noun} @"),
        (_, false, true) => format!("is {preposition} @"),
    })
}

fn at_a_time(row: &Row<'_>, cast: &Cast) -> String {
    let preposition = row.preposition_of_time();
    let noun = row.value_noun();
    match (row.idiom(cast.being), row.participle()) {
        (Some(idiom), _) if idiom.comparatives.is_some() => {
            format!("{} {}", idiom.verb, idiom.value)
        }
        (Some(idiom), _) => format!("{} {preposition} @", idiom.verb),
        (None, Some(participle)) => format!("was {participle} {preposition} @"),
        _ if is_in("birthday birth", &topic(&noun)) => format!("was born {preposition} @"),
        _ if topic(&noun).is_empty() => format!("has the {noun} @"),
        _ => format!("has the @ {noun}"),
    }
}

fn with_an_amount(row: &Row<'_>, cast: &Cast) -> String {
    let is_bare = row.has_bare_numbers();
    if let Some(idiom) = row.idiom(cast.being) {
        let value = match idiom.value {
            "@ old" if is_bare => "@ years old",
            _ if !row.label().is_empty() => "@",
            value => value,
        };
        return format!("{} {value}", idiom.verb);
    }
    match (row.counted(), is_bare) {
        (Some(things), true) => format!("has @ {things}"),
        _ if !row.label().is_empty() => "has @".to_owned(),
        (_, false) if row.value_noun() == "number" => "has @".to_owned(),
        _ if row.is_numbering() || row.value_noun().ends_with("number") => {
            format!("has {} @", row.value_noun())
        }
        _ => format!("has {} of @", with_article(&row.value_noun())),
    }
}
