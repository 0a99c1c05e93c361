"""`python -m senate.scenario.cartography FOLDER [MAP…]`, where FOLDER is the unpacked `world-atlas` package."""

import argparse
from pathlib import Path

import senate_data
from senate.scenario.cartography import europe, mediterranean, world

_WRITERS = {"mediterranean": mediterranean.write, "europe": europe.write, "world": world.write}
MAPS = tuple(_WRITERS)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuilds the bundled maps.")
    parser.add_argument("world_atlas", type=Path, help="the folder that holds countries-10m.json")
    parser.add_argument("maps", nargs="*", metavar="map", help=f"any of {', '.join(MAPS)}; all by default")
    arguments = parser.parse_args()
    if not (arguments.world_atlas / "countries-10m.json").is_file():
        parser.error(f"{arguments.world_atlas} holds no countries-10m.json")
    if unknown := set(arguments.maps) - set(MAPS):
        parser.error(f"no such map: {', '.join(unknown)}")
    for name in arguments.maps or MAPS:
        path = senate_data.SCENARIOS / f"{name}.toml"
        _WRITERS[name](arguments.world_atlas, path)
        print(path)


if __name__ == "__main__":
    main()
