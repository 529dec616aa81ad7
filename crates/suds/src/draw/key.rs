//! What the key of a picture says, in any drawing of it.

use crate::model::{BLANK, Inference, Mark, Picture, Placement, Shade};

/// In the order in which a key lists them.
pub(super) const MARKS: [Mark; 6] =
    [Mark::Pattern, Mark::Extra, Mark::On, Mark::Off, Mark::Placed, Mark::Eliminated];

pub(super) fn mark_meaning(picture: &Picture, mark: Mark) -> &'static str {
    let is_on_digit = |&(placement, other): &(Placement, Mark)| {
        other == mark && picture.placed.get(placement.cell) != BLANK
    };
    let is_on_digit = picture.marks.iter().any(is_on_digit);
    // A step that rests on placed digits also shades where to look.
    let is_step = picture.has_mark(Mark::Placed) || !picture.areas.is_empty();
    match mark {
        Mark::Pattern if is_on_digit && !is_step => "clashes",
        Mark::Pattern => "pattern",
        Mark::Extra => "fin or extra",
        Mark::On if is_colouring(picture) => "first colour",
        Mark::Off if is_colouring(picture) => "second colour",
        Mark::On => "on (true)",
        Mark::Off => "off (false)",
        Mark::Placed => "goes here",
        Mark::Eliminated if is_on_digit => "wrong",
        Mark::Eliminated => "ruled out",
    }
}

/// A chain leaves a true candidate by a weak link. Colouring has only strong ones, from either mark.
fn is_colouring(picture: &Picture) -> bool {
    let mut starts = picture.arrows.iter().flat_map(|arrow| &arrow.from);
    picture.arrows.iter().all(|arrow| arrow.inference == Inference::Strong)
        && starts.any(|&start| picture.mark_of(start) == Some(Mark::On))
}

/// The kinds of area that a picture has. The first set stands for them all.
pub(super) fn shades(picture: &Picture) -> impl Iterator<Item = Shade> {
    let is_used = |&shade: &Shade| picture.areas.iter().any(|area| area.shade == shade);
    [Shade::House, Shade::Set(0), Shade::Contradiction].into_iter().filter(is_used)
}

pub(super) fn shade_meaning(shade: Shade) -> &'static str {
    match shade {
        Shade::House => "where to look",
        Shade::Set(_) => "set of cells",
        Shade::Contradiction => "contradiction",
    }
}
