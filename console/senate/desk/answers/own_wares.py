"""What the organisers' own wares cost."""

from senate.desk.answers.answer import AEDILE_RULE, Answer, refusals, sale_of, sum_of
from senate.desk.basket import Line, not_on_sale, ware_line
from senate.desk.bill import purchases
from senate.desk.questions import Question
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.rome.references import name_of
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game, Ware
from senate.rome.wares import Buy, ware_aedile_price


def ware_prices(ware: Ware) -> Phrase:
    """The price for anyone, and the aedile's beside it with its arithmetic."""
    price, lower = ware.price, ware_aedile_price(ware)
    if not ware.discount:
        return phrase("till-ware-no-discount", what=ware.name, amount=price)
    parameters: dict[str, Parameter] = {
        "what": ware.name,
        "shown": str(price),
        "price": price,
        "aedile": lower,
        "rounded": bool(price % 3),
    }
    return Phrase("desk-both-prices", parameters, ruling=bool(price % 3))


def cost_of_ware(game: Game, question: Question, key: str) -> Answer:
    if why := not_on_sale(game, key):
        return Answer(why)
    ware, count = game.wares[key], question.quantity
    lines: tuple[Line, ...] = (ware_line(key, count, question.province),)
    if question.senator:
        order = Buy(key, question.senator, question.account, question.province, count)
        (bought,) = purchases(RULEBOOK.decide(game, order).facts)
        figure, working = bought.amount, [sum_of(game, bought)]
        payer = name_of(game, "senator", question.senator)
        headline = phrase("desk-pays", senator=payer, amount=figure, saving=bought.saving)
    else:
        total, lower = ware.price * count, ware_aedile_price(ware) * count
        figure, working = lower if question.as_aedile else total, [ware_prices(ware)]
        asked = "desk-costs-an-aedile" if question.as_aedile and lower != total else "desk-costs"
        headline = phrase(asked, amount=total, aedile=lower, same=lower == total)
        if count > 1:
            working.append(phrase("desk-plain", text=f"{figure // count} × {count} = {figure}"))
    return Answer(
        headline,
        figure,
        arithmetic=tuple(working),
        obstacles=refusals(game, question, lines),
        rules=_rules(ware),
        sale=sale_of(question, lines),
    )


def ware_for_another(game: Game, key: str) -> Answer:
    if why := not_on_sale(game, key):
        return Answer(why)
    ware = game.wares[key]
    wording = "desk-aedile-for-another-item" if ware.discount else "till-ware-for-another"
    headline = phrase(wording, amount=ware.price, aedile=ware_aedile_price(ware))
    return Answer(headline, ware.price, True, (ware_prices(ware),), rules=_rules(ware))


def _rules(ware: Ware) -> tuple[Phrase, ...]:
    return phrase("till-rule-ware"), AEDILE_RULE if ware.discount else phrase("till-rule-no-discount")
