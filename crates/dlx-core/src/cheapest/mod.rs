//! The cheapest solutions, by branch and bound.
//!
//! A node is dropped if its [`bound`] shows that it cannot beat the [`incumbents`], the solutions
//! in hand, and so is each row whose reduced cost shows the same. The [`descent`] then forks on the
//! column of least branching degree, trying the rows of least reduced cost first. Of rows
//! that are [`twins`], it tries only the cheapest.
//!
//! All that works far better once the incumbents are good. So after a short dive, the [`optimiser`]
//! supposes that they lie just above the root's bound, and raises that *ceiling* until they do.
//! Where the costs are mostly one large [`fee`], it does so twice: for the fees, and for the rest.

mod amount;
mod bound;
mod descent;
mod fee;
mod fit;
mod incumbents;
mod node;
mod optimiser;
mod twins;

pub use incumbents::Priced;

pub(crate) use optimiser::{Optimiser, Pieces};
