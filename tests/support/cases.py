"""The numbered rule cases of every game. A `.cases` file reads:

case NUMBER TITLE
  set KEY.KEY = VALUE     a change to how the case starts
  do ORDER                accepted, unless a refusal is expected
  > refusal = CODE        expected after it: the first refusal
  > KEY.KEY = VALUE       or part of the answer or the state; `a,b` in place of a key checks each
  > KEY.KEY is absent

A value is JSON, or else plain text, and a list may be in any order. A line that starts with # is a comment.
Each game adds a few words of its own for setting the scene, which its `test_cases.py` carries out.
"""

import json
import re
from functools import reduce
from itertools import product
from typing import NamedTuple


class Step(NamedTuple):
    keyword: str
    rest: str
    expectations: list[str]


class Case(NamedTuple):
    number: str
    topic: str
    """Its file's name."""
    steps: list[Step]

    def set_in(self, document):
        for step in self.steps:
            if step.keyword == "set":
                path, value = step.rest.split(" = ")
                *tables, key = path.split(".")
                reduce(lambda table, name: table.setdefault(name, {}), tables, document)[key] = value_of(value)
        return document


def read_cases(folder):
    cases = []
    for path in sorted(folder.glob("*.cases")):
        for line in re.findall(r"(?m)^ *[^#\s].*$", path.read_text("utf-8")):
            keyword, _, rest = line.strip().partition(" ")
            if keyword == "case":
                cases.append(Case(rest.split()[0], path.stem, [Step("case", rest, [])]))
            elif keyword == ">":
                cases[-1].steps[-1].expectations.append(rest)
            else:
                cases[-1].steps.append(Step(keyword, rest, []))
    numbers = [case.number for case in cases]
    assert len(set(numbers)) == len(numbers), "each case needs a number of its own"
    return cases


def check(step, found):
    """`found` is the answer to the step and the state after it."""
    is_expected = any(expectation.startswith("refusal") for expectation in step.expectations)
    assert ("refusal" in found) == is_expected, (step.rest, found.get("refusal"))
    for expectation in step.expectations:
        path, _, wanted = expectation.removesuffix(" is absent").partition(" = ")
        for *tables, key in product(*(part.split(",") for part in path.split("."))):
            table = reduce(dict.__getitem__, tables, found)
            if wanted:
                assert _in_any_order(table[key]) == _in_any_order(value_of(wanted)), (
                    step.rest,
                    expectation,
                    table[key],
                )
            else:
                assert key not in table, (step.rest, expectation)


def value_of(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def _in_any_order(value):
    if isinstance(value, dict):
        return {key: _in_any_order(inner) for key, inner in value.items()}
    return sorted(value) if isinstance(value, list) else value
