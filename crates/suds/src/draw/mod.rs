//! Pictures of grids: in box-drawing characters for a terminal, and in SVG.

mod boxed;
mod chart;
mod diagram;
mod figures;
mod frame;
mod ink;
mod key;
mod outline;
mod pages;
mod point;
mod print;
mod svg;

pub use diagram::GridPlace;
pub use ink::Ink;
pub use pages::Pages;
pub use print::KeyEntry;
