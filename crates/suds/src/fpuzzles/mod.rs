//! The JSON of f-puzzles, in which setters pass puzzles round, most often packed into a link.
//!
//! It is translated to and from rule lines, so that only the rule table says what a rule means.
//!
//! | Part | Its job |
//! |---|---|
//! | `keys` | Which key stands for which rule, and how its items are laid out |
//! | `payload` | Packs the JSON for a link, and unpacks it |
//! | `values` | Reads numbers, cells and lists |
//! | `items` | Translates one item of a key to rule lines |
//! | `cells`, `regions`, `windows` | Translate the grid, its regions and the windows of a windoku |
//! | `translate` | Translates a whole puzzle |
//! | `write_item`, `drawings` | Write one rule as items, and draw it |
//! | `write` | Writes a whole puzzle as a link |

mod cells;
mod drawings;
mod items;
mod keys;
pub(crate) mod payload;
mod regions;
mod translate;
mod values;
mod windows;
mod write;
mod write_item;

pub(crate) use translate::{Translated, Translation, translate};
