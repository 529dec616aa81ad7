//! The suds library, against a naive solver and against texts whose meaning is known.

mod answers;
mod cells;
mod checking;
mod common;
mod formats;
mod fpuzzles;
mod generating;
mod gridless;
mod killer_lines;
mod layouts;
mod links;
mod naive;
mod passages;
mod plain_rules;
mod random;
mod random_rules;
mod reading;
mod reasoning;
mod rule_lines;
mod solving;
mod step_checker;
mod techniques;
mod texts;
mod variant_lines;
mod variants;
mod verifying;
