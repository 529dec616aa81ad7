//! The choice between the 9×9 kernel and a search of the matrix.

use dlx_core::Engine;
use suds::{Puzzle, Verdict};

use super::solver::solver;
use crate::host::Settings;

/// What the kernel could say of a puzzle, so that most classic ones need no matrix. The default is
/// nothing.
#[derive(Debug, Default)]
pub struct Prepared {
    pub(super) verdict: Option<Verdict>,
}

impl Prepared {
    /// So many puzzles at a time keep the kernel's lanes full, and take only milliseconds.
    pub const TOGETHER: usize = 1024;

    /// Prepares puzzles, in order. The kernel is several times as fast on many at once.
    pub fn all(puzzles: &[&Puzzle], settings: &Settings) -> Vec<Self> {
        let takes_kernel = |puzzle: &Puzzle| settings.engine == Engine::Auto && puzzle.is_classic();
        let classics = puzzles.iter().copied().filter(|puzzle| takes_kernel(puzzle));
        // If this is stopped there are no verdicts. The searches that follow will report it.
        let mut verdicts = solver(settings).judge_all(classics).unwrap_or_default().into_iter();
        let mut prepared = Vec::with_capacity(puzzles.len());
        for &puzzle in puzzles {
            let verdict = if takes_kernel(puzzle) { verdicts.next() } else { None };
            prepared.push(Self { verdict });
        }
        prepared
    }
}
