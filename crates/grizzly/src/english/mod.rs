//! Clues in English. [`read`] makes a formal line of a sentence, and [`write`](mod@write) a
//! sentence of a clue. Both go by the [`lexicon`].

mod lexicon;
mod read;
pub(crate) mod write;

pub(crate) use lexicon::is_title;
pub(crate) use read::{LONGEST_SENTENCE, Translation, is_prose, translate};
