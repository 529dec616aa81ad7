//! Exit codes.

use commands::Status;

/// How a run went. Of several, the highest stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Exit {
    #[default]
    Solved = 0,
    NoSolution = 1,
    /// Bad usage, bad input or failed output.
    Failed = 2,
    TimedOut = 3,
    Interrupted = 130,
    /// What a shell shows for a process that SIGTERM ended.
    Terminated = 143,
}

impl Exit {
    /// Whether the clock or a signal ended the run, so that nothing more is to be started.
    pub fn is_cut_short(self) -> bool {
        matches!(self, Self::TimedOut | Self::Interrupted | Self::Terminated)
    }

    /// What happened to a run that was cut short.
    pub(crate) fn cause(self) -> &'static str {
        match self {
            Self::TimedOut => "timed out",
            Self::Terminated => "terminated",
            _ => "interrupted",
        }
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Solved,
            Status::NoSolution => Self::NoSolution,
            Status::Invalid => Self::Failed,
        }
    }
}
