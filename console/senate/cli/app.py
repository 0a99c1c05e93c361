"""Gathers the commands, and turns what goes wrong into a message and an exit status."""

import sys
from collections.abc import Sequence
from typing import Any

import typer
from typer.core import TyperGroup

from senate import __version__, terminal
from senate.accidents import explained_accident
from senate.arguments import language_in
from senate.cli.common import BAD_INPUT, DONE, REFUSED, chosen_language, emit, speak, text
from senate.cli.usage import explained
from senate.kernel.phrases import BadInput, Problem


def build_app() -> TyperGroup:
    # Their help is worded on import, which must wait until `--lang` is read.
    from senate.cli.commands import (
        ask,
        check,
        checkers,
        exchange,
        forum,
        games,
        history,
        orders,
        printing,
        rehearse,
        safety,
        serve,
        suggest,
    )
    from senate.cli.options import Help, Language, Version

    def declare_options(lang: Language = None, help: Help = False, version: Version = False) -> None:
        """`main` has read the language already, and the other two act as they are parsed."""

    app = typer.Typer(
        help=f"{text('cli-about')} ({__version__})",
        callback=declare_options,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": []},
    )
    modules = ask, check, checkers, exchange, forum, games, history, orders, printing, rehearse, safety, serve, suggest
    for module in modules:
        app.add_typer(module.app)
    root = typer.main.get_group(app)
    for option in root.params:
        option.expose_value = False
    _hand_down(root, [option for option in root.params if option.name != "version"])
    return root


def _hand_down(group: TyperGroup, options: Sequence[Any]) -> None:
    """Gives every command these options. Only one that tells `--lang` from the default declares its own."""
    for command in group.commands.values():
        own = {parameter.name for parameter in command.params}
        command.params += [option for option in options if option.name not in own]
        if isinstance(command, TyperGroup):
            _hand_down(command, options)


def main(arguments: Sequence[str]) -> int:
    token = chosen_language.set(language_in(arguments))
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


def _report(problem: Problem, as_json: bool) -> int:
    message = speak().explain(problem, "\n")
    # Only what the game's state declines carries a code; the rest is bad input or an unusable file.
    code = getattr(problem, "code", None)
    if as_json:
        refusal = code or ("bad_order" if isinstance(problem, BadInput) else "bad_file")
        emit({"ok": False, "refusal": refusal, "message": message})
    print(message, file=sys.stderr)
    return REFUSED if code else BAD_INPUT
