"""`senate suggest`."""

import typer

from senate.cli.common import answer, open_rome, speak, text
from senate.cli.options import AsJson, GamePath
from senate.kernel.syntax import write_order

app = typer.Typer()


@app.command("suggest", help=text("computer-help"))
def print_suggestions(game: GamePath, as_json: AsJson = False) -> None:
    from senate.players.barbarians import suggest

    with open_rome(game) as session:
        state, words = session.state, speak()
    plan = suggest(state)
    steps = plan.up_to_a_battle()
    battles = dict.fromkeys((*state.battles, *(step.battle for step in steps if step.battle)))

    def comment(remark: str) -> str:
        """A name may hold a line break, after which the rest would be read as an order."""
        return "# " + " ".join(remark.split())

    lines = []
    for step in steps:
        reason = words("computer-line", faction=state.faction_names[step.faction], reason=step.explained(state))
        lines += [comment(reason), write_order(step.order)]
    notes = [words("computer-needs-result", province=state.province_name(province)) for province in battles]
    orders = [
        {"order": write_order(one.order), "faction": one.faction, "reason": words.say(one.explained(state))}
        for one in steps
    ]
    idle = {faction: words.say(why) for faction, why in plan.idle.items()}
    lines += map(comment, notes or ([] if steps else [words("computer-nothing")]))
    answer(as_json, {"ok": True, "orders": orders, "idle": idle, "battles": list(battles)}, *lines)
