//! What a puzzle's columns are, and which row has their names.

use super::row::Row;
use crate::english::lexicon::idioms::{Being, Trait};
use crate::english::lexicon::nouns::{is_colour, is_name_of_person, is_role};
use crate::english::lexicon::{is_in, is_name_row_noun};
use crate::model::CategoryId;

/// Rows with these names say something about a person or thing, and are not what it is called.
const ATTRIBUTES: &str = "color colour brand make type kind style flavor flavour genre location";

pub(super) struct Cast {
    pub being: Being,
    /// "the *rocket* with the red fins".
    pub noun: String,
    pub names: Option<CategoryId>,
}

impl Cast {
    pub fn of(rows: &[Row<'_>]) -> Self {
        let unordered = || rows.iter().filter(|row| row.property.is_none());
        let proper = || rows.iter().filter(|row| row.has_proper_names());
        let is_called_names = |row: &&Row<'_>| {
            is_name_row_noun(row.head())
                && row.head() != "surname"
                && qualifier(row) != Some("last")
        };
        let could_be_names = |row: &&Row<'_>| {
            Trait::named(row.head()).is_none()
                && !is_in(ATTRIBUTES, row.head())
                && !row.category.words.iter().any(|word| is_colour(word))
        };
        // Where things have names and owners, the other rows are mostly about the things.
        let is_of_owners = |row: &&Row<'_>| row.head() == "owner";
        let named_people = unordered().filter(is_called_names).min_by_key(|row| !are_people(row));
        let names = named_people
            .or_else(|| proper().find(|row| are_people(row) && !is_of_owners(row)))
            .or_else(|| proper().filter(could_be_names).min_by_key(is_of_owners));
        let cast = names.map_or_else(|| Self::unknown(None), Self::named_by);
        let is_personal =
            |row: &Row<'_>| Trait::named(row.head()).is_some_and(|own| own.is_personal);
        if cast.being == Being::Unknown && rows.iter().any(is_personal) {
            return Self::people(cast.names);
        }
        cast
    }

    /// It has no noun but `one`.
    fn unknown(names: Option<CategoryId>) -> Self {
        Self { being: Being::Unknown, noun: "one".to_owned(), names }
    }

    pub fn people(names: Option<CategoryId>) -> Self {
        Self { being: Being::Person, noun: "person".to_owned(), names }
    }

    fn named_by(row: &Row<'_>) -> Self {
        let noun = if is_name_row_noun(row.head()) { qualifier(row) } else { row.noun.as_deref() };
        match noun.filter(|noun| !is_in("first given full my", noun)) {
            Some(noun) => {
                let is_person = are_people(row) || is_role(noun);
                let being = if is_person { Being::Person } else { Being::Thing };
                Self { being, noun: noun.to_owned(), names: Some(row.id) }
            }
            None if row.noun.is_some() || are_people(row) => Self::people(Some(row.id)),
            None => Self::unknown(Some(row.id)),
        }
    }

    /// "the rocket *that* costs $5".
    pub fn relative(&self) -> &'static str {
        if self.being == Being::Person { "who" } else { "that" }
    }
}

/// `dog` for `dog name`.
fn qualifier<'r>(row: &'r Row<'_>) -> Option<&'r str> {
    let (qualifier, _) = row.noun.as_deref()?.rsplit_once(' ')?;
    Some(qualifier.trim_end_matches("'s"))
}

/// One given name shows that `skiers` are people, but not that `books` are: `Emma` may be a title.
fn are_people(row: &Row<'_>) -> bool {
    let entries = &row.category.words;
    let given_names = entries.iter().filter(|word| is_name_of_person(word)).count();
    let may_be_agents = row.noun.is_none()
        || is_name_row_noun(row.head())
        || ["er", "or", "ist", "ant", "ian", "man"]
            .iter()
            .any(|ending| row.head().ends_with(ending));
    is_role(row.head()) || (given_names > 0 && may_be_agents) || 2 * given_names > entries.len()
}
