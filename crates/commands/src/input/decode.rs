//! The one place where bytes become text. Libraries do all that concerns encodings.

use std::io::Read;
use std::string::FromUtf8Error;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::tidy::{first_control, tidy};

/// chardetng takes a country as its hint. Any in western Europe makes it favour Windows-1252.
const WESTERN_EUROPE: &[u8] = b"uk";
/// chardetng reads only some megabytes a second, and a few pages tell it all that it can learn.
const SAMPLE: usize = 1 << 14;

/// Turns a stream with a byte-order mark into UTF-8, and passes any other on as it is. Either way
/// a line end is then one ASCII byte, so that the stream can be cut there.
pub(super) fn ascii_compatible<R: Read>(source: R) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).build(source)
}

/// The clean text of some bytes from [`ascii_compatible`].
pub(super) fn decode(mut bytes: Vec<u8>) -> String {
    // NUL is an invisible mark. It goes before the others, since in UTF-16 without a byte-order
    // mark it stands between any two letters, and between CR and LF.
    if bytes.contains(&0) {
        bytes.retain(|&byte| byte != 0);
    }
    // chardetng too would take valid UTF-8 for that, but only after reading all of it.
    tidy(String::from_utf8(bytes).unwrap_or_else(|error| decode_legacy(&error)))
}

fn decode_legacy(not_utf8: &FromUtf8Error) -> String {
    let bytes = not_utf8.as_bytes();
    let end = bytes.len().min(not_utf8.utf8_error().valid_up_to() + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let encoding = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Deny);
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Whether these are the first bytes of a program or a picture, say, so that it is no use reading
/// on. A stray control code alone may spoil just one line of a text.
pub(super) fn is_binary(start: &[u8]) -> bool {
    start.contains(&0) && first_control(&decode(start.to_vec())).is_some()
}
