"""Games worth printing: the sample map with awkward names, armies of any size, and a cycle of play."""

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.language import words_for
from senate.outside_undo.print_settings import Kind, print_settings, save_print_settings
from senate.printing.edition import Edition
from senate.printing.output import remember, to_pdf
from senate.printing.pack import Request, make
from senate.rome.state import Unit
from senate.session import Session
from senate.storage.problems import FileProblem
from tests.support.plain_sample import plain_sample

MARKUP = """<b>Cato</b> & "Sons" O'Neil"""
LONG = "Публий Корнелий Сципион Эмилиан Африканский Нумантинский Младший"
SOLID = "Верхненижнезаальпийскоцизальпинскаягаллия"
GREEK = "Ἀχαΐα ⅓ Ⅳ"

A_CYCLE = """
approve legions=1
note text="HUSH-NOTE"
next
build what=fort province=etruria by=cato
build what=road province=sicilia by=paullus
build what=level province=umbria by=scipio
raise province=sardinia by=cato commander=marius
supply units=I,II,III,IV,V by=cato
price item=road amount=13
loyalty unit=I change=7 reason="HUSH-REASON"
transfer from=bank to=marius amount=4321
next
move units=III path=liguria
move units=IV path=samnium override="HUSH-OVERRIDE"
move units=I,II path=etruria,cisalpina
"""
SOME_BUSINESS = """
motion id=peace text=Peace by=cato
close question=peace ayes=cato,scipio noes=brutus
election id=censor office=censor seats=1 candidates=cato,scipio
grant amount=2 senators=cato,scipio
"""
"""With a cycle of play, it gives every kind of paper something to show."""
SECRET_KINDS = [Kind.CARRY_ON, Kind.BRIEFS, Kind.PURSES, Kind.PAYOUTS]


def sample():
    return plain_sample()


def awkward():
    game = sample()
    senators = {"cato": MARKUP, "scipio": LONG}
    places = {"cisalpina": SOLID, "achaia": GREEK, "etruria": "Этрурия <i>&</i> Тоскана"}
    renamed = {key: replace(game.atlas.places[key], name=Name(name)) for key, name in places.items()}
    return replace(
        game,
        senators=game.senators | {key: replace(game.senators[key], name=Name(name)) for key, name in senators.items()},
        atlas=replace(game.atlas, places=game.atlas.places | renamed),
        units=game.units | {"Орда-1": Unit("gauls", "celtica", Name("«Вепри» & <br/> волки"))},
    )


def with_legions(count):
    game = sample()
    homes = [key for key, land in game.provinces.items() if land.home]
    legions = {f"L{number}": Unit("rome", homes[number % len(homes)], commander="scipio") for number in range(count)}
    return replace(game, units=legions)


def play(session, orders):
    for line in filter(None, orders.splitlines()):
        receipt = session.commit(session.parse(line), "Анна")
        assert receipt.entry, (line, receipt.decision.refusals)


def amend(session, entry, line):
    """With no line, strikes the entry."""
    session.amend(session.preview_amendment(entry, line and session.parse(line)))


def refuse_records(monkeypatch, trouble):
    """As a game file does that can't be written. File modes wouldn't stop a test that runs as root."""

    def refuse(session, *_):
        problem = FileProblem(trouble, session.path)
        problem.add("file-not-taken")
        raise problem

    monkeypatch.setattr(Session, "store", refuse)


def set_up(session, **changes):
    save_print_settings(session, replace(print_settings(session), **changes))


def handout(session, kind, language="en", **request):
    return make(Edition.of(session, words_for(language)), Request(Kind(kind), **request))


def printed(session, kind, language="en", **request):
    """Prints a handout for good: the console remembers it."""
    made = handout(session, kind, language, **request)
    pdf = to_pdf(made, print_settings(session).paper)
    remember(session, made)
    return pdf
