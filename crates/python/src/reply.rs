//! A record on its way to Python, with a picture that is drawn only if it is asked for.

use std::sync::Arc;

use commands::{Error, Record};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::errors::raised;
use crate::job::{Job, Limits, run};

/// What the tool would print.
#[pyclass(frozen, get_all, module = "dlx_tools._native")]
pub struct Reply {
    json: String,
    text: String,
    /// What it would say beside that, on standard error.
    remarks: Vec<String>,
    picture: Option<Picture>,
}

impl Reply {
    pub fn of(record: &impl Record) -> Self {
        Self {
            json: serde_json::to_string(record).expect("a record has a form in JSON"),
            text: record.to_text(),
            remarks: Vec::from_iter(record.remark()),
            picture: None,
        }
    }

    pub fn with_remarks(self, remarks: Vec<String>) -> Self {
        Self { remarks, ..self }
    }

    pub fn with_picture(
        self,
        draw: impl Fn(&Job<'_>) -> Result<String, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { picture: Some(Picture(Arc::new(draw))), ..self }
    }
}

type Draw = dyn Fn(&Job<'_>) -> Result<String, Error> + Send + Sync;

/// A document in SVG or HTML. One may take megabytes, and most results are never looked at.
#[pyclass(frozen, module = "dlx_tools._native")]
#[derive(Clone)]
pub struct Picture(Arc<Draw>);

#[pymethods]
impl Picture {
    fn draw(&self, py: Python<'_>) -> PyResult<String> {
        run(py, Limits::default(), |job| (self.0)(job).map_err(raised))
    }

    /// It is unpickled as `None`, so that a result can still go to another process.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Bound<'py, PyTuple>) {
        (py.None().bind(py).get_type(), PyTuple::empty(py))
    }

    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }
}
