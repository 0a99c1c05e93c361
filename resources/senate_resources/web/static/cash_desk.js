// Transfers and the pay-out list at the till's post. They have an outbox of their own, so a basket never waits on them.
"use strict";

const cash = openOutbox("cash", { outcome: null }, { send: sendCash, settle: settleCash, draw: drawCash });
// A tick moves the rows, so the second half of a double tap would land on the next senator.
let cashResting = null;

const cashIsOpen = () => Boolean(document.querySelector("#cash details[open]"));

function sendCash(step) {
  if (step) return call(step.route, {}, { ...step.body, step: step.id });
  return cashIsOpen() ? call("cash") : { status: 200 };
}

function settleCash(step, reply, held) {
  for (const [id, html] of Object.entries(reply.parts || {})) {
    if (id === "payouts" && byId(id).shownHtml && byId(id).shownHtml !== html) restCash();
    fill(byId(id), html);
  }
  if (!step) return held;
  const done = reply.outcome === "done";
  if (done && step.route === "transfer") setTyped(byId("sum"), "");
  const untick = done && step.body.done ? { ...step.body, done: false } : null;
  return { outcome: { message: reply.message, tone: done ? "good" : "warn", untick } };
}

function restCash() {
  clearTimeout(cashResting);
  cashResting = setTimeout(() => {
    cashResting = null;
    drawCash();
  }, SECOND_TAP_MS);
}

function drawCash() {
  if (revoked) return;
  byId("cash").disabled = cash.steps.length > 0;
  for (const button of byId("payouts").querySelectorAll("button")) button.disabled = Boolean(cashResting);
  const waiting = cash.trouble && cash.steps.length && { message: byId("cash").dataset.waiting };
  const { message = "", tone = "warn", untick } = waiting || cash.held.outcome || {};
  byId("cash-outcome").firstElementChild.textContent = message;
  byId("untick").hidden = !untick;
  Object.assign(byId("cash-outcome"), { hidden: !message, className: `notice ${tone}` });
}

function postCash(route, body) {
  cash.hold({ outcome: null });
  cash.post({ route, body });
}

keepTyped(byId("sum"));
byId("transfer").addEventListener("submit", (event) => {
  event.preventDefault();
  const clerk = byId("clerk").value.trim();
  const accounts = Object.fromEntries(new FormData(event.target));
  postCash("transfer", { ...accounts, amount: Number(byId("sum").value), clerk });
});
onClick("tick", (key, button) => postCash("tick", { key, amount: Number(button.dataset.amount), done: true }));
byId("untick").addEventListener("click", () => postCash("tick", cash.held.outcome.untick));
byId("cash").addEventListener("toggle", cash.look, true);
// A tick at another desk is no entry, so the page's refresh doesn't tell of it.
document.addEventListener("heard", () => cashIsOpen() && cash.look());
drawCash();
cash.look();
