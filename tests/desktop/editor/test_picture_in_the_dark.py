import pytest
from PIL import Image

from tests.support.editor import Hand


@pytest.mark.parametrize(("theme", "lightness"), [("light", range(250, 256)), ("dark", range(100, 130))])
def test_white_paper_is_dimmed_under_pale_names(qtbot, tmp_path, theme, lightness):
    Image.new("RGB", (900, 600), "white").save(tmp_path / "paper.png")
    hand = Hand(picture=tmp_path / "paper.png", theme=theme)
    qtbot.addWidget(hand.window)
    assert hand.map.grab().toImage().pixelColor(hand.map.rect().center()).lightness() in lightness
