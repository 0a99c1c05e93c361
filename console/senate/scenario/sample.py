"""The sample's parties, briefs and stipends. A game holds such texts in one language, so the catalogue has the rest."""

from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from senate.language import LANGUAGES, Words, words_for
from senate.rome.state import Game, Senator

State = TypeVar("State")


@cache
def _keys() -> dict[str, str]:
    """By text, in any language."""
    keys = [key for key in words_for("en").sources if key.startswith("sample-text-")]
    return {words_for(language)(key): key for language in LANGUAGES for key in keys}


def is_sample_text(text: str | None) -> bool:
    return text in _keys()


def in_language(state: State, words: Words) -> State:
    """Only while every senator is the sample's: organisers may have an Optimates or a tribute of their own."""
    if not isinstance(state, Game) or not has_sample_cast(state):
        return state

    def said(text: str) -> str:
        return words(_keys()[text]) if text in _keys() else text

    senators = {
        key: replace(one, party=one.party and said(one.party), brief=said(one.brief))
        for key, one in state.senators.items()
    }
    stipends = {
        key if said(key) in state.stipends else said(key): replace(one, party=one.party and said(one.party))
        for key, one in state.stipends.items()
    }
    return replace(state, senators=senators, stipends=stipends)


def has_sample_cast(game: Game) -> bool:
    return bool(game.senators) and all(is_sample_text(one.brief) for one in game.senators.values())


def unscripted(senator: Senator) -> Senator:
    """The organisers' own Cato must not be handed the secrets of ours, nor the party that goes with them."""
    if not is_sample_text(senator.brief):
        return senator
    return replace(senator, brief="", party=None if is_sample_text(senator.party) else senator.party)
