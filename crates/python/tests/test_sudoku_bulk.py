"""Many sudokus at a time give what `suds batch` and `suds rate` do."""

import random

import numpy
import pandas
import pytest
from common import CLASHING, FIXTURES, PLATINUM, PLATINUM_SOLVED, TWO_WAYS, records
from dlx_tools import InputError, sudoku


def damaged(rng, solution):
    """A puzzle with one solution, several or none."""
    cells = [digit if rng.random() < 0.45 else "0" for digit in solution]
    if rng.random() < 0.3:
        cells[rng.randrange(len(cells))] = rng.choice(solution)
    return "".join(cells)


@pytest.fixture(scope="module")
def puzzles():
    rng = random.Random(1)
    solutions = [new.solution for new in sudoku.generate(20, seed=1, level="easy")]
    return [damaged(rng, rng.choice(solutions)) for _ in range(5003)]


def as_array(lines):
    return numpy.array([[int(cell) for cell in line] for line in lines])


@pytest.mark.parametrize("threads", [1, 3])
def test_a_list_or_an_array_has_the_tools_verdicts(puzzles, threads):
    expected = records("suds", "batch", stdin="\n".join(puzzles))
    statuses = [record["status"] for record in expected]
    solutions = [record["solution"] for record in expected]
    assert set(statuses) == {"unique", "multiple", "none"}
    assert sudoku.solve_all(puzzles, threads=threads) == solutions
    assert sudoku.batch(puzzles, threads=threads).statuses == statuses

    grids = as_array(puzzles).reshape(-1, 9, 9)
    solved = as_array(solution or "0" * 81 for solution in solutions).reshape(-1, 9, 9)
    batch = sudoku.batch(grids, threads=threads)
    assert batch.statuses == statuses
    assert numpy.array_equal(batch.solutions, solved)


@pytest.mark.parametrize("kind", [tuple, iter, numpy.array, pandas.Series, "\n".join])
def test_any_collection_of_strings_will_do(kind):
    assert sudoku.solve_all(kind([PLATINUM, CLASHING])) == [PLATINUM_SOLVED, None]


def test_each_item_is_one_puzzle_in_any_layout():
    killer = (FIXTURES / "killer.sud").read_text()
    rows = "\r\n".join(PLATINUM[start : start + 9] for start in range(0, 81, 9))
    texts = [PLATINUM + "\n", killer, "\ufeff" + rows, "..1..4...3.....2", PLATINUM_SOLVED]
    assert sudoku.solve_all(texts) == [sudoku.solve(text) for text in texts]
    # In a file, a solution below its puzzle is no puzzle of its own.
    assert sudoku.solve_all([PLATINUM, PLATINUM_SOLVED]) == [PLATINUM_SOLVED] * 2


def test_new_puzzles_keep_their_rules():
    new = sudoku.generate(3, seed=1, size=6, variants="x", level="easy")
    assert sudoku.solve_all(new) == [it.solution for it in new]


@pytest.mark.parametrize("dtype", [numpy.uint8, numpy.int64, numpy.float32])
def test_an_array_keeps_its_shape_and_is_not_changed(dtype):
    grids = as_array([PLATINUM.replace(".", "0")] * 4).astype(dtype)
    solved = as_array([PLATINUM_SOLVED] * 4)
    assert numpy.array_equal(sudoku.solve_all(grids), solved)
    turned = grids.reshape(4, 9, 9).transpose(0, 2, 1)[::2]
    assert numpy.array_equal(
        sudoku.solve_all(turned), solved.reshape(4, 9, 9).transpose(0, 2, 1)[::2]
    )
    assert grids[0, 0] == 0
    assert sudoku.solve_all(grids).flags.writeable


@pytest.mark.parametrize("side", [4, 6, 12, 16])
def test_an_array_of_any_size_keeps_its_digits(side):
    [solved] = sudoku.solve_all(numpy.zeros((1, side, side), int))
    assert (numpy.sort(solved) == numpy.arange(1, side + 1)).all()
    for missing in [1, side]:
        assert (sudoku.solve_all(numpy.where(solved == missing, 0, solved)[None]) == solved).all()


def test_variants_hold_for_lines_and_arrays_too():
    assert sudoku.solve_all([PLATINUM], variants="x") == [None]
    assert not sudoku.solve_all(as_array([PLATINUM.replace(".", "0")]), variants="x").any()


def test_no_puzzles_have_no_solutions():
    assert sudoku.solve_all([]) == []
    assert sudoku.solve_all(numpy.zeros((0, 9, 9), int)).shape == (0, 9, 9)


def test_a_bad_puzzle_is_named_by_its_index(puzzles):
    spoilt = [
        *puzzles,
        PLATINUM[:-1],
        "",
        f"{PLATINUM}\n{TWO_WAYS}",
        "\x07" + PLATINUM[1:],
        PLATINUM,
    ]
    with pytest.raises(InputError, match="^puzzle 5003: found 80 cells"):
        sudoku.solve_all(spoilt)
    batch = sudoku.batch(spoilt)
    assert list(batch.errors) == [5003, 5004, 5005, 5006]
    assert batch.statuses[5003:] == ["invalid"] * 4 + ["unique"]
    assert batch.solutions[5003:] == [None] * 4 + [PLATINUM_SOLVED]


def test_items_of_any_kind_may_stand_in_any_order():
    grid = as_array([PLATINUM.replace(".", "0")]).reshape(9, 9)
    good = [PLATINUM, grid, FIXTURES / "platinum.sud"]
    bad = [None, float("nan"), pandas.NA, "\ud800", PLATINUM[:40] + "\x1b" + PLATINUM[40:]]
    statuses = ["unique"] * len(good) + ["invalid"] * len(bad)
    assert sudoku.batch([*good, *bad]).statuses == statuses
    assert sudoku.batch(reversed([*good, *bad])).statuses == statuses[::-1]


def test_a_masked_cell_is_a_blank():
    grids = numpy.ma.masked_less(as_array([PLATINUM_SOLVED]), 3)
    assert sudoku.batch(grids).statuses == ["multiple"]


def test_a_number_of_two_digits_is_not_taken_for_pencil_marks():
    grids = numpy.zeros((1, 16, 16), int)
    grids[0, 0, 0] = 12
    assert sudoku.solve_all(grids)[0, 0, 0] == 12


def test_a_bad_line_of_a_file_is_named_by_its_number():
    with pytest.raises(InputError, match="^<text>:2: found 80 cells"):
        sudoku.solve_all(f"{PLATINUM}\n{PLATINUM[:-1]}\n{TWO_WAYS}")


@pytest.mark.parametrize("value", [10, -1, 257, 1.5, float("nan")])
def test_a_cell_that_is_no_digit_is_refused(value):
    grids = numpy.zeros((3, 9, 9), type(value))
    grids[2, 4, 4] = value
    with pytest.raises(InputError, match=f"puzzle 2: a cell holds {value}, and not a digit"):
        sudoku.solve_all(grids)
    assert sudoku.batch(grids).statuses == ["multiple", "multiple", "invalid"]


@pytest.mark.parametrize("shape", [(9, 9), (2, 9, 8), (2, 27, 3), (1, 30, 30), (2, 0)])
def test_an_array_of_another_shape_is_refused(shape):
    with pytest.raises(InputError, match="expected a shape such as"):
        sudoku.solve_all(numpy.zeros(shape, int))


def test_the_ratings_are_the_tools(puzzles):
    ratings = sudoku.rate_all(puzzles[:100], threads=2)
    expected = records("suds", "rate", stdin="\n".join(puzzles[:100]))
    assert [rating.to_dict() for rating in ratings] == expected


def test_a_file_is_read_into_whole_puzzles():
    killer = (FIXTURES / "killer.sud").read_text() + "." * 81
    first, second = sudoku.read(f"{PLATINUM}\n\n{killer}")
    assert first == PLATINUM
    assert sudoku.solve(second) == sudoku.solve(killer)
    table = f"quizzes,solutions\n{PLATINUM},{PLATINUM_SOLVED}\n"
    assert sudoku.read(table) == [PLATINUM]
