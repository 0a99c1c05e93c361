"""The refusals, remarks and reminders that a player may read. Any other stays covered where one may be looking."""

_FAMILIES = ("rome-refusal-", "rome-remark-", "concern-")
_OPEN: set[str] = set()


def tell_openly(family: str, *names: str) -> None:
    """Call it beside the rule or the reminder. A refusal is named by its code, which covers all its cases."""
    _OPEN.update(f"{family}-{name}" for name in names)


def is_covered(key: str) -> bool:
    name = "-".join(key.split("-")[:3]) if key.startswith("rome-refusal-") else key
    return key.startswith(_FAMILIES) and name not in _OPEN


tell_openly("rome-refusal", "wrong_phase", "in_battle", "turn_spent", "battle_open", "already_built", "already_raised")
tell_openly("rome-refusal", "not_owner", "already_has", "max_level", "not_aedile", "no_quota", "not_home", "not_consul")
tell_openly("rome-refusal", "already_supplied", "not_plunderable", "nothing_to_plunder", "unsupplied", "too_far")
tell_openly("rome-refusal", "mountains", "not_adjacent", "blocked_by_enemy", "no_commander", "already_moved")
tell_openly("rome-refusal", "retreat_owed", "bad_retreat", "lot_seen", "rebel_legion")
tell_openly("rome-remark", "unknown-office", "chance", "pays-enemy", "damage", "drawn", "winner-has-none")
