"""A full hall to print for: sixty senators with long Russian names, their secrets, and two cycles of business."""

from itertools import product

from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name
from senate.rome.state import Senator
from tests.support.printed_games import sample

_FIRST = ("Квинт Цецилий", "Публий Корнелий", "Тиберий Семпроний", "Марк Эмилий", "Гней Домиций", "Луций Кальпурний")
_LAST = ("Метелл", "Сципион", "Агенобарб", "Фругий", "Лепид", "Гракх", "Бальб", "Ёж", "Нерва", "Цезонин")
KEYS = [f"s{number}" for number in range(60)]
LONG_BRIEF = "\n\n".join(
    f"HUSH-BRIEF-0 {'Добейтесь консульства и не выдайте заговора. ' * 11}"[:498] for _ in range(10)
)

BUSINESS = """
attend senators=s57,s58,s59 present=no
ruling name=quorum value=20
ruling name=governor_income_per_level value=2
ruling name=retreat_by_sea value=yes
govern province=sicilia senator=s4
ware id=temple name="Храм Юпитера Капитолийского" amount=40
ware id=games name="Гладиаторские игры" amount=25 discount=no
stipend id=HUSH-PAY amount=3 party="Популяры"
motion id=fleet text="Построить флот из ста квинквирем и поручить его консулам" by=s1 item="approve legions=2"
close question=fleet ayes={ayes} noes=s30,s31,s32 abstaining=s33 for=4
motion id=land text="Раздать землю ветеранам" by=s2 majority=two_thirds
close question=land for=30 against=20 abstain=7
motion id=grain text="Раздавать хлеб даром" by=s5
veto question=grain by=s3
election id=consuls office=consul seats=2 candidates=s6,s7,s8
close question=consuls votes=s6:41,s7:12,s8:37
grant amount=10 reason="HUSH-GIFT"
grant amount=-4 senators=s9,s10 from=state
next
buy ware=temple by=s0 for=s0 province=roma count=2
supply units=I,II by=s0
next
next
next
motion id=wine text="Запретить роскошные пиры"
close question=wine outcome=passed
repeal question=wine
election id=censors office=censor seats=2 candidates=s11,s12,s13,s14,s15
motion id=war text="Объявить войну Карфагену" by=s20 majority=absolute item="grant amount=7 reason=HUSH-ITEM"
""".format(ayes=",".join(KEYS[:30]))


def full_hall():
    """The sample's own senators have retired."""
    game, offices = sample(), {0: ("aedile", "великий понтифик", "принцепс сената"), 1: ("consul",), 3: ("tribune",)}
    senators = {
        KEYS[number]: Senator(
            Name(f"{first} {last}{' Африканский Нумантинский Младший' * (number % 4 == 0)}"),
            offices.get(number, ()),
            party=("Оптиматы старого закала", "Популяры", None)[number % 3],
            player=f"HUSH-PLAYER-{number}",
            notes=f"HUSH-NOTES-{number}",
            brief=f"HUSH-BRIEF-{number} Вы должны Крассу." if number else LONG_BRIEF,
        )
        for number, (first, last) in enumerate(product(_FIRST, _LAST))
    }
    purses = {key: 7100 + number for number, key in enumerate(KEYS)}
    retired = {key: replace(senator, retired=True, offices=()) for key, senator in game.senators.items()}
    balances = game.balances | purses | {BANK: game.balances.get(BANK, 0) - sum(purses.values())}
    return replace(game, senators=retired | senators, balances=balances)
