"""Setting a game up: the first step, the rulings, and a pasted list."""

from pathlib import Path

from tests.support.desktop import open_window, settle
from tests.support.setting_up import paste, press

SENATORS = {
    "en": "Name\tOffice\tCoins\tSeat\nSulla\tconsul\t40\t1\nPompey\tconsul\t40\nCrassus\taedile\tplenty\nCicero\n",
    "ru": "Имя\tДолжность\tДинарии\tРяд\nСулла\tконсул\t40\t1\nПомпей\tконсул\t40\nКрасс\tэдил\tмного\nЦицерон\n",
}


def draw(language: str, folder: Path) -> None:
    window = open_window(language=language, size=(1366, 700))
    window.show_new_game()
    settle()
    panel = window.screen_shown

    def save(widget, name):
        settle()
        widget.grab().save(str(folder / f"setup-{name}.png"))

    save(window, "map")
    press(panel, "setup-step-rulings")
    save(window, "rulings")
    press(panel, "setup-step-senate")
    press(panel, "setup-senate-import")
    paste(panel.sheets, SENATORS[language])
    save(window, "sheet")
    window.close()
