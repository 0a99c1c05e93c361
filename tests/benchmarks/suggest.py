"""How long the computer takes to plan the barbarians' turn: python -m tests.benchmarks.suggest"""

import statistics
import time
from typing import get_args

from msgspec.structs import replace

from senate.players.barbarians import suggest
from senate.rome.facts import base
from senate.rome.state import Phase, Temper
from senate.scenario.files import load_scenario
from tests.benchmarks.long_game import SIZES, UNITS, tiled, with_units

TARGETS_MS = {"usual": 500, "tenfold": 5000}
ROUNDS = 5


def processor_ms(game):
    start = time.process_time()
    suggest(game)
    return (time.process_time() - start) * 1000


def main():
    sample = load_scenario().state
    for size, scale in SIZES.items():
        game = replace(with_units(tiled(sample, scale), UNITS * scale), phase=Phase.BARBARIANS)
        game = base.with_units(game, game.legions, supplied=True)
        print(f"{size}: {len(game.provinces)} provinces, {len(game.units)} units (target: {TARGETS_MS[size]} ms)")
        for temper in (None, *get_args(Temper)[1:]):
            factions = {key: replace(one, temper=temper or one.temper) for key, one in game.factions.items()}
            position = replace(game, factions=factions)
            median = statistics.median(processor_ms(position) for _ in range(ROUNDS))
            print(f"  {temper or 'as in the sample':<18}{median:7.1f} ms, {len(suggest(position).steps)} orders")


if __name__ == "__main__":
    main()
