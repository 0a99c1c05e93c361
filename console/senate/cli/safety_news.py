"""What a command says, on standard error, of the safety of the game that it has open."""

import sys
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from senate.kernel.phrases import Phrase, phrase
from senate.language import Words

if TYPE_CHECKING:
    from senate.session import Session

_standing: "WeakKeyDictionary[Session[Any], list[tuple[Phrase, ...]]]" = WeakKeyDictionary()


def older_copy(session: "Session[Any]") -> tuple[Phrase, ...]:
    """Nothing, or that the file lacks later play and what to do about it."""
    play, game = session.later_play(), str(session.path)
    if play is None:
        return ()
    copy = play.copy
    restoring = [phrase("later-play-how-to-restore", game=game, **copy.details)] if copy and not copy.is_rescued else []
    return *play.phrases, *restoring, phrase("later-play-how-to-stay", game=game)


def tell(session: "Session[Any]", words: Words) -> list[str]:
    """Prints what has not been said yet, and returns it."""
    news, copies = [rescue.phrases for rescue in session.rescues], session.copies
    if (trouble := session.trouble) and session.spare:
        news.append((trouble.reason, phrase("safety-spare", path=str(session.spare))))
    elif not trouble:
        failures = {"copies-mirror-behind": copies.mirror_problem, "copies-backup-failed": copies.backup_problem}
        news += ((phrase(key), *problem.phrases) for key, problem in failures.items() if problem)
    lines = [" ".join(map(words.say, phrases)) for phrases in news if phrases not in _standing.get(session, ())]
    _standing[session] = news
    sys.stderr.writelines(f"{line}\n" for line in lines)
    return lines
