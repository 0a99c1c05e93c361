"""The commands' usual arguments. Their help is worded on import, so import this only once `--lang` is read."""

from pathlib import Path
from typing import Annotated

import typer

from senate import __version__
from senate.cli.common import speak, text
from senate.cli.help_page import help_page
from senate.language import LANGUAGES
from senate.operators import operator_name


def _spoken(language: str | None) -> str | None:
    return language if language is None else speak(language).language


def _show_help(context: typer.Context, wanted: bool) -> None:
    if wanted:
        print(help_page(context, speak()))
        raise typer.Exit


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"senate {__version__}")
        raise typer.Exit


Help = Annotated[bool, typer.Option("-h", "--help", help=text("cli-help"), callback=_show_help, is_eager=True)]
Version = Annotated[bool, typer.Option("--version", help=text("cli-version"), callback=_show_version, is_eager=True)]
GamePath = Annotated[Path, typer.Argument(metavar="GAME", help=text("cli-game"), show_default=False)]
Language = Annotated[
    str | None, typer.Option("--lang", metavar="|".join(LANGUAGES), help=text("cli-lang"), callback=_spoken)
]
AsJson = Annotated[bool, typer.Option("--json", help=text("cli-json"))]
Operator = Annotated[
    str,
    typer.Option("--operator", metavar="NAME", help=text("cli-operator"), show_default=False, callback=operator_name),
]
AtPost = Annotated[
    str, typer.Option("--post", metavar="till|map|battles|chair", help=text("post-cli"), show_default=False)
]
