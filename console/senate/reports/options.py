"""The things of one kind that a form offers, worded."""

from typing import Any

from senate.kernel.names import alphabetical, told_apart
from senate.kernel.rulebook import Rulebook
from senate.language import Words
from senate.rome.offices import OFFICES, office_id, office_name
from senate.rome.references import name_of
from senate.rome.state import AEDILE, Game


def options(rulebook: Rulebook[Any], state: Any, kind: str, words: Words) -> dict[str, str]:
    if isinstance(state, Game) and kind in ("office", "party"):
        return _in_use(state, kind, words)
    names = {key: words.say(name) for key, name in told_apart(rulebook.directory(state, kind)).items()}
    if not isinstance(state, Game):
        return names
    if kind == "unit":
        return {key: f"{key} · {words.say(name_of(state, 'province', state.units[key].province))}" for key in names}
    if kind in ("senator", "payer", "account", "governor"):
        return _accounts(state, names | {key: words.say(name_of(state, kind, key)) for key in state.senators}, words)
    if kind == "question":
        latest_first = list(names)[::-1]
        return {key: names[key] for key in sorted(latest_first, key=lambda key: state.questions[key].outcome != "open")}
    return dict(sorted(names.items(), key=lambda item: alphabetical(item[1]))) if kind == "province" else names


def _in_use(game: Game, kind: str, words: Words) -> dict[str, str]:
    senators = game.senators.values()
    if kind == "party":
        return {party: party for party in sorted({one.party for one in senators if one.party}, key=alphabetical)}
    held = {office_id(office): office for one in senators for office in one.offices}
    ranked = (key for key in (*OFFICES, *held) if key in held)
    return {key: words.say(office_name(key if key in OFFICES else held[key])) for key in ranked}


def _accounts(game: Game, names: dict[str, str], words: Words) -> dict[str, str]:
    """The state and the bank, the aediles, other magistrates, then the rest, and last those who have left."""
    senators = {key: senator for key, senator in game.senators.items() if not senator.retired}
    aediles = [key for key in game.holders(AEDILE) if key in senators]
    ranked = aediles + sorted(
        senators.keys() - aediles, key=lambda key: (not senators[key].offices, alphabetical(names[key]))
    )
    titles = {key: words.say(tuple(map(office_name, senators[key].offices))) for key in ranked}
    titles |= {key: words("members-retired") for key in game.senators if key not in senators}
    institutions = {key: name for key, name in names.items() if key not in game.senators}
    return institutions | {key: f"{names[key]} · {title}" if title else names[key] for key, title in titles.items()}
