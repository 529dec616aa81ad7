//! Tables of 0s and 1s, with and without brackets.

use dlx_core::Document;

/// The columns of each row.
fn ones(document: &Document<'_>) -> Vec<Vec<usize>> {
    let matrix = document.matrix();
    (0..matrix.rows()).map(|row| matrix.row(row).collect()).collect()
}

/// Asserts that each text is the matrix 101, 010, 110, with no warning.
#[track_caller]
fn assert_all_read(texts: &[&str]) {
    for text in texts {
        for read in [Document::parse, Document::parse_table] {
            let document = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(ones(&document), [&[0, 2][..], &[1], &[0, 1]], "{text:?}");
            assert_eq!(document.matrix().columns(), 3, "{text:?}");
            assert_eq!(document.warnings(), [], "{text:?}");
        }
    }
}

#[test]
fn separators() {
    assert_all_read(&[
        "1;0;1\r\n0;1;0\r\n1;1;0\r\n",
        "1 0 1\n0 1 0\n1 1 0\n",
        "1,0,1,\n0,1,0\n1,1,0,\n",
        "101\n010\n110\n",
        "p 101\nq 010\nr 110\n",
        "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\"\n\"1\",\"1\",\"0\"\n",
        "# a b c\n1.0e+00 0.0e+00 1.0e+00\n0.0e+00 1.0e+00 0.0e+00\n1e+00 1e+00 0e+00\n",
        "// Three rows.\n1 0 1 # first\n#second\n0 1 0 // it\n| third\n1 1 0\n",
        "# Shifts\nWho can\n\n| | a | b | c |\n|---|--:|--:|--:|\n| p | 1 | | 1 |\n| q | | 1 | |\n| r | 1 | 1 | |\n",
    ]);
}

#[test]
fn headers_titles_and_sizes() {
    assert_all_read(&[
        "a,b,c\n1,0,1\n0,1,0\n,,\n1,1,0\n",
        "\"a, b\",\"c \"\"d\"\"\",e\n1,0,1\n0,1,0\n1,1,0\n",
        "my a\tmy b\tc\n1\t0\t1\n0\t1\t0\n1\t1\t0\n",
        "0,1,2\nTrue,False,True\nFalse,True,False\nTrue,True,False\n",
        "Week 1,,\n,,\na,b,c\n1,0,1\n0,1,0\n1,1,0\n",
        "Shifts\n1,0,1\n0,1,0\n1,1,0\n",
        "The shifts of next week\na b c\n1 0 1\n0 1 0\n1 1 0\n",
        "3\n1 0 1\n0 1 0\n1 1 0\n",
        "3 3\n101\n010\n110\n",
        "3\n3\n1,0,1\n0,1,0\n1,1,0\n",
    ]);
}

#[test]
fn row_names_and_empty_cells() {
    assert_all_read(&[
        ",0,1,2\n0,1,0,1\n1,0,1,0\n2,1,1,0\n",
        "   0  1  2\n0  1  0  1\n1  0  1  0\n2  1  1  0\n",
        "     a  b  c\nwho\nAnn  1  0  1\nBen  0  1  0\nCy   1  1  0\n",
        "shift  a  b  c\nwho           \nAnn    1  0  1\nBen    0  1  0\nCy     1  1  0\n",
        "who,a,b,c\nAnn,1,0,1\n\"Ben, Jr\",0,1,0\nCy,1,1,0\n",
        "#,a,b,c\n1,1,0,1\n2,0,1,0\n3,1,1,0\n",
        ",name,a,b,c\n0,Ann,1,0,1\n1,Ben,0,1,0\n2,Cy,1,1,0\n",
        "a,b,c,label\n1,0,1,Ann\n0,1,0,Ben\n1,1,0,Cy\n",
        ",a,b,c\n\"# p\",1,0,1\nBus 7 # 2,0,1,0\n\"//r\",1,1,0\n",
        "who,a,b,c\n#1,1,0,1\n# Late, or not, or both, or so\n#2,0,1,0\n#3,1,1,0\n",
        "a,b,c\n1,0,1\n# 1,1,1\n0,1,0\n1,1,0\n",
        "Ann,1,0,1\nBen,0,1,0\nCy,1,1,0\n",
        "a,b,c\n1,,1\n,1,\n1,1,\n",
        "1\t\t1\n\t1\t\n1\t1\t\n",
        ",Shifts,,,,\n,,a,b,c,\n,Ann,1,,1,\n,Ben,,1,,\n,Cy,1,1,,\n",
    ]);
    for text in [",0,1\n0,0,1\n1,1,0\n", "   0  1\n0  0  1\n1  1  0\n", "row,0,1\np,0,1\nq,1,0\n"] {
        assert_eq!(ones(&Document::parse(text).unwrap()), [[1], [0]], "{text:?}");
    }
}

#[test]
fn rows_are_named_by_words_before_numbers() {
    for (text, names) in [
        ("who,a,b\nAnn,1,0\n\"Ben \"\"B\"\", Jr\",0,1\n", [Some("Ann"), Some("Ben \"B\", Jr")]),
        ("Ann 1 0\nBen 0 1\n", [Some("Ann"), Some("Ben")]),
        (",a,b,label\n0,1,0,Ann\n1,0,1,Ben\n", [Some("Ann"), Some("Ben")]),
        (",duty,a,b\n0,Ann,1,0\n1,Ben,0,1\n", [Some("Ann"), Some("Ben")]),
        ("id,name,a,b\nE1,Ann,1,0\nE2,Ben,0,1\n", [Some("Ann"), Some("Ben")]),
        ("who,label,a,b\nAnn,new,1,0\nBen,old,0,1\n", [Some("Ann"), Some("Ben")]),
        ("id,a,b\n17,1,0\n23,0,1\n", [Some("17"), Some("23")]),
        (",a,b\nAnn,1,0\n,0,1\n", [Some("Ann"), None]),
        ("a,b\n1,0\n0,1\n", [None, None]),
        ("a b\na\nb\n", [None, None]),
    ] {
        let document = Document::parse(text).expect(text);
        assert_eq!([document.row_name(0), document.row_name(1)], names, "{text:?}");
    }
}

#[test]
fn each_column_has_a_label_of_its_own() {
    for (text, labels) in [
        ("who,Mon early,9:00,a|b,cost\nAnn,1,1,1,2\n", ["Mon early", "9:00", "a|b"]),
        ("a,\"b \"\"c\"\"\",a\n1,1,1\n", ["a", "b \"c\"", "a (column 2)"]),
        ("a,a,a (column 1)\n1,1,1\n", ["a", "a (column 1)'", "a (column 1)"]),
        ("who,2,3,\nAnn,1,1,1\n", ["2 (column 0)", "3", "2"]),
        ("1,0,1\n0,1,0\n", ["0", "1", "2"]),
        ("[[1,0,1],[0,1,0]]", ["0", "1", "2"]),
        ("2 a | b\n2 a\n", ["2", "a", "b"]),
    ] {
        let document = Document::parse(text).expect(text);
        for (column, label) in labels.into_iter().enumerate() {
            assert_eq!(document.column_label(column), label, "{text:?}");
            assert_eq!(document.column_labelled(label), Some(column), "{text:?}");
        }
        for stranger in ["", "01", "4", "who"] {
            assert_eq!(document.column_labelled(stranger), None, "{text:?}");
        }
    }
}

#[test]
fn an_inch_mark_opens_no_quotes() {
    let texts = [
        "who,5\" nail,b,6\" nail\n7\" saw,1,0,1\nBen,0,1,0\nCy,1,1,0\n",
        "who\t5\" nail\tb\t6\" nail\n7\" saw\t1\t0\t1\nBen\t0\t1\t0\nCy\t1\t1\t0\n",
        "who,\"5\"\" nail\",b,c\n\"7\"\" saw\",1,0,1\nBen,0,1,0\nCy,1,1,0\n",
    ];
    assert_all_read(&texts);
    for text in texts {
        let document = Document::parse(text).unwrap();
        assert_eq!(document.column_label(0), "5\" nail", "{text:?}");
        assert_eq!(document.row_name(0), Some("7\" saw"), "{text:?}");
    }
}

#[test]
fn a_quoted_cell_may_take_several_lines() {
    let texts = [
        "who,\"Mon\n9am\",b,c\n\"Ann\nLee\",1,0,1\nBen,0,1,0\nCy,1,1,0\n",
        "who;\"Mon\r\n\r\n9am\";b;\"c\n# d\"\r\n\"Ann \n Lee\";1;0;1\r\nBen;0;1;0\r\n\"Cy\n(new)\";1;1;0",
        "\"Mon\n9am\"\tb\t\"\"\"c\"\"\nd\"\tname\n1\t0\t1\t\"Ann\nLee\"\n0\t1\t0\tBen\n1\t1\t0\tCy\n",
        "\"Mon\n9am\",b,c,name\n1,0,1,\"Ann\nLee\"\n0,1,0,Ben\n1,1,0,\"Cy\n1,1,1,Di\"\n",
    ];
    assert_all_read(&texts);
    for text in texts {
        let document = Document::parse(text).unwrap();
        assert_eq!(document.column_label(0), "Mon 9am", "{text:?}");
        assert_eq!(document.row_name(0), Some("Ann Lee"), "{text:?}");
    }
}

#[test]
fn stray_quotes_join_no_lines() {
    assert_all_read(&[
        "a,b,c,name\n1,0,1,Ann\n0,1,0,\"\n1,1,0,\"\n",
        "a,b,c,name\n1,0,1,\"Ann\n0,1,0,\"Ben\"\n1,1,0,Cy\n",
        "a,b,c,name\n1,0,1,bolt 5\"\n0,1,0,bolt 6\"\n1,1,0,Cy\n",
        "# Say,\"when\na,b,c\n1,0,1\n0,1,0\n1,1,0\n# now\"\n",
    ]);
}

#[test]
fn no_comment_starts_within_quotes() {
    let text = "a,b,\"Gate 3 // 4\",name\n1,0,1,\"Bus 7 # 2\"\n0,1,0,\"Ben\"\n1,1,0,Cy\n";
    assert_all_read(&[text, "\"p\",1,0,1 # \"first\"\n\"q\",0,1,0\n\"r\",1,1,0 // 5\"\n"]);
    let document = Document::parse(text).unwrap();
    assert_eq!(document.column_label(2), "Gate 3 // 4");
    assert_eq!(document.row_name(0), Some("Bus 7 # 2"));
}

#[test]
fn brackets() {
    assert_all_read(&[
        "[[1,0,1],[0,1,0],[1,1,0]]",
        "[[1, 0, 1],\n [0, 1, 0],\n [1, 1, 0]]\n",
        "[[1 0 1]\n [0 1\n  0]\n [1 1 0]]\n",
        "[[ True False  True]\n [False  True False]\n [ True  True False]]\n",
        "array([[1., 0., 1.],\n       [0., 1., 0.],\n       [1., 1., 0.]], dtype=float32)\n",
        "import numpy as np\nm = np.array([\n  [1, 0, 1],  # first\n  [0, 1, 0],\n  [1, 1, 0],\n])\n",
        "{{1, 0, 1}, /*/ {1, 1, 1}, /*/ {0, 1, 0}, /**/ {1, 1, 0}}",
        "[1, 0, 1]\n[0, 1, 0]\n[1, 1, 0]\n",
        "((1, 0, 1), (0, 1, 0), (1, 1, 0))",
        "/* Three\n rows */\nint m[][3] = {\n {1, 0, 1}, // first\n {0, 1, 0},\n {1, 1, 0}\n};\n",
        "[array([1, 0, 1]), array([0, 1, 0]), array([1, 1, 0], dtype=int8)]",
        "[[np.int64(1), np.int64(0), np.True_], [np.False_, 1, 0], ['1', '1', '0']]",
        ">>> print(m)\n[[1 0 1]\n [0 1 0]\n [1 1 0]]\n",
        "Out[3]: array([[1, 0, 1], [0, 1, 0], [1, 1, 0]])",
        "Shifts (3x3):\n[[1 0 1]\n [0 1 0]\n [1 1 0]]\n",
        "m: list[list[int]] = [[1, 0, 1], [0, 1, 0], [1, 1, 0]]",
        "// Shifts\nconst int n = 3;\nint m[n][n] = {{1, 0, 1}, {0, 1, 0}, {1, 1, 0}};\n",
        "A = [1 0 1; 0 1 0; 1 1 0];",
        "A = [1 0 1\n     0 1 0\n     1 1 0];\n",
        "A = [\n  1, 0, 1\n  0, 1, 0\n  1, 1, 0\n]\n",
        "[1 0 1\n 0 1 0; 1 1 0;\n]\n",
        "[1 0\n 1]\n[0 1\n 0]\n[1 1\n 0]\n",
    ]);
}

#[test]
fn a_column_of_costs() {
    for text in [
        "a,b,cost\n1,1,9\n0,1,2\n1,0,3\n",
        "row;Cost;a;b\np;9;1;1\nq;2.0;;1\nr;3;1;\n",
        "a,b,cost\n1,1,1.200000000000000000e+01\n0,1,2.000000000000000000e+00\n1,0,3e+00\n",
        "id,name,a,b,cost\n5,p,1,1,9\n6,q,,1,2\n7,r,1,,3\n",
    ] {
        let matrix = Document::parse(text).unwrap().into_matrix();
        let (cheapest, _) = matrix.search().cheapest();
        assert_eq!((cheapest[0].cost, &cheapest[0].rows[..]), (5, &[1, 2][..]), "{text:?}");
    }
}

/// Asserts the decimal places of a table's costs, and each row's cost in those units.
#[track_caller]
fn assert_costs(text: &str, decimals: u32, expected: &[u128]) {
    let document = Document::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let matrix = document.matrix();
    let costs: Vec<u128> = (0..matrix.rows()).flat_map(|row| matrix.cost(&[row])).collect();
    assert_eq!((document.cost_decimals(), &costs[..]), (decimals, expected), "{text:?}");
    assert_eq!(document.warnings(), [], "{text:?}");
}

#[test]
fn costs_as_people_save_them() {
    for (first, second, decimals, costs) in [
        ("12.0", "3.00", 0, [12, 3]),
        ("12.50", ".25", 2, [1250, 25]),
        ("12,50", "3", 1, [125, 30]),
        ("1.250000000000000000e+01", "1e-05", 5, [1_250_000, 1]),
        ("1.230000000000000071e+01", "1.000000000000000056e-01", 1, [123, 1]),
        ("1.152921504606846976e+18", "2", 0, [1 << 60, 2]),
        ("1,25E+01", "2", 1, [125, 20]),
        ("0.30000000000000004", "2", 17, [30_000_000_000_000_004, 200_000_000_000_000_000]),
        ("$12.50", "$ 3", 1, [125, 30]),
        ("12,50\u{a0}€", "0", 1, [125, 0]),
        ("CHF 1'200.50", "CHF 3", 1, [12005, 30]),
        ("1,200.50", "1,200", 1, [12005, 12000]),
        ("1.250", "2,5", 1, [12500, 25]),
        ("1.250", "2.5", 2, [125, 250]),
        ("1.250", "0.125", 3, [1250, 125]),
        ("1.250", "1.000.000", 0, [1250, 1_000_000]),
        ("1 200", "1\u{202f}200,125", 3, [1_200_000, 1_200_125]),
    ] {
        for text in [
            format!("who;a;b;cost\nAnn;1;0;{first}\nBen;0;1;{second}\n"),
            format!("cost\ta\tb\n{first}\t1\t0\n{second}\t0\t1\n"),
            format!("who,a,b,cost\nAnn,1,,\"{first}\"\nBen,,1,\"{second}\"\n"),
        ] {
            assert_costs(&text, decimals, &costs);
        }
    }
}

#[test]
fn a_decimal_comma_beside_a_0_or_a_1_is_no_separator() {
    for text in [
        "who;a;b;cost\nAnn;1;0;2,5\nBen;0;1;3,0\n",
        "a\tb\tcost\n1\t0\t2,5\n0\t1\t3,0\n",
        "who a b cost\nAnn 1 0 2,5\nBen 0 1 3,0\n",
        "who;a, or b;c;Cost (€)\nAnn;1;;2,5\nBen;;1;3,0\n",
    ] {
        assert_costs(text, 1, &[25, 30]);
    }
    assert_costs("cost;name;a\n2,5;Ann;1\n0,5;Ben;1\n", 1, &[25, 5]);
}

#[test]
fn the_heading_of_the_costs_may_have_a_unit() {
    for heading in ["Cost ($)", "cost (EUR)", "Costs [h]", "cost in €", "cost_usd"] {
        assert_costs(&format!("who,a,b,{heading}\nAnn,1,0,2.5\nBen,0,1,1\n"), 1, &[25, 10]);
        let bits = format!("a,{heading}\n1,0\n0,1\n");
        assert_eq!(ones(&Document::parse(&bits).unwrap()), [[0], [1]], "{bits:?}");
    }
    assert!(Document::parse("a,b,cost centre\n1,0,12\n0,1,13\n").is_err());
}

#[test]
fn a_column_of_bits_is_covered_whatever_its_heading() {
    for heading in ["no", "id", "set", "row"] {
        let text = format!("{heading},b\n0,1\n1,1\n");
        let document = Document::parse(&text).unwrap();
        assert_eq!(ones(&document), [&[1][..], &[0, 1]], "{text:?}");
        assert!(document.warnings()[0].message().contains("could number the rows"));
    }
}

#[test]
fn a_second_reading_gets_a_warning() {
    for (text, rows, words) in [
        ("0 1\n1 0\n", 1, "--input table"),
        ("1,1\n", 0, "--input table"),
        ("# From numpy.\n0 1\n1 0\n", 2, "--input dlx"),
        ("a,b,cost\n1,0,1\n0,1,1\n", 2, "read as the costs"),
        ("w,a,b\n5,1,0\n3,0,1\n", 2, "names of the rows"),
        ("Cost (band),a,b\nlow,1,0\nhigh,0,1\n", 2, "names of the rows"),
        ("who,9:30|Mon,2|Tue\nAnn,1,1\n", 1, "read as a name"),
        ("piece,0,1\np,1,0\n", 2, "header or a row"),
        ("0,1\nTrue,False\n", 1, "header or a row"),
        ("1,0,1\n0,1,\n", 2, "empty cell"),
        ("1,,\n,1,\n", 2, "empty in every row"),
        ("a b c d\n1 0 1\n0 1 0\n", 2, "title"),
        ("Week,1,\na,b,c\n1,0,1\n0,1,0\n", 2, "title"),
        ("Table 1\na b\n1 0\n0 1\n", 2, "title"),
        ("who,a,b\n#Ann,1,0\nBen,0,1\nCy,1,0\n", 3, "read as a row"),
        ("who a b\nBen 0 1\n//Ann 1 0\n", 2, "read as a row"),
        ("#Ann 1 0\nBen 0 1\n", 2, "read as a row"),
        ("who,a,b\n|Ann,1,0\nBen,0,1\n", 2, "read as a row"),
        ("who,a,b\n# 1,1,0\n# 2,0,1\nCy,1,0\n", 1, "read as a comment"),
        ("# 1,1,0\nBen,0,1\nCy,1,0\n", 2, "read as a comment"),
        ("who,a,b\n# 1,1,0\n# 2,0,1\n", 0, "no row follows"),
        ("[1 0 1\n 0 1 0]\n", 2, "each line"),
        ("m = f(x)\n", 0, "no row follows"),
        ("2\n0 1\n1 0\n", 2, "column numbers"),
        (",a,b\np,1,0\nq,0,1\nTotal,1,1\n", 3, "sums"),
        ("< p q >\np q\n", 1, "miniexact"),
    ] {
        let document = Document::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(document.matrix().rows(), rows, "{text:?}");
        let warnings = document.warnings();
        assert!(warnings.iter().any(|w| w.to_string().contains(words)), "{text:?}: {warnings:?}");
    }
}

#[test]
fn spaces_do_not_mark_an_empty_cell() {
    for (text, row, words) in [
        ("     Mon  Tue\nAnn  1\nBen       1\n", "Ann  1", "below `Tue`"),
        ("     Mon  Tue\nAnn  1\nBen  1\n", "Ann  1", "below `Tue`"),
        ("   A  B  C\nx  1     1\ny     1  1\nz  1  1   \n", "x  1     1", "below `B`"),
        ("   A  B  C\nx  1  0\ny     0  1\n", "x  1  0", "below `C`"),
        (
            "who  Mon  Tue  Wed\nZoë   1\nBen        1\nCy              1\n",
            "Zoë   1",
            "below `Tue`",
        ),
        ("a b c\n1 1 1\n  1\n", "1", "below `a`"),
        ("1   1\n  1 1\n1 1\n", "1 1", "not below"),
        ("Ann  1\nBen     1\n", "Ben     1", "not below"),
    ] {
        let error = Document::parse(text).expect_err(text);
        assert_eq!(&text[error.span()], row, "{text:?}: {error}");
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
    for text in [
        "1 1\n 1  1\n",
        "Ann 1 1\nBeatrice 1 1\n",
        "Ann       1 1\nBeatrice  1 1\n",
        "who early late\nAnn 1 1\nBeatrice 1 1\n",
        "     early  late\nAnn      1     1\nBen      1     1\n",
    ] {
        assert_eq!(ones(&Document::parse(text).expect(text)), [[0, 1], [0, 1]], "{text:?}");
    }
}

#[test]
fn errors_point_at_their_cause() {
    for (text, place, words) in [
        ("1,0,1\n0,2,0\n", "2", "not 0 or 1"),
        ("1,O,1\n0,1,0\n", "O", "not 0 or 1"),
        ("l,0,1\n0,1,0\n1,1,0\n", "l", "not 0 or 1"),
        ("a,b,c\n1,0,1\nO,1,0\n", "O", "not 0 or 1"),
        ("a,b\nx,\n,x\n", "x", "not 0 or 1"),
        ("who,a,b\nAnn,x,\nBen,,x\n", "x", "not 0 or 1"),
        ("who\ta\tb\nAnn\tYes\tNo\nBen\tNo\tYes\n", "Yes", "1 for yes"),
        ("a,a a,b\na,a b,b\n", "b,b", "no column"),
        ("who,a,b\nAnn,1,0\nBen,0,1\n,2,1\n", ",2,1", "no name"),
        ("1,0,1\n0,1\n", "0,1", "2 fields, not 3"),
        ("1,0\n0,1,1\n", "0,1,1", "3 fields, not 2"),
        ("a,b\n1,0,1\n0,1,0\n1,1,0\n", "a,b", "2 fields, not 3"),
        ("1,0,1\n1\n", "1,0,1", "not 0 or 1"),
        ("110\n01\n", "01", "2 fields, not 3"),
        ("4 3\n1 0 1\n0 1 0\n1 1 0\n", "4", "size"),
        ("a,cost\n1,1.23E+15\n", "1.23E+15", "not a cost"),
        ("a,cost\n1,1.000\n1,7\n", "1.000", "decimals or thousands"),
        ("a,cost\n1,\"$1,200\"\n", "$1,200", "decimals or thousands"),
        ("a;cost\n1;1,250\n1;1.250\n", "1,250", "decimals or thousands"),
        ("a;cost\n1;2.5\n1;3,5\n", "3,5", "`2.5` needs a point"),
        ("a;cost\n1;$2\n1;3 €\n", "3 €", "one currency"),
        ("a;cost\n1;12k\n", "12k", "not a cost"),
        ("a;cost\n1;kr.12\n", "kr.12", "not a cost"),
        ("who,a,cost\nAnn,1,12,50\nBen,1,3,25\n", "12", "double quotes"),
        ("a;cost\n1;5%\n", "5%", "not a cost"),
        ("a;cost\n1;1,20,5\n", "1,20,5", "not a cost"),
        ("a;cost\n1;12 50\n", "12 50", "not a cost"),
        ("a,cost\n1,NaN\n", "NaN", "not a cost"),
        ("a,cost\n1,-2.5\n", "-2.5", "negative"),
        ("a,cost\n1,-$2.50\n", "-$2.50", "negative"),
        ("a,cost\n1,$-2.50\n", "$-2.50", "negative"),
        ("a,cost\n1,2\n1,\n", "", "empty"),
        ("a,cost\n1,0.30000000000000004\n1,1200\n", "1200", "round the costs"),
        ("a,b,cost\n1,0,3\n0,1,12,50\n", "0,1,12,50", "double quotes"),
        ("   0  1  ...  9\n0  1  0  ...  1\n", "...", "left out"),
        ("[[1 0 ... 0 1]\n [0 1 ... 1 0]]\n", "...", "left out"),
        ("[[1, 0],\n ...,\n [0, 1]]\n", "...", "left out"),
        ("[[0,1],[2]]", "2", "sparse"),
        ("[[1,0],[1]]", "[1]", "1 field, not 2"),
        ("[[1,0],[0,1]", "", "ends before"),
        ("m = [1, 0,\n 0, 1]", "[", "one list"),
        ("A = [1 0 1\n 0 1]", "0 1", "2 fields, not 3"),
        ("[1,0,0,1]", "[", "one list"),
        ("np.array([[1,0],[1,1]]).T", ".T", "not part"),
        ("[[1,0],[0,1]]\n[[1,1]]\n", "[", "not part"),
        ("int m[2][3] = {{1, 0}, {0, 1}};", "3", "size"),
    ] {
        let error = Document::parse(text).expect_err(text);
        assert_eq!(&text[error.span()], place, "{text:?}: {error}");
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
}

#[test]
fn a_first_column_of_amounts_holds_the_costs() {
    for text in ["Cost ($),a,b\n5.5,1,0\n6.5,0,1\n", "Cost ($),a,b\n$5.50,1,0\n$6.50,0,1\n"] {
        let document = Document::parse(text).unwrap();
        assert_eq!(document.matrix().cost(&[0, 1]), Some(120), "{text}");
        assert!(document.warnings().is_empty(), "{text}");
    }
}

#[test]
fn an_open_bound_in_a_heading_gives_every_heading_its_bounds() {
    let document = Document::parse("who,1:|Mon early,2|Tue,Wed\nAnn,1,1,0\nBob,1,1,1\n").unwrap();
    assert_eq!(Vec::from_iter(document.matrix().solutions()), [[0, 1]]);
    assert_eq!(document.column_label(0), "Mon early");
    assert!(document.warnings().is_empty());

    let error = Document::parse_table("who,1:|Mon,3:2|Tue\nAnn,1,1\n").unwrap_err();
    assert!(error.message().contains("upper bound"), "{error}");
}

#[test]
fn a_slip_in_a_first_column_of_amounts_is_an_error() {
    let error = Document::parse("Cost ($),a,b\n5.5,1,0\nn/a,0,1\n").unwrap_err();
    assert!(error.message().contains("`n/a`"), "{error}");
}

#[test]
fn different_words_name_the_rows_from_any_column() {
    let document = Document::parse("cost,a,b,duty\n2,1,0,Ann\n3,0,1,Ben\n9,1,1,Cy\n").unwrap();
    assert_eq!(document.row_name(2), Some("Cy"));
    assert_eq!(document.matrix().columns(), 2);
    assert!(Document::parse_table("a,b,c\n1,0,yes\n0,1,no\n1,1,no\n").is_err());
}
