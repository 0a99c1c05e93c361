import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from senate.kernel.names import Name, fresh_id, matches
from senate.kernel.phrases import BadInput
from senate.kernel.syntax import parse_order, usage, write_order
from senate.language import words_for
from senate.rome.building import Build
from senate.rome.cycle import Note
from senate.rome.rulebook import RULEBOOK
from tests.support.italy import italy


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("biuld what=road", "Did you mean “build”?"),
        ("build what=road", "also needs: province, by"),
        ("build what=moat province=roma by=cato", "Choose from: level, road, fort"),
        ("build what=road what=fort", "given twice"),
        ("build road", "key=value"),
        ("build where=roma", "no key “where”"),
        ('note text="open', "never closed"),
        ("approve legions=two", "whole number"),
        ("approve legions=-1", "must be from 0"),
        ("build what=road province=Etrurya by=cato", "There is no province “Etrurya”. Did you mean “Etruria”?"),
        ("supply units=, by=cato", "also needs: units"),
        ("muster faction=gauls province=gallia unit=a,b", "no commas"),
    ],
)
def test_bad_input_names_its_cause(line, complaint):
    with pytest.raises(BadInput) as caught:
        RULEBOOK.decide(italy(), parse_order(line, RULEBOOK.verbs))
    assert complaint in words_for("en").explain(caught.value)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text(min_size=1).map(str.strip).filter(bool))
def test_any_text_survives_being_written_and_read(text):
    assert parse_order(write_order(Note(text)), RULEBOOK.verbs) == Note(text)


def test_usage_shows_what_is_optional():
    assert usage(Build) == "build what=level|road|fort province=PROVINCE by=SENATOR [for=PAYER]"


def test_an_exact_id_or_name_comes_first_and_anything_else_may_be_ambiguous():
    names = {"moesia": Name("Moesia", {"ru": "Мёзия"}), "x": Name("moesia"), "y": Name("Twin"), "z": Name("twin")}
    assert matches("МЕЗИЯ", names) == matches("Moesia", names) == matches("moesia", names) == ["moesia"]
    assert matches("MOESIA", names) == ["moesia", "x"]
    assert (matches("twin", names), matches("TWIN", names)) == (["z"], ["y", "z"])
    assert fresh_id("Гай  Юлий!", {"гай_юлий"}) == "гай_юлий_2"
