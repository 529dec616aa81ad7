//! Files as editors save them, and users' text in each output format.

use std::io::Write;

use serde_json::{Value, json};

use crate::run::{PLATINUM, SOLVED, command, fixture, output, piped, run};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// An ASCII text in each form that it might be saved in, with the form's name.
fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    let dos = text.replace('\n', "\r\n");
    let spaced = text.replace(' ', "\u{a0}");
    vec![
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE with no mark", utf16(&dos, u16::to_le_bytes)),
        ("UTF-16BE with no mark", utf16(&dos, u16::to_be_bytes)),
        ("Windows-1252 with no-break spaces", spaced.chars().map(|c| c as u8).collect()),
        ("UTF-8 with no-break spaces", spaced.into()),
        ("UTF-8 with a mark", marked.into()),
        ("DOS", format!("{dos}\x1a").into()),
        ("old Macintosh", text.replace('\n', "\r").into()),
        ("no last line end", text.trim_end().into()),
        ("in colour", format!("\x1b[1;32m{}", text.replace('\n', "\x1b[0m\n")).into()),
        ("in a code fence", format!("\n```text\n{text}```\n").into()),
    ]
}

#[test]
fn any_encoding_and_line_end_gives_the_same_answer() {
    // Long enough to be read in several pieces.
    let long = fixture("three.txt").repeat(700);
    for (command, text) in [
        ("suds", fixture("platinum.sud")),
        ("suds batch", fixture("platinum.sud")),
        ("suds batch", long),
        ("grizzly", fixture("regatta.gr")),
        ("dlx --format rows", fixture("crews.dlx")),
    ] {
        let expected = output(command, &*text);
        for (form, bytes) in saved(&text) {
            assert!(output(command, bytes) == expected, "{command}, {form}");
        }
    }
}

/// `verify` reads its puzzles as a stream, where other commands read them whole.
#[test]
fn any_encoding_of_a_puzzle_takes_the_same_answer() {
    for (tool, name) in [
        ("dlx", "crews.dlx"),
        ("grizzly", "regatta.gr"),
        ("polly", "calendar.pol"),
        ("suds", "platinum.sud"),
    ] {
        let text = fixture(name);
        let answer = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&answer, output(&format!("{tool} -n 1"), &*text)).unwrap();
        for (form, bytes) in saved(&text) {
            let mut verify = command(&format!("{tool} verify --answer"));
            let result = verify.arg(answer.path()).write_stdin(bytes).assert();
            result.append_context("form", format!("{tool}, {form}")).success().stdout("right\n");
        }
    }
}

/// How the bytes reach the tool is up to the system. The tests of `commands` force each grouping.
#[test]
fn a_pipe_may_be_fed_a_byte_at_a_time() {
    for (form, bytes) in saved(&format!("{PLATINUM} \n")) {
        let mut child = piped("suds batch").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        for byte in bytes {
            input.write_all(&[byte]).unwrap();
        }
        drop(input);
        let result = child.wait_with_output().unwrap();
        assert!(result.status.success(), "{form}: {result:?}");
        assert_eq!(result.stdout, format!("unique\t{SOLVED}\n").as_bytes(), "{form}");
    }
}

#[test]
fn names_in_windows_1252_keep_their_letters() {
    let bytes = b"Zo\xeb Jos\xe9\n\xa34 \xa35\n%%\n= Zo\xeb \xa35\n";
    assert_eq!(output("grizzly", bytes), "Zoë £5\nJosé £4\n");
}

#[test]
fn users_text_stays_text() {
    let text = r#""<who>": <b> R&D
sum: =1+1 "@a, ""b"""
t: -5 -x
%%
= <b> =1+1 -5 # </text><script>
"#;
    let csv = "<who>,sum,t\n<b>,'=1+1,-5\nR&D,\"'@a, \"\"b\"\"\",'-x\n";
    assert_eq!(output("grizzly --format csv", text), csv);

    let record: Value = serde_json::from_str(&output("grizzly --json", text)).unwrap();
    assert_eq!(record["solution"], json!([["<b>", "=1+1", "-5"], ["R&D", "@a, \"b\"", "-x"]]));

    let svg = output("grizzly --format svg", text);
    let drawing = roxmltree::Document::parse(&svg).unwrap();
    let shown: String =
        drawing.descendants().filter(|node| node.is_text()).flat_map(|node| node.text()).collect();
    for words in ["<who>", "<b>", "R&D", "</text><script>"] {
        assert!(shown.contains(words), "{words}");
    }
    for tag in ["who", "b", "script"] {
        assert!(!drawing.descendants().any(|node| node.has_tag_name(tag)), "{tag}");
    }
}

#[test]
fn coloured_output_reads_back() {
    let coloured = output("suds --color always --format boxed", PLATINUM);
    assert!(coloured.contains('\x1b'));
    assert_eq!(output("suds --format line", coloured), format!("{SOLVED}\n"));
}

#[test]
fn lines_in_a_code_fence_keep_their_numbers() {
    let result = run("dlx", "```\nA B\nA C\n```").code(2).get_output().clone();
    assert!(String::from_utf8(result.stderr).unwrap().contains("<stdin>:3:3"));
}

#[test]
fn control_codes_never_reach_the_terminal() {
    for (command, text) in [
        ("grizzly", "a \x1b[2Jb\n%%"),
        ("grizzly why \x1b[2J", "a b\n%%"),
        ("dlx", "A \u{9b}2J\nA"),
        ("suds", "variant: \x1b[2J"),
        ("suds batch", "variant: \x1b[2J\u{9b}\n..1.\n.4..\n.3..\n...2"),
    ] {
        let result = run(command, text).code(2).get_output().clone();
        let printed = String::from_utf8([result.stdout, result.stderr].concat()).unwrap();
        assert!(!printed.contains(['\x1b', '\u{9b}']), "{command}");
    }
}
