//! What grizzly knows of English. It is general: it has kinds of word, and no puzzle's story.
//!
//! Most words of a clue do nothing to its logic: "Ann *keeps* the cat *in a basket*". The lexicon
//! lists those that do, so that none is passed over, and the verbs that are known to be harmless.

mod classes;
pub(super) mod idioms;
mod kindred;
pub(super) mod nouns;
mod property;
mod scales;
mod stem;
mod verbs;

pub(crate) use classes::is_title;
pub(super) use classes::{
    Class, Gender, Load, class_of, gender_of, is_abbreviation, is_associate,
    is_harmless_complement, is_name_row_noun, is_person_noun, load_of,
};
pub(super) use kindred::{kindred, verbs_of_noun};
pub(super) use property::Property;
pub(super) use scales::{
    ADVANCE, BETWEEN, Degree, Fit, Grade, NEAR, QUANTITY, SEQUENCE, SIDEWAYS, Scale, Sign, UPWARDS,
    graded,
};
pub(super) use stem::{agent_stem, has_stem, is_past, is_plural, stem};
pub(super) use verbs::VERBS_OF_POSITION;

/// Whether `word` is in a list that has white space between its words.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|own| own == word)
}
