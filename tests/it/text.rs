//! Files as editors save them, and users' text in each output format.

use predicates::prelude::*;
use predicates::str::contains;

use crate::run::{fixture, json, output, run};

fn saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (marked, dos) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    let spaced = text.replace(' ', "\u{a0}");
    let latin = spaced.chars().map(|c| c as u8).collect();
    vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&dos, u16::to_le_bytes),
        latin,
        marked.into(),
        (dos + "\x1a").into(),
        text.replace('\n', "\r").into(),
        spaced.into(),
        text.trim_end().into(),
    ]
}

#[test]
fn any_encoding_and_line_end_gives_the_same_answer() {
    let long = fixture("three.txt").repeat(700);
    for (command, text) in [
        ("suds", fixture("platinum.sud")),
        ("suds batch", fixture("platinum.sud")),
        ("suds batch", long),
        ("grizzly", fixture("regatta.gr")),
        ("dlx --format rows", fixture("crews.dlx")),
    ] {
        let expected = output(command, &*text);
        for (index, bytes) in saved(&text).into_iter().enumerate() {
            assert!(output(command, bytes) == expected, "{command}, form {index}");
        }
    }
}

#[test]
fn users_text_stays_text() {
    let text = "\"<who>\": <b> R&D\nsum: =1+1 \"@a, \"\"b\"\"\"\nt: -5 -x\n%%\n= <b> =1+1 -5 # </text><script>\n";
    assert_eq!(
        output("grizzly --format csv", text),
        "<who>,sum,t\n<b>,'=1+1,-5\nR&D,\"'@a, \"\"b\"\"\",'-x\n"
    );
    assert_eq!(json("grizzly --json", text)["solution"][1][1], "@a, \"b\"");
    run("grizzly --format svg", text).success().stdout(
        contains("R&amp;D")
            .and(contains("&lt;script"))
            .and(contains("<b>").or(contains("<who>")).not()),
    );
}

#[test]
fn control_codes_never_reach_the_terminal() {
    for (command, text) in [
        ("grizzly", "a \x1b[2Jb\n%%"),
        ("dlx", "A \u{9b}2J\nA"),
        ("suds", "variant: \x1b[2J"),
        ("suds batch", "variant: \x1b[2J\u{9b}\n..1.\n.4..\n.3..\n...2"),
    ] {
        let result = run(command, text).code(2).get_output().clone();
        assert!(
            !String::from_utf8([result.stdout, result.stderr].concat())
                .unwrap()
                .contains(['\x1b', '\u{9b}']),
            "{command}"
        );
    }
}
