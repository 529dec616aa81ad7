//! A field of a record that has grids.

use crate::model::Grid;
use crate::read::sheet::roles::{Role, Source};
use crate::read::sheet::{Sheet, is_gap};
use crate::text::ReadError;

/// Grids, good and bad.
pub(super) type Grids = Vec<Result<Sheet, ReadError>>;

pub(super) struct GridField {
    pub role: Role,
    /// At least one, if only the gap of a blank answer.
    pub grids: Grids,
}

impl GridField {
    pub fn good(&self) -> impl Iterator<Item = &Grid> {
        self.grids.iter().flatten().map(|sheet| &sheet.givens)
    }

    pub fn has_full(&self) -> bool {
        self.good().any(Grid::is_full)
    }

    pub fn is_gap(&self) -> bool {
        self.grids.iter().all(|grid| grid.as_ref().is_err_and(is_gap))
    }

    /// Whose answer its name says that it is.
    pub fn source(&self) -> Option<Source> {
        match self.role {
            Role::Answer(source) => Some(source),
            _ => None,
        }
    }
}
