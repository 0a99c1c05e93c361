"""Games of the bundled scenario with battles under way, as lines of orders."""

TO_THE_FIELD = ("next", "supply units=I,II,III,IV,V,VI by=cato", "next")
CISALPINA = (*TO_THE_FIELD, "move units=I,II path=etruria,cisalpina")
"""I and II against g1 and g2: 8 checkers a side."""
TWO_BATTLES = (*CISALPINA, "move units=VI path=africa")
RAID = ("next", "next", "next", "move units=g1,g2 path=etruria")
"""The Gauls fall on III, which is unpaid."""
WON = "result province=cisalpina winner=attacker attacker_left=8 defender_left=8"
"""Nobody is damaged, so the Gauls retreat at once."""

CAMPAIGN = (
    *("next", "supply units=I,II,III,IV,V,VI by=cato", "build what=fort province=etruria by=cato", "next"),
    *("move units=III path=liguria", "move units=I,II path=etruria,cisalpina", WON),
    *("retreat unit=g1 to=venetia", "retreat unit=g2 to=venetia", "next", "next"),
    *("approve legions=2", "next", "raise province=campania by=cato commander=marius"),
    *("raise province=roma by=paullus commander=marius", "supply units=I,II,III,VI by=cato"),
    *("supply units=VIII by=paullus", "build what=road province=cisalpina by=cato", "next"),
    *("move units=III path=narbonensis", "move units=VIII path=etruria", "move units=I,II path=venetia"),
    "result province=venetia winner=attacker attacker_left=8 defender_left=0",
    *("lot unit=g2 outcome=disbanded", "lot unit=g1 outcome=disbanded", "next", "next"),
    *('loyalty unit=VI change=-3 reason="arrears"', "price item=road amount=12", "next"),
    *("supply units=I,II,III,IV,V,VI,VII by=cato", "build what=level province=roma by=cato", "next"),
    *("move units=VI path=africa", "move units=III path=celtica"),
)
"""Into the third cycle, with battles open in Africa and Celtica. Entry 17 pays VIII, which entry 21 then moves."""
