//! Opens a file or standard input, and reads it whole.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use commands::input::Input;

/// `-` is standard input.
pub(crate) fn read(path: &Path) -> Result<Input> {
    let name = name(path);
    let source = open(path).with_context(|| format!("cannot read {name}"))?;
    Ok(Input::read(&name, source)?)
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".to_owned()
    } else {
        path.to_string_lossy().replace(char::is_control, "\u{fffd}")
    }
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
