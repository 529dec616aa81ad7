"""`Matrix` gives what `dlx` does."""

import contextlib
import copy
import pickle
from decimal import Decimal

import numpy
import pytest
from common import FIXTURES, assert_same, printed, queens, records, run
from dlx_tools import Colored, InputError, InputWarning, Matrix, NoSolution, Timeout

PROBLEMS = [FIXTURES / name for name in ["queens8.dlx", "crews.dlx", "roster.csv"]]
MUTILATED = FIXTURES / "mutilated.dlx"


def solutions(*command, stdin=""):
    return [record["solution"] for record in records("dlx", *command, stdin=stdin)]


@pytest.mark.parametrize("path", PROBLEMS)
def test_a_file_has_the_tools_solutions(path):
    matrix = Matrix.read(path)
    assert list(matrix.covers()) == solutions(path)
    assert matrix.solve() == solutions(path)[0]
    assert [matrix.count()] == records("dlx", "--count", path)
    assert list(matrix.covers(up_to_symmetry=True)) == solutions("--up-to-symmetry", path)
    classes = records("dlx", "--count", "--up-to-symmetry", path)
    assert [matrix.count(up_to_symmetry=True)] == classes
    assert matrix.sample(7, seed=3) == solutions("sample", "-n7", "--seed=3", path)


@pytest.mark.parametrize("path", PROBLEMS)
def test_the_cheapest_are_the_tools(path):
    cheapest = Matrix.read(path).n_cheapest(3)
    expected = records("dlx", "--min-cost", "-n3", path)
    assert [cover.to_dict() for cover in cheapest] == expected
    assert [(it.rows, float(it.cost)) for it in cheapest] == [
        (record["solution"], record["cost"]) for record in expected
    ]


@pytest.mark.parametrize("path", [*PROBLEMS, MUTILATED])
def test_a_check_is_the_tools(path):
    assert_same(Matrix.read(path).check(), "dlx", "check", path)


def test_an_estimate_is_the_tools():
    estimate = Matrix.read(PROBLEMS[0]).estimate(50, seed=4)
    [record] = records("dlx", "estimate", "-n50", "--seed=4", PROBLEMS[0])
    assert vars(estimate.nodes) == record["nodes"]
    assert vars(estimate.solutions) == record["solutions"]


@pytest.mark.parametrize("rows", [[0, 12, 23, 29, 34, 46, 49, 59], [0, 1], [0], [64]])
def test_a_finding_is_the_tools(rows):
    command = ["dlx", "verify", PROBLEMS[0], "--answer", "-"]
    assert_same(Matrix.read(PROBLEMS[0]).verify(rows), *command, stdin=f'{{"solution": {rows}}}')


def test_a_built_matrix_has_the_solutions_of_its_text_in_the_same_order():
    options = [["a", "x:red"], ["a", "b"], ["b", "x:red"], ["b", "x:blue"], ["b"], ["a", "x"]]
    text = "a 1:2|b | x\n" + "\n".join(map(" ".join, options)) + "\n"
    matrix = Matrix(options, ["a", "b"], ["x"], colored=True, bounds={"b": (1, 2)})
    assert matrix.to_text() == text
    assert list(matrix.covers()) == solutions(stdin=text)


def test_control_codes_are_kept_out_of_its_text():
    matrix = Matrix([["a\x1b", "x:\x07"]], secondary=["x"], colored=True)
    assert Matrix.read(matrix.to_text()).items == ("a_", "x")


def test_eight_queens_have_twelve_classes():
    options, diagonals = queens(8)
    assert Matrix(options, secondary=diagonals).count(up_to_symmetry=True) == 12


def test_no_solution_has_the_tools_reason():
    matrix = Matrix.read(MUTILATED)
    assert list(matrix.covers()) == []
    assert matrix.count() == 0
    for ask in [matrix.solve, matrix.cheapest, matrix.sample]:
        with pytest.raises(NoSolution) as raised:
            ask()
        assert run("dlx", MUTILATED).stderr == f"dlx: {MUTILATED}: {raised.value}\n"


def test_a_proof_is_in_the_callers_own_items():
    pigeons = [[("pigeon", pigeon), hole] for pigeon in range(3) for hole in [1, "1"]]
    check = Matrix(pigeons, secondary=[1, "1"]).check()
    assert check.weights == {("pigeon", 0): 1, ("pigeon", 1): 1, ("pigeon", 2): 1, 1: -1, "1": -1}
    assert set(check.conflict) == set(check.weights)


def test_a_finding_names_items_and_colours():
    options = [["a", Colored("x", "red")], ["b", Colored("x", "blue")]]
    finding = Matrix(options, secondary=["x"]).verify([0, 1])
    assert (
        finding.reason == "column `x` has the colour `red` in row 0 and the colour `blue` in row 1"
    )
    assert not finding


@pytest.mark.parametrize(
    ("bound", "expected"), [(2, 6), ((1, 2), 10), ([0, 1], 5), (range(3, 5), 5), ((2, None), 11)]
)
def test_the_forms_of_a_bound(bound, expected):
    assert Matrix([["a"]] * 4, bounds={"a": bound}).count() == expected


@pytest.mark.parametrize(
    ("costs", "total"),
    [
        ([1, 2], 3),
        ([1.0, 2.0], 3),
        ([0.1, 0.2], 0.3),
        ([1e-7, -0.0], 1e-7),
        (numpy.array([0.1, 0.2], numpy.float32), 0.3),
        ([Decimal("0.10"), 2], Decimal("2.1")),
        ([2**64 - 1, 2**64 - 1], 2**65 - 2),
    ],
)
def test_a_total_is_exact_and_of_the_callers_type(costs, total):
    cost = Matrix([["a"], ["b"]], costs=costs).cheapest().cost
    assert cost == total
    assert type(cost) is type(total)


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"costs": [1]}, "there are 2 options, but 1 costs"),
        ({"costs": [1, -2]}, "option 1: `-2` is not a cost: it is negative"),
        ({"costs": [float("nan"), 1]}, "option 0: `NaN` is not a cost"),
        ({"costs": [1, None]}, "option 1: None is not an int, a float or a Decimal"),
        ({"costs": [1 / 3, 10_000]}, "round the costs to fewer places"),
        ({"bounds": {"z": 2}}, "'z' has bounds, but is no item"),
        ({"bounds": {"b": 2}, "secondary": ["b"]}, "'b' is secondary"),
        ({"bounds": {"a": (2, 1)}}, "`a`: the upper bound must be at least 1"),
        ({"bounds": {"a": -1}}, "must be at least 0"),
        ({"bounds": {"a": range(0, 5, 2)}}, "has gaps"),
    ],
)
def test_bad_terms_are_refused(terms, message):
    with pytest.raises(InputError, match=message):
        Matrix([["a"], ["b"]], **terms)


def test_picks_make_a_copy_and_a_clash_names_its_item():
    matrix = Matrix([["a", "b"], ["a"], ["b"]])
    listing = matrix.covers()
    picked = matrix.with_picks([1])
    assert list(picked.covers()) == [[1, 2]]
    assert len(list(listing)) == matrix.count() == 2
    assert repr(picked.without([0])) == "<Matrix of 3 options on 2 items, 1 picked, 1 removed>"
    with pytest.raises(InputError, match="row 0 clashes with picked row 1 in column `a`"):
        picked.with_picks([0])
    with pytest.raises(InputError, match="there is no row 3"):
        matrix.without([3])


def test_a_mask_is_not_taken_for_row_numbers():
    matrix = Matrix([["a"]] * 3)
    for take in [matrix.with_picks, matrix.without, matrix.verify]:
        with pytest.raises(TypeError, match="`row` is a whole number, and not False"):
            take([False, False, True])


def test_a_sample_of_none_is_no_refutation():
    assert Matrix([["a"]]).sample(0) == []


def test_a_check_that_is_cut_short_is_never_returned():
    matrix = Matrix.read(MUTILATED)
    whole = matrix.check()
    for power in range(12):
        with contextlib.suppress(Timeout):
            assert matrix.check(timeout=2**power / 10_000) == whole


def test_a_table_has_its_names():
    matrix = Matrix.read(FIXTURES / "roster.csv")
    names = [matrix.names[row] for row in matrix.cheapest().rows]
    assert names == printed("dlx", "--min-cost", "--format=names", PROBLEMS[2]).splitlines()
    assert Matrix.read("a b | x\nb x:red\na").option(0) == ["b", "x"]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_keeps_everything(duplicate):
    options, diagonals = queens(6)
    built = Matrix(options, secondary=diagonals, costs=[row / 4 for row in range(36)])
    for matrix in [built.with_picks([1]).without([0]), Matrix.read(PROBLEMS[2]).without([0])]:
        assert duplicate(matrix).n_cheapest(5) == matrix.n_cheapest(5)
        assert repr(duplicate(matrix)) == repr(matrix)


def test_a_warning_is_the_tools_and_points_at_the_caller():
    with pytest.warns(InputWarning, match="row 1 has no required column") as warned:
        Matrix.read("a | x\na\nx")
    assert warned[0].filename == __file__
