// The staff's till. The basket lives on the phone; the console prices it, and charges it once.
"use strict";

const SECOND_TAP_MS = 800;

const texts = byId("till").dataset;
let basket = kept.get("basket", {});
let bill = null;
// The total that the player was told. Only the clerk's own actions change it, so a moved price is never taken unasked.
let quoted = kept.get("quoted", 0);
// A sale that was sent and not answered. It is sent again, unchanged, until it is.
let pending = kept.get("pending", null);
let sending = false;
let resting = false;
let unpriced = true;
let edits = Promise.resolve();

function tell(message, tone = "warn", entry = null) {
  const [text, receipt] = byId("outcome").children;
  text.textContent = message;
  receipt.hidden = !entry;
  receipt.href = `${page.dataset.base}receipt/${entry}?lang=${language}`;
  Object.assign(byId("outcome"), { hidden: !message, className: `notice ${tone}` });
}

function changeFrom(total) {
  const tendered = byId("tendered").value.trim();
  if (!/^\d+$/.test(tendered)) return "";
  return (tendered >= total ? texts.change : texts.short).replace("%", Math.abs(tendered - total));
}

function draw() {
  const lines = (basket.lines || []).length;
  byId("counter").disabled = Boolean(pending);
  byId("take").disabled = resting || unpriced || !bill.complete || !bill.overridable;
  byId("park").disabled = byId("clear").disabled = !lines;
  document.querySelector("[data-show=till]").dataset.count = lines || "";
  if (!bill) return;
  for (const [name, html] of Object.entries(bill.parts)) fill(byId(name), html);
  for (const select of byId("payers").querySelectorAll("select")) select.value = basket[select.name] || "";
  byId("take").textContent = bill.take;
  byId("take").classList.toggle("override", bill.grounds.length > 0);
  byId("reason").hidden = !bill.grounds.length || !bill.overridable;
  byId("change").textContent = bill.complete ? changeFrom(bill.total) : "";
}

function setBasket(changed) {
  basket = changed;
  kept.set("basket", basket);
}

function accept(reply, told) {
  if (reply.basket.key !== basket.key) for (const id of ["tendered", "reason"]) setTyped(byId(id), "");
  bill = reply;
  unpriced = false;
  setBasket(reply.basket);
  if (told) kept.set("quoted", (quoted = reply.total));
  draw();
}

// Edits go one at a time, each on the basket that the one before left. With no `request`, it is only priced afresh.
function edit(request = null, change = (same) => same) {
  edits = edits.then(async () => {
    if (pending) return false;
    const byClerk = Boolean(request) || (unpriced && Boolean(bill));
    setBasket(change(basket));
    if (request) {
      unpriced = true;
      tell("");
      draw();
    }
    const reply = await call("basket", {}, { basket, clerk: byId("clerk").value, ...request });
    if (pending) return false;
    if (reply.status === 200) accept(reply, byClerk);
    else if (request) tell(reply.message);
    return reply.status === 200;
  });
  return edits;
}

function take() {
  const clerk = byId("clerk").value.trim();
  if (pending) return;
  if (!clerk) {
    tell(texts.nameFirst);
    return byId("clerk").focus();
  }
  const override = bill.grounds.length ? byId("reason").value.trim() || texts.usualReason : null;
  kept.set("pending", (pending = { basket, clerk, quoted, override, grounds: bill.grounds }));
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  draw();
  const reply = await call("sell", {}, pending);
  sending = false;
  if (reply.status === 0 || reply.status === 429) return tell(texts.inDoubt);
  kept.set("pending", (pending = null));
  if (reply.outcome === "sold") tell(`${reply.message} ${changeFrom(reply.taken)}`, "good", reply.entry);
  else tell(reply.message);
  // The second half of a double tap must not confirm a new price, or an override, that nobody has read.
  rest();
  if (reply.outcome) accept(reply, true);
}

function rest() {
  resting = true;
  draw();
  setTimeout(() => {
    resting = false;
    draw();
  }, SECOND_TAP_MS);
}

let offered = 0;

async function offer() {
  const turn = ++offered;
  const wanted = byId("ware").value.trim() || !(basket.lines || []).length;
  const reply = wanted ? await call("wares", { q: byId("ware").value }) : { status: 200, html: "" };
  if (turn === offered && reply.status === 200) fill(byId("wares"), reply.html);
}

async function add(lines, button) {
  if (page.dataset.tab !== "till") show("till");
  if ((await edit({ add: JSON.parse(lines) })) && byId("wares").contains(button)) setTyped(byId("ware"), "");
  offer();
}

async function resume(key) {
  // It leaves the console's shelf only once it is safely here.
  if (await edit({ resume: key })) await call("unpark", {}, { key });
  offer();
}

for (const id of ["clerk", "ware", "tendered", "reason"]) keepTyped(byId(id));
onClick("add", add);
onClick("resume", resume);
onClick("remove", (position) => {
  const unwanted = JSON.stringify(basket.lines[position]);
  edit({}, (now) => ({ ...now, lines: now.lines.filter((line) => JSON.stringify(line) !== unwanted) })).then(offer);
});
byId("payers").addEventListener("change", ({ target: { name, value } }) => {
  edit({}, (now) => ({ ...now, [name]: value || null }));
});
byId("ware").addEventListener("input", afterPause(offer));
byId("adding").addEventListener("submit", async (event) => {
  event.preventDefault();
  await offer();
  const first = byId("wares").querySelector("button");
  if (first && byId("ware").value.trim()) first.click();
});
byId("tendered").addEventListener("input", draw);
byId("take").addEventListener("click", take);
byId("park").addEventListener("click", () => edit({ park: true }).then(offer));
byId("clear").addEventListener("click", () => edit({}, () => ({})).then(offer));
document.addEventListener("heard", ({ detail: changed }) => {
  if (pending) send();
  else if (changed || unpriced) {
    const before = bill && bill.grounds.join();
    edit().then(() => {
      if (before !== null && bill.grounds.join() !== before) rest();
      offer();
    });
  }
});
draw();
