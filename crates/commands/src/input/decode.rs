//! The one place where bytes become text. Libraries do all that concerns encodings.

use std::io::Read;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memmem;

use super::tidy::{first_control, tidy};

/// No encoding puts so many NULs in a row between letters. A crash leaves them in place of text.
const LOST_TEXT: [u8; 4] = [0; 4];

/// Turns a stream with a byte-order mark into UTF-8, and passes any other on as it is. Either way
/// a line end is then one ASCII byte, so that the stream can be cut there.
pub(super) fn ascii_compatible<R: Read>(source: R) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).build(source)
}

/// The clean text of some bytes from [`ascii_compatible`].
pub(super) fn decode(mut bytes: Vec<u8>) -> String {
    // NUL is an invisible mark. It goes before the others, since in UTF-16 without a byte-order
    // mark it stands between any two letters, and between CR and LF. Where text has been lost it
    // stays, to be refused as a control code.
    if bytes.contains(&0) && memmem::find(&bytes, &LOST_TEXT).is_none() {
        bytes.retain(|&byte| byte != 0);
    }
    // No detector is asked: they are made for prose, and take a sudoku's `··3··` for Cyrillic.
    let text = String::from_utf8(bytes).unwrap_or_else(|not_utf8| {
        // These bytes may be from the middle of a stream, where `ÿþ` is no byte-order mark.
        let (text, _) = WINDOWS_1252.decode_without_bom_handling(not_utf8.as_bytes());
        text.into_owned()
    });
    tidy(text)
}

/// Whether these are the first bytes of a program or a picture, say, so that it is no use reading
/// on. A stray control code alone may spoil just one line of a text.
pub(super) fn is_binary(start: &[u8]) -> bool {
    start.contains(&0) && first_control(&decode(start.to_vec())).is_some()
}
