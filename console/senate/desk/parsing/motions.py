"""Finds a motion by what it says: «закон о налоге» is the one whose text has the tax in it."""

from functools import lru_cache

from senate.desk.parsing.lexicon import Fit, Lexicon, stem
from senate.desk.parsing.terms import Term, terms_of
from senate.desk.parsing.vocabulary import Sense
from senate.rome.state import Game

OF_THE_SITTING = {"law", "vote", "voted", "passed", "failed", "veto", "propose", "abstain", "aye", "repeal", "agenda"}
_NO_SUBJECT = {
    *OF_THE_SITTING,
    *("filler", "place", "for", "of", "to", "from", "and", "about", "against", "senate", "people", "not", "howmuch"),
    *("who", "what", "which", "how", "whether", "was", "have", "now", "all", "through", "must", "majority", "last"),
    *("still", "me", "my", "i", "ours", "there", "turn", "total", "or", "why", "when", "left", "new", "own", "get"),
}
_SAME = {"legions": "legion", "raised": "raise"}
LATEST_MOTIONS = 60


def with_a_motion(game: Game, terms: list[Term], lexicon: Lexicon) -> list[Term] | None:
    """The terms, with those of the best fitting motions standing for them. `None` if no motion has any."""
    marks = [_marks(term) for term in terms]
    shared = {
        key: frozenset(at for at, own in enumerate(marks) if own & _text_marks(question.text, lexicon))
        for key, question in list(game.questions.items())[-LATEST_MOTIONS:]
        if question.text
    }
    if not (most := max(shared.values(), key=len, default=None)):
        return None
    motions = tuple(Sense("motion", key) for key in reversed(shared) if shared[key] == most)
    named = Term(" ".join(terms[at].word for at in sorted(most)), Fit.EXACT, motions)
    return [named if at == min(most) else term for at, term in enumerate(terms) if at == min(most) or at not in most]


@lru_cache(maxsize=256)
def _text_marks(text: str, lexicon: Lexicon) -> frozenset[object]:
    return frozenset(mark for term in terms_of(text, lexicon) for mark in _marks(term))


def _marks(term: Term) -> set[object]:
    """Its stem and its senses, so that a synonym or the other language finds it too."""
    senses = term.senses if term.fit >= Fit.INFLECTED else ()
    if any(sense.kind == "senator" or sense.key in _NO_SUBJECT for sense in senses):
        return set()
    return {stem(term.word)[:6], *((sense.kind, _SAME.get(sense.key, sense.key)) for sense in senses)}
