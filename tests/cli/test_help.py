"""All of `--help` is in the user's language. Only what must be typed stays in Latin letters."""

import json
import os
import re
import subprocess
import sys
from functools import cache

import pytest

from senate import __version__
from senate.cli.app import build_app, main
from senate.games import GAMES, rulebook_for
from senate.kernel.syntax import usage
from senate.outside_undo.print_settings import Kind

TYPED_VALUES = {
    *GAMES,
    *Kind,
    "pack",
    "posts",
    "test-page",
    "till",
    "map",
    "battles",
    "chair",
    "en",
    "ru",
    "a4",
    "letter",
}
FORMATS_AND_SITES = {"JSON", "PDF", "PNG", "CSV", "2ch", "4chan"}
EXAMPLES = re.compile(
    r"W:Wc3,Ke1:Bd6|name=B,player=C|heading=|override=|(-\s*organisers)?\.(pdf|png|svg|toml|xlsx|json)\b"
)


ASK_FOR_HELP = """
import contextlib, io, json, sys
from senate.cli.app import main
pages = {}
for path in sys.argv[1:]:
    with contextlib.redirect_stdout(io.StringIO()) as page:
        assert main([*path.split(), "--help"]) == 0
    pages[path] = page.getvalue()
print(json.dumps(pages))
"""


def every_command(command, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        if not inner.hidden:
            yield from every_command(inner, (*path, name))


@cache
def help_in(language):
    """In a process of its own, since help is worded on import."""
    paths = [" ".join(path) for path, _ in every_command(build_app())]
    asked = [sys.executable, "-c", ASK_FOR_HELP, *paths]
    return json.loads(subprocess.check_output(asked, env={**os.environ, "SENATE_LANG": language}, timeout=120))


def latin_words(text):
    return set(re.findall(r"[\w-]*[A-Za-z][\w-]*", text))


def words_of_orders(game):
    return {word for order in rulebook_for(game).orders for word in latin_words(usage(order)) if word.islower()}


def words_of_commands():
    words = {"senate"}
    for path, command in every_command(build_app()):
        words.update(path)
        for option in (one for one in command.params if one.param_type_name == "option"):
            words.update(option.opts, option.secondary_opts, map(str, option.type_descriptor.choices or ()))
    return words


def test_russian_help_has_no_english():
    typed = words_of_commands() | TYPED_VALUES | FORMATS_AND_SITES
    for path, page in help_in("ru").items():
        orders = words_of_orders("rome") if path in ("do", "quote") else set()
        assert latin_words(EXAMPLES.sub("", page)) - typed - orders == set(), path
        assert "..." not in page


def test_english_help_has_no_russian_and_describes_everything():
    pages = help_in("en")
    for path, command in every_command(build_app()):
        page = " ".join(pages[" ".join(path)].split())
        assert page.startswith(" ".join(("Usage: senate", *path)))
        assert not re.search(r"[а-я]|\.\.\.", page)
        assert all(one.help for one in (command, *command.params)), path


@pytest.mark.parametrize("game", GAMES)
def test_the_list_of_orders_is_in_russian(game, capsys):
    assert main(["orders", "--game", game, "--lang", "ru"]) == 0
    assert latin_words(capsys.readouterr().out) == words_of_orders(game)


def test_limits_and_defaults_are_worded():
    pages = {path: " ".join(page.split()) for path, page in help_in("ru").items()}
    assert "[не меньше 0; не больше 65535; по умолчанию: 8753]" in pages["serve"]
    assert "[обязательно]" in pages["export"]
    assert pages["amend"].startswith("Вызов: senate amend ИГРА ЗАПИСЬ [ПРИКАЗ…] [ПАРАМЕТРЫ]")


def test_the_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"senate {__version__}\n"
