"""The paragraph of the rules that answers a question with no figure, as it stands in this game."""

from senate.desk.answers.answer import Answer
from senate.desk.answers.books import PublicBooks
from senate.desk.questions import Question
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.rome.state import Game
from senate.views.rule_chapters import rules_by_key

PARAGRAPHS = {
    "overview": "phases when build supply march checkers last-word",
    "phases": "phases when",
    "aedile": "aedile coins",
    "building": "build when build-where anyone-builds max-level",
    "max_level": "cap build",
    "levy": "raise when command",
    "quota": "quota raise",
    "supply": "supply roman-land when unpaid",
    "unpaid": "unpaid sway supply",
    "home": "roman-land raise",
    "movement": "march steps attack when",
    "mountains": "mountains march",
    "sea": "fare march steps",
    "barbarians": "barbarians plunder",
    "allies": "enemies",
    "capture": "capture bounty plunder",
    "plunder": "plunder plunder-when",
    "battle": "attack checkers joining board lots",
    "checkers": "checkers outnumbered board",
    "victory": "retreat capture damage sway",
    "defeat": "lots retreat damage sway",
    "draw": "retreat damage",
    "lots": "damage lots",
    "retreat": "lots retreat retreat-by-sea unpaid",
    "loyalty": "loyalty sway rebellion",
    "rebellion": "rebellion loyalty",
    "command": "commanders command steps rebellion",
    "disbanding": "disbanding lots",
    "voting": "majorities motions veto",
    "repeal": "motions majorities",
    "quorum": "quorum",
    "veto": "veto",
    "elections": "elections tie",
    "tie": "tie majorities",
    "offices": "offices aedile veto",
    "parties": "parties",
    "governors": "governors",
    "goods": "goods raise",
    "debt": "balance coins",
    "transfers": "transfers",
    "taxes": "taxes",
    "rounding": "coins",
    "wares": "wares",
    "no_selling": "no-selling last-word",
    "no_such_thing": "no-such-thing last-word",
    "no_repairs": "no-repairs lots last-word",
    "no_demolition": "no-demolition plunder last-word",
    "no_ending": "no-ending",
}
"""The rules that each is made of, the one that answers it first. Those that this game lacks are left out."""

_ALL_OURS = (
    *("anyone-builds", "joining", "disbanding", "motions", "tie", "offices", "parties", "transfers"),
    *("taxes", "wares"),
)
_OF_THE_BOOK = ("mountains", "no-such-thing", "no-selling", "no-repairs", "no-demolition", "no-ending")


def rule(books: PublicBooks, question: Question) -> Answer:
    known = _rules(books.game)
    first, *rest = (
        known[key] for key in PARAGRAPHS.get(question.about, PARAGRAPHS["overview"]).split() if key in known
    )
    return Answer(first, rules=tuple(rest))


def _rules(game: Game) -> dict[str, Phrase]:
    rulings = game.rulings
    return {
        **rules_by_key(game),
        **{key: by_ruling(f"desk-law-{key}") for key in _ALL_OURS},
        **{key: phrase(f"desk-law-{key}") for key in _OF_THE_BOOK},
        "goods": by_ruling("handout-rule-goods", amount=rulings.goods_per_level),
        "governors": by_ruling("desk-law-governor-pay", amount=rulings.governor_income_per_level),
        "quorum": by_ruling("desk-law-quorum", quorum=rulings.quorum, present=len(game.present)),
        "cap": by_ruling("desk-law-cap", capped=rulings.max_level is not None, level=rulings.max_level or 0),
        "commanders": by_ruling("desk-law-commanders", who=rulings.commanders),
        "quota": by_ruling("desk-rule-quota"),
        "fare": phrase("desk-rule-fare"),
        "balance": by_ruling("desk-rule-balance", enforced=rulings.enforce_funds),
    }
