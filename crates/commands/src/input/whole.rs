//! Reads a text whole.

use std::io::{self, Read};

use super::decode::{ascii_compatible, decode, is_binary};
use super::fence::unfence;

/// The limit keeps a wrong or endless input from taking all memory.
const MAX_GIB: u64 = 1;
/// So much is read before asking whether the rest is worth reading.
const START: u64 = 1 << 16;

/// All the text of `source`, less any code fence round it. Of one that is plainly not text it gives
/// only the start, which [`check_plain`](super::check_plain) refuses.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let max_bytes = MAX_GIB << 30;
    let mut source = ascii_compatible(source).take(max_bytes + 1);
    let mut bytes = Vec::new();
    source.by_ref().take(START).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == START && !is_binary(&bytes) {
        source.read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > max_bytes {
        return Err(io::Error::other(format!("it is over the limit of {MAX_GIB} GiB")));
    }
    Ok(unfence(decode(bytes)))
}
