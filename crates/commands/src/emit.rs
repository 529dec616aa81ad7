//! A puzzle's exact-cover matrix, as text for `dlx`.

use dlx_core::Matrix;
use serde::Serialize;

use crate::outcome::no_solution;
use crate::page::Page;
use crate::record::{Record, Status};

/// Asks for a puzzle's matrix, in place of its solutions.
#[derive(Clone, Copy, Debug)]
pub struct Emit;

/// A puzzle's matrix.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Emitted {
    /// In Knuth's format.
    Matrix(String),
    /// There is none, since the puzzle breaks its own rules in this way.
    Clash(String),
}

impl From<Matrix> for Emitted {
    fn from(matrix: Matrix) -> Self {
        Self::Matrix(matrix.to_string())
    }
}

impl Record for Emitted {
    fn write_text(&self, page: &mut Page<'_>) {
        if let Self::Matrix(text) = self {
            page.write(text);
        }
    }

    fn status(&self) -> Status {
        match self {
            Self::Matrix(_) => Status::Solved,
            Self::Clash(_) => Status::NoSolution,
        }
    }

    fn remark(&self) -> Option<String> {
        match self {
            Self::Matrix(_) => None,
            Self::Clash(why) => Some(no_solution(Some(why))),
        }
    }
}
