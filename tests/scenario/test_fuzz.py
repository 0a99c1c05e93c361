"""Whatever a file holds, the answer is a sound position or a refusal that can be worded."""

import random

import pytest

from senate.games import rulebook_for
from senate.kernel.phrases import BadInput
from senate.scenario.files import parse_document, read_scenario, scenario_text
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file
from senate.scenario.sheets.vocabulary import Kind
from senate.storage.codec import Codec, encode
from tests.support.scenarios import document, position, said
from tests.support.spreadsheets import PROVINCES, delimited, plan_of_text, xlsx

ROUNDS = 150
ODD_VALUES = [
    *("", " ", "roma", "gauls", "cato", "bank", "a,b", "x" * 300, "\n", -1, 0, 2**63, 1.5, float("inf"), True),
    *([], [[]], ["roma"], ["roma", "gallia"], [["roma", "roma"]], [1, 2], [{}], {}, {"roma": 1}, {"": {}}),
]
ODD_CELLS = [
    *("", "-", "Рим", "Roma", "Gallia", "Катон", "bank", "I", "g1", "да", "-7", "1e99", "9" * 5000, "(", "Roma (", '"'),
    *("Africa (0)", "Roma, Roma", "#REF!", "=1+1", "Итого", "Провинция", "Цена", "🏛", "\u202e", "a\nb", ", , ,", "и"),
]
LISTS = [
    [["Id", *PROVINCES[0]], *([f"p{number}", *row] for number, row in enumerate(PROVINCES[1:4]))],
    [["Province", "Owner", "Neighbours", "Sea routes"], ["Roma", "Rome", "Gallia", ""], ["Gallia", "", "", "Roma (2)"]],
    [["Senator", "Office", "Coins", "Id"], ["Cato", "aedile", 1, ""], ["Sulla", "consul", "", "sulla"]],
    [["Legion", "Province", "Commander", "Faction", "Loyalty"], ["I", "Roma", "Cato", "", 1], ["V", "", "", "", ""]],
    [["Item", "Price"], ["road", 5], ["supply", "1/2"]],
]
FULL = {
    "balances": {"cato": 4},
    "captions": [{"name": "Sea", "position": [1, 2]}],
    "units.I.former_loyalties": {"cato": 1},
    "units.I.march": {"steps": 1},
    "units.I.province": "gallia",
    "units.I.supplied": True,
    "provinces.roma.captured": 1,
    "rulings": {"max_level": 3, "checkers": "english"},
    "attacks": [{"unit": "I", "faction": "rome", "origin": "etruria", "target": "gallia"}],
    "battles.gallia": {"key": "k", "attacking": ["rome"], "defending": ["gauls"], "pieces": [4, 4]},
}


def sound_or_refused(read, *arguments):
    try:
        state = read(*arguments)
    except BadInput as refusal:
        assert all(said(refusal.phrases))
        return False
    rules = rulebook_for("rome")
    assert list(rules.faults(state)) == []
    assert Codec(rules).state(encode(state)) == state
    assert read_scenario(parse_document(scenario_text("rome", state))).state == state
    return True


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data))
        data[start : start + chance.randint(0, 6)] = chance.choice([b"", b'"', b"\n", b"[", chance.randbytes(2)])
    return bytes(data)


def test_odd_values_in_a_scenario():
    chance, outcomes = random.Random(1), set()
    for _ in range(3 * ROUNDS):
        spoiled = parse_document(scenario_text("rome", position(FULL)))
        holder, key = chance.choice(list(slots(spoiled)))
        holder[key] = chance.choice(ODD_VALUES)
        outcomes.add(sound_or_refused(lambda spoiled: read_scenario(spoiled).state, spoiled))
    assert outcomes == {True, False}


def test_a_damaged_scenario_file():
    chance, data = random.Random(2), scenario_text("rome", read_scenario(document(FULL)).state).encode()
    texts = [damaged(data, chance).decode(errors="replace") for _ in range(ROUNDS)]
    texts += ["a = " + "[" * 5000, "cycle = " + "9" * 5000, "cycle = 0x" + "f" * 5000, "[" + "a." * 3000 + "a]"]
    assert {sound_or_refused(lambda t: read_scenario(parse_document(t)).state, text) for text in texts} == {True, False}


@pytest.mark.parametrize("keep", [(), tuple(Kind)], ids=["replacing", "keeping"])
def test_odd_cells_in_a_sheet(keep):
    chance, base, outcomes = random.Random(3), position(), set()
    for _ in range(ROUNDS):
        rows = [list(row) for row in chance.choice(LISTS)]
        for _ in range(chance.randint(1, 2)):
            row = chance.choice(rows)
            row[chance.randrange(len(row))] = chance.choice(ODD_CELLS)
        plan = plan_of_text(delimited(rows), base, keep=keep)
        said(note.phrase for note in plan.notes)
        outcomes.add(sound_or_refused(plan.accepted))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("data", "rounds"), [(delimited(PROVINCES).encode("cp1251"), 60), (xlsx({"a": PROVINCES}), 5)], ids=["csv", "xlsx"]
)
def test_a_damaged_spreadsheet(tmp_path, data, rounds):
    chance, outcomes = random.Random(4), set()
    for _ in range(rounds):
        (tmp_path / "a").write_bytes(damaged(data, chance))
        outcomes.add(sound_or_refused(lambda: plan_import(read_file(tmp_path / "a")).accepted()))
    assert False in outcomes
