//! Opens a file or standard input, and reads it whole.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use commands::input::Input;

/// `-` is standard input.
pub(crate) fn read(path: &Path) -> Result<Input> {
    let name = name(path);
    let source = open(path).with_context(|| format!("cannot read {name}"))?;
    Ok(Input::read(&name, source)?)
}

/// Refuses to read standard input twice: for `files`, of which it is the default, and for `other`.
/// `both` is what they hold, such as "the puzzles and the answers".
pub fn check_stdin_is_read_once(files: &[PathBuf], other: &Path, both: &str) -> Result<()> {
    let files_take_it = files.is_empty() || files.iter().any(|file| is_stdin(file));
    ensure!(!(files_take_it && is_stdin(other)), "{both} cannot both come from standard input");
    Ok(())
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call it.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".to_owned()
    } else {
        path.to_string_lossy().replace(char::is_control, "\u{fffd}")
    }
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
