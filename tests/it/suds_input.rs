//! What `suds` takes as input: arguments, over-long lines, and its own output.

use predicates::str::{contains, ends_with};

use crate::run::{PLATINUM, SOLVED, command, output, output_with_code, run};

#[test]
fn a_puzzle_or_a_link_may_stand_for_a_file() {
    let rows = Vec::from_iter((0..9).map(|row| &PLATINUM[9 * row..][..9]));
    let link = format!("https://example.com/sudoku.htm?bd={}", PLATINUM.replace('.', "0"));
    for argument in [PLATINUM, &PLATINUM.replace('.', "x"), &rows.join("/"), &link] {
        for solve in ["suds", "suds solve"] {
            let line = format!("{solve} --format line {argument}");
            assert_eq!(output(&line, ""), format!("{SOLVED}\n"));
        }
        assert_eq!(output(&format!("suds batch {argument}"), ""), format!("unique\t{SOLVED}\n"));
        assert_eq!(output(&format!("suds verify {argument} --answer {SOLVED}"), ""), "right\n");
    }
    run(&format!("suds {}", &PLATINUM[1..]), "").code(2).stderr(contains("found 80 cells"));
}

#[test]
fn a_file_comes_first_and_a_missing_one_is_no_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("1234341221434321"), PLATINUM).unwrap();
    let mut solve = command("suds --format line 1234341221434321");
    solve.current_dir(&folder).assert().success().stdout(format!("{SOLVED}\n"));
    for name in ["missing", "1234341221434321.txt", "collections/hardest-of-2026"] {
        run(&format!("suds {name}"), "").code(2).stderr(contains(format!("cannot read {name}")));
    }
}

#[test]
fn a_line_over_the_limit_is_one_bad_record() {
    let good = format!("{PLATINUM},{SOLVED}");
    let text = format!("{good}\n{}\n{good}\n", "1,".repeat(9 << 20));
    let invalid = "invalid\tline 2: a line is over the limit of 16 MiB";
    let unique = format!("unique\t{SOLVED}");
    assert_eq!(
        output_with_code("suds batch", &*text, 2),
        format!("{unique}\n{invalid}\n{unique}\n")
    );
    assert_eq!(output_with_code("suds verify", &*text, 2), format!("right\n{invalid}\nright\n"));
    run("suds --count", text).code(2).stdout("1\n1\n").stderr(contains("over the limit of 16 MiB"));
}

/// The matrix shows every rule and every candidate.
fn matrix(puzzle: &str) -> String {
    output("suds --emit-dlx", puzzle)
}

/// A grid in which each cell has every one of `symbols`, but the first has only two.
fn marked(symbols: &str) -> String {
    let row = format!("{symbols} ").repeat(symbols.len()) + "\n";
    row.repeat(symbols.len()).replacen(symbols, &symbols[1..3], 1)
}

#[test]
fn a_rated_puzzle_reads_back_the_same() {
    let puzzles = [
        format!("variant: x anti-king\n{}1", ".".repeat(80)),
        format!("box: 3x2\n1{}", ".".repeat(35)),
        format!("box: 2x7\n1{}", ".".repeat(195)),
        "regions: aaab cabb ccdb cddd\ncage: 3 r1c1 r1c2\ncage: 4 r2c1\n....\n....\n....\n...1"
            .into(),
        marked("1234"),
        marked("123456"),
        marked("123456789"),
        format!("variant: x\n{}", marked("123456789")),
        marked("123456789ABC"),
    ];
    for puzzle in puzzles {
        for command in ["suds rate", "suds rate --json"] {
            let rated = output_with_code(command, &*puzzle, 1);
            assert!(matrix(&rated) == matrix(&puzzle), "{rated}");
        }
    }
}

#[test]
fn a_new_puzzle_reads_back_the_same() {
    for flags in ["--variant x", "--box 3x2", "--box 3x2 --variant anti-king", "--box 2x7"] {
        let generate = format!("suds generate --level easy --seed 1 {flags}");
        let expected = matrix(&output(&generate, ""));
        for form in ["--json", "--format boxed", "--solutions", "--solutions --format boxed"] {
            let text = output(&format!("{generate} {form}"), "");
            assert!(matrix(&text) == expected, "{text}");
            assert!(output("suds check", text).starts_with("unique"));
        }
        let line = run(&format!("{generate} --format line"), "").success();
        line.stderr(ends_with("read them with the same flags, or use --json\n"));
    }
}
