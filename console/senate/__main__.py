"""The `senate` command. It opens the window without loading the command line, since launch time counts."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from senate import terminal

# The rest is imported inside `main`, where an early Ctrl+C is caught.
if TYPE_CHECKING:
    from senate.language import Words

FAILED = 2
INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Libraries and the log are many objects that stay. At Python's usual 700, looking through them slows the launch."""


class WindowRequest(NamedTuple):
    game: Path | None
    language: str | None
    operator: str | None


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # A bundled console starts a rehearsal's workers as copies of itself, which go no further than this.
        from multiprocessing import freeze_support

        freeze_support()
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments[:1] == ["--draw-svg"]:
        # How a bundled console, which has no interpreter, starts the process that draws a map's picture.
        from senate.scenario.svg_painter import main as draw

        return draw(arguments[1:])
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    terminal.prepare(for_json="--json" in arguments)
    sys.unraisablehook = _log_quietly
    try:
        return _explaining(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError:
        # There is nowhere left to say anything.
        return FAILED
    finally:
        terminal.let_go()


def window_request(arguments: Sequence[str]) -> WindowRequest | None:
    """Reads `[GAME] [--lang L] [--operator NAME]`. Anything else is the command line's to answer or refuse."""
    from senate.arguments import split
    from senate.language import LANGUAGES

    options, words = split(arguments)
    if len(words) > 1 or not all(map(_names_a_game, words)) or options.get("--lang") not in (None, *LANGUAGES):
        return None
    return WindowRequest(Path(words[0]) if words else None, options.get("--lang"), options.get("--operator"))


def _explaining(arguments: list[str]) -> int:
    try:
        status = _run(arguments)
        terminal.bare(sys.stdout).flush()
    except BrokenPipeError:
        # The reader has left, as `head` does.
        return FAILED
    except Exception as error:
        from senate import error_log
        from senate.kernel.phrases import Problem

        problem = error if isinstance(error, Problem) else error_log.record(error)
        words = _words(arguments)
        terminal.complain(words.explain(problem, "\n"), words("app-name"))
        return FAILED
    return status


def _log_quietly(failure: "sys.UnraisableHookArgs") -> None:
    """What a library leaves half done after an accident fails again when it is collected. That is no news."""
    # While the interpreter shuts down, even the import can fail.
    with suppress(Exception):
        from senate import error_log

        if isinstance(failure.exc_value, Exception):
            error_log.record(failure.exc_value)


def _run(arguments: list[str]) -> int:
    from senate.arguments import split

    options, others = split(arguments, ["--post"])
    request = window_request(others)
    if request is None:
        from senate.cli.app import main as command_line

        return command_line(arguments)
    from senate.desktop import preflight
    from senate.operators import operator_name

    operator_name(request.operator or "")
    post = _post_named(options["--post"], request) if options else None
    with preflight.watching(_words(arguments)):
        from senate.desktop.app import run

        return run(*request, post=post) if post else run(*request)


def _post_named(word: str, request: WindowRequest) -> str:
    """A slip here must not open the organiser's window to a volunteer."""
    from senate.kernel.phrases import bad_input
    from senate.rome.rulebook import RULEBOOK

    if request.game is None:
        raise bad_input("post-needs-game")
    return RULEBOOK.post_named(word)


def _words(arguments: Sequence[str]) -> "Words":
    from senate.arguments import language_in
    from senate.language import system_language, words_for

    return words_for(language_in(arguments) or system_language())


def _names_a_game(word: str) -> bool:
    """A bare word is a command, mistyped or not, unless a database of that very name lies here."""
    if word.startswith("-"):
        return False
    if Path(word).suffix or Path(word).name != word:
        return True
    try:
        with Path(word).open("rb") as file:
            return file.read(6) == b"SQLite"
    except OSError:
        return False


if __name__ == "__main__":
    sys.exit(main())
