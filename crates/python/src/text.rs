//! Reads a Python file as the tools read theirs.

use std::io::{self, Read};

use commands::input::{Input, check_plain, read_text};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{refused, refused_at};

/// A clean text, with the name that messages call it by.
#[pyclass(frozen, module = "dlx_tools._native")]
pub struct Text {
    pub input: Input,
}

#[pymethods]
impl Text {
    /// `file` is open to read bytes.
    #[new]
    fn new(name: String, file: Bound<'_, PyAny>) -> PyResult<Self> {
        let text = read_text(File(file)).map_err(|error| match error.downcast::<PyErr>() {
            Ok(raised) => raised,
            Err(error) => refused(format!("cannot read {name}: {error}")),
        })?;
        Ok(Self { input: Input { name, text, lines_before: 0 } })
    }

    #[getter]
    fn name(&self) -> &str {
        &self.input.name
    }

    #[getter]
    fn content(&self) -> &str {
        &self.input.text
    }
}

impl Text {
    /// Its input, unless that has control codes.
    pub fn plain(&self) -> PyResult<&Input> {
        check_plain(&self.input.text).map_err(|error| refused_at(&self.input, &[error]))?;
        Ok(&self.input)
    }
}

struct File<'py>(Bound<'py, PyAny>);

impl Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.call_method1("read", (buffer.len(),));
        let bytes: PyBackedBytes =
            read.and_then(|bytes| Ok(bytes.extract()?)).map_err(io::Error::other)?;
        let room = buffer.get_mut(..bytes.len());
        room.ok_or_else(|| io::Error::other("it gave more than was asked for"))?
            .copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}
