"""The commands for packing puzzles give what `polly` does."""

import pytest
from common import FIXTURES, assert_fields, printed, records, run
from dlx_tools import InputError, InputWarning, NoSolution, packing

CALENDAR = FIXTURES / "calendar.pol"
MUTILATED = FIXTURES / "mutilated.pol"
PUZZLES = [CALENDAR, FIXTURES / "scott.pol", FIXTURES / "honeycomb.pol", FIXTURES / "steps.pol"]


@pytest.mark.parametrize("path", PUZZLES)
def test_the_packings_are_the_tools(path):
    packings = list(packing.solutions(path, limit=30))
    expected = records("polly", "-n30", path)
    assert [it.to_dict() for it in packings] == expected
    assert_fields([it.pieces for it in packings], [record["solution"] for record in expected])
    assert "\n\n".join(map(str, packings)) + "\n" == printed("polly", "-n30", path)
    assert packing.solve(path) == packings[0]
    assert all(packing.verify(path, it) and packing.verify(path, str(it)) for it in packings)


@pytest.mark.parametrize("path", PUZZLES)
def test_the_counts_and_samples_are_the_tools(path):
    assert [packing.count(path)] == records("polly", "--count", path)
    assert [packing.count(path, all_images=True)] == records("polly", "--count", "--all", path)
    samples = [it.to_dict() for it in packing.sample(path, 3, seed=5)]
    assert samples == records("polly", "sample", "-n3", "--seed=5", path)
    assert packing.matrix(path).count() == packing.count(path, all_images=True)


@pytest.mark.parametrize("path", [CALENDAR, MUTILATED])
def test_a_check_is_the_tools(path):
    check = packing.check(path)
    [record] = records("polly", "check", path)
    assert check.to_dict() == record
    assert f"{check}\n" == printed("polly", "check", path)
    assert_fields([it.pieces for it in check.examples], record.pop("examples"))
    assert_fields(check, record)


def test_keywords_make_a_puzzle_or_add_to_one():
    assert packing.count(pieces="soma", board=(3, 3, 3)) == 240
    assert packing.count("board:\n##\n##\n##", pieces=["dominoes any"], all_images=True) == 3
    on_triangles = ["--pieces=hexiamonds", "--board=6x6", "--lattice=triangle"]
    first = packing.solve(pieces="hexiamonds", board="6x6", lattice="triangle")
    assert [first.to_dict()] == records("polly", "-n1", *on_triangles)


def test_keywords_do_not_change_how_the_text_is_cut_into_lines():
    with pytest.raises(InputError, match="not plain text"):
        packing.count("# a note\x1cflip: no\npieces: dominoes any", board="2x2")
    for text in ["pieces: dominoes any", "pieces: dominoes any\n"]:
        with pytest.raises(InputError) as raised:
            packing.count(text, board="2x0")
        assert raised.value.line == 2


def test_a_sample_of_none_is_no_refutation():
    assert packing.sample(CALENDAR, 0) == []


def test_a_count_has_any_size():
    count = packing.count(pieces="dominoes any", board="2x200", all_images=True)
    assert count == 453973694165307953197296969697410619233826


def test_no_solution_has_the_tools_reason():
    with pytest.raises(NoSolution) as raised:
        packing.solve(MUTILATED)
    assert run("polly", MUTILATED).stderr == f"polly: {MUTILATED}: {raised.value}\n"


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("AA\nBB", "right"),
        ("AB\nBA", "wrong"),
        (None, "incomplete"),
        ("AA\nBB\n\nAB\nBA", "invalid"),
    ],
)
def test_any_answer_has_a_finding(answer, status):
    assert packing.verify("pieces: dominoes x2\nboard: 2x2", answer).status == status


def test_a_booklet_is_the_tools():
    with pytest.warns(InputWarning, match="puzzle 2 has no solution"):
        booklet = packing.draw([CALENDAR, MUTILATED], solutions=True)
    assert booklet == printed("polly", "draw", "--solutions", CALENDAR, MUTILATED)
