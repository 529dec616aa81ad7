//! The commands of `grizzly`, for a player at a screen.

mod check;
mod generate;
mod hint;
mod marks;
mod play;
mod print;
mod read;
