"""What a game brings to scenario files. Each format loads only when it is needed, since launch time counts."""

from collections.abc import Iterable
from typing import Any, Protocol

from senate.scenario.findings import Finding
from senate.scenario.table import Table


class Format(Protocol):
    def read(self, root: Table, game: str, /) -> Any: ...

    def write(self, game: str, state: Any, /) -> dict[str, Any]: ...

    def findings(self, game: str, state: Any, /) -> Iterable[Finding]: ...


def format_of(game: str) -> Format:
    if game == "rome":
        from senate.scenario import rome_format

        return rome_format
    from senate.scenario import forum_format

    return forum_format
