"""The till as a volunteer has it on a phone: no secret in a bill, no other entry's receipt, and no override."""

from msgspec.structs import replace

from senate.desk.basket import Basket, line_order, new_basket, order_of
from senate.desk.bill import Bill, bill_for, purchases
from senate.kernel.history import History
from senate.kernel.phrases import Refusal, phrase
from senate.kernel.rulebook import Decision
from senate.outside_undo import referrals
from senate.rome.facts.money import Transferred
from senate.rome.orders import Post
from senate.rome.posts import beyond, may_give
from senate.rome.state import Game
from senate.rome.viewing import facts_for, view_for
from senate.session import Session
from senate.staff import shelf
from senate.staff.till import Result, overtaken
from senate.views.posts import as_told_at, viewer_at

POST = Post.TILL.value
REFERRED = "referred"


def game_for(session: Session[Game], basket: Basket) -> Game:
    """What to price a basket on. A march is not the till's, and its fare could tell who would follow."""
    game, payer = session.state, basket.payer
    if not payer or all(may_give(POST, type(line_order(line, payer, basket.account))) for line in basket.lines):
        return game
    return replace(view_for(game, viewer_at(session, POST)), balances=game.balances)


def bill_at_the_post(session: Session[Game], game: Game, basket: Basket) -> Bill:
    bill, payer = bill_for(game, basket), basket.payer
    if not payer:
        return bill

    def veiled(refusal: Refusal) -> Refusal:
        anothers = refusal.code == "no_funds" and bill.charge and bill.charge.private
        return replace(refusal, why=phrase("post-no-funds")) if anothers else refusal

    lines = []
    for line, priced in zip(basket.lines, bill.lines, strict=True):
        order = line_order(line, payer, basket.account)
        if objections := tuple(beyond(Post.TILL, game, order)) or priced.objections:
            objections = as_told_at(session, POST, Decision(order, (), objections)).objections
        lines.append(replace(priced, objections=tuple(map(veiled, objections))))
    return replace(bill, lines=tuple(lines))


def is_own_sale(history: History[Game], number: int) -> bool:
    """Made at the post, and with no dealings between senators in it, even by a later amendment."""
    entries = history.entries[max(number - 1, 0) :]
    if number < 1 or not entries or entries[0].post != POST or not purchases(entries[0].acts[0].facts):
        return False
    facts = (fact for entry in entries for act in entry.acts if act.entry == number for fact in act.facts)
    return all(facts_for([fact]) for fact in facts if isinstance(fact, Transferred))


def pass_on(session: Session[Game], basket: Basket, operator: str, note: str) -> Result:
    """The basket is voided, so that a late copy of this request can't bring it to the organiser again."""
    if shelf.claim_on(session, basket) != REFERRED:
        if news := overtaken(session, basket):
            return news
        order = order_of(basket)
        session.quote(order)
        referrals.refer(session, order, POST, operator, note)
        shelf.withdraw(session, basket, REFERRED)
    return Result("referred", new_basket(), (phrase("post-passed-on", till=True),))
