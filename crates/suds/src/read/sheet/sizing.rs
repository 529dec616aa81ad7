//! What rule lines say of the size of their grid.

use dlx_core::Diagnostic;

use super::keyed::{KeyedLine, REGIONS_KEY};
use crate::model::Shape;
use crate::rule::{BOX_KEY, SIZE_KEY, VARIANT_KEY};
use crate::text::{Line, ReadError, Token};

/// What is known of a grid's size before the grid is read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sizing {
    /// What `box:` says.
    boxes: Option<Shape>,
    /// The usual boxes for what `size:` says.
    stated: Option<Shape>,
    /// The usual boxes for as many cells as `regions:` has labels.
    labelled: Option<Shape>,
    /// Whether `no-boxes` is among the variants, so that any size will do.
    pub has_no_boxes: bool,
}

impl Sizing {
    /// Takes in a rule line. Its faults are told later, when the rules are built.
    pub fn add(&mut self, line: &Line) {
        let Some(keyed) = KeyedLine::of(line) else { return };
        if keyed.key.is(BOX_KEY) {
            self.boxes = box_shape(&keyed).ok();
        } else if keyed.key.is(SIZE_KEY) {
            self.stated = size(&keyed).ok();
        } else if keyed.key.is(REGIONS_KEY) {
            self.labelled = labelled_shape(&keyed.words);
        } else if keyed.key.is(VARIANT_KEY) {
            self.has_no_boxes |= names_no_boxes(&keyed.words);
        }
    }

    /// Whether the boxes are stated, and not only the size.
    pub fn has_boxes(self) -> bool {
        self.boxes.is_some()
    }

    pub fn shape(self) -> Option<Shape> {
        self.boxes.or(self.stated).or(self.labelled)
    }
}

/// What a `box:` line says.
pub(super) fn box_shape(line: &KeyedLine<'_>) -> Result<Shape, ReadError> {
    let text: String = line.words.iter().map(Token::written).collect();
    text.parse().map_err(|error: Diagnostic| {
        line.value().error(error.message()).with_help(error.help().unwrap_or_default())
    })
}

/// The usual boxes for what a `size:` line says, which is `9` or `9x9`.
pub(super) fn size(line: &KeyedLine<'_>) -> Result<Shape, ReadError> {
    let words: Vec<_> = line.words.iter().map(|word| String::from_utf8_lossy(word.text)).collect();
    let text = words.join(" ");
    let (rows, columns) = text.split_once(['x', 'X']).unwrap_or((&text, &text));
    let size = rows.trim().parse().ok().filter(|_| rows.trim() == columns.trim());
    size.and_then(Shape::of_any_size).ok_or_else(|| {
        let message = format!("a size is from {} to {}", Shape::MIN_SIZE, Shape::MAX_SIZE);
        line.value().error(message).with_help("write the number of rows, such as `size: 6`")
    })
}

/// Whether a line is such as `Size: 6`. That is a note, unless it stands among rule lines.
pub(crate) fn notes_size(line: &Line) -> bool {
    KeyedLine::of(line).is_some_and(|keyed| keyed.key.is(SIZE_KEY) && size(&keyed).is_ok())
}

/// A label is a character, or else a word.
fn labelled_shape(words: &[Token<'_>]) -> Option<Shape> {
    let with_cells = |cells: usize| {
        Shape::of_any_size(cells.isqrt()).filter(|shape| shape.size().pow(2) == cells)
    };
    let characters = words.iter().map(|word| word.text.len()).sum();
    with_cells(characters).or_else(|| with_cells(words.len()))
}

fn names_no_boxes(words: &[Token<'_>]) -> bool {
    words.iter().any(|word| word.is("no-boxes") || word.is("no_boxes"))
        || words.windows(2).any(|pair| pair[0].is("no") && pair[1].is("boxes"))
}
