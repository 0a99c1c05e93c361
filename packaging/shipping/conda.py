"""Unpacks conda-forge's packages for Windows into a folder. It runs in the build's own environment.

python conda.py FOLDER CACHE SPEC...
"""

import asyncio
import sys
from pathlib import Path

from rattler import Gateway, Platform, install, solve


async def unpack(folder: Path, cache: Path, specs: list[str]) -> None:
    windows = Platform("win-64")
    gateway = Gateway(cache_dir=cache / "index")
    records = await solve(["conda-forge"], specs, gateway=gateway, platforms=[windows, Platform("noarch")])
    await install(records, folder, cache_dir=cache / "packages", platform=windows, show_progress=False)


if __name__ == "__main__":
    asyncio.run(unpack(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
