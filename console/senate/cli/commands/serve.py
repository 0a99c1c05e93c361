"""`senate serve`."""

import signal
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from senate.cli.common import emit, open_rome, speak, tell_of_safety, text
from senate.cli.options import AsJson, GamePath
from senate.kernel.phrases import Problem, bad_input
from senate.language import Words
from senate.web.addresses import EVERYWHERE, LOOPBACK, USUAL_PORT

if TYPE_CHECKING:
    from senate.web.server import PhoneServer

FOLLOW_SECONDS = 0.4

app = typer.Typer()


@app.command(help=text("web-cli-serve"))
def serve(
    game: GamePath,
    host: Annotated[str, typer.Option("--host", metavar="ADDRESS", help=text("web-cli-host"))] = LOOPBACK,
    port: Annotated[
        int, typer.Option("--port", metavar="PORT", min=0, max=65535, help=text("web-cli-port"))
    ] = USUAL_PORT,
    revoke: Annotated[bool, typer.Option("--revoke", help=text("web-cli-revoke"))] = False,
    as_json: AsJson = False,
    revoke_post: Annotated[str, typer.Option("--revoke-post", metavar="POST", help=text("web-cli-revoke-post"))] = "",
) -> None:
    from senate.outside_undo.print_settings import base_address
    from senate.web import staff_link
    from senate.web.server import PhoneServer

    words = speak()
    with open_rome(game) as session, suppress(KeyboardInterrupt):
        if revoke_post and revoke_post not in staff_link.POST_PATHS:
            raise bad_input("input-unknown-post", word=revoke_post, posts=(*staff_link.POST_PATHS,))
        revoked = [post for post in staff_link.PATHS if (post == revoke_post if post else revoke)]
        for post in revoked:
            staff_link.revoke(session, post)
        try:
            server = PhoneServer(session, words.language, host or LOOPBACK, port)
        except Problem as problem:
            if not revoked:
                raise
            # The link is revoked all the same, and a server that is running already takes the new one.
            address = base_address(session) if problem.phrases[0].key == "web-port-busy" else None
            paths = {post: staff_link.link_path(session, post) for post in staff_link.PATHS}
            _announce_links(address, paths, revoked, as_json, words)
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


def _announce_links(
    address: str | None, paths: dict[str, str], revoked: list[str], as_json: bool, words: Words
) -> None:
    links = {post: f"{address}{path}" for post, path in paths.items()}
    if address is None:
        print(*(words("web-cli-revoked-only", path=paths[post]) for post in revoked), sep="\n", file=sys.stderr)
    elif as_json:
        _emit([address], links)
    else:
        print(words("web-cli-revoked"), *(_line(post, links[post], words) for post in revoked), sep="\n")


def _emit(addresses: list[str], links: dict[str, str]) -> None:
    posts = {post: url for post, url in links.items() if post}
    emit({"players": f"{addresses[0]}/", "staff": links[""], "addresses": addresses, "posts": posts})


def _line(post: str, url: str, words: Words) -> str:
    return words(f"web-cli-{post or 'staff'}", url=url)


def _announce(server: "PhoneServer", as_json: bool, words: Words) -> None:
    if as_json:
        _emit(server.urls, server.links)
        return
    lines = [words("web-cli-players", url=f"{url}/") for url in server.urls]
    lines += (_line(post, url, words) for post, url in server.links.items())
    if server.urls[0].startswith(("http://127.", "http://localhost:", "http://[::1]")):
        lines.append(words("web-no-network" if server.host in EVERYWHERE else "web-cli-loopback"))
    print("\n".join([*lines, words("web-cli-stop")]), flush=True)
