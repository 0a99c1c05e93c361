"""Words a mistyped command in the user's language. Typer speaks only English, and exports few of its error classes."""

from collections.abc import Sequence
from typing import Any

import typer

from senate.arguments import split
from senate.cli.common import speak
from senate.cli.placeholders import worded
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.syntax import unknown


def explained(error: typer.TyperException, arguments: Sequence[str]) -> BadInput:
    context = getattr(error, "ctx", None)
    advice = phrase("cli-usage-help", command=context.command_path if context else "senate")
    return BadInput(*_cause(error, context, arguments), advice)


def _cause(error: typer.TyperException, context: Any, arguments: Sequence[str]) -> Sequence[Phrase]:
    if isinstance(error, typer.BadParameter) and error.param:
        return [_bad_value(error, worded(error.param.get_error_hint().replace("'", ""), speak()))]
    if option := getattr(error, "option_name", None):
        if hasattr(error, "possibilities"):
            return unknown("cli-usage-no-option", option, _names(error.possibilities or ())).phrases
        has_value = any(word.startswith(f"{option}=") for word in arguments)
        return [phrase("cli-usage-takes-no-value" if has_value else "cli-usage-needs-value", name=option)]
    if commands := context and getattr(context.command, "commands", None):
        earlier, words = context.command_path.split(), split(arguments)[1]
        if typed := next((word for word in words if word not in earlier and not word.startswith("-")), None):
            return unknown("cli-usage-no-command", typed, _names(commands)).phrases
        return [phrase("cli-usage-missing", name=worded("COMMAND", speak()))]
    return [phrase("cli-usage-extra-words")]


def _bad_value(error: typer.BadParameter, name: str) -> Phrase:
    if not error.message:
        return phrase("cli-usage-missing", name=name)
    if choices := error.param and error.param.type_descriptor.choices:
        return phrase("cli-usage-not-a-choice", name=name, choices=tuple(map(str, choices)))
    # Typer checks values with pydantic, whose findings say what was typed and what was wrong with it.
    finding: dict[str, Any] = next(iter(getattr(error.__cause__, "errors", list)()), {})
    kind, word, limits = finding.get("type"), str(finding.get("input")), finding.get("ctx", {})
    if kind == "int_parsing":
        return phrase("input-not-a-number", key=name, word=word)
    if "le" in limits or "ge" in limits:
        key = "cli-usage-too-high" if "le" in limits else "cli-usage-too-low"
        return phrase(key, name=name, word=word, limit=str(limits.get("le", limits.get("ge"))))
    return phrase("cli-usage-bad-value", name=name, cause=error.message)


def _names(words: Sequence[str]) -> dict[str, Name]:
    return {word: Name(word) for word in words}
