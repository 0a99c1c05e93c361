import pytest

from senate.scenario.decoding import decoded


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ПРОВИНЦИЯ;ВЛАДЕЛЕЦ\nЭПИР;ПИРР", "cp1251"),
        ("сенатор\nфуфий\nхрущ", "cp1251"),
        ("Province,Road\nRoma,да", "cp1251"),
        ("Сенатор\nЁлкин «Цезарь» №2", "cp1251"),
        ("Сенатор\nКатон\nСципион", "koi8-r"),
        ("Senator\nGaëtan\nMüller", "cp1252"),
        ("Сенатор\nКатон\nСципион", "utf-16-le"),
    ],
)
def test_a_short_list_is_read_in_its_own_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_damaged_utf8_is_refused_rather_than_read_as_gibberish():
    assert decoded("Сенатор\nКатон\nСципион".encode()[:-1]) is None
