"""`senate do` and `senate quote`."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from senate.cli.common import BAD_INPUT, DONE, REFUSED, emit, open_game, speak, tell_of_safety, text
from senate.cli.inputs import lines_of
from senate.cli.options import AsJson, AtPost, GamePath, Operator
from senate.cli.placeholders import worded
from senate.cli.safety_news import older_copy
from senate.games import DEFAULT_GAME, rulebook_for
from senate.kernel.phrases import BadInput, bad_input
from senate.kernel.records import Order
from senate.kernel.syntax import parse_order, parse_words, usage
from senate.language import Words
from senate.reports import narration

if TYPE_CHECKING:
    from senate.session import Session

app = typer.Typer()

OrderWords = Annotated[list[str] | None, typer.Argument(metavar="ORDER…", help=text("cli-order"), show_default=False)]
OrderFile = Annotated[str | None, typer.Option("--file", metavar="FILE", help=text("cli-order-file"))]
KeepGoing = Annotated[bool, typer.Option("--keep-going", help=text("cli-keep-going"))]
WithState = Annotated[bool, typer.Option("--state", help=text("cli-state"))]


def list_of_orders(game: str, words: Words) -> str:
    rulebook = rulebook_for(game)
    return "\n".join(
        f"{worded(usage(order), words)}\n    {words.say(narration.order_title(rulebook, order))}"
        for order in rulebook.orders
    )


# A paragraph that starts with \b is printed as it stands.
ORDERS_HELP = f"{text('cli-orders-help')}\n\n\b\n{list_of_orders(DEFAULT_GAME, speak())}"


@app.command("quote", help=text("cli-quote"), epilog=ORDERS_HELP)
@app.command("do", help=text("cli-do"), epilog=ORDERS_HELP)
def do_or_quote(
    context: typer.Context,
    game: GamePath,
    order: OrderWords = None,
    file: OrderFile = None,
    keep_going: KeepGoing = False,
    with_state: WithState = False,
    as_json: AsJson = False,
    operator: Operator = "",
    post: AtPost = "",
) -> None:
    from senate.views.posts import snapshot_at

    words, giver = speak(), operator if context.info_name == "do" else None
    with open_game(game, warn_if_older=False, post=post) as session:
        worst, warnings = DONE, list(map(words.say, older_copy(session)))
        sys.stderr.writelines(f"{line}\n" for line in warnings)
        for read_order in _orders(session, order, file):
            status, reply, lines = _answer(session, read_order, giver, post, words)
            warnings += tell_of_safety(session)
            if as_json:
                state = {"state": snapshot_at(session, post, session.state, words)} if with_state else {}
                emit({**reply, "message": " ".join(lines), **({"warnings": warnings} if warnings else {}), **state})
            else:
                stream = sys.stderr if status == BAD_INPUT else sys.stdout
                print("\n".join([*_heading(reply, words), *lines]), file=stream, flush=True)
            worst, warnings = max(worst, status), []
            if status and not keep_going:
                break
    raise typer.Exit(worst)


@app.command(help=text("cli-orders"))
def orders(game: Annotated[str, typer.Option("--game", help=text("cli-which-game"))] = DEFAULT_GAME) -> None:
    print(list_of_orders(game, speak()))


def order_from_arguments(session: "Session[Any]", words: list[str]) -> Order:
    """The shell has split the order, unless it was quoted whole."""
    verbs = session.rulebook.verbs
    return parse_order(words[0], verbs) if len(words) == 1 else parse_words(words, verbs)


def _orders(session: "Session[Any]", words: list[str] | None, file: str | None) -> Iterator[Callable[[], Order]]:
    if bool(words) == bool(file):
        raise bad_input("cli-order-or-file")
    if words:
        yield partial(order_from_arguments, session, words)
    for line in lines_of(file) if file else ():
        if (order := line.lstrip("\ufeff").strip()) and not order.startswith("#"):
            yield partial(session.parse, order)


def _answer(
    session: "Session[Any]", read_order: Callable[[], Order], operator: str | None, post: str, words: Words
) -> tuple[int, dict[str, Any], list[str]]:
    """With no operator, the order is only quoted."""
    from senate.views.posts import as_told_at

    try:
        if operator is None:
            decision, entry = session.quote(read_order(), post=post), None
        else:
            receipt = session.commit(read_order(), operator, post=post)
            decision, entry = receipt.decision, receipt.entry
    except BadInput as error:
        return BAD_INPUT, {"ok": False, "refusal": "bad_order"}, [words.explain(error)]
    decision = as_told_at(session, post, decision)
    lines = (narration.answer if entry else narration.forecast)(session.rulebook, session.state, decision, words)
    if not decision.ok:
        codes = list(dict.fromkeys(refusal.code for refusal in decision.refusals))
        reply = {"ok": False, "refusal": codes[0], "refusals": codes, "overridable": decision.overridable and not post}
        return REFUSED, reply, lines
    return DONE, {"ok": True, "entry": entry and entry.number, "cost": decision.cost, "payout": decision.payout}, lines


def _heading(reply: dict[str, Any], words: Words) -> list[str]:
    if not reply["ok"]:
        return [words("cli-refused", overridable=reply["overridable"])] if "overridable" in reply else []
    parts = [words("cli-entry", entry=str(reply["entry"])) if reply["entry"] else words("cli-quoted")]
    parts += [words(f"coins-{flow}", amount=reply[flow]) for flow in ("cost", "payout") if reply[flow]]
    return [" · ".join(parts)]
