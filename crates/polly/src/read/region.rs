//! Makes the cells of a board or a piece from its box or its picture.

use super::fault::{Fault, Log, too_large, too_many_cells};
use super::layout::{Layout, Mark};
use super::statement::{Entry, Form, Statement};
use crate::lattice::{Cell, Frame, Lattice};
use crate::model::Need;
use crate::model::limits::{MAX_CELLS, MAX_PLACES};

/// The cells of a board or a piece. There is at least one.
pub(super) struct Region {
    pub cells: Vec<(Cell, Need)>,
    /// It also holds the picture's dots.
    pub frame: Frame,
}

/// Whether `entry` has three sides, or more than one layer.
pub(super) fn is_solid(entry: &Entry<'_>) -> bool {
    match entry.statement.form() {
        Some(Form::Box { has_three_sides, .. }) => *has_three_sides,
        Some(Form::Picture(lines)) => {
            Layout::of(lines, entry.indent).is_ok_and(|it| it.has_layers())
        }
        None => false,
    }
}

impl Region {
    /// `form` is that of `entry`.
    pub fn read<'t>(
        entry: &Entry<'t>,
        form: &Form<'t>,
        lattice: Lattice,
        log: &mut Log<'t>,
    ) -> Result<Self, Fault<'t>> {
        let region = match form {
            Form::Box { sides, text, .. } => Self::of_box(*sides, text, lattice)?,
            Form::Picture(lines) => Self::of_picture(entry, lines, lattice, log)?,
        };
        if region.cells.len() > MAX_CELLS {
            Err(too_many_cells(entry.text))
        } else if region.frame.places() > MAX_PLACES {
            Err(too_large(entry.text))
        } else if region.frame.layers > 1 && lattice != Lattice::Cube {
            let message = format!("this has layers, but the {} lattice is flat", lattice.name());
            Err(Fault::new(entry.text, message).help("only `lattice: cube` has layers"))
        } else {
            Ok(region)
        }
    }

    fn of_box(sides: Frame, text: &str, lattice: Lattice) -> Result<Self, Fault<'_>> {
        if sides.places() > MAX_CELLS {
            return Err(too_many_cells(text));
        }
        let cells = lattice.box_cells(sides).map(|cell| (cell, Need::Required)).collect();
        Ok(Self { cells, frame: Frame::around(lattice.box_cells(sides)) })
    }

    fn of_picture<'t>(
        entry: &Entry<'t>,
        lines: &[&'t str],
        lattice: Lattice,
        log: &mut Log<'t>,
    ) -> Result<Self, Fault<'t>> {
        let Some(first_line) = lines.first() else {
            let help = "draw its cells below with `#`, or give its sides, such as `2x3`";
            return Err(Fault::new(entry.text, "this has no picture and no size").help(help));
        };
        let mut layout = Layout::of(lines, entry.indent)?;
        if layout.is_doubtful {
            let message = "the spaces beside these layers are read as margins, and not as places";
            let help = "to be sure, leave them out, and write `.` for each place that has no cell";
            log.warn(Fault::new(first_line, message).help(help));
        }
        if lattice == Lattice::Triangle && has_odd_margin(&layout, entry.indent) {
            for mark in &mut layout.marks {
                mark.cell.column += 1;
            }
            let message = "the spaces before this picture count, so its triangles are turned over";
            let help = "the first place of the first row points up; write `.` for each such space, \
                        or start the picture below its keyword";
            log.warn(Fault::new(first_line, message).help(help));
        }
        if lattice != Lattice::Hex && is_spaced_out(&layout) {
            let message = "each space in this picture is read as a place with no cell";
            let help = "leave the spaces out, write `.` for a real gap, or add `lattice: hex`";
            log.warn(Fault::new(first_line, message).help(help));
        }

        let mut filled = Vec::new();
        for mark in &layout.marks {
            if let Some(need) = need(mark, &entry.statement)? {
                filled.push((mark, need));
            }
        }
        let Some(&(first, _)) = filled.first() else {
            return Err(Fault::new(entry.text, "this picture has no cell").help("`#` is a cell"));
        };
        if lattice == Lattice::Hex {
            check_hexagons(first, filled.iter().map(|&(mark, _)| mark))?;
        }
        let cells = filled.iter().map(|&(mark, need)| (mark.cell, need)).collect();
        Ok(Self { cells, frame: Frame::around(layout.marks.iter().map(|mark| mark.cell)) })
    }
}

/// Whether a picture stands an odd number of spaces right of its keyword, with no dot to mark its edge.
fn has_odd_margin(layout: &Layout<'_>, keyword_indent: usize) -> bool {
    let own_margin = layout.margin.chars().skip(keyword_indent);
    let spaces = own_margin.filter(|&c| c != '\t').count();
    let is_dot_at_edge = |mark: &Mark<'_>| mark.cell.column == 0 && mark.character == '.';
    spaces % 2 == 1 && !layout.marks.iter().any(is_dot_at_edge)
}

/// Whether a space stands between all neighbours in each row, as if only to make the picture look square.
fn is_spaced_out(layout: &Layout<'_>) -> bool {
    let distance_in_row = |pair: &[Mark<'_>]| {
        let [left, right] = [pair[0].cell, pair[1].cell];
        (left.layer == right.layer && left.row == right.row).then_some(right.column - left.column)
    };
    layout.marks.windows(2).filter_map(distance_in_row).min().is_some_and(|least| least > 1)
}

/// What `mark` asks for, if it is a cell.
fn need<'t>(mark: &Mark<'t>, statement: &Statement<'_>) -> Result<Option<Need>, Fault<'t>> {
    let is_board = matches!(statement, Statement::Board(_));
    match mark.character {
        '.' => Ok(None),
        '#' => Ok(Some(Need::Required)),
        '?' if is_board => Ok(Some(Need::Optional)),
        letter if statement.is_own_letter(letter) => Ok(Some(Need::Required)),
        other => {
            let (owner, cells) = if is_board {
                ("board", "`#` is a cell to fill, `?` one that may stay empty")
            } else {
                ("piece", "`#` or the first letter of its name is a cell")
            };
            let message = format!("`{other}` has no meaning in the picture of a {owner}");
            let help = format!("{cells}, and `.` is none; a comment needs a line of its own");
            Err(Fault::new(mark.text, message).help(help))
        }
    }
}

/// Hexagons stand on every other place, as the dark squares of a chessboard do.
fn check_hexagons<'m, 't: 'm>(
    first: &Mark<'t>,
    mut marks: impl Iterator<Item = &'m Mark<'t>>,
) -> Result<(), Fault<'t>> {
    let parity = |mark: &Mark<'_>| (mark.cell.row + mark.cell.column) % 2;
    match marks.find(|mark| parity(mark) != parity(first)) {
        None => Ok(()),
        Some(mark) => Err(Fault::new(mark.text, "this hexagon is out of step with the first")
            .help("put a space between neighbours, and shift each row by one character")),
    }
}
