"""Games of the bundled scenario with battles under way, as lines of orders."""

TO_THE_FIELD = ("next", "supply units=I,II,III,IV,V,VI by=cato", "next")
CISALPINA = (*TO_THE_FIELD, "move units=I,II path=etruria,cisalpina")
"""I and II against g1 and g2: 8 checkers a side."""
TWO_BATTLES = (*CISALPINA, "move units=VI path=africa")
RAID = ("next", "next", "next", "move units=g1,g2 path=etruria")
"""The Gauls fall on III, which is unpaid."""
WON = "result province=cisalpina winner=attacker attacker_left=8 defender_left=8"
"""Nobody is damaged, so the Gauls retreat at once."""
