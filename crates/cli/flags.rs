//! The flags that every tool has.

use std::time::Duration;

use clap::{Args, ValueEnum};

/// Flags for any command that can run for a while.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Running")]
pub struct RunFlags {
    /// Print JSON, one value on each line
    #[arg(global = true, long)]
    pub json: bool,

    /// Give up after this long, with exit code 3
    #[arg(global = true, long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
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
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true)]
    pub limit: Option<u64>,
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

impl Level {
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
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

impl RunFlags {
    pub fn engine(&self) -> dlx_core::Engine {
        match self.engine {
            Engine::Auto => dlx_core::Engine::Auto,
            Engine::Links => dlx_core::Engine::Links,
            Engine::Bits => dlx_core::Engine::Bits,
            Engine::Learn => dlx_core::Engine::Learn,
        }
    }

    pub fn instruction_set(&self) -> dlx_core::InstructionSet {
        match self.simd {
            Simd::Auto => dlx_core::InstructionSet::Best,
            Simd::Avx2 => dlx_core::InstructionSet::Avx2,
            Simd::Portable => dlx_core::InstructionSet::Portable,
        }
    }
}

impl Colour {
    pub fn applies(self, terminal: bool) -> bool {
        match self {
            Self::Always => true,
            Self::Never => false,
            Self::Auto => {
                terminal
                    && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                    && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
            }
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration =
        seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    duration.ok_or("write a number of seconds above 0, such as 30 or 0.5")
}
