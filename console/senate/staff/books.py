"""The staff's books, and the answers that only they give: balances and the aediles' spending."""

from collections.abc import Sequence

from msgspec.structs import replace

from senate.desk.answers.answer import AEDILE_RULE, Answer, Section, listed, sum_of
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.bought import bought
from senate.desk.answers.prices import cost
from senate.desk.answers.supply import balance_of
from senate.desk.questions import Question, Topic
from senate.kernel.history import History
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.reports.rome.treasury import AedileSpending, aedile_spending
from senate.rome.orders import Post
from senate.rome.references import name_of
from senate.rome.state import STATE, Game
from senate.rome.viewing import view_for
from senate.session import Session
from senate.views.deeds import all_purchases
from senate.views.hall import Deed, unfunded
from senate.views.posts import viewer_at
from senate.views.public import public_view

LATEST_PURCHASES = 8


class Books(PublicBooks, frozen=True):
    history: History[Game] | None = None

    def purchases(self) -> Sequence[Deed]:
        return all_purchases(self.history) if self.history else super().purchases()

    def from_the_accounts(self, question: Question) -> Answer:
        if not self.for_staff:
            return super().from_the_accounts(question)
        return {Topic.SPENT: spent, Topic.BALANCE: balance}[question.topic](self, question)


class TillsBooks(PublicBooks, frozen=True):
    """The hall's knowledge, with answers that can go into a basket."""

    @property
    def can_sell(self) -> bool:
        return True


def books_at(session: Session[Game], post: str) -> PublicBooks:
    """The chair's know the treasury, and no other account."""
    viewer = viewer_at(session, post)
    game = unfunded(view_for(session.state, viewer))
    books = TillsBooks if post == Post.TILL else PublicBooks
    return books(game, shows_loyalty=viewer.loyalty, hall=public_view(session))


def staff_books(session: Session[Game]) -> Books:
    return Books(session.state, session.history, shows_loyalty=True, hall=public_view(session))


def discreet_books(session: Session[Game]) -> Books:
    view = public_view(session)
    return Books(unfunded(view.game), shows_loyalty=view.shows_loyalty, discreet=True, hall=view)


def spent(books: Books, question: Question) -> Answer:
    assert books.history
    game, rules = books.game, (AEDILE_RULE, by_ruling("desk-rule-account"))
    spendings = [each for each in aedile_spending(books.history) if question.senator in (None, each.senator)]
    if question.senator and not spendings:
        his = bought(books, Question(Topic.BOUGHT, senator=question.senator, conditions=question.conditions))
        return replace(his, figure=his.figure or 0, rules=rules)
    lately = [
        AedileSpending(each.senator, tuple(dated for dated in each.purchases if dated.cycle == game.cycle))
        for each in spendings
    ]
    now, ever = sum(each.spent for each in lately), sum(each.spent for each in spendings)
    sections = tuple(_spending(game, each) for each in lately if each.purchases or question.senator)
    return Answer(
        phrase("desk-spent", now=now, ever=ever),
        now if now or question.conditions else ever,
        sections=sections,
        rules=rules,
    )


def balance(books: Books, question: Question) -> Answer:
    game, account = books.game, question.account or STATE
    others = () if question.account else listed(balance_of(game, key) for key in game.senators)
    rules = (by_ruling("desk-rule-balance", enforced=game.rulings.enforce_funds),)
    if question.about in ("most", "least") and game.senators:
        account = (max if question.about == "most" else min)(game.senators, key=lambda key: game.balances.get(key, 0))
    elif question.about == "afford" and (question.item or question.units or question.ware):
        payer = account if account in game.senators else None
        price = cost(books, replace(question, topic=Topic.COST, senator=payer, about=""))
        if isinstance(price.figure, int):
            enough = game.balances.get(account, 0) >= price.figure
            headline = phrase("desk-afford", enough=enough, balance=balance_of(game, account), price=price.headline)
            return Answer(headline, None, enough, price.arithmetic, obstacles=price.obstacles, rules=rules)
    return Answer(balance_of(game, account), game.balances.get(account, 0), arithmetic=others, rules=rules)


def _spending(game: Game, spending: AedileSpending) -> Section:
    title = phrase("desk-pair", name=name_of(game, "senator", spending.senator), text=spending.spent)
    shares = phrase(
        "desk-spent-shares",
        state=spending.for_state,
        himself=spending.for_himself,
        others=spending.for_others,
        saved=spending.saved,
    )
    lines: list[Phrase] = [sum_of(game, dated.fact) for dated in reversed(spending.purchases[-LATEST_PURCHASES:])]
    if (earlier := len(spending.purchases) - LATEST_PURCHASES) > 0:
        lines.append(phrase("desk-and-more", count=earlier))
    return Section(title, (shares, *lines))
