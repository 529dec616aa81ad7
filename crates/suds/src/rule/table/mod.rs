//! The rule table. A new rule is a file in this folder and a line in [`TABLE`]. If it has only a
//! name, it is a case of [`Variant`](super::variant::Variant) too.

mod anti_king;
mod anti_knight;
mod cage;
mod diagonals;
mod regions;
mod windoku;

use super::entry::Entry;

/// Rules are lowered, drawn and listed in this order.
pub(crate) static TABLE: &[Entry] = &[
    // It replaces the boxes, so it comes before the rules that ask which box a cell is in.
    regions::ENTRY,
    diagonals::ENTRY,
    windoku::ENTRY,
    anti_knight::ENTRY,
    anti_king::ENTRY,
    cage::ENTRY,
];
