"""Gathers the commands, and turns what goes wrong into a message and an exit status."""

import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

import typer

from senate import __version__, terminal
from senate.accidents import explained_accident
from senate.cli import commands
from senate.cli.common import BAD_INPUT, DONE, REFUSED, chosen_language, emit, speak, text
from senate.cli.usage import explained
from senate.kernel.phrases import BadInput, Problem
from senate.language import LANGUAGES


def build_app() -> typer.Typer:
    from senate.cli.options import Language

    def take_language(lang: Language = None) -> None:
        """Lets `--lang` stand before the command too."""
        speak(lang)

    app = typer.Typer(
        help=f"{text('cli-about')} ({__version__})",
        callback=take_language,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)
    return app


def main(arguments: Sequence[str]) -> int:
    token = chosen_language.set(_language_in(arguments))
    try:
        with terminal.guarded():
            return _run(arguments)
    finally:
        chosen_language.reset(token)


def _run(arguments: Sequence[str]) -> int:
    try:
        return build_app()(list(arguments), prog_name="senate", standalone_mode=False) or DONE
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):
            # Typer and Rich would exit with 1, which here means that an order was refused.
            return BAD_INPUT
        return stop.code if isinstance(stop.code, int) else DONE
    except typer.TyperException as error:
        return _report(explained(error, arguments), as_json="--json" in arguments)
    except Problem as problem:
        return _report(problem, as_json="--json" in arguments)
    except BrokenPipeError:
        raise
    except Exception as error:
        if accident := explained_accident(error):
            return _report(accident, as_json="--json" in arguments)
        raise


def _language_in(arguments: Sequence[str]) -> str | None:
    """Read ahead of the parser, since help and errors need it too."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    return next((value for flag, value in pairwise(words) if flag == "--lang" and value in LANGUAGES), None)


def _report(problem: Problem, as_json: bool) -> int:
    message = speak(None).explain(problem, "\n")
    # Only what the game's state declines carries a code; the rest is bad input or an unusable file.
    code = getattr(problem, "code", None)
    if as_json:
        emit(
            {
                "ok": False,
                "refusal": code or ("bad_order" if isinstance(problem, BadInput) else "bad_file"),
                "message": message,
            }
        )
    print(message, file=sys.stderr)
    return REFUSED if code else BAD_INPUT
