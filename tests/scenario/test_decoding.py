import pytest

from senate.scenario.decoding import decoded


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ПРОВИНЦИЯ;ВЛАДЕЛЕЦ\nЭПИР;ПИРР", "cp1251"),
        ("СЕНАТОР\nСЦИПИОН\nЦЕЗАРЬ\nПОМПЕЙ", "cp1251"),
        ("сенатор\nкатон\nсципион", "koi8-r"),
        ("note text=Да", "cp866"),
        ("note text=Да", "cp1251"),
        ("Африка", "cp1251"),
        ("Senator;Coins\nCato;5", "ascii"),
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251", "koi8-r", "cp866"])
@pytest.mark.parametrize("start", ["", "outline = [[10, 20], [30, 40]]\n" * 10_000], ids=["short", "after a long map"])
def test_russian_is_read_wherever_in_a_file_it_starts(start, encoding):
    text = start + 'name = "Марк Порций Катон"'
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data.replace(b"\n", b"\xff\n", 1)])
def test_damaged_utf8_is_refused_rather_than_read_as_gibberish(damage):
    assert decoded(damage("Сенатор\nКатон\nСципион".encode())) is None
