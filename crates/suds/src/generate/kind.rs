//! The names of the rules that a generator can be asked for.

use std::fmt;
use std::str::FromStr;

use dlx_core::Diagnostic;

use crate::model::and_list;
use crate::rule::{Entry, TABLE, Variant, entry_named};

/// The kinds of puzzle that are not named for one rule, and their rules.
const GENRES: [(&str, &[&str]); 5] = [
    ("killer", &["cage"]),
    ("jigsaw", &["regions"]),
    ("irregular", &["regions"]),
    ("kropki", &["difference", "ratio"]),
    ("xv", &["x", "v"]),
];

/// A kind of rule for [`Generator::with_rules`](crate::Generator::with_rules) to place.
///
/// It reads as the name of a rule line or of a [`Variant`], or as `killer`, `jigsaw`, `kropki` or
/// `xv`. `x` is the sign between two cells, and not [`Variant::X`].
#[derive(Clone, Debug)]
pub struct RuleKind {
    name: &'static str,
    pub(super) entries: Vec<&'static Entry>,
}

impl RuleKind {
    /// Every kind, under its usual name.
    pub fn all() -> impl Iterator<Item = Self> {
        let names = GENRES.iter().map(|&(name, _)| name).chain(TABLE.iter().map(Entry::name));
        let mut kinds: Vec<Self> = Vec::new();
        for kind in names.filter_map(Self::named) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        kinds.into_iter()
    }

    fn named(text: &str) -> Option<Self> {
        if let Some(&(name, rules)) =
            GENRES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))
        {
            let entries = rules.iter().map(|rule| entry_named(rule)).collect::<Option<_>>()?;
            return Some(Self { name, entries });
        }
        let entry = entry_named(text).or_else(|| Some(text.parse::<Variant>().ok()?.entry()))?;
        Some(Self { name: entry.name(), entries: vec![entry] })
    }
}

/// Kinds are equal if they place the same rules, whatever they are called.
impl PartialEq for RuleKind {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Eq for RuleKind {}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for RuleKind {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Self::named(text.trim()).ok_or_else(|| {
            let names = || Self::all().map(|kind| kind.name);
            Diagnostic::new(0..text.len(), format!("there is no rule `{}`", text.escape_debug()))
                .with_help(format!("the rules are {}", and_list(names().map(str::to_owned))))
                .suggesting(text, names())
        })
    }
}
