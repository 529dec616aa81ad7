//! The links of a chain, and the lines round candidates that act as one.

use super::layout::{Layout, Slot, all_digits};
use super::route::{Curve, DIGIT_TOLL, MARK_TOLL, Router};
use crate::draw::point::{SIDE, circle, rounded};
use crate::model::{Arrow, Inference, Picture, Placement};

const STRONG_COLOUR: &str = "#003f70";
const WEAK_COLOUR: &str = "#a34a00";
const GROUP_COLOUR: &str = "#222";

pub(super) fn arrows(layout: &Layout<'_>, picture: &Picture) -> String {
    if picture.arrows.is_empty() {
        return String::new();
    }
    let mut router = Router::new(layout.geometry.size as f64 * SIDE, layout.pitch());
    for placement in all_digits(picture) {
        let slot = layout.slot(picture, placement);
        match picture.mark_of(placement) {
            // A digit's ink fills only the middle of its slot.
            None => router.obstruct(slot.centre, slot.pitch / 3.0, DIGIT_TOLL),
            Some(_) => router.obstruct(slot.centre, slot.pitch / 2.0, MARK_TOLL),
        }
    }

    let slots = |group: &[Placement]| slots(layout, picture, group);
    let mut svg = String::new();
    for members in groups_of(picture).into_iter().map(slots) {
        let neighbours = (1..members.len())
            .filter_map(|index| nearest_pair(&members[index..=index], &members[..index]));
        let bands: Vec<Curve> =
            neighbours.filter_map(|[from, to]| router.route(from, to)).collect();
        svg += &group(&members, &bands);
    }

    let mut spans = Vec::new();
    for (index, link @ Arrow { from, to, inference }) in picture.arrows.iter().enumerate() {
        // Several cases of one argument may share a link.
        if !picture.arrows[..index].contains(link) {
            spans.extend(nearest_pair(&slots(from), &slots(to)).map(|ends| (ends, *inference)));
        }
    }
    // Short arrows have the fewest ways to go, so they choose first.
    spans.sort_by(|(one, _), (other, _)| distance(one).total_cmp(&distance(other)));

    for ([from, to], inference) in spans {
        if let Some(curve) = router.route(from, to) {
            svg += &arrow(curve, inference, layout.pitch());
        }
    }
    svg
}

/// Its thickness and its head suit candidates that are `pitch` apart.
pub(super) fn arrow(curve: Curve, inference: Inference, pitch: f64) -> String {
    let width = rounded(pitch / 10.0);
    let (colour, dashes) = match inference {
        Inference::Strong => (STRONG_COLOUR, String::new()),
        Inference::Weak => (WEAK_COLOUR, format!(" stroke-dasharray=\"{}\"", rounded(2.0 * width))),
    };
    let head_length = 0.42 * pitch;
    let Curve { start, control, end: neck } = curve.between(0.0, head_length).unwrap_or(curve);
    let tip = curve.end;
    let barb = (tip - neck).turned() * 0.45;
    format!(
        "<path d=\"M{start}Q{control} {neck}\" fill=\"none\" stroke=\"{colour}\" \
         stroke-width=\"{width}\"{dashes}/><path d=\"M{tip}L{} {}Z\" fill=\"{colour}\"/>\n",
        neck + barb,
        neck - barb,
    )
}

/// The ends of arrows that have several candidates, each once.
pub(super) fn groups_of(picture: &Picture) -> Vec<&[Placement]> {
    let ends = picture.arrows.iter().flat_map(|arrow| [&arrow.from[..], &arrow.to[..]]);
    let mut groups: Vec<&[Placement]> = ends.filter(|end| end.len() > 1).collect();
    groups.sort_unstable();
    groups.dedup();
    groups
}

/// One line round some marks, and round narrow bands that join them. A wide band would seem to take
/// in the candidates between them.
pub(super) fn group(members: &[Slot], bands: &[Curve]) -> String {
    let mut path = String::new();
    for member in members {
        path += &circle(member.centre, member.radius());
    }
    for Curve { start, control, end } in bands {
        path += &format!("M{start}Q{control} {end}");
    }
    // A light stroke on a wider dark one leaves a line round them both.
    let stroke = |colour: &str, share: f64| {
        let width = rounded(members[0].pitch * share);
        format!("<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>")
    };
    stroke(GROUP_COLOUR, 0.28) + &stroke("#fff", 0.17) + "\n"
}

fn slots(layout: &Layout<'_>, picture: &Picture, group: &[Placement]) -> Vec<Slot> {
    group.iter().map(|&placement| layout.slot(picture, placement)).collect()
}

/// The member of each group that is nearest to the other group.
fn nearest_pair(from: &[Slot], to: &[Slot]) -> Option<[Slot; 2]> {
    let pairs = from.iter().flat_map(|&start| to.iter().map(move |&end| [start, end]));
    pairs.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn distance([from, to]: &[Slot; 2]) -> f64 {
    from.centre.distance(to.centre)
}
