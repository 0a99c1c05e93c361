"""What each line says, given what has been seen. Nothing is fine without evidence."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Literal, NamedTuple

from senate.desktop.printing.burst import holds_card
from senate.desktop.readiness.disks import Stick
from senate.handouts.notices import RULER_LENGTH
from senate.kernel.phrases import Phrase, phrase
from senate.printing.tokens import TOKEN
from senate.storage.problems import printable
from senate.views.card_reading import TRIAL_CODE
from senate.web.addresses import HOTSPOT_DEVICES, LOOPBACK, WINDOWS_HOTSPOT


class Grade(StrEnum):
    FINE = "fine"
    ATTENTION = "attention"
    UNTRIED = "untried"
    UNKNOWN = "unknown"


class Verdict(NamedTuple):
    grade: Grade
    says: tuple[Phrase, ...]
    remedies: tuple[str, ...] = ()
    """The catalogue keys of its buttons."""


class Mirror(NamedTuple):
    place: Path | None = None
    in_reach: bool = False
    apart: bool | None = None
    """Whether it is on another physical disk than the game."""
    current: bool = False
    failure: Phrase | None = None
    stick: Stick | None = None
    """The one removable disk that is plugged in, besides the game's own."""


class Phones(NamedTuple):
    networks: Sequence[str]
    """The laptop's own addresses."""
    host: str | None = None
    """The one that the pages are served at."""
    reached: bool = False
    failure: tuple[Phrase, ...] = ()

    @property
    def can_be_joined(self) -> bool:
        return self.host in self.networks


Screens = Literal["one", "duplicated", "extended"]
Trial = Literal["none", "out", "true", "false"]
"""The test page: not made, printed or saved, and what its ruler was found to be."""
Scan = Literal["none", "whole", "garbled", "foreign"]

LOOKING = Verdict(Grade.UNTRIED, (phrase("ready-looking"),))


def mirror(seen: Mirror) -> Verdict:
    choose = ("ready-use-stick" if seen.stick else "ready-choose-mirror",)
    stick = seen.stick and printable(f"{seen.stick.name} ({seen.stick.root})".lstrip())
    advice = phrase("ready-mirror-stick", stick=stick) if stick else phrase("ready-mirror-plug-in")
    if seen.place is None:
        return Verdict(Grade.ATTENTION, (phrase("ready-mirror-none"), advice), choose)
    path = printable(str(seen.place))
    if not seen.in_reach:
        return Verdict(Grade.ATTENTION, (phrase("ready-mirror-away", path=path), advice), choose)
    if seen.apart is False:
        return Verdict(Grade.ATTENTION, (phrase("ready-mirror-same-disk", path=path), advice), choose)
    if seen.failure:
        return Verdict(Grade.ATTENTION, (phrase("copies-mirror-behind"), seen.failure), ("ready-choose-mirror",))
    if not seen.current:
        return Verdict(Grade.ATTENTION, (phrase("ready-mirror-behind", path=path),), ("ready-update-mirror",))
    if seen.apart is None:
        return Verdict(Grade.UNKNOWN, (phrase("ready-mirror-unknown-disk", path=path),), ("ready-choose-mirror",))
    return Verdict(Grade.FINE, (phrase("ready-mirror-fine", path=path),))


def cloud(service: str | None, game: Path) -> Verdict:
    if service:
        return Verdict(Grade.ATTENTION, (phrase("ready-cloud-synced", cloud=service),), ("ready-move-game",))
    return Verdict(Grade.FINE, (phrase("ready-cloud-fine", path=printable(str(game.parent))),))


def sleep(granted: bool | None, asked_here: bool) -> Verdict:
    """The projector and the phones ask too, but only for as long as they are on."""
    yours, ask = phrase("ready-sleep-yours"), () if asked_here else ("ready-keep-awake",)
    if granted:
        return Verdict(Grade.FINE, (phrase("ready-sleep-held" if asked_here else "ready-sleep-held-now"), yours), ask)
    if granted is False:
        return Verdict(Grade.ATTENTION, (phrase("ready-sleep-refused"), yours))
    return LOOKING if asked_here else Verdict(Grade.UNTRIED, (phrase("ready-sleep-free"), yours), ask)


def projector(screens: Screens, showing: bool) -> Verdict:
    """Most systems present a duplicated pair as one screen, so that can't be told from having no projector."""
    if screens != "extended":
        return Verdict(Grade.ATTENTION, (phrase(f"ready-projector-{screens}"), phrase("ready-projector-extend")))
    if showing:
        return Verdict(Grade.FINE, (phrase("ready-projector-fine"),))
    return Verdict(Grade.UNTRIED, (phrase("ready-projector-idle"),), ("ready-project",))


def printer(found: bool | None, trial: Trial) -> Verdict:
    """Only the organiser can tell what came out."""
    says = phrase(f"ready-printer-{trial}", length=RULER_LENGTH)
    if trial == "out":
        return Verdict(Grade.UNTRIED, (says,), ("ready-ruler-true", "ready-ruler-false"))
    if trial == "none" and found is False:
        return Verdict(Grade.ATTENTION, (phrase("ready-printer-missing"),), ("ready-print",))
    grade = {"none": Grade.UNTRIED, "true": Grade.FINE, "false": Grade.ATTENTION}[trial]
    return Verdict(grade, (says,), ("ready-print",))


def scan_of(text: str) -> Scan:
    """The test page, a card or a badge shows whether every digit came through. Another code can't."""
    token = TOKEN.search(text)
    if TRIAL_CODE in text or (token and int(token[0]) % 97 == 1):
        return "whole"
    return "garbled" if holds_card(text) else "foreign"


def scanner(scan: Scan) -> Verdict:
    """The code is never repeated, since it may be the staff's link."""
    grade = {"none": Grade.UNTRIED, "whole": Grade.FINE, "garbled": Grade.ATTENTION, "foreign": Grade.UNKNOWN}[scan]
    return Verdict(grade, (phrase(f"ready-scanner-{scan}"),))


def phones(seen: Phones) -> Verdict:
    page, limit = ("ready-open-phones",), phrase("ready-hotspot-limit", devices=HOTSPOT_DEVICES)
    if seen.failure:
        return Verdict(Grade.ATTENTION, seen.failure, page)
    if seen.host not in (None, LOOPBACK, *seen.networks):
        return Verdict(Grade.ATTENTION, (phrase("web-phones-lost"),), page)
    if not seen.networks:
        return Verdict(Grade.ATTENTION, (phrase("ready-phones-no-network"), limit))
    if seen.host is None:
        return Verdict(Grade.UNTRIED, (phrase("ready-phones-off"),), ("ready-turn-on",))
    if seen.host == LOOPBACK:
        return Verdict(Grade.ATTENTION, (phrase("web-phones-loopback"),), page)
    if seen.reached:
        return Verdict(Grade.FINE, (phrase("ready-phones-fine"), *([limit] if seen.host == WINDOWS_HOTSPOT else [])))
    return Verdict(Grade.UNTRIED, (phrase("ready-phones-waiting"), limit))
