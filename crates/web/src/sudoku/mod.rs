//! The commands of `suds`, for a player at a screen.

mod check;
mod generate;
mod glossary;
mod hint;
mod open;
mod play;
mod print;
mod source;
