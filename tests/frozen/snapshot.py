"""What a frozen game must read back as."""

import msgspec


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
    return msgspec.json.decode(msgspec.json.encode(found, order="deterministic"))
