"""`senate selftest`."""

import typer

from senate.cli.common import speak, text

app = typer.Typer()


@app.command(help=text("selftest-help"))
def selftest() -> None:
    from senate.desktop import preflight

    words = speak()
    with preflight.watching(words):
        from senate.desktop.selftest import steps

        for step in steps(words.language):
            print(words.say(step), flush=True)
    print(words("selftest-done"))
