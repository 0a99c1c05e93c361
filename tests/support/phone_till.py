"""A clerk at a phone's till, who knows only what the page shows."""

import re

from senate.desk.bill import purchases
from senate.kernel import ledger

READ = """
const text = (e) => (e && e.offsetHeight ? e.innerText.trim() : "");
const lines = [...document.querySelectorAll("#bill .line")].filter(text);
const shown = {
  lines: lines.map((line) => [text(line.querySelector("b")), text(line.querySelector(".amount"))]),
  ...Object.fromEntries(["take", "charged", "outcome"].map((id) => [id, text(byId(id))])),
  settled: isPriced() && !till.steps.length,
};
const button = arguments[0] && [...document.querySelectorAll(`:is(${arguments[0]}):enabled`)].find(text);
if (button) button.click();
return { ...shown, pressed: Boolean(button) };
"""


class Clerk:
    def __init__(self, phone, link, path, name, language="en"):
        self.phone, self.link, self.name = phone, link, name
        self.address = f"{link.url}{path}?lang={language}"
        phone.driver.get(self.address)
        phone.tap("[data-show=till]")
        if not phone.value("#clerk"):
            phone.type("#clerk", name)
        self.settle()

    def look(self, pressing=None):
        """What the page shows. With a selector it also presses that button, if it can, in the same instant."""
        shown = self.phone.driver.execute_script(READ, pressing)
        return {**shown, "lines": dict(shown["lines"])}

    def settle(self):
        self.phone.until(lambda: self.look()["settled"])
        return self.look()

    def add(self, *wares):
        for ware in wares:
            self.phone.type("#ware", f"{ware}\n")
        return self.settle()

    def catch_up(self):
        """Refreshes now, not at the page's next turn."""
        self.phone.driver.execute_script("poll(); till.look()")
        self.phone.until(lambda: self.phone.driver.execute_script("return till.idle"))

    def reload(self):
        self.phone.driver.refresh()


def confirmed_entry(outcome):
    """The entry's number and the coins, if the page says that they were taken."""
    found = re.match(r"Taken: (\d+)\. Entry (\d+)\.", outcome)
    return found and (int(found[2]), int(found[1]))


def sales_in_log(session):
    """Each named operator's purchases, by entry: who sold, the coins, the account, and what was bought."""
    return {
        entry.number: (
            entry.operator,
            ledger.cost(bought),
            bought[0].source,
            [f"{each.item} {each.unit if 'supply' in each.item else each.province}" for each in bought],
        )
        for entry in session.history.entries
        if entry.operator and entry.acts and (bought := purchases(entry.acts[0].facts))
    }
