"""`senate selftest`."""

import typer

from senate.cli.common import speak, text
from senate.cli.options import Language

app = typer.Typer()


@app.command(help=text("selftest-help"))
def selftest(lang: Language = None) -> None:
    from senate.desktop import preflight

    words = speak(lang)
    with preflight.watching(words):
        from senate.desktop.safety.selftest import steps

        for step in steps(words.language):
            print(words.say(step), flush=True)
    print(words("selftest-done"))
