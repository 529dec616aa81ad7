//! Grids of several lines. A block of lines is cut into cells in every way there is, and the
//! reading that fits best is taken.

mod best;
mod fixed_width;
mod labels;
mod margins;
mod panels;
mod read;
mod reading;
mod row;

pub(super) use best::best_reading;
pub(super) use fixed_width::blanks_are_spaces;
pub(super) use labels::without_prefix;
pub(super) use panels::{may_be_wide_spreadsheet, may_start_panels, read_panels};
pub(super) use read::{read, split};
pub(super) use reading::Reading;
pub(super) use row::{is_row, may_hold_row, without_words};
