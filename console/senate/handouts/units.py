"""What a unit is called on paper."""

from senate.handouts.snapshot import PublicSnapshot


def unit_label(edition: PublicSnapshot, key: str) -> str:
    """Its name, if it has one, with the id that is on its counter."""
    unit = edition.public.units.get(key) or edition.past.opening.units.get(key)
    name = edition.words.say(unit.name) if unit and unit.name else key
    return name if name == key else f"{name} ({key})"
