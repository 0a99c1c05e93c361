"""A scenario as it is being edited."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from senate.forum.board import Board
from senate.kernel.atlas import Atlas, Line, Point
from senate.kernel.names import Name
from senate.rome.state import Game
from senate.scenario import checks
from senate.scenario.boards import write_board
from senate.scenario.editing import forum, rome
from senate.scenario.files import save_scenario
from senate.scenario.forum_format import opening


class Draft(Struct, frozen=True):
    game: str
    state: Any
    """The position, of the game's own state type."""
    loose: frozenset[str] = frozenset()
    """Places whose shapes are only proposed from their points, and are proposed afresh when a point changes."""
    water: tuple[Line, ...] = ()
    """Marked as sea, so proposals keep off it."""
    relink: bool = True
    """Whether borders come and go as shapes meet and part."""
    land: tuple[Point, ...] = ()
    """A point in each field of the picture that was marked as land."""
    filled: frozenset[str] = frozenset()
    """Places that were filled to the picture's ink and not reshaped since. Those in one field share it out."""

    @property
    def is_rome(self) -> bool:
        return isinstance(self.state, Game)

    @property
    def subject(self) -> Any:
        """What holds the atlas and the name: the Rome game itself, or a forum game's board."""
        return self.state if self.is_rome else self.state.board

    @property
    def atlas(self) -> Atlas:
        atlas: Atlas = self.subject.atlas
        return atlas

    def with_subject(self, subject: Game | Board) -> "Draft":
        return replace(self, state=subject if self.is_rome else replace(self.state, board=subject))

    def with_atlas(self, atlas: Atlas, parents: Mapping[str, str] = {}, heirs: Mapping[str, str] = {}) -> "Draft":
        """The rest follows the map: a new place takes after its parent, and a lost one's things go to its heir."""
        draft = self.with_subject(replace(self.subject, atlas=atlas))
        if atlas.places.keys() == self.atlas.places.keys():
            return draft
        state = (rome if self.is_rome else forum).following(draft.state, parents, heirs)
        return replace(
            draft,
            state=state,
            loose=self.loose.intersection(atlas.places),
            filled=self.filled.intersection(atlas.places),
        )

    def save(self, path: Path) -> None:
        """A forum map with nothing of one game in it is saved for all three."""
        if not self.is_rome and self.state == opening(self.game, self.subject):
            write_board(self.subject, path)
        else:
            save_scenario(path, self.game, self.state)

    def findings(self) -> list[checks.Finding]:
        return checks.findings(self.game, self.state)


def blank(game: str, name: Name) -> Draft:
    return Draft(game, rome.blank(name) if game == "rome" else opening(game, Board(Atlas({}), name)))


def renamed(name: Name, language: str, text: str, other_text: str) -> Name:
    """A name from what it is in `language` and in the other one, either of which may be left empty."""
    english, russian = (text.strip(), other_text.strip())[:: -1 if language == "ru" else 1]
    kept = {code: spelling for code, spelling in name.translations.items() if code not in ("en", "ru")}
    return Name(english or russian, kept | ({"ru": russian} if english and russian and english != russian else {}))


def spellings(name: Name, language: str) -> tuple[str, str]:
    """The reverse of `renamed`."""
    own, other = name.in_language(language), name.in_language("en" if language == "ru" else "ru")
    return own, "" if other == own else other
