"""What all results share: a short `repr`, a picture, and a life beyond their process."""

import copy
import dataclasses
import html
import json
import pickle
from xml.etree import ElementTree

import pytest
from common import FIXTURES, PLATINUM
from dlx_tools import Error, Matrix, grid, packing, sudoku

KILLER = FIXTURES / "killer.sud"
ZEBRA = FIXTURES / "zebra.gr"
MARKUP = "<b>&amp;"
MARKED_UP = f'"{MARKUP}" b\nx y\n%%\n= "{MARKUP}" x'

MAKERS = [
    lambda: Matrix.read(FIXTURES / "mutilated.dlx").check(),
    lambda: Matrix.read(FIXTURES / "crews.dlx").cheapest(),
    lambda: Matrix.read(FIXTURES / "queens8.dlx").estimate(10),
    lambda: sudoku.solve(KILLER),
    lambda: sudoku.explain(KILLER),
    lambda: sudoku.hint(PLATINUM),
    lambda: sudoku.check(KILLER),
    lambda: sudoku.rate(KILLER),
    lambda: sudoku.verify(KILLER, None),
    lambda: sudoku.generate(seed=1, size=4, rules="killer")[0],
    lambda: sudoku.draw(KILLER),
    lambda: sudoku.draw(KILLER, format="svg"),
    lambda: grid.solve(ZEBRA),
    lambda: grid.explain(ZEBRA),
    lambda: grid.hint(ZEBRA),
    lambda: grid.why(ZEBRA, "zebra"),
    lambda: grid.check(ZEBRA),
    lambda: grid.translate(ZEBRA),
    lambda: grid.generate(seed=1)[0],
    lambda: packing.solve(FIXTURES / "calendar.pol"),
    lambda: packing.check(FIXTURES / "mutilated.pol"),
    lambda: packing.check(pieces="dominoes", board="3x3"),
]


@pytest.fixture(params=MAKERS, scope="module")
def result(request):
    return request.param()


def shown(result):
    """The forms that a notebook would be offered."""
    forms = [getattr(result, name, lambda: None)() for name in ["_repr_html_", "_repr_svg_"]]
    return [form for form in forms if form is not None]


def test_a_repr_is_short(result):
    assert len(repr(result)) < 500
    assert " object at " not in repr(result)


def test_a_notebook_is_given_well_formed_markup(result):
    assert shown(result)
    for form in shown(result):
        assert len(list(ElementTree.fromstring(f"<cell>{form}</cell>"))) > 0


def test_a_pickled_result_keeps_its_data(result):
    restored = pickle.loads(pickle.dumps(result))
    assert restored == result
    assert (type(restored), str(restored)) == (type(result), str(result))
    assert all(form.startswith("<") for form in shown(restored))


def test_a_copy_keeps_its_picture_too(result):
    assert shown(copy.deepcopy(result)) == shown(result)


def test_a_pickled_result_says_that_it_has_no_picture():
    with pytest.raises(Error, match="pickled"):
        pickle.loads(pickle.dumps(sudoku.solve(PLATINUM))).to_svg()


def test_a_result_is_a_frozen_dataclass_of_plain_values():
    hint = sudoku.hint(FIXTURES / "skyscraper.sud")
    fields = json.loads(json.dumps(dataclasses.asdict(hint)))
    assert fields["steps"] == hint.to_dict()["steps"]
    assert hint.steps[-1].place == [sudoku.Candidate(row=1, column=4, digit=3)]
    with pytest.raises(dataclasses.FrozenInstanceError):
        hint.status = "none"
    assert str(dataclasses.replace(hint, steps=[])) == "Hint(status='unique')"


@pytest.mark.parametrize("make", [grid.solve, grid.explain, grid.translate, grid.draw])
def test_a_users_text_stays_text(make):
    for form in shown(make(MARKED_UP)):
        page = ElementTree.fromstring(form).get("srcdoc", form)
        assert MARKUP not in form
        assert MARKUP not in page
        assert MARKUP in html.unescape(page)


def test_a_drawing_is_saved_in_utf8(tmp_path):
    booklet = sudoku.draw(PLATINUM, title="Zoë’s 数独")
    booklet.save(tmp_path / "booklet.html")
    assert (tmp_path / "booklet.html").read_text(encoding="utf-8") == booklet
