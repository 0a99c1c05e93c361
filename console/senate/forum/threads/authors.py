"""Whose post it is. Players are anonymous, so a trip, a name or a chain of replies has to tell."""

from collections.abc import Collection, Mapping

from senate.forum.threads.posts import Post
from senate.forum.world import World
from senate.kernel.names import fold


class Authors:
    def __init__(self, known: Mapping[int, str], posts: Mapping[int, Post]) -> None:
        """`known` gives the realm of each earlier post that counted."""
        self._by_post: dict[int, str] = {}
        self._by_mark: dict[tuple[str, str], set[str]] = {}
        for number, state in known.items():
            self.note(posts.get(number) or Post(number, ""), state)

    def note(self, post: Post, state: str) -> None:
        self._by_post[post.number] = state
        for mark in _marks(post):
            self._by_mark.setdefault(mark, set()).add(state)

    def candidates(self, post: Post, world: World, signer: str | None, addressed: Collection[str]) -> list[str]:
        """One realm if it is plain. `addressed` are those that the post names: it may reply to them, too."""
        marked = (
            (mark[0], states)
            for mark in _marks(post)
            if len(states := self._by_mark.get(mark, set()) & world.living.keys()) == 1
        )
        kind, states = next(marked, ("", set[str]()))
        if kind in ("trip", "poster"):
            return list(states)
        name = post.byline[0]
        signed = [key for key, realm in world.living.items() if key == signer or (name and fold(realm.name) == name)]
        chained = [state for state in self.linked(post) if state not in addressed and state in world.realms]
        founded = [state for state in chained if world.realms[state].post in post.replies]
        if claimed := list(dict.fromkeys([*states, *signed])):
            # Anybody can type a name, and «Галлия: давай союз» may be said to Gaul.
            return claimed if not founded or set(claimed) & set(founded) else [*claimed, *founded]
        return founded or chained

    def linked(self, post: Post) -> list[str]:
        """The realms whose posts it replies to."""
        return list(dict.fromkeys(self._by_post[number] for number in post.replies if number in self._by_post))

    def trips_of(self, state: str) -> set[str]:
        return {mark for (kind, mark), states in self._by_mark.items() if kind == "trip" and state in states}


def _marks(post: Post) -> list[tuple[str, str]]:
    """The surest first."""
    name, poster = post.byline
    marks = (("trip", post.trip), ("poster", poster), ("name", name))
    return [(kind, mark) for kind, mark in marks if mark]
