//! Which way some text runs. A browser goes by its first letter alone, which may be in a name.

use std::cmp::Ordering;

use unicode_bidi::{BidiClass, bidi_class};

pub(super) fn is_right_to_left(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// The value of a `dir` attribute: the way that most of `words` run.
pub(super) fn direction<'w>(words: impl Iterator<Item = &'w str>) -> &'static str {
    let initials = words.filter_map(|word| word.chars().find(|c| c.is_alphabetic()));
    let (leftward, rightward): (Vec<char>, Vec<char>) =
        initials.partition(|&c| is_right_to_left(c));
    match leftward.len().cmp(&rightward.len()) {
        Ordering::Greater => "rtl",
        Ordering::Less => "ltr",
        Ordering::Equal => "auto",
    }
}
