import pytest

from senate.kernel.as_given import as_given
from senate.kernel.ledger import cost
from senate.kernel.lots import LotDrawn
from senate.kernel.phrases import BadInput
from senate.kernel.syntax import write_order
from senate.rome import movement
from senate.session import Declined, Session
from tests.support.italy import italy, play, started


@pytest.fixture
def session(tmp_path):
    """The clerk paid VIII instead of VII, and VIII then marched."""
    legions = {key: {"province": "etruria", "supplied": False} for key in ("VII", "VIII")} | {"I": "etruria"}
    orders = (
        *("supply units=VIII by=cato", "build what=fort province=roma by=cato", "next", "move units=VIII path=liguria"),
        *("move units=I path=gallia", "result province=gallia winner=attacker attacker_left=4 defender_left=0"),
        "lot unit=g1",
    )
    with started(tmp_path / "game.senate", italy(legions=legions, bands={"g1": "gallia"}), *orders) as session:
        yield session


def lots(session):
    return [fact for act in session.history.now.acts() for fact in act.facts if isinstance(fact, LotDrawn)]


def test_a_conflict_holds_the_amendment_up(session):
    amendment = session.preview_amendment(1, session.parse("supply units=VII by=cato"))
    assert [(c.before.entry, c.refusals[0].code) for c in amendment.conflicts] == [(4, "unsupplied")]
    assert amendment.differences == {"scipio": -10, "bank": 10}
    with pytest.raises(Declined):
        session.amend(amendment)


def test_dropping_leaves_unrelated_play_and_lots_alone_and_is_one_undo(session):
    before, drawn = session.state, lots(session)
    session.amend(session.preview_amendment(1, session.parse("supply units=VII by=cato"), {4: None}))
    after = session.state
    assert (after.units["VII"].supplied, after.units["VIII"].province) == (True, "etruria")
    assert after.provinces["roma"].fort
    assert lots(session) == drawn
    with Session.open(session.path) as reopened:
        assert reopened.state == after
        reopened.undo()
        assert reopened.state == before


def test_keeping_makes_the_later_order_an_override(session):
    session.amend(session.preview_amendment(1, None, {4: "already marched"}))
    kept = next(act for act in session.history.now.acts() if act.entry == 4)
    assert (kept.order.override, kept.waived) == ("already marched", ("unsupplied",))
    assert session.state.units["VIII"].province == "liguria"


def test_later_costs_follow_the_change(session):
    amendment = session.preview_amendment(1, session.parse("dismiss senator=cato office=aedile"))
    fort = amendment.revisions[0]
    assert (fort.before.entry, cost(fort.before.facts), cost(fort.after.facts)) == (2, 14, 21)


def test_a_rule_changed_since_leaves_unaffected_entries_as_stored(session, monkeypatch):
    monkeypatch.setattr(movement, "STEPS", 0)
    assert session.preview_amendment(2, None).revisions == ()


def test_striking_an_attack_can_only_drop_its_battle(session):
    amendment = session.preview_amendment(5, None, {6: "keep it"})
    assert [(c.before.entry, c.can_keep) for c in amendment.conflicts][:2] == [(6, False), (7, False)]


def test_an_amendment_never_draws_a_lot(session):
    session.undo()
    play(session, "lot unit=g1 outcome=survives override=so")
    with pytest.raises(BadInput, match="amend-new-lot"):
        session.preview_amendment(9, session.parse("lot unit=g1 redraw=yes override=so"))


def test_only_an_order_in_force_can_be_amended(session):
    session.undo()
    for entry in (0, 7, 8, 99):
        with pytest.raises(BadInput):
            session.preview_amendment(entry, None)


def test_a_preview_takes_in_newer_entries_as_a_fresh_one_would(session):
    cheaper = session.parse("price item=supply amount=30")
    amendment = session.preview_amendment(2, cheaper)
    for step in ("note text=meanwhile", "supply units=VII by=cato", "undo", "undo", "undo", "redo"):
        getattr(session, step)() if step in ("undo", "redo") else play(session, step)
        amendment = session.update_amendment(amendment)
        assert amendment == session.preview_amendment(2, cheaper)


def test_catching_up_commits_only_if_the_newer_entries_stay_as_they_are(session):
    amendment = session.preview_amendment(2, session.parse("price item=supply amount=30"))
    play(session, "supply units=VII by=cato")
    with pytest.raises(Declined, match="log_moved"):
        session.amend(amendment, catch_up=True)
    amendment = session.update_amendment(amendment)
    play(session, "transfer from=bank to=marius amount=3")
    session.amend(amendment, catch_up=True)
    assert (session.state.balances["marius"], session.state.balances["state"]) == (3, -28)


def test_a_preview_must_start_over_once_its_own_entry_has_changed(session):
    amendment = session.preview_amendment(2, session.parse("note text=one"))
    session.amend(session.preview_amendment(2, session.parse("note text=other")))
    with pytest.raises(Declined, match="log_moved"):
        session.update_amendment(amendment)


def test_an_order_as_given_leaves_out_the_account_that_was_defaulted(session):
    basket = 'batch item="supply units=VII by=marius" item="transfer from=cato to=bank amount=1"'
    play(session, basket, "supply units=VII by=marius for=state override=twice")
    assert [write_order(as_given(session.history, entry)) for entry in (2, 8, 9)] == [
        "build what=fort province=roma by=cato",
        basket,
        "supply units=VII by=marius for=state override=twice",
    ]


def test_a_later_payment_never_passes_to_a_namesake(session):
    play(session, "enrol name=Марк", "enrol name=Марк", "transfer from=bank to=марк amount=5")
    assert session.preview_amendment(8, None).conflicts[0].refusals[0].firm


def test_a_preview_goes_stale_when_play_moves_on(session):
    amendment = session.preview_amendment(2, None)
    play(session, "note text=meanwhile")
    with pytest.raises(Declined, match="log_moved"):
        session.amend(amendment)


def test_a_struck_entry_can_be_put_back_in_its_place(session):
    before = session.state
    session.amend(session.preview_amendment(2, None))
    play(session, "note text=meanwhile")
    session.amend(session.preview_amendment(2, session.parse("build what=fort province=roma by=cato")))
    assert session.state == before
    assert [act.entry for act in session.history.now.acts()] == [1, 2, 3, 4, 5, 6, 7, 9]


def test_a_game_of_checkers_keeps_the_counts_that_it_was_played_with(session):
    amendment = session.preview_amendment(5, session.parse("move units=I,VIII path=gallia"))
    result = next(revision.after for revision in amendment.revisions if revision.before.entry == 6)
    assert amendment.ok
    assert (result.facts[0].attacker_pieces, result.order.damaged) == (4, ("g1",))
