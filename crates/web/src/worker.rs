//! What the engine tells its worker while a call is still running.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How far some long work has got.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// From 0 to 1, if that is known.
    pub fraction: Option<f64>,
    /// Such as "3 puzzles".
    pub so_far: String,
}

/// One solution of a listing.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Found {
    Packing {
        /// In SVG.
        picture: String,
        /// The same in characters, for a screen reader.
        letters: String,
    },
    Cover {
        rows: Vec<ChosenRow>,
        cost: Option<String>,
    },
}

#[derive(Serialize, Tsify)]
pub struct ChosenRow {
    /// From 0, as `dlx` counts.
    pub number: usize,
    pub name: Option<String>,
    /// As it was written, or for a table the columns in which it has a 1.
    pub items: String,
}

// `page/engine/worker.ts` defines these.
#[wasm_bindgen(js_namespace = listener)]
extern "C" {
    pub fn progress(progress: Ts<Progress>);
    pub fn found(found: Ts<Found>);
    fn panicked(message: &str);
}

/// A panic ends the call with no word of its cause, so that is told first.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|info| panicked(&info.to_string())));
}

/// A value as JavaScript is to have it.
pub fn sent<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("a reply has a form in JSON")
}
