//! The names that a user may give a technique.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use dlx_core::Diagnostic;

use super::ladder::FIRST_UNRATED;
use super::rating::Tenths;

/// One name that a step may have.
struct Entry {
    name: &'static str,
    /// No such step is rated lower.
    least: Tenths,
    /// Its other names, and those of the families that it is in.
    also: &'static [&'static str],
}

const fn entry(name: &'static str, least: Tenths, also: &'static [&'static str]) -> Entry {
    Entry { name, least, also }
}

/// Easiest first. Those of cages and other clues are left out: a puzzle with such rules has them anyway.
const ENTRIES: &[Entry] = &[
    entry("hidden single", 12, &[]),
    entry("direct pointing", 17, &[]),
    entry("direct hidden pair", 20, &[]),
    entry("naked single", 23, &[]),
    entry("direct hidden triple", 25, &[]),
    entry("pointing", 26, &["pointing pair", "pointing triple", "locked candidates"]),
    entry("claiming", 28, &["box/line reduction", "locked candidates"]),
    entry("locked candidates", 29, &[]),
    entry("naked pair", 30, &[]),
    entry("X-wing", 32, &["fish"]),
    entry("hidden pair", 34, &[]),
    entry("naked triple", 36, &["naked triplet"]),
    entry("swordfish", 38, &["fish"]),
    entry("remote pair", 39, &[]),
    entry("hidden triple", 40, &["hidden triplet"]),
    entry("skyscraper", 40, &[]),
    entry("two-string kite", 41, &["2-string kite", "kite"]),
    entry("turbot fish", 41, &[]),
    entry("finned X-wing", 41, &["finned fish"]),
    entry("sashimi X-wing", 42, &["sashimi fish"]),
    entry("XY-wing", 42, &["Y-wing"]),
    entry("empty rectangle", 43, &[]),
    entry("grouped turbot fish", 43, &[]),
    entry("XYZ-wing", 44, &[]),
    entry("W-wing", 44, &[]),
    entry("unique rectangle", 45, &["UR"]),
    entry("unique loop", 46, &[]),
    entry("hidden rectangle", 48, &["hidden unique rectangle"]),
    entry("naked quad", 50, &["naked quadruple"]),
    entry("jellyfish", 52, &["fish"]),
    entry("finned swordfish", 52, &["finned fish"]),
    entry("sashimi swordfish", 54, &["sashimi fish"]),
    entry("hidden quad", 54, &["hidden quadruple"]),
    entry("simple colouring", 54, &["simple coloring", "simple colors", "colouring", "coloring"]),
    entry("Sue de Coq", 54, &[]),
    entry("X-chain", 55, &[]),
    entry("X-cycle", 55, &[]),
    entry("WXYZ-wing", 55, &[]),
    entry("BUG", 56, &["BUG+1", "bivalue universal grave"]),
    entry("grouped X-chain", 57, &["grouped chain"]),
    entry("grouped X-cycle", 57, &["grouped loop"]),
    entry("finned jellyfish", 62, &["finned fish"]),
    entry("VWXYZ-wing", 63, &[]),
    entry("sashimi jellyfish", 64, &["sashimi fish"]),
    entry("UVWXYZ-wing", 66, &[]),
    entry("XY-chain", 70, &[]),
    entry("alternating chain", 70, &["AIC", "alternating inference chain"]),
    entry("continuous loop", 70, &["nice loop", "continuous nice loop"]),
    entry("grouped alternating chain", 71, &["grouped AIC", "grouped chain"]),
    entry("grouped continuous loop", 71, &["grouped nice loop", "grouped loop"]),
    entry("ALS-XZ", 71, &["ALS", "almost locked set"]),
    entry("doubly linked ALS-XZ", 71, &["ALS", "almost locked set"]),
    entry("ALS-XY-wing", 71, &["ALS", "almost locked set"]),
    entry("ALS chain", 71, &["ALS-XY-chain", "ALS", "almost locked set"]),
    entry("continuous loop with ALS", 71, &[]),
    entry("alternating chain with ALS", 72, &["AIC with ALS"]),
    entry("nishio", 75, &[]),
    entry("cell forcing chain", 82, &["forcing chain"]),
    entry("house forcing chain", 82, &["unit forcing chain", "forcing chain"]),
    entry("supposition", 85, &[]),
    entry("nested supposition", 95, &[]),
];

/// A technique that a puzzle may be set to practise, or a family of them.
///
/// It is parsed from a name that explanations give or that players use, whatever its capitals,
/// spaces and hyphens, and in the singular or the plural.
///
/// ```
/// let technique: suds::Technique = "finned x wings".parse()?;
/// assert_eq!(technique.to_string(), "finned X-wing");
/// # Ok::<(), dlx_core::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Technique(&'static str);

impl Technique {
    /// Each that a step of a puzzle without cages or other clues may have, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        ENTRIES.iter().map(|entry| Self(entry.name))
    }

    /// Whether a step with this name is a case of it.
    pub(super) fn includes(self, step: &str) -> bool {
        self.entries().any(|entry| entry.name == step)
    }

    /// No case of it is rated lower.
    pub(crate) fn least(self) -> Tenths {
        self.entries().map(|entry| entry.least).min().expect("its name is from an entry")
    }

    /// The ratings of puzzles whose hardest step it is, closely enough to tell their levels. Once an
    /// explanation has a step that ratings skip, the puzzle's rating may be anything higher.
    pub(crate) fn ratings(self) -> RangeInclusive<Tenths> {
        let hardest = self.entries().map(|entry| entry.least).max().unwrap_or_default();
        self.least()..=if hardest < FIRST_UNRATED { hardest } else { Tenths::MAX }
    }

    fn entries(self) -> impl Iterator<Item = &'static Entry> {
        ENTRIES.iter().filter(move |entry| entry.names().any(|name| name == self.0))
    }
}

impl Entry {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.also.iter().copied())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl FromStr for Technique {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let wanted = spelling(text);
        let mut names = ENTRIES.iter().flat_map(Entry::names);
        names.find(|name| spelling(name) == wanted).map(Self).ok_or_else(|| {
            let names: Vec<&str> = ENTRIES.iter().map(|entry| entry.name).collect();
            let message = format!("there is no technique `{}`", text.escape_debug());
            Diagnostic::new(0..text.len(), message)
                .with_help(format!("these are known: {}", names.join(", ")))
        })
    }
}

/// What is left of a name without its case, its punctuation and any plural.
fn spelling(name: &str) -> String {
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    letters.trim_end_matches('s').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::reason::step::Step;
    use crate::solve::Solver;

    #[test]
    fn every_name_is_read_as_itself() {
        for name in ENTRIES.iter().flat_map(Entry::names) {
            assert_eq!(name.to_uppercase().replace('-', " ").parse(), Ok(Technique(name)));
        }
        let error = "x-wong".parse::<Technique>().unwrap_err();
        assert!(error.help().unwrap().contains("X-wing, hidden pair"));
    }

    #[test]
    fn no_step_is_rated_below_the_least_of_its_entry() {
        for line in include_str!("../../tests/it/techniques.tsv").lines() {
            let (_, puzzle) = line.split_once('\t').unwrap();
            let explanation = Solver::new().explain(&Puzzle::parse(puzzle).unwrap()).unwrap();
            for Step { rating, .. } in explanation.steps {
                let entry = ENTRIES.iter().find(|entry| entry.name == rating.technique()).unwrap();
                assert!(entry.least <= rating.tenths, "{rating:?}");
            }
        }
    }

    #[test]
    fn a_family_includes_its_members_and_no_others() {
        let family: Technique = "locked candidates".parse().unwrap();
        assert!(family.includes("pointing") && family.includes("claiming"));
        assert!(!family.includes("naked pair"));
        assert_eq!(family.least(), 26);
    }
}
