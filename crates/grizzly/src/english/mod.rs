//! Clues in English. [`read`] makes a formal line of a sentence, by the [`lexicon`].

mod lexicon;
mod read;

pub(crate) use read::{Translation, is_prose, translate};
