//! The text formats.

use dlx_core::Document;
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
fn tables() {
    let numpy = "# a b c\n1.000e+00 0.000e+00 1.000e+00\n0.000e+00 1.000e+00 0.000e+00\n";
    for text in [
        "1;0;1\r\n0;1;0\r\n",
        "1 0 1\n0 1 0\n",
        "a,b,c\n1,0,1\n0,1,0\n,,\n",
        "\"a, b\",\"c d\",e\n\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\"\n",
        "my a\tmy b\tc\n1\t0\t1\n0\t1\t0\n",
        ",0,1,2\n0,1,0,1\n1,0,1,0\n",
        "0,1,2\nTrue,False,True\nFalse,True,False\n",
        numpy,
    ] {
        assert_eq!(solve(text), [[0, 1]], "{text:?}");
    }
    assert_eq!(solve("a,b\n1,0\n0,0\n0,1\n"), [[0, 2]]);
    assert_eq!(Document::parse_table("0 1\n1 0\n").unwrap().matrix().rows(), 2);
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
        ("a\na |-1\n", "|-1", "cost"),
        ("a\na|1\n", "a|1", "space before"),
        ("a\na |18446744073709551615 |1\n", "|1", "cost"),
        ("1,0,1\n0,2,0\n", "2", "not 0 or 1"),
        ("1,O,1\n0,1,0\n", "O", "not 0 or 1"),
        ("1,0,1\n0,1\n", "0,1", "2 fields, not 3"),
    ] {
        let error = Document::parse(text).unwrap_err();
        assert_eq!(&text[error.span()], place, "{text:?}: {error}");
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_gives_a_matrix_or_a_place(text in "[ab01é:|,;\" \t\n.#]{0,16}") {
        for result in [Document::parse_knuth(&text), Document::parse_table(&text)] {
            match result {
                Ok(document) => {
                    let written = document.matrix().to_string();
                    prop_assert!(Document::parse_knuth(&written).is_ok());
                }
                Err(error) => prop_assert!(text.get(error.span()).is_some()),
            }
        }
    }
}
