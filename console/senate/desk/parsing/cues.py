"""Which topic a reading is about. A cue is features that occur together; `a|b` takes either."""

from senate.desk.questions import Topic

BARE = 3
"""The strength of a lone name or a vague word, which counts only if nothing else was typed."""

_CUES: dict[Topic, dict[str, int]] = {
    Topic.COST: {
        "cost|howmuch": BARE,
        "structure|supply|raise": 4,
        "legion province|aedile": 4,
        "howmuch|buy|pay item": 5,
        "pay unit|senator": 5,
        "howmuch unit": 5,
        "cost|balance item|unit": 6,
        "pay structure": 6,
        "structure|raise|supply province|senator|unit|build": 6,
        "howmuch pay unit|item": 8,
        "why legion|raise cost|dear|number": 7,
        "cost item i|me": 7,
        "cost|howmuch structure province": 8,
        "can i have structure": 8,
        "bounty": 9,
        "late structure|raise": 10,
    },
    Topic.AEDILE: {
        "aedile": BARE,
        "discount": 7,
        "aedile buy|pay|build": 5,
        "aedile cheap": 6,
        "aedile me|other": 8,
        "aedile can buy|pay|build": 9,
        "named_aedile me|other buy|pay|build": 8,
    },
    Topic.PAID: {
        "what pay": 4,
        "paid": 7,
        "who pay|supply": 8,
        "paid army|all": 9,
        "which supply legion": 7,
        "have supply unit": 7,
    },
    Topic.WHY_FAR: {
        "why": BARE,
        "supply_price": 5,
        "why dear": 6,
        "fix unit|province": 7,
        "which road": 7,
        "cheap supply": 10,
        "road supply|fix": 9,
        "why supply_price|supply": 10,
        "why cost|dear|pay unit": 10,
    },
    Topic.ARMY: {
        "army": 4,
        "all pay": 7,
        "all supply": 9,
        "army howmuch": 5,
        "army cost|supply|pay": 9,
        "all legion cost|howmuch|pay": 9,
    },
    Topic.STILL_PAY: {
        "late": 7,
        "can pay": 7,
        "when pay|supply": 8,
        "still|late pay|supply": 10,
        "battle pay|supply": 10,
    },
    Topic.BUILDABLE: {
        "province": BARE,
        "build": 5,
        "build still|what|where": 7,
        "can province still": 5,
        "late build": 9,
    },
    Topic.PROVINCE: {
        "what province": 4,
        "who province": 6,
        "who what there|have": 5,
        "land province": 5,
        "where structure": 6,
        "howmuch|which legions|army province": 6,
        "what|which level province": 7,
        "there|have structure|legion|army province": 7,
    },
    Topic.CHEAPEST_LEVY: {"cheap": 4, "where cheap": 7, "where raise": 8, "cheap raise|legion": 9},
    Topic.QUOTA: {"quota": 10, "howmuch legion can": 7, "legion left": 9, "howmuch legion|raise still": 9},
    Topic.INCOME: {"what level": 5, "earn": 8, "level effect|get|earn": 9, "why level": 7},
    Topic.FORT: {"what fort": 5, "why fort": 7, "fort effect|earn|get": 9, "fort checkers|battle": 10},
    Topic.ROAD: {"what road": 5, "road effect|earn": 9},
    Topic.REACH: {
        "unit province": 5,
        "journey": 4,
        "late province": 8,
        "mountains": 10,
        "go": 6,
        "get there|province": 7,
        "go province|unit|army|senator": 7,
        "where|why go": 8,
        "where get unit|can": 8,
    },
    Topic.CROSSING: {"sea": 9, "sea plan|discount": 11},
    Topic.PLAN: {
        "how|cost|howmuch go|get province": 8,
        "howmuch turn province": 9,
        "plan|quick": 10,
        "cheap go|get province": 10,
    },
    Topic.PLUNDER: {"plunder": 11},
    Topic.CHECKERS: {"battle": 8, "against number|unit": 8, "checkers": 9},
    Topic.WHERE: {"unit": BARE, "where legion|army": 6, "howmuch legions have": 6, "where unit": 7, "command": 7},
    Topic.SPENT: {"what senator buy": 6, "spent": 9, "spent aedile|senator": 10, "what|howmuch aedile paid": 9},
    Topic.BALANCE: {"senator|state": BARE, "howmuch senator|state": 4, "balance": 4, "balance senator|state": 5},
    Topic.LOYALTY: {"loyalty": 11},
}

_PARSED = [
    (topic, [frozenset(part.split("|")) for part in cue.split()], strength)
    for topic, cues in _CUES.items()
    for cue, strength in cues.items()
]


def ranked(features: set[str]) -> list[tuple[Topic, int]]:
    """Each topic that has a cue among the features, with its strongest cue's strength; the strongest first."""
    strengths: dict[Topic, int] = {}
    for topic, parts, strength in _PARSED:
        if strength > strengths.get(topic, 0) and not any(map(features.isdisjoint, parts)):
            strengths[topic] = strength
    return sorted(strengths.items(), key=lambda pair: -pair[1])


def related(features: set[str]) -> list[Topic]:
    """The topics with any part of a cue among the features."""
    return list(dict.fromkeys(topic for topic, parts, _ in _PARSED if not all(map(features.isdisjoint, parts))))
