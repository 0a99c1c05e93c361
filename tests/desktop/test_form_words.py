"""A form's complaints name its fields as it labels them, and never by the command line's keys."""

import pytest

from senate.kernel.phrases import BadInput
from senate.rome.edits import SetUnit
from senate.rome.people import Describe, Party
from senate.rome.prices import Transfer
from senate.rome.wares import SetWare
from tests.support.desktop import click, notices, settle


def filled(table, kind, **values):
    table.console.open_form(kind)
    form = table.window.table.drawer.forms[kind]
    for name, value in values.items():
        form.fields.editors[name].set_value(value)
    settle()
    return form


@pytest.mark.parametrize(
    ("kind", "values", "said"),
    [
        (Transfer, {"source": "cato", "target": "brutus", "amount": "пять"}, "Сумма: нужно целое число, а не «пять»."),
        (Transfer, {"source": "cato", "target": "brutus", "amount": "-5"}, "Сумма: нужно число от "),
        (Describe, {"senators": ("cato",), "player": "я" * 201}, "Игрок: текст длиннее 200 знаков."),
        (Describe, {"senators": ("cato",)}, "Измените хотя бы одно поле."),
        (SetUnit, {"unit": "I"}, "Измените хотя бы одно поле."),
        (SetWare, {"id": "термы"}, "Заполните поле «Цена»."),
    ],
)
def test_a_form_names_a_field_by_its_label(sit, kind, values, said):
    assert filled(sit(language="ru"), kind, **values).quote.details.text().startswith(said)


def test_a_notice_names_a_field_by_its_label(sit):
    table = sit(language="ru")
    table.console.run(Describe(("cato",), player="я" * 201))
    assert "Игрок: текст длиннее 200 знаков." in notices(table.window)


def test_the_command_line_is_still_told_the_keys(sit):
    table = sit(language="ru")
    with pytest.raises(BadInput) as raised:
        table.session.quote(Describe(("cato",)))
    assert table.console.ui.words.explain(raised.value).endswith("player, notes, brief.")


@pytest.mark.parametrize("word", ["нет", "Нет", "none"])
def test_a_party_is_left_in_either_language(sit, word):
    table = sit("party senators=cato name=Оптиматы", language="ru")
    click(filled(table, Party, senators=("cato",), name=word).button)
    assert not table.session.state.senators["cato"].party
