//! The library's solver, as a host wants it.

use grizzly::{Halt, Solver};

use crate::error::Error;
use crate::host::Settings;

pub(super) fn solver(settings: &Settings) -> Solver<'_> {
    Solver::new()
        .engine(settings.engine)
        .instruction_set(settings.instruction_set)
        .stop_when(&*settings.stop)
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped => Self::stopped(),
            Halt::TooLarge(diagnostic) => diagnostic.into(),
            _ => Self::refused(halt),
        }
    }
}
