"""What each word stands for among its neighbours: «стоит» is a price or a place, and «Рим» a province or a side."""

from collections.abc import Sequence

from senate.desk.parsing.lexicon import looks_like_an_id
from senate.desk.parsing.vocabulary import Sense
from senate.rome.state import Game

FORCES = {"legion", "legions", "army"}
_SAME_AS = {"band": "legion", "bands": "legions", "praenomen": "filler"}
_OPENING_A_YES_OR_NO = {"is", "are", "does", "do", "did", "has", "have", "was", "were", "isn", "am", "will", "any"}
_BEFORE_THE_PRONOUN = {"can", "do", "did", "am", "if", "should", "will", "would", "could", "may", "must", "have", "t"}
_AFTER_THE_PRONOUN = {"am", "m", "want", "need", "have", "can", "pay", "get", "buy", "build", "owe", "d", "ll", "don"}
_ABOUT_THE_ORDER_OF_PLAY = {"who", "whose", "which", "what", "go", "turn", "now", "enemy", "ours", "or", "next", "i"}
_SAYING_NOTHING = {"filler", "place", "of", "me", "still", "for", "total", "whether", "ordinal", "have"}
_PASSED_BY_A_NEGATION = {*_SAYING_NOTHING, "there", "to", "i", "my", "now", "must", "was", "if", "own", "not", "get"}
_OF_THE_SITTING = {"law", "vote", "voted", "motion", "agenda"}


def around(row: Sequence[str], position: int) -> tuple[str, str]:
    return row[position - 1] if position else "", row[position + 1] if position + 1 < len(row) else ""


def roles_of(game: Game, words: Sequence[str], senses: Sequence[Sense]) -> list[str]:
    """For each word, its concept or the kind of thing that it names."""
    roles = [_SAME_AS.get(sense.key, sense.key) if sense.kind == "concept" else sense.kind for sense in senses]
    said = set(roles)
    for position, sense in enumerate(senses):
        if sense.kind == "faction" and sense.key == game.rome:
            roles[position] = "ours"
        elif sense.kind == "office" and sense.key == "aedile":
            roles[position] = "aedile"
        else:
            roles[position] = _by_its_word(words, roles, position, said) or _by_its_role(words, roles, position, said)
        if sense == Sense("ordinal", "1") and said <= _ABOUT_THE_ORDER_OF_PLAY | _SAYING_NOTHING:
            roles[position] = "first" if said & {"who", "whose", "go", "turn"} else roles[position]
    return roles


def opens_a_yes_or_no(words: Sequence[str]) -> bool:
    return bool(words[1:]) and words[0] in _OPENING_A_YES_OR_NO


def _by_its_word(words: Sequence[str], roles: list[str], position: int, said: set[str]) -> str | None:
    before, after = around(words, position)
    earlier, later = set(roles[:position]), set(roles[position + 1 :])
    match words[position]:
        case "i" if _is_pronoun(before, after):
            return "i"
        case "должен" | "обязан" | "has to" | "must" | "should" if before in ("кто", "who") and "pay" in later:
            return "can"
        case "вместе" | "together" if said & {"howmuch", "cost"} and "can" not in said:
            return "total"
        case "стоит" | "стоят":
            counted = "legions" in earlier or "army" in earlier or "what" in earlier
            placed = counted and not later & {"supply", "road", "fort", "raise", "level"} and "province" in said
            placed = placed or ("province" in earlier and not later and not said & {"howmuch", "which"})
            asks_a_place = said & {"where", "who", "whose", "which", "whether"} and not said & {"howmuch", "cheap"}
            placed = placed or ("province" in said and said.isdisjoint({"howmuch", "what", "why", "dear", "cheap"}))
            return "have" if placed or (asks_a_place and "dear" not in said) else None
        case "стоит ли" if (
            "province" in said and said & {*FORCES, "unit", "enemy", "ordinal", "anyone", "who"} and "raise" not in said
        ):
            return "whether" if not said & {"build", "attack", "plunder", "go"} else None
        case "дает" | "дают" | "даст" | "делает" | "give" | "gives" | "make" if _asks_for_goods(said):
            return "make"
        case "give" | "gives" if said & {"what", "howmuch"} and not said & {"can", "senator", "other", "if"}:
            return "effect"
        case "do" | "does" | "for" if (
            position and not after and "what" in earlier and not said & {"pay", "law", "vote"}
        ):
            return "effect"
        case "make" if said & {"money", "howmuch"} and "cost" not in said:
            return "earn"
        case "take" if "level" in said:
            return "build"
        case "take" | "взять" if "province" in later and not said & {"howlong", "turns", "steps", "raise", "from"}:
            return "capture" if around(roles, position)[1] == "province" else None
        case "за" | "for" if (
            said & {"vote", "voted", "motion"}
            and "aye" not in earlier
            and not later & {"what", "who"}
            and "against" not in said
        ):
            return "aye" if said & {"who", "howmuch", "senator"} else None
        case "за" if said <= {"who", "was", "for", "howmuch", "filler", "motion", "law"}:
            return "aye"
        case "moved" if said & _OF_THE_SITTING:
            return "propose"
        case "пройдет" | "прошел" | "прошли" if not said & _OF_THE_SITTING:
            return "go"
        case "here" | "тут" | "здесь" if said & {"senator", "people", "who"} and not said & {"province", "cost"}:
            return "present" if not said & {"office", "aedile", "road", "fort", "command", "party"} else None
        case "больше" | "more" if said & {"who", "where", "which"} and not said & {"can", "build", "not"}:
            return "most"
        case "идет" | "идут" if said & {"turn", "phase", "battle", "vote", "elect"} and "unit" not in said:
            return "filler"
        case "long" | "долго" | "how long" if "province" not in said and "go" not in said:
            return "time"
        case "довести" | "доведу" | "стала" | "стал" | "стало" | "reach" | "bring" if "level" in said:
            return "build"
        case "подчиняется" | "подчиняются" | "obey" if before in ("кому", "whom") or "who" in earlier:
            return "command"
        case "откуда" if said & {"good"}:
            return "where"
        case "развита" | "развит" | "developed" if said & {"howmuch", "how"}:
            return "level"
        case "укреплена" | "укреплен" | "укреплены" | "fortified" if "who" not in said:
            return "fort"
        case "первым" | "первый" | "first" if said & {"checkers", "battle"} and {"who", "go"} <= said:
            return "first"
        case "набрал" | "набрали" | "получил" if said & {"vote", "elect"}:
            return "elect"
        case "занимает" | "займет" if said & {"steps", "turns", "time", "howlong"}:
            return "filler"
        case "наложил" | "наложили" | "наложено" if "veto" in said:
            return "was"
        case "защищает" | "защищают" | "defends" if "province" in said and "fort" not in said:
            return "defend"
        case "построено" if said <= {"what", "built", "place", "province", "filler", "still"}:
            return "structures"
        case "получил" | "получили" | "got" | "received" if "supply" in said:
            return "paid"
        case "решает" if "who" in earlier:
            return "can"
        case "из" if "who" in earlier or "which" in earlier or "howmuch" in earlier:
            return "filler" if around(roles, position)[1] in ("legions", "people", "land", "ours", "party") else None
        case "cross" if "mountains" in said:
            return "go"
        case "отдать" | "дать" if "howmuch" in said:
            return "pay"
        case "товары" | "товаров" if said & {"province", "make", "land", "faction"}:
            return "goods"
        case "должен" | "должны" | "должна" if later & {"pay", "go", "supply", "build", "retreat", "vote", "was"}:
            return "must"
        case "должен" | "должны" | "должна" if "who" in earlier and not said & {*FORCES, "unit", "supply"}:
            return "debt"
        case "занять" | "займу" if "money" in said and "province" not in said:
            return "debt"
        case "на месте" if said & FORCES:
            return "place"
        case "главный" if "senate" in said:
            return "most"
        case "bill" if said & {"supply", "army", "total"} and not said & {"vote", "voted", "passed", "propose"}:
            return "cost"
        case "с" | "со" | "with" if _joins_purchases(*around(roles, position)):
            return "and"
        case "легион" | "legion" if after in ("с", "со", "with") and roles[position + 2 : position + 3] == ["supply"]:
            return "raise" if said & {"cost", "howmuch"} else None
        case "фракции" | "фракций" | "faction" | "factions" if said & {"senator", "senate"}:
            return "party"
    return None


def _by_its_role(words: Sequence[str], roles: list[str], position: int, said: set[str]) -> str:
    role, after = roles[position], around(roles, position)[1]
    if role in ("lift", "dear", "appoint") and "motion" in said:
        return "filler"
    if role == "lift":
        return "appoint" if "loyalty" in said else role if "rebel" in said else "raise" if said & FORCES else "level"
    if role == "raise" and not said & FORCES and words[position].startswith("rais"):
        return "appoint" if "loyalty" in said else "level" if "level" in said else role
    if role == "new" and said & {"legion", "legions"} and not said & {"supply", "paid", "command", "loyalty", "go"}:
        return "raise"
    if role == "build" and said & {"legion", "legions"} and not said & {"road", "fort", "level", "and", "raise"}:
        return "raise"
    if role == "other" and after == "land":
        return "abroad"
    if role == "enemy" and after == "land" and said & {"supply", "pay"}:
        return "abroad"
    if role == "without" and "all" in roles[:position] and after in ("unit", "ordinal", "number"):
        return "except"
    if role == "passed" and said & {"mountains", "steps", "enemy", "unit"} and not said & _OF_THE_SITTING:
        return "go"
    if role == "lose" and after in ("province", "land", "faction") and "if" in said:
        return "capture"
    if role == "self" and words[position] == "за свои" and after in FORCES:
        return "for"
    if role == "how" and after == "howmuch":
        return "filler"
    if role == "anyone":
        return "other" if said & {"can", "aedile", "give", "discount"} else "who"
    if role in ("office", "aedile") and after == "senator" and said & FORCES:
        return "filler"
    if role == "ordinal" and after in ("office", "aedile"):
        return "filler"
    if role == "number" and after == "party":
        return "filler"
    if role == "people" and after == "senator":
        return "filler"
    if role == "number" and after == "land" and "raise" in said:
        return "again"
    if role == "number" and _is_an_article(words[position], after, said):
        return "filler"
    if role == "howmuch" and around(words, position)[0] == "за" and "can" in said:
        return "cost"
    return role


def _joins_purchases(before: str, after: str) -> bool:
    return (before, after) == ("raise", "supply") or {before, after} == {"road", "fort"}


def _is_an_article(word: str, after: str, said: set[str]) -> bool:
    """One road is simply a road."""
    if word == "1":
        return after == "turn"
    one = word.startswith(("один", "одн")) and len(word) < 7
    return (one or (word == "one" and after not in ("", "filler"))) and said.isdisjoint({"against", "checkers"})


def _asks_for_goods(said: set[str]) -> bool:
    asking = {"what", "which", "who", "effect", "give", "land", "goods", "province", "good"}
    return bool(said & {"province", "good"}) and said <= asking | _SAYING_NOTHING


def _is_pronoun(before: str, after: str) -> bool:
    """English has one word for the speaker and for the first legion."""
    if after in ("am", "m"):
        return True
    listed = after in ("and", "vs") or looks_like_an_id(after)
    return (
        before != "legion"
        and not listed
        and (before.rpartition(" ")[2] in _BEFORE_THE_PRONOUN or after in _AFTER_THE_PRONOUN)
    )


def negated(words: Sequence[str], roles: Sequence[str]) -> dict[int, int]:
    """For each word that a negation applies to, the position of that negation. One with no object applies to itself."""
    found: dict[int, int] = {}
    telling = [at for at, role in enumerate(roles) if role not in _PASSED_BY_A_NEGATION or role == "ordinal"]
    for position, role in enumerate(roles):
        if role not in ("not", "without"):
            continue
        later, earlier = [at for at in telling if at > position], [at for at in telling if at < position]
        # «Дороги нет в Апулии» denies the road.
        behind = earlier and roles[earlier[-1]] in ("road", "fort") and (not later or roles[later[0]] == "province")
        behind = behind and words[position] != "не"
        target = earlier[-1] if behind or (earlier and not later) else later[0] if later else position
        found[target] = position
        if [roles[at] for at in later[1:3]] in ([link, what] for link in ("and", "or") for what in ("road", "fort")):
            found[later[2]] = position
    return found
