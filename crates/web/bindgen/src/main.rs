//! Writes the JavaScript and the TypeScript types that go with a WebAssembly module.
//!
//! The `wasm-bindgen` command does the same, but must be of just the version that the module was
//! built with. This is, since `Cargo.lock` has both.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else { bail!("usage: dlx-web-bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
