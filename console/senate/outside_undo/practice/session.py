"""The practice copy's file. It is a new game, with an identity and a seed of its own, and it goes when it is closed."""

import shutil
import tempfile
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.language import Words
from senate.outside_undo import agenda
from senate.outside_undo.practice.staging import on_the_eve_of_war, staged
from senate.outside_undo.print_settings import print_settings, save_print_settings
from senate.rome.nesting import Motion
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session
from senate.storage import whereabouts
from senate.storage.problems import translated


class Practice(Session[Game]):
    _folder: Path

    @classmethod
    def of(cls, real: Session[Game], post: Post, words: Words) -> Self:
        """Only reads the real game. None of its log, its seed or its records comes along, but for how it prints."""
        game = real.state
        opening = replace(staged(game, post, words), name=Name(words("practice-game", game=game.name)))
        opening, marches = on_the_eve_of_war(opening, words) if post is Post.BATTLES else (opening, [])
        with translated(Path(tempfile.gettempdir())):
            folder = Path(tempfile.mkdtemp(prefix="senate-practice-"))
        practice = cls.create(folder / "practice.senate", real.rulebook.name, opening)
        practice._folder = folder
        save_print_settings(practice, print_settings(real))
        for march in marches:
            practice.commit(march)
        for key in ("practice-motion-games", "practice-motion-envoys") if post is Post.CHAIR else ():
            agenda.keep(practice, Motion(text=words(key)))
        return practice

    def close(self) -> None:
        super().close()
        whereabouts.forget(self.path)
        shutil.rmtree(self._folder, ignore_errors=True)
