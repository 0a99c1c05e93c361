"""What words say besides their concepts. No frame asks for it, but an answer may not pass it over."""

from collections.abc import Iterator, Sequence

from senate.desk.parsing.context import FORCES, around
from senate.desk.parsing.vocabulary import FILLER, marks

_HIS = {"his", "свои", "за свои", "своих", "свою", "своей", "своим", "его", "my", "мои", "моих", "мою", "моей"}
_PRICED_BY = {*FORCES, "turn", "level", "road", "fort", "structures", "land", "steps", "sea", "new", "raise", "next"}


def marks_of(words: Sequence[str], roles: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each mark, with the word that makes it."""
    for position, word in enumerate(words):
        after = around(roles, position)[1]
        for mark, pattern in marks().items():
            # "Each turn" is how a price is quoted, while a bare "each" asks for a share.
            if pattern.fullmatch(word) and not (mark == "each" and after in _PRICED_BY):
                yield mark, word
        if word in _HIS and after in FORCES:
            yield "his", word
        if roles[position] == "cost" and "cost" in roles[:position]:
            yield "second_cost", word
    if (last := [role for role in roles if role != FILLER.key][-1:]) == ["and"] and [*roles[-1:]] != last:
        # "There and back": what is joined on can't be a mere filler.
        yield "dangling", words[-1]
