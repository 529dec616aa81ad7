//! The four binaries, end to end.

mod booklets;
mod cluster;
mod datasets;
mod dlx;
mod dlx_input;
mod dlx_proofs;
mod dlx_rosters;
mod dlx_verify;
mod drawings;
mod faults;
mod flags;
// The transcripts hold the names of programs and the errors of files as Unix words them.
#[cfg(unix)]
mod golden;
mod grizzly;
mod grizzly_english;
mod grizzly_files;
mod grizzly_hints;
mod grizzly_verify;
mod manual;
mod polly;
mod records;
mod run;
mod stopping;
mod suds;
#[cfg(unix)]
mod suds_hint;
mod suds_input;
mod suds_verify;
#[cfg(unix)]
mod terminal;
mod text;
