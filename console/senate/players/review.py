"""What is left of a plan when the organiser drops some of it."""

from collections.abc import Sequence

from senate.kernel.phrases import Phrase, phrase
from senate.players.attacks import checkers_in
from senate.players.table import Step, after
from senate.rome.state import Game


def review(game: Game, steps: Sequence[Step], dropped: Sequence[Step]) -> tuple[list[Step], list[Phrase | None]]:
    """The steps that can still be given, and for every step any warning."""
    if not dropped:
        return list(steps), [None] * len(steps)
    kept = []
    for step in (step for step in steps if step not in dropped):
        in_place = all(unit in game.units and game.units[unit].province == step.route[0] for unit in step.units)
        if in_place and (following := after(game, [step.order])):
            kept.append(step)
            game = following
    weakened = {step.battle for step in steps if step not in kept}

    def warning(step: Step) -> Phrase | None:
        if step not in kept:
            return None if step in dropped else phrase("computer-impossible")
        if step.battle in weakened and step.battle in game.battles:
            ours, theirs = checkers_in(game, step.battle, step.faction)
            return phrase("computer-odds-now", ours=ours, theirs=theirs)
        return None

    return kept, list(map(warning, steps))
