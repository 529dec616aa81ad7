//! The three binaries, end to end.

mod cluster;
mod dlx;
mod faults;
mod grizzly;
mod manual;
mod run;
mod suds;
mod text;
