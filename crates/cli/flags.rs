//! The flags that the tools share.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

/// Flags for any command that can run for a while.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Running")]
pub struct RunFlags {
    /// Print JSON, one value on each line
    #[arg(global = true, long)]
    pub json: bool,

    /// Give up after this long, with exit code 3
    #[arg(global = true, long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// Use up to N threads [default: one for each core]
    #[arg(
        global = true,
        short = 'j',
        long,
        value_name = "N",
        default_value_t = 0,
        hide_default_value = true
    )]
    pub threads: usize,

    /// The method of search
    #[arg(global = true, long, value_enum, default_value_t)]
    pub engine: Engine,

    /// The vector instructions to use; this changes only the speed
    #[arg(
        global = true,
        long,
        value_enum,
        default_value_t,
        value_name = "SET",
        hide_short_help = true
    )]
    pub simd: Simd,

    /// Report the work done, on standard error
    #[arg(global = true, long)]
    pub stats: bool,

    /// When to use colour; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(global = true, long, value_enum, default_value_t, value_name = "WHEN")]
    pub color: Colour,
}

/// Flags that choose which solutions to print.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct SearchFlags {
    /// Print only the number of solutions
    #[arg(long)]
    pub count: bool,

    /// Stop after N solutions; 0 is all [default: 20 on a terminal, else all]
    #[arg(short = 'n', long, value_name = "N")]
    pub limit: Option<u64>,
}

impl SearchFlags {
    /// The limit that was given, unless it is 0, which is none.
    pub fn most(self) -> Option<u64> {
        self.limit.filter(|&limit| limit > 0)
    }
}

/// The flag that says how many new puzzles to make.
#[derive(Args, Clone, Copy, Debug)]
pub struct Wanted {
    /// How many puzzles to make; 0 is without end [default: one for each level]
    #[arg(short = 'n', long = "limit", value_name = "N")]
    count: Option<u64>,
}

impl Wanted {
    /// The number, or `None` for no end. Puzzles that are `drawn` must have an end.
    pub fn count(self, levels: &[Level], drawn: bool) -> Result<Option<u64>> {
        let count = self.count.unwrap_or(levels.len().max(1) as u64);
        ensure!(count > 0 || !drawn, "a drawing needs a number of puzzles");
        Ok((count > 0).then_some(count))
    }
}

/// The flag of a command that makes random choices.
#[derive(Args, Clone, Copy, Debug)]
pub struct Seed {
    /// The same seed gives the same output on any machine [default: a new one, shown by --stats]
    #[arg(long)]
    pub(crate) seed: Option<u64>,
}

/// How hard a new puzzle is to be.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl From<Level> for commands::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Expert => Self::Expert,
        }
    }
}

#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// Choose from the problem and the work done so far
    #[default]
    Auto,
    /// Knuth's dancing links
    Links,
    /// Bitsets and vector instructions
    Bits,
    /// Clause learning: for one solution, or a proof that it is the only one
    Learn,
}

#[derive(ValueEnum, Clone, Copy, Debug, Default)]
pub enum Simd {
    /// The best that the processor has
    #[default]
    Auto,
    /// At most AVX2
    Avx2,
    /// Only what every processor of this kind has
    Portable,
}

#[derive(ValueEnum, Clone, Copy, Debug, Default)]
pub enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

impl From<Engine> for dlx_core::Engine {
    fn from(engine: Engine) -> Self {
        match engine {
            Engine::Auto => Self::Auto,
            Engine::Links => Self::Links,
            Engine::Bits => Self::Bits,
            Engine::Learn => Self::Learn,
        }
    }
}

impl From<Simd> for dlx_core::InstructionSet {
    fn from(simd: Simd) -> Self {
        match simd {
            Simd::Auto => Self::Best,
            Simd::Avx2 => Self::Avx2,
            Simd::Portable => Self::Portable,
        }
    }
}

impl Colour {
    /// Whether a stream gets colour, given whether it is a terminal.
    pub fn applies(self, terminal: bool) -> bool {
        let is_unwanted = || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        match self {
            Self::Always => true,
            Self::Never => false,
            Self::Auto => terminal && !is_unwanted() && !is_dumb(),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("write a number of seconds above 0, such as 30 or 0.5"),
    }
}
