"""Scenario files: finding, reading and writing them, for every game."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

import senate_data
from senate.games import DEFAULT_GAME, GAMES, USUAL_MAPS
from senate.kernel.phrases import BadInput, Phrase, bad_input, phrase
from senate.scenario import limits, toml_limits
from senate.scenario.checks import findings
from senate.scenario.decoding import decoded
from senate.scenario.directory import Directory
from senate.scenario.findings import Severity
from senate.scenario.formats import format_of
from senate.scenario.picture_faults import PICTURE_SUFFIXES
from senate.scenario.saving import is_game_file, save_bytes
from senate.scenario.table import Table, guess, located, shown
from senate.scenario.toml_text import toml_text

FORMAT = 1
DEFAULT_SCENARIO = "mediterranean"
FORUM_MAP = "forum"
"""The `game` of a map on which any of the forum games can be played."""
FORUM_GAMES = tuple(game for game in GAMES if game != "rome")
_OTHER_FILES = {
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"), "scenario-is-spreadsheet"),
    **dict.fromkeys(PICTURE_SUFFIXES, "scenario-is-picture"),
    ".json": "scenario-is-log",
}


class Scenario(Struct, frozen=True):
    game: str
    state: Any
    """The opening position, of the game's own state type."""
    warnings: tuple[Phrase, ...] = ()


def bundled_scenarios() -> dict[str, Path]:
    """By name, the default first."""
    paths = senate_data.SCENARIOS.glob("*.toml")
    return {path.stem: path for path in sorted(paths, key=lambda path: (path.stem != DEFAULT_SCENARIO, path.stem))}


def bundled_for(game: str) -> list[str]:
    """The bundled scenarios that a game can be played on, its usual one first."""
    boards = sorted(set(USUAL_MAPS.values()), key=lambda name: (name != USUAL_MAPS.get(game), name))
    return boards if game in USUAL_MAPS else [name for name in bundled_scenarios() if name not in boards]


def load_scenario(name_or_path: str | Path = DEFAULT_SCENARIO, game: str | None = None) -> Scenario:
    """Raises `BadInput` with all of the file's problems. With a `game`, the file must be playable as that game."""
    return read_scenario(load_document(name_or_path), game)


def load_document(name_or_path: str | Path) -> dict[str, Any]:
    """The parsed file. A file outranks a bundled scenario of the same name."""
    path = _locate(name_or_path)
    if is_game_file(path):
        raise bad_input("scenario-is-game", path=str(path))
    # Our own files are UTF-8, so a new game doesn't wait for the detector to load.
    text = path.read_text("utf-8") if path in bundled_scenarios().values() else decoded(limits.read_limited(path))
    try:
        if text is None:
            raise bad_input("scenario-not-text", path=str(path))
        return parse_document(text)
    except BadInput as error:
        if other := _OTHER_FILES.get(path.suffix.lower()):
            raise bad_input(other, path=str(path)) from error
        raise


def parse_document(text: str) -> dict[str, Any]:
    text, lifted = toml_limits.without_long_values(text)
    toml_limits.check_size(text)
    try:
        document: dict[str, Any] = toml_limits.restored(_parsed(text), lifted) if lifted else _parsed(text)
    except RecursionError as error:
        raise toml_limits.too_deep() from error
    if not document:
        raise bad_input("scenario-empty")
    return document


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        if "\xa0" not in text:
            raise BadInput(*_syntax_problems(text, error)) from error
    # Text copied from a chat or a word processor has spaces that TOML doesn't take for spaces.
    text = text.replace("\xa0", " ")
    toml_limits.check_size(text)
    return _parsed(text)


def read_scenario(document: Mapping[str, Any], game: str | None = None) -> Scenario:
    root = Table(document)
    if root.number("format", FORMAT, low=1) > FORMAT:
        raise bad_input("scenario-newer-format")
    written_for = root.choice("game", (*GAMES, FORUM_MAP), None if "game" in root else DEFAULT_GAME)
    if written_for is None:
        raise BadInput(*map(located, root.findings))
    playable = FORUM_GAMES if written_for == FORUM_MAP else (written_for,)
    game = game or playable[0]
    if game not in playable:
        raise bad_input("scenario-other-game", game=game, games=playable)
    state = format_of(game).read(root, game)
    root.close()
    noted = {finding.key for finding in root.findings}
    found = root.findings + [finding for finding in findings(game, state) if finding.key not in noted]
    errors = [located(finding) for finding in found if finding.severity is Severity.ERROR]
    warnings = tuple(located(finding) for finding in found if finding.severity is Severity.WARNING)
    if errors:
        raise BadScenario(errors, warnings)
    return Scenario(game, state, warnings)


class BadScenario(BadInput):
    def __init__(self, errors: list[Phrase], warnings: tuple[Phrase, ...]) -> None:
        more = [phrase("scenario-many-more")] if len(errors) > limits.PROBLEMS else []
        super().__init__(*errors[: limits.PROBLEMS], *more)
        self.warnings = warnings


def scenario_text(game: str, state: Any) -> str:
    return toml_text({"format": FORMAT, "game": game, **format_of(game).write(game, state)})


def save_scenario(path: Path, game_name: str, state: Any) -> None:
    data = scenario_text(game_name, state).encode(errors="replace")
    if len(data) > limits.FILE_BYTES:
        raise bad_input("scenario-file-too-big", path=str(path), limit=limits.FILE_BYTES // limits.MEGABYTE)
    save_bytes(path, data)


def _locate(name_or_path: str | Path) -> Path:
    path, bundled = Path(name_or_path), bundled_scenarios()
    if isinstance(name_or_path, Path) or path.suffix or len(path.parts) > 1 or path.name[:255] != path.name:
        return path
    if path.is_file():
        return path
    if name_or_path.lower() in bundled:
        return bundled[name_or_path.lower()]
    nearest = Directory.of(bundled).nearest(name_or_path)
    raise bad_input("scenario-no-such", word=name_or_path, bundled=tuple(bundled), guess=guess(nearest))


def _syntax_problems(text: str, error: Exception) -> list[Phrase]:
    """The parser stops at the first bad line, so this blanks each in turn to find the next."""
    lines = text.split("\n")
    problems: list[Phrase] = []
    # Each look parses the file again, which only a small one can afford.
    for looks_left in reversed(range(min(20, 1 + 2 * limits.MEGABYTE // len(text)))):
        found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error), re.DOTALL)
        if not found:
            return problems or [phrase("scenario-syntax-end", cause=shown(error))]
        line = lines[int(found[2]) - 1].strip()
        repeated = found[1].startswith(("Cannot overwrite", "Cannot declare", "Duplicate"))
        key = "scenario-syntax-repeated" if repeated else "scenario-syntax"
        problems.append(phrase(key, line=found[2], column=found[3], text=shown(line), cause=shown(found[1])))
        # Blanking part of a longer construct would make the sound lines after it look wrong.
        if "=" not in line or line.count("[") != line.count("]") or found[1].startswith("Unclosed array"):
            break
        if not looks_left:
            break
        lines[int(found[2]) - 1] = ""
        try:
            toml_limits.check_size("\n".join(lines))
            tomllib.loads("\n".join(lines))
            break
        except BadInput:
            break
        except (ValueError, RecursionError) as later:
            error = later
    return problems
