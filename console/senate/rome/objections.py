"""Refusals in the Rome game, and the order in which they are reported."""

from senate.kernel.phrases import Parameter, Phrase, Refusal

PRECEDENCE = (
    # A question's own refusals come before those of the orders that it would carry out.
    *("not_open", "too_many_votes", "absent", "no_quorum", "tie", "no_veto"),
    *("wrong_phase", "in_battle", "turn_spent", "battle_open"),
    *("already_built", "already_raised", "not_owner", "already_has", "max_level"),
    *("not_aedile", "no_quota", "not_home", "not_consul", "already_supplied"),
    *("not_plunderable", "nothing_to_plunder"),
    *("unsupplied", "too_far", "mountains", "not_adjacent", "blocked_by_enemy", "disloyal", "no_commander"),
    *("already_moved", "retreat_owed", "bad_retreat", "lot_seen", "nobody_follows", "rebel_legion", "no_funds"),
)


def by_the_book(code: str, case: str = "", /, **parameters: Parameter) -> Refusal:
    """A refusal that the rulebook makes. `case` picks among several wordings of one code."""
    return Refusal(code, Phrase(_key(code, case), parameters))


def by_our_ruling(code: str, case: str = "", /, **parameters: Parameter) -> Refusal:
    return Refusal(code, Phrase(_key(code, case), parameters, ruling=True))


def _key(code: str, case: str) -> str:
    return f"rome-refusal-{code}-{case}" if case else f"rome-refusal-{code}"
