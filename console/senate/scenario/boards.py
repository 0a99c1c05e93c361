"""The file of a board on which any of the forum games can be played."""

from pathlib import Path

from senate.forum.board import Board
from senate.scenario.files import FORMAT, FORUM_MAP, load_scenario
from senate.scenario.forum_format import board_keys
from senate.scenario.saving import save_bytes
from senate.scenario.toml_text import toml_text


def read_board(name_or_path: str | Path) -> Board:
    board: Board = load_scenario(name_or_path).state.board
    return board


def write_board(board: Board, path: Path) -> None:
    save_bytes(path, toml_text({"format": FORMAT, "game": FORUM_MAP, **board_keys(board)}).encode(errors="replace"))
