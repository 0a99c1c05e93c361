// The phone's till. The phone holds the basket that the console last returned, and an outbox of what the clerk has
// done since. The console makes every edit, remembers each line's quote, and knows what has become of the basket.
"use strict";

const SECOND_TAP_MS = 700;
const SCANNER_GAP_MS = 40;
const SHORTEST_CODE = 6;
const BADGE = /753[0-9]{15}0{8}[0-9]{2}$/;

const texts = byId("till").dataset;
// A volunteer can't override a refusal, and passes the basket to the organiser instead.
const atPost = Boolean(page.dataset.post);
// The console's last word on the basket. It is shown, and sold, only while `isPriced`.
let bill = null;
// Buttons that the second half of a double tap must not press, by selector.
const resting = new Map();
let offeredFor = null;
let offerTurn = 0;

const till = openOutbox("till", { basket: {}, asked: null, outcome: null }, { send, settle, draw });

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isPriced = () => Boolean(bill) && same(bill.basket, till.held.basket);
const saleInDoubt = () => till.steps.find((step) => step.sale);
const lines = () => till.held.basket.lines || [];

function send(step, { basket }) {
  if (step && step.sale) return call(step.withdraw ? "withdraw" : "sell", {}, step.sale);
  if (step && step.route) return call(step.route, {}, { ...step.body, step: step.id });
  const edit = step ? { ...step.edit, step: step.id } : {};
  return call("basket", {}, { basket, clerk: byId("clerk").value.trim(), ...edit });
}

function settle(step, reply, held) {
  const { message, tone = "warn", entry, receipt } = reply;
  // A question or a refusal is about the bill as it then stood, and goes when that changes.
  const terms = ["moved", "refused"].includes(reply.outcome) ? reply.terms : null;
  const stale = Boolean(reply.basket && held.outcome && held.outcome.terms) && !same(held.outcome.terms, reply.terms);
  const outcome = message ? { message, tone, entry, receipt, terms } : stale ? null : held.outcome;
  if (!reply.basket) {
    if (step && step.route) setTimeout(till.look);
    const typed = step && step.edit && step.edit.typed;
    if (typed && !BADGE.test(typed) && !byId("ware").value) setTyped(byId("ware"), typed);
    offer();
    return { ...held, outcome };
  }
  if (held.basket.key && reply.basket.key !== held.basket.key) {
    for (const id of ["tendered", "reason"]) setTyped(byId(id), "");
  }
  if (step && step.sale) rest("#take, #override");
  if (reply.outcome === "sold" && page.dataset.tab === "till") scrollTo(0, 0);
  if (!step && bill && !same(bill.terms, reply.terms)) rest("#take, #override");
  bill = reply;
  offer();
  const asked = reply.outcome === "moved" ? reply.asked : step || reply.outcome || stale ? null : held.asked;
  return { basket: reply.basket, asked, outcome };
}

// What the clerk does

function edit(change, waiting = "") {
  if (saleInDoubt()) return;
  till.hold({ outcome: null });
  till.post({ edit: change, waiting });
}

function tell(message) {
  till.hold({ outcome: { message, tone: "warn" } });
}

// The clerk's name, if the till is ready to write under it.
function signature() {
  const clerk = byId("clerk").value.trim();
  if (till.steps.length || !isPriced()) return "";
  if (!clerk) {
    tell(texts.nameFirst);
    byId("clerk").focus();
  }
  return clerk;
}

function write(route, body) {
  const clerk = signature();
  if (!clerk) return;
  till.hold({ outcome: null });
  till.post({ route, body: { ...body, clerk } });
}

function take(override) {
  const clerk = signature();
  if (!clerk) return;
  const { basket, total: quoted, grounds } = bill;
  const accepted = till.held.asked || [];
  till.hold({ outcome: null });
  const sale = { basket, clerk, quoted, grounds, override, accepted, tendered: coinsGiven() };
  till.post({ sale, label: bill.plain_take, title: bill.title });
}

function rest(selector) {
  clearTimeout(resting.get(selector));
  const wake = () => {
    resting.delete(selector);
    draw();
  };
  resting.set(selector, setTimeout(wake, SECOND_TAP_MS));
}

async function offer() {
  const text = byId("ware").value;
  const turn = ++offerTurn;
  const wanted = text.trim() || !(bill && bill.basket.lines.length);
  const reply = wanted ? await call("wares", { q: text }) : { status: 200, html: "" };
  if (turn !== offerTurn) return;
  offeredFor = reply.status === 200 ? text : null;
  if (reply.status === 200) fill(byId("wares"), reply.html);
  draw();
}

// Null if nothing is typed, and NaN if it is no amount of coins.
function coinsGiven() {
  const text = byId("tendered").value.trim();
  if (!text) return null;
  const plausible = /^[0-9]+$/.test(text) && text.length <= String(bill.most_coins).length;
  return plausible && Number(text) <= bill.most_coins ? Number(text) : NaN;
}

// A scanner types faster than any hand, in whatever layout, and ends with Enter or Tab.
let burst = { keys: 0, text: "", at: 0 };

function swallowScanner(event) {
  const quick = event.timeStamp - burst.at < SCANNER_GAP_MS;
  if (!quick) burst = { keys: 0, text: "", field: event.target, before: event.target.value };
  burst.at = event.timeStamp;
  if (event.key !== "Enter" && event.key !== "Tab") {
    burst.keys += 1;
    burst.text += event.key;
  } else if (BADGE.test(burst.text)) {
    event.preventDefault();
    if (burst.field.matches("input")) setTyped(burst.field, burst.before);
    if (page.dataset.tab !== "till") show("till");
    edit({ typed: burst.text.match(BADGE)[0] });
    burst.text = "";
  } else if (burst.keys >= SHORTEST_CODE && !event.target.matches("#ware, #question, #clerk")) {
    event.preventDefault();
    if (burst.field.matches("#tendered, #reason")) setTyped(burst.field, burst.before);
    tell(texts.scanned);
  }
}

// What the clerk sees

function draw() {
  if (revoked) return;
  const count = lines().length;
  document.querySelector("[data-show=till]").dataset.count = count || "";
  byId("counter").disabled = till.steps.some((step) => step.sale || step.route);
  if (isPriced()) for (const [name, html] of Object.entries(bill.parts)) fill(byId(name), html);
  byId("bill").hidden = byId("charged").hidden = !isPriced();
  drawWaiting();
  drawCheckout();
  drawOutcome();
  const busy = till.steps.some((step) => step.edit && (step.edit.park || step.edit.resume || step.edit.basket));
  byId("park").disabled = busy || !count;
  byId("clear").disabled = busy || !(count || till.held.basket.payer || till.steps.length);
  for (const button of byId("parked").querySelectorAll("button")) button.disabled = busy;
  for (const button of byId("wares").querySelectorAll("button")) button.disabled = offeredFor !== byId("ware").value;
  for (const button of byId("own").querySelectorAll("button")) button.disabled = false;
  for (const selector of resting.keys()) {
    for (const button of byId("till").querySelectorAll(selector)) button.disabled = true;
  }
}

function drawWaiting() {
  const edits = till.steps.filter((step) => step.edit).map((step) => step.edit);
  for (const button of byId("bill").querySelectorAll("[data-remove]")) {
    const leaving = edits.some((edit) => same(edit.remove, lines()[button.dataset.remove]));
    button.closest(".line").classList.toggle("leaving", leaving);
    button.disabled = leaving;
  }
  const chosen = Object.assign({}, till.held.basket, ...edits.map((edit) => edit.choose));
  for (const select of byId("payers").querySelectorAll("select")) select.value = chosen[select.name] || "";
  // A page that is reloaded during a sale has no bill until the sale is answered.
  const notes = till.steps.map((step) => step.waiting || (!isPriced() && step.title)).filter(Boolean);
  const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
  byId("waiting").replaceChildren(...notes.map(paragraph));
}

function drawCheckout() {
  const doubt = saleInDoubt();
  const coins = bill ? coinsGiven() : null;
  const ready = isPriced() && !till.steps.length && bill.complete && !Number.isNaN(coins);
  const refused = isPriced() && bill.grounds.length > 0;
  byId("take").disabled = !ready || refused;
  byId("overriding").hidden = !refused || !(bill.overridable || atPost);
  byId("override").disabled = !ready || !(atPost || byId("reason").value.trim());
  byId("withdraw").hidden = !doubt || !till.trouble;
  byId("withdraw").disabled = Boolean(doubt && doubt.withdraw);
  if (doubt) byId("take").textContent = doubt.label;
  if (doubt || !bill) return;
  byId("take").textContent = till.held.asked && !refused ? bill.confirm : bill.plain_take;
  if (atPost && refused) byId("take").textContent = texts.notForSale;
  if (!atPost) byId("override").textContent = bill.take;
  const due = coins - bill.total;
  const change = (due >= 0 ? texts.change : texts.short).replace("%", Math.abs(due));
  byId("change").textContent = Number.isNaN(coins) ? texts.notCoins : coins !== null && ready ? change : "";
  byId("change").classList.toggle("objection", !(due >= 0));
}

function drawOutcome() {
  const { message = "", tone = "warn", receipt } = outcomeNow() || {};
  const [text, link] = byId("outcome").children;
  if (text.textContent !== message) text.textContent = message;
  link.hidden = !receipt;
  if (receipt) link.href = `${receipt}?lang=${language}`;
  Object.assign(byId("outcome"), { hidden: !message, className: `notice ${tone}` });
}

function outcomeNow() {
  const doubt = saleInDoubt();
  const cause = till.trouble && till.trouble.status ? `${till.trouble.message} ` : "";
  if (doubt && doubt.withdraw) return { message: cause + texts.withdrawing };
  if (doubt) return till.trouble ? { message: cause + texts.inDoubt } : { message: texts.sending, tone: "" };
  if (till.trouble && till.steps.length) return { message: cause || texts.waiting };
  const { outcome } = till.held;
  const undone = outcome && bill && bill.cancelled.includes(outcome.entry) && !outcome.message.includes(texts.undone);
  return undone ? { message: `${outcome.message} ${texts.undone}` } : outcome;
}

const naming = (template, what) => template.replace("%", () => what);

for (const id of ["clerk", "ware", "tendered", "reason"]) {
  keepTyped(byId(id));
  byId(id).addEventListener("input", draw);
}
onClick("add", (addition, button) => {
  if (page.dataset.tab !== "till") show("till");
  if (byId("wares").contains(button)) setTyped(byId("ware"), "");
  for (const list of byId("own").querySelectorAll("details")) list.open = false;
  rest("[data-add], [data-remove]");
  const told = button.id === "to-till" ? firstQuoted : null;
  if (told) firstQuoted = JSON.parse(addition);
  edit({ add: JSON.parse(addition), told }, naming(texts.willAdd, button.dataset.title));
});
onClick("remove", (position) => {
  rest("[data-add], [data-remove]");
  edit({ remove: lines()[position] });
});
onClick("resume", (resume, button) => {
  rest("[data-resume], [data-remove], #park, #clear");
  edit({ resume, resume_version: Number(button.dataset.version) }, naming(texts.willResume, button.dataset.title));
});
byId("payers").addEventListener("change", ({ target }) => edit({ choose: { [target.name]: target.value || null } }));
byId("ware").addEventListener("input", afterPause(offer));
byId("adding").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = byId("ware").value;
  if (!typed.trim()) return;
  setTyped(byId("ware"), "");
  edit({ typed }, naming(texts.willAdd, typed));
});
byId("tendered").addEventListener("input", () => {
  if ((till.held.asked || []).some((code) => code.startsWith("short/"))) till.hold({ asked: null, outcome: null });
});
byId("take").addEventListener("click", () => take(null));
byId("override").addEventListener("click", () => {
  const reason = byId("reason").value.trim();
  if (atPost) write("refer", { basket: till.held.basket, note: reason });
  else take(reason);
});
onClick("back", (entry) => write("take-back", { entry: Number(entry) }));
if (atPost) byId("clerk").addEventListener("change", till.look);
byId("withdraw").addEventListener("click", () => {
  if (saleInDoubt()) till.post({ ...saleInDoubt(), withdraw: true }, { instead: true });
});
for (const [id, change, waiting] of [
  ["park", { park: true }, texts.willPark],
  ["clear", { basket: {} }, texts.willClear],
]) {
  byId(id).addEventListener("click", () => {
    rest("[data-resume], [data-add]");
    edit(change, waiting);
  });
}
document.addEventListener("keydown", (event) => revoked || swallowScanner(event), true);
// A held Enter repeats, and must not confirm the question that its first press raised.
byId("till").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
document.addEventListener("heard", () => offeredFor === null && offer());
new ResizeObserver(([{ target }]) => page.style.setProperty("--checkout", `${target.offsetHeight}px`)).observe(
  byId("checkout"),
);
draw();
till.look();
