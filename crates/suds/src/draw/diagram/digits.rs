//! The digits and candidates that have no mark.
//!
//! They are most of a drawing, so each line of them is one element, with a list of places.

use std::collections::BTreeMap;

use super::layout::{Layout, all_digits};
use crate::draw::point::{baseline, rounded};
use crate::draw::svg::{GIVEN_INK, SOLVED_INK};
use crate::model::{BLANK, Picture, Placement};

const CANDIDATE_INK: &str = r##"fill="#555""##;

pub(super) fn unmarked(layout: &Layout<'_>, picture: &Picture) -> String {
    let mut by_ink = BTreeMap::<&str, Vec<Placement>>::new();
    for placement in all_digits(picture).filter(|&digit| picture.mark_of(digit).is_none()) {
        let ink = if picture.placed.get(placement.cell) == BLANK {
            CANDIDATE_INK
        } else if layout.puzzle.givens.get(placement.cell) == BLANK {
            SOLVED_INK
        } else {
            GIVEN_INK
        };
        by_ink.entry(ink).or_default().push(placement);
    }
    by_ink.iter().map(|(ink, digits)| group(layout, picture, digits, ink)).collect()
}

/// Digits of one size and ink. There is at least one.
fn group(layout: &Layout<'_>, picture: &Picture, digits: &[Placement], ink: &str) -> String {
    let font_size = layout.font_size(layout.slot(picture, digits[0]));
    let mut symbols = Vec::new();
    for &placement in digits {
        let at = baseline(layout.slot(picture, placement).centre, font_size);
        symbols.push((at, layout.puzzle.symbol(placement.digit)));
    }
    symbols.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));

    let mut svg = format!("<g font-size=\"{}\" {ink}>\n", rounded(font_size));
    // A list has a place for each character, so it cannot hold a symbol of two.
    let lines =
        symbols.chunk_by(|(one, _), (other, _)| one.y == other.y && !layout.has_wide_symbols);
    for line in lines {
        let places: Vec<String> = line.iter().map(|(at, _)| rounded(at.x).to_string()).collect();
        let text: String = line.iter().map(|(_, symbol)| symbol.as_str()).collect();
        let y = rounded(line[0].0.y);
        svg += &format!("<text x=\"{}\" y=\"{y}\">{text}</text>\n", places.join(" "));
    }
    svg + "</g>\n"
}
