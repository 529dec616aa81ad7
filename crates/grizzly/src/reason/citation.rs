//! Where a step's premises come from, and how that is written.

use std::collections::BTreeSet;
use std::fmt;

use crate::model::{Puzzle, Symbol};

/// `12`, or `12.3` inside a supposition: the index of each step around it, and its own. The default
/// stands for the explanation as a whole.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StepNumber(Vec<usize>);

impl StepNumber {
    /// The step with `index` inside this one, from 0.
    pub fn child(&self, index: usize) -> Self {
        Self([&self.0[..], &[index]].concat())
    }

    /// Its index among the steps of the explanation, unless it is inside a supposition.
    pub fn outermost_index(&self) -> Option<usize> {
        match self.0[..] {
            [index] => Some(index),
            _ => None,
        }
    }
}

impl fmt::Display for StepNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, index) in self.0.iter().enumerate() {
            let dot = if depth > 0 { "." } else { "" };
            write!(f, "{dot}{}", index + 1)?;
        }
        Ok(())
    }
}

/// It is empty for marks that the player has made.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Citation {
    /// The symbols through which marks are carried.
    pub through: BTreeSet<Symbol>,
    /// The numbers of clues whose marks were on the grid from the start.
    pub clues: BTreeSet<usize>,
    pub steps: BTreeSet<StepNumber>,
}

impl Citation {
    /// ` (through house 2: steps 3, 7)`, or nothing.
    pub fn written(&self, puzzle: &Puzzle) -> String {
        let sources = [numbered("clue", &self.clues), numbered("step", &self.steps)];
        let sources = Vec::from_iter(sources.into_iter().flatten()).join("; ");
        let through = Vec::from_iter(self.through.iter().map(|&symbol| puzzle.label(symbol)));
        match (through.is_empty(), sources.is_empty()) {
            (true, true) => String::new(),
            (true, false) => format!(" ({sources})"),
            (false, true) => format!(" (through {})", through.join(" and ")),
            (false, false) => format!(" (through {}: {sources})", through.join(" and ")),
        }
    }
}

/// `step 3` or `steps 3, 7`, unless there are no numbers.
fn numbered(noun: &str, numbers: &BTreeSet<impl ToString>) -> Option<String> {
    let plural = if numbers.len() > 1 { "s" } else { "" };
    let written = Vec::from_iter(numbers.iter().map(ToString::to_string)).join(", ");
    (!numbers.is_empty()).then(|| format!("{noun}{plural} {written}"))
}
