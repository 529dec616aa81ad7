//! Texts as people have them, and what each must be read as.

use suds::{Puzzle, Reader, Shape, Variant};

use crate::common::PLATINUM;
use crate::texts::*;

#[test]
fn a_puzzle_on_one_line() {
    let offset = '０' as u32 - '0' as u32;
    let full_width = |c: char| char::from_u32(c as u32 + offset).unwrap();
    assert_each_is_platinum(&[
        PLATINUM.replace('.', "x"),
        PLATINUM.replace("...", "…"),
        PLATINUM.chars().map(full_width).collect(),
        spread(PLATINUM, "", ","),
        spread(PLATINUM, "0", " "),
        grid(PLATINUM).replace('\n', " ") + "11.9",
        grid(PLATINUM).replace('\n', "/"),
    ]);
}

#[test]
fn a_puzzle_among_other_fields() {
    let zeros = PLATINUM.replace('.', "0");
    let game = format!("<game data=\"{zeros}\" />");
    assert_each_is_platinum(&[
        format!("0603503346ef {zeros}  2.3"),
        format!("id,solution,puzzle\n7,{SOLVED},{zeros}"),
        format!("550e8400-e29b-41d4-a716-446655440000\t{PLATINUM}\t{SOLVED}\t11.9"),
        format!("https://example.org/play?bd={zeros}&level=9"),
        format!("<?xml version=\"1.0\"?>\n<opensudoku>\n  {game}\n</opensudoku>"),
        format!("puzzle: {PLATINUM}\nsolution: {SOLVED}"),
    ]);
}

#[test]
fn a_puzzle_in_pieces() {
    assert_each_is_platinum(&[
        format!("my puzzle: {} and {} thanks!", &PLATINUM[..40], &PLATINUM[40..]),
        format!("Title 3\n{}\n{}\n{}", &PLATINUM[..27], &PLATINUM[27..54], &PLATINUM[54..]),
    ]);
    // To a stream, a line of 80 cells is a bad record.
    let wrapped = format!("{}\n{}", &PLATINUM[..80], &PLATINUM[80..]);
    assert_eq!(read(Reader::new(), &wrapped), [PLATINUM]);
}

#[test]
fn a_grid_among_other_text() {
    let puzzle = grid(PLATINUM);
    let solved = grid(SOLVED);
    let zeros = puzzle.replace('.', "0");
    assert_each_is_platinum(&[
        format!("{puzzle}\nSolution:\n{solved}"),
        format!("[Puzzle]\n{puzzle}[State]\n{solved}[Colours]\n{zeros}"),
        format!("[code]\n{puzzle}[/code]"),
        format!("1204\n{puzzle}2026"),
        format!("120412041\n\n{puzzle}"),
    ]);
}

#[test]
fn nested_arrays() {
    let puzzle = nested_array(PLATINUM, "0");
    let solved = nested_array(SOLVED, "");
    assert_each_is_platinum(&[
        format!(r#"{{"id": 5, "puzzle": {puzzle}, "solution": {solved}}}"#),
        format!("board = {}", puzzle.replace("], ", "],\n         ")),
        nested_array(PLATINUM, "null"),
        puzzle.replace(", ", ",\n  "),
    ]);
}

#[test]
fn markdown_tables() {
    let tight = rows(PLATINUM, |row| format!("|{}|", spread(row, "", "|")));
    let padded = rows(PLATINUM, |row| format!("| {} |", spread(row, " ", " | ")));
    assert_each_is_platinum(&[
        format!("|A|B|C|D|E|F|G|H|I|\n|{}\n{tight}", "---|".repeat(9)),
        format!("|{}\n|{}\n{padded}", "   |".repeat(9), ":-:|".repeat(9)),
    ]);
}

#[test]
fn spreadsheets() {
    let indexed_floats = numbered_rows(PLATINUM, |number, row| {
        format!("{},{}.0", number - 1, spread(row, "0", ".0,"))
    });
    let indented = rows(PLATINUM, |row| format!(",{}", spread(row, "", ",")));
    assert_each_is_platinum(&[
        format!(",0,1,2,3,4,5,6,7,8\n{indexed_floats}"),
        format!("My sudoku,,,,,,,,\n,,,,,,,,\n{}", csv(PLATINUM)),
        format!(",,,,,,,,,\n{indented}"),
        csv(PLATINUM).replacen('\n', "\n\n", 2),
    ]);
}

#[test]
fn spaces_as_blanks() {
    assert_each_is_platinum(&[
        grid(PLATINUM).replace('.', " "),
        trimmed_rows(PLATINUM),
        rows(PLATINUM, |row| spread(row, " ", " ")),
        rows(PLATINUM, |row| walled(row, "|", |cells| cells.replace('.', " "))),
        rows(PLATINUM, |row| walled(row, " | ", |cells| spread(cells, " ", " "))),
    ]);
}

#[test]
fn unusual_frames_and_labels() {
    let labelled = numbered_rows(PLATINUM, |number, row| format!("{number}  {row}  {number}"));
    assert_each_is_platinum(&[
        grid(PLATINUM).replace('\n', "\n\n"),
        rows(PLATINUM, |row| walled(row, " * ", |cells| spread(cells, ".", " "))),
        rows(PLATINUM, |row| walled(row, " # ", |cells| spread(cells, ".", " "))),
        format!("   ABCDEFGHI\n{labelled}"),
        numbered_rows(PLATINUM, |number, row| format!("Row {number}: {row}")),
        rows(PLATINUM, |row| format!("Next comes {row}")),
    ]);
}

#[test]
fn empty_rows_are_told_from_frames() {
    let sparse = format!("{}{}{}", &PLATINUM[..18], ".".repeat(9), &PLATINUM[27..]);
    for text in [
        grid(&sparse).replace('.', "-"),
        trimmed_rows(&sparse),
        format!("---------\n{}---------", grid(&sparse)),
    ] {
        assert_eq!(read(Reader::new(), &text), [&*sparse], "\n{text}");
    }
}

#[test]
fn collections() {
    assert_read_as(&PLATINUM.repeat(2), &[PLATINUM; 2]);
    assert_read_as(&format!(r#"["{PLATINUM}", "{PLATINUM}"]"#), &[PLATINUM; 2]);
    assert_read_as(&grid(PLATINUM).repeat(3), &[PLATINUM; 3]);

    let titled = format!("Easy\n{PLATINUM}\n{PLATINUM}\nHard\n{PLATINUM}\n{OTHER}\n\nThat is all");
    assert_read_as(&titled, &[PLATINUM, PLATINUM, PLATINUM, OTHER]);

    let small = "..1..4...3.....2";
    let mixed_sizes = [small, small, PLATINUM, small];
    assert_read_as(&mixed_sizes.join("\n"), &mixed_sizes);
}

#[test]
fn a_stream_stays_in_step_with_its_records() {
    for bad in [
        &PLATINUM[..70],
        &PLATINUM[..20],
        &PLATINUM[..9],
        "123",
        "no puzzle here",
        &format!("{PLATINUM}1"),
        &PLATINUM.replace('7', "?"),
        &format!("{},{SOLVED}", &PLATINUM[1..]),
    ] {
        let found = read(Reader::new().streaming(), &format!("{PLATINUM}\n{bad}\n{PLATINUM}"));
        let [before, error, after] = &found[..] else { panic!("{bad}: {found:?}") };
        assert_eq!([before, after], [PLATINUM; 2], "{bad}");
        assert!(error.starts_with("line 2:"), "{bad}: {error}");
    }

    let whole = grid(PLATINUM);
    let eight_rows = &whole[10..];
    let found = read(Reader::new().streaming(), &format!("{eight_rows}\n{whole}"));
    assert_eq!(found[1..], [PLATINUM]);
}

#[test]
fn a_stream_gives_each_record_as_soon_as_it_is_whole() {
    let mut reader = Reader::new().streaming();
    for text in [PLATINUM, &grid(PLATINUM), &PLATINUM[..70], PLATINUM] {
        for line in text.lines() {
            reader.push(line);
        }
        assert_eq!(reader.records().count(), 1, "{text}");
    }
}

#[test]
fn doubtful_cells_are_refused_with_line_and_cause() {
    let short = &PLATINUM[1..];
    assert_refused("", "line 1: found no sudoku");
    assert_refused(short, "line 1: found 80 cells");
    assert_refused(&format!("id 7 {short}"), "line 1: found 80 cells");
    assert_refused(&format!("{PLATINUM}."), "line 1: found 82 cells");
    assert_refused(&format!("{short}\n{PLATINUM}."), "line 1: found 80 cells");

    let grid = grid(PLATINUM);
    assert_refused(&grid.replace("3\n..23", "\n3..23"), "line 2: this row has 8 cells");
    assert_refused(&grid[10..], "line 8: found 8 rows");
    assert_refused(&format!("{grid}1........"), "line 10: found 10 rows");
    assert_refused(&grid.replace("47.", "47O"), "line 9: `O` is not a symbol");
    assert_refused(&csv(PLATINUM).replace("4,7", "4,17"), "line 9: `17` is not one");

    let changed_givens = format!("[Puzzle]\n{grid}[State]\n{}", grid.replace('4', "5"));
    assert_refused(&changed_givens, "line 12: this [State] does not keep");
}

#[test]
fn doubtful_rules_are_refused_with_line_and_cause() {
    let grid = grid(PLATINUM);
    let one_region = format!("regions: {}", "a".repeat(81));
    for (rules, expected) in [
        ("variant: thermo", "line 1: there is no variant `thermo`"),
        ("spiral: r1c1 r1c2", "line 1: there is no rule `spiral`"),
        ("Varient: x", "line 1: there is no rule `Varient`"),
        ("regions: aab", "line 1: found 3 region labels"),
        (&one_region, "line 1: region `a` has 81 cells"),
        ("cage: 2 r1c1 r1c2", "line 1: no 2 different digits add up to 2"),
        ("cage: 5 r1c1 r1c10", "line 1: r1c10 is outside"),
        ("cage: 5 r1c1\ncage: 5 r1c2 r1c2", "line 2: r1c2 is in this rule already"),
        ("sum: r1c1 r1c2", "line 1: `r1c1` is not a number"),
    ] {
        assert_refused(&format!("{rules}\n{grid}"), expected);
    }
    assert_refused(&format!("nonconsecutive: yes\n{PLATINUM}"), "line 1: there is no rule");
    assert_refused(&format!("{grid}variant: x"), "line 10: no grid follows");

    let six_by_six = "......\n".repeat(6);
    assert_refused(
        &format!("variant: windoku\n{six_by_six}"),
        "line 1: windoku needs square boxes",
    );
}

#[test]
fn rules_belong_to_the_grid_below_them() {
    let are_classic = |reader: Reader, text: &str| -> Vec<bool> {
        reader.read(text).into_iter().map(|record| record.puzzle.unwrap().is_classic()).collect()
    };
    let grid = grid(PLATINUM);
    let grids = format!("{grid}variant: x\n\n{grid}\n{grid}");
    assert_eq!(are_classic(Reader::new(), &grids), [true, false, true]);

    let two_lines = format!("{PLATINUM}\n{PLATINUM}");
    let lines = format!("{PLATINUM}\nvariant: x\n{two_lines}\n\n{two_lines}");
    assert_eq!(are_classic(Reader::new().streaming(), &lines), [true, false, false, true, true]);
    assert_eq!(are_classic(Reader::new().variant(Variant::X), &two_lines), [false, false]);
}

#[test]
fn rules_are_written_as_they_are_read() {
    let text = "variant: x anti-king\n\
                regions: aaab abbb cccd cddd\n\
                cage: 3 r1c1 r1c2\n\
                ....\n....\n....\n...4\n";
    assert_eq!(Puzzle::parse(text).unwrap().to_string(), text);

    let regions_as_a_grid = text.replace(" aaab abbb cccd cddd", "\naaab\nabbb\ncccd\ncddd");
    assert_eq!(Puzzle::parse(&regions_as_a_grid), Puzzle::parse(text));
    assert_eq!("3x2".parse(), Ok(Shape::new(3, 2).unwrap()));
}

/// A cell's given, or else most of the digits, in a pattern that differs from its neighbours'.
fn marks(cell: usize) -> String {
    let given = &PLATINUM[cell..=cell];
    if given != "." {
        return given.to_owned();
    }
    (1..=9).filter(|digit| digit % 4 != cell % 4).map(|digit| digit.to_string()).collect()
}

#[test]
fn candidates_in_three_forms_are_one_puzzle() {
    let mut pencilled = String::new();
    let mut long_line = String::new();
    for cell in 0..81 {
        let marks = marks(cell);
        let separator = if cell % 9 == 8 { '\n' } else { ' ' };
        pencilled += &format!("{marks:9}{separator}");
        for digit in '1'..='9' {
            long_line.push(if marks.contains(digit) { digit } else { '.' });
        }
    }
    let matrix = |text: &str| Puzzle::parse(text).unwrap().cover().unwrap().named_matrix();
    assert_eq!(matrix(&pencilled).to_string(), matrix(&long_line).to_string());
    assert_ne!(matrix(&pencilled).to_string(), matrix(PLATINUM).to_string());

    // In `.sdx`, a `u` marks a player's entry, here in r9c1.
    let with_entry = Puzzle::parse(&pencilled.replace("\n4 ", "\nu4 ")).unwrap();
    assert_eq!(with_entry.givens().digits()[72], 0);
}

#[test]
fn large_grids_keep_their_symbols() {
    for last_row in
        ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP", "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    {
        let size = last_row.len();
        let blanks = size * (size - 1);
        let line = ".".repeat(blanks) + last_row;
        let puzzle = Puzzle::parse(&line).unwrap();
        assert_eq!(puzzle.givens().to_line(), line);
        assert_eq!(puzzle.givens().digits()[blanks..], Vec::from_iter(1..=size as u8));
    }
    let doubtful = ".".repeat(253) + "10G";
    assert!(Puzzle::parse(&doubtful).is_err(), "0 is neither clearly a blank nor a value");
}

#[test]
fn unusual_boxes_are_written_and_read_back() {
    for (shape, size) in [("3x2", 6), ("3x5", 15)] {
        let grid =
            format!("1{}\n", ".".repeat(size - 1)) + &(".".repeat(size) + "\n").repeat(size - 1);
        let reader = Reader::new().shape(shape.parse().unwrap());
        let puzzle = reader.read(&grid).remove(0).puzzle.unwrap();
        assert_eq!(puzzle.to_string(), format!("box: {shape}\n{grid}"));
        assert_eq!(Puzzle::parse(&puzzle.to_string()), Ok(puzzle));
    }
    assert_refused(&format!("box: 3x2\n{PLATINUM}"), "line 1: boxes of 3x2 do not suit");
    assert_refused(&format!("box: wide\n{PLATINUM}"), "line 1: a box is rows by columns");
}

#[test]
fn walls_show_the_boxes() {
    let tall = format!("1.|..|..\n{}", "..|..|..\n".repeat(5));
    assert_eq!(Puzzle::parse(&tall).unwrap().rule_lines(), "box: 3x2\n");

    let jigsaw = "1 . .|.\n.|. . .\n. . .|.\n.|. . .\n";
    assert_refused(jigsaw, "line 1: these walls are not round boxes");
    assert!(Puzzle::parse(&format!("regions: aaab abbb cccd cddd\n{jigsaw}")).is_ok());

    let walled = rows(PLATINUM, |row| walled(row, "|", str::to_owned));
    assert_read_as(&walled.replacen("...|.12", "....|12", 1), &[PLATINUM]);
}
