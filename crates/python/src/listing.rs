//! A command with many results, which Python takes all at once or as they come.

use std::ops::ControlFlow;
use std::sync::Arc;

use commands::{Collector, Host, Progress};
use pyo3::prelude::*;

use crate::job::{Job, Limits, run};
use crate::stream::{Found, Stream};

/// Takes each result. It may break, to end the work.
pub type Each<'e> = &'e mut dyn FnMut(Found) -> ControlFlow<()>;

/// The work gives the tool's remark on all the results, such as why there is none.
type Find = dyn Fn(&Job<'_>, Each<'_>) -> PyResult<Option<String>> + Send + Sync;

/// The results, the remark, and the exception that cut them short.
type Gathered = (Vec<Found>, Option<String>, Option<PyErr>);

/// Work that has not been started.
#[pyclass(frozen, module = "dlx_tools._native")]
pub struct Listing(Arc<Find>);

impl Listing {
    pub fn new(
        find: impl Fn(&Job<'_>, Each<'_>) -> PyResult<Option<String>> + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(find))
    }
}

#[pymethods]
impl Listing {
    /// Does all the work. An exception is returned, so that the results before it are not lost.
    fn gather(&self, py: Python<'_>, limits: Limits) -> PyResult<Gathered> {
        run(py, limits, |job| {
            let mut results = Vec::new();
            let ended = (self.0)(job, &mut |found| {
                results.push(found);
                ControlFlow::Continue(())
            });
            Ok(match ended {
                Ok(remark) => (results, remark, None),
                Err(error) => (results, None, Some(error)),
            })
        })
    }

    fn stream(&self, limits: Limits) -> PyResult<Stream> {
        let find = Arc::clone(&self.0);
        Stream::start(limits, move |job, each| find(job, each).map(drop))
    }
}

/// Work that panics, on another thread if it may have one. No input is known to cause a panic, so
/// the tests need this to show that the interpreter lives through one.
#[pyfunction]
pub fn panicking() -> Listing {
    struct Discard;

    impl Collector<()> for Discard {
        fn take(&mut self, (): ()) -> ControlFlow<()> {
            ControlFlow::Continue(())
        }

        fn progress(&self) -> Progress {
            Progress::counting(0, None, "panic")
        }
    }

    Listing::new(|job, _| {
        let _ = job.in_order(0..1, |_| true, |_| panic!("a panic was asked for"), &mut Discard);
        Ok(None)
    })
}
