//! Texts as people have them, and what each must be read as.

use suds::{Puzzle, Reader, Shape, Variant};

use crate::naive::PLATINUM;

const SOLVED: &str =
    "839465712146782953752391486391824675564173829287659341628537194913248567475916238";

fn rows(line: &str, write: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| write(row + 1, &line[9 * row..][..9]) + "\n").collect()
}

fn grid(line: &str) -> String {
    rows(line, |_, row| row.to_owned())
}

fn spread(cells: &str, blank: &str, between: &str) -> String {
    cells.chars().map(|c| c.to_string().replace('.', blank)).collect::<Vec<_>>().join(between)
}

fn boxed(row: &str, cells: impl Fn(&str) -> String, wall: &str) -> String {
    [&row[..3], &row[3..6], &row[6..]].map(cells).join(wall)
}

/// Each record's givens, or its error.
fn read(reader: Reader, text: &str) -> Vec<String> {
    let records = reader.read(text).into_iter();
    records
        .map(|record| {
            record.puzzle.map_or_else(|error| error.to_string(), |puzzle| puzzle.givens().to_line())
        })
        .collect()
}

#[test]
fn one_puzzle_in_many_forms() {
    let (p, zeros) = (PLATINUM, PLATINUM.replace('.', "0"));
    let array = |line: &str, blank: &str| {
        format!(
            "[{}]",
            rows(line, |_, row| format!("[{}]", spread(row, blank, ", ")))
                .trim()
                .replace('\n', ", ")
        )
    };
    let csv = rows(p, |_, row| spread(row, "", ","));
    let texts = [
        p.replace('.', "x"),
        p.replace("...", "…"),
        p.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect(),
        format!("0603503346ef {zeros}  2.3"),
        format!("id,solution,puzzle\n7,{SOLVED},{zeros}"),
        format!("550e8400-e29b-41d4-a716-446655440000\t{p}\t{SOLVED}\t11.9"),
        format!("https://example.org/play?bd={zeros}&level=9"),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n  <game data=\"{zeros}\" />\n</opensudoku>"
        ),
        format!(
            "{{\"id\": 5, \"puzzle\": {}, \"solution\": {}}}",
            array(p, "0"),
            array(SOLVED, "")
        ),
        format!("my puzzle: {} and {} thanks!", &p[..40], &p[40..]),
        format!("puzzle: {p}\nsolution: {SOLVED}"),
        format!("{}\nSolution:\n{}", grid(p), grid(SOLVED)),
        format!("[Puzzle]\n{}[State]\n{}[Colours]\n{}", grid(p), grid(SOLVED), grid(&zeros)),
        format!("[code]\n{}[/code]", grid(p)),
        format!("1204\n{}2026", grid(p)),
        format!("120412041\n\n{}", grid(p)),
        format!("{}\n{}", &p[..80], &p[80..]),
        format!("Title 3\n{}\n{}\n{}", &p[..27], &p[27..54], &p[54..]),
        format!("board = {}", array(p, "0").replace("], ", "],\n         ")),
        format!("   ABCDEFGHI\n{}", rows(p, |number, row| format!("{number}  {row}  {number}"))),
        format!(
            "|A|B|C|D|E|F|G|H|I|\n|{}\n{}",
            "---|".repeat(9),
            rows(p, |_, row| format!("|{}|", spread(row, "", "|")))
        ),
        format!(
            "|{}\n|{}\n{}",
            "   |".repeat(9),
            ":-:|".repeat(9),
            rows(p, |_, row| format!("| {} |", spread(row, " ", " | ")))
        ),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(p, |number, row| format!("{},{}", number - 1, spread(row, "0", ".0,") + ".0"))
        ),
        format!("My sudoku,,,,,,,,\n,,,,,,,,\n{csv}"),
        format!(",,,,,,,,,\n{}", rows(p, |_, row| format!(",{}", spread(row, "", ",")))),
        csv.replacen('\n', "\n\n", 2),
        array(p, "null"),
        array(p, "0").replace(", ", ",\n  "),
        spread(p, "", ","),
        spread(p, "0", " "),
        grid(p).replace('\n', " ") + "11.9",
        grid(p).replace('\n', "/"),
        grid(p).replace('\n', "\n\n"),
        grid(p).replace('.', " "),
        rows(p, |_, row| row.replace('.', " ").trim_end().to_owned()),
        rows(p, |_, row| spread(row, " ", " ")),
        rows(p, |_, row| format!("|{}|", boxed(row, |cells| cells.replace('.', " "), "|"))),
        rows(p, |_, row| format!("| {} |", boxed(row, |cells| spread(cells, " ", " "), " | "))),
        rows(p, |_, row| format!("* {} *", boxed(row, |cells| spread(cells, ".", " "), " * "))),
        rows(p, |_, row| format!("# {} #", boxed(row, |cells| spread(cells, ".", " "), " # "))),
        rows(p, |number, row| format!("Row {number}: {row}")),
        rows(p, |_, row| format!("Next comes {row}")),
    ];
    for text in &texts {
        assert_eq!(read(Reader::new(), text), [p], "\n{text}");
        if !text.starts_with(&format!("{}\n", &p[..80])) {
            assert_eq!(read(Reader::new().streaming(), text), [p], "streaming\n{text}");
        }
    }
}

#[test]
fn empty_rows_are_told_from_frames() {
    let sparse = format!("{}{}{}", &PLATINUM[..18], ".".repeat(9), &PLATINUM[27..]);
    for text in [
        grid(&sparse).replace('.', "-"),
        rows(&sparse, |_, row| row.replace('.', " ").trim_end().to_owned()),
        format!("---------\n{}---------", grid(&sparse)),
    ] {
        assert_eq!(read(Reader::new(), &text), [&*sparse], "\n{text}");
    }
}

#[test]
fn collections() {
    let (p, small) = (PLATINUM, "..1..4...3.....2");
    for (text, expected) in [
        (format!("{p}{p}"), vec![p, p]),
        (format!("[\"{p}\", \"{p}\"]"), vec![p, p]),
        (grid(p).repeat(3), vec![p, p, p]),
        (format!("Easy\n{p}\n{p}\nHard\n{p}\n{SOLVED}\n\nThat is all"), vec![p, p, p, SOLVED]),
        (format!("{small}\n{small}\n{p}\n{small}"), vec![small, small, p, small]),
    ] {
        assert_eq!(read(Reader::new(), &text), expected, "\n{text}");
        assert_eq!(read(Reader::new().streaming(), &text), expected, "streaming\n{text}");
    }
}

#[test]
fn a_stream_stays_in_step_with_its_records() {
    let p = PLATINUM;
    for bad in [
        &p[..70],
        &p[..20],
        &p[..9],
        "123",
        "no puzzle here",
        &format!("{p}1"),
        &p.replace('7', "?"),
        &format!("{},{SOLVED}", &p[1..]),
    ] {
        let found = read(Reader::new().streaming(), &format!("{p}\n{bad}\n{p}"));
        assert!(
            matches!(&found[..], [a, error, b] if a == p && b == p && error.starts_with("line 2:")),
            "{bad}: {found:?}"
        );
    }
    let mut reader = Reader::new().streaming();
    for text in [p, &grid(p), &p[..70], p] {
        text.lines().for_each(|line| reader.push(line));
        assert_eq!(reader.records().count(), 1, "{text}");
    }
    let found = read(Reader::new().streaming(), &format!("{}\n{}", &grid(p)[10..], grid(p)));
    assert_eq!(found[1..], [p]);
}

#[test]
fn doubtful_texts_are_refused_with_line_and_cause() {
    let (p, g) = (PLATINUM, grid(PLATINUM));
    for (text, expected) in [
        (String::new(), "line 1: found no sudoku"),
        (p[1..].to_owned(), "line 1: found 80 cells"),
        (format!("id 7 {}", &p[1..]), "line 1: found 80 cells"),
        (format!("{p}."), "line 1: found 82 cells"),
        (format!("{}\n{p}.", &p[1..]), "line 1: found 80 cells"),
        (g.replace("3\n..23", "\n3..23"), "line 2: this row has 8 cells"),
        (g[10..].to_owned(), "line 8: found 8 rows"),
        (format!("{g}1........"), "line 10: found 10 rows"),
        (g.replace("47.", "47O"), "line 9: `O` is not a symbol"),
        (rows(p, |_, row| spread(row, "", ",")).replace("4,7", "4,17"), "line 9: `17` is not one"),
        (format!("variant: thermo\n{g}"), "line 1: there is no variant `thermo`"),
        (format!("arrow: r1c1 r1c2\n{g}"), "line 1: there is no rule `arrow`"),
        (format!("Varient: x\n{g}"), "line 1: there is no rule `Varient`"),
        (format!("nonconsecutive: yes\n{p}"), "line 1: there is no rule"),
        (format!("{g}variant: x"), "line 10: no grid follows"),
        (format!("regions: aab\n{g}"), "line 1: found 3 region labels"),
        (format!("regions: {}\n{g}", "a".repeat(81)), "line 1: region `a` has 81 cells"),
        (format!("cage: 2 r1c1 r1c2\n{g}"), "line 1: no 2 different digits add up to 2"),
        (format!("cage: 5 r1c1 r1c10\n{g}"), "line 1: r1c10 is outside"),
        (format!("cage: 5 r1c1\ncage: 5 r1c1\n{g}"), "line 2: r1c1 is in a cage already"),
        (format!("cage: r1c1 r1c2\n{g}"), "line 1: `r1c1` is not a sum"),
        (
            format!("variant: windoku\n{}", "......\n".repeat(6)),
            "line 1: windoku needs square boxes",
        ),
        (
            format!("[Puzzle]\n{g}[State]\n{}", g.replace('4', "5")),
            "line 12: this [State] does not keep",
        ),
    ] {
        let found = read(Reader::new(), &text);
        assert!(
            found[0].starts_with(expected) && found.iter().all(|one| one.starts_with("line")),
            "{found:?}\n{text}"
        );
    }
}

#[test]
fn rules_belong_to_the_grid_below_them() {
    let (p, g) = (PLATINUM, grid(PLATINUM));
    let classic = |reader: Reader, text: &str| -> Vec<bool> {
        reader.read(text).into_iter().map(|record| record.puzzle.unwrap().is_classic()).collect()
    };
    assert_eq!(classic(Reader::new(), &format!("{g}variant: x\n\n{g}\n{g}")), [true, false, true]);
    assert_eq!(
        classic(Reader::new().streaming(), &format!("{p}\nvariant: x\n{p}\n{p}\n\n{p}\n{p}")),
        [true, false, false, true, true]
    );
    assert_eq!(classic(Reader::new().variant(Variant::X), &format!("{p}\n{p}")), [false, false]);

    let text = "variant: x anti-king\nregions: aaab abbb cccd cddd\ncage: 3 r1c1 r1c2\n....\n....\n....\n...4\n";
    assert_eq!(Puzzle::parse(text).unwrap().to_string(), text);
    assert_eq!(
        Puzzle::parse(&text.replace(" aaab abbb cccd cddd", "\naaab\nabbb\ncccd\ncddd")),
        Puzzle::parse(text)
    );
    assert_eq!("3x2".parse(), Ok(Shape::new(3, 2).unwrap()));
}

#[test]
fn candidates_in_three_forms_are_one_puzzle() {
    let marks = |cell: usize| {
        if &PLATINUM[cell..=cell] == "." {
            (1..=9).filter(|digit| digit % 4 != cell % 4).map(|digit| digit.to_string()).collect()
        } else {
            PLATINUM[cell..=cell].to_owned()
        }
    };
    let pencilled: String = (0..81)
        .map(|cell| format!("{:9}{}", marks(cell), if cell % 9 == 8 { "\n" } else { " " }))
        .collect();
    let long: String = (0..729)
        .map(|at| char::from(b'1' + (at % 9) as u8))
        .enumerate()
        .map(|(at, c)| if marks(at / 9).contains(c) { c } else { '.' })
        .collect();
    let rows =
        |text: &str| Puzzle::parse(text).unwrap().cover().unwrap().named_matrix().to_string();
    assert_eq!(rows(&pencilled), rows(&long));
    assert_ne!(rows(&pencilled), rows(PLATINUM));
    assert_eq!(
        Puzzle::parse(&pencilled.replace("\n4 ", "\nu4 ")).unwrap().givens().digits()[72],
        0
    );
}

#[test]
fn large_grids_keep_their_symbols() {
    for row in
        ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP", "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    {
        let line = format!("{}{row}", ".".repeat(row.len() * (row.len() - 1)));
        let puzzle = Puzzle::parse(&line).unwrap();
        assert_eq!(puzzle.givens().to_line(), line);
        assert!(
            puzzle
                .givens()
                .digits()
                .iter()
                .copied()
                .filter(|&digit| digit > 0)
                .eq(1..=row.len() as u8)
        );
    }
    assert!(
        Puzzle::parse(&format!("{}10G", ".".repeat(253))).is_err(),
        "0 is neither clearly a blank nor a value"
    );
}
