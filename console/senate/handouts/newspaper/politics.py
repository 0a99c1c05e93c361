"""Stories of laws, elections, offices and proclamations."""

from collections.abc import Iterator, Sequence

from senate.handouts.newspaper.story import Story, counted, digest, grouped, listed, named, of_kind
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.reports.rome.hall_telling import count_of
from senate.rome.facts.people import GovernorLeft, GovernorNamed, Proclaimed
from senate.rome.facts.politics import Appointed, Dismissed, QuotaApproved
from senate.rome.facts.sitting import ElectionDecided, MotionDecided, Repealed, Vetoed
from senate.rome.offices import office_id, office_name
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.views.events import Event

LONGEST_IN_A_HEADLINE = 60


def senate_stories(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    endings = (event.fact for event in events if isinstance(event.fact, MotionDecided | ElectionDecided | Vetoed))
    # An override may close a question again.
    ended = {fact.question: fact for fact in endings}
    repealed = [fact.question for _, fact in of_kind(events, Repealed) if game.questions[fact.question].repealed]
    for key, fact in ended.items():
        if key not in repealed:
            yield _election(game, fact) if isinstance(fact, ElectionDecided) else _motion(game, fact)
    for key in dict.fromkeys(repealed):
        short_lived = phrase("acta-short-lived", votes=count_of(game, game.questions[key].tally))
        yield Story("repeal", key, _wording(game, key), (short_lived,) if key in ended else ())
    for text in dict.fromkeys(fact.text for _, fact in of_kind(events, Proclaimed)):
        yield Story("proclamation", digest(text), {"text": text})
    if legions := sum(fact.legions for _, fact in of_kind(events, QuotaApproved)):
        yield Story("quota", "", counted(legions))
    if changes := tuple(_offices(game, events)):
        yield Story("offices", "", {}, changes)
    yield from _governors(game, events)


def _wording(game: Game, key: str) -> dict[str, Parameter]:
    question = game.questions[key]
    if question.office:
        return {"text": phrase("acta-election-of", office=office_name(question.office)), "short": False}
    text = question.text.strip()
    text = text if text.endswith("..") else text.removesuffix(".")
    return {"text": text, "short": len(text) <= LONGEST_IN_A_HEADLINE}


def _motion(game: Game, fact: MotionDecided | Vetoed) -> Story:
    question, told = game.questions[fact.question], _wording(game, fact.question)
    more = [phrase("acta-mover", senator=name_of(game, "senator", question.by))] if question.by else []
    if isinstance(fact, Vetoed):
        return Story("veto", fact.question, told | {"senator": name_of(game, "senator", fact.by)}, tuple(more))
    tally = fact.tally
    votes = phrase("acta-votes", votes=count_of(game, tally)) if tally.counted else phrase("acta-hands")
    more.append(votes)
    if not fact.passed and tally.in_favour > tally.against and question.majority != "simple":
        more.append(phrase("acta-majority", majority=question.majority))
    if question.repealed:
        more.append(phrase("acta-since-repealed"))
    told |= {"votes": count_of(game, tally), "repealed": question.repealed}
    weight = -20 if question.repealed else min(tally.in_favour + tally.against, 90) // 10
    return Story("law" if fact.passed else "defeat", fact.question, told, tuple(more), weight)


def _election(game: Game, fact: ElectionDecided) -> Story:
    question, ranked = game.questions[fact.question], sorted(fact.tally.votes.items(), key=lambda each: -each[1])
    told: dict[str, Parameter] = {
        "office": name_of(game, "question", fact.question),
        "winners": named(game, "senator", fact.winners),
        "count": len(fact.winners),
    }
    polls = tuple(phrase("acta-poll", senator=name_of(game, "senator", key), votes=votes) for key, votes in ranked)
    more = [phrase("acta-votes", votes=polls)] if polls else []
    if question.by_lot:
        more.append(phrase("acta-by-lot"))
    return Story("election" if fact.winners else "deadlock", fact.question, told, tuple(more))


def _offices(game: Game, events: Sequence[Event]) -> Iterator[Phrase]:
    """The last word on each, apart from what an election's own story tells."""
    elected = {(event.entry, game.questions[fact.question].office) for event, fact in of_kind(events, ElectionDecided)}
    by_vote = {(entry, office_id(office or "")) for entry, office in elected}
    last = {
        (event.fact.senator, office_id(event.fact.office)): (event.entry, event.fact)
        for event in events
        if isinstance(event.fact, Appointed | Dismissed)
    }
    changes = (fact for (_, office), (entry, fact) in last.items() if (entry, office) not in by_vote)
    for (office, takes), some in grouped(changes, lambda fact: (fact.office, isinstance(fact, Appointed))).items():
        who = named(game, "senator", (fact.senator for fact in some))
        key = "acta-takes-office" if takes else "acta-leaves-office"
        yield phrase(key, senators=who, count=len(some), office=office_name(office))


def _governors(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    last = {event.fact.province: event.fact for event in events if isinstance(event.fact, GovernorNamed | GovernorLeft)}

    def posts(kind: type) -> list[Phrase]:
        some = [fact for fact in last.values() if isinstance(fact, kind)]
        names: list[tuple[Name, Name]] = [
            (name_of(game, "senator", fact.senator), game.province_name(fact.province)) for fact in some
        ]
        return [phrase("acta-post", senator=senator, province=province) for senator, province in names]

    told = {"acta-governors-named": posts(GovernorNamed), "acta-governors-left": posts(GovernorLeft)}
    if more := tuple(phrase(key, posts=listed(some), count=len(some)) for key, some in told.items() if some):
        yield Story("governors", "", {}, more)
