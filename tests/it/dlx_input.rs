//! What `dlx` answers to problems as other programs and people write them.

use predicates::str::contains;

use crate::run::run;

#[test]
fn each_way_of_writing_a_problem_gets_its_count() {
    for (text, count) in [
        ("// Two ways to cover.\na b\na\nb\na b\n", 2),
        ("# Two ways to cover.\na b\na\nb\na b\n", 2),
        ("a b | x\na x::\nb x::\n", 1),
        ("[[1, 0, 1],\n [0, 1, 0],\n [1, 1, 0],\n [0, 0, 1]]\n", 2),
        ("[[1,0,1],[0,1,0],[1,1,0],[0,0,1]]\n", 2),
        ("3\n1 0 1\n0 1 0\n1 1 0\n0 0 1\n", 2),
        ("1100\n0011\n1001\n0110\n0100\n", 2),
        (",0,1\n0,1,0\n1,0,1\n", 1),
        ("row,A,B\nr1,1,0\nr2,0,1\n", 1),
        ("My matrix,,\nA,B,C\n1,0,1\n0,1,0\n", 1),
        ("A,B,C\n1,,1\n,1,\n", 1),
    ] {
        run("dlx --count", text).success().stdout(format!("{count}\n")).stderr("");
    }
}

#[test]
fn a_text_that_is_valid_both_ways_names_the_flag_that_settles_it() {
    for (text, code_as_knuths) in [("1 0\n0 1\n", 0), ("1,1,1\n", 1)] {
        run("dlx --count", text).code(code_as_knuths).stderr(contains("--input table"));
        run("dlx --count --input table", text).success().stdout("1\n").stderr("");
    }
}

#[test]
fn another_format_gets_its_name_and_no_count() {
    for (text, name) in [
        ("< x y z >\nx z;\ny;\nx y;\nz;\n", "miniexact"),
        ("p xc 3 0\n1 3 0\n2 0\n1 2 0\n3 0\n", "DIMACS"),
        ("NAME tiny\nROWS\n N cost\n E a\nCOLUMNS\n x cost 1 a 1\nRHS\n rhs a 1\nENDATA\n", "MPS"),
        ("4\n0 1\n2 3\n0 3\n1 2\n1\n", "sparse"),
    ] {
        run("dlx --count", text).code(2).stdout("").stderr(contains(name));
    }
}
