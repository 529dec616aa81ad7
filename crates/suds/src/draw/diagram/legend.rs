//! The key below the grid: a sample of each kind of thing in the picture, and its meaning.

use super::layout::Slot;
use super::route::Curve;
use super::{areas, arrows, marks};
use crate::draw::key::{self, MARKS};
use crate::draw::point::{Point, baseline, rounded};
use crate::model::{Inference, Mark, Picture, Shade};

const FONT_SIZE: f64 = 8.5;
/// The fonts are the reader's, so this is a guess that suits the widest of the usual ones.
const CHARACTER_WIDTH: f64 = 0.55 * FONT_SIZE;
const LINE_HEIGHT: usize = 15;
/// The room between the grid and the key.
const TOP_MARGIN: usize = 5;
/// The size of a sample of a candidate. That of a link or a group is twice as wide.
const PITCH: f64 = 11.0;
/// Between a sample and its meaning. There is three times as much before the next sample.
const GAP: f64 = 3.0;

pub(super) struct Legend {
    pub markup: String,
    pub height: usize,
}

#[derive(Clone, Copy)]
enum Sample {
    Mark(Mark),
    Arrow(Inference),
    Group,
    Area(Shade),
}

impl Legend {
    /// For a grid with this side. The key starts at `top`.
    pub fn of(picture: &Picture, side: usize, top: usize) -> Self {
        let mut markup = String::new();
        let mut height = TOP_MARGIN;
        // Nothing fits after this, so the first sample starts a line.
        let mut x = side as f64;
        for sample in samples(picture) {
            let meaning = sample.meaning(picture);
            let width = sample.width() + GAP + meaning.len() as f64 * CHARACTER_WIDTH;
            if x + width > side as f64 {
                x = 0.0;
                height += LINE_HEIGHT;
            }
            let left = Point { x, y: (top + height - LINE_HEIGHT / 2) as f64 };
            let text = baseline(left + Point { x: sample.width() + GAP, y: 0.0 }, FONT_SIZE);
            markup += &sample.markup(left);
            markup += &format!(
                "<text x=\"{}\" y=\"{}\" font-size=\"{FONT_SIZE}\" text-anchor=\"start\">\
                 {meaning}</text>\n",
                rounded(text.x),
                rounded(text.y),
            );
            x += width + 3.0 * GAP;
        }
        Self { markup, height }
    }
}

fn samples(picture: &Picture) -> Vec<Sample> {
    let marks = MARKS.into_iter().filter(|&mark| picture.has_mark(mark));
    let mut samples: Vec<Sample> = marks.map(Sample::Mark).collect();
    for inference in [Inference::Strong, Inference::Weak] {
        if picture.arrows.iter().any(|arrow| arrow.inference == inference) {
            samples.push(Sample::Arrow(inference));
        }
    }
    if !arrows::groups_of(picture).is_empty() {
        samples.push(Sample::Group);
    }
    samples.extend(key::shades(picture).map(Sample::Area));
    samples
}

impl Sample {
    fn meaning(self, picture: &Picture) -> &'static str {
        match self {
            Self::Mark(mark) => key::mark_meaning(picture, mark),
            Self::Arrow(Inference::Strong) => "if not this, then that",
            Self::Arrow(Inference::Weak) => "if this, then not that",
            Self::Group => "act as one",
            Self::Area(shade) => key::shade_meaning(shade),
        }
    }

    fn width(self) -> f64 {
        match self {
            Self::Mark(_) | Self::Area(_) => PITCH,
            Self::Arrow(_) | Self::Group => 2.0 * PITCH,
        }
    }

    /// `left` is the middle of its left side.
    fn markup(self, left: Point) -> String {
        let along = |pitches: f64| left + Point { x: pitches * PITCH, y: 0.0 };
        match self {
            Self::Mark(mark) => {
                marks::marked(Slot { centre: along(0.5), pitch: PITCH }, mark, "n", FONT_SIZE)
            }
            Self::Arrow(inference) => {
                arrows::arrow(Curve::bulging(left, along(2.0), 0.0), inference, PITCH)
            }
            Self::Group => {
                let member = |at| Slot { centre: along(at), pitch: 0.6 * PITCH };
                let band = Curve::bulging(along(0.65), along(1.35), 0.0);
                arrows::group(&[member(0.4), member(1.6)], &[band])
            }
            Self::Area(shade) => {
                let square = areas::square(left - Point { x: 0.0, y: PITCH / 2.0 }, PITCH);
                areas::shaded(&square, &square, shade) + &areas::tag(along(0.5), 0.4 * PITCH, shade)
            }
        }
    }
}
