//! The grizzly library, against brute force and against clues whose meaning is known.

mod amounts;
mod checking;
mod common;
mod expressions;
mod generating;
mod groups_in_conditions;
mod hints;
mod levels;
mod limits;
mod lists;
mod meaning;
mod pasted_extras;
mod pasting;
mod pictures;
mod random_amounts;
mod random_clues;
mod random_expressions;
mod reading_back;
mod reasoning;
mod sentence_lists;
mod sentences;
mod solving;
mod step_checker;
mod verifying;
mod why;
mod wording;
