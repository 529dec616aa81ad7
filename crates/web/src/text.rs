//! Takes in what was pasted or opened, as the tools take in a file.

use commands::input::{Input, check_plain};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;

/// The page holds a text several times over, and reads it again after each change.
const MOST_MIB: usize = 16;
/// What a message calls a text that has no name.
const NAME: &str = "the text";

/// The text of a file, in whatever encoding it was saved.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8]) -> Result<String, Fault> {
    Ok(read(bytes)?.text)
}

/// A text with its line ends and invisible marks put right.
pub fn clean(text: &str) -> Result<Input, Fault> {
    read(text.as_bytes())
}

fn read(bytes: &[u8]) -> Result<Input, Fault> {
    if bytes.len() > MOST_MIB << 20 {
        return Err(Fault::plain(format!(
            "this is over the page's limit of {MOST_MIB} MiB; the command-line tools take more"
        )));
    }
    let input = Input::read(NAME, bytes)?;
    check_plain(&input.text).map_err(|error| Fault::within(&input, error.into()))?;
    Ok(input)
}
