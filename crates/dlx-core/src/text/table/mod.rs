//! Reads tables of 0s and 1s, as spreadsheets, numpy, pandas, R and Markdown have them.

mod alignment;
mod bounds;
mod costs;
mod currency;
mod fields;
mod headings;
mod marks;
mod outline;
mod quotes;
mod read;
mod records;
mod roles;

pub(super) use read::{has_even_fields, is_lone_line, looks_like_one, read};
