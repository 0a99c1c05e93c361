"""Each frozen file's SHA-256, noted when it is written, so that no later change to it goes unseen."""

import hashlib
from pathlib import Path

HERE = Path(__file__).parent
SEALS = HERE / "seals.txt"


def sealed():
    return {name: digest for digest, name in map(str.split, SEALS.read_text("utf-8").splitlines())}


def seal_of(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def name_of(path):
    return path.relative_to(HERE).as_posix()


def refuse_to_overwrite(paths):
    if taken := [name_of(path) for path in paths if path.exists() or name_of(path) in sealed()]:
        raise SystemExit(f"Frozen for good: {', '.join(taken)}. Raise the second number of the version first.")


def write_for_good(files):
    refuse_to_overwrite(files)
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    with SEALS.open("a", encoding="utf-8", newline="\n") as seals:
        seals.writelines(f"{seal_of(path)}  {name_of(path)}\n" for path in files)
