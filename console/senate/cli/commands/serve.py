"""`senate serve`."""

import signal
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from senate.cli.common import emit, open_rome, speak, tell_of_safety, text
from senate.cli.options import AsJson, GamePath
from senate.kernel.phrases import Problem
from senate.language import Words
from senate.web.addresses import EVERYWHERE, LOOPBACK, USUAL_PORT

if TYPE_CHECKING:
    from senate.web.server import PhoneServer

FOLLOW_SECONDS = 0.4

app = typer.Typer()


@app.command(help=text("web-cli-serve"))
def serve(
    game: GamePath,
    host: Annotated[str, typer.Option("--host", metavar="H", help=text("web-cli-host"))] = LOOPBACK,
    port: Annotated[int, typer.Option("--port", metavar="P", min=0, max=65535, help=text("web-cli-port"))] = USUAL_PORT,
    revoke: Annotated[bool, typer.Option("--revoke", help=text("web-cli-revoke"))] = False,
    as_json: AsJson = False,
) -> None:
    from senate.outside_undo.print_settings import base_address
    from senate.web import staff_link
    from senate.web.server import PhoneServer

    words = speak()
    with open_rome(game) as session, suppress(KeyboardInterrupt):
        if revoke:
            staff_link.revoke(session)
        try:
            server = PhoneServer(session, words.language, host or LOOPBACK, port)
        except Problem as problem:
            if not revoke:
                raise
            # The link is revoked all the same, and a server that is running already takes the new one.
            address = base_address(session) if problem.phrases[0].key == "web-port-busy" else None
            _announce_link(address, f"{staff_link.STAFF_PATH}{staff_link.staff_token(session)}/", as_json, words)
            if address is None:
                raise
            return
        with server:
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            _announce(server, as_json, words)
            reported = None
            while True:
                time.sleep(FOLLOW_SECONDS)
                session.refresh()
                tell_of_safety(session)
                trouble = words.explain(session.trouble) if session.trouble else None
                if trouble and trouble != reported:
                    print(trouble, file=sys.stderr, flush=True)
                reported = trouble


def _announce_link(address: str | None, path: str, as_json: bool, words: Words) -> None:
    if address is None:
        print(words("web-cli-revoked-only", path=path), file=sys.stderr)
    elif as_json:
        emit({"players": f"{address}/", "staff": f"{address}{path}", "addresses": [address]})
    else:
        print(words("web-cli-revoked"), words("web-cli-staff", url=f"{address}{path}"), sep="\n")


def _announce(server: "PhoneServer", as_json: bool, words: Words) -> None:
    if as_json:
        emit({"players": server.players_url, "staff": server.staff_url, "addresses": server.urls})
        return
    lines = [words("web-cli-players", url=f"{url}/") for url in server.urls]
    lines.append(words("web-cli-staff", url=server.staff_url))
    if server.urls[0].startswith(("http://127.", "http://localhost:", "http://[::1]")):
        lines.append(words("web-no-network" if server.host in EVERYWHERE else "web-cli-loopback"))
    print("\n".join([*lines, words("web-cli-stop")]), flush=True)
