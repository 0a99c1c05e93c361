import pytest

from senate.scenario.decoding import decoded


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ПРОВИНЦИЯ;ВЛАДЕЛЕЦ\nЭПИР;ПИРР", "cp1251"),
        ("СЕНАТОР\nСЦИПИОН\nЦЕЗАРЬ\nПОМПЕЙ", "cp1251"),
        ("Senator;Coins\nCato;5", "ascii"),
        ("сенатор\nфуфий\nхрущ", "cp1251"),
        ("Province,Road\nRoma,да", "cp1251"),
        ("Сенатор\nЁлкин «Цезарь» №2", "cp1251"),
        ("Сенатор\nКатон\nСципион", "cp866"),
        ("Senator,Office\n" + "Cato,consul\n" * 40 + "Красс,", "cp1251"),
        ("Сенатор\nКатон\nСципион", "utf-16-le"),
    ],
)
def test_a_short_list_is_read_in_its_own_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("start", ["", "outline = [[10, 20], [30, 40]]\n" * 10_000], ids=["short", "after a long map"])
def test_russian_is_read_wherever_in_a_file_it_starts(start, encoding):
    text = start + 'name = "Марк Порций Катон"'
    assert decoded(text.encode(encoding)) == text


def test_every_line_end_becomes_a_line_feed():
    assert decoded(b"a\r\nb\rc\r\r\nd\n") == "a\nb\nc\nd\n"


@pytest.mark.parametrize("data", ["Сенатор\nКатон".encode()[:-1], bytes(range(256))], ids=["cut short", "binary"])
def test_what_is_not_text_is_refused(data):
    assert decoded(data) is None
