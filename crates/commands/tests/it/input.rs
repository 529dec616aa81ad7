//! Texts as editors save them, read whole and by lines, however the bytes arrive.

use std::io::{self, Cursor, Read};

use commands::input::{Lines, LongLine, check_plain, read_text};

/// Gives at most `step` bytes at a time, as a slow pipe does.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
    step: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.step);
        self.bytes.read(&mut buffer[..length])
    }
}

fn by_lines(source: impl Read + Send + 'static) -> io::Result<String> {
    let mut lines = Lines::new(source);
    let mut text = String::new();
    while lines.read(|line| text += &format!("{line}\n"))? {}
    Ok(text)
}

fn assert_reads_as(bytes: &[u8], expected: &str) {
    for step in [1, 2, 3, 7, usize::MAX] {
        let source = || Trickle { bytes: Cursor::new(bytes.to_vec()), step };
        assert_eq!(read_text(source()).unwrap(), expected, "whole, {step} at a time");
        assert_eq!(by_lines(source()).unwrap(), expected, "by lines, {step} at a time");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn unicode_is_read_with_any_line_end() {
    let text = "Zoë 名前 🐻\n\n│ “a b” │\n";
    for line_end in ["\n", "\r\n", "\r", "\u{2028}"] {
        let saved = text.replace('\n', line_end);
        let marked = format!("\u{feff}{saved}");
        assert_reads_as(saved.as_bytes(), text);
        assert_reads_as(marked.as_bytes(), text);
        assert_reads_as(&utf16(&marked, u16::to_le_bytes), text);
        assert_reads_as(&utf16(&marked, u16::to_be_bytes), text);
    }
}

#[test]
fn utf16_of_western_letters_needs_no_mark() {
    let text = "Zoë José\n\nharp oboe\n";
    for line_end in ["\n", "\r\n", "\r"] {
        let saved = text.replace('\n', line_end);
        assert_reads_as(&utf16(&saved, u16::to_le_bytes), text);
        assert_reads_as(&utf16(&saved, u16::to_be_bytes), text);
    }
}

#[test]
fn windows_1252_is_read() {
    assert_reads_as(b"Zo\xeb Jos\xe9 S\xf8ren\n", "Zoë José Søren\n");
    assert_reads_as(b"price: \xa34 \xa35 \x806\n", "price: £4 £5 €6\n");
    assert_reads_as(b"\x93dark rye\x94 Ann\x92s\n", "“dark rye” Ann’s\n");
    assert_reads_as(b"1\xa02\xa03\n", "1\u{a0}2\u{a0}3\n");
    assert_reads_as(b"\xb7\xb7\xb7\xb7\xb7\xb7\xb712\xb7\xb73\n", "·······12··3\n");
}

#[test]
fn only_the_start_of_a_text_can_be_a_byte_order_mark() {
    assert_reads_as(b"a b\n\xff\xfe c\n\xfe\xff d\n", "a b\nÿþ c\nþÿ d\n");
}

/// A guess from the statistics of prose takes each of these for another script.
#[test]
fn windows_1252_is_read_however_little_it_is_like_prose() {
    assert_reads_as(b"5\xb5g 10\xb5g\n", "5µg 10µg\n");
    let rows = "53..7....\n6..195...\n.98....6.\n".repeat(30);
    for (byte, blank) in [(0xb7, "·"), (0x95, "•"), (0x96, "–")] {
        let saved: Vec<u8> = rows.bytes().map(|c| if c == b'.' { byte } else { c }).collect();
        assert_reads_as(&saved, &rows.replace('.', blank));
    }
}

#[test]
fn a_late_letter_of_windows_1252_is_read() {
    let start = "a b\n".repeat(50_000);
    let bytes = [start.as_bytes(), b"Jos\xe9"].concat();
    assert_eq!(read_text(&bytes[..]).unwrap(), start + "José");
}

#[test]
fn invisible_marks_go() {
    assert_reads_as("a\0b\u{200b}c\u{2060}d\u{feff}\n\x1a".as_bytes(), "abcd\n");
    assert_reads_as(b"\xff\xfe", "");
}

#[test]
fn a_stretch_of_zeros_is_not_passed_over() {
    let zeros = "\0".repeat(512);
    for text in [zeros.clone(), format!("a b\n{zeros}"), format!("a b\na{zeros}b\n")] {
        let error = check_plain(&read_text(text.as_bytes()).unwrap()).unwrap_err();
        assert_eq!(error.span().start, text.find('\0').unwrap());
    }
    assert_eq!(by_lines(Cursor::new(zeros)).unwrap_err().to_string(), "it is not plain text");
    let endless = read_text(io::repeat(0)).unwrap();
    assert!(check_plain(&endless).is_err());
}

#[test]
fn an_endless_binary_is_refused_at_its_start() {
    let binary = || b"\x7fELF\x02\0\n".chain(io::repeat(b'x'));
    let error = check_plain(&read_text(binary()).unwrap()).unwrap_err();
    assert_eq!(error.message(), "this is not plain text: it holds the character U+007F");
    assert_eq!(by_lines(binary()).unwrap_err().to_string(), "it is not plain text");
}

#[test]
fn an_endless_line_is_refused() {
    let error = by_lines(io::repeat(b'1')).unwrap_err();
    assert_eq!(error.to_string(), "a line is over the limit of 16 MiB");
    assert_eq!(by_lines(io::repeat(0)).unwrap_err().to_string(), "it is not plain text");
}

#[test]
fn reading_goes_on_after_a_long_line() {
    for line_end in ["\n", "\r\n", "\r"] {
        let long_line = io::repeat(b'1').take(17 << 20);
        let after = Cursor::new(format!("{line_end}b{line_end}{line_end}c"));
        let mut lines = Lines::new(b"a\n".chain(long_line).chain(after));
        let mut found = Vec::new();
        loop {
            match lines.read(|line| found.push(line.to_owned())) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => found.push(LongLine::is(&error).to_string()),
            }
        }
        assert_eq!(found, ["a", "true", "b", "", "c"]);
    }
}
