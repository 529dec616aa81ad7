"""The forms that options take, and the mistakes that would be misread if they were let through."""

import math
import os
import subprocess
import sys

import numpy
import pandas
import pytest
import scipy.sparse
from common import queens
from dlx_tools import Colored, InputError, InputWarning, Matrix, count, covers, covers_bool

TRIPLES = [[1, 4, 7], [1, 4], [4, 5, 7], [3, 5, 6], [2, 3, 6, 7], [2, 7]]
COLOURED = [["p", "x:A"], ["q", "x:A", "y"], ["q", "x:B"], ["p", "x"], ["q"]]


def test_a_cover_is_a_plain_list_of_plain_numbers():
    [cover] = covers(TRIPLES)
    assert cover == [1, 3, 5]
    assert type(cover) is list
    assert {type(row) for row in cover} == {int}


@pytest.mark.parametrize("kind", [tuple, set, frozenset, iter, numpy.array, dict.fromkeys])
def test_an_option_is_any_collection(kind):
    assert list(covers(kind(option) for option in TRIPLES)) == [[1, 3, 5]]


def test_a_string_is_an_option_of_its_letters():
    assert list(covers(["ab", "c", "ac"])) == [[0, 1]]


def test_an_array_of_strings_holds_items():
    assert list(covers(numpy.array([["a", "b"], ["b", "c"], ["c", "d"]]))) == [[0, 2]]


@pytest.mark.parametrize(
    "roles",
    [
        {"primary": ["p", "q"], "secondary": ["x", "y"]},
        {"primary": {"p", "q"}},
        {"secondary": iter("xy")},
    ],
)
def test_either_list_of_items_implies_the_other(roles):
    assert sorted(covers(COLOURED, colored=True, **roles)) == [[0, 1], [0, 4], [3, 4]]


def test_a_colon_is_part_of_a_name_unless_colours_are_asked_for():
    assert count([["9:00"], ["9:30"]]) == 1
    assert count([["9:00", "x:A"], ["9:30", "x:A"]], ["9:00", "9:30"], colored=True) == 1


def test_colours_that_print_alike_stay_apart():
    options = [["a", Colored("x", 1)], ["b", Colored("x", "1")], ["b", Colored("x", 1.0)]]
    assert list(covers(options, secondary=["x"])) == [[0, 2]]


def test_items_that_print_alike_stay_apart():
    assert list(covers([[1], ["1"], ["\ud800"], ["\ud801"]])) == [[0, 1, 2, 3]]


def test_an_item_that_no_option_has_leaves_no_cover():
    assert list(covers([["a"]], primary=["a", "b"])) == []
    assert count(numpy.array([[1, 0]])) == 0


def test_nothing_is_covered_by_nothing():
    assert list(covers([])) == [[]]
    assert list(covers(numpy.zeros((0, 0)))) == [[]]


def test_a_count_has_any_size():
    items = 10_000
    assert count([[item] for item in range(items)] * 3) == 3**items


def test_a_huge_number_of_symmetries_can_be_shown():
    check = Matrix([["a"]] * 200).check()
    assert check.symmetries == math.factorial(200)
    assert "symmetries=<about 7.887e+374>" in repr(check)


def test_a_limit_ends_a_listing_or_a_count():
    options, diagonals = queens(8)
    assert len(list(covers(options, secondary=diagonals, limit=5))) == 5
    assert count(options, secondary=diagonals, limit=numpy.int64(5)) == 5


def test_threads_change_nothing():
    options, diagonals = queens(11)
    alone = list(covers(options, secondary=diagonals, threads=1))
    assert len(alone) == 2680
    assert list(covers(options, secondary=diagonals, threads=3)) == alone


def test_sets_of_strings_give_the_same_order_in_every_run():
    script = (
        "from itertools import combinations; from dlx_tools import covers;"
        "print(list(covers([set(pair) for pair in combinations('abcdef', 2)], set('abcdef'))))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


def test_a_data_frame_has_its_headings_as_items():
    frame = pandas.DataFrame({"a": [1, 0, 1], "b": [0, 1, 1], "x": [True, True, False]})
    matrix = Matrix(frame, secondary=["x"])
    assert matrix.items == ("a", "b", "x")
    assert list(matrix.covers()) == [[2]]


def test_a_sparse_matrix_may_store_a_zero_and_is_left_as_it_was():
    table = scipy.sparse.csr_array(([1, 0, 1], [0, 1, 1], [0, 2, 3]))
    assert list(covers(table)) == [[0, 1]]
    assert table.nnz == 3


def test_covers_bool_takes_anything_but_zero_for_one():
    assert list(covers_bool([[2, 0], [0, -1], [0, 0]])) == [[0, 1]]
    assert list(covers_bool([["1", "0"], ["0", "1"]])) == [[0, 1]]


def test_an_array_of_objects_is_a_table_if_they_are_numbers():
    mixed = pandas.DataFrame({"a": [True, False], "b": [0, 1]}).to_numpy()
    assert list(covers(mixed)) == [[0, 1]]
    assert list(covers(numpy.array([["a", 0], ["b", 1]], object))) == [[0, 1]]


def test_lists_that_may_be_a_table_of_two_columns_are_warned_of():
    with pytest.warns(InputWarning, match="each option has the items 0 and 1"):
        assert list(covers([[1, 0], [0, 1]])) == [[0], [1]]


@pytest.mark.parametrize(
    ("options", "arguments", "message"),
    [
        ([[1, 0, 1], [0, 1, 0]], {}, "option 0 has the item `1` twice; if this is a table"),
        ([["a", "x:A", "x:B"]], {"primary": "a", "colored": True}, "the item `x` twice$"),
        (["a b", "c"], {}, "option 0 is one string"),
        ([["a", "b"]], {"primary": "a", "secondary": "c"}, "'b' is in neither"),
        ([["a"]], {"primary": "a", "secondary": "a"}, "'a' is in both"),
        ([["a", "x:A"]], {"colored": True}, "'x' has the colour 'A', but is not in `secondary`"),
        (numpy.array([[1, 0], [0, 2]]), {}, "row 1, column 1 holds 2, and not 0 or 1"),
        (numpy.array([[1, math.nan]]), {}, "row 0, column 1 holds nan"),
        (numpy.ones((2, 2, 2)), {}, r"the shape \(2, 2, 2\)"),
        (numpy.ma.masked_equal([[1, 0]], 0), {}, "masked"),
        (numpy.eye(2), {"secondary": [2]}, "the table has no column 2"),
        (scipy.sparse.coo_array(([1, 1], ([0, 0], [0, 0]))), {}, "row 0, column 0 holds 2"),
        (pandas.DataFrame({"who": ["Ann"], "a": [1]}), {}, r"holds 'Ann' at \(0, 0\)"),
        (pandas.DataFrame({"a": [1, None]}, dtype="Int64"), {}, "(?i)holds (<NA>|nan)"),
        (numpy.array([[1, None], [None, 1]]), {}, r"holds None at \(0, 1\)"),
        (numpy.eye(3), {"secondary": numpy.array([False, False, True])}, "are not masks"),
        ([["up"], ["up", "down"]], {"secondary": "down"}, r"give \['down'\]"),
        ([{"a": 1, "x": "red"}], {}, "option 0 is a dict"),
        (pandas.DataFrame([[1, 1]], columns=["a", "a"]), {}, "the same heading"),
        (TRIPLES, {"limit": 0}, "`limit` must be at least 1"),
        (TRIPLES, {"threads": -1}, "`threads` must be at least 1"),
        (TRIPLES, {"timeout": math.nan}, "`timeout` is a number of seconds"),
    ],
)
def test_bad_input_is_refused_at_the_call(options, arguments, message):
    with pytest.raises(InputError, match=message):
        covers(options, **arguments)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("a b\na\nb", "use `Matrix.read`"),
        ({"A": [1], "B": [2]}, r"list\(options.values\(\)\)"),
        ([[1], [[2]]], "option 1 is no collection of hashable items"),
        ([1, 2], "option 0 is no collection"),
    ],
)
def test_options_of_the_wrong_type_are_refused(options, message):
    with pytest.raises(TypeError, match=message):
        covers(options)
