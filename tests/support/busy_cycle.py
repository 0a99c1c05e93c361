"""A cycle in which nearly everything happens, in a hall of sixty, with secrets at every turn."""

from tests.support.printed_hall import KEYS

_ROADS = ("samnium", "apulia", "sardinia")
_FORTS = ("etruria", "umbria", "campania", "sicilia")
BUSY_CYCLE = "\n".join(
    (
        f"""
rename senator=s2 name="Клодия Пульхра"
describe senators=s2 player=HUSH-NAME notes=HUSH-NOTE brief=HUSH-BRIEF
note text=HUSH-NOTE
transfer from=s4 to=s5 amount=777 reason=HUSH-BRIBE
assign units=I,II,III commander=s1
assign units=IV,V,VI commander=s2 override=HUSH-OVERRIDE
set_unit unit=I name=Феррата
loyalty unit=IV change=38 reason=HUSH-PLOT
loyalty unit=V change=38 reason=HUSH-PLOT
loyalty unit=VI change=38 reason=HUSH-PLOT
govern province=sicilia senator=s4
govern province=sardinia senator=s2
motion id=fleet text="Построить флот из ста квинквирем и поручить его обоим консулам" by=s1 item="approve legions=2"
close question=fleet ayes={",".join(KEYS[:30])} noes=s30,s31,s32 abstaining=s33 for=4
motion id=land text="Раздать землю ветеранам" by=s2 majority=two_thirds
close question=land for=30 against=20 abstain=7
motion id=grain text="Раздавать хлеб даром" by=s5 item="grant amount=7 reason=HUSH-ITEM"
veto question=grain by=s3
election id=censors office=censor seats=2 candidates=s6,s7,s8
close question=censors votes=s6:41,s7:12,s8:37
proclaim text="В храме Весты погас огонь. Авгуры советуют не начинать новых войн."
ware id=temple name="Храм Юпитера" amount=40
price item=road amount=12""",
        *(f'motion id=l{n} text="О налоге №{n}"\nclose question=l{n} for={21 + n} against={n}' for n in range(6)),
        "next",
        *(f"build what=road province={key} by=s0" for key in _ROADS),
        *(f"build what=fort province={key} by=s{n} override=HUSH" for n, key in enumerate(_FORTS, 9)),
        """raise province=roma by=s0 commander=s1 name=Минервия
supply units=I,II,III,IV,V,VI,VII by=s0
next
move units=III path=liguria
move units=I,II path=etruria,cisalpina
result province=cisalpina winner=attacker attacker_left=5 defender_left=0 damaged=g1,g2 override=HUSH
lot unit=g1 outcome=disbanded
lot unit=g2 outcome=disbanded
lot unit=II outcome=survives
rebel commander=s2 override=HUSH
muster faction=gauls province=celtica unit=x1
muster faction=gauls province=celtica unit=x2
ally faction=carthage with=macedon""",
    )
)
