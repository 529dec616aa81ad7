"""Seeded random problems, against a trial of every set of options."""

import itertools
import random
from collections import Counter

import numpy
import pytest
import scipy.sparse
from dlx_tools import Colored, Matrix, NoSolution, count, covers

PRIMARY = ["a", ("b", 1), 2, None, frozenset("e")]
SECONDARY = ["x", 3.5]
COLOURS = [1, "1", None, "dark red"]


def random_option(rng):
    option = rng.sample(PRIMARY, rng.randint(0, 3))
    for item in rng.sample(SECONDARY, rng.randint(0, 2)):
        option.append(Colored(item, rng.choice(COLOURS)) if rng.random() < 0.8 else item)
    return option


def is_cover(chosen, bounds):
    entries = [entry for option in chosen for entry in option]
    times = Counter(entries)
    for item in PRIMARY:
        least, most = bounds.get(item, (1, 1))
        if times[item] < least or (most is not None and times[item] > most):
            return False
    for item in SECONDARY:
        colours = {it.color for it in entries if isinstance(it, Colored) and it.item == item}
        if times[item] + len(colours) > 1:
            return False
    return all(set(option) & set(PRIMARY) for option in chosen)


def subsets(size):
    for length in range(size + 1):
        yield from map(list, itertools.combinations(range(size), length))


@pytest.mark.filterwarnings("ignore::dlx_tools.InputWarning")
@pytest.mark.parametrize("seed", range(150))
def test_every_question_has_the_naive_answer(seed):
    rng = random.Random(seed)
    options = [random_option(rng) for _ in range(rng.randint(6, 10))]
    ranges = [(0, 1), (0, 2), (1, 2), (2, 2), (1, None)]
    bounds = {item: rng.choice(ranges) for item in rng.sample(PRIMARY, rng.randint(0, 5))}
    costs = [rng.randint(0, 9) for _ in options]
    matrix = Matrix(options, PRIMARY, bounds=bounds, costs=costs)
    tried = list(subsets(len(options)))
    expected = sorted(rows for rows in tried if is_cover([options[row] for row in rows], bounds))

    assert sorted(matrix.covers()) == expected
    assert matrix.count() == len(expected)
    assert sorted(Matrix.read(matrix.to_text()).covers()) == expected
    assert sorted(rows for rows in tried if matrix.verify(rows)) == expected
    assert sorted(matrix.without([0]).covers()) == [rows for rows in expected if 0 not in rows]
    if not expected:
        with pytest.raises(NoSolution, match="^no solution: "):
            matrix.cheapest()
        return
    totals = sorted(sum(costs[row] for row in rows) for rows in expected)
    assert [cover.cost for cover in matrix.n_cheapest(3)] == totals[:3]
    assert all(rows in expected for rows in matrix.sample(5, seed=seed))
    picks = expected[-1][:2]
    with_picks = [rows for rows in expected if set(picks) <= set(rows)]
    assert sorted(matrix.with_picks(picks).covers()) == with_picks


@pytest.mark.parametrize("seed", range(40))
def test_every_kind_of_table_has_the_naive_covers(seed):
    table = numpy.random.default_rng(seed).random((10, 5)) < 0.3
    exact = [[1, 1, 1, 1, 0], [1, 1, 1, 1, 1]]
    usable = [rows for rows in subsets(10) if table[rows, :4].any(axis=1).all()]
    expected = sorted(rows for rows in usable if list(table[rows].sum(axis=0)) in exact)
    for form in [
        table,
        table.astype(float),
        numpy.asfortranarray(table.astype(numpy.int8)),
        scipy.sparse.csc_matrix(table),
        scipy.sparse.coo_array(table.astype(int)),
    ]:
        assert sorted(covers(form, secondary=[4])) == expected
        assert count(form, primary=range(4)) == len(expected)
