"""Exports a game in the form that a file's ending asks for."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Any

from senate import __version__
from senate.kernel.history import History
from senate.kernel.phrases import bad_input
from senate.language import Words
from senate.reports.entries import entry_record
from senate.rome.state import Game
from senate.scenario.files import save_scenario
from senate.scenario.saving import save_bytes
from senate.scenario.sheets.grids import Progress, unheard
from senate.session import Session


class Form(StrEnum):
    WORKBOOK = ".xlsx"
    LOG = ".json"
    PNG = ".png"
    SVG = ".svg"
    SCENARIO = ".toml"


def form_of(path: Path) -> Form:
    if path.suffix.lower() not in tuple(Form):
        raise bad_input("sheets-wrong-ending", path=str(path), endings=tuple(form.value for form in Form))
    return Form(path.suffix.lower())


def export_game(
    session: Session[Any], path: Path, words: Words, progress: Progress = unheard, *, at: int | None = None
) -> None:
    """Writes the game as it stands, or as it stood after entry `at`. Play may go on meanwhile, on another thread."""
    form = form_of(path)
    history = History(session.rulebook, session.history.opening)
    for entry in session.history.entries[: at and session.history.entry(at).number]:
        history.append(entry)
    if form is Form.SCENARIO:
        save_scenario(path, session.rulebook.name, history.state)
        return
    if form is Form.WORKBOOK:
        from senate.exports.workbook import game_workbook

        data = game_workbook(history, words, progress)
    elif form is Form.LOG:
        data = _log(history, session.fingerprint, words, progress)
    elif isinstance(history.state, Game):
        data = _rome_map(history.state, form, words, progress)
    else:
        data = _forum_map(session, history.state, form, words)
    progress(1)
    save_bytes(path, data)


def _log(history: History[Any], fingerprint: str, words: Words, progress: Progress) -> bytes:
    """Holds the seed's fingerprint, by which the lots can be verified after the game, and never the seed."""
    standing, entries = history.standing(), []
    for entry in history.entries:
        if entry.number % 200 == 0:
            progress(entry.number / len(history.entries))
        entries.append(entry_record(history, entry, standing, words))
    log = {"game": history.rulebook.name, "console": __version__, "fingerprint": fingerprint, "entries": entries}
    return json.dumps(log, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"


def _rome_map(game: Game, form: Form, words: Words, progress: Progress) -> bytes:
    from senate.exports.png import png_bytes
    from senate.exports.rome_map import rome_scene
    from senate.exports.svg import svg_bytes

    scene = rome_scene(game, words)
    return png_bytes(scene, progress) if form is Form.PNG else svg_bytes(scene)


def _forum_map(session: Session[Any], world: Any, form: Form, words: Words) -> bytes:
    from senate.exports.forum_map import forum_scene
    from senate.exports.svg import svg_bytes
    from senate.outside_undo.hosting.inbox import FLAGS
    from senate.reports.forum.picture import map_png

    flags = session.records(FLAGS)
    return map_png(world, words, flags) if form is Form.PNG else svg_bytes(forum_scene(world, words, flags))
