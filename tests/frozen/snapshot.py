"""What a frozen game must read back as."""

import msgspec

from tests.frozen.names import topics


def snapshot(session):
    history = session.history
    last = len(history.entries)
    found = {
        "fingerprint": session.fingerprint,
        "entries": [(entry.kind, entry.target, entry.operator) for entry in history.entries],
        "standing": history.standing(),
        "lots": history.lots_seen,
        "records": session.records("frozen", object),
        "states": {str(number): history.state_at(number) for number in (last // 2, last)},
    }
    return plain(found)


def records_in(session):
    """Those outside undo, as their types read them, for each topic that has any."""
    return plain({name: dict(found) for name, kind in topics().items() if (found := session.records(name, kind))})


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value, order="deterministic"))
