"""A referee at a phone, who knows only what the page shows."""

READ = """
const text = (e) => (e && e.offsetHeight ? e.innerText.trim() : "");
const shown = {
  settled: isCurrent() && !referee.steps.length,
  stage: view && view.stage,
  outcome: text(byId("outcome")),
  entries: (referee.held.outcome || {}).entries || [],
  title: text(document.querySelector("#card h2")),
  chosen: all("[data-field][aria-pressed=true]").map((button) => button.value),
  damaged: all("[data-damaged][aria-pressed=true]").map((button) => button.dataset.damaged),
  lots: all(".lot:not(.owed)").map((lot) => lot.innerText.replace(/\\s+/g, " ")),
};
const buttons = arguments[0] && shown.settled ? all(`:is(${arguments[0]}):enabled`) : [];
const button = buttons[Math.floor(arguments[1] * buttons.length)];
const pressed = button && { ...button.dataset, id: button.id, going: going() };
for (let tap = 0; button && tap < arguments[2]; tap++) button.click();
return { ...shown, pressed };
"""


class Referee:
    def __init__(self, phone, link, path, name, language="en"):
        self.phone, self.link, self.name = phone, link, name
        phone.driver.get(f"{link.url}{path}?lang={language}")
        phone.type("#clerk", name)
        self.settle()

    def look(self, pressing=None, which=0, taps=1):
        """What the page shows. With a selector it also presses one such button, if it can, in the same instant."""
        return self.phone.driver.execute_script(READ, pressing, which, taps)

    def settle(self, stage=...):
        self.phone.until(lambda: (shown := self.look())["settled"] and stage in (..., shown["stage"]))
        return self.look()

    def fill_in(self, **fields):
        for field, value in fields.items():
            self.phone.tap(f"[data-field={field}][value='{value}']")
        return self.settle()

    def reload(self):
        self.phone.driver.refresh()
