//! The packed text in a link: lz-string's `compressToBase64`.
//!
//! It is unpacked here and not by `lz-str`, which cannot be stopped at a limit. The text may grow as
//! the square of the payload, so a link of some kilobytes would take gigabytes.

use std::fmt;
use std::ops::Range;

/// The most characters that a link may unpack to. Published puzzles have a few thousand.
pub(crate) const MAX_CHARACTERS: usize = 1_000_000;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_SYMBOL: usize = 6;

/// The codes that are no phrase: a new character of 8 bits, one of 16, and the end.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Damaged,
    TooLarge,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("is cut short or damaged"),
            Self::TooLarge => write!(f, "unpacks to over the limit of {MAX_CHARACTERS} characters"),
        }
    }
}

pub(super) fn pack(text: &str) -> String {
    // `lz-str` pads with one `=` too many.
    let padded = lz_str::compress_to_base64(text);
    let symbols = padded.trim_end_matches('=');
    format!("{symbols:=<length$}", length = symbols.len().next_multiple_of(4))
}

/// This is LZW. Each code is a phrase, and defines another: the phrase before it and one more
/// character. So every phrase is a stretch of the text so far, and is kept as only that.
pub(crate) fn unpack(payload: &[u8]) -> Result<String, Fault> {
    let mut bits = Bits::of(payload);
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let highest_code = FIRST_PHRASE + phrases.len();
        let start = text.len();
        match bits.read(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW | WIDE) => {
                let width = if code == NARROW { u8::BITS } else { u16::BITS };
                text.push(bits.read(width)? as u16);
                phrases.push(start..start + 1);
            }
            // The code may be that of the phrase that it defines.
            code if code == highest_code => {
                let previous = previous.clone().ok_or(Fault::Damaged)?;
                text.extend_from_within(previous);
                text.push(text[start]);
            }
            code => {
                let phrase = phrases.get(code - FIRST_PHRASE).ok_or(Fault::Damaged)?;
                text.extend_from_within(phrase.clone());
            }
        }
        if text.len() > MAX_CHARACTERS {
            return Err(Fault::TooLarge);
        }
        if let Some(previous) = previous {
            phrases.push(previous.start..previous.end + 1);
        }
        previous = Some(start..text.len());
    }
}

/// The bits of a payload, from the highest of each symbol.
struct Bits {
    values: Vec<u8>,
    next: usize,
}

impl Bits {
    fn of(payload: &[u8]) -> Self {
        let value = |c: &u8| ALPHABET.iter().position(|symbol| symbol == c).map(|at| at as u8);
        Self { values: payload.iter().map_while(value).collect(), next: 0 }
    }

    /// A number has its lowest bit first.
    fn read(&mut self, width: u32) -> Result<usize, Fault> {
        let mut number = 0;
        for place in 0..width {
            let value = self.values.get(self.next / BITS_PER_SYMBOL).ok_or(Fault::Damaged)?;
            let bit = value >> (BITS_PER_SYMBOL - 1 - self.next % BITS_PER_SYMBOL) & 1;
            number |= usize::from(bit) << place;
            self.next += 1;
        }
        Ok(number)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn packed(text: &str) -> Vec<u8> {
        pack(text).into_bytes()
    }

    #[test]
    fn it_unpacks_what_lz_string_packs() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let characters: Vec<char> = "a{}\"é×→𝄞0123456789".chars().collect();
        for length in 0..400 {
            let kinds = rng.random_range(1..=characters.len());
            let text: String =
                (0..length).map(|_| characters[rng.random_range(0..kinds)]).collect();
            assert_eq!(unpack(&packed(&text)).as_ref(), Ok(&text));
        }
    }

    #[test]
    fn a_payload_that_is_cut_short_is_damaged() {
        let payload = packed(r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}]]}"#);
        let symbols = payload.iter().filter(|&&c| c != b'=').count();
        // The last symbol may be only padding.
        for length in 0..symbols - 1 {
            assert_eq!(unpack(&payload[..length]), Err(Fault::Damaged), "{length}");
        }
    }
}
