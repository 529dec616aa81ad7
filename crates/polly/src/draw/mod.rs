//! Pictures of boards, pieces and packings, in characters and in SVG.

mod chart;
mod figure;
mod geometry;
mod labels;
mod layers;
mod markup;
mod neighbours;
mod sheet;
mod subjects;
mod tint;

pub use chart::Lettering;
pub(crate) use chart::chart_of_marks;
pub use figure::Figure;
pub(crate) use figure::{Fill, Patch};
pub use sheet::Sheet;
pub use tint::Tint;
