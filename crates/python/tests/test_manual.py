"""The examples print what they show, and everything public is documented and typed."""

import doctest
import importlib
import pkgutil
import re
import subprocess
import sys

import dlx_tools
import pytest
from common import ROOT

PUBLIC = [dlx_tools, dlx_tools.sudoku, dlx_tools.grid, dlx_tools.packing]
MODULES = [
    "dlx_tools",
    *(it.name for it in pkgutil.walk_packages(dlx_tools.__path__, "dlx_tools.")),
]


@pytest.mark.parametrize("page", ["docs/python.md", "README.md", "crates/python/README.md"])
def test_the_examples_of_a_page(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / page).read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"^```pycon\n(.*?)^```", text, re.DOTALL | re.MULTILINE))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_examples_in_docstrings():
    results = [doctest.testmod(importlib.import_module(name)) for name in MODULES]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("module", PUBLIC)
def test_everything_public_has_a_docstring(module):
    for name in module.__all__:
        item = getattr(module, name)
        methods = [it for key, it in vars(item).items() if callable(it) and key[0] != "_"]
        for documented in [item, *methods]:
            assert documented.__doc__, name
            # A dataclass with no docstring gets its signature for one.
            assert not documented.__doc__.startswith(f"{name}("), name


def test_the_package_needs_no_other():
    script = (
        "import sys; sys.modules['numpy'] = None; from dlx_tools import count, sudoku;"
        "print(count([[1], [1]]), sudoku.solve_all(['..1..4...3.....2']))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "2",
        "['3214142323414132']",
    ]
