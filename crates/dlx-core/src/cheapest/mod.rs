//! The cheapest solutions, by branch and bound on the linear relaxation.
//!
//! A [`model`] of the problem is searched from its [`root`] as a [`tree`] of [`subproblem`]s. The [`relaxation`] of each
//! suggests prices for its columns, which give an exact [`bound`]. A subproblem is dropped if that shows
//! that it cannot beat the [`incumbents`], the solutions in hand, and so is each row whose reduced cost
//! shows the same. Otherwise it is [`split`] in two, wherever [`branching`] finds that to gain most.
//!
//! All that works far better once the incumbents are good, so [`heuristics`] look for solutions early.
//! Where the costs are mostly one large [`fee`], the [`optimiser`] searches twice: for the fees, and for
//! the rest.

mod amount;
mod bound;
mod branching;
mod fee;
mod heuristics;
mod incumbents;
mod model;
mod open;
mod optimiser;
mod propagator;
mod relaxation;
mod root;
mod scoreboard;
mod split;
mod subproblem;
mod tree;
mod twins;

pub use incumbents::Priced;

pub(crate) use optimiser::{Pieces, optimise};
pub(crate) use scoreboard::{Partner, Scoreboard, Standing};
