import pytest

from tests.support.editor import Hand


@pytest.fixture
def open_editor(qtbot):
    def opened(*arguments, **options):
        hand = Hand(*arguments, **options)
        qtbot.addWidget(hand.window)
        return hand

    return opened
