//! Turns errors and panics into the package's exceptions.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use commands::input::{Input, Message};
use commands::words::counted;
use commands::{Error, Outcome};
use dlx_core::Diagnostic;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(dlx_tools._errors, InputError);
import_exception!(dlx_tools._errors, InternalError);
import_exception!(dlx_tools._errors, Timeout);

/// Bad input that has no place in a text.
pub fn refused(reason: impl Display) -> PyErr {
    InputError::new_err(reason.to_string())
}

/// Bad input of which only the `line` is known.
pub fn refused_at_line(name: &str, line: usize, reason: &str) -> PyErr {
    InputError::new_err((format!("{name}:{line}: {reason}"), line))
}

/// Bad input at some places. The exception has the line and the column of the first.
pub fn refused_at(input: &Input, diagnostics: &[Diagnostic]) -> PyErr {
    let messages = Vec::from_iter(diagnostics.iter().map(|it| Message::error(input, it)));
    let text = Vec::from_iter(messages.iter().map(Message::to_string)).join("\n\n");
    let line = messages.first().map(Message::line);
    let column = messages.first().map(Message::column);
    InputError::new_err((without_severity(&text), line, column))
}

/// The texts of the warnings about an input. Past the first few they are only counted, as the tools do.
pub fn warnings(input: &Input, diagnostics: &[Diagnostic]) -> Vec<String> {
    let shown = diagnostics.iter().take(Message::MOST_WARNINGS);
    let mut texts =
        Vec::from_iter(shown.map(|it| without_severity(&Message::warning(input, it).to_string())));
    if diagnostics.len() > texts.len() {
        texts.push(format!("{}: {} more like this", input.name, diagnostics.len() - texts.len()));
    }
    texts
}

/// Python starts the message with its class, which says whether it is an error or a warning.
fn without_severity(message: &str) -> String {
    message.split_once(": ").map_or(message, |(_, rest)| rest).to_owned()
}

/// The exception for a request that has no text.
pub fn raised(error: Error) -> PyErr {
    match error {
        Error::Stopped { so_far } => timed_out(&so_far),
        other => refused(other),
    }
}

/// The exception for a request about `input`.
pub fn raised_in(input: &Input, error: Error) -> PyErr {
    match error {
        Error::BadInput(diagnostics) => refused_at(input, &diagnostics),
        other => raised(other),
    }
}

/// Work that was stopped for any other reason has its own exception, which replaces this one.
pub fn timed_out(so_far: &str) -> PyErr {
    Timeout::new_err(format!("timed out, with {so_far} so far"))
}

/// Fails if the search was stopped, so that a partial count is never returned.
pub fn finished(outcome: Outcome) -> PyResult<Outcome> {
    if outcome.finished {
        Ok(outcome)
    } else {
        Err(timed_out(&counted(&outcome.solutions, "solution")))
    }
}

/// pyo3 would raise a panic as a `BaseException`, which `except Exception` lets through.
pub fn catching_panics<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
        let cause = cause.unwrap_or("no cause is known");
        Err(InternalError::new_err(format!("this is a bug in dlx-tools: {cause}")))
    })
}
