"""The commands for logic grids give what `grizzly` does."""

import json

import pytest
from common import FIXTURES, assert_fields, assert_same, printed, records
from dlx_tools import InputError, InputWarning, NoSolution, grid

BAKERY = FIXTURES / "bakery.gr"
UNIQUE = [(FIXTURES / name).read_text() for name in ["zebra.gr", "bakery.gr", "allotments.txt"]]
SEVERAL = "a b c\nx y z\n%%\n= a x\n"
NONE = "a b\nx y\n%%\n= a x\n= b x\n"


@pytest.mark.parametrize("puzzle", [*UNIQUE, SEVERAL, NONE])
def test_the_solutions_and_reports_are_the_tools(puzzle):
    expected = [record["solution"] for record in records("grizzly", stdin=puzzle)]
    assert list(grid.solutions(puzzle)) == expected
    assert grid.count(puzzle) == len(expected)
    assert_same(grid.explain(puzzle), "grizzly", "-v", stdin=puzzle)
    assert_same(grid.hint(puzzle), "grizzly", "hint", stdin=puzzle)
    assert_same(grid.hint(puzzle, step=True), "grizzly", "hint", "--step", stdin=puzzle)
    assert_same(grid.check(puzzle), "grizzly", "check", stdin=puzzle)
    assert_same(grid.translate(puzzle), "grizzly", "translate", stdin=puzzle)
    assert_fields(grid.rate(puzzle), *records("grizzly", "rate", stdin=puzzle))


@pytest.mark.parametrize("puzzle", UNIQUE)
def test_the_documents_are_the_tools(puzzle):
    assert grid.explain(puzzle).to_html() == printed("grizzly", "-v", "--format=html", stdin=puzzle)
    assert grid.hint(puzzle).to_html() == printed("grizzly", "hint", "--format=html", stdin=puzzle)
    assert grid.solve(puzzle).to_svg() == printed("grizzly", "--format=svg", stdin=puzzle)
    booklet = printed("grizzly", "draw", "--solutions", stdin=puzzle)
    assert grid.draw(puzzle, solutions=True) == booklet
    assert grid.matrix(puzzle).count() == 1


def test_the_solution_is_a_list_of_columns():
    solution = grid.solve("who: Ann Ben\nwhat: harp oboe\n%%\n= Ann oboe")
    assert isinstance(solution, list)
    assert solution == [["Ann", "oboe"], ["Ben", "harp"]]
    assert solution.names == ["who", "what"]


def test_no_solution_is_an_exception_and_several_a_warning():
    with pytest.raises(NoSolution):
        grid.solve(NONE)
    with pytest.warns(InputWarning, match="first of several solutions$"):
        grid.solve(SEVERAL)
    with pytest.warns(InputWarning, match="several solutions: .* how each sentence was read"):
        grid.solve("Names: Ann, Ben, Cy\nPets: cat, dog, eel\n1. Ann has the dog.")


def test_why_is_the_tools():
    assert_same(grid.why(UNIQUE[0], "zebra"), "grizzly", "why", "zebra", stdin=UNIQUE[0])
    assert_same(grid.why(SEVERAL, "y"), "grizzly", "why", "y", stdin=SEVERAL)
    with pytest.raises(InputError, match="did you mean `zebra`"):
        grid.why(UNIQUE[0], "zebr")


def test_a_hint_on_progress_is_the_tools():
    progress = FIXTURES / "bakery-progress.txt"
    assert_same(grid.hint(BAKERY, progress), "grizzly", "hint", BAKERY, "--answer", progress)
    assert grid.hint(SEVERAL, [["a", "y"]]).status == "wrong match"
    assert grid.hint(SEVERAL, "a != x").pair == ("a", "x")


def test_the_findings_are_the_tools():
    answers = FIXTURES / "bakery-answers.txt"
    findings = [grid.verify(BAKERY, answer) for answer in answers.read_text().split("\n\n")]
    assert_fields(findings, records("grizzly", "verify", BAKERY, "--answer", answers))


def test_a_reply_may_have_prose_round_one_answer():
    [new] = grid.generate(seed=2)
    right = json.dumps(new.solution)
    assert grid.verify(new, new.solution)
    assert grid.verify(new, f"Let me think.\n\nSo:\n```json\n{right}\n```\n")
    assert grid.verify(new, json.dumps({"solution": new.solution}))
    assert grid.verify(new, f"{right}\n\nOr else:\n\n{right}").status == "invalid"
    assert grid.verify(new, "I give up.").status == "invalid"
    assert grid.verify(new, float("nan")).status == "invalid"


def test_no_answer_is_never_the_puzzles_own_solution():
    [new] = grid.generate(seed=2)
    assert grid.verify(json.dumps(new.to_dict()), None).status == "incomplete"


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"n": 4, "level": "easy,hard"}, ["-n4", "--level=easy,hard"]),
        ({"rows": 3, "columns": 5, "clues": "=!<"}, ["--rows=3", "--columns=5", "--clues==!<"]),
        ({"level": "expert"}, ["--level=expert"]),
        ({"like": BAKERY}, [BAKERY]),
    ],
)
def test_new_puzzles_are_the_tools(options, flags):
    puzzles = grid.generate(seed=1, **options)
    assert_fields(puzzles, records("grizzly", "generate", "--seed=1", *flags))
    assert [grid.solve(new) for new in puzzles] == [new.solution for new in puzzles]


def test_a_file_of_several_is_read_apart_and_not_solved_as_one():
    lines = printed("grizzly", "generate", "-n2", "--seed=1", "--json")
    assert grid.read(lines) == [json.loads(line)["puzzle"] for line in lines.splitlines()]
    assert [grid.count(it) for it in grid.read(f"{SEVERAL}\n{NONE}")] == [2, 0]
    assert grid.draw(lines) == printed("grizzly", "draw", stdin=lines)
    *good, bad = grid.read(lines + '{"puzzle": "a b"}')
    assert len(good) == 2
    with pytest.raises(InputError):
        grid.solve(bad)
    with pytest.raises(InputError, match="<text>:6: a second puzzle starts here"):
        grid.solve(f"{SEVERAL}\n{NONE}")
