//! Grids among other grids and other text. Nothing that could be a grid is dropped in silence.

use suds::Reader;

use crate::common::PLATINUM;
use crate::texts::*;

fn spaced(line: &str) -> String {
    rows(line, |row| spread(row, ".", " "))
}

/// Each line of `left`, padded to one width, and then the line of `right`.
fn beside(left: &str, gutter: &str, right: &str) -> String {
    let width = left.lines().map(|line| line.chars().count()).max().unwrap();
    let right = right.lines().chain(std::iter::repeat(""));
    let join = |(left, right)| format!("{left:width$}{gutter}{right}").trim_end().to_owned() + "\n";
    left.lines().zip(right).map(join).collect()
}

/// With a line between bands.
fn banded(grid: &str, between: &str) -> String {
    let rows: Vec<&str> = grid.lines().collect();
    let bands: Vec<String> = rows.chunks(3).map(|band| band.join("\n") + "\n").collect();
    bands.join(between)
}

#[test]
fn words_may_stand_beside_the_first_or_the_last_row() {
    let bare = grid(PLATINUM);
    assert_each_is_platinum(&[
        format!("grid = \"{}\"", bare.trim()),
        format!("{} (very hard)", bare.trim()),
        format!("Try this one {}", bare.replace('.', "0")),
        spaced(PLATINUM).replacen("3\n", "3  <- start here\n", 1),
    ]);
}

#[test]
fn a_menu_may_stand_beside_the_rows() {
    let menu = "Keys\n\narrows - move\n1-9 - write\nu - undo\nTime\n00:42\nLevel 3\n\nq - leave";
    let boxes = rows(PLATINUM, |row| walled(row, " | ", |cells| spread(cells, ".", " ")));
    assert_each_is_platinum(&[
        beside(&spaced(PLATINUM), "      ", menu),
        beside(&banded(&boxes, "+-------+-------+-------+\n"), "   ", menu),
        beside(&banded(&boxes, "├───────┼───────┼───────┤\n"), "   ", menu),
        beside(&banded(&spaced(PLATINUM), "\n"), "    ", menu),
    ]);
    let menu_at_left = "Keys\n\narrows - move\n\nu - undo\nTime\npaused\n\nq - leave";
    assert_read_as(&beside(menu_at_left, "    ", &spaced(PLATINUM)), &[PLATINUM]);
}

#[test]
fn grids_may_stand_side_by_side() {
    let zeros = |line: &str| rows(line, |row| spread(row, "0", ","));
    for text in [
        beside(&grid(PLATINUM), "    ", &grid(OTHER)),
        beside(&grid(PLATINUM), " ", &grid(OTHER)),
        beside(&spaced(PLATINUM), "   ", &spaced(OTHER)),
        beside(&zeros(PLATINUM), ",,", &zeros(OTHER)),
        banded(&beside(&spaced(PLATINUM), "     ", &spaced(OTHER)), "\n"),
    ] {
        assert_read_as(&text, &[PLATINUM, OTHER]);
    }
    let three = beside(&beside(&grid(PLATINUM), "    ", &grid(OTHER)), "    ", &grid(PLATINUM));
    assert_read_as(&banded(&three, "\n"), &[PLATINUM, OTHER, PLATINUM]);

    let no_gutter = beside(&grid(PLATINUM), "", &grid(OTHER));
    assert_refused(&no_gutter, "line 1: these grids may be side by side");
}

#[test]
fn empty_rows_of_a_spreadsheet_part_its_grids() {
    let empty = ",,,,,,,,\n";
    let two = [csv(PLATINUM), csv(OTHER)];
    assert_read_as(&two.join(empty), &[PLATINUM, OTHER]);
    assert_read_as(&two.join(&empty.repeat(2)), &[PLATINUM, OTHER]);

    // Nine grids and their empty rows have the rows of ten.
    for count in [9, 40] {
        assert_read_as(&(csv(PLATINUM) + empty).repeat(count), &vec![PLATINUM; count]);
    }

    let starts_empty = format!("{}{}", ".".repeat(9), &OTHER[9..]);
    let text = [csv(PLATINUM), csv(&starts_empty), csv(PLATINUM)].join(empty);
    assert_eq!(read(Reader::new(), &text), [PLATINUM, &starts_empty, PLATINUM]);
}

#[test]
fn a_word_puzzle_may_have_a_row_on_each_line() {
    for letters in ["ACEKLOPRW", "begjmqtyz"] {
        for line in [respelt(PLATINUM, letters), respelt(SOLVED, letters)] {
            assert_read_as(&format!("Word puzzle\n{}", grid(&line)), &[&line]);
            assert_read_as(&banded(&spaced(&line), "\n"), &[&line]);
        }
    }
    assert_read_as(&format!("COPYRIGHT\n{}SUDOKU", grid(PLATINUM)), &[PLATINUM]);
}

#[test]
fn a_small_puzzle_may_have_its_rows_on_one_line() {
    let small = "..1..4...3.....2";
    assert_read_as("..1. .4.. .3.. ...2", &[small]);
    assert_read_as("0,0,1,0,0,4,0,0,0,3,0,0,0,0,0,2", &[small]);
}

#[test]
fn what_cannot_be_placed_is_an_error_at_its_line() {
    let whole = grid(PLATINUM);
    for rows in [
        "2....\n.4...\n....1\n.5...\n..3..\n",
        "1..\n.2.\n..3\n",
        "1 . . . .\n. . 2\n. . 3 . . . .\n",
    ] {
        let found = read(Reader::new(), &format!("{whole}\n{rows}\n{whole}"));
        assert!(found.len() == 3 && found[1].starts_with("line 1"), "{found:?}");
    }
    assert_refused(&whole.replace(".6..7.8..", "O6OO7O8OO"), "line 5: `O` is not a symbol");
    assert_refused(&whole.replace(".......12", "ooooooo12"), "line 1: `o` is not a symbol");
    assert_refused(&(". ".repeat(36) + "\n").repeat(36), "line 1: this grid is 36×36");

    let lost_row = rows(PLATINUM, |row| format!("Next comes {row}"));
    let found = read(Reader::new(), &format!("{whole}\n{}", lost_row.split_once('\n').unwrap().1));
    assert!(found[1].starts_with("line 18: found 8 rows"), "{found:?}");
}

#[test]
fn a_lost_row_spoils_a_long_run_of_grids() {
    let run = (grid(PLATINUM) + &grid(OTHER)).repeat(50);
    assert_eq!(read(Reader::new(), &run), [PLATINUM, OTHER].repeat(50));
    assert_refused(&run.replacen(".6..7.8..\n", "", 1), "line 899: found 8 rows");
}

#[test]
fn a_solution_below_its_puzzle_is_no_second_puzzle() {
    assert_read_as(&format!("{PLATINUM}\n{SOLVED}\n").repeat(3), &[PLATINUM; 3]);
    assert_read_as(&format!("{}\n{}", grid(PLATINUM), grid(SOLVED)), &[PLATINUM]);
    assert_read_as(&format!("{OTHER}\n{SOLVED}\n{SOLVED}"), &[OTHER, SOLVED, SOLVED]);

    let from_zero = |line| respelt(line, "012345678");
    let text = format!("{}\n{}", from_zero(PLATINUM), from_zero(SOLVED));
    assert_read_as(&text, &[&from_zero(PLATINUM)]);
}

#[test]
fn remarks_between_puzzles_are_no_records() {
    for remarks in [
        "The solution to the puzzle is unique.",
        "There are 2 solutions to the puzzle.\nTime: 4.789 milliseconds",
        "1. Round: 1 - Mark given (Row: 1 - Column: 7 - Value: 3)\nDifficulty: Expert",
        "Rating: 3.2\nSymmetry: none at all",
    ] {
        let text = format!("{PLATINUM}\n{remarks}\n{OTHER}\n{remarks}\n2 puzzles solved in 0.01 s");
        assert_read_as(&text, &[PLATINUM, OTHER]);
    }
    let found = read(Reader::new().streaming(), &format!("{PLATINUM}\nlost\nlost too\n{OTHER}"));
    let lost = |line| format!("line {line}: there is no puzzle on this line");
    assert_eq!(found, [PLATINUM, &lost(2), &lost(3), OTHER]);
}

/// It repeats no digit, so it could be a row of a 16×16 grid.
const LIKE_A_ROW: &str = "..1..4...3.....2";
const UNLIKE_A_ROW: &str = "1.....1..2.....3";

#[test]
fn a_stream_of_any_size_has_a_record_for_each_line() {
    let six = "6.......14.....2..4.5..3.....1.53...";
    let strays =
        ["lost", "Grid 2", "this one was lost", "123", "1234", "..1..4", "..0..3...2.....1"];
    for [first, last] in [
        [LIKE_A_ROW, LIKE_A_ROW],
        [LIKE_A_ROW, UNLIKE_A_ROW],
        [UNLIKE_A_ROW, LIKE_A_ROW],
        [six, six],
        [PLATINUM, OTHER],
    ] {
        for stray in strays {
            let text = [first, first, stray, last, stray, last].join("\n");
            let records = Reader::new().streaming().read(&text);
            let found: Vec<_> = records
                .iter()
                .map(|record| record.puzzle.as_ref().map(|puzzle| puzzle.to_line()))
                .map(|puzzle| puzzle.map_err(|error| error.line()))
                .collect();
            let [first, last] = [first, last].map(|line| Ok(line.to_owned()));
            let expected = [first.clone(), first, Err(3), last.clone(), Err(5), last];
            assert_eq!(found, expected, "{text}");
        }
    }
}

#[test]
fn a_small_puzzle_is_refused_for_its_own_fault() {
    let lone_zero = "..0..3...2.....1";
    let unclear = |line| format!("line {line}: 0 could be a blank or a value here");
    assert_eq!(read(Reader::new(), lone_zero), [unclear(1)]);
    let text = [LIKE_A_ROW, lone_zero, LIKE_A_ROW].join("\n");
    assert_eq!(read(Reader::new(), &text), [LIKE_A_ROW, &unclear(2), LIKE_A_ROW]);

    let text = [LIKE_A_ROW, "..5..3...2.....1", UNLIKE_A_ROW].join("\n");
    let mistyped = "line 2: `5` is not a symbol of a 4×4 grid";
    assert_eq!(read(Reader::new().streaming(), &text), [LIKE_A_ROW, mistyped, UNLIKE_A_ROW]);
}

#[test]
fn small_puzzles_do_not_add_up_to_a_grid() {
    let with_zero = "0.1..4...2.....3";
    let four = [LIKE_A_ROW, "..2..1...4.....3", "..3..2...1.....4", "..0..3...2.....4"];
    let sixteen = [[LIKE_A_ROW; 8], [with_zero; 8]].concat();
    for lines in [&four[..], &sixteen] {
        let expected: Vec<_> = lines.iter().map(|line| line.replace('0', ".")).collect();
        for reader in [Reader::new(), Reader::new().streaming()] {
            assert_eq!(read(reader, &lines.join("\n")), expected);
        }
    }
}

#[test]
fn a_large_grid_may_start_with_rows_like_small_puzzles() {
    let top = ["..0..3...2.....1", "1..2..3.........", "A......5........"];
    let grid = [&top[..], &["....B..........."], &["................"; 12]].concat();
    for reader in [Reader::new(), Reader::new().streaming()] {
        assert_eq!(read(reader, &grid.join("\n")), [grid.concat()]);
    }
}

#[test]
fn a_rule_holds_for_a_whole_run_of_small_puzzles() {
    let text = ["thermo: r1c1 r1c2", LIKE_A_ROW, UNLIKE_A_ROW].join("\n");
    let records = Reader::new().read(&text);
    let rules: Vec<_> =
        records.into_iter().map(|record| record.puzzle.unwrap().rule_lines()).collect();
    assert!(matches!(&rules[..], [first, second] if first == second), "{rules:?}");
    assert!(rules[1].contains("thermo: r1c1 r1c2"), "{rules:?}");
}

#[test]
fn collections_in_one_layout() {
    let starts_empty = format!("{}{}", ".".repeat(9), &OTHER[9..]);
    let lines = [PLATINUM, OTHER, &starts_empty, SOLVED, PLATINUM].repeat(12);
    let framed = |line: &str| {
        let frame = "+---+---+---+\n";
        let rows = rows(line, |row| walled(row, "|", str::to_owned));
        format!("{frame}{}{frame}", banded(&rows, frame))
    };
    let zeros = |line: &str| grid(line).replace('.', "0");
    let layouts: [&dyn Fn(&str) -> String; 4] = [&grid, &zeros, &framed, &csv];
    for layout in layouts {
        for between in ["", "\n", "Grid 2\n", "# next\n"] {
            let grids: Vec<String> = lines.iter().map(|line| layout(line)).collect();
            assert_read_as(&grids.join(between), &lines);
        }
    }
}

#[test]
fn grids_may_stand_side_by_side_in_a_spreadsheet() {
    let (left, right) = (csv(PLATINUM), csv(OTHER));
    for gutter in [",,", ",,,"] {
        let rows = left.lines().zip(right.lines()).map(|(a, b)| format!("{a}{gutter}{b}\n"));
        let text: String = rows.collect();
        assert_read_as(&text, &[PLATINUM, OTHER]);
        assert_read_as(&text.replace(',', "\t"), &[PLATINUM, OTHER]);
    }
}

/// Sparse puzzles, of which a few have an empty first or last row.
fn sparse_puzzles(count: usize) -> Vec<String> {
    let puzzle = |number: usize| {
        let empty_row = [0, 8, 4].get(number % 7).copied().filter(|_| number > 0);
        let cell = |(at, digit): (usize, char)| {
            let is_given = (at + number).is_multiple_of(4) && Some(at / 9) != empty_row;
            if is_given { digit } else { '.' }
        };
        SOLVED.chars().enumerate().map(cell).collect()
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn a_long_spreadsheet_keeps_its_empty_rows_apart_from_its_grids() {
    for count in [6, 13, 30, 100] {
        let puzzles = sparse_puzzles(count);
        let expected: Vec<&str> = puzzles.iter().map(String::as_str).collect();
        let grids: Vec<String> = puzzles.iter().map(|puzzle| csv(puzzle)).collect();
        for gap in 0..=2 {
            let gap = ",,,,,,,,\n".repeat(gap);
            assert_read_as(&grids.join(&gap), &expected);
            assert_read_as(&(grids.join(&gap) + &gap).replace(',', "\t"), &expected);
        }
        assert_read_as(&String::from_iter(puzzles.iter().map(|puzzle| grid(puzzle))), &expected);
    }
}

#[test]
fn a_long_spreadsheet_may_have_uneven_gaps() {
    let gap = |number: usize| ",,,,,,,,\n".repeat(1 + usize::from(number % 3 == 1 || number == 20));
    let text: String = (0..40).map(|number| csv(OTHER) + &gap(number)).collect();
    assert_read_as(&text, &[OTHER; 40]);
}

#[test]
fn a_wide_spreadsheet_is_not_cut_within_a_grid() {
    let margin = |line: &str| rows(line, |row| format!(",{}", spread(row, "", ",")));
    let with_margin = (margin(OTHER) + ",,,,,,,,,\n,,,,,,,,,\n").repeat(30);
    assert_read_as(&with_margin, &[OTHER; 30]);
    let twice = rows(OTHER, |row| format!("{0},,{0}", spread(row, "", ",")));
    assert_read_as(&format!("{twice}{}\n", ",".repeat(18)).repeat(30), &[OTHER; 60]);
}

#[test]
fn an_empty_middle_column_parts_no_grids() {
    let blank_middle = |(at, cell): (usize, char)| if at % 9 == 4 { '.' } else { cell };
    let puzzle: String = OTHER.chars().enumerate().map(blank_middle).collect();
    let text = (csv(&puzzle) + &csv(OTHER)).repeat(20);
    assert_read_as(&text, &[&puzzle, OTHER].repeat(20));
}

#[test]
fn empty_rows_after_a_puzzle_are_no_grid() {
    for puzzles in [format!("{OTHER}\n"), grid(OTHER), csv(OTHER), csv(OTHER).replace(',', "\t")] {
        let delimiter = if puzzles.contains(',') { "," } else { "\t" };
        for rows in [4, 9, 18, 200] {
            let empty_rows = format!("{}\n", delimiter.repeat(8)).repeat(rows);
            assert_read_as(&format!("{puzzles}{empty_rows}"), &[OTHER]);
        }
    }
    assert_read_as(&format!("{OTHER}\n{}", "\t\t\t\n".repeat(4)), &[OTHER]);
    assert_read_as(&",,,\n".repeat(4), &[&".".repeat(16)]);
}

#[test]
fn empty_rows_may_part_the_bands_of_a_spreadsheet() {
    let row = |number: usize, row: &str| {
        let gap = if matches!(number, 3 | 6) { "\n,,,,,,,," } else { "" };
        spread(row, "0", ",") + gap
    };
    let (first, second) = (numbered_rows(PLATINUM, row), numbered_rows(OTHER, row));
    for text in [first.clone(), first.replace(',', "\t")] {
        assert_read_as(&text, &[PLATINUM]);
    }
    let many = format!("{first},,,,,,,,\n{second},,,,,,,,\n").repeat(15);
    assert_read_as(&many, &[PLATINUM, OTHER].repeat(15));
    assert_read_as(&many.replace(',', "\t"), &[PLATINUM, OTHER].repeat(15));
}
