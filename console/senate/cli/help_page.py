"""Writes `--help` in the user's language. Typer's own is in English, and cuts long summaries short."""

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

from senate.cli.placeholders import worded
from senate.language import Words

WINDOW = "[GAME] [--post POST] [--operator NAME]"


def help_page(context: typer.Context, words: Words) -> str:
    command, page = context.command, context.make_formatter()
    arguments = [one for one in command.params if isinstance(one, TyperArgument)]
    options = [one for one in command.params if isinstance(one, TyperOption) and not one.hidden]
    commands = sorted(command.commands.items()) if isinstance(command, TyperGroup) else []
    syntax = " ".join(["COMMAND"] if commands else map(_in_usage, arguments))
    heading = f"{words('cli-help-usage')}: "
    page.write_usage(context.command_path, worded(f"{syntax} [OPTIONS]".strip(), words), heading)
    if not context.parent:
        page.write_usage(context.command_path, worded(WINDOW, words), " " * len(heading))
    page.write_paragraph()
    with page.indentation():
        page.write_text(command.help or "")
    sections = {
        "cli-help-commands": [(name, one.help or "") for name, one in commands if not one.hidden],
        "cli-help-arguments": [(worded(_value(one), words), _meaning(one, words)) for one in arguments],
        "cli-help-options": [(worded(_spelling(one), words), _meaning(one, words)) for one in options],
    }
    for title, rows in sections.items():
        if rows:
            with page.section(words(title)):
                page.write_dl(rows)
    if command.epilog:
        page.write_paragraph()
        with page.indentation():
            page.write_text(command.epilog)
    return page.getvalue().rstrip()


def _in_usage(argument: TyperArgument) -> str:
    return _value(argument) if argument.required else f"[{_value(argument)}]"


def _spelling(option: TyperOption) -> str:
    names = " / ".join(", ".join(sorted(side, key=len)) for side in (option.opts, option.secondary_opts) if side)
    return names if option.is_flag else f"{names} {_value(option)}"


def _value(parameter: TyperArgument | TyperOption) -> str:
    choices = "|".join(map(str, parameter.type_descriptor.choices or ()))
    return (parameter.metavar or choices or (parameter.name or "").upper()).strip("[]")


def _meaning(parameter: TyperArgument | TyperOption, words: Words) -> str:
    limits = parameter.type_descriptor.parameter_info
    default = parameter.default
    notes = []
    if isinstance(parameter, TyperOption) and parameter.required:
        notes.append(words("cli-help-required"))
    # As text, or a port would be written "8,753".
    if limits.min is not None:
        notes.append(words("cli-help-least", value=str(limits.min)))
    if limits.max is not None:
        notes.append(words("cli-help-most", value=str(limits.max)))
    if parameter.show_default and default not in (None, "") and not isinstance(default, bool):
        notes.append(words("cli-help-default", value=str(default)))
    return " ".join(filter(None, (parameter.help, f"[{'; '.join(notes)}]" if notes else "")))
