"""A small scenario document, and ways to read what the console says of it."""

import copy

import pytest

from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.scenario.files import read_scenario

_SQUARE = "{0},0 {1},0 {1},100 {0},100"
_LANDS = {"roma": "rome", "etruria": "rome", "gallia": "gauls", "africa": "gauls"}
_DOCUMENT = {
    "format": 1,
    "game": "rome",
    "name": "Four lands",
    "borders": [["roma", "etruria"], ["etruria", "gallia"]],
    "sea_routes": [{"between": ["roma", "africa"], "length": 3}],
    "factions": {"rome": {"name": "Rome", "kind": "roman"}, "gauls": {"name": "Gauls", "kind": "barbarian"}},
    "senators": {
        "cato": {"name": "Cato", "name_ru": "Катон", "offices": ["aedile"]},
        "scipio": {"name": "Scipio", "offices": ["consul"]},
    },
    "provinces": {
        key: {
            "name": key.title(),
            "owner": owner,
            "level": 1,
            "position": [100 * number + 50, 50],
            "shape": [_SQUARE.format(100 * number, 100 * number + 100)],
        }
        for number, (key, owner) in enumerate(_LANDS.items())
    },
    "units": {
        "I": {"faction": "rome", "province": "roma", "commander": "scipio"},
        "g1": {"faction": "gauls", "province": "gallia"},
    },
}


def document(changes=None):
    """`changes` maps dotted keys to values; `None` removes a key."""
    result = copy.deepcopy(_DOCUMENT)
    for dotted, value in (changes or {}).items():
        *parents, key = dotted.split(".")
        table = result
        for parent in parents:
            table = table.setdefault(parent, {})
        if value is None:
            del table[key]
        else:
            table[key] = value
    return result


def position(changes=None):
    return read_scenario(document(changes)).state


def said(phrases):
    """In English, having made sure that they can be said in Russian too."""
    phrases = list(phrases)
    assert all(words_for("ru").say(phrase) for phrase in phrases)
    return [words_for("en").say(phrase) for phrase in phrases]


def refusal(work, *arguments, **keywords):
    with pytest.raises(BadInput) as caught:
        work(*arguments, **keywords)
    return said(caught.value.phrases)
