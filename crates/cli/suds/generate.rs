//! `suds generate`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::{BookletFlags, Exit, Level, Seed, Session, Wanted};
use commands::sudoku::{self, Booklet};
use suds::{Puzzle, RuleKind, Shape, Technique};

use crate::flags::{Format, Variants, link_request, text_format};

pub const EXAMPLES: &str = "\
Examples:
  suds generate --level hard --symmetry rotational
  suds generate --level easy --givens 40
  suds generate --rules killer
  suds generate --rules thermo,kropki --level hard
  suds generate --technique x-wing -n 6
  suds generate -n 12 --level easy,medium,hard --solutions --format html > booklet.html
  suds generate -n 1000 --seed 1 --json --steps > dataset.jsonl";

const RULES_HELP: &str = "Place rules of these kinds, such as killer, jigsaw or thermo,kropki";

fn rules_help() -> String {
    let names = Vec::from_iter(RuleKind::all().map(|kind| kind.to_string()));
    format!(
        "{RULES_HELP}\n\nThe kinds are {}. Here x is the sign between two cells; for the diagonals, use --variant x.",
        names.join(", ")
    )
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    wanted: Wanted,

    /// A band of ratings: up to 1.5, up to 2.9, up to 6.4, or above. The puzzles are shared among
    /// a list, such as easy,hard [default: medium; any for a 4×4, or with --givens or --technique]
    #[arg(long, value_enum, value_delimiter = ',')]
    level: Vec<Level>,

    /// The exact number of givens [default: about half the cells if easy, else as few as will do]
    #[arg(long, value_name = "N")]
    givens: Option<usize>,

    /// Set puzzles that need this technique and nothing harder, such as x-wing or "naked pair"
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,

    /// The symmetry of the givens
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,

    /// The number of rows [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// The shape of a box, as rows by columns, such as 3x2 [default: from the size]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,

    #[command(flatten)]
    variants: Variants,

    #[arg(long, value_name = "NAME", value_delimiter = ',', help = RULES_HELP, long_help = rules_help())]
    rules: Vec<RuleKind>,

    /// How to print a puzzle [default: boxed on a terminal, else grid]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    #[command(flatten)]
    booklet: BookletFlags,

    /// Explain each puzzle, as -v does
    #[arg(long)]
    steps: bool,

    #[command(flatten)]
    seed: Seed,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Symmetry {
    #[default]
    None,
    /// A half turn
    #[value(aliases = ["rotate180", "180", "central"])]
    Rotational,
    /// A quarter turn
    #[value(aliases = ["rotate90", "90"])]
    Quarter,
    /// Left to right
    Mirror,
    /// Top to bottom
    Flip,
    /// Rows to columns
    Diagonal,
}

impl From<Symmetry> for suds::Symmetry {
    fn from(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => Self::None,
            Symmetry::Rotational => Self::HalfTurn,
            Symmetry::Quarter => Self::QuarterTurn,
            Symmetry::Mirror => Self::Mirror,
            Symmetry::Flip => Self::Flip,
            Symmetry::Diagonal => Self::Diagonal,
        }
    }
}

impl Generate {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let link = (self.format == Some(Format::Link)).then(|| link_request(&self.booklet));
        let medium = self.format.and_then(Format::medium);
        let printing = if link.is_some() { None } else { self.booklet.printing(medium)? };
        let is_drawn = printing.is_some();
        let is_line = self.format == Some(Format::Line);
        ensure!(
            !(self.steps && (is_drawn || is_line || link.is_some())),
            "this format has no room for steps; use `--format grid` or --json"
        );
        let request = sudoku::Generate {
            count: self.wanted.count(&self.level, is_drawn)?,
            seed: session.seed(self.seed),
            levels: self.level.iter().copied().map(Into::into).collect(),
            givens: self.givens,
            technique: self.technique,
            symmetry: self.symmetry.into(),
            size: self.size,
            shape: self.shape,
            variants: self.variants.variants.clone(),
            rules: self.rules.clone(),
            format: text_format(self.format, session),
            solutions: self.booklet.solutions,
            steps: self.steps,
        };
        let booklet = Booklet::new(printing.unwrap_or_default());
        let booklet = session.gather(booklet, Booklet::into_document);
        let mut is_warning_due = is_line && self.rules.is_empty();
        let mut warned = HashSet::new();
        let ended = request.run(session, |puzzle| {
            for warning in puzzle.warnings() {
                if warned.insert(warning.clone()) {
                    session.note(&warning);
                }
            }
            if is_warning_due {
                warn_of_lost_rules(session, &puzzle.generated.puzzle);
                is_warning_due = false;
            }
            if is_drawn {
                booklet.lock().add_new(&puzzle);
                ControlFlow::Continue(())
            } else if let Some(link) = &link {
                let new = &puzzle.generated;
                session.print_record(&link.of_solved(&new.puzzle, &new.solution))
            } else {
                session.print_record(&puzzle)
            }
        });
        Ok(session.end_generating(ended))
    }
}

/// Scripts rely on a line that is only the puzzle, so its rules cannot be added to it.
fn warn_of_lost_rules(session: &Session, puzzle: &Puzzle) {
    let rule_lines = puzzle.rule_lines();
    if !rule_lines.is_empty() {
        let rules = Vec::from_iter(rule_lines.lines()).join("` and `");
        session.note(&format!(
            "these lines do not say `{rules}`; read them with the same flags, or use --json"
        ));
    }
}
