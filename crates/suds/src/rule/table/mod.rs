//! The rule table. A new rule is a file in this folder and a line in [`TABLE`]. If it has only a
//! name, it is a case of [`Variant`](super::variant::Variant) too.

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod cage;
mod classes;
mod clone;
mod counting_circles;
mod diagonals;
mod disjoint;
mod dots;
mod double_arrow;
mod extremes;
mod greater;
mod indexers;
mod little_killer;
mod lockout;
mod nabner;
mod negatives;
mod no_boxes;
mod numbered_room;
mod outside;
mod palindrome;
mod parity;
mod pill;
mod quad;
mod region_sum;
mod regions;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod whisper;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

use super::entry::Entry;
use super::tips::Tips;

/// Rules are lowered, drawn and listed in this order.
pub(crate) static TABLE: &[Entry] = &[
    // These change the boxes, so they come before the rules that ask which box a cell is in.
    no_boxes::ENTRY,
    regions::ENTRY,
    diagonals::BOTH,
    diagonals::RISING,
    diagonals::FALLING,
    windoku::ENTRY,
    disjoint::ENTRY,
    anti_knight::ENTRY,
    anti_king::ENTRY,
    negatives::NON_CONSECUTIVE,
    negatives::ALL_RATIOS,
    negatives::ALL_XV,
    cage::ENTRY,
    sum::ENTRY,
    thermo::THERMO,
    thermo::SLOW,
    arrow::ENTRY,
    pill::ENTRY,
    double_arrow::ENTRY,
    whisper::GERMAN,
    whisper::DUTCH,
    renban::ENTRY,
    nabner::ENTRY,
    palindrome::ENTRY,
    between::ENTRY,
    lockout::ENTRY,
    region_sum::ENTRY,
    zipper::ENTRY,
    classes::ENTROPIC,
    classes::MODULAR,
    dots::DIFFERENCE,
    dots::RATIO,
    xv::X,
    xv::V,
    greater::ENTRY,
    parity::ODD,
    parity::EVEN,
    extremes::MINIMUM,
    extremes::MAXIMUM,
    quad::ENTRY,
    clone::ENTRY,
    counting_circles::ENTRY,
    indexers::COLUMN,
    indexers::ROW,
    little_killer::ENTRY,
    sandwich::ENTRY,
    x_sum::ENTRY,
    skyscraper::ENTRY,
    numbered_room::ENTRY,
];

/// Whether a kind of rule says what stands for the boxes, and so does not only forbid grids.
pub(super) fn sets_boxes(entry: &Entry) -> bool {
    [&no_boxes::ENTRY, &regions::ENTRY].contains(&entry)
}

/// The rules that have words of their own in explanations.
pub(super) static TIPS: &[Tips] =
    &[thermo::TIPS, arrow::TIPS, pill::TIPS, numbered_room::TIPS, quad::TIPS, sandwich::TIPS];
