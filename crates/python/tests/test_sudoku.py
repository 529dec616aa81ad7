"""The commands for one sudoku give what `suds` does."""

import json

import numpy
import pandas
import pytest
from common import (
    CLASHING,
    FIXTURES,
    PLATINUM,
    PLATINUM_SOLVED,
    TWO_WAYS,
    assert_fields,
    assert_same,
    printed,
    records,
)
from dlx_tools import InputError, InputWarning, NoSolution, sudoku

UNIQUE = [(FIXTURES / f"{name}.sud").read_text() for name in ["skyscraper", "killer", "lines"]]
ALL = [*UNIQUE, TWO_WAYS, CLASHING, (FIXTURES / "mistyped-cage.sud").read_text()]
ROWS = [[int(PLATINUM.replace(".", "0")[9 * row + it]) for it in range(9)] for row in range(9)]


@pytest.mark.parametrize("puzzle", ALL)
def test_the_solutions_are_the_tools(puzzle):
    expected = [record["solution"] for record in records("suds", stdin=puzzle)]
    assert list(sudoku.solutions(puzzle)) == expected
    assert sudoku.count(puzzle) == len(expected)


@pytest.mark.parametrize("puzzle", ALL)
def test_the_reports_are_the_tools(puzzle):
    assert_same(sudoku.explain(puzzle), "suds", "-v", stdin=puzzle)
    assert_same(sudoku.hint(puzzle), "suds", "hint", stdin=puzzle)
    assert_same(sudoku.hint(puzzle, step=True), "suds", "hint", "--step", stdin=puzzle)
    assert_same(sudoku.check(puzzle), "suds", "check", stdin=puzzle)
    assert_same(sudoku.rate(puzzle), "suds", "rate", stdin=puzzle)


def test_nested_suppositions_are_the_tools():
    assert_same(sudoku.explain(PLATINUM, unfold=True), "suds", "-vv", PLATINUM)


@pytest.mark.parametrize("puzzle", UNIQUE)
def test_the_documents_are_the_tools(puzzle):
    assert sudoku.explain(puzzle).to_html() == printed("suds", "-v", "--format=html", stdin=puzzle)
    assert sudoku.hint(puzzle).to_html() == printed("suds", "hint", "--format=html", stdin=puzzle)
    assert [sudoku.link(puzzle)] == printed("suds", "--format=link", stdin=puzzle).split()
    assert list(sudoku.matrix(puzzle).covers()) == [
        record["solution"]
        for record in records("dlx", stdin=printed("suds", "--emit-dlx", stdin=puzzle))
    ]


@pytest.mark.parametrize("format", ["html", "svg"])
def test_a_booklet_is_the_tools(format):
    three = FIXTURES / "three.txt"
    booklet = sudoku.draw(sudoku.read(three), format=format, title="<Friday>", solutions=True)
    flags = ["--format", format, "--title=<Friday>", "--solutions"]
    assert booklet == printed("suds", "draw", three, *flags)
    assert sudoku.draw(three, format=format, title="<Friday>", solutions=True) == booklet


def test_a_booklet_takes_cells_too():
    assert sudoku.draw(ROWS) == sudoku.draw(numpy.array(ROWS)) == sudoku.draw(PLATINUM)
    assert sudoku.draw([ROWS, ROWS]) == sudoku.draw([PLATINUM, ROWS]) == sudoku.draw([PLATINUM] * 2)


@pytest.mark.parametrize(
    "puzzle",
    [
        PLATINUM,
        f" {PLATINUM}\r\n",
        ROWS,
        numpy.array(ROWS),
        pandas.DataFrame(ROWS),
        list(map(numpy.array, ROWS)),
    ],
)
def test_a_puzzle_is_text_or_cells(puzzle):
    assert sudoku.solve(puzzle) == PLATINUM_SOLVED


def test_the_solution_is_one_string():
    solution = sudoku.solve(PLATINUM)
    assert isinstance(solution, str)
    assert json.dumps(solution) == f'"{PLATINUM_SOLVED}"'


def test_no_solution_is_an_exception_and_several_a_warning():
    with pytest.raises(NoSolution, match="r1c1 and r1c2 are both 1"):
        sudoku.solve(CLASHING)
    with pytest.raises(NoSolution, match="r1c1 and r1c2 are both 1"):
        sudoku.matrix(CLASHING)
    with pytest.warns(InputWarning, match="first of several solutions"):
        assert sudoku.solve(TWO_WAYS) == next(sudoku.solutions(TWO_WAYS))


def test_variants_and_boxes_are_the_tools_flags():
    assert sudoku.count("." * 16) == 288
    assert sudoku.count("." * 16, variants="x") == 48
    assert sudoku.count(PLATINUM, variants=["anti-king", "x"]) == 0
    puzzle = "123456" + "." * 30
    tall = printed("suds", "--box=3x2", "-n3", "--format=line", puzzle).split()
    assert list(sudoku.solutions(puzzle, box=(3, 2), limit=3)) == tall
    with pytest.raises(InputError, match="did you mean `anti-king`"):
        sudoku.count(PLATINUM, variants="anti-kong")


ANSWERS = [PLATINUM_SOLVED, "1" + PLATINUM_SOLVED[1:], PLATINUM_SOLVED[:-1] + ".", "12345" * 14]


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_finding_is_the_tools(answer):
    command = ["suds", "verify", PLATINUM, "--answer", "-"]
    assert_same(sudoku.verify(PLATINUM, answer), *command, stdin=answer)


@pytest.mark.parametrize("answer", ANSWERS[:3])
def test_a_hint_on_an_answer_is_the_tools(answer):
    command = ["suds", "hint", PLATINUM, "--answer", "-"]
    assert_same(sudoku.hint(PLATINUM, answer), *command, stdin=answer)


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (f"Here it is:\n\n```\n{PLATINUM_SOLVED}\n```\n\nI hope that helps.", "right"),
        (numpy.array(list(map(int, PLATINUM_SOLVED))).reshape(9, 9), "right"),
        (f"{PLATINUM_SOLVED}\n\nSo it is:\n{PLATINUM_SOLVED}", "right"),
        (pandas.NA, "invalid"),
        ("Cut in two: \ud83d", "invalid"),
        (None, "incomplete"),
        ("\n", "incomplete"),
        ("I give up.", "invalid"),
        (float("nan"), "invalid"),
        (f"{ANSWERS[0]}\n{ANSWERS[1]}", "invalid"),
        (f"{ANSWERS[1]}\n{ANSWERS[0]}", "invalid"),
    ],
)
def test_any_reply_has_a_finding(answer, status):
    finding = sudoku.verify(f"{PLATINUM},{PLATINUM_SOLVED}", answer)
    assert finding.status == status
    assert bool(finding) == (status == "right")


def test_a_hint_refuses_a_bad_answer_or_a_second_one():
    with pytest.raises(InputError, match="<answer>:1"):
        sudoku.hint(PLATINUM, PLATINUM[:-1])
    with pytest.raises(InputError, match="<answer>:2: a second answer"):
        sudoku.hint(PLATINUM, f"{ANSWERS[1]}\n{ANSWERS[2]}")


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"n": 50, "level": ["easy", "hard"]}, "-n50 --level easy,hard"),
        ({"givens": 30, "symmetry": "rotational"}, "--givens 30 --symmetry rotational"),
        ({"technique": "x-wing", "steps": True}, "--technique x-wing --steps"),
        ({"box": "3x2", "level": "easy"}, "--box 3x2 --level easy"),
        ({"variants": "x"}, "--variant x"),
        ({"size": 6, "rules": "killer"}, "--size 6 --rules killer"),
    ],
)
def test_new_puzzles_are_the_tools_and_keep_their_rules(options, flags):
    puzzles = sudoku.generate(seed=1, **options)
    expected = records("suds", "generate", "--seed=1", *flags.split())
    assert [new.to_dict() for new in puzzles] == expected
    for new, record in zip(puzzles, expected, strict=True):
        assert new.givens == record.pop("puzzle")
        assert_fields(new, record)
        assert sudoku.solve(new) == sudoku.solve(new.puzzle) == new.solution


def test_puzzles_differ_without_a_seed():
    assert sudoku.generate() != sudoku.generate()


def test_puzzles_that_cannot_be_set_are_refused():
    with pytest.raises(InputError, match="`harder` is no level; choose from easy, medium"):
        sudoku.generate(level="harder")
    with pytest.raises(InputError, match="no sudoku has size 7"):
        sudoku.generate(size=7)
