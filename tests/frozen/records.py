"""Two short games that hold a record of every topic outside undo, each made as an organiser would make it.

For a new topic, import its module and add a call to `_in_rome` or `_in_a_forum`.
"""

import json

from msgspec.structs import replace

from senate.desk.basket import Basket, Line
from senate.language import words_for
from senate.outside_undo import agenda, breaks, clock, floor, print_settings, publicity, referrals
from senate.outside_undo.acta_edits import EDITS, Edit, Wording
from senate.outside_undo.checkers import match
from senate.outside_undo.hosting.inbox import FLAGS, Inbox
from senate.outside_undo.print_settings import Kind, PrintSettings
from senate.printing import output, pack, tokens
from senate.printing.edition import Edition
from senate.reports.rome import debts, treasury
from senate.rome.state import Phase
from senate.staff import cash_box
from senate.staff.shelf import park
from senate.storage.later_play import LaterPlay
from senate.storage.progress import Progress, Revision, Tip
from senate.web import staff_link
from tests.frozen.plays import PICTURE, play

ADDRESS = "http://192.168.1.5:8000"
SETTINGS = PrintSettings("letter", "ru", "Принтер", True, True, 2, {Kind.PRICES: 3, Kind.CARRY_ON: 1})
LINES = (Line("road", "etruria"), Line("supply", units=("II",)))
ROME = """
price item=road amount=12
next
build what=fort province=roma by=cato
undo
supply units=I by=cato
set_unit unit=I name=Victrix
loyalty unit=I change=2 reason=дар
set_game phase=romans
transfer from=state to=cato amount=5
move units=I path=gallia
result province=gallia winner=attacker attacker_left=4 defender_left=0 damaged=g1
lot unit=g1 outcome=disbanded
muster faction=gauls province=belgica unit=g2
set_unit unit=II province=gallia supplied=yes
move units=II path=belgica
begin province=belgica
"""
THREAD = [
    {"num": 900100, "comment": "Ход 1", "op": 1, "name": "Ведущий", "trip": "!host"},
    {"num": 900157, "comment": "<b>Парфия</b> <b>c3</b> <b>жёлтый</b>", "files": [{"name": "lion.png"}]},
    {"num": 900257, "comment": "ролл"},
]


def _in_rome(session):
    for line in ROME.strip().splitlines():
        play(session, line)
    breaks.plan_breaks(session, breaks.USUAL_BREAKS[1:])
    breaks.start_break(session, breaks.USUAL_BREAKS[1])
    clock.set_minutes(session, Phase.SENATE, 25)
    clock.add_time(session, 90)
    clock.set_running(session, True)
    publicity.publish_loyalty(session, True)
    publicity.publish_treasury(session, True)
    floor.start_speech(session, 90, "cato")
    park(session, Basket("cato", "cato", LINES), "Боря")
    cash_box.hand_out(session, *treasury.coins_owed(session))
    cash_box.note_shortfall(session, session.history.entry(5), 1)
    cash_box.settle(session, *debts.debts(session))
    agenda.keep(session, session.parse('motion id=q1 text="О легионах" item="approve legions=2"'))
    referrals.refer(session, session.parse("raise province=roma by=cato"), "till", "Боря", "консул настаивает")
    session.reveal("Аня")
    lost = Progress(Tip(session.identity, len(session.history.entries) + 2, 0.0), Revision())
    session.give_up(LaterPlay((lost,)), "Аня")
    fresh = match.match_of(session, session.state.battles["belgica"])
    played = replace(fresh, minutes=5).after_thinking(20).after_move(fresh.position.moves[0].path)
    match.keep_match(session, fresh, played.with_computer("defender", "easy").resigned("defender"))
    session.store(EDITS, {"1/own/1": Edit(1, Wording("Слух", "Гуси неспокойны."), "5f", True, 1, True)})
    print_settings.save_print_settings(session, SETTINGS)
    print_settings.set_base_address(session, ADDRESS)
    for kind in (Kind.PRICES, Kind.CARDS, Kind.BARBARIANS, Kind.CHECKLIST, Kind.SLIPS):
        output.remember(session, pack.make(Edition.of(session, words_for("ru")), pack.Request(kind)))
    return {"staff link": staff_link.staff_token(session), "card": tokens.card_token(session, "I")}


def _in_a_forum(session):
    play(session, "found name=Red colour=#dd2222 start=a1 post=100055")
    inbox = Inbox(session)
    inbox.take_in(json.dumps(THREAD))
    inbox.rule(900157, skip=True)
    inbox.rule(900257, state="red", roll=True, dice=(3, 4), orders=("expand state=red count=1",), settled=True)
    inbox.postpone(900257)
    session.store(FLAGS, {"red": PICTURE})
    return {}


KEEPERS = {"rome": _in_rome, "gdp": _in_a_forum}
"""By game. Each returns what it put on paper, which later releases must still accept."""
