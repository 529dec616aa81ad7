//! The text formats.

use dlx_core::{Document, Matrix};
use proptest::prelude::*;

use crate::common::{list, seeded, sorted};

fn solve(text: &str) -> Vec<Vec<usize>> {
    sorted(list(Document::parse(text).unwrap().matrix().search()))
}

#[test]
fn knuths_format() {
    let cases: [(&str, &[&[usize]]); 7] = [
        ("| a note\r\nlong_name\tb |spare\r\n\r\n  | more\rlong_name spare\r\nb", &[&[0, 1]]),
        ("p q r | x y\np q x y:red\np r x:red y\np x:blue\nq x:red\nr y:blue\n", &[&[1, 3]]),
        (
            "A B 2:3|C | X Y\nA B X:0 Y:0\nA C X:1 Y:1\nC X:0\nB C X:1\nC Y:1\n",
            &[&[1, 3], &[1, 3, 4]],
        ),
        ("2|A\nA\nA\nA\n", &[&[0, 1], &[0, 2], &[1, 2]]),
        (":1|A\nA\n", &[&[], &[0]]),
        ("a | x\nx\na x\n", &[&[1]]),
        ("\u{feff}0 1\n1 0\n", &[&[0]]),
    ];
    for (text, solutions) in cases {
        assert_eq!(solve(text), solutions, "{text:?}");
    }
}

#[test]
fn an_upper_bound_may_be_left_open() {
    assert_eq!(solve("2:|a\na\na\na\n"), [&[0, 1][..], &[0, 1, 2], &[0, 2], &[1, 2]]);
    assert_eq!(solve(":|a b\na\nb\n"), [&[0, 1][..], &[1]]);
    assert!(solve("4294967295:|a\na\n").is_empty());

    let matrix = Document::parse(&format!("1:|a\n{}", "a\n".repeat(40))).unwrap().into_matrix();
    assert_eq!(matrix.search().count().solutions, (1 << 40) - 1);
    assert_eq!(matrix.verify(&[0, 1, 39]), Ok(()));
    assert!(matrix.verify(&[]).is_err());
}

/// Shard records hash what is written, so both spellings must come to the same.
#[test]
fn an_open_bound_is_written_as_the_largest() {
    let written = "1:4294967295|a 0:4294967295|b\na b\n";
    for text in ["1:|a :|b\na b\n", written] {
        assert_eq!(Document::parse(text).unwrap().matrix().to_string(), written);
    }
}

#[test]
fn a_row_with_no_required_column_gets_a_warning() {
    let text = "a | x\nx\na x\n";
    let document = Document::parse(text).unwrap();
    let [warning] = document.warnings() else { panic!("{:?}", document.warnings()) };
    assert_eq!(&text[warning.span()], "x");
}

#[test]
fn a_rows_costs_add_up() {
    let matrix = Document::parse("a\na |3 |4\n").unwrap().into_matrix();
    let (cheapest, _) = matrix.search().cheapest();
    assert_eq!(cheapest[0].cost, 7);
}

#[test]
fn decimal_costs_are_scaled_by_the_least_power_of_ten() {
    let cases: [(&str, u32, &[u128]); 9] = [
        ("a |12.50\na |.25\na |3\na", 2, &[1250, 25, 300, 0]),
        ("a |3\na |.5\na |1.125", 3, &[3000, 500, 1125]),
        ("a |12.0\na |7.\na |0.000", 0, &[12, 7, 0]),
        ("a |.1 |.2", 1, &[3]),
        ("|.5 a comment\na |.25 |1.75", 0, &[2]),
        ("a |1e-05\na |1.25e+01", 5, &[1, 1_250_000]),
        ("a |0\na |1e-38\na |0", 38, &[0, 1, 0]),
        ("a |18446744073709551615.0", 0, &[u64::MAX as u128]),
        ("a |1844674407370955161.5", 1, &[u64::MAX as u128]),
    ];
    for (rows, decimals, expected) in cases {
        let text = format!("a\n{rows}\n");
        let document = Document::parse(&text).expect(&text);
        let matrix = document.matrix();
        let costs: Vec<u128> = (0..matrix.rows()).flat_map(|row| matrix.cost(&[row])).collect();
        assert_eq!((document.cost_decimals(), &costs[..]), (decimals, expected), "{text:?}");
    }
}

#[test]
fn a_colour_is_any_one_character() {
    assert_eq!(solve("p q | s\np s::\nq s::\nq s:|\np s:|\n"), [[0, 1], [2, 3]]);
}

#[test]
fn marks_start_comments_where_they_are_not_names() {
    for text in [
        "# Either way.\np q\np\nq\np q\n",
        "// Either way.\np q\np\nq\np q\n",
        "#Either way.\n//p q\np q\np\n#q\nq\np q\n",
        "#####\n# Two\n#\n#####\np q\np\nq\np q\n",
        "p q # items\np # first\nq // second\np q |3 # both\n",
        "# Numbered.\n#1 #2\n# Rows:\n#1\n#2 // last\n#1 #2\n",
        "// p is first\n# q\n#\nq\n# q\n",
        "# Numbers.\n0 1\n0\n1\n0 1\n",
        "#1 #2\n#1\n#2\n#1 #2\n",
        "// #p\n//\n#p\n// #p\n",
        "p #\np\n#\np #\n",
        "p q | # x\np #:1 x:1\nq x:1 #:1\np q #:2\n",
        "p q | # x\np x\nq\np q x\n",
    ] {
        assert_eq!(solve(text), [&[0, 1][..], &[2]], "{text:?}");
    }
    assert_eq!(Document::parse("p q\np q |3 # both").unwrap().row_text(0), "p q |3");
}

#[test]
fn a_mark_that_could_be_either_gets_a_warning() {
    for (text, columns, warning) in [
        ("p q # items\np\nq\n", 2, Some("start of a comment")),
        ("# p q\np q\np\nq\n", 2, Some("start of a comment")),
        ("p q # items\np\n# p q\nq\n", 2, Some("start of a comment")),
        ("p q # items\np\n#\nq\n", 2, Some("start of a comment")),
        ("p q #two items\np\nq\n", 2, Some("start of a comment")),
        ("p q #items\np\nq\n", 2, Some("start of a comment")),
        ("//p q\np q\np\n//p\nq\n", 2, Some("start of a comment")),
        ("p | q # items\np\n# p\n", 4, Some("a column's name")),
        ("p #q r\np\n#q\n", 3, None),
        ("p # q r\np q\n#\n", 4, None),
        ("p #1\np\n", 2, Some("a column's name")),
        ("p #\np #\np\n", 2, Some("a column's name")),
        ("p #1\np\n#2\n", 1, Some("start of a comment")),
        ("p #\np\n", 2, Some("a column's name")),
        ("p 1|#\np\n", 2, None),
        ("p #1\np #1\np\n", 2, None),
        ("# A note.\np\np\n", 1, None),
    ] {
        let document = Document::parse(text).unwrap();
        assert_eq!(document.matrix().columns(), columns, "{text:?}");
        match (document.warnings(), warning) {
            ([], None) => {}
            ([given], Some(words)) if given.message().contains(words) => {}
            (given, _) => panic!("{text:?}: {given:?}"),
        }
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let grid: String = (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect();
    for (text, name) in [
        ("< p q > [ s ]\np s;\nq;\n", "miniexact"),
        ("c A note.\np xc 2 0\n1 0\n2 0\n", "DIMACS"),
        ("p cnf 2 1\n1 -2 0\n", "DIMACS"),
        ("NAME one\nROWS\n E p\nCOLUMNS\n v p 1\nENDATA\n", "MPS"),
        ("Minimize\n obj: u + v\nSubject To\n p: u + v = 1\nEnd\n", "LP"),
        ("%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 1\n2 2\n", "Matrix Market"),
        ("3\n0 1\n2\n1 2\n", "sparse"),
        ("3 4\n1 2\n3 4\n1 4\n", "sparse"),
        ("{\"rows\":[[1,0],[0,1]]}", "JSON"),
        ("  (0, 0)\t1\n  (1, 1)\t1\n", "SciPy"),
        ("Y = {\n 'A': [1, 4],\n 'B': [2]}\n", "dictionary"),
        ("[['p','q'],['r']]", "lists of names"),
        ("{\"format\":\"dlx-shard\"}", "dlx merge"),
        ("<table>\n<tr><td>1</td></tr>\n</table>", "HTML"),
        ("Ann Ben\ncat dog\n%%\n= Ann cat\n", "grizzly"),
        (line, "suds"),
        (&grid, "suds"),
    ] {
        let error = Document::parse(text).unwrap_err();
        assert!(error.to_string().contains(name), "{text:?}: {error}");
    }
}

#[test]
fn a_row_too_many_is_refused_before_any_is_built() {
    // The undeclared name would be the first error otherwise.
    let text = format!("a\nb\n{}", "a\n".repeat(Matrix::MAX_ROWS));
    let error = Document::parse_knuth(&text).unwrap_err();
    assert_eq!(error.span(), text.len() - 2..text.len() - 1);
}

#[test]
fn errors_point_at_their_cause() {
    for (text, place, words) in [
        ("", "", "no columns"),
        ("kiwi b\nkiwi\nb kiwo\n", "kiwo", "did you mean `kiwi`"),
        ("a a\n", "a", "two columns"),
        ("a b\nb a b\n", "b", "twice"),
        ("a | x\na x:1 x:1\n", "x:1", "twice"),
        ("a | x\na:red\n", "a:red", "required"),
        ("a | x\na x:\n", "x:", "colour"),
        ("a | x | y\n", "|", "second"),
        ("a| x\n", "a", "space before"),
        ("3:2|a\n", "3:2", "upper bound"),
        ("0|a\n", "0", "upper bound"),
        ("4294967296|a\n", "4294967296", "4294967295"),
        ("a | 2|x\n", "2|x", "optional"),
        ("a\na |-1\n", "|-1", "negative"),
        ("a\na |\n", "|", "empty"),
        ("a\na |.\n", "|.", "not a cost"),
        ("a\na |1,200\n", "|1,200", "not a cost"),
        ("a\na |1.2.3\n", "|1.2.3", "not a cost"),
        ("a\na |1e-39\n", "|1e-39", "too many digits"),
        ("a\na |18446744073709551616\n", "|18446744073709551616", "too large"),
        ("a\na |200\na |1e-17\n", "|1e-17", "`|200` is too large"),
        ("a\na |1e-17\na |100 |100\n", "|100 |100", "places as `|1e-17`"),
        ("a\na|1\n", "a|1", "space before"),
        ("a\na |18446744073709551615 |1\n", "|1", "cost"),
        ("a | x\na x:red|7\n", "x:red|7", "colour"),
        ("#1 #2\n#1\n#3\n", "#3", "comment"),
        ("#1 a b\n#1 a\na b\nb\n#2 a\n", "#2", "comment"),
        ("0 1 2\n0 1\n1 3\n", "3", "no column"),
        ("a b 1\na 1\nb 1\nc 1\n", "c", "no column"),
    ] {
        let error = Document::parse(text).unwrap_err();
        assert_eq!(&text[error.span()], place, "{text:?}: {error}");
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_gives_a_matrix_or_a_place(text in "([ab0112é:|,;\" \t\n\n.#=(){}\\[\\]-]|//|cost){0,20}") {
        for read in [Document::parse, Document::parse_knuth, Document::parse_table] {
            match read(&text) {
                Ok(document) => {
                    let written = document.matrix().to_string();
                    prop_assert!(Document::parse_knuth(&written).is_ok());
                    prop_assert!(document.warnings().iter().all(|w| text.get(w.span()).is_some()));
                }
                Err(error) => prop_assert!(text.get(error.span()).is_some()),
            }
        }
    }

    /// Whatever the names, a text in which each column has a row needs no comments to explain it.
    #[test]
    fn names_that_rows_use_stay_names(
        names in proptest::sample::subsequence(AWKWARD_NAMES.to_vec(), 2..5).prop_shuffle(),
        rows in proptest::collection::vec(1..16_usize, 0..4),
        colour in "(:1)?",
    ) {
        let (optional, required) = names.split_last().unwrap();
        let mut text = format!("{} | {optional}\n", required.join(" "));
        let mut expected: Vec<Vec<usize>> = Vec::new();
        for ones in rows.into_iter().chain([15]) {
            let columns: Vec<usize> = (0..names.len()).filter(|c| ones >> c & 1 == 1).collect();
            for &column in &columns {
                let colour = if column == required.len() { &colour } else { "" };
                text += &format!("{}{colour} ", names[column]);
            }
            text += "\n";
            expected.extend((!columns.is_empty()).then_some(columns));
        }
        let matrix = Document::parse(&text).unwrap().into_matrix();
        let read: Vec<Vec<usize>> = (0..matrix.rows()).map(|r| matrix.row(r).collect()).collect();
        prop_assert_eq!(read, expected, "{}", text);
    }

    #[test]
    fn a_matrix_reads_back_whatever_its_names(
        names in proptest::sample::subsequence(AWKWARD_NAMES.to_vec(), 1..5).prop_shuffle(),
        required in 1..5_usize,
        rows in proptest::collection::vec(1..16_usize, 1..5),
    ) {
        let mut matrix = Matrix::new();
        for (column, name) in names.iter().enumerate() {
            matrix.add_column(name).unwrap();
            if column >= required {
                matrix.mark_optional(column).unwrap();
            }
        }
        for ones in rows {
            matrix.add_row((0..names.len()).filter(|column| ones >> column & 1 == 1)).unwrap();
        }
        let text = matrix.to_string();
        prop_assert_eq!(solve(&text), sorted(list(matrix.search())), "{}", text);
    }
}

const AWKWARD_NAMES: [&str; 12] =
    ["a", "#", "##", "#1", "#a", "//", "//a", "0", "1", "1,0", "[1,0]", "%%"];
